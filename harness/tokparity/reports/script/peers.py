"""The dialects of the Python peers. Each asks what its adapter asks, which says why."""

from tokparity.core.protocol import Request
from tokparity.reports.script.dialects import Dialect, batch_of, stream_steps, without
from tokparity.reports.script.literal import literal

_AS_TEXT = '.decode(errors="replace")'


class Tokie(Dialect):
    imports = "import tokie"

    def load(self, source: str) -> list[str]:
        # It leaves the file's truncation and padding to its caller.
        own = Request("load", truncation=self.file.truncation, padding=self.file.padding)
        return [f"tokenizer = tokie.Tokenizer.from_json(as_file({source}))", *self.prepare(own)]

    def prepare(self, request: Request) -> list[str]:
        padding = request.padding and without(request.padding, "pad_token")
        return super().prepare(Request("load", truncation=request.truncation, padding=padding))

    def encode(self, request: Request, field: str) -> str:
        text, switch = literal(request.text), request.add_special_tokens
        if field == "offsets":
            return f"in_characters({text}, tokenizer.encode_with_offsets({text}, {switch}).offsets)"
        if request.pair is None and (request.padding is not None or self.file.padding):
            return f"tokenizer.encode_batch([{text}], {switch})[0].{field}"
        if request.pair is None:
            return f"tokenizer.encode({text}, {switch}).{field}"
        return f"tokenizer.encode_pair({text}, {literal(request.pair)}, {switch}).{field}"

    def decode(self, request: Request, _: str) -> str:
        ids = literal(request.ids)
        return f"tokenizer.decode({ids}) or tokenizer.decode_bytes({ids}){_AS_TEXT}"


class Fastokens(Dialect):
    imports = "from fastokens._native import DecodeStream, Tokenizer"
    parser = "Tokenizer.from_json_str({})"

    def encode(self, request: Request, field: str) -> str:
        return f"tokenizer.encode({literal(request.text)}, {self._switches(request)}).{field}"

    def encode_batch(self, request: Request, field: str) -> str:
        rows = f"tokenizer.encode_batch({batch_of(request)}, {self._switches(request)})"
        return f"[row.{field} for row in {rows}]"

    def decode_stream(self, request: Request, _: str) -> str:
        return stream_steps("DecodeStream", "tokenizer, ", request)

    def _switches(self, request: Request) -> str:
        return f"{request.add_special_tokens}, {request.encode_special_tokens}"


class Gigatoken(Dialect):
    imports = "import gigatoken"
    parser = "gigatoken.Tokenizer.from_json({})"

    def encode(self, request: Request, _: str) -> str:
        if request.add_special_tokens and self.file.adds_tokens:
            return f"tokenizer.as_hf().encode({literal(request.text)})"
        return f"tokenizer.encode({literal(request.text)}).tolist()"

    def decode(self, request: Request, _: str) -> str:
        if request.skip_special_tokens and not self.file.special_ids.isdisjoint(request.ids or ()):
            return f"tokenizer.as_hf().decode({literal(request.ids)}, skip_special_tokens=True)"
        return f"tokenizer.decode({literal(request.ids)}){_AS_TEXT}"

    def id_to_token(self, request: Request, _: str) -> str:
        return f"tokenizer.as_hf().convert_ids_to_tokens({literal(request.ids)[1:-1]})"


class Kitoken(Dialect):
    imports = "import kitoken"
    parser = "kitoken.Kitoken.from_tokenizers({}.encode())"

    def encode(self, request: Request, _: str) -> str:
        return f"tokenizer.encode({literal(request.text)}, {not request.encode_special_tokens})"

    def decode(self, request: Request, _: str) -> str:
        keeps_special = not request.skip_special_tokens
        return f"tokenizer.decode({literal(request.ids)}, {keeps_special}){_AS_TEXT}"


class Iree(Dialect):
    imports = "from iree.tokenizer import Tokenizer"
    parser = "Tokenizer.from_str({})"

    def encode(self, request: Request, field: str) -> str:
        text, switch = literal(request.text), request.add_special_tokens
        if field == "ids":
            return f"tokenizer.encode({text}, {switch})"
        values = f"tokenizer.encode_rich({text}, {switch}).{field}.tolist()"
        return f"in_characters({text}, {values})" if field == "offsets" else values


PEERS: dict[str, type[Dialect]] = {
    "tokie": Tokie,
    "fastokens": Fastokens,
    "gigatoken": Gigatoken,
    "kitoken": Kitoken,
    "iree": Iree,
}
