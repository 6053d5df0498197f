"""Reaching into a database."""

from contextlib import closing

from pharaohs_tomb.db.opening import open_database


def transact(database, work):
    with closing(open_database(str(database))) as opened:
        return opened.transact(work, write=True)


def query(database, sql, *args):
    return transact(database, lambda tx: tx.rows(sql, *args))


def execute(database, sql, *args):
    return transact(database, lambda tx: tx.run(sql, *args))
