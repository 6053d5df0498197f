"""The list of tables, against what the migrations really make."""

from contextlib import closing

import pytest

from pharaohs_tomb.core.tables import Rule, every_table
from pharaohs_tomb.db.opening import open_database

TABLES = every_table()
LISTED = [table.name for table in TABLES]


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with closing(open_database(str(tmp_path_factory.mktemp("tables") / "tomb.db"))) as opened:
        yield lambda sql, *args: opened.transact(lambda tx: tx.rows(sql, *args), write=False)


def references(ask, table):
    return ask('SELECT "table", on_delete FROM pragma_foreign_key_list(?)', table)


def goes_with_its_player(ask, table):
    return table == "players" or any(
        action == "CASCADE" and parent != table and goes_with_its_player(ask, parent)
        for parent, action in references(ask, table)
    )


def test_every_table_is_listed(ask):
    made = ask("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    assert sorted(name for (name,) in made) == sorted(LISTED)


@pytest.mark.parametrize("table", TABLES, ids=LISTED)
def test_what_is_said_of_a_table_fits_its_columns(ask, table):
    parents = {parent for parent, _ in references(ask, table.name)}
    # Pruning goes in reverse, so that a row is removed before the one that it keeps.
    assert {f"{column}s" for column in table.keeps} <= parents & set(LISTED[: LISTED.index(table.name)])
    if "players" in parents:
        assert Rule.NO_PLAYER not in (table.merge, table.delete)
    if table.delete is Rule.CASCADE:
        assert goes_with_its_player(ask, table.name)
    if table.delete is Rule.CLEARED:
        assert ("players", "SET NULL") in references(ask, table.name)
    numbered = "AUTOINCREMENT" in ask("SELECT sql FROM sqlite_master WHERE name = ?", table.name)[0][0]
    # A copy sets each counter by the table's column `key`.
    assert not numbered or ask("SELECT pk FROM pragma_table_info(?) WHERE name = 'key'", table.name) == [(1,)]
