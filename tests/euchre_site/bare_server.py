"""The product's server around a tiny application, as a program: `bare_server.py PORT`."""

import asyncio
import gc
import json
import sys

from daphne.http_protocol import WebRequest

from euchre_site.startup.server import Server, _Request
from euchre_site.startup.websocket import WebSocket

closed, tasks = [], {}


async def application(scope, receive, send):
    first = await receive()
    if scope["path"] == "/endless-download":
        await send({"type": "http.response.start", "status": 200})
        for _ in range(60):
            await send({"type": "http.response.body", "body": bytes(2**20), "more_body": True})
        await receive()
        closed.append(scope["path"])
        return
    if scope["path"] == "/upload/too-large/":
        await send({"type": "http.response.start", "status": 413})
        await send({"type": "http.response.body", "body": scope["method"].encode() + first["body"]})
        return
    if scope["type"] == "http":
        gc.collect()
        held = [each.path.decode() for each in gc.get_objects() if isinstance(each, WebRequest)]
        added = [
            name
            for ours in (Server, _Request, WebSocket)
            for name in vars(ours)
            if not name.startswith("_") and not hasattr(ours.__base__, name)
        ]
        body = json.dumps({"closed": closed, "requests": held, "not_overrides": added}).encode()
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": body})
        return
    await send({"type": "websocket.accept"})
    tasks[scope["path"]] = asyncio.current_task()
    if scope["path"] == "/never-reads":
        await asyncio.Future()
    if scope["path"] == "/sends-too-much":
        for _ in range(400):
            await send({"type": "websocket.send", "bytes": bytes(50_000)})
    while (message := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": message["text"]})
    closed.append(scope["path"])


server = Server(application, lambda: print("ready", flush=True))
server.endpoints = [f"tcp:port={sys.argv[1]}:interface=127.0.0.1"]
server.run()
print("cancelled", *(path for path, task in tasks.items() if task.cancelling()))
