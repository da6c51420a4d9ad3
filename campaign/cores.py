"""Long work, shared among the cores that this process may use.

This process works too, and a worker takes a chunk only once it is ready, so nobody waits for one to start. Whatever a
worker fails to do is done here instead. So a refusal is raised here, as itself, and work gets done without workers.

A worker is a fresh Python, on every system. `multiprocessing` would run the user's main script again in each one on
Windows and macOS, and leave them waiting for ever if this process were killed.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, islice
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import IO, Any, TypeVar

from events.refusal import Refusal

CORES_VARIABLE = "RINGBOOK_CORES"
MOST_CORES = 256
AHEAD = 8  # chunks for each process that may be read before the next result is given
TURN = 0.0002  # seconds

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")


def cores() -> int:
    if told := os.environ.get(CORES_VARIABLE, "").strip():
        if told not in map(str, range(1, MOST_CORES + 1)):
            raise Refusal(f'{CORES_VARIABLE} is "{told}".', f"Set it to a number from 1 to {MOST_CORES}, or unset it.")
        return int(told)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(work: Callable[[Chunk], Result], chunks: Iterable[Chunk], *, least: int = 1) -> Iterator[Result]:
    """`map(work, chunks)`, with a process for every `least` chunks, and at most one for each core.

    `work` is pickled once for each worker, so it is a module's function, or a partial of one. A chunk should take
    about a tenth of a second, and be safe to do twice.
    """
    rest = iter(chunks)
    first = list(islice(rest, cores() * least))
    processes = max(len(first) // least, 1)
    waiting: SimpleQueue[_Task | None] = SimpleQueue()  # not begun by anybody; None dismisses a worker
    owed: deque[_Task] = deque()  # not yet given to the caller, in order
    with ExitStack() as workers:
        if processes > 1:
            # A worker idles until the thread that feeds it gets a turn, which Python gives only every 5 ms.
            workers.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(TURN)
        for _ in range(processes - 1):
            with suppress(OSError, RuntimeError):  # no more processes, or no more threads
                workers.enter_context(_worker(pickle.dumps((work, gc.get_threshold())), waiting))
        for chunk in chain(first, rest):
            owed.append(_Task(chunk))
            waiting.put(owed[-1])
            if len(owed) >= processes * AHEAD:
                yield _result(owed.popleft(), work, waiting)
        while owed:
            yield _result(owed.popleft(), work, waiting)


class _Task:
    def __init__(self, chunk: Any) -> None:
        self.chunk = chunk
        self.tried = Event()
        self.done = False
        self.result: Any = None

    def attempt(self, work: Callable[[Any], Any]) -> None:
        try:
            self.result, self.done = work(self.chunk), True
        finally:
            self.tried.set()


def _result(task: _Task, work: Callable[[Any], Result], waiting: SimpleQueue[_Task | None]) -> Result:
    """While a worker has the task, this process gets on with later ones."""
    while not task.tried.is_set():
        try:
            other = waiting.get_nowait()
        except Empty:
            task.tried.wait(0.1)  # on Windows, Ctrl-C does not end a wait
            continue
        assert other
        if other is task:
            return work(task.chunk)
        with suppress(Exception):  # raised again in its turn, so that the first fault is the same on any cores
            other.attempt(work)
    result: Result = task.result if task.done else work(task.chunk)
    return result


@contextmanager
def _worker(job: bytes, waiting: SimpleQueue[_Task | None]) -> Iterator[None]:
    if not sys.executable or getattr(sys, "frozen", False):
        raise OSError("This program is not a Python that can be started again.")
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve()"],  # -P: no imports from this folder
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), CORES_VARIABLE: "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    try:
        Thread(target=_feed, args=(process.stdin, process.stdout, job, waiting), daemon=True).start()
        yield
    finally:
        waiting.put(None)
        process.kill()
        process.wait()


def _feed(questions: IO[bytes], answers: IO[bytes], job: bytes, waiting: SimpleQueue[_Task | None]) -> None:
    """Keep one worker busy, until it is dismissed or fails in any way."""

    def ask(question: object) -> Any:
        _send(question, questions)
        return pickle.load(answers)

    with suppress(Exception), questions, answers:
        ask(job)
        while task := waiting.get():
            task.attempt(ask)


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    """A worker's whole life. It ends at any fault, and at once when its input closes, as when its parent dies."""
    questions: SimpleQueue[Any] = SimpleQueue()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr

    def listen() -> None:
        try:
            while True:
                questions.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    try:
        # Windows can hang if a library is loaded while a thread waits on standard input, so the imports come first.
        work, thresholds = pickle.loads(pickle.load(sys.stdin.buffer))
        Thread(target=listen, daemon=True).start()
        gc.set_threshold(*thresholds)
        _send("ready", answers)
        while True:
            _send(work(questions.get()), answers)
    finally:
        os._exit(1)
