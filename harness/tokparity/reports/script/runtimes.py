"""The dialects of the runtimes that load whole models. Each asks what its adapter asks."""

from tokparity.core.protocol import Request
from tokparity.reports.script.dialects import Dialect
from tokparity.reports.script.literal import arguments, literal

_KEYS = {"ids": "input_ids", "offsets": "offset_mapping", "type_ids": "token_type_ids"}
_SWITCHES = {
    "offsets": "return_offsets_mapping",
    "type_ids": "return_token_type_ids",
    "attention_mask": "return_attention_mask",
    "special_tokens_mask": "return_special_tokens_mask",
}
_METHODS = ("tokens", "word_ids", "sequence_ids")


class Transformers(Dialect):
    imports = "from transformers import AutoTokenizer"

    def load(self, source: str) -> list[str]:
        folder = f"folder_of({self.model})"
        return [f"tokenizer = AutoTokenizer.from_pretrained({folder}, trust_remote_code=False)"]

    def prepare(self, request: Request) -> list[str]:
        side = (request.truncation or {}).get("direction")
        return [f"tokenizer.truncation_side = {literal(side)}"] if side else []

    def encode(self, request: Request, field: str) -> str:
        output = self._call([request.text, request.pair], request, field)
        return f"{output}.{field}()" if field in _METHODS else self._read(output, field)

    def encode_batch(self, request: Request, field: str) -> str:
        output = self._call([*zip(*request.inputs or (), strict=False)], request, field)
        if field in _METHODS:
            return f"list(map({output}.{field}, range({len(request.inputs or ())})))"
        return self._read(output, field)

    def decode(self, request: Request, _: str) -> str:
        switches = f"{request.skip_special_tokens}, clean_up_tokenization_spaces=False"
        return f"tokenizer.decode({literal(request.ids)}, skip_special_tokens={switches})"

    def token_to_id(self, request: Request, _: str) -> str:
        return f"tokenizer.get_vocab().get({literal(request.text)})"

    def id_to_token(self, request: Request, _: str) -> str:
        return f"tokenizer.convert_ids_to_tokens({literal(request.ids)[1:-1]})"

    def vocab_size(self, request: Request, _: str) -> str:
        return "len(tokenizer)" if request.with_added_tokens else "tokenizer.vocab_size"

    def vocab(self, request: Request, _: str) -> str:
        return "tokenizer.get_vocab()"

    def _call(self, texts: list[object], request: Request, field: str) -> str:
        options: dict[str, object] = {}
        if not request.add_special_tokens:
            options["add_special_tokens"] = False
        if request.is_pretokenized:
            options["is_split_into_words"] = True
        if request.encode_special_tokens:
            options["split_special_tokens"] = True
        if truncation := request.truncation:
            options["truncation"] = truncation.get("strategy", "longest_first")
            options |= {k: v for k, v in truncation.items() if k in ("max_length", "stride")}
        if field in _SWITCHES:
            options[_SWITCHES[field]] = True
        given = (literal(text) for text in texts if text is not None)
        return f"tokenizer({arguments(*given, keywords=options)})"

    def _read(self, output: str, field: str) -> str:
        return f"{output}[{literal(_KEYS.get(field, field))}]"


class LlamaCpp(Dialect):
    imports = "import llama_cpp"

    def load(self, source: str) -> list[str]:
        path = f"path_of({self.model})"
        return [f"tokenizer = llama_cpp.Llama({path}, vocab_only=True, verbose=False)"]

    def encode(self, request: Request, _: str) -> str:
        switches = f"{request.add_special_tokens}, special={not request.encode_special_tokens}"
        return f"tokenizer.tokenize({literal(request.text)}.encode(), add_bos={switches})"

    def decode(self, request: Request, _: str) -> str:
        return f"detokenize(tokenizer, {literal(request.ids)}, {not request.skip_special_tokens})"


class OpenVino(Dialect):
    imports = (
        'sys.modules["openvino_telemetry"] = None  # it would send usage data\n'
        "import numpy, openvino, openvino_tokenizers, tokenizers, transformers"
    )

    def load(self, source: str) -> list[str]:
        return [
            f"original = tokenizers.Tokenizer.from_str({source})",
            "original.no_truncation()",
            "original.no_padding()",
            "wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=original)",
            *self._convert("", ""),
        ]

    def prepare(self, request: Request) -> list[str]:
        if request.op == "decode":
            options = f", with_detokenizer=True, skip_special_tokens={request.skip_special_tokens}"
            return self._convert(f"{options}, clean_up_tokenization_spaces=False", "[1]")
        return [] if request.add_special_tokens else self._convert(", add_special_tokens=False", "")

    def encode(self, request: Request, _: str) -> str:
        return f'tokenizer([{literal(request.text)}])["input_ids"][0].tolist()'

    def decode(self, request: Request, _: str) -> str:
        ids = f'numpy.array([{literal(request.ids)}], "int64")'
        return f'str(tokenizer({ids})["string_output"][0])'

    def _convert(self, options: str, part: str) -> list[str]:
        return [
            f"converted = openvino_tokenizers.convert_tokenizer(wrapped{options}){part}",
            'tokenizer = openvino.Core().compile_model(converted, "CPU")',
        ]


class OnnxRuntimeExtensions(Dialect):
    imports = "from onnxruntime_extensions import pp_api"

    def load(self, source: str) -> list[str]:
        return [f"tokenizer = pp_api.Tokenizer(folder_of({self.model}))"]

    def prepare(self, request: Request) -> list[str]:
        option = "skip_special_tokens" if request.op == "decode" else "add_special_tokens"
        value = str(getattr(request, option)).lower()
        return [f"tokenizer.update_options({literal({option: value})})"]

    def encode(self, request: Request, _: str) -> str:
        return f"list(tokenizer.tokenize({literal(request.text)}))"

    def decode(self, request: Request, _: str) -> str:
        return f"tokenizer.detokenize({literal(request.ids)})[0]"


RUNTIMES: dict[str, type[Dialect]] = {
    "transformers": Transformers,
    "llama.cpp": LlamaCpp,
    "openvino": OpenVino,
    "onnxruntime-extensions": OnnxRuntimeExtensions,
}
