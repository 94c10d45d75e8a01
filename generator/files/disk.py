"""Changes a site's folder so that a kill, a full disk or a second run leaves every file whole."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from generator.core.errors import Place, refusal

DIST = "dist"
MARKER = ".fourfold"
INVENTORY = ".fourfold-files"
WORK = ".fourfold-work"
SECONDS_TO_WAIT = 300

_LITTER = frozenset({".DS_Store", "Thumbs.db", "desktop.ini"})


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """One run at a time. The system frees the lock if the run is killed."""
    work = root / WORK
    work.mkdir(exist_ok=True)
    (work / ".gitignore").write_text("*\n")
    try:
        with FileLock(work / "lock", timeout=SECONDS_TO_WAIT):
            yield
    except Timeout:
        raise refusal(
            Place(WORK), "Another run is changing this site.", "Try again when it has ended."
        ) from None


def save(root: Path, puzzles: Mapping[str, str | None], site: Mapping[str, bytes] | None = None) -> None:
    """Replace or, for None, delete some puzzle files; and given `site`, replace all of `dist/`.

    This is the one door to both folders. Nothing in them changes until all is written.
    """
    if site is not None:
        check_dist(root)
    stage = root / WORK / "stage"
    shutil.rmtree(stage, ignore_errors=True)
    try:
        for name, text in puzzles.items():
            if text is not None:
                _write(stage / name, text.encode(), durable=True)
        if site is not None:
            inventory = "".join(f"{name}\n" for name in sorted(site))
            for name, data in {**site, MARKER: b"", INVENTORY: inventory.encode()}.items():
                _write(stage / DIST / name, data, durable=False)

        for name, text in puzzles.items():
            if text is None:
                (root / name).unlink(missing_ok=True)
                continue
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (stage / name).replace(root / name)
        if site is not None:
            _swap(stage / DIST, (root / DIST).resolve(), stage / "replaced")
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def write(path: Path, data: bytes) -> None:
    """Write a file that is no part of the ledger or the site, such as a report."""
    _write(path, data, durable=False)


def check_dist(root: Path) -> None:
    """Refuse to replace a folder that holds anything but an earlier bake."""
    dist = root / DIST
    if dist.exists() and not dist.is_dir():
        raise refusal(
            Place(DIST), "This is a file, and the site needs a folder of that name.", "Move it away."
        )
    if dist.exists() and dist.stat().st_dev != root.stat().st_dev:
        raise refusal(
            Place(DIST), "This is on another disk, so it cannot be swapped.", "Make it a plain folder."
        )
    own = {MARKER, INVENTORY}
    if (dist / MARKER).exists() and (dist / INVENTORY).exists():
        own.update((dist / INVENTORY).read_text("utf-8", errors="replace").splitlines())
    files = (path for path in dist.rglob("*") if not path.is_dir() and path.name not in _LITTER)
    if foreign := sorted({path.relative_to(dist).as_posix() for path in files} - own):
        raise refusal(
            Place(DIST),
            f"This folder holds files that Fourfold did not write, such as {foreign[0]}.",
            "Move them away. To publish files of your own with the site, keep them in public/.",
        )


def _swap(new: Path, target: Path, aside: Path) -> None:
    if target.exists():
        target.rename(aside)
    try:
        new.rename(target)
    except BaseException:
        if aside.exists():
            aside.rename(target)
        raise


def _write(path: Path, data: bytes, *, durable: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())
