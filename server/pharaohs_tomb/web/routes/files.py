"""The client's files."""

import json
from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from ...common.refusals import NotFound
from ...common.words import words_for
from ..assets import Assets, AssetSource, takes_gzip
from ..context import Server
from ..guards.gate import safe_headers

router = APIRouter(include_in_schema=False)

_AT_FIXED_ADDRESSES = {"/favicon.ico": "art/icon-192.png", "/preview.png": "art/preview.png"}


class Files:
    """Middleware that serves the client's files ahead of the router, from cached responses."""

    def __init__(self, app: ASGIApp, source: AssetSource) -> None:
        self._app, self._source = app, source
        self._response = cache(self._new_response)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer, assets = self._app, self._source.current()
        if scope["type"] == "http" and scope["method"] in ("GET", "HEAD"):
            before, _, name = scope["path"].partition(f"/{assets.prefix}/")
            if not before and name in assets.bodies:
                answer = self._response(assets, name, takes_gzip(Request(scope)))
        await answer(scope, receive, send)

    def _new_response(self, assets: Assets, name: str, gzipped: bool) -> Response:
        response = assets.bodies[name].response(gzipped=gzipped)
        response.headers.update(
            safe_headers(name, 200) | {"Cache-Control": "public, max-age=31536000, immutable"}
        )
        return response


@router.get("/static/{name:path}")
async def missing_file() -> Response:
    """Refuses a file of another version, so that an old page reloads and does not mix the two."""
    raise NotFound("There is no such file in this version.")


@router.get("/favicon.ico")
@router.get("/preview.png")
async def picture(request: Request, server: Server) -> Response:
    response = server.assets.bodies[_AT_FIXED_ADDRESSES[request.scope["path"]]].response(gzipped=False)
    response.headers["Cache-Control"] = "public, max-age=86400"
    return response


@router.get("/service-worker.js")
async def service_worker(request: Request, server: Server) -> Response:
    """Serves the service worker from the site's root, so that it can answer for every page."""
    return server.assets.bodies["built/service-worker.js"].response(gzipped=takes_gzip(request))


@router.get("/manifest.webmanifest")
async def manifest(request: Request, server: Server) -> Response:
    assets = server.assets
    words = words_for(assets.language_for(request))
    fields = json.loads(assets.files["manifest.webmanifest"].decode().replace("{{assets}}", assets.prefix))
    fields |= {"name": words("title"), "short_name": words("push.shortName"), "lang": words.language}
    fields["description"] = words("preview.about")
    if "here" in request.query_params:
        del fields["start_url"]  # so the app starts at the address of the page that it was installed from
    return JSONResponse(fields, media_type="application/manifest+json")
