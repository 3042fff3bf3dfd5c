"""Which releases of an implementation there are. Only this needs the network on every use."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile

from tokparity.core.errors import UnavailableError
from tokparity.core.redaction import without_secrets
from tokparity.targets import mirrors
from tokparity.targets.shipped import VERSION, Implementation

_SECONDS = 120
_QUOTED_LENGTH = 400


def latest_of(implementation: Implementation) -> str:
    """Looked up once, and kept in the environment so that job processes get the same."""
    variable = "TOKPARITY_LATEST_" + re.sub(r"\W", "_", implementation.package).strip("_").upper()
    if not os.environ.get(variable):
        os.environ[variable] = releases_of(implementation)[-1]
    return os.environ[variable]


def releases_of(implementation: Implementation) -> tuple[str, ...]:
    """Oldest first, without pre-releases. Some may have no wheel for this machine."""
    found = _on_npm(implementation) if implementation.needs_node else _on_pypi(implementation)
    if not (releases := tuple(filter(VERSION.fullmatch, found))):
        raise _cannot_list(implementation, "there is none")
    return releases


def _on_pypi(implementation: Implementation) -> list[str]:
    """By pip, since uv lists none."""
    command = [sys.executable, "-P", "-m", "pip", "index", "versions", implementation.package]
    command += ["--retries=1", "--timeout=15", "--no-input", "--disable-pip-version-check"]
    done = _run(implementation, command, {"PIP_QUIET": "0"} | mirrors.variables_for_pip())
    # pip passes over an index that is down, and the newest release may be just there.
    if unreachable := re.search(r"Retrying .*", done.stderr):
        raise _cannot_list(implementation, unreachable[0].rpartition("broken by ")[2])
    listed = re.search(r"(?m)^Available versions: (.*)", done.stdout)
    if not listed:
        raise _cannot_list(implementation, done.stderr.strip().rpartition("\n")[2])
    return listed[1].strip().split(", ")[::-1]


def _on_npm(implementation: Implementation) -> list[str]:
    if not (npm := shutil.which("npm")):
        raise _cannot_list(implementation, "npm is not on PATH. It comes with Node.js")
    command = [npm, "view", implementation.package, "versions", "--json", "--loglevel=error"]
    done = _run(implementation, [*command, "--fetch-retries=0"], {})
    if done.returncode:
        raise _cannot_list(implementation, done.stderr)
    listed = json.loads(done.stdout or "[]")
    return [each for each in ([listed] if isinstance(listed, str) else listed) if "-" not in each]


def _run(
    implementation: Implementation, command: list[str], variables: dict[str, str]
) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as away_from_any_project:
        try:
            return subprocess.run(
                command,
                cwd=away_from_any_project if implementation.needs_node else None,
                env=os.environ | variables,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise _cannot_list(implementation, f"no answer after {_SECONDS} s") from None


def _cannot_list(implementation: Implementation, said: str) -> UnavailableError:
    said = " ".join(without_secrets(said).split())[:_QUOTED_LENGTH]
    return UnavailableError(
        f"cannot list the releases of {implementation.package}, which needs the package registry. "
        f"Without a network, name a release that was used before, as NAME==VERSION. Cause: {said}"
    )
