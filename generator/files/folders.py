"""Which of the files in a folder are read."""

import os
from pathlib import Path


def is_hidden(name: str) -> bool:
    """By a relative path. Editors' and archivers' leavings count as hidden."""
    return any(part.startswith((".", "~", "__MACOSX")) for part in name.split("/"))


def is_yaml(name: str) -> bool:
    """By a relative path. Hidden files are not, and Notepad may have added `.txt`."""
    return not is_hidden(name) and name.lower().removesuffix(".txt").endswith((".yaml", ".yml"))


def file_names(folder: Path) -> list[str]:
    """The files at any depth under `folder`, through symbolic links too."""
    names: list[str] = []
    seen = set()
    for within, folders, files in os.walk(folder, followlinks=True):
        if (real := Path(within).resolve()) in seen:
            folders.clear()
        else:
            seen.add(real)
            folders.sort()
            names += ((Path(within) / name).relative_to(folder).as_posix() for name in files)
    return sorted(names)


def yaml_files(folder: Path) -> list[Path]:
    return [folder / name for name in file_names(folder) if is_yaml(name)]
