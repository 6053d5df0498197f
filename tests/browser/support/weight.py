"""What a first visit downloads."""

from .game_page import GamePage

BUDGET = 100_000


def first_visit(visitor):
    """Each address and its bytes, headers included, until the board is playable and all is quiet."""
    session = visitor.context.new_cdp_session(visitor.page)
    addresses, sizes = {}, {}
    session.on("Network.requestWillBeSent", lambda e: addresses.update({e["requestId"]: e["request"]["url"]}))
    session.on("Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]}))
    session.send("Network.enable")
    GamePage.open(visitor).settle(0)
    visitor.page.wait_for_load_state("networkidle")
    return [(addresses[request], int(size)) for request, size in sizes.items()]
