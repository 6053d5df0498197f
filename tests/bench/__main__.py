"""Runs the parts of the benchmark that are named, or all, and prints one table."""

import argparse
import gc

import psutil
import uvloop

from pharaohs_tomb.web.serving import allow_many_sockets

from . import awkward, circles, distance, duels, finds, growth, racing, solo

PARTS = {
    part.__name__: part
    for part in (
        *(solo.cpu, solo.crowd, solo.spectators, racing.races, racing.lobbies, duels.duels),
        *(awkward.visits, awkward.floods, awkward.reviews, awkward.pauses, awkward.churn, awkward.silence),
        *(growth.resume, growth.tables, growth.standings, growth.veteran, growth.deleting, growth.linking),
        circles.circles,
        circles.unread,
        circles.puzzles,
        *(finds.finds, solo.postgres, distance.distance),
    )
}


def withheld_since(before):
    """The share of the CPU time wanted that a virtual machine's host gave to others."""
    now = psutil.cpu_times()
    stolen, used = now.steal - before.steal, now.user + now.system - before.user - before.system
    return stolen / (stolen + used)


async def main(names):
    print("| figure | measured | target | met |\n|---|---|---|---|", flush=True)
    start = psutil.cpu_times()
    for name in names:
        async for *cells, met in PARTS[name]():
            print("|", " | ".join([*cells, {True: "yes", False: "NO", None: ""}[met]]), "|", flush=True)
        gc.collect()
    if psutil.LINUX:
        print(f"| CPU time that the machine's host withheld | {withheld_since(start):.0%} |  |  |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parts = parser.parse_args().parts
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    allow_many_sockets()
    gc.disable()  # this process's pauses would pass for the server's
    uvloop.run(main(parts or PARTS))
