"""A TCP proxy on loopback whose websockets can go silent without closing, as a phone's do."""

import contextlib
import select
import socket
import socketserver
import threading


class Link(socketserver.BaseRequestHandler):
    def handle(self):
        proxy = self.server
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", proxy.target)) as upstream:
            self.dropping = set()
            ways = {self.request: ("up", upstream), upstream: ("down", self.request)}
            while not proxy.closed:
                for source in select.select(list(ways), [], [], 0.2)[0]:
                    way, sink = ways[source]
                    if not (data := source.recv(65536)):
                        # A dead link does not carry the close either.
                        if self.dropping and way == "down":
                            del ways[source]
                            continue
                        return
                    if way == "up" and b"upgrade: websocket" in data.lower():
                        proxy.websockets.append(self)
                    if way not in self.dropping:
                        sink.sendall(data)


class SilentProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Link)
        self.target = target
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.websockets = []
        self.closed = False
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def drop(self, *ways):
        """From now on, the open websockets lose what goes "up" to the server or "down" from it."""
        for link in self.websockets:
            link.dropping.update(ways)

    def server_close(self):
        self.closed = True
        self.shutdown()
        super().server_close()
