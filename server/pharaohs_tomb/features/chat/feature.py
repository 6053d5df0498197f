"""What chat posts add to the core."""

from typing_extensions import TypedDict

from ...core.feature import Feature
from ...core.tables import UNUSED_DAYS, Table, Unused
from ..circles import pages
from ..circles.messages import CirclePage
from . import store
from .poster import Poster


class ChatOfCircle(TypedDict):
    announces: bool


pages.page_fields.append(lambda tx, circle, viewer: ChatOfCircle(announces=bool(store.of(tx, circle))))

FEATURE = Feature(
    tables=[Table("chats"), Table("chat_posts", prune=Unused("claimed_at < ?", UNUSED_DAYS))],
    services=[Poster],
    added_fields={CirclePage: ChatOfCircle},
)
