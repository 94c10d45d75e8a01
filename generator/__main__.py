"""The program's entry."""

import sys

INTERRUPTED = 130


def run() -> None:
    try:
        from generator.cli import main  # Inside the `try`: the imports take long enough to be interrupted.

        main(prog_name="fourfold")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


if __name__ == "__main__":
    run()
