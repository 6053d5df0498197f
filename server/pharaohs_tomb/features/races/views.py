"""A race as the API gives it, on a circle's page, and in a link's preview."""

from collections import Counter
from collections.abc import Sequence

from ...common.ids import id_in
from ...common.records import Player, StoredGame, place_among
from ...common.refusals import NotFound
from ...common.words import Words
from ...core.games.codec import unpack_position
from ...core.previews.links import TABLE_ROWS, Preview
from ...core.previews.pictures import Entry, Picture, Podium, Table
from ...db.database import Tx
from ...rules.board import to_rows
from ..circles.store import Circle
from . import messages, store
from .messages import Racer
from .store import Race


def existing_race(tx: Tx, race_id: str) -> Race:
    race = store.with_id(tx, id_in(race_id))
    if race is None:
        raise NotFound("There is no such race. A lobby that never starts is removed after a week.")
    return race


def tally(tx: Tx, race: Race) -> list[messages.TallyRow]:
    """The standings over all rounds, by wins and then points. A round with no score has no winner."""
    scores = store.scores_so_far(tx, race)
    best: Counter[int] = Counter()
    wins: Counter[str] = Counter()
    points: Counter[str] = Counter()
    for each in scores:
        best[each.round] = max(best[each.round], each.score)
        points[each.id] += each.score
    wins.update(each.id for each in scores if each.score == best[each.round] > 0)
    racers = {score.id: score for score in scores}
    merits = {racer: (wins[racer], points[racer]) for racer in racers}
    rows: list[messages.TallyRow] = [
        {
            "id": racer.id,
            "name": racer.name,
            "bot": racer.bot,
            "place": place_among(merits.values(), merits[racer.id]),
            "wins": wins[racer.id],
            "points": points[racer.id],
        }
        for racer in racers.values()
        if racer.name is not None
    ]
    return sorted(rows, key=lambda row: row["place"])


def give_places(racers: list[messages.Racer], gaps: Sequence[int] = ()) -> list[int]:
    """Sets each racer's place, and gives the places of the deleted players with those scores."""
    scores = [*(racer["score"] for racer in racers), *gaps]
    for racer in racers:
        racer["place"] = place_among(scores, racer["score"]) if racer["game"] else None
    return [place_among(scores, score) for score in gaps]


def winners(race: messages.Race) -> list[Racer | None]:
    """Those in first place, with None for one who is deleted. Empty while nobody has scored."""
    first = [racer for racer in race["players"] if racer["place"] == 1 and racer["score"]]
    return [*first, *[None] * race["gaps"].count(1)]


def describe(tx: Tx, race: Race) -> messages.Race:
    racers: list[messages.Racer] = []
    for racer in race.racers:
        position = unpack_position(racer.state) if racer.state else None
        racers.append(
            {
                "id": racer.shown_id,
                "name": racer.shown_name,
                "bot": racer.player.bot,
                "game": racer.game,
                "score": position.score if position else 0,
                "level": position.level if position else race.level,
                "board": to_rows(position.board) if position else None,
                "place": None,
                "present": racer.present,
                "strength": racer.strength,
            }
        )
    gaps = give_places(racers, store.gaps(tx, race))
    return {
        "id": race.id,
        "phase": race.phase,
        "host": next((racer.shown_id for racer in race.racers if racer.player.key == race.host), None),
        "seconds": race.seconds,
        "level": race.level,
        "rematch": race.rematch,
        "round": race.round,
        "current": race.current,
        "earlier": store.earlier_rounds(tx, race) if race.round > 1 else [],
        "tally": tally(tx, race) if race.round > 1 or race.phase == "finished" else [],
        "starts_at": race.starts_at,
        "ends_at": race.ends_at,
        "now": tx.now,
        "players": racers,
        "gaps": gaps,
    }


def show(tx: Tx, race_id: str) -> messages.Race:
    return describe(tx, existing_race(tx, race_id))


def _open_races(tx: Tx, circle: Circle) -> list[messages.OpenRace]:
    found = (store.with_key(tx, key) for key in store.open_among(tx, circle.member_keys))
    return [
        {
            "id": race.id,
            "phase": race.phase,
            "host": next((racer.shown_name for racer in race.racers if racer.player.key == race.host), ""),
            "players": len(race.racers),
            "seconds": race.seconds,
            "level": race.level,
        }
        for race in found
        if race
    ]


_NAMES_IN_A_TIE = 3


def _verdict(leaders: list[Racer | None], finished: bool, words: Words) -> str:
    if leaders[0] is None:
        return words("race.winnerGone")
    names = [racer["name"] if racer else words("race.formerPlayer") for racer in leaders]
    score = leaders[0]["score"]
    if len(names) == 1:
        return words("preview.won" if finished else "preview.leads", name=names[0], score=score)
    if len(names) > _NAMES_IN_A_TIE:
        return words("preview.manyTie", score=score)
    return words("preview.tie", names=words.names(names), score=score)


def preview(tx: Tx, race_id: str, words: Words, viewer: Player | None) -> Preview:
    race = show(tx, race_id)
    racers = sorted(race["players"], key=lambda racer: -racer["score"])
    door: Podium | Table
    if not (leaders := winners(race)):
        headlines = {"lobby": "preview.join", "finished": "preview.noWinner"}
        headline = words(headlines.get(race["phase"], "preview.begun"))
        door = Table(tuple(Entry(0, racer["name"]) for racer in racers[:TABLE_ROWS]))
    else:
        headline = _verdict(leaders, race["phase"] == "finished", words)
        scored = [
            Entry(each["place"] or 0, each["name"], words.number(each["score"]))
            for each in racers
            if each["score"]
        ]
        gaps = [Entry(place, words("race.formerPlayer")) for place in race["gaps"]]
        door = Podium(tuple(sorted(scored + gaps, key=lambda entry: entry.place)[:3]))
    lintel = f"{words('mode.race')} · {words('level', level=race['level'])}"
    length = "{}:{:02}".format(*divmod(race["seconds"], 60))
    caption = words("preview.players", count=len(racers))
    return Preview(
        race["id"],
        headline,
        Picture(words("title"), lintel, door, words(f"preview.{race['phase']}"), length, caption),
    )


def circle_fields(tx: Tx, circle: Circle, viewer: Player | None) -> messages.RacesOfCircle:
    # A race's link lets anyone in, so those who merely look at the circle don't get it.
    return {"races": _open_races(tx, circle) if circle.has(viewer) else []}


def game_fields(tx: Tx, game: StoredGame) -> messages.RaceOfGame:
    tomb = game.tomb
    return {"race": store.id_of(tx, tomb.race) if tomb.race and game.mode == tomb.mode else None}
