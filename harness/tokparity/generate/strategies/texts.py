"""Text for a given tokenizer file, as a strategy that shrinks."""

from random import Random

from hypothesis import strategies as st

from tokparity.generate.text import awkward, prose
from tokparity.generate.text.composer import Composer
from tokparity.generate.text.hints import hints_of


def texts_for(tokenizer: str) -> st.SearchStrategy[str]:
    """Text made of the file's vocabulary, its added tokens and their near misses, what its
    patterns match, awkward Unicode and ordinary prose.

    `tokenizer` is the content of a `tokenizer.json`, not its path.
    """
    if not tokenizer.lstrip("\ufeff \t\r\n").startswith("{") and len(tokenizer) < 200:
        raise ValueError(
            f"texts_for takes the content of a tokenizer.json, and {tokenizer!r} is not that. "
            'For a file, pass Path(...).read_text(encoding="utf-8").'
        )
    hints = hints_of(tokenizer)
    pools = (hints.added, hints.mentions, *dict.fromkeys(hints.kinds), prose.WORDS)
    fragments = st.one_of(
        st.sampled_from(awkward.LETTERS + awkward.BLANKS),
        st.sampled_from(hints.longer_tokens).map(hints.text_of),
        st.sampled_from(awkward.EVERY_FRAGMENT),
        st.characters(codec="utf-8"),
        st.one_of([st.sampled_from(pool) for pool in pools if pool]),
        st.integers(0, 2**32).map(lambda seed: Composer(hints, Random(seed)).text()),
    )
    return st.lists(fragments, max_size=12).map("".join)
