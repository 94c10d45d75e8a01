"""The files of `site_templates/`: the package's, with the operator's in place of any of the same name."""

import re
import traceback
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from types import CodeType

import jinja2
import rcssmin
import rjsmin
from jinja2.bccache import Bucket

from generator.core.errors import InputError, Place, refusal
from generator.files import packaged

FOLDER = "site_templates"

_PACKAGE = "fourfold:"


class _Environment(jinja2.Environment):
    def join_path(self, template: str, parent: str) -> str:
        """An override that extends, includes or imports its own name means the package's file."""
        return _PACKAGE + template if template == parent else template


class _Compiled(jinja2.BytecodeCache):
    """Each template's code, by its name and text, for as long as the process lasts."""

    def __init__(self) -> None:
        self._codes: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._codes.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._codes[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _Compiled()


class Templates:
    """Renders templates and lists assets, and blames a fault on the file and line that hold it."""

    def __init__(self, overrides: Path) -> None:
        own = read_folder(packaged.folder(FOLDER))
        theirs = read_folder(overrides)
        _refuse_misplaced(theirs, own)
        self._files = own | theirs
        self._overridden = {name for name, content in self._files.items() if content != own.get(name)}
        self.games = games_among(self._files)
        self._own = own
        self._jinja = _Environment(
            loader=jinja2.FunctionLoader(self._source),
            bytecode_cache=_COMPILED,
            autoescape=jinja2.select_autoescape(),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )

    @classmethod
    def prepare(cls) -> None:
        """Get ahead with a bake, by compiling the package's pages."""
        templates = cls(packaged.folder(FOLDER))
        for name in templates._files:
            if name.endswith(".html"):
                templates._jinja.get_template(name)

    def assets(self) -> dict[str, bytes]:
        """The files under `assets/`, by their path within it."""
        return {
            name.removeprefix("assets/"): self.served(name)
            for name in sorted(self._files)
            if name.startswith("assets/") and not name.endswith(".d.ts")
        }

    def further_pages(self, game: str) -> dict[str, str]:
        """The templates in a game's `pages/` folder, by the name of the page that each makes."""
        pattern = re.compile(rf"{re.escape(game)}/pages/([\w-]+)\.html")
        return {found[1]: name for name in sorted(self._files) if (found := pattern.fullmatch(name))}

    def served(self, name: str) -> bytes:
        """A file as the site has it: minified, unless it is the operator's."""
        return self._files[name] if name in self._overridden else _minified(name, self._files[name])

    def overrides(self, *names: str) -> bool:
        """Has the operator their own version of any of these?"""
        return not self._overridden.isdisjoint(names)

    def text(self, name: str) -> str:
        try:
            return self._files[name].decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise refusal(
                template_place(name, line), "This file is not UTF-8 text.", "Save it as UTF-8."
            ) from error

    def render(self, name: str, variables: Mapping[str, object]) -> bytes:
        try:
            return self._jinja.get_template(name).render(variables).encode()
        except InputError:
            raise
        except Exception as error:  # A template is a program, and can raise anything.
            if not self._overridden:
                raise
            cause = f"There is no template {error}" if isinstance(error, jinja2.TemplateNotFound) else error
            raise refusal(
                self._blame(error, name),
                f"This template cannot be rendered: {str(cause).rstrip('.')}.",
                "Mend it, or delete it to use Fourfold's own.",
            ) from error

    def _source(self, name: str) -> tuple[str, str, None] | None:
        if name.startswith(_PACKAGE) and (own := self._own.get(name.removeprefix(_PACKAGE))):
            return own.decode(), name, None
        return (self.text(name), name, None) if name in self._files else None

    def _blame(self, error: Exception, rendering: str) -> Place:
        """The innermost running line of an override. Jinja puts templates' lines in the traceback."""
        frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        running = [(name, line) for name, line in frames if name in self._files]
        suspects = [(name, line) for name, line in running if name in self._overridden] or running
        return template_place(*suspects[-1]) if suspects else template_place(rendering, None)


def games_among(names: Iterable[str]) -> set[str]:
    """The folders that hold a game's templates."""
    return {name.removesuffix("/play.html") for name in names if name.endswith("/play.html")}


def template_place(name: str, line: int | None) -> Place:
    return Place(f"{FOLDER}/{name}", line)


def _refuse_misplaced(theirs: Mapping[str, bytes], own: Mapping[str, bytes]) -> None:
    """A file with a template's name, in the wrong folder, would be passed over in silence."""
    for name in sorted(theirs.keys() - own.keys()):
        path = PurePosixPath(name)
        if f"{path.parent}/guide.html" in theirs and f"{path.parent}/play.html" in theirs:
            continue  # The templates of a game from outside the package.
        meant = [other for other in sorted(own) if PurePosixPath(other).name == path.name]
        if meant and not name.startswith("assets/"):
            raise refusal(
                template_place(name, None), "This overrides nothing.", f"Move it to {FOLDER}/{meant[0]}."
            )


def read_folder(folder: Path) -> dict[str, bytes]:
    """Every file but the hidden ones and editors' backups."""
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: (folder / name).read_bytes() for name in names if not re.search(r"(^|/)\.|~$", name)}


def _minified(name: str, content: bytes) -> bytes:
    """One of the package's scripts or style sheets, minified."""
    minify = {".js": rjsmin.jsmin, ".css": rcssmin.cssmin}.get(PurePosixPath(name).suffix)
    return bytes(minify(content)) if minify else content
