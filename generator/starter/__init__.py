"""`fourfold init`: a new site's folder. Templates stay in the package, so that upgrades reach them."""

import secrets
from pathlib import Path

from generator.audit.workflow import WORKFLOW
from generator.core.errors import Place, Problem, Problems, refusal
from generator.core.settings import SETTINGS_FILE
from generator.files import disk, packaged
from generator.starter import base

_HERE = Path(__file__).parent


def init(root: Path, *, workflow: bool = False) -> None:
    """Make a site in `root`, overwriting nothing. In an existing site, `workflow` adds just the workflow."""
    if root.exists() and not root.is_dir():
        raise refusal(Place(str(root)), "This is a file.", "Name a folder for the site.")
    files: dict[str, str] = {}
    folders: tuple[str, ...] = ()
    if not (workflow and (root / SETTINGS_FILE).exists()):
        files[SETTINGS_FILE] = _read(SETTINGS_FILE).replace(
            "seed: fourfold", f'seed: "{secrets.token_hex(8)}"'
        )
        folders = base.FOLDERS
        if not (root / ".gitignore").exists():
            files[".gitignore"] = _read("gitignore")
    if workflow:
        files[WORKFLOW] = _read("publish.yml")

    cure = "Choose another folder" if folders else "Move it away to get this Fourfold's"
    Problems(
        Problem(Place(str(root / name)), "This exists already.", f"{cure}: init never overwrites.")
        for name in (*files, *folders)
        if (root / name).exists()
    ).raise_any()
    for name in folders:
        for path in filter(Path.is_file, packaged.folder(name).rglob("*")):
            disk.write(root / name / path.relative_to(packaged.folder(name)), path.read_bytes())
    if folders:
        disk.write(root / base.RECORD, base.packed(base.shipped()))
    for name, text in files.items():
        disk.write(root / name, text.encode())


def _read(name: str) -> str:
    return (_HERE / name).read_text("utf-8")
