"""Cached environments, one for each implementation at each version.

An environment is installed on first use, under a lock, and counts only once it is checked and
marked. So runs may overlap, an interrupted or damaged installation is made again, and later use
needs no network.
"""

import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.notices import Notify
from tokparity.targets.installers import NodeRelease, PythonRelease, Release
from tokparity.targets.ready_mark import MARK, is_ready, looks_untouched, write_mark

CACHE_VARIABLE = "TOKPARITY_CACHE"
_LAYOUT = "environments-1"


def cache_folder() -> Path:
    import platformdirs

    return Path(
        os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("tokparity")
    ).resolve()


def python_environment(
    package: str, version: str, extras: Sequence[str], notify: Notify, build: Sequence[str] = ()
) -> Path:
    """The interpreter of an environment that has this release, and `extras` beside it."""
    release = PythonRelease(package, version, extras, python_folder(package, version), build)
    _ensure(release, notify)
    return release.python


def node_environment(package: str, version: str, notify: Notify) -> Path:
    """A folder whose `node_modules` has this release."""
    release = NodeRelease(package, version, node_folder(package, version))
    _ensure(release, notify)
    return release.folder


def python_folder(package: str, version: str) -> Path:
    return cache_folder() / _LAYOUT / f"{package}-{version}-{sys.implementation.cache_tag}"


def node_folder(package: str, version: str) -> Path:
    return cache_folder() / _LAYOUT / f"{package.lstrip('@').replace('/', '-')}-{version}-node"


def _ensure(release: Release, notify: Notify) -> None:
    import filelock

    folder, title = release.folder, f"{release.package} {release.version}"
    try:
        if _is_usable(release):
            return
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(f"{folder}.lock")
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            notify(f"Waiting for another run to install {title}")
            lock.acquire()
        try:
            if not _is_usable(release):
                why = "the one there is broken" if (folder / MARK).exists() else "first use only"
                notify(f"Installing {title} into {folder} ({why})")
                if isinstance(release, PythonRelease) and release.build:
                    notify(f"{title} is compiled, which needs a C++ compiler and some minutes")
                _install(release, title)
        finally:
            lock.release()
    except OSError as error:
        raise UnavailableError(
            f"cannot install {title} into {folder}: {error.strerror}. "
            f"Set {CACHE_VARIABLE} to a folder that you can write to."
        ) from None


def _is_usable(release: Release) -> bool:
    folder = release.folder
    if looks_untouched(folder):
        return True
    if not is_ready(folder) or release.fault() or release.is_damaged():
        return False
    with suppress(OSError, TokparityError):  # a read-only cache is checked in full each time
        write_mark(folder)
    return True


def _install(release: Release, title: str) -> None:
    folder = release.folder
    (folder / MARK).unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        release.install()
        if fault := release.fault():
            raise UnavailableError(
                f"cannot install {title}: after installing, {fault}. Name a version in full, and "
                "look for an override in your own uv.toml or .npmrc."
            )
        write_mark(folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
