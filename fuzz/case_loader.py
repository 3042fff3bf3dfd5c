"""Any bytes give cases or a TokparityError.

Cases that load can be exported and edited, and are written as YAML that reads back the same.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import atheris
from driver import fuzz

with atheris.instrument_imports(include=["tokparity"]):
    from tokparity.bundle import CASES
    from tokparity.cases.export import export
    from tokparity.cases.loader import CaseFile, find_case_files, parse_case_file
    from tokparity.cases.units import batches_for
    from tokparity.core.errors import TokparityError
    from tokparity.files.reading import decode
    from tokparity.files.yaml_io import YamlFile, dump_yaml
    from tokparity.files.yaml_io.edits import append_items, apply_edits, set_key

_LARGEST_SEED = 700


def ignore(_: str) -> None:
    pass


def load(data: bytes) -> None:
    with suppress(TokparityError):
        text = decode(data, "fuzzed").text
        file = parse_case_file(text, Path("nowhere/fuzzed.yaml"), ignore)
        use(file)


def use(file: CaseFile) -> None:
    text = file.yaml.text
    for group in file.groups:
        written = dump_yaml(group.node.value)
        try:
            assert YamlFile(written, "written").root.value == group.node.value
        except TokparityError as error:
            raise AssertionError("what was written does not load") from error
        apply_edits(text, [append_items(text, group.node.children["cases"], [{"id": "new"}])])
    for group, case in file.cases():
        apply_edits(text, [set_key(text, group.case_node(case), "expect", "refused")])
        if not group.needs_hub:
            batches_for(group.subject(ignore), case)
    export([file], ignore)


def seeds() -> Iterator[bytes]:
    for path in find_case_files([CASES]):
        for group in path.read_text(encoding="utf-8").split("---\n")[1:]:
            if len(group) < _LARGEST_SEED:
                yield f"format: 1\n{group}".encode()


if __name__ == "__main__":
    fuzz(load, seeds())
