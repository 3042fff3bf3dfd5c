"""Case files pasted from a chat or a web page: in a code fence, or under a title.

The wrapping is turned into comments of the same length, so that lines and edits stay in place.
"""

import re

_FENCED = re.compile(r"(?ms)\A(?P<above>.*?^(```+|~~~+)[\w ]*\r?$).*?(?P<below>^\2\s*?$.*)?\Z")
_TITLED = re.compile(r"(?ms)\A(?P<above>.*?)^(?:---\s+)?[\"']?format[\"']? *:")
_YAML_LINE = re.compile(
    r"(?m)^[ \t]*(?:[-{%]|[\"']?(?:note|source|tokenizer\w*|rec\w+|cases)\b\W*:)"
)
_CONTENT_LINE = re.compile(r"(?m)^[ \t]*[^#\s][^\r\n]*")


def unwrapped(text: str) -> tuple[str, str]:
    """The text with its wrapping masked, and what that was; "" if it has none."""
    if (fenced := _FENCED.match(text)) and not _YAML_LINE.search(fenced["above"]):
        start = fenced.end("above")
        end = fenced.start("below") if fenced["below"] else len(text)
        if not _YAML_LINE.search(text, end):  # a second block's cases would be lost
            return _masked(text[:start]) + text[start:end] + _masked(text[end:]), "a code fence"
    elif titled := _TITLED.match(text):
        above = titled["above"]
        if _CONTENT_LINE.search(above) and not _YAML_LINE.search(above):
            return _masked(above) + text[len(above) :], "the text above `format`"
    return text, ""


def _masked(text: str) -> str:
    return _CONTENT_LINE.sub(lambda line: "#" * len(line[0]), text)
