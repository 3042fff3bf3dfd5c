"""A case file that is being changed. Its comments, order, encoding and line ends are kept.

Each change is read back, and must give exactly the cases that were meant, or nothing is saved.
"""

import difflib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tokparity.cases.loader import SUFFIXES, CaseFile, LoadedGroup, parse_case_file
from tokparity.cases.model import CASE_FORMAT, Group
from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.files.reading import decode, read_bytes
from tokparity.files.writing import write_atomically
from tokparity.files.yaml_io import YamlFile, dump_yaml
from tokparity.files.yaml_io.edits import (
    Edit,
    append_document,
    append_items,
    apply_edits,
    excerpt,
    set_key,
)
from tokparity.files.yaml_io.tree import Node


class Answer(NamedTuple):
    expect: Any
    recorded_by: str
    fields: tuple[str, ...] | None = None  # that the case is to keep to from now on


class NewCase(NamedTuple):
    tokenizer: Mapping[str, Any]  # its group's `tokenizer` or `tokenizer_text`
    case: dict[str, Any]
    answer: Answer
    sha256: str = ""  # of the tokenizer, if that is a file of its own

    @property
    def group_key(self) -> bytes:
        """Stricter than `==`, to which 0 and 0.0 are one, and the order of keys is nothing."""
        return msgspec.json.encode(self.tokenizer)

    def written(self, group_recorded_by: str) -> dict[str, Any]:
        expect, recorded_by, _ = self.answer
        own = {"recorded_by": recorded_by} if recorded_by != group_recorded_by else {}
        return self.case | {"expect": expect} | own


class CaseEditor:
    def __init__(self, path: Path, notify: Notify, *, create: bool = False) -> None:
        if create and path.suffix.lower() not in SUFFIXES:
            raise TokparityError(f"{path} would not be found as a case file. Use a *.yaml name.")
        self.path = path
        self._create = create
        self._stored = self._read()
        self._original = decode(self._stored, str(path))
        self.text = self._original.text
        self.additions: list[str] = []  # the text that `add` has put in
        self._file: CaseFile | None = None
        if self.text.strip() or not create:
            self._file = parse_case_file(self.text, path, notify)

    @property
    def file(self) -> CaseFile | None:
        """After an addition, the whole is read again only if it is asked for."""
        if self._file is None and self.text.strip():
            self._file = parse_case_file(self.text, self.path, lambda _: None)
        return self._file

    @property
    def groups(self) -> list[LoadedGroup]:
        return self.file.groups if self.file else []

    def group_with(self, tokenizer: Mapping[str, Any]) -> LoadedGroup | None:
        """The last group whose `tokenizer` or `tokenizer_text` is written like this."""
        ((key, value),) = tokenizer.items()
        spelled, groups = msgspec.json.encode(value), reversed(self.groups)
        return next(
            (g for g in groups if msgspec.json.encode(g.node.value.get(key)) == spelled), None
        )

    def add(self, cases: Iterable[NewCase]) -> None:
        """Each goes to the end of its tokenizer's group, or of the file."""
        by_group: dict[bytes, list[NewCase]] = {}
        for case in cases:
            by_group.setdefault(case.group_key, []).append(case)
        edits, documents = [], []
        for some in by_group.values():
            if group := self.group_with(some[0].tokenizer):
                written = [case.written(group.group.recorded_by) for case in some]
                edits.append(self._appending(group, written))
            else:
                documents.append(_new_group(some))
        edits += self._starting(documents) if documents else []
        if edits:
            self.additions += (edit.text.strip("\n") for edit in edits)
            self.text, self._file = apply_edits(self.text, edits), None

    def record(self, answers: Mapping[str, Answer], hashes: Mapping[int, str] = {}) -> None:
        """Set `expect` in the cases with these ids, and `sha256` in the groups at these indexes."""
        if not (answers or hashes):
            return
        meant, edits = [_plain(group.node.value) for group in self.groups], list[Edit]()
        for index, (group, values) in enumerate(zip(self.groups, meant, strict=True)):
            if index in hashes:
                values["sha256"] = hashes[index]
                edits.append(
                    set_key(self.text, group.node, "sha256", hashes[index], before="cases")
                )
            edits += self._recording_edits(group, values, answers)
        text = apply_edits(self.text, edits)
        try:
            file = parse_case_file(text, self.path, lambda _: None)
        except TokparityError as error:
            raise self._cannot_edit(f"the result would not load ({error})") from None
        self._require_values(file.yaml, meant)
        self.text, self._file = text, file

    def diff(self) -> list[str]:
        old, new = (text.replace("\r", "").split("\n") for text in (self._original.text, self.text))
        return list(difflib.unified_diff(old, new, str(self.path), str(self.path), lineterm=""))

    def save(self) -> None:
        if self.text == self._original.text:
            return
        if self._read() != self._stored:
            raise TokparityError(f"{self.path} changed meanwhile, so it was left alone. Try again.")
        mark = "\ufeff" if self._original.marked else ""
        write_atomically(self.path, (mark + self.text).encode(self._original.encoding))

    def _read(self) -> bytes:
        return b"" if self._create and not self.path.exists() else read_bytes(self.path)

    def _appending(self, group: LoadedGroup, cases: list[dict[str, Any]]) -> Edit:
        def edit(text: str, root: Node) -> list[Edit]:
            return [append_items(text, root.children["cases"], cases)]

        def meant(old: dict[str, Any]) -> list[Any]:
            return [old | {"cases": [*old["cases"], *cases]}]

        return self._rehearsed(group, edit, meant)[0]

    def _starting(self, groups: list[dict[str, Any]]) -> list[Edit]:
        def edit(text: str, root: Node) -> list[Edit]:
            return [append_document(text, root, group) for group in groups]

        if self.groups:
            return self._rehearsed(self.groups[-1], edit, lambda old: [old, *groups])
        groups = [{"format": CASE_FORMAT} | groups[0], *groups[1:]]
        text = "---\n".join(map(dump_yaml, groups))
        self._require_groups(text, groups)
        return [Edit(0, len(self.text), text)]

    def _rehearsed(
        self,
        group: LoadedGroup,
        edit: Callable[[str, Node], list[Edit]],
        meant: Callable[[dict[str, Any]], list[Any]],
    ) -> list[Edit]:
        """What is added after a group's last case is tried on the group without its other cases."""
        assert self.file
        whole, index = self.file.yaml, self.file.yaml.roots.index(group.node)
        stage = excerpt(whole, index, "cases")
        values = [root.value for root in stage.roots]
        index = index if stage is whole else 0
        values[index : index + 1] = meant(values[index])
        self._require_groups(apply_edits(stage.text, edit(stage.text, stage.roots[index])), values)
        return edit(self.text, group.node)

    def _require_groups(self, text: str, meant: list[Any]) -> None:
        try:
            yaml = YamlFile(text, "the new part")
            for root in yaml.roots:
                yaml.convert(Group, root)
        except TokparityError as error:
            raise self._cannot_edit(f"the result would not load ({error})") from None
        self._require_values(yaml, meant)

    def _require_values(self, yaml: YamlFile, meant: Sequence[Any]) -> None:
        if [root.value for root in yaml.roots] != _plain(meant):
            raise self._cannot_edit("something else in it would change too")

    def _recording_edits(
        self, group: LoadedGroup, values: dict[str, Any], answers: Mapping[str, Answer]
    ) -> Iterator[Edit]:
        nodes = group.node.children["cases"].children.values()
        for node, case in zip(nodes, values["cases"], strict=True):
            if (answer := answers.get(case["id"])) is None:
                continue
            if not values.get("recorded_by"):
                values["recorded_by"] = answer.recorded_by
                yield set_key(
                    self.text, group.node, "recorded_by", answer.recorded_by, before="cases"
                )
            if answer.fields:
                case["fields"] = answer.fields
                yield set_key(self.text, node, "fields", answer.fields, before="expect")
            case["expect"] = answer.expect
            yield set_key(self.text, node, "expect", answer.expect)
            if (case.get("recorded_by") or values["recorded_by"]) != answer.recorded_by:
                case["recorded_by"] = answer.recorded_by
                yield set_key(self.text, node, "recorded_by", answer.recorded_by)

    def _cannot_edit(self, why: str) -> TokparityError:
        return TokparityError(
            f"{self.path} was left as it is, since {why}. If it has aliases or | blocks in its "
            "cases, write those out; or use another file."
        )


def _new_group(cases: Sequence[NewCase]) -> dict[str, Any]:
    first = cases[0]
    return {
        **first.tokenizer,
        **({"sha256": first.sha256} if first.sha256 else {}),
        "recorded_by": first.answer.recorded_by,
        "cases": [case.written(first.answer.recorded_by) for case in cases],
    }


def _plain(value: Any) -> Any:
    """A copy with lists for tuples, in which no two places share an object as aliases do."""
    return msgspec.json.decode(msgspec.json.encode(value))
