"""What all adapters share: a method for each operation, called with the request's arguments.

An adapter asks the same question as the reference is asked, or raises `NotImplementedError`. It
inherits the operations that most implementations spell alike, and is sent only those that it lists.
"""

import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import Any, Self

from .file_facts import FileFacts
from .probing import part
from .session import Session, copy_of, needs_session
from .session import Value as Value


class Panic(BaseException):
    """The implementation broke down, as opposed to refusing."""


class BaseAdapter:
    name: str
    version: str
    digest = ""
    capabilities: frozenset[str]
    whole_models = False  # it has `open` in the place of `parse`

    source: str  # the text that `tokenizer` was loaded from
    path: str  # of a whole model
    tokenizer: Any
    file: FileFacts
    _reloaded: "BaseAdapter | None"
    _session: Session | None

    def parse(self, source: str) -> Any:
        """The implementation's tokenizer for this text of a tokenizer.json."""
        raise NotImplementedError

    def open(self, path: str) -> Any:
        """The implementation's tokenizer for the model in this folder, or in this file."""
        raise NotImplementedError

    def to_str(self) -> str:
        """The tokenizer as the implementation saves it. Only `reloaded` needs this."""
        raise NotImplementedError

    def load(self, tokenizer: str = "", path: str = "", resizing: Value | None = None) -> Value:
        self.tokenizer = self._reloaded = self._session = None  # frees the old ones first
        if bool(path) != self.whole_models:
            wanted = "whole models, from their paths" if self.whole_models else "a file's text"
            raise NotImplementedError(f"it loads only {wanted}")
        self.path, self.source = path, _text_in(path) if path else tokenizer
        self.file = FileFacts(json.dumps(resizing) if resizing else self.source)
        self.tokenizer = self.fresh()
        return {}

    def fresh(self) -> Any:
        """Another tokenizer like the one that was loaded."""
        return self.open(self.path) if self.whole_models else self.parse(self.source)

    def decode(self, ids: list[int], skip_special_tokens: bool = True) -> Value:
        return {"text": self.tokenizer.decode(ids, skip_special_tokens)}

    def token_to_id(self, text: str) -> Value:
        return {"id": part(self.tokenizer, "token_to_id")(text)}

    def id_to_token(self, ids: list[int]) -> Value:
        return {"token": part(self.tokenizer, "id_to_token")(ids[0])}

    def save(self) -> Value:
        return saved(self.to_str())

    def answer(self, request: dict[str, Any]) -> Value:
        if "meanwhile" not in request:
            return self._answer(request)
        alone = copy_of({name: it for name, it in request.items() if name != "meanwhile"})
        first, *others = self._answer(request)["answers"]
        if not others:
            return dict(first)
        # A race may have spoiled most answers, and this tokenizer for good.
        undisturbed = self.holding(self.fresh()).answer(alone)
        return dict(first if first != undisturbed else others[0])

    def _answer(self, request: dict[str, Any]) -> Value:
        if not needs_session(request):
            return self.put(request)
        steps = request.pop("steps", [])
        if not (self._session and self._session.leads_to(steps)):
            self._session = None  # frees its tokenizers first
            self._session = Session(self.holding(self.fresh()))
        return self._session.answer(steps, request)

    def put(self, request: dict[str, Any]) -> Value:
        """To this adapter's own tokenizer."""
        if request.pop("reloaded", False):
            self._reloaded = self._reloaded or self.copied("reload")
            return self._reloaded.put(request)
        return self.dispatch(request.pop("op"), request)

    def dispatch(self, operation: str, arguments: dict[str, Any]) -> Value:
        others = arguments.pop("meanwhile", None)
        ask: Callable[[], Value] = partial(getattr(self, operation), **arguments)
        if not others:
            return ask()
        from .threads import among_threads  # slow, and few requests need it

        theirs = [partial(getattr(self, other.pop("op")), **other) for other in others]
        return {"answers": among_threads(ask, theirs)}

    def copied(self, how: str) -> Self:
        """An adapter for a copy of the tokenizer. Saving and loading is one way to make it."""
        if how != "reload":
            raise NotImplementedError(f"it has no {how}")
        other = self.holding(None)
        other.load(self.to_str())
        return other

    def reshaped(self, encoding: Any, op: str, **arguments: Any) -> Any:
        """The encoding, after one of its own methods."""
        raise NotImplementedError(f"its encodings have no {op}")

    def holding(self, tokenizer: Any) -> Self:
        """An adapter like this one, for that tokenizer."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), tokenizer=tokenizer, _reloaded=None, _session=None)
        return other


def in_groups(ids: list[int], sizes: Sequence[int]) -> list[list[int]]:
    """`[1, 2, 3, 4]` in the sizes `[2, 0]` is `[[1, 2], [], [3], [4]]`."""
    edges = [0, *accumulate(sizes)]
    return [ids[start:end] for start, end in pairwise(edges)] + [[id_] for id_ in ids[edges[-1] :]]


def capabilities(*lines: str) -> frozenset[str]:
    """The operations and arguments that these lines name."""
    return frozenset(" ".join(lines).split())


def folder_of(path: str) -> str:
    """For implementations that load a folder, in which they look for the usual names."""
    from pathlib import Path  # slow, and few adapters need it

    if Path(path).is_dir():
        return path
    if Path(path).name == "tokenizer.json" and Path(path).exists():
        return str(Path(path).parent)
    raise NotImplementedError("it loads a model's folder. Name the folder, and not a file")


def _text_in(path: str) -> str:
    """A model's tokenizer.json. One in another form, such as a GGUF, has none."""
    from pathlib import Path

    try:
        return Path(folder_of(path), "tokenizer.json").read_text(encoding="utf-8-sig")
    except (NotImplementedError, FileNotFoundError):
        return "{}"


def through_file(load: Callable[[str], Any], source: str) -> Any:
    """Load with a function that takes only a path. The path is kept out of a refusal."""
    import tempfile  # slow, and few adapters need it

    with tempfile.TemporaryDirectory(prefix="tokparity-") as folder:
        path = f"{folder}/tokenizer.json"
        with open(path, "wb") as file:  # noqa: PTH123 (pathlib is slow to import)
            file.write(source.encode())
        try:
            return load(path)
        except Exception as error:
            if path in str(error):
                raise ValueError(str(error).replace(path, "tokenizer.json")) from error
            raise


def saved(text: str) -> Value:
    """A saved file as a value: parsed, since layout and key order mean nothing."""
    try:
        content = json.loads(text)
        return {"saved_2.0" if content.get("version") == "2.0" else "saved_1.0": content}
    except (ValueError, TypeError, AttributeError) as error:
        raise Panic(f"saved something that is no JSON object: {error}") from error
