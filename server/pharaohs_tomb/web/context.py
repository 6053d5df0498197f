"""What routes need from the running server."""

from typing import Annotated, NotRequired

from fastapi import APIRouter, Depends
from starlette.requests import HTTPConnection
from typing_extensions import TypedDict

from ..common.records import Series
from ..common.settings import Settings
from ..core.services import Services
from .assets import Assets, AssetSource
from .guards.limits import Limits


class Failure(TypedDict):
    detail: str
    code: NotRequired[str]
    origin: NotRequired[str]
    date: NotRequired[str]
    series: NotRequired[Series]


class Context:
    def __init__(self, settings: Settings, services: Services) -> None:
        self.settings, self.services = settings, services
        self.read, self.write = services.database.read, services.database.write
        self.limits = Limits(services.database.clock, enabled=settings.rate_limits)
        self.asset_source = AssetSource()

    @property
    def assets(self) -> Assets:
        return self.asset_source.current()


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _server(connection: HTTPConnection) -> Context:
    """The context as a dependency. It is async, since FastAPI would run a plain function on a thread."""
    return context_of(connection)


Server = Annotated[Context, Depends(_server)]


def api_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=f"/api{prefix}", responses={"4XX": {"model": Failure}, 503: {"model": Failure}})
