"""Drives the local chat over its WebSocket, as its page does: one tab for each person."""

import asyncio
import base64
import secrets
from collections import defaultdict

import aiohttp

from tests.fakes.chat import Answer, Button, Channel, Form, Message, Person, Picture, Place, Platform, State

PLACE = Place(0, "local")


class LocalTabs(Platform):
    """The protocol does not say what a message answers, so a person's answers go to their latest action."""

    def __init__(self):
        super().__init__()
        self.env, self.url = {}, None
        self._tabs, self._readers, self._known = {}, [], {}
        self._answers, self._latest, self._opening = {}, {}, defaultdict(asyncio.Lock)

    async def __aenter__(self):
        self._session = aiohttp.ClientSession()
        return self

    async def __aexit__(self, *_):
        await self._session.close()
        await asyncio.gather(*self._readers)

    def person_id(self, name):
        return name

    def place(self, server, channel, names):
        return PLACE

    async def connected(self):
        """Tabs connect when they are first used."""

    def post(self, person, text, embed, rows, nested):
        buttons = [[Button("", label) for label in row] for row in rows]
        return Message(secrets.token_hex(8), PLACE, history=[State(text + embed, buttons)])

    async def command(self, person, name, options):
        words = [name]
        for option, value in options.items():
            if isinstance(value, Person):
                await self._tab(value)
            sign = {Person: "@", Channel: "#"}.get(type(value))
            word = option if value is True else f"{sign}{value.id}" if sign else str(value)
            words.append(f"{option} {word}" if name == "settings" and value is not True else word)
        return await self.type(person, " ".join(words))

    async def type(self, person, words):
        return await self.say(person, f"/ttt {words}")

    async def say(self, person, text):
        return await self._act(person, {"type": "say", "text": text})

    async def click(self, person, message, button):
        action = {
            "type": "click",
            "text": button.id,
            "message": message.id,
            "private": bool(message.private_to),
        }
        return await self._act(person, action)

    async def analyze_message(self, person, message):
        rows = [[[button.id, button.label] for button in row] for row in message.state.rows]
        return await self._act(person, {"type": "analyze", "text": message.text, "rows": rows})

    async def submit(self, person, form, text):
        return await self._act(person, {"type": "form", "text": text})

    async def redeliver(self, answer):
        return await self._act(*answer.request)

    async def _act(self, person, action):
        tab, action = await self._tab(person), {"id": secrets.token_hex(8)} | action
        answer = Answer(self, str(action)[:200], (person, action))
        self._answers[action["id"]] = self._latest[person.id] = self._latest[None] = answer
        await tab.send_json(action)
        return await self.acknowledged(answer)

    async def _tab(self, person):
        async with self._opening[person.id]:
            if person.id not in self._tabs or self._tabs[person.id].closed:
                query = {"name": person.id, "locale": person.locale}
                tab = await self._session.ws_connect(f"{self.url}/socket", params=query, max_msg_size=0)
                await tab.receive_json()
                self._tabs[person.id] = tab
                self._readers.append(asyncio.create_task(self._read(person.id, tab)))
        return self._tabs[person.id]

    async def _read(self, name, tab):
        async for frame in tab:
            match frame.json() if frame.type is aiohttp.WSMsgType.TEXT else None:
                case {"type": "ack", "id": action}:
                    self._answers[action].acknowledge()
                case {"type": "form", "form": form}:
                    answer = self._latest[name]
                    answer.form = Form(form["title"], form["label"], 10**6, form, answer)
                    answer.changed()
                # Every tab gets a public message; the oldest open one speaks for all.
                case {"type": "message", "message": {"author": "ttt"} as sent}:
                    if sent["only"] or tab is next(
                        (each for each in self._tabs.values() if not each.closed), None
                    ):
                        self._show(sent)

    def _show(self, sent):
        if sent["id"] not in self._known:
            self._known[sent["id"]] = self.add(Message(sent["id"], PLACE, sent["only"]))
        message, picture = self._known[sent["id"]], sent["picture"]
        message.payload = sent
        rows = [sent["board"][:3], sent["board"][3:6], sent["board"][6:], sent["buttons"]]
        state = State(
            "".join(span["text"] for span in sent["spans"]),
            [
                [Button(b["id"], b["label"], b["emoji"], b["style"], b["disabled"]) for b in row]
                for row in rows
                if row
            ],
            picture and Picture(base64.b64decode(picture["src"].partition(",")[2]), picture["alt"]),
            frozenset(filter(None, [sent["ping"]])),
        )
        self._latest[sent["only"]].show(message, state)
