"""Format 4. Each module here adds what one feature stores."""

from ...database import Tx
from ..dialect import Dialect
from . import charts, chat, circles, daily, duels, finds, games, hosting, push, races

_STEPS = (
    games.migrate,
    daily.migrate,
    finds.migrate,
    charts.migrate,
    chat.migrate,
    hosting.migrate,
    circles.migrate,
    duels.migrate,
    races.migrate,
    push.migrate,
)


def migrate(tx: Tx, dialect: Dialect) -> None:
    for step in _STEPS:
        step(tx, dialect)
