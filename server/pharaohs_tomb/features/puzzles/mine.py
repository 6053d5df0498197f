"""Writes a new set of puzzles. `scripts/mine-puzzles` runs this."""

import time
from pathlib import Path
from random import Random

import click

from ...engine.mining import mined
from ...rules.puzzle import to_line
from . import catalogue


@click.command()
@click.argument("count", type=click.IntRange(min=1))
@click.option(
    "--output", type=click.Path(dir_okay=False, path_type=Path), help="Instead of the game's next set."
)
def main(count: int, output: Path | None) -> None:
    """Mine COUNT puzzles that repeat none of the game's own."""
    number = 1 + len(list(catalogue.SETS.glob("mined-*.txt")))
    output = output or catalogue.SETS / f"mined-{number}.txt"
    if output.exists():
        raise click.UsageError(f"{output} exists, and a set is never rewritten.")
    if not output.parent.is_dir():
        raise click.UsageError(f"There is no folder {output.parent}.")
    with click.progressbar(mined(Random(number), count, catalogue.in_order()), count, show_pos=True) as found:
        puzzles = sorted(found, key=lambda puzzle: puzzle.difficulty)
    output.write_text("".join(f"{to_line(puzzle)}\n" for puzzle in puzzles))
    click.echo(f"Wrote {output}, in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main(prog_name="scripts/mine-puzzles")
