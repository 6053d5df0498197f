"""Routes for games: arriving at one, playing it, its scores, and a player's own."""

from typing import Annotated, NamedTuple

from fastapi import Query, Request, Response

from ...common.records import Player
from ...core import visits, waiting
from ...core.games import history, leaderboards, lifecycle, replays, view
from ...core.games.lifecycle import GameEnd, NewGame
from ...core.games.messages import (
    Game,
    History,
    Leaderboard,
    OwnGames,
    Placement,
    RankedMode,
    Standings,
    Stats,
)
from ...core.games.socket_messages import Replay
from ...core.players.messages import Session
from ...core.values import AnyCase, AnySeries, Cell, Day
from ...core.visits import NewVisit, Visit
from ...core.waiting import SeenWaiting, Waiting
from ...rules.actions import Place, Placeable
from ..assets import packed_response
from ..context import Context, Server, api_router
from ..guards import limits
from ..guards.identity import (
    Caller,
    VisitingDevice,
    Visitor,
    device_label,
    replace_cookies,
    require_own_origin,
    tokens_of,
)
from ..guards.limits import address_of

router = api_router()


@router.post("/games", status_code=201, responses={200: {"model": Game}})
async def start(request: Request, response: Response, server: Server, caller: Caller, body: NewGame) -> Game:
    server.limits.spend(limits.OWN_GAMES, caller.id)
    server.limits.spend(limits.GAMES, address_of(request))
    game, is_new = await server.write(lifecycle.start, caller, body.root, server.services.new_seed())
    response.status_code = 201 if is_new else 200
    return game


@router.get("/games/{game_id}")
async def show(server: Server, visitor: Visitor, game_id: str) -> Game:
    return await server.read(view.show, game_id, visitor)


@router.post("/games/{game_id}/take-up", status_code=204)
async def resume(server: Server, caller: Caller, game_id: str) -> None:
    await server.write(lifecycle.resume, game_id, caller)


@router.post("/games/{game_id}/end")
async def end(server: Server, caller: Caller, game_id: str, body: GameEnd | None = None) -> Game:
    return await server.write(lifecycle.end, game_id, caller, body.intent if body else None)


@router.get("/games/{game_id}/placement")
async def placement(
    server: Server, visitor: Visitor, game_id: str, seq: int, bonus: Annotated[Placeable, AnyCase], at: Cell
) -> Placement:
    return {"ends_game": await server.read(lifecycle.would_end, game_id, visitor, seq, Place(bonus, at))}


@router.get("/games/{game_id}/replay", response_model=Replay)
async def replay(
    request: Request,
    server: Server,
    visitor: Visitor,
    game_id: str,
    first: Annotated[int, Query(alias="from", ge=0)] = 0,
) -> Response:
    services = server.services
    page = await replays.packed_page(
        services.database, services.jobs, address_of(request), game_id, visitor, first
    )
    return packed_response(request, page, "application/json")


@router.get("/me/games")
async def listed(server: Server, caller: Caller) -> OwnGames:
    return await server.read(history.lists, caller)


@router.get("/me/history")
async def history_page(
    server: Server,
    caller: Caller,
    first: Annotated[int | None, Query(alias="from", ge=0, lt=2**63)] = None,
) -> History:
    return await server.read(history.page, caller, first)


@router.get("/me/stats")
async def stats(server: Server, caller: Caller, dailies_only: bool = False) -> Stats:
    return await server.read(history.stats, caller, dailies_only)


@router.get("/scores")
async def scores(
    server: Server,
    visitor: Visitor,
    mode: RankedMode = "classic",
    date: Day | None = None,
    series: AnySeries | None = None,
) -> Leaderboard:
    return await server.read(leaderboards.leaderboard, mode, date, series, visitor)


@router.get("/games/{game_id}/standings")
async def standings(server: Server, visitor: Visitor, game_id: str) -> Standings:
    return await server.read(leaderboards.standings, game_id, visitor)


class _Allowance(NamedTuple):
    request: Request
    server: Context

    def new_player(self) -> None:
        require_own_origin(self.request)
        self.server.limits.spend(limits.PLAYERS, address_of(self.request))

    def new_seed(self, player: Player) -> bytes:
        self.server.limits.spend(limits.OWN_GAMES, player.id)
        self.server.limits.spend(limits.GAMES, address_of(self.request))
        return self.server.services.new_seed()


@router.get("/session")
async def session(request: Request, server: Server, device: VisitingDevice) -> Session:
    tokens = [device.token] if device else tokens_of(request)
    return (
        await server.read(visits.session, device.player if device else None, tokens)
        if tokens
        else {"player": None}
    )


@router.post("/visits")
async def visit(
    request: Request, response: Response, server: Server, device: VisitingDevice, body: NewVisit
) -> Visit:
    allowance = _Allowance(request, server)
    answer, after = await server.write(visits.arrive, device, body, device_label(request), allowance)
    if after and not device:
        replace_cookies(request, response, after.token)
    return answer


@router.get("/waiting")
async def what_is_waiting(server: Server, visitor: Visitor, date: Day) -> Waiting:
    return await server.read(waiting.waiting, visitor, date)


@router.post("/waiting/seen", status_code=204)
async def mark_seen(server: Server, caller: Caller, body: SeenWaiting) -> None:
    await server.write(waiting.mark_seen, caller, body.date, body.ids)
