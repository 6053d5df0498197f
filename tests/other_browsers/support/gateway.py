"""A browser's proxy for everything but loopback. It knows one name, and refuses the rest."""

import contextlib
import re
import select
import socket
import socketserver
import threading

HOST = "tomb.test"
OURS = re.compile(rf"(\w+://)?{re.escape(HOST)}(/|:80\b)")


def as_to_a_server(data):
    """A request to a proxy names the whole address, which the server's websockets don't take."""
    return re.sub(rb"\A([A-Z]+) \w+://[^/]+", rb"\1 ", data)


class Passage(socketserver.BaseRequestHandler):
    def handle(self):
        with contextlib.suppress(OSError, ValueError):
            opening = self.request.recv(65536)
            method, address, _ = opening.decode("latin-1").split(" ", 2)
            if not OURS.match(address):
                self.request.sendall(
                    b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
                )
                return
            with socket.create_connection(("127.0.0.1", self.server.target)) as upstream:
                if method == "CONNECT":
                    self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    self.server.flowing.wait()
                    upstream.sendall(as_to_a_server(opening))
                self.relay({self.request: upstream, upstream: self.request})

    def relay(self, sinks):
        while True:
            for source in select.select(list(sinks), [], [])[0]:
                if not (data := source.recv(65536)):
                    return
                self.server.flowing.wait()
                sinks[source].sendall(as_to_a_server(data))


class Gateway(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    url = f"http://{HOST}"

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Passage)
        self.target = target
        self.port = self.server_address[1]
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    @contextlib.contextmanager
    def stalled(self):
        """The slowest of links: nothing passes until the block ends."""
        self.flowing.clear()
        try:
            yield
        finally:
            self.flowing.set()

    def server_close(self):
        self.shutdown()
        super().server_close()
