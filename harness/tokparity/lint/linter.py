"""One pass over a file, from its bytes to all of its problems."""

import json
import re
from contextlib import ExitStack
from typing import Any, Self

from tokparity.core.batch import DEFAULT_REFERENCES, Format
from tokparity.core.errors import UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.words import show
from tokparity.files.subjects import Location
from tokparity.files.unwrap import Unwrapped, unwrap
from tokparity.lint import syntax
from tokparity.lint.inspection import Inspection
from tokparity.lint.problem import ROOT, Diagnosis, Problem, problem
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

_ONLY_IN_2 = re.compile(r'"(control|byte_level)": (true|false)|"(piece_normalizer|role_to_token)":')
_TIMEOUT = 10.0  # generous, since a timeout is reported as an error in the file


class Linter:
    """Keeps a worker for each format's reference, for as many files as there are."""

    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._workers: dict[Format, Worker | None] = {}
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def lint(self, location: Location) -> Diagnosis:
        file = unwrap(location.read_bytes(self._notify))
        location.announce(file, self._notify)
        return self.diagnose(location.name, file)

    def diagnose(self, name: str, file: Unwrapped) -> Diagnosis:
        problems: list[Problem] = []
        if damage := file.damage:
            message = f"The file is {damage.description}."
            problems.append(problem(damage.code, ROOT, message, fix=damage.cure))
            if not file.is_broken_json:
                return Diagnosis(name, None, False, problems)
        text, is_whole = syntax.salvage(file.text) if damage else (file.text, True)
        document, noted = syntax.parse(text)
        if not isinstance(document, dict):
            return Diagnosis(name, None, False, problems or noted or [_no_object(document)])
        format_ = _format_of(document, is_whole)
        reference = self._reference(format_)
        inspection = Inspection(document, format_, is_whole, reference)
        loads = inspection.load(file.text, problems + noted, is_json=not damage)
        inspection.check()
        title = f"tokenizers {reference.handshake.version}" if reference else None
        return Diagnosis(name, title, loads, inspection.sorted_problems())

    def _reference(self, format_: Format) -> Worker | None:
        if format_ not in self._workers:
            try:
                worker = Worker(resolve(DEFAULT_REFERENCES[format_], self._notify), _TIMEOUT)
                self._workers[format_] = self._stack.enter_context(worker)
            except UnavailableError as error:
                self._workers[format_] = None
                self._notify(
                    f"format {format_} is read but not run, so faults may be missed: {error}"
                )
        return self._workers[format_]


def _format_of(document: dict[str, Any], is_whole: bool) -> Format:
    if is_whole or "version" in document:
        return "2.0" if document.get("version") == "2.0" else "1.0"
    # 1.0 saves the version last, so a cut takes it away.
    return "2.0" if _ONLY_IN_2.search(json.dumps(document)) else "1.0"


def _no_object(document: object) -> Problem:
    message = f"The file holds {show(document)}, where a tokenizer is an object."
    if isinstance(document, str) and document.lstrip().startswith("{"):
        fix = (
            "Its JSON was encoded twice. Write the text of `to_str()` as it is, not with json.dump."
        )
        return problem("bad-value", ROOT, message, fix=fix)
    return problem("bad-value", ROOT, message, fix="Use the model's tokenizer.json.")
