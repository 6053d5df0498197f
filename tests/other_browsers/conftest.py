import pytest

pytest.register_assert_rewrite("tests.other_browsers.support")

from tests.other_browsers.support import launch  # noqa: E402
from tests.other_browsers.support.gateway import Gateway  # noqa: E402
from tests.other_browsers.support.tab import Tab  # noqa: E402
from tests.support.client import Client  # noqa: E402


@pytest.fixture(scope="module")
def gateway(server):
    with Gateway(server.port) as proxy:
        yield proxy


@pytest.fixture(scope="module", params=[launch.webkit, launch.firefox], ids=["webkit", "firefox"])
def engine(request, gateway, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("SE_OFFLINE", "SE_AVOID_STATS"):
            patch.setenv(name, "true")
        # Selenium would otherwise reach its driver through this machine's proxy.
        patch.setenv("no_proxy", "localhost,127.0.0.1")
        with request.param(tmp_path_factory.mktemp("browser"), gateway.port) as browser:
            yield browser


@pytest.fixture
def tab(engine, server):
    """The browser as a new visitor's. An error on a page fails the test."""
    tab = Tab(engine, server.url)
    yield tab
    errors = tab.errors()
    tab.driver.execute_script("localStorage.clear()")
    tab.driver.delete_all_cookies()
    tab.driver.get("about:blank")
    assert errors == []


@pytest.fixture
def friend(server):
    with Client(server.url) as client:
        yield client.sign_up("Imhotep")
