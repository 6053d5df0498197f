"""The pages: one shell, told which page it is and what a link's preview should say."""

import json
import re
from functools import lru_cache
from html import escape
from typing import NamedTuple
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ...common.ids import id_in
from ...common.records import Player
from ...common.refusals import NotFound, Unavailable
from ...common.words import ENGLISH, Words, languages, words_for
from ...core.feature import FEATURES, merged
from ...core.previews import links
from ...core.previews.links import Finder, Preview
from ..assets import Assets, Body, takes_gzip
from ..context import Server, context_of
from ..guards.identity import invitation_of
from ..guards.limits import address_of
from ..guards.origins import https_address, site_url

router = APIRouter(include_in_schema=False)


class Unfurled(NamedTuple):
    title: str
    description: str
    url: str
    image: str


def sharers_words(request: Request) -> Words:
    """The language of a link's preview: the sharer's, from `?lang=`, since a chat's robot has none."""
    return words_for(request.query_params.get("lang"))


def unfurled(request: Request, headline: str, preview: links.Preview | None) -> Unfurled:
    words, site, path = sharers_words(request), site_url(request), request.scope["path"]
    carried = {} if words.language == ENGLISH else {"lang": words.language}
    # The robot has no cookie either.
    if invitation := invitation_of(request):
        carried["invite"] = invitation
    image, image_query = "/preview.png", carried
    if preview:
        kind, _, *rest = path.split("/")[1:]
        path, image = "/".join(["", kind, preview.id, *rest]), f"/preview/{kind}/{preview.id}.png"
        # Chats keep a picture by its address.
        image_query = carried | {"v": preview.picture.fingerprint()}
    kept = {
        name: request.query_params[name][:20]
        for name in ("mode", "date", "series")
        if name in request.query_params
    }

    def address(path: str, query: dict[str, str]) -> str:
        return f"{site}{quote(path)}?{urlencode(query)}".removesuffix("?")

    title = f"{headline} · {words('title')}" if headline else words("title")
    description = (preview and preview.description) or words("preview.about")
    return Unfurled(title, description, address(path, kept | carried), address(image, image_query))


@router.get("/preview/{kind}/{thing_id}.png")
async def picture(request: Request, server: Server, kind: str, thing_id: str) -> Response:
    finders = {"g": links.of_game} | merged(feature.previews for feature in FEATURES)
    if kind not in finders:
        raise NotFound("There is no such picture.")
    preview = await server.read(finders[kind], thing_id, sharers_words(request), None)
    png = await server.services.gallery.png(preview.picture, address_of(request))
    return Response(png, media_type="image/png", headers={"Cache-Control": "private, max-age=60"})


class Shell(NamedTuple):
    """All that tells one page's HTML from another's."""

    page: str
    page_id: str
    start: str
    unfurled: Unfurled
    language: str
    depth: int
    public_url: str


@lru_cache(maxsize=256)  # a link posted in a chat is opened by many at once
def _render(assets: Assets, shell: Shell) -> Body:
    page, link, strings = shell.page, shell.unfurled, words_for(shell.language).strings
    preview = {f"og:{name}": value for name, value in (link._asdict() | {"type": "website"}).items()}
    head = [
        f'<meta name="description" content="{escape(link.description)}" />',
        '<meta name="twitter:card" content="summary_large_image" />',
        *(f'<meta property="{name}" content="{escape(value)}" />' for name, value in preview.items()),
        *(
            f'<link rel="modulepreload" href="{assets.prefix}/{module}" />'
            for module in assets.scripts_of(page)
        ),
    ]
    names = {code: words("language") for code, words in languages().by_code.items()}
    values = {
        # Relative to the address as it was typed, so that any sub-path works.
        "base": "../" * shell.depth or "./",
        "assets": assets.prefix,
        "main": assets.main_script_of(page),
        "manifest": "manifest.webmanifest?here" if page == "install" else "manifest.webmanifest",
        "page": page,
        "id": shell.page_id,
        "start": shell.start,
        "publicUrl": escape(shell.public_url),
        "language": shell.language,
        **{key: escape(strings[key]) for key in ("oldBrowser", "noScript")},
        "locales": escape(json.dumps(names, ensure_ascii=False)),
        "title": escape(link.title),
        "head": "\n".join(head),
    }
    html = re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], assets.files["index.html"].decode())
    return Body(html.encode(), "text/html")


def render_page(
    request: Request,
    page: str,
    *,
    page_id: str = "",
    start: str = "",
    headline: str = "",
    day: str = "",
    preview: Preview | None = None,
    status: int = 200,
) -> Response:
    """Renders a page's HTML.

    `start` is the mode of the game to start, where the address names none. `headline` is a string's key.
    `day` fills in the headline's date.
    """
    if secure := https_address(request):
        return RedirectResponse(secure)
    if status == 200 and request.scope.get("unknown_member"):
        page, start = "link", "member"  # it asks "Played before?", under the same preview
    context = context_of(request)
    assets = context.assets
    depth = request.scope["raw_path"].count(b"/") - 1
    words = sharers_words(request)
    link = unfurled(
        request,
        preview.headline if preview else headline and words(headline, day=day and words.day(day)),
        preview,
    )
    shell = Shell(
        page,
        page_id or (preview.id if preview else ""),
        start,
        link,
        assets.language_for(request),
        depth,
        context.settings.public_url or "",
    )
    return _render(assets, shell).response(status, gzipped=takes_gzip(request))


def missing_page(request: Request) -> Response:
    return render_page(request, "missing", status=404)


def private_page(request: Request) -> Response:
    return render_page(request, "private", status=403)


async def page_of(
    request: Request,
    page: str,
    find: Finder,
    thing_id: str,
    viewer: Player | None = None,
    *,
    explains_absence: bool = False,
) -> Response:
    """The page of one thing, with its preview. If that is gone, most pages give way to the general one."""
    try:
        preview = await context_of(request).read(find, thing_id, sharers_words(request), viewer)
    except NotFound:
        if explains_absence:
            return render_page(request, page, page_id=id_in(thing_id) or "none", status=404)
        return missing_page(request)
    except Unavailable:
        return render_page(
            request, page, page_id=id_in(thing_id)
        )  # the page waits for the database by itself
    if page == "game" and preview.page:
        return render_page(request, preview.page[0], page_id=preview.page[1], preview=preview)
    return render_page(request, page, preview=preview)


@router.get("/")
async def home(request: Request) -> Response:
    return render_page(request, "game")


@router.get("/scores")
async def scores(request: Request) -> Response:
    return render_page(request, "scores", headline="preview.scores")


@router.get("/history")
async def history(request: Request) -> Response:
    return render_page(request, "history")


@router.get("/offline")
async def offline(request: Request) -> Response:
    return render_page(request, "offline")


@router.get("/link")
async def link(request: Request) -> Response:
    return render_page(request, "link")


@router.get("/g/{game_id}")
async def game(request: Request, game_id: str) -> Response:
    return await page_of(request, "game", links.of_game, game_id)


@router.get("/g/{game_id}/replay")
async def replay(request: Request, game_id: str) -> Response:
    return await page_of(request, "replay", links.of_game, game_id)
