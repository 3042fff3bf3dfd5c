"""The variables that uv runs with: where the user gets packages, but not which ones.

uv's own settings come first. Where they name no mirror, pip's are followed, which uv does not
read. They travel as variables, since a command line shows its passwords to every user.
"""

import configparser
import os
import re
import sys
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from tokparity.core.errors import UnavailableError

# Any other `UV_*` may change what is installed or where, as `UV_OVERRIDE` does.
_KEPT = re.compile(
    r"UV_(INDEX.*|DEFAULT_INDEX|EXTRA_INDEX_URL|FIND_LINKS|OFFLINE|INSECURE_HOST|NATIVE_TLS"
    r"|SYSTEM_CERTS|KEYRING_PROVIDER|CREDENTIALS_DIR|HTTP_.*|REQUEST_TIMEOUT|CONCURRENT_.*"
    r"|CACHE_DIR|NO_CACHE|CONFIG_FILE|NO_CONFIG|NO_SYSTEM_CONFIG)"
)
_PIP_FILE = "pip.ini" if sys.platform == "win32" else "pip.conf"


class Sources(NamedTuple):
    variables: dict[str, str]  # to add to `inherited()`
    flags: tuple[str, ...] = ()


def inherited() -> dict[str, str]:
    return {k: v for k, v in os.environ.items() if not k.startswith("UV_") or _KEPT.fullmatch(k)}


def sources_to_try() -> list[Sources]:
    """pip passes over an extra source that is down, and uv stops. So a second try has none."""
    has_mirror, has_extras = _indexes_of_uv()
    pip = {} if has_mirror else _settings_of_pip()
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
    # Beside uv's own extras, pip's looser way to choose could let a public namesake in.
    if not has_extras and (indexes := _places(pip.get("extra-index-url", ""))):
        extra |= {"UV_INDEX": " ".join(indexes), "UV_INDEX_STRATEGY": "unsafe-first-match"}
    flags = ("--no-index",) if _is_true(pip.get("no-index", "")) else ()
    full, plain = ({k: v for k, v in each.items() if v} for each in (main | extra, main))
    return [Sources(each, flags) for each in ([full] if full == plain else [full, plain])]


def _both(variable: str, more: list[str]) -> list[str]:
    return [*filter(None, [os.environ.get(variable)]), *more] if more else []


def _places(setting: str) -> list[str]:
    """Without the folders that are not there, which pip passes over too."""
    places = map(os.path.expanduser, setting.split())
    return [place for place in places if "://" in place or Path(place).exists()]


def _is_true(setting: str) -> bool:
    return setting.lower() in ("1", "true", "yes", "on")


def _indexes_of_uv() -> tuple[bool, bool]:
    """Whether the user has given uv a main index, and whether any other."""
    variable = os.environ.get
    has_mirror = bool(variable("UV_DEFAULT_INDEX") or variable("UV_INDEX_URL"))
    has_extras = bool(variable("UV_INDEX") or variable("UV_EXTRA_INDEX_URL"))
    for table in _tables_of_uv():
        are_default = {bool(index.get("default")) for index in table.get("index", [])}
        has_mirror |= "index-url" in table or True in are_default
        has_extras |= "extra-index-url" in table or False in are_default
    return has_mirror, has_extras


def _tables_of_uv() -> list[dict[str, Any]]:
    if named := os.environ.get("UV_CONFIG_FILE"):
        paths = [Path(named)]
    elif _is_true(os.environ.get("UV_NO_CONFIG", "")):
        paths = []
    else:
        paths = [folder / "uv/uv.toml" for folder in (*_system_folders(), *_user_folders())]
    tables = []
    for path in paths:
        try:
            table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError):  # there is none, or uv will say what is wrong with it
            continue
        tables += [table, table.get("pip", {})]
    return tables


def _settings_of_pip() -> dict[str, str]:
    parser = configparser.RawConfigParser()
    for path in _files_of_pip():
        try:
            parser.read(path, encoding="utf-8-sig")
        except (configparser.Error, UnicodeError):  # its message would quote a line
            raise UnavailableError(
                f"cannot read pip's settings in {path}. `pip config list` says what is wrong."
            ) from None
    sections = [parser[name] for name in ("global", "install") if name in parser]
    variables = {k.removeprefix("PIP_"): v for k, v in os.environ.items() if k.startswith("PIP_")}
    return {
        key.lower().replace("_", "-").removeprefix("--"): value.strip()
        for settings in (*sections, variables)
        for key, value in settings.items()
        if value
    }


def _files_of_pip() -> list[Path]:
    """A later one overrides an earlier one."""
    named = os.environ.get("PIP_CONFIG_FILE")
    if named == os.devnull:
        return []
    system = [*(folder / "pip" for folder in _system_folders()), Path("/etc")]
    user = [Path("~/.pip"), Path("~/pip"), *(folder / "pip" for folder in _user_folders())]
    is_replaced = named and Path(named).exists()
    folders = [*system, *([] if is_replaced else user), Path(sys.prefix)]
    files = [*(folder / _PIP_FILE for folder in folders), *([Path(named)] if named else [])]
    return [Path(os.path.expanduser(file)) for file in files]  # noqa: PTH111 (Path's may raise)


def _system_folders() -> list[Path]:
    if sys.platform == "win32":
        return [Path(os.environ.get("PROGRAMDATA", "C:/ProgramData"))]
    listed = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    return [*map(Path, listed), Path("/etc"), Path("/Library/Application Support")]


def _user_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path's raises without a home)
    if sys.platform == "win32":
        return [Path(os.environ.get("APPDATA") or home)]
    usual = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config")
    return [usual, home / "Library/Application Support"]
