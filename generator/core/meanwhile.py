"""Two ways to `map` with the help of a second core. Each gives just the results and errors that `map` would.

The work may be done in a fork of this process, so it must change nothing that the caller will need.
"""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice, takewhile
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

PIPE_BYTES = 2**20
"""How far a fork may get ahead of the caller. The usual pipe holds only a few months of puzzles."""
MOST_BATCHES = 100
"""Shared work goes in batches, since a message costs as much as a small item."""


@contextmanager
def meanwhile(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Iterator[Result]]:
    """A fork works through the items, while the caller gets on with something else.

    If there can be no fork, or it fails in any way, the work is done here when its results are asked for.
    """

    def results() -> Iterator[Result]:
        received = 0
        for result in islice(arrivals(True), len(items)):
            yield result
            received += 1
        if received < len(items):
            # From the first item again, since the work on each may build on the last.
            yield from islice(map(work, items), received, None)

    with _forked(work, items) as arrivals:
        yield results()


@contextmanager
def shared_out(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Iterator[Result]]:
    """The caller works from the first item and a fork from the last, until they meet.

    The first is done before the fork, so that whatever the work imports or caches is loaded only once.
    """
    first = list(map(work, items[:1]))
    size = len(items) // MOST_BATCHES + 1
    left = [items[at : at + size] for at in range(1, len(items), size)]

    def results() -> Iterator[Result]:
        yield from first
        theirs: list[list[Result]] = []
        while take_ticket():
            yield from map(work, left.pop(0))
            theirs += arrivals(False)
        theirs += islice(arrivals(True), len(left) - len(theirs))
        for dropped in left[: len(left) - len(theirs)]:  # By a fork that failed.
            yield from map(work, dropped)
        for batch in reversed(theirs):
            yield from batch

    with _tickets(len(left)) as take_ticket:
        from_the_last = takewhile(lambda _: take_ticket(), reversed(left)) if left[1:] else ()
        with _forked(lambda batch: list(map(work, batch)), from_the_last) as arrivals:
            yield results()


@contextmanager
def _tickets(count: int) -> Iterator[Callable[[], bytes]]:
    """Gives a function that succeeds just so many times, counting its calls in any fork."""
    reader, writer = os.pipe()
    with os.fdopen(reader, "rb", buffering=0) as tickets:
        with os.fdopen(writer, "wb") as roll:
            roll.write(bytes(count))
        yield lambda: tickets.read(1)


@contextmanager
def _forked(
    work: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Callable[[bool], Iterator[Result]]]:
    """Gives a function that yields the results that a fork has sent, and is told whether to wait for more."""
    if not items or not _can_fork():
        yield lambda _: iter(())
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

    def arrivals(wait: bool) -> Iterator[Result]:
        with suppress(EOFError, OSError):
            while wait or receiver.poll():
                yield receiver.recv()

    fork = multiprocessing.get_context("fork").Process(target=send)
    try:
        with closing(sender), suppress(OSError):
            fork.start()
        yield arrivals
    finally:
        receiver.close()
        if fork.pid:
            fork.kill()
            fork.join()


def _can_fork() -> bool:
    """A fork is safe only on Linux and with no other thread, and is worth it only with a second core."""
    if sys.platform != "linux" or threading.active_count() > 1 or multiprocessing.current_process().daemon:
        return False
    return len(os.sched_getaffinity(0)) > 1
