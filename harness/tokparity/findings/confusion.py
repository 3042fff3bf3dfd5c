"""A fault of state that shows within one request.

A text's first words are a history to its later ones. A cache that takes one word for another does
so there too, and no option of the file is to blame.
"""

from dataclasses import replace
from itertools import groupby, pairwise

from tokparity.core.compare import Comparison
from tokparity.core.protocol import ENCODING, Request
from tokparity.core.recent import LARGE_FILE
from tokparity.core.requests import texts_in
from tokparity.findings.comparer import Comparer
from tokparity.findings.long_input import is_long
from tokparity.findings.witness import Witness

_MOST_CONFUSED = 20
_UNRELATED = Request("encode", text="a")


def as_history(comparer: Comparer, witness: Witness) -> Witness | None:
    """One of its words after the earlier ones, if the difference needs such confused words."""
    is_costly = comparer.target.loads_models or len(witness.tokenizer) > LARGE_FILE
    if is_costly or witness.history or witness.request.op not in ENCODING:
        return None
    words = [Request("encode", text=word) for word in _words(comparer, witness)]
    rest = witness
    for word in (confused := _confused(comparer, witness, words)):
        rest = rest.with_texts(lambda text: text.replace(str(word.text), ""))  # noqa: B023
    if not (confused and _agree(_afresh(comparer, witness, [rest.request]))):
        return None
    return replace(witness, request=confused[0], history=tuple(words[: words.index(confused[0])]))


def _confused(comparer: Comparer, witness: Witness, words: list[Request]) -> list[Request]:
    """Those that are wrong after the earlier ones, and only then.

    A word that is wrong after any request, or after itself, would excuse every other fault.
    """
    answers = _afresh(comparer, witness, words) if len(words) > 1 else []
    wrong = [now.request for now in answers if now.verdict == "differed"][:_MOST_CONFUSED]
    return [w for w in wrong if _agree(_afresh(comparer, witness, [_UNRELATED, w, w])[1:])]


def _words(comparer: Comparer, witness: Witness) -> list[str]:
    """As the reference cuts the texts. Each keeps what was dropped before it, such as a space."""
    if is_long(witness.request) or comparer.reference.load(witness.tokenizer).kind != "value":
        return []
    texts = list(texts_in(witness.request))
    requests = [Request("encode", text=text, add_special_tokens=False) for text in texts]
    words: list[str] = []
    for text, answer in zip(texts, comparer.reference.ask(requests), strict=True):
        tokens = zip(
            answer.value.get("word_ids", ()), answer.value.get("offsets", ()), strict=False
        )
        ends = [max(end for _, (_, end) in its) for _, its in groupby(tokens, lambda t: t[0])]
        words += (text[start:end] for start, end in pairwise((0, *ends[:-1], len(text))))
    return list(dict.fromkeys(filter(None, words)))


def _afresh(comparer: Comparer, witness: Witness, requests: list[Request]) -> list[Comparison]:
    comparer.target.forget()
    return comparer.compare(witness.tokenizer, requests)[1:]


def _agree(comparisons: list[Comparison]) -> bool:
    return bool(comparisons) and all(c.verdict in ("agreed", "both_refused") for c in comparisons)
