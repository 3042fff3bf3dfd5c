"""Installing one release into a folder, with uv or npm, and telling whether it is there."""

import base64
import csv
import hashlib
import importlib.metadata
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tokparity.core.errors import UnavailableError
from tokparity.core.redaction import without_secrets
from tokparity.targets import mirrors

BUILD_VARIABLE = "TOKPARITY_BUILD_FROM_SOURCE"
_SECONDS = 600
_BUILD_SECONDS = 3600
_QUOTED_LENGTH = 600
_HAS_EXPORTS = """
const home = process.argv[1], name = process.argv[2];
process.exit(Object.keys(require("node:module").createRequire(home)(name)).length ? 0 : 1);
"""


@dataclass(frozen=True)
class PythonRelease:
    package: str
    version: str
    extras: Sequence[str]
    folder: Path
    build: Sequence[str] = ()  # settings, for a package that has to be compiled

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def install(self) -> None:
        self._install()
        if self.is_damaged():  # its files are links into uv's cache, which shares their damage
            shutil.rmtree(self.folder)
            self._install("--no-cache")

    def fault(self) -> str | None:
        """What keeps this from being the release that was asked for. It needs no network."""
        check = [*_uv(), "--no-config", "--no-cache", "--offline", "pip", "install", "--dry-run"]
        bare = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
        if not _failure([*check, "--no-index", *self._request()], bare):
            return None
        found = [each.version for each in self._distributions(name=self.package)]
        if found and self.version not in found:
            return f"it has version {found[0]}"
        return "its interpreter or one of its packages is missing"

    def is_damaged(self) -> bool:
        """By the digests that each wheel lists."""
        try:
            return not all(map(_matches_record, self._distributions()))
        except (OSError, ValueError, csv.Error):
            return True

    def _install(self, *flags: str) -> None:
        may_build = os.environ.get(BUILD_VARIABLE) == "1"
        with tempfile.TemporaryDirectory() as project:
            # uv takes settings from the nearest project, so it is given an empty one.
            Path(project, "pyproject.toml").write_text("[tool.uv.workspace]\n", encoding="utf-8")
            uv = [*_uv(), "--project", project]
            create = [*uv, "venv", "--no-project", "--allow-existing", "--python", sys.executable]
            install = [*uv, "pip", "install", "--compile-bytecode", *flags, *self._request()]
            install += [] if may_build else ["--only-binary", ":all:"]
            if self.build:
                install += ["--no-binary", self.package, *(f"-C{each}" for each in self.build)]
            said = _failure([*create, str(self.folder)], mirrors.inherited())
            seconds = _BUILD_SECONDS if may_build or self.build else _SECONDS
            said = said or _failure_with_every_source(install, seconds)
        if said and self.build:
            raise _cannot_install(self, "uv", said, " It also needs a C++ compiler.")
        if said:
            advice = f" Only wheels are installed; {BUILD_VARIABLE}=1 allows a build from source."
            raise _cannot_install(self, "uv", said, "" if may_build else advice)

    def _request(self) -> list[str]:
        return ["--python", str(self.python), f"{self.package}=={self.version}", *self.extras]

    def _distributions(self, name: str | None = None) -> list[importlib.metadata.Distribution]:
        sites = [*self.folder.glob("lib/*/site-packages"), *self.folder.glob("Lib/site-packages")]
        return list(importlib.metadata.distributions(name=name, path=list(map(str, sites))))


@dataclass(frozen=True)
class NodeRelease:
    package: str
    version: str
    folder: Path

    def install(self) -> None:
        npm = shutil.which("npm")
        if not npm:
            raise UnavailableError(
                f"installing {self.package} needs npm, which is not on PATH. It comes with Node.js."
            )
        flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        command = [npm, "install", "--prefix", str(self.folder), *flags]
        # Away from the user's project, whose settings pin other things.
        if said := _failure([*command, f"{self.package}@{self.version}"], cwd=self.folder):
            raise _cannot_install(self, "npm", said)

    def fault(self) -> str | None:
        try:
            found = json.loads((self._home / "package.json").read_bytes())["version"]
        except (OSError, ValueError, LookupError, TypeError):
            return "its package is missing"
        return None if found == self.version else f"it has version {found}"

    def is_damaged(self) -> bool:
        """npm keeps no digests of the files, so the package is loaded."""
        node = shutil.which("node")
        return bool(node and _failure([node, "-e", _HAS_EXPORTS, str(self._home), self.package]))

    @property
    def _home(self) -> Path:
        return self.folder / "node_modules" / self.package


Release = PythonRelease | NodeRelease


def _uv() -> list[str]:
    from uv import find_uv_bin

    try:
        return [find_uv_bin(), "--quiet", "--color=never"]
    except FileNotFoundError:
        raise UnavailableError("uv is missing. Run `pip install --force-reinstall uv`.") from None


def _matches_record(distribution: importlib.metadata.Distribution) -> bool:
    rows = list(csv.reader((distribution.read_text("RECORD") or "").splitlines()))
    for name, recorded, _ in rows:
        algorithm, _, expected = recorded.partition("=")
        if expected and not name.endswith(".pyc"):
            content = Path(str(distribution.locate_file(name))).read_bytes()
            digest = base64.urlsafe_b64encode(hashlib.new(algorithm, content).digest())
            if digest.decode().rstrip("=") != expected.rstrip("="):
                return False
    return bool(rows)


def _failure_with_every_source(command: list[str], seconds: int = _SECONDS) -> str | None:
    failures = []
    for variables, flags in mirrors.sources_to_try():
        unwrapped = mirrors.inherited() | variables | {"UV_NO_WRAP": "1"}  # keeps a URL whole
        if not (said := _failure([*command, *flags], unwrapped, seconds=seconds)):
            return None
        failures.append(said)
    return failures[0]


def _failure(
    command: list[str],
    variables: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    seconds: int = _SECONDS,
) -> str | None:
    """What the command said, if it failed."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        return f"no end after {seconds} s"
    if done.returncode == 0:
        return None
    said = " ".join(without_secrets(done.stderr.decode(errors="replace")).split())
    return said[:_QUOTED_LENGTH] or f"status {done.returncode}"


def _cannot_install(release: Release, tool: str, said: str, advice: str = "") -> UnavailableError:
    return UnavailableError(
        f"cannot install {release.package} {release.version}. Check that this version exists and "
        f"that the package registry can be reached; only the first use needs it.{advice} "
        f"{tool} said: {said}"
    )
