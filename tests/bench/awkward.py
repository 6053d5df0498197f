"""A popular link, and callers who are greedy, fickle or silent."""

import asyncio
import gc
import gzip
import re
import time
from itertools import count

from pharaohs_tomb.web.guards.limits import REQUESTS

from . import targets
from .bystander import bystander
from .http import Http
from .loads import play
from .sockets import PlayerSocket, close_all, open_all

VISITORS_AT_ONCE = 16
SECONDS = 8
FLOOD_CONNECTIONS = 50
SILENT_CONNECTIONS = 200
IDLE_SOCKETS, IDLE_SECONDS = 5000, 70
STAYING, PASSING, PASSING_AT_ONCE, PASSING_SECONDS = 150, 70_000, 100, 0.3


async def _first_visit(port, files):
    """All that a browser asks for, over one connection, until it has its board."""
    http = Http(port)
    for path in ("/", *files):
        assert (await http.ask("GET", path))[0] == 200, path
    _, head, answer = await http.ask("POST", "/api/visits", {"language": "en"})
    http.token, game = (
        re.search(rb"set-cookie: \w+=([\w-]+)", head)[1].decode(),
        re.search(rb'"game":{"id":"(\w+)', answer)[1],
    )
    socket = await PlayerSocket(port, f"/api/games/{game.decode()}/ws", http.token).open()
    await http.json("GET", f"/api/today?date={time.strftime('%Y-%m-%d')}")
    socket.close()
    http.close()


async def _files_of_a_first_visit(port):
    """Those that the page names, and the art and the font that its styles do, which a desktop all loads."""
    page = gzip.decompress((await (http := Http(port)).ask("GET", "/"))[2]).decode()
    http.close()
    named = re.findall(r'(?:href|src)="(static/[^"]+\.(?:js|css|json|svg))"', page)
    prefix = "/".join(named[0].split("/")[:2])
    art = [
        "grain.png",
        *(
            f"{name}.svg"
            for name in ("inscription", "torch", "winged-sun", "column", "chambers/antechamber-floor")
        ),
    ]
    return [
        f"/{name}"
        for name in (
            *named,
            *(f"{prefix}/art/{each}" for each in art),
            f"{prefix}/fonts/philosopher-latin.woff2",
        )
    ]


async def repeated(action, at_once, seconds=SECONDS):
    """How many times a second it was done."""
    done, start = count(), time.perf_counter()

    async def keep_on(turn):
        while time.perf_counter() - start < seconds:
            await action(turn)
            next(done)

    await asyncio.gather(*map(keep_on, range(at_once)))
    return next(done) / (time.perf_counter() - start)


async def visits():
    """Each visitor fetches the page and its files, signs up, opens a board and asks for the day's summary."""
    with targets.game() as game:
        files = await _files_of_a_first_visit(game.port())
        await _first_visit(game.port(), files)
        cpu = game.cpu_seconds()
        rate = await repeated(lambda _: _first_visit(game.port(), files), VISITORS_AT_ONCE)
        each = (game.cpu_seconds() - cpu) / (rate * SECONDS) * 1000
    measured = f"{rate:.0f} a second, {each:.1f} ms of CPU for {len(files) + 4} requests"
    yield "first visits", measured, "", None


async def _flood(game, address, request):
    """One address spends its whole burst at once, and then its allowance."""
    clients = [Http(game.port(), address=address) for _ in range(FLOOD_CONNECTIONS)]
    start, numbers = time.perf_counter(), count()

    async def ask(turn):
        number = next(numbers)
        await asyncio.sleep(
            start + (number - REQUESTS.burst + 50) * 60 / REQUESTS.per_minute - time.perf_counter()
        )
        assert (await clients[turn].ask(*request(number)))[0] == 200

    await repeated(ask, FLOOD_CONNECTIONS, SECONDS / 2)
    close_all(clients)


async def floods():
    """One address uses up its burst, and then keeps to its rate limit. The bystander's worst wait counts."""
    with targets.game(limits=True) as game:
        with targets.game(game.database) as unlimited:
            (long,), others = unlimited.sockets(1, "relaxed"), unlimited.sockets(100)
            await play(await long.open(), 500)
            long.close()
        ids = [socket.game for socket in others]
        requests = {
            "replays": lambda _: ("GET", f"/api/games/{long.game}/replay"),
            "QR codes": lambda number: ("POST", "/api/qr", {"text": str(number).rjust(300, "x")}),
            "pages": lambda number: ("GET", f"/g/{ids[number % len(ids)]}?date={number}"),
            "preview pictures": lambda number: ("GET", f"/preview/g/{ids[number % len(ids)]}.png"),
        }
        for number, (name, request) in enumerate(requests.items(), 1):
            async with bystander(game) as waits:
                await _flood(game, f"192.0.2.{number}", request)
            yield f"one address looping on {name}", f"bystander: {waits}", "under 100 ms", max(waits) < 100


async def reviews():
    """Each game has 100 moves. A wait within 2.5 times that of a review alone counts as waiting for one."""

    async def seconds_for(socket):
        start = time.perf_counter()
        http = Http(game.port(), address="192.0.2.2")
        assert (await http.ask("POST", f"/api/games/{socket.game}/review"))[0] == 200
        http.close()
        return time.perf_counter() - start

    with targets.game() as game:
        sockets = await open_all(game.sockets(102, "relaxed"))
        await asyncio.gather(*(play(socket, 100) for socket in sockets))
        close_all(sockets)
        for socket in sockets:
            await (http := Http(game.port(), socket.token)).json("POST", f"/api/games/{socket.game}/end")
            http.close()
        alone = await seconds_for(sockets.pop())
        wanted, fickle = sockets.pop(), [Http(game.port(), address="192.0.2.1") for _ in sockets]
        for http, socket in zip(fickle, sockets, strict=True):
            await http.send("POST", f"/api/games/{socket.game}/review")
        await asyncio.sleep(0.3)
        close_all(fickle)
        after = await seconds_for(wanted)
    measured = f"{after:.1f} s, against {alone:.1f} s alone"
    yield "a review after 100 abandoned ones", measured, "waits for one at most", after <= 2.5 * alone


async def pauses():
    """The sockets are idle, and the bystander stays connected."""
    with targets.game() as game:
        one_more = bystander(game, reconnecting=False)
        sockets = await open_all(game.sockets(IDLE_SOCKETS))
        async with one_more as waits:
            await asyncio.sleep(IDLE_SECONDS)
        close_all(sockets)
    figure = f"the longest pause in {IDLE_SECONDS} s, with {IDLE_SOCKETS:,} sockets"
    yield figure, f"bystander: {waits}", "none over 50 ms", max(waits) <= 50


async def churn():
    """Beside idle sockets and a bystander who stays connected, players keep opening a socket for 0.3 s.

    Memory is the resident set at its highest.
    """

    async def come_and_go(delay, game_socket):
        await asyncio.sleep(delay)
        for _ in range(PASSING // PASSING_AT_ONCE):
            socket = await PlayerSocket(game_socket.port, game_socket.path, game_socket.token).open()
            await asyncio.sleep(PASSING_SECONDS)
            socket.close()

    with targets.game() as game:
        one_more, passing = bystander(game, reconnecting=False), game.sockets(PASSING_AT_ONCE)
        staying = await open_all(game.sockets(STAYING))
        before = most = game.memory_bytes()
        async with one_more as waits:
            load = asyncio.gather(*(come_and_go(n / PASSING_AT_ONCE, each) for n, each in enumerate(passing)))
            while not (await asyncio.wait([load], timeout=0.5))[0]:
                most = max(most, game.memory_bytes())
                gc.collect(0)  # this process's closed sockets are cycles too
            await load
        close_all(staying)
    figure, growth = f"{PASSING:,} sockets opened and closed", (most - before) / 1e6
    yield f"{figure}: memory", f"{growth:.0f} MB more, from {before / 1e6:.0f}", "under 20 MB", growth < 20
    yield f"{figure}: the longest pause", f"bystander: {waits}", "none over 100 ms", max(waits) <= 100


async def silence():
    """Connections stop before a request, within its head or within its body."""

    async def seconds_until_closed(words):
        reader, writer = await asyncio.open_connection("127.0.0.1", game.port())
        start = time.perf_counter()
        writer.write(words)
        await asyncio.wait_for(reader.read(), 60)
        writer.close()
        return time.perf_counter() - start

    halves = [b"", b"GET / HTTP/1.1\r\nHo", b"POST /api/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"]
    with targets.game() as game:
        longest = max(
            await asyncio.gather(*(seconds_until_closed(halves[n % 3]) for n in range(SILENT_CONNECTIONS)))
        )
    yield (
        "connections that send nothing, or half a request",
        f"closed within {longest:.0f} s",
        "30 s",
        longest <= 30,
    )
