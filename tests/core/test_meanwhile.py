import os
import subprocess
import sys
import textwrap

import pytest

from tests.sites import REPOSITORY

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="There is no fork here."
)


def printed(program):
    """In a new process, since this one may have threads."""
    start = (
        "import os, signal, threading, time\nfrom generator.core.meanwhile import meanwhile\nme = os.getpid()"
    )
    command = [sys.executable, "-c", start + textwrap.dedent(program)]
    run = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True, timeout=120)
    assert run.stderr == ""
    return run.stdout.split()


def test_the_work_is_done_in_a_fork_unless_there_is_another_thread():
    assert printed("""
        with meanwhile(os.getpid) as result:
            print(result() == me, flush=True)
        threading.Thread(target=time.sleep, args=[600], daemon=True).start()
        with meanwhile(os.getpid) as result:
            print(result() == me)
    """) == ["False", "True"]


@pytest.mark.parametrize("mishap", ["1 / 0", "os.kill(os.getpid(), signal.SIGKILL)", "(lambda: 'no pickle')"])
def test_work_that_fails_in_the_fork_is_done_again_here(mishap):
    assert printed(f"""
        with meanwhile(lambda: "here" if os.getpid() == me else {mishap}) as result:
            print(result())
    """) == ["here"]


@pytest.mark.parametrize(
    ("work", "end"), [("time.sleep(600)", "pass"), ("bytes(10**7)", "os.kill(me, signal.SIGKILL)")]
)
def test_no_fork_is_left_behind(work, end):
    """One that was would hold the output open."""
    assert printed(f"""
        with meanwhile(lambda: {work}):
            print("begun", flush=True)
            {end}
    """) == ["begun"]
