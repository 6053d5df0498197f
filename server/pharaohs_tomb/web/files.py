"""Routes for the client's files."""

from fastapi import APIRouter, Request, Response

from ..common.refusals import NotFound
from .context import Server

router = APIRouter(include_in_schema=False)

_AT_FIXED_ADDRESSES = {"/favicon.ico": "art/icon-192.png", "/preview.png": "art/preview.png"}


@router.get("/static/{version}/{name:path}")
async def asset(request: Request, server: Server, version: str, name: str) -> Response:
    # An old page must not get a new file. It reloads instead.
    if version != server.assets.version or name not in server.assets.files:
        raise NotFound("There is no such file in this version.")
    response = server.assets.bodies[name].response(request)
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@router.get("/favicon.ico")
@router.get("/preview.png")
async def picture(request: Request, server: Server) -> Response:
    response = await asset(request, server, server.assets.version, _AT_FIXED_ADDRESSES[request.scope["path"]])
    response.headers["Cache-Control"] = "public, max-age=86400"
    return response


@router.get("/manifest.webmanifest")
async def manifest(server: Server) -> Response:
    content = server.assets.files["manifest.webmanifest"].replace(
        b"{{assets}}", server.assets.prefix.encode()
    )
    return Response(content, media_type="application/manifest+json")
