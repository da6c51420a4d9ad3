"""The least that a live server can do: commit one SQLite row, and push it to every open stream."""

import asyncio
import socket
import sqlite3
import sys

import uvicorn
from sse_starlette import EventSourceResponse
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

database = sqlite3.connect(sys.argv[1])
database.execute("CREATE TABLE IF NOT EXISTS said (words TEXT)")
followers = []


async def say(request):
    words = (await request.body()).decode()
    with database:
        database.execute("INSERT INTO said VALUES (?)", [words])
    for follower in followers:
        follower.put_nowait(words)
    return Response(words, media_type="application/json")


async def stream(request):
    async def events():
        yield "null"
        while True:
            yield await follower.get()

    followers.append(follower := asyncio.Queue())
    return EventSourceResponse(events(), sep="\n")


listener = socket.create_server(("127.0.0.1", 0))
listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
print(listener.getsockname()[1], flush=True)
app = Starlette(routes=[Route("/say", say, methods=["POST"]), Route("/stream", stream)])
uvicorn.Server(uvicorn.Config(app, log_level="error", access_log=False)).run([listener])
