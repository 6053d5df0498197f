"""Routes for leaderboards, days and weeks."""

from fastapi import APIRouter

from ..modes.values import Day
from ..protocol.scores import Leaderboard, OwnDaily, RankedMode, Standings
from ..scores import leaderboards
from .context import Server
from .identity import Caller, Visitor

router = APIRouter()


@router.get("/scores")
async def scores(
    server: Server, visitor: Visitor, mode: RankedMode = "classic", date: Day | None = None
) -> Leaderboard:
    return await server.read(leaderboards.leaderboard, mode, date, visitor)


@router.get("/games/{game_id}/standings")
async def standings(server: Server, visitor: Visitor, game_id: str) -> Standings:
    return await server.read(leaderboards.standings, game_id, visitor)


@router.get("/me/daily")
async def own_daily(server: Server, caller: Caller, date: Day) -> OwnDaily:
    return await server.read(leaderboards.own_daily, caller, date)
