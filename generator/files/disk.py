"""Changes a site's folder so that a kill, a full disk or a second run leaves every file whole."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from generator.core.errors import Place, refusal

DIST = "dist"
MARKER = ".fourfold"
INVENTORY = ".fourfold-files"
WORK = ".fourfold-work"
CHANGE = f"{WORK}/change"
PLAN = f"{CHANGE}/plan.json"
SECONDS_TO_WAIT = 300

_LITTER = frozenset({".DS_Store", "Thumbs.db", "desktop.ini"})


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """One run at a time. The system frees the lock if the run is killed, and the next finishes its change."""
    work = root / WORK
    work.mkdir(exist_ok=True)
    (work / ".gitignore").write_text("*\n")
    try:
        with FileLock(work / "lock", timeout=SECONDS_TO_WAIT):
            _finish_change(root)
            yield
    except Timeout:
        raise refusal(
            Place(WORK), "Another run is changing this site.", "Try again when it has ended."
        ) from None


def save(root: Path, puzzles: Mapping[str, str | None], site: Mapping[str, bytes] | None = None) -> None:
    """Replace or, for None, delete some puzzle files, in order; and given `site`, replace all of `dist/`.

    This is the one door to both folders. Nothing in them changes until all is written.
    """
    if site is not None:
        check_dist(root)
    stage, dist = root / WORK / "stage", (root / DIST).resolve()
    aside = root / WORK / "last-site"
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
            _move(stage / name, (root / name).resolve())
        if site is not None:
            _swap(stage / DIST, dist, aside)
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def change(root: Path, files: Mapping[str, bytes | None]) -> None:
    """Replace or, for None, delete some of a site's sources: all or none. The caller holds the lock.

    Both versions of each file are staged, with a plan for reaching either. One rename puts a plan in force.
    """
    stage = root / CHANGE
    sides = {"old": {name: _bytes(root / name) for name in files}, "new": files}
    try:
        for side, other in (("old", "new"), ("new", "old")):
            for name, data in sides[side].items():
                if data is not None:
                    _write(stage / side / name, data, durable=True)
                    if (root / name).exists():
                        shutil.copymode(root / name, stage / side / name)
            steps = {name: [_digest(sides[other][name]), _digest(sides[side][name])] for name in files}
            _write(stage / f"{side}.json", json.dumps([side, steps]).encode(), durable=True)
        (stage / "new.json").replace(root / PLAN)
        _follow_plan(root)
    except BaseException:
        if (root / PLAN).exists():
            (stage / "old.json").replace(root / PLAN)
        _finish_change(root)
        raise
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
    if foreign := [name for name in _not_baked(dist) if not _is_theirs_to_keep(name)]:
        raise refusal(
            Place(DIST),
            f"This folder holds files that Fourfold did not write, such as {foreign[0]}.",
            "Move them away. To publish files of your own with the site, keep them in public/.",
        )


def _finish_change(root: Path) -> None:
    if (root / PLAN).exists():
        _follow_plan(root)
    shutil.rmtree(root / CHANGE, ignore_errors=True)


def _follow_plan(root: Path) -> None:
    """Take the steps that are still to take. A file that has been edited meanwhile is never overwritten."""
    side, steps = json.loads((root / PLAN).read_bytes())
    for name, (before, after) in steps.items():
        staged, found = root / CHANGE / side / name, _digest(_bytes(root / name))
        if found == after or (after and not staged.exists()):
            continue
        if found not in (before, None):
            raise refusal(
                Place(name),
                "This has been edited since an upgrade was cut short, and the upgrade must replace it.",
                "Move it out of the site, run the command again, and then repeat your edit.",
            )
        if after:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            _move(staged, (root / name).resolve())
        else:
            (root / name).unlink()
    (root / PLAN).unlink()


def _bytes(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _digest(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def _not_baked(dist: Path) -> list[str]:
    """What a site's folder holds that no bake wrote. A hidden folder such as `.git` is one entry."""
    own = {MARKER, INVENTORY}
    if (dist / MARKER).exists() and (dist / INVENTORY).exists():
        own.update((dist / INVENTORY).read_text("utf-8", errors="replace").splitlines())
    names: list[str] = []
    for within, folders, files in os.walk(dist):
        base = "".join(f"{part}/" for part in Path(within).relative_to(dist).parts)
        hidden = (it for it in folders if it.startswith("."))
        whole = [it for it in hidden if not any(name.startswith(f"{base}{it}/") for name in own)]
        folders[:] = (it for it in folders if it not in whole)
        names += (base + name for name in (*whole, *files))
    return sorted(set(names) - own)


def _is_theirs_to_keep(name: str) -> bool:
    """Hidden files and the system's litter survive a bake."""
    return Path(name).name.startswith(".") or Path(name).name in _LITTER


def _swap(new: Path, target: Path, aside: Path) -> None:
    """Put a new site in the place of the old, with the old folder's owner, mode and hidden files."""
    if aside.exists():  # A run was killed part of the way through this.
        if target.exists():
            _hand_over(aside, target)
        else:
            aside.rename(target)
    if not target.exists():
        new.rename(target)
        return
    old = target.stat()
    new.chmod(old.st_mode)
    with suppress(PermissionError, AttributeError):  # Only root gives a folder away; Windows cannot.
        os.chown(new, old.st_uid, old.st_gid)
    target.rename(aside)
    try:
        new.rename(target)
    except BaseException:
        aside.rename(target)
        raise
    _hand_over(aside, target)


def _hand_over(old: Path, new: Path) -> None:
    for name in filter(_is_theirs_to_keep, _not_baked(old)):
        if (new / name).parent.is_dir() and not (new / name).exists():
            (old / name).rename(new / name)
    shutil.rmtree(old)


def _move(staged: Path, target: Path) -> None:
    """A linked folder may be on another disk, which a rename cannot reach."""
    if staged.stat().st_dev != target.parent.stat().st_dev:
        staged = Path(shutil.copy(staged, target.with_name(f".{target.name}.new")))
    staged.replace(target)


def _write(path: Path, data: bytes, *, durable: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())
