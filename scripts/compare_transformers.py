"""Check that transformers answers the same on puretok as on `tokenizers`.

    python scripts/compare_transformers.py [MODEL]...

It makes an environment with transformers and the reference, and asks its questions. Then it
uninstalls the reference, installs puretok alone, and asks them again. It needs the Hub and a
package registry, and exits with 1 if any answer differs or any question fails.
"""

import argparse
import json
import os
import pickle
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
PACKAGES = ["transformers==5.27.1", "tokenizers==0.23.3", "jinja2"]
MODELS = [
    "google-bert/bert-base-uncased",
    "openai-community/gpt2",
    "FacebookAI/roberta-base",
    "FacebookAI/xlm-roberta-base",
    "google-t5/t5-small",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
]
TEXTS = [
    "Héllo, wörld!  It's 12.5 °C in Zürich.",
    " ﬁne\ttabs\nand lines\r\n",
    "中文と日本語, Привет, 😀👍🏽 e\u0301",
    "<s> [MASK] <mask> <extra_id_0> <|endoftext|></s>",
    "",
]
CORPUS = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
CHAT = [
    {"role": "user", "content": TEXTS[0]},
    {"role": "assistant", "content": TEXTS[2]},
    {"role": "user", "content": "And then?"},
]
TEMPLATE = (
    "{% for m in messages %}{{ m.role }}: {% if m.role == 'assistant' %}{% generation %}"
    "{{ m.content }}{% endgeneration %}{% else %}{{ m.content }}{% endif %}\n{% endfor %}"
)

QUESTIONS: list[Callable[[Any], Any]] = []


def question(ask: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Each gets a tokenizer that is freshly loaded."""
    QUESTIONS.append(ask)
    return ask


def encoded(tokenizer: Any, *inputs: Any, **options: Any) -> Any:
    batch = tokenizer(
        *inputs, return_offsets_mapping=True, return_special_tokens_mask=True, **options
    )
    return dict(batch), [(e.tokens, e.word_ids, e.sequence_ids) for e in batch.encodings]


@question
def vocabulary(tokenizer: Any) -> Any:
    return len(tokenizer), tokenizer.get_vocab(), repr(tokenizer.added_tokens_decoder)


@question
def offsets(tokenizer: Any) -> Any:
    words = [text.split() for text in TEXTS[:-1]]
    return encoded(tokenizer, TEXTS + CORPUS), encoded(tokenizer, words, is_split_into_words=True)


@question
def positions(tokenizer: Any) -> Any:
    batch = tokenizer(TEXTS[0], TEXTS[2])
    characters = [batch.char_to_token(at, sequence_index=1) for at in range(len(TEXTS[2]))]
    return characters, [tuple(batch.word_to_chars(at)) for at in range(3)]


@question
def padding(tokenizer: Any) -> Any:
    return [
        encoded(
            tokenizer, TEXTS, TEXTS[::-1], padding=True, padding_side=side, pad_to_multiple_of=8
        )
        for side in ("left", "right")
    ]


@question
def overflow(tokenizer: Any) -> Any:
    long = " ".join(CORPUS[:30])
    options = {"max_length": 48, "stride": 5, "return_overflowing_tokens": True}
    single = encoded(tokenizer, [long, *TEXTS], truncation=True, **options)
    pair = encoded(tokenizer, "Who?", long, truncation="only_second", padding=True, **options)
    return single, pair, encoded(tokenizer, long)


@question
def decoding(tokenizer: Any) -> Any:
    ids = tokenizer(TEXTS)["input_ids"]
    texts = [tokenizer.batch_decode(ids, skip_special_tokens=skip) for skip in (False, True)]
    return texts, tokenizer.convert_tokens_to_string(tokenizer.tokenize(TEXTS[0]))


@question
def chat_templates(tokenizer: Any) -> Any:
    own = tokenizer.chat_template and tokenizer.apply_chat_template(
        CHAT, add_generation_prompt=True
    )
    masked = tokenizer.apply_chat_template(
        CHAT, chat_template=TEMPLATE, return_assistant_tokens_mask=True
    )
    return dict(own or {}), dict(masked)


@question
def added_tokens(tokenizer: Any) -> Any:
    from transformers import AddedToken  # type: ignore[import-not-found]

    count = tokenizer.add_tokens(["Zürich", AddedToken("wör", lstrip=True, normalized=False)])
    count += tokenizer.add_special_tokens({"extra_special_tokens": ["<new>"]})
    texts = [*TEXTS, "a <new> b"]
    split = encoded(tokenizer, texts, split_special_tokens=True)
    return count, encoded(tokenizer, texts), split, decoding(tokenizer), len(tokenizer)


@question
def saving(tokenizer: Any) -> Any:
    tokenizer.add_tokens(["Zürich"])
    with tempfile.TemporaryDirectory() as folder:
        tokenizer.save_pretrained(folder)
        files = {path.name: path.read_text(encoding="utf-8") for path in Path(folder).iterdir()}
        return files, encoded(type(tokenizer).from_pretrained(folder), TEXTS)


@question
def pickling(tokenizer: Any) -> Any:
    return encoded(pickle.loads(pickle.dumps(tokenizer)), TEXTS)


@question
def training(tokenizer: Any) -> Any:
    """The reference leaves some ties to chance, so only what it repeats is compared."""
    new = tokenizer.train_new_from_iterator(
        [CORPUS], 600, new_special_tokens=["<new>"], show_progress=False
    )
    saved = json.loads(new.backend_tokenizer.to_str())
    if saved["model"]["type"] == "BPE":
        return saved, encoded(new, TEXTS + CORPUS)
    tokens = saved["model"].pop("vocab")
    return saved, len(tokens), Roughly(sum(len(new.tokenize(line)) for line in CORPUS))


def answer(models: list[str], path: Path, on_puretok: bool) -> None:
    if on_puretok:
        import puretok

        if find_spec("tokenizers"):
            sys.exit("tokenizers is still installed")
        puretok.install()
    from transformers import AutoTokenizer

    answers = {}
    for model in models:
        for ask in QUESTIONS:
            tokenizer = AutoTokenizer.from_pretrained(model)
            tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
            assert type(tokenizer.backend_tokenizer).__module__.startswith("puretok") == on_puretok
            answers[f"{model}: {ask.__name__}"] = ask(tokenizer)
    path.write_bytes(pickle.dumps(answers))


class Roughly(int):
    """A count that may be off by 1%."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int) and abs(self - other) <= self / 100


def compare(models: list[str], folder: Path) -> int:
    venv.create(folder, with_pip=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"

    def run(*arguments: str | Path) -> None:
        subprocess.run([python, "-I", *arguments], check=True)

    run("-m", "pip", "install", "--quiet", *PACKAGES)
    run(__file__, *models, "--answer", folder / "reference")
    run("-m", "pip", "uninstall", "--quiet", "--yes", "tokenizers")
    run("-m", "pip", "install", "--quiet", "--no-warn-conflicts", ROOT / "impl")
    run(__file__, *models, "--answer", folder / "puretok")
    expected, actual = (pickle.loads((folder / n).read_bytes()) for n in ("reference", "puretok"))
    differing = [name for name in expected if expected[name] != actual[name]]
    for name in differing:
        print(f"differs: {name}")
    print(f"{len(expected) - len(differing)} of {len(expected)} answers are the same")
    return 1 if differing else 0


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare transformers on puretok and tokenizers.")
    parser.add_argument("models", nargs="*", default=MODELS, help="names on the Hub, or folders")
    parser.add_argument("--answer", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.answer:
        answer(arguments.models, arguments.answer, arguments.answer.name == "puretok")
        return 0
    with tempfile.TemporaryDirectory() as folder:
        return compare(arguments.models, Path(folder))


if __name__ == "__main__":
    sys.exit(main())
