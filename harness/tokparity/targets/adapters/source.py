"""A digest of an implementation's source, which tells two copies apart where a version cannot."""

import hashlib
import importlib
import os
import sys
import sysconfig
from importlib.machinery import all_suffixes
from types import ModuleType


def import_with_digest(name: str) -> tuple[ModuleType, str]:
    """The digest covers the module's whole package, and what it imports that is not installed."""
    before = set(sys.modules)
    module = importlib.import_module(name)
    package = sys.modules[name.partition(".")[0]]
    installed = tuple(sysconfig.get_path(part) for part in ("stdlib", "platstdlib", "platlib"))
    imported = (getattr(sys.modules[new], "__file__", None) for new in set(sys.modules) - before)
    files = {file for file in imported if file and not file.startswith(installed)}
    files.update(filter(None, [getattr(package, "__file__", None)]))
    for folder in getattr(package, "__path__", ()):
        files.update(_code_in(folder))
    return module, hashlib.sha256(b"".join(sorted(map(_digest, files)))).hexdigest()[:16]


def _code_in(folder: str) -> list[str]:
    suffixes = tuple(suffix for suffix in all_suffixes() if suffix != ".pyc")
    found = (f"{parent}{os.sep}{name}" for parent, _, names in os.walk(folder) for name in names)
    return [file for file in found if file.endswith(suffixes)]


def _digest(path: str) -> bytes:
    """Of the content alone, since each machine has its own paths and line ends."""
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            return hashlib.sha256(file.read().replace(b"\r\n", b"\n")).digest()
    except OSError:  # a module may come from an archive
        return b""
