"""Cached environments, one for each implementation at each version.

An environment is installed on first use, under a lock, and counts only once it is marked ready.
So runs may overlap, an interrupted installation is made again, and later use needs no network.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tokparity.errors import TokparityError, UnavailableError

CACHE_VARIABLE = "TOKPARITY_CACHE"
_LAYOUT = "environments-1"
_READY = "ready"
_INSTALL_SECONDS = 600

Notify = Callable[[str], None]


def cache_folder() -> Path:
    import platformdirs

    return Path(
        os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("tokparity")
    ).resolve()


def python_environment(package: str, version: str, extras: Sequence[str], notify: Notify) -> Path:
    """The interpreter of an environment that has this release, and `extras` beside it."""
    folder = python_folder(package, version)
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def commands() -> list[list[str]]:
        from uv import find_uv_bin

        uv = [find_uv_bin(), "--quiet", "--color=never"]
        requirements = [f"{package}=={version}", *extras]
        return [
            [*uv, "venv", "--no-project", "--allow-existing", "--python", sys.executable, "."],
            [*uv, "pip", "install", "--compile-bytecode", "--python", str(python), *requirements],
        ]

    _ensure(folder, python, f"{package} {version}", commands, notify)
    return python


def node_environment(package: str, version: str, notify: Notify) -> Path:
    """A folder whose `node_modules` has this release."""
    folder = node_folder(package, version)

    def commands() -> list[list[str]]:
        npm = shutil.which("npm")
        if not npm:
            raise UnavailableError(
                f"installing {package} needs npm, which is not on PATH. It comes with Node.js."
            )
        flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        return [[npm, "install", "--prefix", str(folder), *flags, f"{package}@{version}"]]

    _ensure(folder, folder / "node_modules" / package, f"{package} {version}", commands, notify)
    return folder


def python_folder(package: str, version: str) -> Path:
    return cache_folder() / _LAYOUT / f"{package}-{version}-{sys.implementation.cache_tag}"


def node_folder(package: str, version: str) -> Path:
    return cache_folder() / _LAYOUT / f"{package.lstrip('@').replace('/', '-')}-{version}-node"


def is_ready(folder: Path) -> bool:
    return (folder / _READY).exists()


def _ensure(
    folder: Path, entry: Path, title: str, commands: Callable[[], list[list[str]]], notify: Notify
) -> None:
    def is_usable() -> bool:
        return is_ready(folder) and entry.exists()  # the link to a removed Python dangles

    if is_usable():
        return
    import filelock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(f"{folder}.lock")
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            notify(f"Waiting for another run to install {title}")
            lock.acquire()
        try:
            if not is_usable():
                steps = commands()
                notify(f"Installing {title} into {folder} (first use only)")
                _install(folder, title, steps)
        finally:
            lock.release()
    except OSError as error:
        raise TokparityError(
            f"cannot install {title} into {folder}: {error.strerror}. "
            f"Set {CACHE_VARIABLE} to a folder that you can write to."
        ) from error


def _install(folder: Path, title: str, commands: list[list[str]]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        for command in commands:
            _run(command, folder, title)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    (folder / _READY).touch()


def _run(command: list[str], folder: Path, title: str) -> None:
    environment = dict(os.environ)
    if mirror := environment.get("PIP_INDEX_URL"):  # uv does not read pip's settings
        environment.setdefault("UV_INDEX_URL", mirror)
    try:
        done = subprocess.run(
            command,
            cwd=folder,  # away from the user's project, whose uv or npm settings pin other things
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_INSTALL_SECONDS,
        )
    except subprocess.TimeoutExpired:
        said = f"no end after {_INSTALL_SECONDS} s"
    else:
        if done.returncode == 0:
            return
        said = " ".join(done.stderr.decode(errors="replace").split())[:600]
    raise UnavailableError(
        f"cannot install {title}. Check that this version exists and that the package registry "
        f"can be reached; only the first use needs it. {Path(command[0]).stem} said: {said}"
    )
