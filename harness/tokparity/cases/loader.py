"""Finding case files, and reading them into cases that are ready to ask."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from tokparity.cases import terse
from tokparity.cases.expectation import to_outcome
from tokparity.cases.model import CASE_FORMAT, FORMS, Case, Group
from tokparity.cases.wrapping import unwrapped
from tokparity.core.batch import Recording, Subject, sha256_of
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.words import command
from tokparity.files.reading import HTML_PAGE, files_below, read_text, refuse_lfs_pointer
from tokparity.files.size_limit import check_text_size
from tokparity.files.subjects import Location, locate_one
from tokparity.files.yaml_io import YamlFile
from tokparity.files.yaml_io.tree import Node

SUFFIXES = (".yaml", ".yml")
KNOWN_FOLDER = "known"
INLINE = "inline"

_VERSION_2 = re.compile(r'"version"\s*:\s*"2\.0"')


class ChangedTokenizerError(UnavailableError):
    """The file that the cases were recorded on is gone, so they say nothing about a target."""


@dataclass(frozen=True)
class LoadedGroup:
    group: Group
    tokenizer: Subject | Location  # inline, or still to be read
    node: Node = field(repr=False)
    path: Path  # of the case file

    @property
    def is_a_file(self) -> bool:
        return isinstance(self.tokenizer, Location)

    @property
    def needs_hub(self) -> bool:
        return isinstance(self.tokenizer, Location) and self.tokenizer.kind == "hub"

    def subject(self, notify: Notify) -> Subject:
        """The tokenizer that the recordings are about."""
        subject = self.current(notify)
        if self.has_changed(subject):
            undo = "Name the old one with @REVISION" if self.needs_hub else "Put the old file back"
            raise ChangedTokenizerError(
                f"{subject.name} has changed since its cases were recorded. {undo}, or record "
                f"them again with `{command('case', 'record', '--update', self.path)}`."
            )
        return subject

    def has_changed(self, subject: Subject) -> bool:
        """Line ends do not count, since git changes them."""
        if self.group.sha256 in ("", subject.sha256):
            return False
        plain = subject.text.replace("\r\n", "\n")
        is_same = self.group.sha256 in map(sha256_of, (plain, plain.replace("\n", "\r\n")))
        return not is_same and any(case.expect is not None for case in self.group.cases)

    def current(self, notify: Notify) -> Subject:
        if isinstance(self.tokenizer, Subject):
            return self.tokenizer
        return self.tokenizer.read(notify)

    def case_node(self, case: Case) -> Node:
        return self._case_nodes[case.id]

    @cached_property
    def _case_nodes(self) -> dict[str, Node]:
        return {node.value["id"]: node for node in self.node.children["cases"].children.values()}

    def recording(self, case: Case) -> Recording | None:
        if case.expect is None:
            return None
        reference = case.recorded_by or self.group.recorded_by
        outcome = to_outcome(case.request.op, case.expect)
        return Recording(case.id, reference, outcome, self.rule(case), case.shows)

    def rule(self, case: Case) -> str:
        return case.rule or self.group.rule


class Subjects:
    """The tokenizers of one file's groups. Each is read once, or fails once."""

    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._read: dict[int, Subject | UnavailableError] = {}

    def of(self, group: LoadedGroup) -> Subject:
        if id(group) not in self._read:
            try:
                self._read[id(group)] = group.subject(self._notify)
            except UnavailableError as error:
                self._read[id(group)] = error
        if isinstance(subject := self._read[id(group)], UnavailableError):
            raise subject.with_traceback(None)
        return subject


@dataclass(frozen=True)
class CaseFile:
    path: Path
    yaml: YamlFile
    groups: list[LoadedGroup]

    def cases(self) -> Iterator[tuple[LoadedGroup, Case]]:
        return ((group, case) for group in self.groups for case in group.group.cases)

    def line(self, group: LoadedGroup, case: Case) -> int:
        return self.yaml.line(group.case_node(case).start)


def find_case_files(paths: Iterable[Path]) -> list[Path]:
    """Each file once. In a folder, hidden entries and known differences are passed over."""
    files: dict[str, Path] = {}
    for path in paths:
        below = files_below(path, skip=KNOWN_FOLDER)
        cases = [file for file in below if file.suffix.lower() in SUFFIXES]
        found = cases if os.path.isdir(path) else [path]  # noqa: PTH112 (never raises)
        if not found:
            raise TokparityError(
                f"there is no case file (*.yaml) in {path}. `tokparity case add` creates one."
            )
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def read_case_file(path: Path, notify: Notify) -> CaseFile:
    return parse_case_file(read_text(path), path, notify)


def parse_case_file(text: str, path: Path, notify: Notify) -> CaseFile:
    refuse_lfs_pointer(text, str(path))
    if HTML_PAGE.match(text):
        raise TokparityError(f"{path} is an HTML page, not a case file. Download the raw file.")
    masked, wrapping = unwrapped(text)
    yaml = YamlFile(masked, str(path))
    _check_format(yaml)
    file = CaseFile(path, yaml, [_load(yaml, root, path) for root in yaml.roots])
    _check_cases(file)
    if wrapping:
        notify(f"{path}: read in spite of {wrapping}. Other YAML tools refuse the file as it is.")
    return file


def subject_of_text(text: str) -> Subject:
    check_text_size(text)
    return Subject(INLINE, text, "2.0" if _VERSION_2.search(text) else "1.0")


def _check_format(yaml: YamlFile) -> None:
    first = yaml.roots[0]
    keys = set(first.keys)
    if not keys & {"tokenizer", "tokenizer_text", "cases"} and keys != {"format"}:
        advice = "Name it in a case file's `tokenizer`" if "model" in keys else "See docs/cases.md"
        raise yaml.error(
            first.start, f"not a case file, which has `format`, `tokenizer` and `cases`. {advice}."
        )
    if "format" not in keys:
        raise yaml.error(first.start, f"`format` is missing. Add `format: {CASE_FORMAT}`.")
    version = first.children["format"]
    if type(version.value) is int and version.value > CASE_FORMAT:
        raise yaml.error(
            version.start,
            f"this is case format {version.value}, and this tokparity reads format "
            f"{CASE_FORMAT}. Upgrade tokparity.",
        )


def _load(yaml: YamlFile, root: Node, path: Path) -> LoadedGroup:
    group = yaml.convert(Group, root, FORMS)
    try:
        return LoadedGroup(group, _tokenizer(group, path.parent), root, path)
    except (terse.TerseError, TokparityError) as error:
        raise yaml.error(root.keys["tokenizer"].start, str(error)) from None


def _tokenizer(group: Group, folder: Path) -> Subject | Location:
    if isinstance(group.tokenizer, dict):
        return subject_of_text(terse.to_text(group.tokenizer))
    if group.tokenizer is None:
        return subject_of_text(group.tokenizer_text or "")
    if group.tokenizer.lstrip().startswith("{"):
        raise TokparityError("this is a tokenizer's text. Write it under `tokenizer_text`.")
    if group.tokenizer.startswith(("hub:", "fixture:")):
        return locate_one(group.tokenizer)
    return _local(group.tokenizer, folder)


def _local(name: str, folder: Path) -> Location:
    """Only a regular file will do: a pipe or a device could be read for ever."""
    name = name.replace("\\", "/")
    start = Path(os.path.realpath(folder))  # which `case add` may be about to create
    for relative in (name, f"{name}/tokenizer.json"):
        path = os.path.normpath(start / relative)
        if os.path.isfile(path):  # noqa: PTH113 (Path's raises on a name that is too long)
            return replace(locate_one(path), name=os.path.normpath(folder / relative))
    raise TokparityError(
        f"there is no tokenizer file {folder / name}. A path starts from the case file's folder; "
        "the other forms are fixture:NAME and hub:owner/name."
    )


def _check_cases(file: CaseFile) -> None:
    seen: dict[str, Node] = {}
    for group in file.groups:
        nodes = group.node.children["cases"].children.values()
        for case, node in zip(group.group.cases, nodes, strict=True):
            if case.id in seen:
                line = file.yaml.line(seen[case.id].start)
                raise file.yaml.error(
                    node.start, f"line {line} has the id {case.id} already. Choose another."
                )
            seen[case.id] = node
            if case.expect is not None and not (case.recorded_by or group.group.recorded_by):
                raise file.yaml.error(
                    node.keys["expect"].start,
                    "`expect` has no `recorded_by`, and only the reference writes expected "
                    "values. Delete it, and run `tokparity case record`.",
                )
