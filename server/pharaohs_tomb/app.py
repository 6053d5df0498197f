"""Builds the FastAPI application: its routes, guards and error handlers."""

from functools import cache

from fastapi import FastAPI
from starlette.routing import BaseRoute

from .common.settings import Settings
from .core.feature import FEATURES
from .core.services import Services
from .web import openapi
from .web.context import Context
from .web.errors import install_error_handlers
from .web.guards.admission import Admission
from .web.guards.gate import Gate
from .web.guards.proxies import TrustedProxies
from .web.guards.repeats import Repeats
from .web.routes import files, games, pages, players, site, sockets


def routes() -> list[BaseRoute]:
    """One flat list, since matching included routers costs several times as much. A first visit's lead."""
    routers = [sockets.router, games.router, players.router, pages.router]
    routers += (router for feature in FEATURES for router in feature.routers)
    routers += site.router, site.health_router, files.router, sockets.last_router
    return [route for router in routers for route in router.routes]


def create_app(settings: Settings, services: Services) -> FastAPI:
    app = FastAPI(
        openapi_url="/api/openapi.json",
        # These pages would load scripts from another origin.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lambda _: services.running(),
    )
    app.state.context = Context(settings, services)
    app.state.metrics = None
    app.router.routes += routes()
    app.openapi = cache(lambda: openapi.document(app.routes))  # type: ignore[method-assign]
    install_error_handlers(app)
    app.add_middleware(Repeats)
    app.add_middleware(Admission)
    app.add_middleware(Gate)
    app.add_middleware(TrustedProxies, networks=settings.trusted_proxies)
    app.add_middleware(files.Files, source=app.state.context.asset_source)
    return app
