"""What reviews add to the server: one route."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from fastapi import Request, Response

from ...core.feature import Feature
from ...core.tables import Table
from ...web.assets import text_response
from ...web.context import Server, api_router
from ...web.guards.identity import Visitor
from ...web.guards.limits import address_of
from .messages import Review
from .queue import Reviews

Result = TypeVar("Result")
router = api_router()


async def unless_caller_leaves(request: Request, work: Coroutine[Any, Any, Result]) -> Result | None:
    async def departure() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.create_task(work), asyncio.create_task(departure())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        return working.result() if working.done() else None
    finally:
        working.cancel()
        leaving.cancel()


@router.post("/games/{game_id}/review", response_model=Review)
async def review(request: Request, server: Server, visitor: Visitor, game_id: str) -> Response:
    found = await unless_caller_leaves(
        request, server.services[Reviews].of(game_id, visitor, address_of(request))
    )
    return text_response(request, found, "application/json") if found else Response(status_code=204)


FEATURE = Feature(routers=[router], tables=[Table("reviews")], services=[Reviews])
