"""What a migration has to say differently to each kind of database."""

from collections.abc import Callable
from typing import NamedTuple

from ..database import Tx


class Dialect(NamedTuple):
    key: str
    blob: str
    clustered: str
    """Ends a table that is best kept in the order of its primary key."""
    unlogged: str
    """Stands before TABLE, for one that need not survive a crash."""
    shared: bool
    """Whether transactions write side by side."""
    trigger: Callable[[str, str, str, str], list[str]]
    """From a name, an event, a condition and a body, the statements that make a row trigger."""
    drop_trigger: str
    """A statement, with `{name}` to fill in."""
    rebuild: Callable[[Tx, str, str], None] | None
    """Gives a table new column definitions. None where ALTER TABLE can change anything."""

    def run(self, tx: Tx, script: str) -> None:
        """Runs statements between semicolons, with `{key}` and the like filled in."""
        for statement in script.format(**self._asdict()).split(";"):
            tx.run(statement)

    def add_trigger(self, tx: Tx, name: str, event: str, when: str, body: str) -> None:
        for statement in self.trigger(name, event, when, body):
            tx.run(statement)

    def replace_trigger(self, tx: Tx, name: str, event: str, when: str, body: str) -> None:
        tx.run(self.drop_trigger.format(name=name))
        self.add_trigger(tx, name, event, when, body)
