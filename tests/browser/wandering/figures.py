"""The numbers on screen equal the server's. Each reader yields (what, as shown, as the server has it)."""

from urllib.parse import urlsplit

from tests.browser.support.game_page import strings


def _board(screen, ask, today):
    shown = screen.board
    if not shown:
        return
    game = ask(f"games/{shown['id'] or screen.path[1]}")
    state, seat = game["state"], game["seat"]
    if not shown["id"]:
        # A replay rests on any move, and may be playing.
        if shown["seq"] != game["seq"] or screen.find("replay.pause") is not None:
            return
    elif game["puzzle"] and game["ended"] == "failed" and not state["task"]["solved"]:
        # Its solution may be on the board.
        yield "a card", shown["card"], True
        return
    names = strings(screen.language)
    kinds = {"*": "bonus.key", ".": "tile.none"}
    yield "moves made", shown["seq"], game["seq"]
    yield (
        "tiles",
        shown["tiles"],
        [names[kinds.get(kind, f"tile.{kind}")] for kind in "".join(state["board"])],
    )
    if game["duel"]:
        scores = [held["score"] for held in state["seats"]]
        yield "scores", shown["plates"], scores[::-1] if seat == 1 else scores
        if shown["id"]:
            playing = game["duel"]["phase"] == "playing"
            yield "own turn", shown["turn"] == "yours", playing and state["turn"]["seat"] == seat
            yield "moves left", shown["moves_left"], state["moves_left"] if playing else None
        return
    yield "score", shown["score"], state["task"]["actions"] if game["puzzle"] else state["score"]
    yield (
        "pocket",
        shown["held"],
        [bonus for bonus, held in state["pocket"].items() if held is not None and held is not False],
    )
    yield "moves left", shown["moves_left"], state.get("moves_left")
    if shown["bots"]:
        bots = [bot["score"] for bot in game["bots"] if "chamber" not in state or bot["strength"] != "hard"]
        yield "bots", shown["bots"], bots
        yield "stars", shown["stars"], sum(state["score"] > score for score in bots)
    if shown["points"] is not None:
        yield "the card's score", shown["points"], state["score"]
    if shown["rival"] is not None:
        yield "the score to beat", shown["rival"], game["to_beat"]["score"]


def _race(screen, ask, today):
    if screen.page != "race" or screen.mentions("missing.title") or screen.mentions("signedOut.title"):
        return
    race = ask(f"races/{screen.path[1]}")
    scores = sorted((racer["score"] for racer in race["players"]), reverse=True)
    yield "racers", screen.guests, len(scores) if race["phase"] == "lobby" else 0
    yield "the race's scores", screen.ranking, [] if race["phase"] == "lobby" else scores
    yield "the race's board", bool(screen.board), race["phase"] == "running"


def _waiting(screen, ask, today):
    items = ask(f"waiting?date={today}")["waiting"]
    tomb = next(item for item in items if item["kind"] == "tomb")
    if screen.tomb:
        yield "today's score", screen.tomb, [tomb["score"] if tomb["progress"] == "finished" else None]
    pressing = {item["id"] for item in items if item["kind"] in ("race", "turn", "call_out", "rematch")}
    # Nothing calls a player away from a race.
    board = screen.board and screen.page != "race"
    sheet = screen.page in ("scores", "history", "calendar", "puzzles")
    if (board or sheet) and pressing - set(screen.path):
        yield "a call", bool(screen.calls), True


def _today(screen, ask, today):
    if screen.today is not None:
        yield "today's date", screen.today, today.day
    for link, _ in screen.seals:
        yield "the day of today's puzzles", urlsplit(link).query, f"day={today}"


def _rows(screen, ask, today):
    for link, score in screen.games:
        game = ask(f"games/{urlsplit(link).path.split('/')[2]}")
        # A daily that is still secret, or a puzzle, has no score to compare.
        if "state" in game and score is not None and not game["duel"]:
            yield f"the row of {link}", score, game["state"]["score"]


def _tables(screen, ask, today):
    mode, date = screen.query.get("mode", "classic"), screen.query.get("date", today)
    if screen.mentions("error.retry"):
        return
    if screen.page == "scores" and mode == "week":
        yield (
            "the week",
            screen.totals,
            [row["total"] for row in ask(f"week?date={date}&series=short")["rows"]],
        )
    elif screen.page == "scores":
        board = ask(f"scores?mode={mode}" + (f"&date={date}&series=short" if mode == "daily" else ""))
        yield "the leaderboard", screen.ranking, [row["score"] for row in board["scores"]]
    elif screen.page == "calendar":
        days = ask(f"calendar?date={today}&month={str(date)[:7]}&series=short")["days"]
        yield "the calendar", screen.days, [day["score"] for day in days]
    elif screen.page == "circle" and "day" in (
        circle := ask(f"circles/{screen.path[1]}?date={today}&series=short")
    ):
        yield "the circle's day", screen.ranking, [row["score"] for row in circle["day"]["results"]]
    elif screen.seals:
        puzzles = ask(f"puzzles/daily?date={today}")["puzzles"]
        yield "seals", [seal for _, seal in screen.seals], [bool(puzzle["result"]) for puzzle in puzzles]


def check_figures(screen, api, today, fresh):
    """A list does not follow the server, so it is compared only while it is `fresh`."""

    def ask(path):
        return api.get(f"/api/{path}").json()

    for reader in (_board, _race, _waiting, _today, *((_rows, _tables) if fresh else ())):
        for what, shown, true in reader(screen, ask, today):
            assert shown == true, f"{what}: the page shows {shown}, and the server has {true}"
