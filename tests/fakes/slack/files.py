"""Uploads, in their three steps: ask for an address, send the bytes there, complete."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING

from aiohttp import web

from tests.fakes.chat import Json, Picture, Refused
from tests.fakes.slack import objects

if TYPE_CHECKING:
    from tests.fakes.slack.service import FakeSlack


@dataclass
class Upload:
    length: int
    data: bytes = b""
    complete: bool = False


class Files:
    def __init__(self, slack: FakeSlack) -> None:
        self.slack = slack
        self._uploads: dict[str, Upload] = {}

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/files/{id}", self.receive)]

    def _url(self, file_id: str) -> str:
        return f"http://{self.slack.address}/files/{file_id}"

    def begin(self, arguments: Json) -> Json:
        if not arguments.get("filename") or not int(arguments["length"]):
            raise Refused("invalid_arguments", "an upload needs a filename and a length")
        file_id = objects.stable_id("F", len(self._uploads))
        self._uploads[file_id] = Upload(int(arguments["length"]))
        return {"file_id": file_id, "upload_url": self._url(file_id)}

    async def receive(self, request: web.Request) -> web.Response:
        data = await request.read()
        await self.slack.inject_fault("upload")
        self._uploads[request.match_info["id"]].data = data
        return web.Response(text=f"OK - {len(data)}")

    def complete(self, arguments: Json) -> Json:
        if arguments.get("channel_id") or arguments.get("channels"):
            raise Refused("not_in_channel", "files.completeUploadExternal")
        files = json.loads(arguments["files"])
        for file in files:
            upload = self._uploads.get(file["id"])
            if upload is None or upload.complete or len(upload.data) != upload.length:
                raise Refused("file_not_found", file["id"])
            upload.complete = True
            file["url_private"] = file["permalink"] = self._url(file["id"])
        return {"files": files}

    def picture(self, id_or_url: str, alt: str) -> Picture:
        upload = self._uploads.get(id_or_url.rpartition("/")[2])
        if upload is None or not upload.complete:
            raise Refused("invalid_blocks", f"{id_or_url} is no finished upload")
        if self.slack.refuses_slack_file:
            raise Refused("invalid_blocks", f"{id_or_url} is too fresh", excused=True)
        return Picture(upload.data, alt)
