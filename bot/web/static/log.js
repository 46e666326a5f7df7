// The messages on the page: their order, and where the view and the focus go when one arrives.

import { callTo, isCalling } from "./calls.js";
import { saveCopy } from "./copies.js";
import { byId } from "./dom.js";
import { drawMessage, hasBoard } from "./messages.js";
import { answersThisTab, session } from "./session.js";

const NEAR_THE_END = 120; // pixels

const scroller = byId("scroller");
const shown = new Map(); // message id -> { message, node }
const forThisTab = new Set(); // the ids of messages that have answered this tab or pinged its person

// On loading and on coming back. Of two copies of a message, the later in the list is the newer.
export function catchUp(messages) {
  const follows = !shown.size || isNearTheEnd();
  const visible = messages.filter((message) => [null, session.person].includes(message.only));
  for (const message of visible) if (message.changed !== shown.get(message.id)?.message.changed) show(message);
  if (!follows || !shown.size) return;
  scrollToEnd();
  bringIntoView(lastMessage());
  const latest = liveBoards().sort((one, other) => one.message.changed - other.message.changed).at(-1);
  if (latest) bringIntoView(latest.node);
}

export function receive(message) {
  const old = shown.get(message.id);
  const wasNearTheEnd = isNearTheEnd();
  const isPlaying = liveBoards().some(({ node }) => node.contains(document.activeElement));
  const hadFocus = old?.node.contains(document.activeElement);
  const wasInView = old && isInView(old.node);
  const node = show(message);
  const asked = answersThisTab(message);
  if (asked || message.pings.includes(session.person) || isRematch(message)) forThisTab.add(message.id);

  const follows = wasNearTheEnd && !isPlaying && node === lastMessage();
  if (node.matches(".note")) {
    if (asked) revealInTurn(shown.get(message.clicked).node.querySelector(".board"), node);
  } else if (isAboutAGameInView(message)) {
    return;
  } else if (old?.message.isGame && hasBoard(message)) {
    const askedForWords = asked && marksOn(node) === marksOn(old.node);
    if (wasInView) showTheTurn(node, askedForWords, old.message.tone === "live" && message.tone !== "live");
  } else if (follows || hadFocus || (asked && (!old || wasInView))) {
    bringIntoView(node);
  }

  const bringsBoard = hasBoard(message) && !(old && hasBoard(old.message));
  const isBusy = byId("input").value || (isPlaying && !asked);
  if (bringsBoard && forThisTab.has(message.id) && !isBusy) goToBoard(node);
}

function goToBoard(node) {
  node.querySelector(".board")?.focus({ preventScroll: true });
  bringIntoView(node);
}

// A game that answers somebody's click on a board where this tab has clicked too, and that names its person.
function isRematch({ id, clicked, title }) {
  const isNamed = title.some(({ kind, text }) => kind === "mention" && text === `@${session.person}`);
  return id !== clicked && forThisTab.has(clicked) && isNamed;
}

// Such as the ping that a challenge was accepted. The game itself says the same.
function isAboutAGameInView(message) {
  const game = shown.get(message.clicked);
  return message.pings.length && !hasBoard(message) && game?.message.isGame && isInView(game.node);
}

// A game stays where it is. The page moves only to show words that were asked for, or the result.
function showTheTurn(node, asked, hasEnded) {
  if (hasEnded) revealInTurn(node.querySelector(".actions"), node.querySelector(".text"));
  else if (asked) revealInTurn(node.querySelector(".text"));
}

function show(arrived) {
  const old = shown.get(arrived.id);
  // After a restart only the tab knows when a message was first posted.
  const message = old ? { ...arrived, at: old.message.at, clicked: old.message.clicked } : arrived;
  message.isGame = hasBoard(message) && Boolean(message.tone === "live" || message.isGame || old?.message.isGame);
  const node = drawMessage(message);
  // A game that got shorter at the end of the page would pull its board down.
  if (message.tone === "live" && old?.message.isGame) node.style.minHeight = `${old.node.offsetHeight}px`;
  node.classList.toggle("game", message.isGame);
  if (old && !old.node.matches(".note")) replace(old.node, node);
  else {
    old?.node.remove();
    insert(message, node);
  }
  node.classList.toggle("live", message.tone === "live");
  node.classList.toggle("crowded", isTooTall(node));
  shown.set(message.id, { message, node });
  const calls = message.tone === "live" && hasBoard(message) && message.pings.includes(session.person);
  if (calls || isCalling(message.id)) callTo(message, node, () => goToBoard(node));
  saveCopy(message);
  hideOutdatedNotes();
  return node;
}

function hideOutdatedNotes() {
  for (const { message, node } of shown.values()) {
    if (node.matches(".note")) node.hidden = shown.get(message.clicked).message.changed > message.changed;
  }
}

// A private word about a board stands under that board until the board changes. Only the latest shows.
function isNote(message) {
  const clicked = shown.get(message.clicked)?.message;
  const isPlain = !message.title.length && !message.picture && !hasBoard(message);
  return isPlain && message.only && clicked && hasBoard(clicked);
}

function insert(message, node) {
  if (isNote(message)) {
    node.classList.add("note");
    const clicked = shown.get(message.clicked).node;
    (clicked.querySelector(".controls > :is(.board, .with-keys):has(~ .text)") ?? clicked).after(node);
    return;
  }
  const later = [...shown.values()].filter((each) => each.message.at > message.at && !each.node.matches(".note"));
  const [next] = later.sort((one, other) => one.message.at - other.message.at);
  byId("messages").insertBefore(node, next?.node ?? null);
}

// The focus stays on the same cell or button, unless play has moved to another region, which the next arrow key
// then leads to. The board stays under the pointer if the text above it grows.
function replace(old, node) {
  const focused = old.contains(document.activeElement) && document.activeElement;
  const boardTop = (article) => article.querySelector(".board")?.getBoundingClientRect().top;
  const before = boardTop(old);
  old.replaceWith(node);
  if (!focused) return;
  scroller.scrollTop += boardTop(node) - before || 0;
  const same = [...node.querySelectorAll("[data-control]")].find(
    (control) => control.dataset.control === focused.dataset.control,
  );
  const isLeftBehind = same?.closest(".board:has(.active) .region:not(.active)");
  ((!isLeftBehind && same) || node.querySelector(".board, .actions button") || node).focus({ preventScroll: true });
}

// Of a message that is too tall, a game shows its board, and anything else its first line: the verdict.
function bringIntoView(node) {
  node.scrollIntoView({ block: isTooTall(node) ? "start" : "nearest" });
  if (isTooTall(node) && node.querySelector(".board") && !node.querySelector("img")) {
    const parts = node.matches(".live") ? [".small-print", ".text", ".board"] : ["h2", ".actions button"];
    revealInTurn(...[".controls", ...parts].map((part) => node.querySelector(part)));
  }
}

// Where they do not all fit, the last one wins.
function revealInTurn(...nodes) {
  for (const node of nodes) node?.scrollIntoView({ block: "nearest" });
}

function isInView(node) {
  const { top, bottom } = node.getBoundingClientRect();
  const view = scroller.getBoundingClientRect();
  return top < view.bottom && bottom > view.top;
}

const liveBoards = () => [...shown.values()].filter(({ message }) => message.tone === "live" && hasBoard(message));
const marksOn = (node) => node.querySelectorAll(".board [data-mark]").length;
const lastMessage = () => [...byId("messages").children].findLast((node) => !node.matches(".note"));
const isTooTall = (node) => node.offsetHeight > scroller.clientHeight;
const isNearTheEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;

function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}
