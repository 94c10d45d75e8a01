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
    start = """
        import os, signal, threading, time
        from generator.core.meanwhile import meanwhile, shared_out
        me = os.getpid()
        def place(_):
            return "here" if os.getpid() == me else "fork"
    """
    command = [sys.executable, "-c", textwrap.dedent(start) + textwrap.dedent(program)]
    run = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True, timeout=120)
    assert run.stderr == ""
    return run.stdout.split()


def test_the_work_is_done_in_a_fork_unless_there_is_another_thread():
    assert printed("""
        with meanwhile(place, "ab") as results:
            print(*results, flush=True)
        threading.Thread(target=time.sleep, args=[600], daemon=True).start()
        with meanwhile(place, "ab") as results:
            print(*results)
    """) == ["fork", "fork", "here", "here"]


@pytest.mark.parametrize("mishap", ["1 / 0", "os.kill(os.getpid(), signal.SIGKILL)"])
def test_shared_work_is_done_from_both_ends_and_what_the_fork_drops_is_done_here(mishap):
    assert printed(f"""
        reached, tell = os.pipe()
        def work(item):
            if (item, place(item)) == ("d", "fork"):
                os.write(tell, b"!")
                {mishap}
            return item + "-" + place(item)
        with shared_out(work, "abcdef") as results:
            os.read(reached, 1)
            print(*results)
    """) == ["a-here", "b-here", "c-here", "d-here", "e-fork", "f-fork"]


def test_shared_work_of_any_length_is_done_once_and_comes_back_in_order():
    program = """
        done, tell = os.pipe()
        def work(item):
            return os.write(tell, b"!") and item
        for length in (0, 1, 2, 3, 99, 100, 101, 102, 201, 5000):
            with shared_out(work, range(length)) as results:
                print(list(results) == list(range(length)), flush=True)
            work(None)
            print(len(os.read(done, 10000)) - 1 == length, flush=True)
    """
    assert printed(program) == ["True"] * 20


def test_a_fork_gets_through_a_year_of_results_before_any_is_asked_for():
    assert printed("""
        done, tell = os.pipe()
        with meanwhile(lambda day: bytes(1000) if day else os.write(tell, b"!"), range(365, -1, -1)):
            print(os.read(done, 1).decode())
    """) == ["!"]


@pytest.mark.parametrize("mishap", ["1 / 0", "os.kill(os.getpid(), signal.SIGKILL)", "(lambda: 'no pickle')"])
def test_work_that_fails_in_the_fork_is_carried_on_here_with_all_that_led_up_to_it(mishap):
    assert printed(f"""
        seen = []
        def work(item):
            seen.append(item)
            return {mishap} if (item, place(item)) == ("c", "fork") else "".join(seen) + "-" + place(item)
        with meanwhile(work, "abcd") as results:
            print(*results)
    """) == ["a-fork", "ab-fork", "abc-here", "abcd-here"]


@pytest.mark.parametrize("way", ["meanwhile", "shared_out"])
def test_an_error_is_raised_in_its_turn(way):
    assert printed(f"""
        with {way}(lambda item: 6 // item, [1, 2, 3, 0, 6]) as results:
            try:
                for result in results:
                    print(result)
            except ZeroDivisionError:
                print("raised")
    """) == ["6", "3", "2", "raised"]


@pytest.mark.parametrize(("work", "end"), [("time.sleep", "pass"), ("bytes", "os.kill(me, signal.SIGKILL)")])
def test_no_fork_is_left_behind(work, end):
    """One that was would hold the output open."""
    assert printed(f"""
        with meanwhile({work}, [10**7]):
            print("begun", flush=True)
            {end}
    """) == ["begun"]
