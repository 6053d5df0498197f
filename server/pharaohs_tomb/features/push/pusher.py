"""Looks at a subscription when its player's list changes or its time comes, and pushes what is due.

An event is claimed in the database before it is sent, so it goes once across restarts and servers. The
claim is given back only when the push service surely did not take it.
"""

import asyncio
import logging
import math
from collections.abc import Coroutine, Iterable, Iterator
from typing import Any

import httpx

from ...common.refusals import Conflict, Invalid, Unavailable
from ...common.words import words_for
from ...core.feature import Service
from ...core.games import attendance
from ...core.live.background import repeat, spawn
from ...core.services import Services
from . import delivery, events, store
from .events import Agenda, Event
from .messages import Push, PushOfSite

log = logging.getLogger(__name__)

_CHECK_SECONDS = 15
_RETRY_SECONDS = (60, 600)
_IDS_AT_ONCE = 500
_STOPPING_SECONDS = 3


class Pusher(Service):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games, self._origins = services.games, services.settings.push_origins
        self._signer = delivery.Signer(self._database.transact(store.site_secret, write=False))
        self._client: asyncio.Task[httpx.AsyncClient] | None = None
        self._heard: set[str] = set()
        self._has_heard = asyncio.Event()
        self._has_started = False
        self._wanted: set[int] = set()
        self._looking: dict[int, asyncio.Task[None]] = {}
        # A hundred members may be told of one race, and that must not take every thread of the database.
        self._one_at_a_time = asyncio.Lock()

    def site_fields(self) -> PushOfSite:
        return {"push_key": self._signer.public_key}

    def chores(self) -> Iterator[Coroutine[Any, Any, None]]:
        yield repeat(self._look_at_changed, self._database.clock, _CHECK_SECONDS, self._has_heard)
        yield repeat(self._look_at_due, self._database.clock, _CHECK_SECONDS)

    def hear(self, ids: Iterable[str]) -> None:
        self._heard.update(ids)
        self._has_heard.set()

    async def close(self) -> None:
        """Claimed pushes get a moment to finish, since nobody would send them again."""
        self._wanted.clear()
        if self._looking:
            await asyncio.wait(self._looking.values(), timeout=_STOPPING_SECONDS)
        for task in self._looking.values():
            task.cancel()
        if self._client:
            await (await self._client).aclose()

    async def _look_at_changed(self) -> None:
        while ids := [self._heard.pop() for _ in range(min(len(self._heard), _IDS_AT_ONCE))]:
            self.look_at(await self._database.read(store.keys_of, ids))

    async def _look_at_due(self) -> None:
        # The last run may have stopped between a change and its push.
        by = self._database.clock.now() if self._has_started else math.inf
        self.look_at(await self._database.read(store.keys_due, by))
        self._has_started = True

    def look_at(self, keys: Iterable[int]) -> None:
        """Each subscription has a task of its own, so a slow service holds up only its own devices."""
        for key in keys:
            self._wanted.add(key)
            if key not in self._looking:
                self._looking[key] = spawn(self._look(key))

    async def _look(self, key: int) -> None:
        try:
            while True:
                async with self._one_at_a_time:
                    if key not in self._wanted:
                        return
                    self._wanted.remove(key)
                    agenda = await self._database.read(events.agenda, key)
                if agenda:
                    await self._work_through(agenda)
        except (Unavailable, Conflict):
            pass  # its next look makes up for this one
        except Exception:
            log.exception("Notifying a device failed.")
        finally:
            del self._looking[key]

    async def _work_through(self, agenda: Agenda) -> None:
        subscription, look_at, now = agenda.subscription, agenda.look_at, self._database.clock.now
        key, kinds = subscription.key, ["reminder", *subscription.to.kinds.split()]
        # Before any is sent, since that may take long.
        wanted = [
            each for each in agenda.due if each.kind in kinds and not await self._is_in_view(agenda, each)
        ]
        for event in agenda.due:
            async with self._one_at_a_time:
                tries = await self._database.write(store.claim, key, event.name)
            if tries and event in wanted and await self._push(agenda, event) and tries <= len(_RETRY_SECONDS):
                await self._database.write(store.release, key, event.name)
                look_at = min(look_at, now() + _RETRY_SECONDS[tries - 1])
        if not now() < subscription.look_at <= look_at:
            async with self._one_at_a_time:
                await self._database.write(store.look_again, subscription, look_at)

    async def _is_in_view(self, agenda: Agenda, event: Event) -> bool:
        player, game = agenda.subscription.player, event.game
        return game is not None and await attendance.has_in_view(self._database, self._games, player, game)

    async def _push(self, agenda: Agenda, event: Event) -> bool:
        """Tells whether it is worth another try."""
        to, now = agenda.subscription.to, self._database.clock.now()
        try:
            origin = delivery.origin_of(to.endpoint, self._origins)
        except Invalid:
            return False  # the host has taken it out of --push-origins
        push = Push(
            title=event.title,
            body=event.body or words_for(to.language)("title"),
            url=f"{to.site}/{event.path}",
            tag=event.path,
            badge=agenda.badge,
        )
        headers = self._signer.headers(origin, to.site, now)
        headers = headers | delivery.delivery_headers(origin, to, push, event.end - now)
        # Loading the certificates is slow, and most sites never need them.
        self._client = self._client or asyncio.create_task(asyncio.to_thread(delivery.new_client))
        try:
            status = await delivery.send(await asyncio.shield(self._client), to, push, headers)
        except (httpx.HTTPError, TimeoutError) as error:
            log.warning("A notification could not be sent: %s.", type(error).__name__)
            return isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
        if status in (404, 410):
            await self._database.write(store.remove_gone, agenda.subscription)
        elif status >= 300:
            log.warning("A push service refused a notification, with status %d.", status)
        return status in (429, 500, 502, 503)
