"""What a first visit downloads."""

from tests.support.waiting import wait_until

BUDGET = 100_000
"""For a board. Any other page may take more."""
PAGE_BUDGET = 150_000
KEPT_FILES = """async () => {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
}"""


def kept_files(page):
    """The addresses that the browser holds for use offline."""
    return page.evaluate(KEPT_FILES)


def first_visit(visitor, path=""):
    """Each address and its bytes, headers included, until the page is in use and all is quiet.

    The visitor must allow service workers, since the page's own counts too.
    """
    session = visitor.context.new_cdp_session(visitor.page)
    addresses, sizes = {}, {}
    session.on("Network.requestWillBeSent", lambda e: addresses.update({e["requestId"]: e["request"]["url"]}))
    session.on("Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]}))
    session.send("Network.enable")
    # What passes through the worker would be reported as 0 bytes.
    session.send("Network.setBypassServiceWorker", {"bypass": True})
    visitor.goto(path).locator(".game[data-online], .lobby, .sheet .primary").wait_for()
    wait_until(lambda: visitor.page.evaluate("caches.keys()"))
    visitor.page.wait_for_load_state("networkidle")
    worker = visitor.context.request.get(f"{visitor.url}/service-worker.js")
    # The browser fetches this one itself, out of the page's sight.
    addresses["worker"] = worker.url
    sizes["worker"] = int(worker.headers["content-length"]) + len(str(worker.headers))
    return [(addresses[request], int(size)) for request, size in sizes.items()]
