"""The finds in their order, and the routes and the page that show a player's."""

import re
from importlib.resources import files

import msgspec
from fastapi import APIRouter, Request, Response

from ...web.context import Server, api_router
from ...web.guards.identity import Caller, Visitor
from ...web.routes.pages import render_page
from . import store
from .messages import Find, Finds, Hoard

router = api_router()
page_router = APIRouter(include_in_schema=False)

ROUNDS = 3
_DESIGNS = files(__package__).joinpath("amulets.txt").read_text(encoding="utf-8")
FINDS = [
    Find(id=amulet if number == 1 else f"{amulet}-{number}", amulet=amulet, set=name, round=number)
    for number in range(1, ROUNDS + 1)
    for name, designs in re.findall(r"^\[(\w+)\]\n([^[]*)", _DESIGNS, re.MULTILINE)
    for amulet in re.findall(r"^\w+", designs, re.MULTILINE)
]


def _answer(doors: int, **more: int) -> Response:
    """Encoded here, since checking hundreds of finds that never change would cost more than all the rest."""
    body = msgspec.json.encode({"doors": doors, "finds": FINDS[:doors], **more})
    return Response(body, media_type="application/json")


@router.get("/me/finds", response_model=Finds)
async def finds(server: Server, caller: Caller) -> Response:
    return _answer(await server.read(store.doors, caller))


@router.get("/treasury", response_model=Hoard)
async def treasury(server: Server, visitor: Visitor) -> Response:
    """The visitor's finds and stars. Someone who is no player yet has none."""
    if not visitor:
        return _answer(0, stars=0)
    doors, stars = await server.read(lambda tx: (store.doors(tx, visitor), store.stars(tx, visitor)))
    return _answer(doors, stars=stars)


@page_router.get("/treasury")
async def treasury_page(request: Request) -> Response:
    return render_page(request, "treasury")
