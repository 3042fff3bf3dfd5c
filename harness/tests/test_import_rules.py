"""The import rules of docs/architecture.md, read from the source."""

import ast
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
IMPLEMENTATIONS = {"puretok", "tokenizers", "tokie", "fastokens", "gigatoken", "kitoken", "iree"}


def imports(folder):
    """Each (file, imported module) below the folder, however deep in a function it stands."""
    found = []
    for path in sorted((ROOT / folder).rglob("*.py")):
        name = path.relative_to(ROOT / folder).as_posix()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found += [(name, alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found.append((name, node.module))
    assert found
    return found


def top(module):
    return module.partition(".")[0]


def test_puretok_needs_only_the_standard_library_and_regex():
    outside = {top(module) for _, module in imports("impl/puretok")} - sys.stdlib_module_names
    assert outside == {"puretok", "regex", "huggingface_hub"}


def test_the_harness_imports_an_implementation_only_in_code_that_runs_in_a_worker():
    in_worker = ("targets/adapters/", "bench/planted/", "bench/plain_test.py")
    assert [
        (name, module)
        for name, module in imports("harness/tokparity")
        if top(module) in IMPLEMENTATIONS and not name.startswith(in_worker)
    ] == []


def test_a_worker_needs_only_the_standard_library_and_its_implementation():
    allowed = IMPLEMENTATIONS | sys.stdlib_module_names | {"numpy"}  # part of iree's interface
    assert [
        (name, module)
        for name, module in imports("harness/tokparity/targets")
        if name.startswith(("adapters/", "serve.py"))
        and top(module) not in allowed
        and not module.startswith("tokparity.targets.adapters")
    ] == []


def test_nothing_below_the_engine_imports_it_or_a_door_to_it():
    above = ("tokparity.engine", "tokparity.cli", "tokparity.testing", "tokparity.bench")
    assert [
        (name, module)
        for name, module in imports("harness/tokparity")
        if name.startswith(("inputs/", "targets/", "findings/", "reports/", "lint/", "yaml_io/"))
        and module.startswith(above)
    ] == []
