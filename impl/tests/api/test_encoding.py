"""`Encoding`, line by line against the reference."""

import pytest

ENCODINGS = """
e = Encoding()
e = gpt2.encode("the café is  old")
e = bert.encode("the houses.", "a séa")
e = bert.encode(["the old", "houses"], is_pretokenized=True)
e = Encoding.merge([bert.encode("a b"), gpt2.encode("c d")])
e = gpt2.encode("a b c"); e.set_sequence_id(0)
e = bert.encode("a b c d"); e.truncate(3)
e = bert.encode("a b", "c"); e.pad(9, direction="left")
t5.enable_truncation(6); t5.enable_padding(length=8); e = t5.encode("a b c", "d e f")
bert.enable_truncation(5); e = bert.encode("a b", "c d").overflowing[1]
"""

WORKS = """
e; len(e); bool(e); repr(e); str(e); e.words
[(e.token_to_chars(i), e.token_to_word(i), e.token_to_sequence(token_index=i)) for i in range(20)]
[(e.word_to_tokens(i, s), e.word_to_chars(i, sequence_index=s)) for i in range(6) for s in range(3)]
[(e.char_to_token(i, s), e.char_to_word(i, sequence_index=s)) for i in range(20) for s in range(3)]
e.word_to_tokens(word_index=0); e.word_to_chars(0); e.char_to_token(char_pos=1); e.char_to_word(1)
e.pad(12); e; e.pad(length=1); e
e.pad(12, direction="left", pad_id=7, pad_type_id=2, pad_token="_", colour=1); e
e.truncate(2); e; e.pad(4); e
e.truncate(max_length=3, stride=1, direction="left"); e
e.truncate(99); e; e.truncate(0); e
Encoding.merge([e, e]); Encoding.merge(encodings=[e, e], growing_offsets=False); Encoding.merge([e])
e.ids.clear(); e.tokens.clear(); e.offsets.clear(); e.overflowing.clear(); e
pickle.loads(pickle.dumps(e)); copy.deepcopy(e); c = copy.copy(e); c.pad(20); e
"""

FAILS = """
e.ids = []
e.token_to_chars(-1)
e.token_to_word("0")
e.word_to_tokens(-1)
e.char_to_token(0, -1)
e.set_sequence_id(-1)
e.pad(-1)
e.pad(None)
e.pad(9, direction="up")
e.truncate(-1)
e.truncate(1, direction="up")
e[0]
Encoding.merge([e, None])
Encoding.merge(e)
"""


@pytest.mark.parametrize("snippet", WORKS.strip().splitlines())
def test_same_result(snippet, agree):
    for encoding in ENCODINGS.strip().splitlines():
        agree(f"{encoding}; {snippet}")


def test_merging_nothing(agree):
    agree("Encoding.merge([])")


@pytest.mark.parametrize("snippet", FAILS.strip().splitlines())
def test_same_kind_of_error(snippet, both_raise):
    both_raise(f'e = bert.encode("a b"); {snippet}')
