"""Routes for puzzles. A try at one is a game, and starts like any other."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from ...core.games.messages import Game
from ...core.games.socket_messages import Replay
from ...core.values import Day
from ...web.context import Server, api_router
from ...web.guards import limits
from ...web.guards.identity import Caller, Visitor
from ...web.guards.limits import address_of
from ...web.routes.pages import page_of, render_page
from . import aids, views
from .messages import Puzzle, PuzzleDay, PuzzleHint, PuzzleList, PuzzlePath

router = api_router()
page_router = APIRouter(include_in_schema=False)


@router.get("/puzzles")
async def puzzles(first: Annotated[int, Query(alias="from", ge=0)] = 0) -> PuzzleList:
    return views.page(first)


@router.get("/puzzles/daily")
async def daily(server: Server, visitor: Visitor, date: Day) -> PuzzleDay:
    return await server.read(views.day, date, visitor)


@router.get("/puzzles/path")
async def path(
    server: Server, visitor: Visitor, chamber: Annotated[int | None, Query(ge=1)] = None
) -> PuzzlePath:
    return await server.read(views.path, chamber, visitor)


@router.get("/puzzles/{puzzle_id}")
async def puzzle(server: Server, visitor: Visitor, puzzle_id: str) -> Puzzle:
    return await server.read(views.show, puzzle_id, visitor)


@router.post("/games/{game_id}/back", status_code=201)
async def step_back(server: Server, caller: Caller, game_id: str) -> Game:
    server.limits.spend(limits.PUZZLE_HELP, caller.id)
    return await server.write(aids.step_back, game_id, caller)


@router.post("/games/{game_id}/hint")
async def hint(request: Request, server: Server, caller: Caller, game_id: str) -> PuzzleHint:
    server.limits.spend(limits.PUZZLE_HELP, caller.id)
    question = await server.write(aids.ask_for_hint, game_id, caller)
    return await server.services.jobs.run(address_of(request), aids.hint, *question)


@router.post("/games/{game_id}/solution")
async def solution(server: Server, caller: Caller, game_id: str) -> Replay:
    return await server.write(aids.solution, game_id, caller)


@page_router.get("/puzzles")
async def puzzles_page(request: Request) -> Response:
    return render_page(request, "puzzles", headline="preview.puzzles")


@page_router.get("/p/{puzzle_id}")
async def puzzle_page(request: Request, puzzle_id: str) -> Response:
    return await page_of(request, "puzzle", views.preview, puzzle_id)
