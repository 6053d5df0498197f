"""Routes about the server itself."""

import logging
from functools import cache
from typing import cast

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import Field
from typing_extensions import TypedDict

from ...common.settings import VERSION
from ...core.feature import extensible, merged
from ...core.previews.pictures import qr_rows
from ...core.values import Strict
from ..addresses import in_container, is_loopback, lan_urls
from ..context import Failure, Server, api_router
from ..guards.identity import invitation_of
from ..guards.limits import address_of


@extensible
class Site(TypedDict):
    version: str
    public_url: str | None
    lan_urls: list[str]
    container: bool
    invitation: str | None


class QrText(Strict):
    text: str = Field(min_length=1, max_length=300)


class QrCode(TypedDict):
    rows: list[str]


router = api_router()
health_router = APIRouter()


# Cloud Run keeps paths that end in "z" for itself.
@router.get("/health")
@health_router.get("/healthz", responses={503: {"model": Failure}})
async def health(server: Server) -> dict[str, str]:
    await server.services.check_storage()
    return {"status": "ok"}


@router.get("/site")
async def site(request: Request, server: Server) -> Site:
    settings = server.settings
    local = request.client is not None and is_loopback(request.client.host)
    own: Site = {
        "version": VERSION,
        "public_url": settings.public_url,
        "lan_urls": lan_urls(settings.host, settings.port) if local else [],
        "container": in_container(),
        "invitation": invitation_of(request),
    }
    return cast(Site, merged([own, *(each.site_fields() for each in server.services.of_features)]))


@router.post("/qr")
async def qr_code(request: Request, server: Server, body: QrText) -> QrCode:
    return {"rows": await server.services.jobs.run(address_of(request), qr_rows, body.text)}


log = logging.getLogger(__name__)

CAUSE = "A proxy or firewall in front of this server does not pass websockets"


@cache  # every page that is open retries, and anyone can ask
def _warn_once() -> None:
    log.warning(
        "%s, so players behind it can't play. It must pass the Upgrade and Connection headers: "
        "see docs/hosting.md.",
        CAUSE,
    )


@router.get("/{_kind}/{_id}/ws", include_in_schema=False)
@router.get("/waiting/ws", include_in_schema=False)
async def plain_request() -> JSONResponse:
    """Answers a plain request to a socket's address, which means that a proxy dropped the upgrade.

    A page also sends one to report that its sockets never open.
    """
    _warn_once()
    detail = f"This address is a websocket. If you asked for one: {CAUSE.lower()}."
    return JSONResponse({"detail": detail}, 426, {"Upgrade": "websocket"})
