#!/usr/bin/python3
"""A small Redoubt client that takes a seat, checks the hash of its View and plays a turn.

It speaks the JSON form described in protocol.md, and knows the rules of no game.
On Debian it needs python3-websockets and python3-xxhash.

    docs/example_client.py ws://127.0.0.1:7420 --game invasion    # a new match against bots
    docs/example_client.py ws://127.0.0.1:7420/m/CODE             # an open seat of that match
"""

import argparse
import asyncio
import json
import secrets
import struct
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Protocol

import xxhash
from websockets import connect  # type: ignore[attr-defined]  # The package imports it lazily.
from websockets.exceptions import WebSocketException

# Frames leave out whatever is 0, false or empty, so most fields are read with a default.
Json = dict[str, Any]

SIGHTS = ["IN_SIGHT", "REMEMBERED", "UNSEEN"]


def number(value: int | str) -> bytes:
    return struct.pack("<q", int(value))


def numbers(entry: Json, *fields: str) -> bytes:
    return b"".join(number(entry.get(f, -1 if f in ("owner", "side") else 0)) for f in fields)


def text(entry: Json, field: str) -> bytes:
    encoded: bytes = entry.get(field, "").encode()
    return number(len(encoded)) + encoded


def items(entry: Json, field: str, encode: Callable[[Any], bytes]) -> bytes:
    found = entry.get(field, [])
    return number(len(found)) + b"".join(map(encode, found))


def traits(entry: Json) -> bytes:
    return items(entry, "traits", lambda t: text(t, "key") + numbers(t, "number") + text(t, "text"))


def place_bytes(place: Json) -> bytes:
    sight = number(SIGHTS.index(place.get("sight", SIGHTS[0])))
    start = number(1) + numbers(place, "id", "owner")
    return start + sight + numbers(place, "seen_round", "terrain", "region") + traits(place)


def piece_bytes(piece: Json) -> bytes:
    return number(2) + numbers(piece, "id", "kind", "owner", "place", "seen_round") + traits(piece)


def counter_bytes(counter: Json) -> bytes:
    start = number(3) + numbers(counter, "id") + text(counter, "label")
    return start + numbers(counter, "value", "goal", "side") + text(counter, "text")


def panel_bytes(panel: Json) -> bytes:
    def row_bytes(row: Json) -> bytes:
        start = text(row, "label") + text(row, "text") + items(row, "places", number)
        return start + number(row.get("progress", -1)) + numbers(row, "warning")

    start = number(4) + numbers(panel, "id") + text(panel, "title")
    start += items(panel, "rows", row_bytes)
    return start + text(panel, "tab") + number(panel.get("place", -1))


def status_bytes(status: Json) -> bytes:
    waiting = items(status, "waiting", lambda each: numbers(each, "seat", "kind", "ready"))
    encoded = number(5) + numbers(status, "round") + waiting + numbers(status, "decision")
    if "result" not in status:
        return encoded + number(False)
    result = status["result"]
    encoded += number(True) + text(result, "winner") + items(result, "winners", number)
    return encoded + text(result, "text") + items(result, "scores", number)


ENCODERS = {
    "places": place_bytes,
    "pieces": piece_bytes,
    "counters": counter_bytes,
    "panels": panel_bytes,
}


class View:
    """One seat's picture of the match."""

    def __init__(self) -> None:
        self.revision = 0
        self.status: Json = {}
        self.tables: dict[str, dict[int, Json]] = {name: {} for name in ENCODERS}

    def apply(self, changes: Json) -> None:
        changed = changes.get("set", {})
        for name, table in self.tables.items():
            for gone in changes.get(f"gone_{name}", []):
                table.pop(gone, None)
            table.update({entry.get("id", 0): entry for entry in changed.get(name, [])})
        moves = changes.get("moves", [])
        for piece, place in zip(moves[::2], moves[1::2]):
            self.tables["pieces"][piece]["place"] = place
        self.status = changed.get("status", self.status)

    def hash(self) -> int:
        parts = [status_bytes(self.status)]
        for name, table in self.tables.items():
            parts += map(ENCODERS[name], table.values())
        return sum(map(xxhash.xxh64_intdigest, parts)) % (1 << 64)

    def agrees_with(self, frame: Json) -> bool:
        return self.revision == int(frame["revision"]) and self.hash() == int(frame.get("hash", 0))


class Failure(Exception):
    """The server refused a request, or sent a View that does not have its own hash."""


class Socket(Protocol):
    """What `connect` gives. Its class differs between versions of websockets."""

    async def recv(self) -> str | bytes: ...

    async def send(self, message: str) -> None: ...


class Connection:
    """Sends one request at a time, and keeps the View in step with what is pushed meanwhile."""

    def __init__(self, socket: Socket) -> None:
        self.socket = socket
        self.requests = 0
        self.pushed: list[Json] = []
        self.view = View()

    async def receive(self) -> Json:
        frame: Json = json.loads(await self.socket.recv())
        if "refused" in frame:
            raise Failure("{reason} ({code})".format(**frame["refused"]))
        return frame

    async def ask(self, request: str, reply: str, body: Json) -> Json:
        self.requests += 1
        await self.socket.send(json.dumps({"request": self.requests, request: body}))
        while (frame := await self.receive()).get("request") != self.requests:
            self.pushed.append(frame)
        answer: Json = frame[reply]
        return answer

    async def follow_until(self, is_done: Callable[[Json], bool]) -> None:
        """Applies pushed frames until none is left and the View's status satisfies `is_done`."""
        while self.pushed or not is_done(self.view.status):
            frame = self.pushed.pop(0) if self.pushed else await self.receive()
            if "snapshot" in frame:
                await self.load(frame["snapshot"])
            claim = frame.get("delta", frame.get("beacon", {}))
            # In the lobby there is no View, and a snapshot may have overtaken this frame.
            if claim.get("revision", 0) < max(self.view.revision, 1):
                continue
            if "delta" in frame and claim.get("base") == self.view.revision:
                self.view.apply(claim.get("changes", {}))
                self.view.revision = claim["revision"]
            if not self.view.agrees_with(claim):
                print("Out of step. Asking for a snapshot.", file=sys.stderr)
                held = {"revision": self.view.revision, "hash": str(self.view.hash())}
                await self.load(await self.ask("get_snapshot", "snapshot", held))

    async def load(self, page: Json) -> None:
        self.view = View()
        self.view.revision = page["revision"]
        self.view.apply({"set": page["view"]})
        while "next" in page:
            page = await self.ask("get_snapshot", "snapshot", {"from": page["next"]})
            self.view.apply({"set": page["view"]})
        if not self.view.agrees_with(page):
            raise Failure("The snapshot does not have the hash that came with it.")


@asynccontextmanager
async def greeted(url: str, password: str) -> AsyncIterator[Connection]:
    async with connect(url, max_size=None) as socket:
        connection = Connection(socket)
        hello = {"protocol": 1, "password": password} if password else {"protocol": 1}
        await connection.ask("hello", "welcome", hello)
        yield connection


async def create_match(server: Connection, game: str, token: str) -> str:
    """Creates a match with bots in every seat but the first, and returns its code."""
    offers = (await server.ask("list_games", "games", {}))["offers"]
    sides = {o["catalogue"]["game"]: o["catalogue"]["sides"] for o in reversed(offers)}
    bots = {str(seat): "" for seat in range(1, len(sides.get(game, [])))}
    created = await server.ask("create", "created", {"token": token, "game": game, "bots": bots})
    return str(created["code"])


async def play_turn(seat: Connection) -> None:
    """Takes the first thing on offer, has the server suggest the rest, and submits the list."""
    decision: int = seat.view.status["decision"]
    preview = await seat.ask("preview", "previewed", {"decision": decision})
    selected = {"decision": decision, "selection": preview.get("ready", [])[:1]}
    options = (await seat.ask("preview", "previewed", selected)).get("options", [{}])
    draft = options[0].get("commands", [])
    suggested = await seat.ask("suggest", "suggested", {"decision": decision, "draft": draft})
    commands = suggested.get("draft", [])
    submission = {"decision": decision, "id": secrets.token_hex(8), "commands": commands}
    accepted = await seat.ask("submit", "accepted", submission)
    # In a simultaneous game the decision stays open until the last seat is ready.
    await seat.follow_until(lambda status: decision != status.get("decision"))
    print(f"List {accepted['id']} of {len(commands)} commands was accepted.",
          f"Revision {seat.view.revision} has hash {seat.view.hash()}, as the server says.")


async def play(arguments: argparse.Namespace) -> None:
    url, token = arguments.url.rstrip("/"), arguments.token or secrets.token_hex(32)
    # Shown before it is used, since nothing else can reclaim the seat.
    print(f"To return to this seat, pass --token {token}", flush=True)
    if arguments.game:
        async with greeted(url + "/", arguments.password) as server:
            url += "/m/" + await create_match(server, arguments.game, token)
    async with greeted(url, arguments.password) as seat:
        join = {"token": token, "name": arguments.name, "nonce": secrets.token_hex(32)}
        joined = await seat.ask("join", "joined", join)
        print(f"Playing seat {joined['seat']} of {url}", flush=True)
        for _ in range(arguments.turns):
            await seat.follow_until(lambda status: "decision" in status or "result" in status)
            if "result" in seat.view.status:
                print(f"The match is over. Winner: {seat.view.status['result']['winner']}")
                return
            await play_turn(seat)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("url", help="a match's address, or with --game a server's")
    parser.add_argument("--game", help="create a match of this game against bots")
    parser.add_argument("--name", default="Python", help="the player's name")
    parser.add_argument("--token", help="return to the seat that has this token")
    parser.add_argument("--password", default="", help="the server's password, if it has one")
    parser.add_argument("--turns", type=int, default=1, help="how many lists to submit")
    try:
        asyncio.run(play(parser.parse_args()))
    except (Failure, OSError, WebSocketException) as error:
        sys.exit(f"Stopped: {error}")


if __name__ == "__main__":
    main()
