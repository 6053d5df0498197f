"""A site whose date a test turns."""

from tests.support.scenes import noon


class Days:
    """A server of its own, where it is whatever day a test says, for its visitors too."""

    def __init__(self, server, visit, sign_up):
        self.server, self._visit, self._sign_up = server, visit, sign_up
        self._visitors = []

    def turn_to(self, day):
        self.server.clock.set(noon(day))
        for visitor in self._visitors:
            visitor.context.clock.set_system_time(self.server.clock.now())

    def visitor(self, **options):
        visitor = self._visit(self.server.url, timezone_id="UTC", **options)
        visitor.context.clock.set_system_time(self.server.clock.now())
        self._visitors.append(visitor)
        return visitor

    def player(self, name):
        return self._sign_up(name, self.server.url)
