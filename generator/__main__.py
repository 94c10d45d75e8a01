"""The program's entry."""

import gc
import sys

INTERRUPTED = 130
GC_THRESHOLD = 2_000_000
"""A run makes many small objects and few cycles, so collecting as often as Python likes only slows it."""


def run() -> None:
    gc.set_threshold(GC_THRESHOLD)
    try:
        from generator.cli import main  # Inside the `try`: the imports take long enough to be interrupted.

        main(prog_name="fourfold")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()  # Spares the search for cycles at exit.


if __name__ == "__main__":
    run()
