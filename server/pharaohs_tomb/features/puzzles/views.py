"""The puzzles as one player sees them: the list, one puzzle, a day, and the path."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...common import days
from ...common.records import Player, StoredGame
from ...common.refusals import Invalid
from ...common.words import Words
from ...core.previews.links import Preview
from ...core.previews.pictures import Picture, Tiles
from ...db.database import Tx
from ...rules.board import to_rows
from ...rules.puzzle import Puzzle
from ...rules.view import state_of, task_view
from . import catalogue, messages, store
from .catalogue import CHAMBER_SIZE
from .messages import (
    PuzzleDay,
    PuzzleEntry,
    PuzzleList,
    PuzzlePath,
    PuzzleResult,
    PuzzleTried,
    PuzzleView,
    WaitingPuzzles,
)
from .progress import begun_on, latest_result, progress_of, result_of, results_on

PAGE = 200
OWED_SHOWN = 4


def _entry(puzzle: Puzzle) -> PuzzleEntry:
    return {"id": puzzle.id, **task_view(puzzle.task)}


def _view(puzzle: Puzzle, result: PuzzleResult | None, begun: bool) -> PuzzleView:
    number = catalogue.place_of(puzzle) + 1
    start = state_of(puzzle.game())
    return {**_entry(puzzle), "number": number, "start": start, "result": result, "begun": begun}


def _chamber_of(puzzle: Puzzle) -> int:
    return catalogue.place_of(puzzle) // CHAMBER_SIZE + 1


def _tries_at(tx: Tx, player: Player | None, puzzles: Sequence[Puzzle]) -> dict[str, list[store.Try]]:
    found: dict[str, list[store.Try]] = {puzzle.id: [] for puzzle in puzzles}
    for one in store.tries_at(tx, [player.key] if player else [], list(found)):
        found[one.puzzle].append(one)
    return found


def page(first: int) -> PuzzleList:
    path = catalogue.in_order()
    if first > len(path):
        raise Invalid(f"from: there are only {len(path)} puzzles")
    end = first + PAGE
    return {
        "puzzles": [_entry(puzzle) for puzzle in path[first:end]],
        "next": end if end < len(path) else None,
    }


def show(tx: Tx, puzzle_id: str, player: Player | None) -> messages.Puzzle:
    puzzle, progress = catalogue.existing(puzzle_id), progress_of(tx, player)
    place, following = catalogue.place_of(puzzle), progress.next(after=puzzle)
    met, tries = progress.met.get(puzzle.id), _tries_at(tx, player, [puzzle])[puzzle.id]
    return {
        **_view(puzzle, result_of(tries), bool(tries)),
        "chamber": _chamber_of(puzzle),
        "lesson": catalogue.LESSONS[place] if place < len(catalogue.LESSONS) else None,
        "again": met is not None and met.ended and not met.mastered,
        "latest": latest_result(tries, met.last_tries) if met else None,
        "game": store.open_game(tx, player, puzzle.id, progress.last_summed) if player else None,
        "next": following.id if following else None,
    }


@lru_cache(maxsize=2048)  # a circle's open pages ask about the same tries again and again
def _results_on(day: str, tries: tuple[store.Try, ...]) -> list[PuzzleResult | None]:
    return results_on(day, tries)


def results_of_day(tx: Tx, day: str, players: Sequence[int]) -> dict[int, list[PuzzleResult | None]]:
    """For each player's key: their results at the day's easy, medium and hard puzzle."""
    tries: dict[int, list[store.Try]] = {key: [] for key in players}
    for one in store.tries_at(tx, players, [puzzle.id for puzzle in catalogue.of_day(day)]):
        tries[one.player].append(one)
    return {key: _results_on(day, tuple(own)) for key, own in tries.items()}


def day(tx: Tx, date: str, player: Player | None) -> PuzzleDay:
    is_open = days.is_open(date, tx.now)
    if not is_open and tx.now < days.closing_time(date):
        raise Invalid(f"date: it is not yet {date} anywhere on Earth. Check this device's clock.")
    three = catalogue.of_day(date)
    tries = store.tries_at(tx, [player.key] if player else [], [puzzle.id for puzzle in three])

    def view(puzzle: Puzzle, result: PuzzleResult | None) -> messages.PuzzleOfDay:
        in_time = [one for one in begun_on(date, tries) if one.puzzle == puzzle.id]
        return {**_view(puzzle, result, bool(in_time)), "that_day": result_of(in_time)}

    return {"date": date, "open": is_open, "puzzles": list(map(view, three, results_on(date, tries)))}


def path(tx: Tx, chamber: int | None, player: Player | None) -> PuzzlePath:
    """One chamber: the one asked for, or else the one where the player goes on."""
    every, progress = catalogue.in_order(), progress_of(tx, player)
    chambers = [every[first : first + CHAMBER_SIZE] for first in range(0, len(every), CHAMBER_SIZE)]
    following = progress.next()
    chamber = chamber or (_chamber_of(following) if following else len(chambers))
    if chamber > len(chambers):
        raise Invalid(f"chamber: there are only {len(chambers)}")

    owed = progress.owed()[:OWED_SHOWN]
    tries = _tries_at(tx, player, [*chambers[chamber - 1], *owed, *filter(None, [following])])

    def view(puzzle: Puzzle) -> PuzzleView:
        return _view(puzzle, result_of(tries[puzzle.id]), bool(tries[puzzle.id]))

    done = {id_ for id_, met in progress.met.items() if met.solved}
    solved = [len([puzzle for puzzle in held if puzzle.id in done]) for held in chambers]
    return {
        "chamber": chamber,
        "chamber_size": CHAMBER_SIZE,
        "chambers": solved,
        "puzzles": [view(puzzle) for puzzle in chambers[chamber - 1]],
        "again": [view(puzzle) for puzzle in owed],
        "next": view(following) if following else None,
        "solved": sum(solved),
        "clean": sum(met.clean for met in progress.met.values()),
        "total": len(every),
    }


def waiting(tx: Tx, player: Player | None, day: str) -> Iterator[WaitingPuzzles]:
    results = results_of_day(tx, day, [player.key])[player.key] if player else []
    solved = sum(result["outcome"] != "failed" for result in results if result)
    yield {"kind": "puzzles", "solved": solved, "total": len(catalogue.of_day(day))}


def _puzzle_of(game: StoredGame) -> PuzzleTried | None:
    if game.tomb.puzzle is None or not (puzzle := catalogue.with_id(game.tomb.puzzle)):
        return None
    return {"id": puzzle.id, "number": catalogue.place_of(puzzle) + 1, "solved": game.ended == "solved"}


def preview(tx: Tx, puzzle_id: str, words: Words, viewer: Player | None) -> Preview:
    puzzle = catalogue.existing(puzzle_id)
    actions, size, _ = puzzle.task
    door, caption = Tiles(tuple(to_rows(puzzle.position.board)), 0), words("preview.actions", count=actions)
    goal = words("preview.combination", size=size) if size else words("preview.clear")
    headline = words("preview.within", goal=goal, count=actions)
    return Preview(
        puzzle.id, headline, Picture(words("title"), goal, door, words("mode.puzzle"), str(actions), caption)
    )


def game_fields(tx: Tx, game: StoredGame) -> messages.PuzzleOfGame:
    return {"puzzle": game.tomb.puzzle}


def row_fields(tx: Tx, game: StoredGame, player: Player) -> messages.PuzzleOfRow:
    return {"puzzle": _puzzle_of(game)}


def game_preview(game: StoredGame, words: Words, usual: Preview) -> Preview | None:
    if not game.tomb.puzzle:
        return None
    verb = "solved" if game.ended == "solved" else "tried"
    # A try that goes on leads to its puzzle, where its player finds it again.
    page = ("replay", game.id) if game.ended else ("puzzle", game.tomb.puzzle)
    return usual._replace(
        headline=words(f"preview.{verb}", name=game.player.name, count=game.score), page=page
    )
