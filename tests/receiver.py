"""A chat of the tests' own, on loopback, which takes notices as Apprise's `json://` sends them."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Event, Thread

from tests.served import PATIENCE

SECRET = "hush-7f3a"  # the part of its address that must not get out


class Receiver:
    """It answers with `status`. One that `hangs` takes each notice, and answers only when it is closed."""

    def __init__(self, status=200, *, hangs=False):
        self.heard, self._closed = Queue(), Event()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                receiver.heard.put(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["message"])
                if hangs:
                    receiver._closed.wait()
                    return
                self.send_response(status)
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"json://127.0.0.1:{self._server.server_port}/{SECRET}"

    def next(self):
        return self.heard.get(timeout=PATIENCE)

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()
