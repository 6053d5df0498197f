"""What routes need from the running server."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from ..play.hall import Hall
from ..settings import Settings
from .assets import Assets
from .limits import Limits


@dataclass(frozen=True)
class Context:
    settings: Settings
    hall: Hall
    limits: Limits
    assets: Assets


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _server(connection: HTTPConnection) -> Context:
    """FastAPI would run a plain function on a thread."""
    return context_of(connection)


Server = Annotated[Context, Depends(_server)]
