"""Does a piece of work on a second core, while the caller gets on with another."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TypeVar, cast

T = TypeVar("T")


@contextmanager
def meanwhile(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Start `work`, which must change nothing, in a fork of this process. Gives a function for its result.

    If there can be no fork, or it fails in any way, that function does the work itself. So errors are raised
    just where they would be without it.
    """
    if not _can_fork():
        yield work
        return
    forking = multiprocessing.get_context("fork")
    receiver, sender = forking.Pipe(duplex=False)

    def send() -> None:
        receiver.close()  # Or, were the caller killed, this would wait for ever to be read.
        with suppress(BaseException):
            sender.send(work())

    def result() -> T:
        with suppress(EOFError, OSError):
            return cast(T, receiver.recv())
        return work()

    fork = forking.Process(target=send)
    with closing(sender), suppress(OSError):
        fork.start()
    try:
        yield result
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
