"""What a pytest session knows of tokparity: the project's settings, and its workers."""

import os
import shlex
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, get_args

import pytest

from tokparity.cases.loader import find_case_files, subject_of_text
from tokparity.cases.model import Case
from tokparity.cases.replay import CaseRunner
from tokparity.cases.selection import Selection
from tokparity.core.batch import DEFAULT_REFERENCES, Files
from tokparity.core.errors import TokparityError
from tokparity.core.fields import Fields
from tokparity.core.notices import notify
from tokparity.core.places import CASE_FOLDER
from tokparity.core.redaction import without_secrets
from tokparity.core.report import Implementation
from tokparity.core.words import command
from tokparity.engine.checker import Checker
from tokparity.engine.options import Options
from tokparity.engine.plan import Plan
from tokparity.files.corpus import Corpus, open_corpus
from tokparity.findings.known import SHIPPED, Entry, KnownList, read_known
from tokparity.spec.published import Profile
from tokparity.spec.rules import names_in, select
from tokparity.testing.checkers import Checkers

_Text = TypeVar("_Text", bound=str)

DEFAULT_EXAMPLES = 100
_SMALLEST_FORMAT_2 = """{"version": "2.0",
  "model": {"type": "BPE", "byte_level": false, "vocab": {"a": 0}, "merges": []}}"""


class Project:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self.target = self._setting("target")
        self.name = without_secrets(self.target)
        self.suite = self._choice("suite", ("offline", "all", "none"))
        self.options = Options(
            tokenizers=self._names("tokenizers"),
            targets=[self.target],
            reference=self._setting("reference") or None,
            fields=Fields.parse(filter(None, [self._setting("fields")])),
            cases=[],
            profile=self._choice("profile", get_args(Profile)),
            rules=names_in(filter(None, [self._setting("rule")])),
            examples=self._number("examples", DEFAULT_EXAMPLES),
            seed=self._number("seed", 0),
            known=[Path(name) for name in self._names("known")],
        )
        self.selection = Selection(self.options.profile, select(self.options.rules))
        self.column = self._setting("column") or None
        self.collected: set[Path] = set()
        self.checkers = Checkers(
            self.target,
            self.options.reference,
            self.options.known,
            lambda: self._files,
            self.options.fields,
        )
        self._stack = stack = ExitStack()
        self.respondent = stack.enter_context(CaseRunner(self.target, notify))
        stack.callback(self.checkers.close)
        config.add_cleanup(stack.close)

    @cached_property
    def own_cases(self) -> dict[Path, Path]:
        """By their real paths."""
        paths = [Path(name) for name in self._names("cases")]
        if not paths and any((self._config.rootpath / CASE_FOLDER).rglob("*.y*ml")):
            paths = [self._config.rootpath / CASE_FOLDER]
        try:
            return {path.resolve(): path.absolute() for path in find_case_files(paths)}
        except TokparityError:
            if self._names("cases"):
                raise
            return {}  # the default folder holds only known differences

    @cached_property
    def corpora(self) -> dict[str, Corpus]:
        """By their names in a test's id. Opening one checks all of it."""
        paths = dict.fromkeys(map(Path, self._names("corpus")))
        if self.column and not paths:
            raise TokparityError("tokparity_column names a corpus's column. Set tokparity_corpus.")
        return {
            self.from_root(str(path)): self._stack.enter_context(
                open_corpus(path, self.column, notify)
            )
            for path in paths
        }

    def from_root(self, name: str) -> str:
        """A test's id is the same wherever the project is."""
        path, root = Path(name), self._config.rootpath
        return path.relative_to(root).as_posix() if path.is_relative_to(root) else name

    @cached_property
    def known(self) -> list[str]:
        """The ids of the known differences that are about this target."""
        causes = (cause for entry in self._entries for cause in entry.causes().values())
        return list(dict.fromkeys(cause.id for cause in causes))

    @property
    def known_checkers(self) -> list[Checker]:
        """The reference of format 2.0 is started only if an entry is about it."""
        name, _, version = DEFAULT_REFERENCES["2.0"].partition("==")
        needs_both = any(e.is_against(Implementation("", name, version)) for e in self._entries)
        formats = list(DEFAULT_REFERENCES)[: 1 + needs_both]
        return list(dict.fromkeys(map(self.checkers.of, formats)))

    @cached_property
    def lists(self) -> list[KnownList]:
        return read_known(self.options.known)

    @cached_property
    def _entries(self) -> list[Entry]:
        handshake = self.respondent.handshake()
        name, version, loads_models = handshake.name, handshake.version, handshake.whole_models
        target = Implementation(self.name, name, version, loads_models=loads_models)
        return [entry for known in self.lists for entry in known.entries if entry.is_for(target)]

    @cached_property
    def _files(self) -> Files:
        """Those that a pin may name."""
        if not self.options.known:
            return ()
        options = replace(self.options, cases=list(self.own_cases.values()))
        return Plan(options, 0, lambda _: None).by_hash  # collecting them gave the notices

    @cached_property
    def reads_format_2(self) -> bool:
        probe = subject_of_text(_SMALLEST_FORMAT_2)
        return self.respondent.answer(probe, Case(id="probe", op="load"))[1].kind == "value"

    @contextmanager
    def importable(self) -> Iterator[None]:
        """Workers that start meanwhile can import what the project's own tests can."""
        with pytest.MonkeyPatch.context() as patch:
            if self._module_path:
                patch.setenv("PYTHONPATH", self._module_path, prepend=os.pathsep)
            yield

    def command(self, *words: str | Path) -> str:
        """A `tokparity` command that reaches this target from where pytest was started."""
        start = f"PYTHONPATH={shlex.quote(self._module_path)} " if self._module_path else ""
        return start + command(*map(self._shortened, words), "--target", self.name)

    @property
    def pruning_command(self) -> str:
        run = self.run_command(*self.options.tokenizers, "--seconds", "0")
        return f"{run}; tokparity known prune"

    def run_command(self, *words: str | Path) -> str:
        known = [word for path in self.options.known for word in ("--known", path)]
        spec = self.options.reference
        reference = ["--reference", without_secrets(spec)] if spec else []
        names = self.options.fields.names
        fields = ["--fields", ",".join(names)] if names else []
        profile = ["--profile", self.options.profile] * (self.options.profile != "all")
        return self.command("run", *words, *known, *reference, *fields, *profile)

    @cached_property
    def _module_path(self) -> str:
        """A worker has the working directory on its path already."""
        folders = [*self._config.getini("pythonpath"), self._config.rootpath]
        others = [str(folder) for folder in folders if folder != Path.cwd()]
        return os.pathsep.join(others) if self.target.startswith("py:") else ""

    def _shortened(self, word: str | Path) -> str | Path:
        start = self._config.invocation_params.dir
        is_below = isinstance(word, Path) and word.is_relative_to(start)
        return Path(word).relative_to(start) if is_below else word

    def _setting(self, name: str) -> str:
        given = self._config.getoption(f"tokparity_{name}") or self._ini(name)
        return (
            ",".join(word.strip(",") for word in given) if isinstance(given, list) else str(given)
        )

    def _ini(self, name: str) -> Any:
        try:
            return self._config.getini(f"tokparity_{name}")
        except (TypeError, ValueError, pytest.UsageError) as error:  # a string for a list, say
            raise TokparityError(f"tokparity_{name} is mistyped: {error}. Correct it.") from None

    def _choice(self, name: str, choices: tuple[_Text, ...]) -> _Text:
        """The first is the default."""
        given = self._setting(name) or choices[0]
        if given not in choices:
            ways = f"{', '.join(choices[:-1])} or {choices[-1]}"
            raise TokparityError(f"tokparity_{name} is {given!r}. Use {ways}.")
        return choices[choices.index(given)]

    def _number(self, name: str, default: int) -> int:
        text = self._setting(name) or str(default)
        if not (text.isascii() and text.isdigit()):
            raise TokparityError(f"tokparity_{name} is {text!r}. Give a whole number, 0 or more.")
        return int(text)

    def _names(self, name: str) -> list[str]:
        """A path starts from the ini file's folder, or on the command line from the current one."""
        given = self._config.getoption(f"tokparity_{name}")
        ini_folder = self._config.inipath.parent if self._config.inipath else self._config.rootpath
        start = self._config.invocation_params.dir if given else ini_folder
        return [
            word
            if word == str(SHIPPED) or word.startswith(("hub:", "fixture:"))
            else str(start / word)
            for word in given or self._ini(name)
        ]
