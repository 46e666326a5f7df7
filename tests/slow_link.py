"""A PostgreSQL that is some way off: a loopback relay that delays its answers and counts the round trips."""

import asyncio
from contextlib import closing, suppress

from sqlalchemy import make_url


class SlowLink:
    """`async with SlowLink(address, seconds) as link:` gives `link.url` to use instead."""

    def __init__(self, address, seconds=0.005):
        self._server_url, self.seconds = make_url(address), seconds
        self.round_trips = 0
        """How often a client has spoken again after an answer. With no delay, one could count twice."""
        self.ignored = ()
        """A round trip that holds one of these bytes is not counted."""
        self._writers = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        port = self._listener.sockets[0].getsockname()[1]
        self.url = self._server_url.set(port=port).render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()

    def cut(self):
        """Drops every connection, as a hosted database does with those that are idle."""
        for writer in self._writers:
            writer.close()
        self._writers.clear()

    async def _relay(self, from_client, to_client):
        with suppress(OSError, asyncio.CancelledError), closing(to_client):
            from_server, to_server = await asyncio.open_connection(
                self._server_url.host, self._server_url.port
            )
            self._writers |= {to_client, to_server}
            with closing(to_server):
                await self._pass_on(from_client, to_client, from_server, to_server)

    async def _pass_on(self, from_client, to_client, from_server, to_server):
        was_answered = True

        async def requests():
            nonlocal was_answered
            while data := await from_client.read(2**16):
                self.round_trips += was_answered and not any(each in data for each in self.ignored)
                was_answered = False
                to_server.write(data)
            to_server.close()

        async def answers():
            nonlocal was_answered
            while data := await from_server.read(2**16):
                await asyncio.sleep(self.seconds)
                was_answered = True
                to_client.write(data)
            to_client.close()

        await asyncio.gather(requests(), answers())
