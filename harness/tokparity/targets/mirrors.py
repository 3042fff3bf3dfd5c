"""The variables that uv runs with: where the user gets packages, but not which ones.

uv's own settings come first. Where they name no mirror, pip's are followed, which uv does not
read. They travel as variables, since a command line shows its passwords to every user.
"""

import os
import re
import subprocess
import sys
import tomllib
from configparser import RawConfigParser
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from tokparity.core.errors import UnavailableError

# Any other `UV_*` may change what is installed or where, as `UV_OVERRIDE` does.
_KEPT = re.compile(
    r"UV_(INDEX.*|DEFAULT_INDEX|EXTRA_INDEX_URL|FIND_LINKS|OFFLINE|INSECURE_HOST|NATIVE_TLS"
    r"|SYSTEM_CERTS|KEYRING_PROVIDER|CREDENTIALS_DIR|HTTP_.*|REQUEST_TIMEOUT|CONCURRENT_.*"
    r"|CACHE_DIR|NO_CACHE|CONFIG_FILE|NO_CONFIG|NO_SYSTEM_CONFIG)"
)
_PIP_FILE = re.compile(r"(?m)^For variant '(\w+)', will try loading '(.*)'$")
_PIP_VARIANTS = ("global", "user", "site", "env")  # each overrides those before it


class Sources(NamedTuple):
    variables: dict[str, str]  # to add to `inherited()`
    flags: tuple[str, ...] = ()


def inherited() -> dict[str, str]:
    return {k: v for k, v in os.environ.items() if not k.startswith("UV_") or _KEPT.fullmatch(k)}


def sources_to_try() -> list[Sources]:
    """pip passes over an extra source that is down, and uv stops. So a second try has none."""
    mirror, has_extras = _indexes_of_uv()
    pip = {} if mirror else _settings_of_pip()
    main = {
        "UV_DEFAULT_INDEX": pip.get("index-url"),
        "SSL_CERT_FILE": os.path.expanduser(pip.get("cert", "")),  # noqa: PTH111 (may be empty)
        "SSL_CLIENT_CERT": os.path.expanduser(pip.get("client-cert", "")),  # noqa: PTH111
        "UV_INSECURE_HOST": " ".join(
            _both("UV_INSECURE_HOST", pip.get("trusted-host", "").split())
        ),
        "HTTP_PROXY": pip.get("proxy"),
        "HTTPS_PROXY": pip.get("proxy"),
    }
    extra = {"UV_FIND_LINKS": ",".join(_both("UV_FIND_LINKS", _places(pip.get("find-links", ""))))}
    # pip takes a package from any index that has the version. Applied to the user's private uv
    # index, that could install a public package of the same name.
    if not has_extras and (indexes := _places(pip.get("extra-index-url", ""))):
        extra |= {"UV_INDEX": " ".join(indexes), "UV_INDEX_STRATEGY": "unsafe-first-match"}
    flags = ("--no-index",) if _is_true(pip.get("no-index", "")) else ()
    full, plain = ({k: v for k, v in each.items() if v} for each in (main | extra, main))
    return [Sources(each, flags) for each in ([full] if full == plain else [full, plain])]


def variables_for_pip() -> dict[str, str]:
    """With these, pip asks the main index that uv installs from."""
    return {"PIP_INDEX_URL": mirror} if (mirror := _indexes_of_uv()[0]) else {}


def _both(variable: str, more: list[str]) -> list[str]:
    return [*filter(None, [os.environ.get(variable)]), *more] if more else []


def _places(setting: str) -> list[str]:
    """Without the folders that are not there, which pip passes over too."""
    places = map(os.path.expanduser, setting.split())
    return [place for place in places if "://" in place or Path(place).exists()]


def _is_true(setting: str) -> bool:
    return setting.lower() in ("1", "true", "yes", "on")


def _indexes_of_uv() -> tuple[str, bool]:
    """The main index that the user has given uv, if any, and whether there is another."""
    variable = os.environ.get
    mirror = ""
    has_extras = bool(variable("UV_INDEX") or variable("UV_EXTRA_INDEX_URL"))
    for table in _tables_of_uv():
        indexes = table.get("index", [])
        defaults = (index.get("url") for index in indexes if index.get("default"))
        mirror = next(defaults, table.get("index-url")) or mirror
        has_extras |= "extra-index-url" in table or not all(i.get("default") for i in indexes)
    return variable("UV_DEFAULT_INDEX") or variable("UV_INDEX_URL") or mirror, has_extras


def _tables_of_uv() -> list[dict[str, Any]]:
    if named := os.environ.get("UV_CONFIG_FILE"):
        paths = [Path(named)]
    elif _is_true(os.environ.get("UV_NO_CONFIG", "")):
        paths = []
    else:
        paths = [Path(folder, "uv/uv.toml") for folder in _folders_of_uv()]
    tables = []
    for path in paths:
        try:
            table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError):  # there is none, or uv will say what is wrong with it
            continue
        tables += [table, table.get("pip", {})]
    return tables


def _folders_of_uv() -> list[str]:
    variable = os.environ.get
    if sys.platform == "win32":
        return [variable("PROGRAMDATA", "C:/ProgramData"), variable("APPDATA", "")]
    own = variable("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")  # noqa: PTH111 (never raises)
    return [*(variable("XDG_CONFIG_DIRS") or "/etc/xdg").split(":"), "/etc", own]


def _settings_of_pip() -> dict[str, str]:
    """Those that `pip install` would use: a variable overrides `[install]`, and that `[global]`."""
    files = _PipFiles()
    files.read(_files_of_pip())
    sections = (files.items(name) for name in ("global", "install") if files.has_section(name))
    variables = ((name[4:], value) for name, value in os.environ.items() if name[:4] == "PIP_")
    settings = chain(*sections, variables)
    return {files.optionxform(key): value.strip() for key, value in settings if value.strip()}


class _PipFiles(RawConfigParser):
    def optionxform(self, optionstr: str) -> str:
        return optionstr.lower().replace("_", "-")


def _files_of_pip() -> list[str]:
    """pip lists their values too, but its newer versions do not tell which of two it takes."""
    if os.environ.get("PIP_CONFIG_FILE") == os.devnull:  # which turns off every file
        return []
    unfiltered = dict.fromkeys(("PIP_QUIET", "PIP_USER", "PIP_GLOBAL", "PIP_SITE"), "0")
    listed = subprocess.run(
        [sys.executable, "-P", "-m", "pip", "config", "list", "--verbose"],
        env=os.environ | unfiltered | {"PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
    )
    if listed.returncode:  # its message would quote a line, and so perhaps a password
        raise UnavailableError(
            "cannot read pip's settings (pip.conf). `pip config list` says what is wrong."
        )
    found = _PIP_FILE.findall(listed.stdout)
    return [path for wanted in _PIP_VARIANTS for variant, path in found if variant == wanted]
