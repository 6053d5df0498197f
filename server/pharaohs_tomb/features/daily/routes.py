"""Routes and pages for days and weeks."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter, ValidationError

from ...core.values import AnySeries, Day, Month
from ...web.context import Server, api_router
from ...web.guards.identity import Visitor
from ...web.routes.pages import render_page
from . import views, weeks
from .messages import Calendar, SiteWeek, Today

router = api_router()
page_router = APIRouter(include_in_schema=False)


@router.get("/week")
async def week(server: Server, visitor: Visitor, date: Day, series: AnySeries | None = None) -> SiteWeek:
    return await server.read(weeks.of_site, date, series, visitor)


@router.get("/today")
async def today(server: Server, visitor: Visitor, date: Day, series: AnySeries | None = None) -> Today:
    return await server.read(views.today, visitor, date, series)


@router.get("/calendar")
async def calendar(
    server: Server, visitor: Visitor, date: Day, month: Month | None = None, series: AnySeries | None = None
) -> Calendar:
    return await server.read(views.calendar, visitor, date, month, series)


_DAY: TypeAdapter[str] = TypeAdapter(Day)


@page_router.get("/daily")
async def daily_page(request: Request) -> Response:
    """The daily's page. A link with a date is read on later days too, so its preview does not say "today"."""
    try:
        day = _DAY.validate_python(request.query_params.get("date"))
    except ValidationError:
        return render_page(request, "game", start="daily", headline="preview.daily")
    return render_page(request, "game", start="daily", headline="preview.dailyOf", day=day)


@page_router.get("/calendar")
async def calendar_page(request: Request) -> Response:
    return render_page(request, "calendar")
