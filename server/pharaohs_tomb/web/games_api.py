"""Routes for games and leaderboards."""

from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Query, Request, Response

from ..play import games, listings, replays
from ..play.refusals import Invalid
from ..protocol import answers, requests
from ..protocol.values import AnyCase, Cell, Day
from ..rules.actions import Place
from ..rules.events import Placeable
from . import limits
from .assets import text_response
from .context import Server
from .identity import Caller, Visitor
from .limits import address_of

router = APIRouter()


@router.post("/games", status_code=201, response_model=answers.Game, responses={200: {"model": answers.Game}})
async def start(
    request: Request, response: Response, server: Server, caller: Caller, body: requests.NewGame
) -> Any:
    server.limits.spend(limits.OWN_GAMES, caller.id)
    server.limits.spend(limits.GAMES, address_of(request))
    database = server.hall.database
    if body.date is not None:
        game, is_new = await games.start_daily(database, caller, body.date)
        response.status_code = 201 if is_new else 200
        return game
    if body.of is not None:
        return await games.start_challenge(database, caller, body.of)
    position = body.position.arguments() if body.position else {}
    return await games.start(database, caller, body.mode, body.seed, position)


@router.get("/games/{game_id}", response_model=answers.Game)
async def show(server: Server, visitor: Visitor, game_id: str) -> Any:
    return await games.show(server.hall.database, game_id, visitor)


@router.post("/games/{game_id}/end", response_model=answers.Game)
async def end(server: Server, caller: Caller, game_id: str) -> Any:
    return await games.end(server.hall.database, game_id, caller)


@router.get("/games/{game_id}/placement", response_model=answers.Placement)
async def placement(
    server: Server, visitor: Visitor, game_id: str, seq: int, bonus: Annotated[Placeable, AnyCase], at: Cell
) -> Any:
    return {"ends_game": await games.would_end(server.hall.database, game_id, visitor, seq, Place(bonus, at))}


@router.get("/games/{game_id}/replay", response_model=answers.Replay)
async def replay(
    request: Request,
    server: Server,
    visitor: Visitor,
    game_id: str,
    first: Annotated[int, Query(alias="from", ge=0)] = 0,
) -> Response:
    page = await replays.page(server.hall.database, game_id, visitor, first)
    return text_response(request, orjson.dumps(page), "application/json")


@router.get("/games/{game_id}/standings", response_model=answers.Standings)
async def standings(server: Server, visitor: Visitor, game_id: str) -> Any:
    return {"standings": await listings.standings(server.hall.database, game_id, visitor)}


@router.post("/games/{game_id}/review")
async def review(request: Request, server: Server, visitor: Visitor, game_id: str) -> Response:
    return text_response(request, await server.hall.reviews.of(game_id, visitor), "application/json")


@router.get("/scores", response_model=answers.Leaderboard)
async def scores(
    server: Server,
    visitor: Visitor,
    mode: Annotated[Literal["classic", "daily"], AnyCase] = "classic",
    date: Day | None = None,
) -> Any:
    if mode == "daily" and date is None:
        raise Invalid("date: the daily leaderboard needs it")
    return await listings.leaderboard(server.hall.database, date if mode == "daily" else None, visitor)
