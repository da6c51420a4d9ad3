"""Long work, shared among the cores that this process may use."""

import gc
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from threading import Lock, Thread
from typing import Any, TypeVar

from events.refusal import Refusal

CORES_VARIABLE = "RINGBOOK_CORES"
MOST_CORES = 256
AHEAD = 8  # chunks for each process that may be read before the next result is given
_SAFE_PATH = "PYTHONSAFEPATH"  # without it, a worker would import from the GM's folder as it starts
MOST_WORKERS = 61  # which is all that Windows allows

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")
_work: Callable[[Any], Any]  # in a worker
_starting = Lock()  # held while the environment, which all threads share, is set for a new process


def cores() -> int:
    if told := os.environ.get(CORES_VARIABLE, "").strip():
        if told not in map(str, range(1, MOST_CORES + 1)):
            raise Refusal(f'{CORES_VARIABLE} is "{told}".', f"Set it to a number from 1 to {MOST_CORES}, or unset it.")
        return int(told)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(work: Callable[[Chunk], Result], chunks: Iterable[Chunk], *, least: int = 1) -> Iterator[Result]:
    """Yield `map(work, chunks)`, with a process for every `least` chunks, and at most one for each core.

    `work` is pickled once for each worker, so it is a module's function, or a partial of one. A chunk should take
    about a tenth of a second.
    """
    rest = iter(chunks)
    first = list(islice(rest, min(cores(), MOST_WORKERS) * least))
    if (workers := len(first) // least) < 2:
        yield from map(work, chain(first, rest))
        return
    with _safe_path():
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin, (work, gc.get_threshold()[0]))
    owed: deque[Future[Result]] = deque()
    try:
        for chunk in chain(first, rest):
            with _safe_path():  # a pool starts its workers as it is given chunks
                owed.append(pool.submit(_do, chunk))
            if len(owed) >= workers * AHEAD:
                yield owed.popleft().result()
        yield from (future.result() for future in owed)
    except BrokenExecutor:
        raise Refusal("A worker process has died.", f"Try again, or set {CORES_VARIABLE}=1.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _safe_path() -> Iterator[None]:
    """Set PYTHONSAFEPATH for the processes that the block starts, and then put it back as it was."""
    with _starting:
        was, os.environ[_SAFE_PATH] = os.environ.get(_SAFE_PATH), "1"
        try:
            yield
        finally:
            if was is None:
                del os.environ[_SAFE_PATH]
            else:
                os.environ[_SAFE_PATH] = was


def _begin(work: Callable[[Any], Any], threshold: int) -> None:
    """Set up a worker, which leaves Ctrl-C to its parent and ends as soon as that does."""
    global _work
    _work = work
    gc.set_threshold(threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(chunk: Any) -> Any:
    return _work(chunk)
