// The page: its connection, its copy of the messages, and the composer.

import { drawMessage } from "./messages.js";
import { Suggestions } from "./suggestions.js";

const KEPT = 100;
const KEPT_WITH_PICTURES = 10;

const $ = (id) => document.getElementById(id);
// A tab is a person, so both the name and the messages live in the tab's own storage.
const session = { person: sessionStorage.getItem("name") ?? "", people: [], commands: [], labels: {}, act };
const shown = new Map(); // message id -> { message, node }
const suggestions = new Suggestions($("input"), $("suggestions"), session);
let socket;

function connect() {
  const query = new URLSearchParams({ name: session.person, locale: navigator.language });
  socket = new WebSocket(`ws://${location.host}/socket?${query}`);
  socket.onmessage = ({ data }) => {
    const event = JSON.parse(data);
    handlers[event.type]?.(event);
  };
  socket.onclose = () => {
    $("offline").hidden = false;
    setTimeout(connect, 700);
  };
}

function act(type, details) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ type, id: crypto.randomUUID(), ...details }));
  return true;
}

const handlers = {
  hello({ person, language, labels, commands, messages }) {
    Object.assign(session, { person, labels, commands });
    sessionStorage.setItem("name", person);
    document.documentElement.lang = language;
    for (const node of document.querySelectorAll("[data-label]")) node.textContent = labels[node.dataset.label];
    Object.assign($("input"), { placeholder: labels.input, ariaLabel: labels.input });
    Object.assign($("name"), { value: person, title: labels["name-rule"] });
    $("suggestions").ariaLabel = labels.suggestions;
    $("offline").hidden = true;

    const kept = JSON.parse(sessionStorage.getItem("messages") ?? "[]");
    for (const message of [...kept, ...messages]) if ([null, person].includes(message.only)) show(message);
    remember();
    scrollToEnd();
  },
  message({ message }) {
    const { scrollHeight, scrollTop, clientHeight } = $("scroller");
    const following = scrollHeight - scrollTop - clientHeight < 120;
    const own = message.only || message.author === session.person;
    const isNew = !shown.has(message.id);
    const asked = isNew && (own || $("scroller").contains(document.activeElement));
    show(message);
    remember();
    if (!following && !asked) return;
    scrollToEnd();
    const { node } = shown.get(message.id);
    if (isNew && node.offsetHeight > clientHeight) node.scrollIntoView(); // its first line is the verdict
  },
  people({ people }) {
    session.people = people;
  },
  form({ form }) {
    for (const part of ["title", "label", "submit"]) $(`form-${part}`).textContent = form[part];
    Object.assign($("form-board"), { placeholder: form.placeholder, value: "" });
    $("dialog").returnValue = "";
    $("dialog").showModal();
  },
};

function show(message) {
  const old = shown.get(message.id);
  message.at = old?.message.at ?? message.at;
  const node = drawMessage(message, session);
  const controls = (article) => [...article.querySelectorAll(".exhibits button")];
  const focused = old ? controls(old.node).indexOf(document.activeElement) : -1;
  if (old) old.node.replaceWith(node);
  else $("messages").append(node);
  if (focused >= 0) (controls(node)[focused] ?? controls(node)[0] ?? $("input")).focus({ preventScroll: true });
  shown.set(message.id, { message, node });
}

function remember() {
  const latest = [...shown.values()].slice(-KEPT).map(({ message }) => message);
  const light = latest.map((each, index) => (index < latest.length - KEPT_WITH_PICTURES ? { ...each, picture: null } : each));
  try {
    sessionStorage.setItem("messages", JSON.stringify(light));
  } catch {
    // The storage is full. The server still has the latest messages, and /ttt resume has the games.
  }
}

function scrollToEnd() {
  $("scroller").scrollTop = $("scroller").scrollHeight;
}

function fitInput() {
  $("input").rows = Math.min($("input").value.split("\n").length, 8);
}

$("composer").onsubmit = (event) => {
  event.preventDefault();
  if (!$("input").value.trim() || !act("say", { text: $("input").value })) return;
  $("input").value = "";
  fitInput();
  suggestions.refresh();
};
$("input").oninput = fitInput;
$("input").onkeydown = (event) => {
  if (event.isComposing) return;
  const sends = event.key === "Enter" && !event.shiftKey;
  const handled = suggestions.handles(event);
  if (handled || sends) event.preventDefault();
  if (sends && !handled) $("composer").requestSubmit();
};
$("dialog").onclose = () => $("dialog").returnValue && act("form", { text: $("form-board").value });
$("who").onsubmit = (event) => event.preventDefault();
$("name").onchange = () => {
  if (!$("name").reportValidity()) return;
  sessionStorage.setItem("name", $("name").value);
  location.reload();
};
for (const button of $("welcome").querySelectorAll("button")) {
  button.onclick = () => act("say", { text: button.textContent });
}

connect();
