"""Wires the routes to one server's games."""

from typing import Any

from fastapi import APIRouter, Depends, FastAPI, Request

from .play.hall import Hall
from .protocol.answers import Error
from .settings import VERSION, Settings
from .web import files, games_api, pages, players_api, races_api, site_api, sockets, upgrades
from .web.assets import Assets
from .web.context import Context, Server
from .web.errors import install_error_handlers
from .web.gate import Gate
from .web.limits import REQUESTS, Limits, address_of
from .web.proxies import TrustedProxies


async def _count_request(request: Request, server: Server) -> None:
    server.limits.spend(REQUESTS, address_of(request))


def create_app(settings: Settings, hall: Hall) -> FastAPI:
    app = FastAPI(
        title="Pharaoh's Tomb",
        version=VERSION,
        openapi_url="/api/openapi.json",
        # These pages would load scripts from another origin.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lambda _: hall.running(),
    )
    app.state.context = Context(settings, hall, Limits(enabled=settings.rate_limits), Assets())
    errors: dict[int | str, Any] = {"4XX": {"model": Error}, 503: {"model": Error}}
    api = APIRouter(prefix="/api", dependencies=[Depends(_count_request)], responses=errors)
    for module in (players_api, games_api, races_api, site_api):
        api.include_router(module.router)
    for router in (sockets.router, upgrades.router, api, site_api.health_router, files.router, pages.router):
        app.include_router(router)
    install_error_handlers(app)
    app.add_middleware(Gate)
    app.add_middleware(TrustedProxies, networks=settings.trusted_proxies)
    return app
