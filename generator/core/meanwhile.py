"""Two ways to `map` with the help of a second core. Each gives just the results and errors that `map` would.

The work may be done in a fork of this process, so it must change nothing that the caller will need.
"""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

PIPE_BYTES = 2**20
"""How far a fork may get ahead of the caller. The usual pipe holds only a few months of puzzles."""


@contextmanager
def meanwhile(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Iterator[Result]]:
    """A fork works through the items, while the caller gets on with something else.

    If there can be no fork, or it fails in any way, the work is done here when its results are asked for.
    """
    if not items or not _can_fork():
        yield map(work, items)
        return
    import fcntl  # Windows has none.

    receiver, sender = multiprocessing.Pipe(duplex=False)
    with suppress(OSError):
        fcntl.fcntl(sender, fcntl.F_SETPIPE_SZ, PIPE_BYTES)

    def send() -> None:
        receiver.close()  # Or, were the caller killed, this would wait for ever to be read.
        with suppress(BaseException):
            for item in items:
                sender.send(work(item))

    def receive() -> Iterator[Result]:
        received = 0
        with suppress(EOFError, OSError):
            while received < len(items):
                yield receiver.recv()
                received += 1
            return
        # From the first item again, since the work on each may build on the last.
        yield from islice(map(work, items), received, None)

    fork = multiprocessing.get_context("fork").Process(target=send)
    try:
        with closing(sender), suppress(OSError):
            fork.start()
        yield receive()
    finally:
        receiver.close()
        if fork.pid:
            fork.kill()
            fork.join()


@contextmanager
def shared_out(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Iterator[Result]]:
    """A fork takes every second item, and the caller the rest.

    The first is done before the fork, so that whatever the work imports or caches is loaded only once.
    """
    first = list(map(work, items[:1]))
    with meanwhile(work, items[1::2]) as theirs:
        rest = (work(item) if number % 2 else next(theirs) for number, item in enumerate(items[1:]))
        yield chain(first, rest)


def _can_fork() -> bool:
    """A fork is safe only on Linux and with no other thread, and is worth it only with a second core."""
    if sys.platform != "linux" or threading.active_count() > 1 or multiprocessing.current_process().daemon:
        return False
    return len(os.sched_getaffinity(0)) > 1
