"""Routes for circles."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from ...common.refusals import NoPlayer, Unavailable
from ...core.players.messages import NewName, Roster
from ...core.values import AnySeries, Day
from ...web.context import Server, api_router
from ...web.guards import limits
from ...web.guards.identity import Caller, Visitor, identify
from ...web.guards.limits import address_of
from ...web.routes.pages import page_of
from . import membership, pages
from .messages import Circle, CirclePage, CircleWeek, OwnCircles, SeenOpening
from .preview import of_circle

router = api_router()
page_router = APIRouter(include_in_schema=False)


@router.post("/circles", status_code=201)
async def create(request: Request, server: Server, caller: Caller, body: NewName) -> Circle:
    server.limits.spend(limits.CIRCLES, address_of(request))
    return await server.write(membership.create, caller, body.name)


@router.get("/circles/{circle_id}")
async def page(
    server: Server,
    visitor: Visitor,
    circle_id: str,
    date: Day | None = None,
    series: AnySeries | None = None,
    max_age: Annotated[int, Query(ge=0, le=60)] = 0,
) -> CirclePage:
    return await server.services[pages.CirclePages].page(circle_id, date, series, visitor, max_age)


@router.patch("/circles/{circle_id}")
async def rename(server: Server, caller: Caller, circle_id: str, body: NewName) -> Circle:
    return await server.write(membership.rename, circle_id, caller, body.name)


@router.get("/circles/{circle_id}/week")
async def week(
    server: Server, visitor: Visitor, circle_id: str, date: Day | None = None, series: AnySeries | None = None
) -> CircleWeek:
    return await server.read(pages.week, circle_id, date, series, visitor)


@router.post("/circles/{circle_id}/join")
async def join(server: Server, caller: Caller, circle_id: str) -> Circle:
    return await server.write(membership.join, circle_id, caller)


@router.post("/circles/{circle_id}/seen", status_code=204)
async def see_opening(server: Server, caller: Caller, circle_id: str, body: SeenOpening) -> None:
    await server.write(pages.see_opening, circle_id, caller, body.date)


@router.post("/circles/{circle_id}/link")
async def replace_link(request: Request, server: Server, caller: Caller, circle_id: str) -> Circle:
    server.limits.spend(limits.CIRCLES, address_of(request))
    return await server.write(membership.replace_link, circle_id, caller)


@router.get("/circles/{circle_id}/members")
async def roster(server: Server, caller: Caller, circle_id: str) -> Roster:
    return await server.read(membership.roster, circle_id, caller)


@router.delete("/circles/{circle_id}/members/{player_id}", status_code=204)
async def remove_member(
    server: Server, caller: Caller, circle_id: str, player_id: str, bar: bool = True
) -> None:
    await server.write(membership.remove_member, circle_id, caller, player_id, bar)


@router.delete("/circles/{circle_id}/bars/{player_id}", status_code=204)
async def lift_bar(server: Server, caller: Caller, circle_id: str, player_id: str) -> None:
    await server.write(membership.lift_bar, circle_id, caller, player_id)


@router.get("/me/circles")
async def own_circles(
    server: Server, caller: Caller, date: Day | None = None, series: AnySeries | None = None
) -> OwnCircles:
    return await server.read(pages.own_circles, caller, date, series)


@page_router.get("/c/{circle_id}")
async def circle_page(request: Request, circle_id: str) -> Response:
    viewer = None
    with suppress(NoPlayer, Unavailable):
        viewer = (device := await identify(request)) and device.player
    return await page_of(request, "circle", of_circle, circle_id, viewer or None, explains_absence=True)
