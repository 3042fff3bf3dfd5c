"""The import rules of docs/architecture.md, read from the source."""

import ast
import re
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
IMPLEMENTATIONS = {"puretok", "tokenizers", "tokie", "fastokens", "gigatoken", "kitoken", "iree"}
IMPLEMENTATIONS |= {"transformers", "llama_cpp", "onnxruntime_extensions"}
IMPLEMENTATIONS |= {"openvino", "openvino_tokenizers"}
LAYERS = (
    *("bundle", "core", "format", "spec", "files", "targets", "generate", "cases"),
    "deviations",
    *("findings", "engine", "reports", "lint", "bench", "testing", "pytest_plugin", "cli"),
)


@cache
def imports(folder):
    """Each (file, imported name) below the folder, however deep in a function it stands."""
    found = []
    for path in sorted((ROOT / folder).rglob("*.py")):
        name = path.relative_to(ROOT / folder).as_posix()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found += [(name, alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found += [(name, f"{node.module}.{alias.name}") for alias in node.names]
    assert found
    return found


def layer_of(name):
    return name.partition("/")[0].removesuffix(".py")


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
        if (name, top(module)) != ("deviations/switched.py", "puretok")
    ] == []


def test_only_a_worker_imports_the_switched_puretok():
    modules = {module for _, module in imports("harness/tokparity")}
    assert [m for m in modules if f"{m}.".startswith("tokparity.deviations.switched.")] == []


def test_a_worker_needs_only_the_standard_library_and_its_implementation():
    allowed = IMPLEMENTATIONS | sys.stdlib_module_names | {"numpy"}  # part of iree's interface
    assert [
        (name, module)
        for name, module in imports("harness/tokparity/targets")
        if name.startswith(("adapters/", "serve.py"))
        and top(module) not in allowed
        and not module.startswith("tokparity.targets.adapters")
    ] == []


@pytest.mark.parametrize("package", LAYERS)
def test_a_package_of_the_harness_imports_only_those_above_it(package):
    above = LAYERS[: LAYERS.index(package) + 1]
    assert [
        (name, module)
        for name, module in imports("harness/tokparity")
        if layer_of(name) == package and top(module) == "tokparity"
        if f"{module}.__version__".split(".")[1] not in (*above, "__version__")
    ] == []


def test_every_package_has_its_place_and_the_architecture_draws_it():
    found = {layer_of(name) for name, _ in imports("harness/tokparity")}
    assert found - {"__init__", "__main__"} == set(LAYERS)
    drawn = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("## puretok")[0]
    assert re.findall(r"(?m)^\| `(\w+)(?:/|\.py)` \|", drawn) == list(LAYERS)


@pytest.mark.parametrize("package", ["harness/tokparity", "impl/puretok"])
def test_no_modules_import_each_other_in_a_circle(package):
    """Deferred imports count, and so do those that are only for types."""
    needs = {}
    for name, module in imports(package):
        dotted = f"{Path(package).name}/{name}".removesuffix(".py").replace("/", ".")
        needs.setdefault(dotted.removesuffix(".__init__"), set()).update(
            {module} - {"tokparity.__version__"}
        )

    def home(imported):
        return imported if imported in needs else imported.rpartition(".")[0]

    TopologicalSorter({m: set(map(home, its)) - {m} for m, its in needs.items()}).prepare()
