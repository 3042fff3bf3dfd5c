"""From the name that a user gives a target to the command that starts its worker."""

import re
import shlex
import shutil
import sys
from pathlib import Path

from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.notices import Notify
from tokparity.core.redaction import without_secrets
from tokparity.core.words import did_you_mean
from tokparity.targets import environments
from tokparity.targets.ready_mark import is_ready
from tokparity.targets.releases import latest_of
from tokparity.targets.shipped import IMPLEMENTATIONS, VERSION, Implementation, version_beside
from tokparity.targets.target import Target

_HERE = Path(__file__).parent
_PYTHON_CLASS = re.compile(r"py:(\w+(?:\.\w+)*):([\w+]+(?:\.\w+)*)")  # `+` joins planted faults
# One thread each, since the harness runs workers side by side; and panics without a backtrace,
# which takes longer to print than a thousand requests.
_QUIET_AND_SERIAL = {
    "TOKENIZERS_PARALLELISM": "false",
    "RAYON_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "RUST_BACKTRACE": "0",
}
# Whatever a model's configuration says, a runtime fetches nothing and reports nothing.
_OFFLINE = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "ORT_DISABLE_TELEMETRY": "1"}


def resolve(spec: str, notify: Notify) -> Target:
    """The target that `spec` names, installed first if need be."""
    if spec.startswith("cmd:"):
        return Target(without_secrets(spec), _shell_words(spec))
    if spec.startswith("py:"):
        return Target(spec, _python_class(spec), _QUIET_AND_SERIAL)
    implementation, version = _look_up(spec)
    variables = _QUIET_AND_SERIAL | (_OFFLINE if implementation.whole_models else {})
    return Target(spec, _shipped(implementation, version, notify), variables)


def released(name: str) -> Implementation:
    """The shipped implementation of this name, which must have releases of its own."""
    if name not in IMPLEMENTATIONS:
        raise TokparityError(_unknown(name))
    if not IMPLEMENTATIONS[name].pinned:
        raise TokparityError(f"{name} comes with tokparity and takes no version. Write `{name}`.")
    return IMPLEMENTATIONS[name]


def is_installed(spec: str) -> bool:
    """Whether a shipped target starts without the network."""
    implementation, version = _look_up(spec)
    if version is None:
        return True
    find = environments.node_folder if implementation.needs_node else environments.python_folder
    return is_ready(find(implementation.package, version))


def _look_up(spec: str) -> tuple[Implementation, str | None]:
    """The implementation, and the version to install; None for the one beside tokparity."""
    name, is_pinned, version = spec.partition("==")
    if name not in IMPLEMENTATIONS:
        raise TokparityError(_unknown(spec))
    implementation = released(name) if is_pinned else IMPLEMENTATIONS[name]
    if version == "latest":
        version = latest_of(implementation)
    if is_pinned and not VERSION.fullmatch(version):
        raise TokparityError(
            f"{spec!r} names no exact version. "
            f"Write it as {name}=={implementation.pinned}, or {name}==latest."
        )
    wanted = version or implementation.pinned
    is_at_hand = name == "tokenizers" and wanted == version_beside(name)
    return implementation, None if is_at_hand else wanted


def _unknown(spec: str) -> str:
    hint = did_you_mean(re.split("[=<>~@ ]", spec)[0], IMPLEMENTATIONS)
    if re.fullmatch(r"[\w.]+:\w+", spec):
        hint = f"Did you mean py:{spec}? "
    return (
        f"unknown target {spec!r}. {hint}"
        f"A target is one of {', '.join(IMPLEMENTATIONS)}, or NAME==VERSION, "
        "py:MODULE:CLASS or cmd:COMMAND."
    )


def _shipped(
    implementation: Implementation, version: str | None, notify: Notify
) -> tuple[str, ...]:
    package, adapter = implementation.package, _HERE / "adapters" / implementation.adapter
    if version is None:
        return _serve(sys.executable, adapter.stem)
    if not implementation.needs_node:
        extras, build = implementation.extras, implementation.build
        python = environments.python_environment(package, version, extras, notify, build)
        return _serve(str(python), adapter.stem)
    node = shutil.which("node")
    if not node:
        raise UnavailableError(
            f"{package} needs Node.js, and `node` is not on PATH. Install Node.js 18 or later."
        )
    return node, str(adapter), str(environments.node_environment(package, version, notify))


def _python_class(spec: str) -> tuple[str, ...]:
    match = _PYTHON_CLASS.fullmatch(spec)
    if not match or match[1].endswith(".py"):
        raise TokparityError(
            f"{spec!r} names no class. Write py:MODULE:CLASS, as in py:my_package.fast:Tokenizer, "
            "with a module that imports from the working directory or PYTHONPATH."
        )
    return _serve(sys.executable, "drop_in", match[1], match[2], str(Path.cwd()))


def _serve(python: str, adapter: str, *arguments: str) -> tuple[str, ...]:
    # -P keeps this folder off the module path, where it would shadow the target's own modules.
    return python, "-P", str(_HERE / "serve.py"), adapter, *arguments


def _shell_words(spec: str) -> tuple[str, ...]:
    command = spec.removeprefix("cmd:")
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise TokparityError(f"cannot read {spec!r}: {error}. Quote as in a shell.") from error
    if not words:
        raise TokparityError("cmd: needs a command, as in 'cmd:node worker.js'.")
    return tuple(words)
