"""The yardstick: a bare FastAPI websocket, on the game's uvicorn settings, that answers with 350 bytes."""

import sys

from fastapi import FastAPI, WebSocket

from pharaohs_tomb.common.settings import Settings
from pharaohs_tomb.web import serving
from pharaohs_tomb.web.guards.connections import Connections

ANSWER = "x" * 350
app = FastAPI()


@app.websocket("/ws")
async def answer(socket: WebSocket):
    await socket.accept()
    await socket.send_text(ANSWER)
    async for _ in socket.iter_text():
        await socket.send_text(ANSWER)


if __name__ == "__main__":
    listener = serving.listen("127.0.0.1", int(sys.argv[-1]))
    print(f"The baseline is at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    settings = Settings("127.0.0.1", 0, None, trusted_proxies=[], rate_limits=False, ping_interval=20)
    connections = Connections(settings)
    serving.run(app, listener, settings.ping_interval, connections, [connections.close_silent_ones])
