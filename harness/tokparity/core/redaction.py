"""Keeping secrets out of what we quote from elsewhere: errors, logs and command lines.

It is not for a user's texts or for witnesses, which must stay exact. Hide first and shorten
afterwards, since half a URL is no longer known for one.
"""

import os
import re
from urllib.parse import unquote

HIDDEN = "***"
_SHORTEST_SECRET = 8  # a shorter value would be found inside ordinary words

# How the name of a secret variable or option ends. An `unk_token` is no secret.
_SECRET_NAME = (
    r"(?<![a-z])(?<!(?:bos|eos|unk|pad|sep|cls)[_-])(?<!mask[_-])"
    r"(?:(?:auth|access|api)?token|secret|passw(?:or)?d|credentials?|auth"
    r"|(?:api|access|secret|private)[_-]?key)"
)
_VALUE = r"""(?:"[^"]*"|'[^']*'|[^\s'"]+)"""
# A password may hold an unescaped `@` or `/`, but `host:80/@scope` holds none.
_USER_PART = r"(://)([^\s/:@\[]*:(?!\d+/)[^\s/@]*/[^\s@]*|[^\s/]+)(?=@)"
_BARE_USER_PART = r"""(^|[\s'"=])([\w.-]+:[^\s'"/]+)(?=@[\w.-]+:\d)"""  # `me:pw@host:80`
# In each, the first group stays and the rest is hidden.
_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        _USER_PART,
        _BARE_USER_PART,
        r"""((?:://[^\s?]*\?)|(?<=\S)\?(?=[\w.%-]+=))[^\s'"<>]*[^\s'"<>.,:;)`]""",
        r"""(?i)(\bauthorization['"]?[:=,] ?b?['"]?\w+ |\bbearer (?=\S{8}))[\w.~+/=-]+""",
        r"\b(hf_)[A-Za-z0-9]{30,}",
        rf"(?i)((?<![\w-])--[\w-]*{_SECRET_NAME}(?:=| +(?!-))){_VALUE}",
        rf"((?<!\w)(?=[A-Z_0-9]+=)\w*(?i:{_SECRET_NAME})=){_VALUE}",
    )
]


def without_secrets(text: str) -> str:
    """`https://me:pw@host/file?sig=abc` becomes `https://***@host/file?***`."""
    for secret in sorted(_secrets_in_environment(), key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    passwords = _passwords(text)
    for pattern in _PATTERNS:
        text = pattern.sub(rf"\1{HIDDEN}", text)
    for password in passwords:  # a parser's complaint repeats a piece of the address
        text = text.replace(f"{password}@", f"{HIDDEN}@")
    return text


def _secrets_in_environment() -> set[str]:
    secrets = set()
    for name, value in os.environ.items():
        if re.search(rf"(?i){_SECRET_NAME}$", name):
            secrets.add(value.strip())
        for password in _passwords(value):
            secrets |= {password, unquote(password)}
    return {secret for secret in secrets if len(secret) >= _SHORTEST_SECRET}


def _passwords(text: str) -> list[str]:
    found = re.findall(_USER_PART, text) + re.findall(_BARE_USER_PART, text)
    return [password for _, user_part in found if (password := user_part.partition(":")[2])]
