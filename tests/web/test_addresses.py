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
    server = start_server(
        "--public-url", "example.org/tomb", "--throwaway", env={"PHARAOHS_TOMB_CONTAINER": "1"}
    )
    site = ok(Client(server.url).get("/api/site"))
    assert (site["public_url"], site["lan_urls"], site["container"]) == ("https://example.org/tomb", [], True)


def test_windows_offers_neither_wsl_nor_hyper_v_first(monkeypatch):
    hyper_v = "Hyper-V Virtual Ethernet Adapter"
    adapters = [
        Adapter("{guid}", model, [IP(address, 24, connection)])
        for model, connection, address in [
            (hyper_v, "vEthernet (Default Switch)", "172.20.0.1"),
            (f"{hyper_v} #2", "vEthernet (WSL (Hyper-V firewall))", "172.28.0.1"),
            (f"{hyper_v} #3", "vEthernet (External)", "192.168.1.8"),
            ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
            ("VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter VMnet8", "192.168.88.1"),
            ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.1.7"),
        ]
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setenv("PHARAOHS_TOMB_CONTAINER", "0")
    assert lan_urls("0.0.0.0", 80) == ["http://192.168.1.7:80", "http://192.168.1.8:80"]
