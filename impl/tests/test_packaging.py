"""puretok is packaged twice: alone, and with the harness. The two must not drift apart."""

import tomllib
from pathlib import Path

import pytest

import puretok

ALONE = Path(__file__).parents[1]
ROOT = ALONE.parent


def project(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_alone_it_needs_only_regex_as_the_root_package_asks_for_it():
    alone, both = project(ALONE), project(ROOT)
    assert alone["dependencies"] == [each for each in both["dependencies"] if "regex" in each]
    assert set(alone["optional-dependencies"]["hub"]) <= set(both["dependencies"])
    assert alone["requires-python"] == both["requires-python"]
    assert puretok.__version__ == both["version"]


def test_the_root_package_never_asks_a_registry_for_puretok():
    both = project(ROOT)
    groups = [both["dependencies"], *both["optional-dependencies"].values()]
    assert [each for group in groups for each in group if "puretok" in each.lower()] == []


@pytest.mark.parametrize("name", ["LICENSE", "NOTICE"])
def test_it_carries_the_same_licences(name):
    assert (ALONE / name).read_bytes() == (ROOT / name).read_bytes()
