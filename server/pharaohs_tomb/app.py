"""Wires the routes to one server's games."""

from typing import Any

from fastapi import APIRouter, Depends, FastAPI, Request

from .protocol.site import Failure
from .services import Services
from .settings import VERSION, Settings
from .web import (
    circles_api,
    files,
    games_api,
    history_api,
    pages,
    players_api,
    previews,
    puzzles_api,
    races_api,
    scores_api,
    site_api,
    sockets,
    upgrades,
    visits_api,
)
from .web.admission import Admission
from .web.context import Context, Server
from .web.errors import install_error_handlers
from .web.gate import Gate
from .web.limits import REQUESTS, address_of
from .web.proxies import TrustedProxies


async def _count_request(request: Request, server: Server) -> None:
    server.limits.spend(REQUESTS, address_of(request))


def create_app(settings: Settings, services: Services) -> FastAPI:
    app = FastAPI(
        title="Pharaoh's Tomb",
        version=VERSION,
        openapi_url="/api/openapi.json",
        # These pages would load scripts from another origin.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lambda _: services.running(),
    )
    app.state.context = Context(settings, services)
    app.state.metrics = None
    errors: dict[int | str, Any] = {"4XX": {"model": Failure}, 503: {"model": Failure}}
    api = APIRouter(prefix="/api", dependencies=[Depends(_count_request)], responses=errors)
    for module in (
        visits_api,
        players_api,
        games_api,
        history_api,
        scores_api,
        puzzles_api,
        races_api,
        circles_api,
        site_api,
    ):
        api.include_router(module.router)
    for router in (
        sockets.router,
        upgrades.router,
        api,
        site_api.health_router,
        files.router,
        previews.router,
        pages.router,
    ):
        app.include_router(router)
    install_error_handlers(app)
    if settings.invite_only:
        app.add_middleware(Admission)
    app.add_middleware(Gate)
    app.add_middleware(TrustedProxies, networks=settings.trusted_proxies)
    return app
