"""The pages: one shell, told which page it is and what a link's preview should say."""

import json
import re
from functools import lru_cache
from html import escape
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from .. import catalogue
from ..common.ids import id_in
from ..common.records import StoredGame
from ..common.refusals import NotFound, Unavailable
from ..games.access import existing_game
from ..races import view as races
from .assets import Assets, Body
from .context import Server, context_of
from .origins import site_url

router = APIRouter(include_in_schema=False)

NAME = "Pharaoh's Tomb"
DESCRIPTION = "Line up hieroglyphs to open the doors of the tomb. A match-3 puzzle, with no account needed."


class Shell(NamedTuple):
    """All that tells one page's HTML from another's."""

    page: str
    page_id: str
    start: str
    headline: str
    language: str
    depth: int
    site: str


@lru_cache(maxsize=256)  # a link posted in a chat is opened by many at once
def _render(assets: Assets, shell: Shell) -> Body:
    page, headline, strings = shell.page, shell.headline, assets.strings[shell.language]
    title = f"{headline} · {NAME}" if headline else NAME
    preview = {
        "og:title": title,
        "og:type": "website",
        "og:description": DESCRIPTION,
        "og:image": f"{shell.site}/preview.png",
    }
    head = [
        f'<meta name="description" content="{DESCRIPTION}" />',
        '<meta name="twitter:card" content="summary_large_image" />',
        *(f'<meta property="{name}" content="{escape(value)}" />' for name, value in preview.items()),
        *(
            f'<link rel="modulepreload" href="{assets.prefix}/{module}" />'
            for module in assets.scripts_of(page)
        ),
    ]
    names = {code: words["language"] for code, words in assets.strings.items()}
    values = {
        # Relative to the address as it was typed, so that any sub-path works.
        "base": "../" * shell.depth or "./",
        "assets": assets.prefix,
        "page": page,
        "id": shell.page_id,
        "start": shell.start,
        "language": shell.language,
        **{key: escape(strings[key]) for key in ("oldBrowser", "noScript")},
        "locales": escape(json.dumps(names, ensure_ascii=False)),
        "title": escape(title),
        "head": "\n".join(head),
    }
    html = re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], assets.files["index.html"].decode())
    return Body(html.encode(), "text/html")


def _page(request: Request, page: str, *, page_id: str = "", start: str = "", headline: str = "") -> Response:
    """`start` is the mode of the game to start, where the address names no game."""
    assets = context_of(request).assets
    depth = request.scope["raw_path"].count(b"/") - 1
    shell = Shell(page, page_id, start, headline, assets.language_for(request), depth, site_url(request))
    return _render(assets, shell).response(request, 404 if page == "missing" else 200)


def missing_page(request: Request) -> Response:
    return _page(request, "missing")


@router.get("/")
async def home(request: Request) -> Response:
    return _page(request, "game")


@router.get("/daily")
async def daily(request: Request) -> Response:
    return _page(request, "game", start="daily", headline="Today's tomb")


@router.get("/scores")
async def scores(request: Request) -> Response:
    return _page(request, "scores", headline="Leaderboards")


@router.get("/link")
async def link(request: Request) -> Response:
    return _page(request, "link")


@router.get("/g/{game_id}")
@router.get("/g/{game_id}/replay")
async def game(request: Request, server: Server, game_id: str) -> Response:
    try:
        found = await server.read(existing_game, game_id)
        name, score, over = found.player.name, found.score, found.ended
        headline = f"{name} {'scored' if over else 'has'} {score} point{'' if score == 1 else 's'}"
        if found.tomb.puzzle:
            return _puzzle_try(request, found)
    except NotFound:
        return missing_page(request)
    except Unavailable:
        headline = ""  # the page waits for the database by itself
    page = "replay" if request.scope["path"].endswith("/replay") else "game"
    return _page(request, page, page_id=id_in(game_id), headline=headline)


def _puzzle_try(request: Request, game: StoredGame) -> Response:
    """One that goes on leads to its puzzle, where its player finds it again."""
    if not game.ended and not request.scope["path"].endswith("/replay"):
        return _page(request, "puzzle", page_id=game.tomb.puzzle or "")
    headline = f"{game.player.name} {'solved' if game.ended == 'solved' else 'tried'} a puzzle"
    return _page(request, "replay", page_id=game.id, headline=headline)


@router.get("/puzzles")
async def puzzles(request: Request) -> Response:
    return _page(request, "puzzles", headline="Puzzles")


@router.get("/p/{puzzle_id}")
async def puzzle(request: Request, puzzle_id: str) -> Response:
    try:
        found = catalogue.existing(puzzle_id)
    except NotFound:
        return missing_page(request)
    actions, size, _ = found.task
    goal = f"Make a combination of {size}" if size else "Clear the board"
    headline = f"{goal} in {actions} action{'' if actions == 1 else 's'}"
    return _page(request, "puzzle", page_id=found.id, headline=headline)


@router.get("/r/{race_id}")
async def race(request: Request, server: Server, race_id: str) -> Response:
    try:
        shown = await server.read(races.show, race_id)
    except NotFound:
        return missing_page(request)
    except Unavailable:
        return _page(request, "race", page_id=id_in(race_id))
    headline = "Join the race"
    if leader := next((player for player in shown["players"] if player["place"] == 1), None):
        verb = "won" if shown["phase"] == "finished" else "leads"
        headline = f"{leader['name']} {verb} the race with {leader['score']}"
    return _page(request, "race", page_id=shown["id"], headline=headline)
