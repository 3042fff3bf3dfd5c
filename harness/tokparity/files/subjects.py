"""From what a user names to the tokenizer files that it means.

A name is a file, a folder, `hub:owner/name[@revision]` or `fixture:NAME`. Locating is cheap and
offline; reading may download. A `Location` pickles.
"""

import difflib
import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tokparity.bundle import FIXTURES
from tokparity.core.batch import Subject
from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.files.hub_pins import bundled_pins
from tokparity.files.reading import FILE_NAME, detect_encoding, files_below, reading
from tokparity.files.size_limit import read_tokenizer_bytes
from tokparity.files.unwrap import Unwrapped, unwrap

_SUFFIXES = (".json", ".txt")
_HUB_NAME = re.compile(r"hub:((?:\w[\w.-]*/)?\w[\w.-]*)(?:@(\S+))?")
_HUB_URL = re.compile(r"https?://(?:huggingface|hf)\.co/([\w.-]+/[\w.-]+)")
_TOKENIZER_KEY = re.compile(r'"(added_tokens|normalizer|pre_tokenizer|post_processor|vocab)"\s*:')
_SNIFFED_BYTES = 1 << 16


@dataclass(frozen=True)
class Location:
    name: str  # as a user would write it
    # A file that is one of many found in a folder is "found"; any other local one is "named".
    kind: Literal["named", "found", "fixture", "hub"]
    path: Path | None = None

    def read(self, notify: Notify) -> Subject:
        """The text that both sides get. Broken JSON passes only as one of a folder's many files."""
        file = unwrap(self.read_bytes(notify))
        if file.damage and self.kind != "fixture":
            if not (self.kind == "found" and file.is_broken_json):
                raise TokparityError(
                    f"{self.name} is {file.damage.description}. {file.damage.cure}"
                )
            notify(f"{self.name} is {file.damage.description}. Both sides must refuse it.")
        self.announce(file, notify)
        return Subject(self.name, file.text, file.format, self.source)

    @property
    def source(self) -> str:
        """A name for it that holds in any working directory."""
        return str(self.path or self.name)

    def announce(self, file: Unwrapped, notify: Notify) -> None:
        """Say what was taken off. A fixture's wrapping is not the user's to mend."""
        if file.removed and not file.damage and self.kind != "fixture":
            notify(
                f"{self.name}: read in spite of {' and '.join(file.removed)}. "
                "tokenizers refuses the file as it is."
            )

    def read_bytes(self, notify: Notify) -> bytes:
        """The file as it is stored."""
        if self.path:
            return read_tokenizer_bytes(self.path, self.name)
        from tokparity.files.hub import download  # its library is slow to import

        data = read_tokenizer_bytes(download(self.name, notify), self.name)
        pinned = bundled_pins().get(self.name)
        if pinned and pinned.sha256 != (found := hashlib.sha256(data).hexdigest()):
            notify(
                f"{self.name} has changed since it was pinned, so results may have changed too: "
                f"its SHA-256 is {found}, and fixtures/hub.toml has {pinned.sha256}."
            )
        return data


def locate(argument: str) -> list[Location]:
    """Every tokenizer that the argument means: one, unless it is a folder."""
    if argument.startswith("hub:"):
        if not _HUB_NAME.fullmatch(argument):
            raise TokparityError(
                f"{argument} is no Hub name. Write hub:owner/name or hub:owner/name@revision."
            )
        return [Location(argument, "hub")]
    if argument.startswith("fixture:"):
        return [_fixture(argument)]
    if not argument:
        raise TokparityError(
            "a tokenizer's name is empty. Name a file, a folder or hub:owner/name."
        )
    path = Path(os.path.expanduser(argument))  # noqa: PTH111 (Path's raises on an unknown user)
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        return _in_folder(path)
    if not os.path.lexists(path):
        raise TokparityError(f"{argument} does not exist. {_suggest(argument)}")
    if is_converted(argument):
        raise TokparityError(
            f"{argument} is a converted model. Name the tokenizer that it was made from, and "
            "give this file with --against."
        )
    return [Location(argument, "named", path.absolute())]


def locate_one(argument: str) -> Location:
    location, *others = locate(argument)
    if others:
        raise TokparityError(
            f"{argument} holds {len(others) + 1} tokenizers. Name one, such as {location.name}."
        )
    return location


def is_converted(source: str) -> bool:
    return source.lower().endswith(".gguf")


def model_path(source: str, notify: Notify) -> Path:
    """What a target that loads whole models is given: a folder, or a converted file."""
    if source.startswith("hub:"):
        from tokparity.files.hub import download_folder  # its library is slow to import

        return download_folder(source, notify)
    path = Path(source)
    if is_converted(source):
        return path
    if path.name != FILE_NAME:
        raise TokparityError(
            f"it loads a model's folder, and would not find {path.name} there. Name a folder that "
            f"holds this file as {FILE_NAME}, beside the model's configuration"
        )
    return path.parent


def bundled_fixtures() -> list[Location]:
    """All of them, the damaged ones too."""
    paths = sorted(path for path in FIXTURES.iterdir() if path.suffix in _SUFFIXES)
    return [Location(f"fixture:{path.stem}", "fixture", path) for path in paths]


def hub_manifest() -> list[Location]:
    return [Location(name, "hub") for name in bundled_pins()]


def _fixture(argument: str) -> Location:
    fixtures = bundled_fixtures()
    for fixture in fixtures:
        if fixture.path and argument in (fixture.name, fixture.name + fixture.path.suffix):
            return fixture
    names = ", ".join(fixture.name.removeprefix("fixture:") for fixture in fixtures)
    raise TokparityError(f"there is no {argument}. The fixtures are: {names}.")


def _suggest(argument: str) -> str:
    if url := _HUB_URL.match(argument):
        return f"For a model on the Hub, write hub:{url[1]}."
    fixtures = [fixture.name for fixture in bundled_fixtures()]
    if close := difflib.get_close_matches(f"fixture:{argument}", fixtures, 1, cutoff=0.85):
        return f"Check the path. For the bundled file, write {close[0]}."
    if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", argument) and not argument.endswith(_SUFFIXES):
        return f"Check the path. For a model on the Hub, write hub:{argument}."
    return "Name a tokenizer file, a folder, hub:owner/name or fixture:NAME."


def _in_folder(folder: Path) -> list[Location]:
    paths = [path for path in files_below(folder, skip="node_modules") if _is_tokenizer(path)]
    if not paths:
        raise TokparityError(
            f"there is no tokenizer file in {folder}. If it holds a model with only a vocab.txt, "
            "vocab.json or tokenizer.model, `transformers` writes a tokenizer.json with "
            "`AutoTokenizer.from_pretrained(folder).save_pretrained(folder)`."
        )
    return [
        Location(str(path), "found" if len(paths) > 1 else "named", path.absolute())
        for path in paths
    ]


def _is_tokenizer(path: Path) -> bool:
    """By its name, or else by its content. Most other files are told from their first bytes."""
    if path.name == FILE_NAME:
        return True
    if path.suffix.lower() not in _SUFFIXES or not path.is_file():
        return False
    with reading(path), path.open("rb") as stream:
        head = stream.read(_SNIFFED_BYTES)
    if not _TOKENIZER_KEY.search(head.decode(detect_encoding(head)[1], errors="replace")):
        return False
    file = unwrap(read_tokenizer_bytes(path, str(path)))
    if file.damage:
        return file.is_broken_json or file.damage.code == "not-text"
    return isinstance(file.members.get("model"), dict)
