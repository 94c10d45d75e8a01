"""The ledger as it stood at a git revision."""

import subprocess
from collections.abc import Collection
from pathlib import Path

from generator.core.errors import InputError, Place, refusal
from generator.files.folders import is_yaml
from generator.files.text import decode
from generator.ledger.calendar import FOLDER, Ledger
from generator.ledger.read import add_file


def ledger_at(root: Path, revision: str, like: Ledger, unlisted: Collection[str]) -> Ledger:
    """It has the dailies of `like`. The folders of `unlisted` ones are passed over."""

    def git(*arguments: str) -> bytes:
        try:
            return subprocess.run(["git", *arguments], cwd=root, capture_output=True, check=True).stdout
        except (OSError, subprocess.CalledProcessError):
            cure = "Check that git is installed, this site is in a repository, and the revision exists."
            raise refusal(Place("--against"), f'git cannot read the revision "{revision}".', cure) from None

    commit = git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").decode().strip()
    ledger = like.emptied()
    for name in git("ls-tree", "-rz", "--name-only", commit, FOLDER).decode(errors="replace").split("\0"):
        if is_yaml(name) and Path(name).parent.name.lower() not in unlisted:
            add_file(
                ledger, f"{revision}:{name}", decode(git("show", f"{commit}:./{name}"), f"{revision}:{name}")
            )
    if ledger.problems:
        raise InputError(ledger.problems)
    return ledger
