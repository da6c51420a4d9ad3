"""Runs a server on a thread, which spares a test the start of a process."""

import logging
from concurrent.futures import Future
from io import StringIO
from threading import Thread

from cli.server import open_server


class ServerThread:
    """A running server. It keeps the refusals and logged errors that a process would print."""

    def __init__(self, path, settings):
        self.links, self._errors = Future(), StringIO()
        self._handler = logging.StreamHandler(self._errors)
        self._handler.setLevel(logging.WARNING)
        self._thread = Thread(target=self._run, args=(path, settings), daemon=True)
        self._thread.start()

    def _run(self, path, settings):
        logging.root.addHandler(self._handler)
        try:
            with open_server(path, settings, self._announce, self._complain) as self._server:
                logging.getLogger("uvicorn").propagate = True  # opening a server turns it off
                self._server.run()
        except Exception as error:
            logging.exception("The server failed.")
            if not self.links.done():
                self.links.set_exception(error)
        finally:
            logging.root.removeHandler(self._handler)

    def _announce(self, links, address):
        self.links.set_result(links)

    def _complain(self, refusal):
        print(refusal, file=self._errors)

    def stop(self, patience):
        self._server.should_exit = True
        self._thread.join(patience)
        assert not self._thread.is_alive(), "the server did not stop"
        return self._errors.getvalue()
