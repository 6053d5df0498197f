"""A race's lobby: making and joining it, starting the race, and opening a rematch."""

from ...common.ids import id_in, new_id
from ...common.limits import COUNTDOWN_SECONDS, MOST_RACERS
from ...common.names import made_up_name
from ...common.records import Player
from ...common.refusals import Forbidden, NotFound, WrongMoment
from ...core.games import own_games
from ...core.games import store as games
from ...core.mode import Opening
from ...core.players import activity
from ...core.players import store as players
from ...core.players.messages import Roster
from ...core.visits import Arrival
from ...db.database import Tx
from . import messages, store
from .mode import Race as RaceMode
from .store import Race
from .views import existing_race, show


def _changed(tx: Tx, race: Race) -> messages.Race:
    store.save(tx, race)
    store.notify_waiting(tx, race.key)
    return show(tx, race.id)


def _require_lobby(race: Race) -> None:
    if race.phase != "lobby":
        raise WrongMoment("The race has already started.", code="race_started")


def _require_room(race: Race) -> None:
    _require_lobby(race)
    if len(race.racers) >= MOST_RACERS:
        raise WrongMoment(f"The race is full: it has {MOST_RACERS} players.", code="race_full")


def _hosted(tx: Tx, race_id: str, host: Player) -> Race:
    race = existing_race(tx, race_id)
    if race.host != host.key:
        raise Forbidden("Only the race's host can do that.")
    return race


def _hosted_lobby(tx: Tx, race_id: str, host: Player) -> Race:
    _require_lobby(race := _hosted(tx, race_id, host))
    return race


def create(tx: Tx, host: Player, settings: messages.NewRace) -> messages.Race:
    race_id = new_id()
    key = store.add(tx, race_id, host, settings.seconds, settings.level)
    store.add_racer(tx, key, host, maker=True)
    store.notify_waiting(tx, key)
    return show(tx, race_id)


def change(tx: Tx, race_id: str, host: Player, settings: messages.RaceSettings) -> messages.Race:
    race = _hosted_lobby(tx, race_id, host)
    return _changed(
        tx, race._replace(seconds=settings.seconds or race.seconds, level=settings.level or race.level)
    )


def is_open_to(tx: Tx, race: Race, player: Player | None) -> bool:
    has_room = race.phase == "lobby" and len(race.racers) < MOST_RACERS
    return has_room and not (player and player.key in store.barred(tx, race))


def join(tx: Tx, race_id: str, player: Player) -> messages.Race:
    race = existing_race(tx, race_id)
    if race.racer_of(player):
        return show(tx, race.id)
    _require_room(race)
    if player.key in store.barred(tx, race):
        raise Forbidden("The host has removed you from this race.", code="barred")
    store.add_racer(tx, race.key, player)
    return _changed(tx, race if race.host or player.bot else race._replace(host=player.key))


def add_bot(tx: Tx, race_id: str, host: Player, bot: messages.NewBot) -> messages.Race:
    race = _hosted_lobby(tx, race_id, host)
    _require_room(race)
    store.add_racer(tx, race.key, players.add(tx, new_id(), made_up_name(bot.language), True), bot.strength)
    return _changed(tx, race)


def remove_player(tx: Tx, race_id: str, caller: Player, player_id: str, bar: bool) -> messages.Race:
    leaving = id_in(player_id) == caller.id
    race = existing_race(tx, race_id) if leaving else _hosted_lobby(tx, race_id, caller)
    _require_lobby(race)
    racer = next((racer for racer in race.racers if racer.player.id == id_in(player_id)), None)
    if racer is None:
        raise NotFound("That player is not in this race.")
    store.notify_waiting(tx, race.key)
    store.remove_racer(tx, race, racer)
    if bar and not leaving:
        store.bar(tx, race, racer.player)
    if racer.player.key == race.host:
        others = (other.player for other in race.racers if other is not racer)
        race = race._replace(host=next((player.key for player in others if not player.bot), None))
    return _changed(tx, race)


def roster(tx: Tx, race_id: str, host: Player) -> Roster:
    race = _hosted(tx, race_id, host)
    return activity.roster(tx, [racer.player for racer in race.racers], store.barred_players(tx, race))


def lift_bar(tx: Tx, race_id: str, host: Player, player_id: str) -> None:
    """Lets a barred player join again. For anyone else it changes nothing."""
    race = _hosted_lobby(tx, race_id, host)
    for player in store.barred_players(tx, race):
        if player.id == id_in(player_id):
            store.lift_bar(tx, race, player)
            tx.notify(race.id)


def start(tx: Tx, race_id: str, host: Player, seed: bytes) -> messages.Race:
    race = _hosted_lobby(tx, race_id, host)._replace(starts_at=tx.now + COUNTDOWN_SECONDS)
    mode = RaceMode()
    tomb = games.add_tomb(tx, mode.name, mode.tomb(seed, race.key, race.level, race.seconds))
    started = []
    for racer in race.racers:
        game = games.add(
            tx, new_id(), racer.player, mode.name, Opening(tomb, None, race.starts_at, race.ends_at)
        )
        store.give_game(tx, racer, game)
        started.append(game)
    # In one order, or two races that start together with the same players could deadlock.
    for game in sorted(started, key=lambda game: game.player.key):
        own_games.make_current(tx, game)
    return _changed(tx, race)


def rematch(tx: Tx, race_id: str, player: Player) -> messages.Race:
    race = existing_race(tx, race_id)
    if not race.racer_of(player):
        raise Forbidden("Only a player of this race can ask for a rematch.")
    if race.phase != "finished":
        raise WrongMoment("The race has not finished yet.", code="race_unfinished")
    if race.rematch:
        return show(tx, race.rematch)
    next_id = new_id()
    next_key = store.add(tx, next_id, player, race.seconds, race.level, race)
    coming = (racer for racer in race.racers if racer.present or racer.player == player)
    for entrant, strength in {racer.player: racer.strength for racer in coming}.items():
        store.add_racer(tx, next_key, entrant, strength, maker=entrant.key == player.key)
    store.notify_waiting(tx, next_key)
    return show(tx, next_id)


def join_on_arrival(arrival: Arrival, race_id: str) -> messages.RaceVisited:
    """Seats a visitor if the lobby is open to them. Otherwise they only watch, and need no player."""
    race = existing_race(tx := arrival.tx, race_id)
    if is_open_to(tx, race, arrival.device.player if arrival.device else None):
        return {"race": join(tx, race.id, arrival.player())}
    return {"race": show(tx, race.id)}
