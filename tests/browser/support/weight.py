"""What a first visit downloads."""

BUDGET = 100_000


def first_visit(visitor, path=""):
    """Each address and its bytes, headers included, until the page is in use and all is quiet."""
    session = visitor.context.new_cdp_session(visitor.page)
    addresses, sizes = {}, {}
    session.on("Network.requestWillBeSent", lambda e: addresses.update({e["requestId"]: e["request"]["url"]}))
    session.on("Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]}))
    session.send("Network.enable")
    visitor.goto(path).locator(".game[data-online], .lobby").wait_for()
    visitor.page.wait_for_load_state("networkidle")
    return [(addresses[request], int(size)) for request, size in sizes.items()]
