"""A case file that is being changed. Its comments, order, encoding and line ends are kept.

Each change is read back, and must give exactly the cases that were meant, or nothing is saved.
"""

import difflib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tokparity.cases.loader import SUFFIXES, CaseFile, LoadedGroup, parse_case_file
from tokparity.cases.model import CASE_FORMAT
from tokparity.core.errors import TokparityError
from tokparity.files.reading import decode, read_bytes
from tokparity.files.writing import write_atomically
from tokparity.files.yaml_io import dump_yaml
from tokparity.files.yaml_io.edits import Edit, append_document, append_item, apply_edits, set_key


class Answer(NamedTuple):
    expect: Any
    recorded_by: str


class CaseEditor:
    def __init__(self, path: Path, notify: Callable[[str], None], *, create: bool = False) -> None:
        if create and path.suffix.lower() not in SUFFIXES:
            raise TokparityError(f"{path} would not be found as a case file. Use a *.yaml name.")
        self.path = path
        self._create = create
        self._stored = self._read()
        self._original = decode(self._stored, str(path))
        self.text = self._original.text
        self.file: CaseFile | None = None
        if self.text.strip() or not create:
            self.file = parse_case_file(self.text, path, notify)

    @property
    def groups(self) -> list[LoadedGroup]:
        return self.file.groups if self.file else []

    def group_with(self, tokenizer: Mapping[str, Any]) -> LoadedGroup | None:
        """The last group whose `tokenizer` or `tokenizer_text` is written like this."""
        ((key, value),) = tokenizer.items()
        return next((g for g in self.groups[::-1] if _same(g.node.value.get(key), value)), None)

    def add(self, tokenizer: Mapping[str, Any], case: dict[str, Any], answer: Answer) -> None:
        meant = self._values()
        case = case | {"expect": answer.expect}
        if group := self.group_with(tokenizer):
            if group.group.recorded_by != answer.recorded_by:
                case["recorded_by"] = answer.recorded_by
            meant[self.groups.index(group)]["cases"].append(case)
            edit = append_item(self.text, group.node.children["cases"], case)
        else:
            meant.append({**tokenizer, "recorded_by": answer.recorded_by, "cases": [case]})
            if self.groups:
                edit = append_document(self.text, self.groups[-1].node, meant[-1])
            else:
                meant[0] = {"format": CASE_FORMAT} | meant[0]
                edit = Edit(0, len(self.text), dump_yaml(meant[0]))
        self._change([edit], meant)

    def record(self, answers: Mapping[str, Answer]) -> None:
        """Set `expect` in the cases with these ids."""
        meant = self._values()
        edits = [
            edit
            for group, values in zip(self.groups, meant, strict=True)
            for edit in self._recording_edits(group, values, answers)
        ]
        self._change(edits, meant)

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

    def _values(self) -> list[Any]:
        """A copy in which no two places share an object, as aliases would make them."""
        return [msgspec.json.decode(msgspec.json.encode(g.node.value)) for g in self.groups]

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
            case["expect"] = answer.expect
            yield set_key(self.text, node, "expect", answer.expect)
            if (case.get("recorded_by") or values["recorded_by"]) != answer.recorded_by:
                case["recorded_by"] = answer.recorded_by
                yield set_key(self.text, node, "recorded_by", answer.recorded_by)

    def _change(self, edits: list[Edit], meant: list[Any]) -> None:
        text = apply_edits(self.text, edits)
        try:
            file = parse_case_file(text, self.path, lambda _: None)
        except TokparityError as error:
            raise self._cannot_edit(f"the result would not load ({error})") from None
        if [root.value for root in file.yaml.roots] != msgspec.json.decode(
            msgspec.json.encode(meant)
        ):
            raise self._cannot_edit("something else in it would change too")
        self.text, self.file = text, file

    def _cannot_edit(self, why: str) -> TokparityError:
        return TokparityError(
            f"{self.path} was left as it is, since {why}. If it has aliases or | blocks in its "
            "cases, write those out; or use another file."
        )


def _same(one: Any, other: Any) -> bool:
    """Stricter than `==`, to which 0 and 0.0 are one, and the order of keys is nothing."""
    return msgspec.json.encode(one) == msgspec.json.encode(other)
