from ifaddr import IP, Adapter

from pharaohs_tomb.web.addresses import lan_urls
from tests.support.client import Client, ok

ADAPTERS = [
    Adapter(name, name, [IP(address, 24, name)])
    for name, address in [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.7")]
]


def test_only_addresses_that_a_friend_can_reach_are_offered(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: ADAPTERS)
    monkeypatch.setenv("PHARAOHS_TOMB_CONTAINER", "0")
    assert lan_urls("0.0.0.0", 80) == lan_urls("192.168.1.7", 80) == ["http://192.168.1.7:80"]
    assert lan_urls("127.0.0.1", 80) == lan_urls("localhost", 80) == []
    monkeypatch.setenv("PHARAOHS_TOMB_CONTAINER", "1")
    assert lan_urls("0.0.0.0", 80) == []


def test_the_site_tells_its_public_address(start_server):
    server = start_server("--public-url", "example.org/tomb", env={"PHARAOHS_TOMB_CONTAINER": "1"})
    site = ok(Client(server.url).get("/api/site"))
    assert (site["public_url"], site["lan_urls"], site["container"]) == ("https://example.org/tomb", [], True)
