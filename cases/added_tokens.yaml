# yaml-language-server: $schema=../schemas/cases.schema.json
# Added tokens: how they match, which ids they get, and how they are looked up.
format: 1
tokenizer:
  added_tokens: ["<s>", "<s>x", "s>ab", ".|"]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "x", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-splits-text
    rule: added.literal
    text: "a<s>b"
    expect:
      ids: [1, 5, 2]
      tokens: ["a", "<s>", "b"]
      offsets: [[0, 1], [1, 4], [4, 5]]
      word_ids: [0, 1, 2]
  - id: added-adjacent
    rule: added.literal
    text: "<s><s>"
    expect: {ids: [5, 5], tokens: ["<s>", "<s>"], offsets: [[0, 3], [3, 6]], word_ids: [0, 1]}
  - id: added-keeps-spaces
    rule: added.keeps-spaces
    text: " <s> "
    expect:
      ids: [4, 5, 4]
      tokens: [" ", "<s>", " "]
      offsets: [[0, 1], [1, 4], [4, 5]]
      word_ids: [0, 1, 2]
  - id: added-false-start
    rule: added.literal
    text: "<<s>"
    expect: {ids: [0, 5], tokens: ["?", "<s>"], offsets: [[0, 1], [1, 4]], word_ids: [0, 1]}
  - id: added-case-counts
    rule: added.literal
    text: "<S>"
    expect:
      ids: [0, 0, 0]
      tokens: ["?", "?", "?"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: added-longest
    rule: added.longest
    text: "<s>a<s>x"
    expect:
      ids: [5, 1, 6]
      tokens: ["<s>", "a", "<s>x"]
      offsets: [[0, 3], [3, 4], [4, 8]]
      word_ids: [0, 1, 2]
  - id: added-leftmost-beats-longest
    rule: added.longest
    text: "a<s>ab"
    expect:
      ids: [1, 5, 1, 2]
      tokens: ["a", "<s>", "a", "b"]
      offsets: [[0, 1], [1, 4], [4, 5], [5, 6]]
      word_ids: [0, 1, 2, 2]
  - id: added-after-astral
    rule: offsets.characters
    shows: offsets
    text: "😀<s>"
    expect: {ids: [0, 5], tokens: ["?", "<s>"], offsets: [[0, 1], [1, 4]], word_ids: [0, 1]}
  - id: added-kept-without-special-tokens
    rule: added.without-special-tokens
    text: "<s>"
    add_special_tokens: false
    expect: {ids: [5], tokens: ["<s>"], offsets: [[0, 3]], word_ids: [0]}
  - id: added-regex-characters
    rule: added.literal
    text: "a.|b"
    expect:
      ids: [1, 8, 2]
      tokens: ["a", ".|", "b"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: added.lstrip
tokenizer:
  added_tokens: [{content: "<s>", lstrip: true}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "x", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-lstrip
    note: "The spaces become part of the token's text."
    text: "a  <s> b"
    expect:
      ids: [1, 5, 4, 2]
      tokens: ["a", "  <s>", " ", "b"]
      offsets: [[0, 1], [1, 6], [6, 7], [7, 8]]
      word_ids: [0, 1, 2, 2]
  - id: added-lstrip-other-spaces
    text: "a\n\u00a0<s>"
    expect: {ids: [1, 5], tokens: ["a", "\n\u00a0<s>"], offsets: [[0, 1], [1, 6]], word_ids: [0, 1]}
  - id: added-lstrip-not-separators
    text: "\u001c<s>"
    expect: {ids: [0, 5], tokens: ["?", "<s>"], offsets: [[0, 1], [1, 4]], word_ids: [0, 1]}
  - id: added-lstrip-twice
    text: "<s> <s>"
    expect: {ids: [5, 5], tokens: ["<s>", " <s>"], offsets: [[0, 3], [3, 7]], word_ids: [0, 1]}
---
rule: added.rstrip
tokenizer:
  added_tokens: [{content: "<s>", rstrip: true}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "x", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-rstrip
    text: "a <s>  b"
    expect:
      ids: [1, 4, 5, 2]
      tokens: ["a", " ", "<s>  ", "b"]
      offsets: [[0, 1], [1, 2], [2, 7], [7, 8]]
      word_ids: [0, 0, 1, 2]
  - id: added-rstrip-other-spaces
    text: "<s>\t\u3000"
    expect: {ids: [5], tokens: ["<s>\t\u3000"], offsets: [[0, 5]], word_ids: [0]}
---
rule: added.rstrip
tokenizer:
  added_tokens: [{content: "<s>", lstrip: true, rstrip: true}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "x", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-both-strips
    text: "a <s>  <s> b"
    expect:
      ids: [1, 5, 5, 2]
      tokens: ["a", " <s>  ", "<s> ", "b"]
      offsets: [[0, 1], [1, 7], [7, 11], [11, 12]]
      word_ids: [0, 1, 2, 3]
---
rule: added.rstrip-searched-again
note: "The second space is emitted although the first token took it."
tokenizer:
  added_tokens: [{content: " ", rstrip: true}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-rstrip-then-whitespace-token
    text: "  "
    expect: {ids: [2, 2], tokens: ["  ", " "], offsets: [[0, 2], [1, 2]], word_ids: [0, 1]}
---
tokenizer:
  added_tokens: [{content: "ab", single_word: true}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "x", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-single-word-alone
    rule: added.single-word
    text: "ab"
    expect: {ids: [5], tokens: ["ab"], offsets: [[0, 2]], word_ids: [0]}
  - id: added-single-word-between-punctuation
    rule: added.single-word
    text: "-ab."
    expect:
      ids: [0, 5, 0]
      tokens: ["?", "ab", "?"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
  - id: added-single-word-after-letter
    rule: added.single-word
    text: "xab"
    expect:
      ids: [3, 1, 2]
      tokens: ["x", "a", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: added-single-word-before-letter
    rule: added.single-word
    text: "abx"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "b", "x"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: added-single-word-digit-and-underscore
    rule: added.word-characters
    text: "1ab ab_"
    expect:
      ids: [0, 1, 2, 4, 1, 2, 0]
      tokens: ["?", "a", "b", " ", "a", "b", "?"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7]]
      word_ids: [0, 0, 0, 0, 0, 0, 0]
  - id: added-single-word-other-scripts
    rule: added.word-characters
    text: "éab 中ab"
    expect:
      ids: [0, 1, 2, 4, 0, 1, 2]
      tokens: ["?", "a", "b", " ", "?", "a", "b"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7]]
      word_ids: [0, 0, 0, 0, 0, 0, 0]
  - id: added-single-word-mark
    rule: added.word-characters
    text: "ab\u0301"
    expect:
      ids: [1, 2, 0]
      tokens: ["a", "b", "?"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: added-single-word-not-a-word-character
    rule: added.word-characters
    text: "²ab"
    expect: {ids: [0, 5], tokens: ["?", "ab"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
  - id: added-single-word-unicode-16
    rule: added.word-characters
    text: "ab\u07fd ab\u088f"
    expect:
      ids: [1, 2, 0, 4, 5, 0]
      tokens: ["a", "b", "?", " ", "ab", "?"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 6], [6, 7]]
      word_ids: [0, 0, 0, 0, 1, 2]
  - id: added-single-word-later-match
    rule: added.single-word
    text: "abab ab"
    expect:
      ids: [1, 2, 1, 2, 4, 5]
      tokens: ["a", "b", "a", "b", " ", "ab"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 7]]
      word_ids: [0, 0, 0, 0, 0, 1]
---
rule: added.rejected-match-hides
note: "A rejected match is not searched again."
tokenizer:
  added_tokens: [{content: "xb", single_word: true}, {content: "b"}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-single-word-hides-other-token
    text: "xba"
    expect:
      ids: [2, 0, 1]
      tokens: ["x", "?", "a"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
---
tokenizer:
  added_tokens: [{content: "Xy", normalized: true}, {content: "<S>"}]
  normalizer: {type: Lowercase}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "x", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-normalized-matches-any-case
    rule: added.normalized
    text: "aXYb"
    expect:
      ids: [1, 5, 2]
      tokens: ["a", "xy", "b"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
  - id: added-normalized-unnormalized-needs-its-case
    rule: pipeline.raw-tokens-first
    text: "<S><s>"
    expect:
      ids: [6, 0, 0, 0]
      tokens: ["<S>", "?", "?", "?"]
      offsets: [[0, 3], [3, 4], [4, 5], [5, 6]]
      word_ids: [0, 1, 1, 1]
  - id: added-normalized-decodes-normalized
    rule: lookup.normal-form
    ids: [5]
    expect: {text: "xy"}
  - id: added-normalized-id-to-token
    rule: lookup.normal-form
    op: id_to_token
    ids: [5]
    expect: {token: xy}
  - id: added-normalized-token-to-id
    rule: lookup.token-to-id
    op: token_to_id
    text: "Xy"
    expect: {id: 5}
  - id: added-normalized-token-to-id-normalized
    rule: lookup.token-to-id
    op: token_to_id
    text: "xy"
    expect: {id: null}
---
rule: pipeline.raw-tokens-first
note: "Unnormalized tokens are cut out first, even from a longer normalized one."
tokenizer:
  added_tokens: [{content: "xab", normalized: true}, {content: "ab"}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "x", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-unnormalized-first
    text: "xab"
    expect: {ids: [3, 6], tokens: ["x", "ab"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
---
rule: pipeline.normalized-tokens-next
tokenizer:
  added_tokens: [{content: "ib", normalized: true}]
  normalizer: {type: NFKC}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "f"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-normalized-spans-an-expansion
    text: "aﬁb"
    expect:
      ids: [1, 3, 4]
      tokens: ["a", "f", "ib"]
      offsets: [[0, 1], [1, 2], [1, 3]]
      word_ids: [0, 0, 1]
---
rule: added.normalized
note: "Its normal form starts with the marker, and decode does not know that form as special."
tokenizer:
  added_tokens: [{content: "<s>", normalized: true, special: true}]
  normalizer: {type: Prepend, prepend: "▁"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "▁"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-normalized-special-at-start
    text: "<s>a"
    expect: {ids: [3, 1], tokens: ["▁<s>", "a"], offsets: [[0, 3], [3, 4]], word_ids: [0, 1]}
  - id: added-normalized-special-after-letter
    text: "a<s>"
    expect:
      ids: [2, 1, 0, 0, 0]
      tokens: ["▁", "a", "?", "?", "?"]
      offsets: [[0, 1], [0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0, 0]
  - id: added-normalized-special-not-skipped
    rule: decode.skips-by-text
    ids: [3, 1]
    expect: {text: "▁<s> a"}
---
rule: added.empty-normal-form
note: "It splits the text everywhere."
tokenizer:
  added_tokens: [{content: "x", normalized: true}]
  normalizer: {type: Replace, pattern: {String: "x"}, content: ""}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b", "ab"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-normalizes-to-empty
    text: "ab"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
---
rule: added.empty-normal-form
note: "It takes the space after a letter, but not the one after another token."
tokenizer:
  added_tokens:
    - {content: "x", normalized: true, rstrip: true}
    - {content: "-", normalized: true}
  normalizer: {type: Replace, pattern: {String: "x"}, content: ""}
  model: {type: BPE, vocab: ["a", " ", "-"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-empty-takes-space
    text: "a -"
    expect:
      ids: [0, 3, 2]
      tokens: ["a", " ", "-"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
  - id: added-empty-not-after-match
    text: "- -"
    expect:
      ids: [2, 1, 2]
      tokens: ["-", " ", "-"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
---
tokenizer:
  added_tokens: ["<s>", {content: "xx"}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "x", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-special-as-text
    rule: added.special-as-text
    text: "a<s>xx"
    encode_special_tokens: true
    expect:
      ids: [1, 0, 0, 0, 6]
      tokens: ["a", "?", "?", "?", "xx"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 6]]
      word_ids: [0, 0, 0, 0, 1]
  - id: added-special-as-token-again
    rule: calls.no-history
    text: "<s>"
    after: [{text: "<s>", encode_special_tokens: true}]
    expect: {ids: [5], tokens: ["<s>"], offsets: [[0, 3]], word_ids: [0]}
  - id: added-special-skipped
    rule: decode.skips-special
    ids: [1, 5, 6]
    expect: {text: "a xx"}
  - id: added-special-kept
    rule: decode.skips-special
    ids: [1, 5, 6]
    skip_special_tokens: false
    expect: {text: "a <s> xx"}
  - id: added-special-size
    rule: lookup.vocab-size
    op: vocab_size
    expect: {size: 7}
  - id: added-special-size-of-model
    rule: lookup.vocab-size
    op: vocab_size
    with_added_tokens: false
    expect: {size: 5}
  - id: added-special-vocab
    rule: lookup.vocab
    op: vocab
    expect: {vocab: {a: 1, b: 2, "?": 0, xx: 6, "<s>": 5, x: 3, " ": 4}}
  - id: added-special-vocab-of-model
    rule: lookup.vocab
    op: vocab
    with_added_tokens: false
    expect: {vocab: {x: 3, "?": 0, b: 2, " ": 4, a: 1}}
  - id: added-special-unknown-token
    rule: lookup.token-to-id
    op: token_to_id
    text: "z"
    expect: {id: null}
  - id: added-special-unknown-id
    rule: lookup.id-to-token
    op: id_to_token
    ids: [7]
    expect: {token: null}
  - id: added-special-reloaded
    rule: save.round-trip
    text: "<s>xx"
    reloaded: true
    expect: {ids: [5, 6], tokens: ["<s>", "xx"], offsets: [[0, 3], [3, 5]], word_ids: [0, 1]}
---
note: "The written id is ignored: a token takes its model id, or else the next."
tokenizer:
  added_tokens: [{content: "<s>", id: 9}, {content: "a", id: 8}, {content: "<t>", id: 2}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-id-is-ignored
    rule: added-id.written-id-ignored
    text: "<s>a<t>"
    expect:
      ids: [2, 1, 3]
      tokens: ["<s>", "a", "<t>"]
      offsets: [[0, 3], [3, 4], [4, 7]]
      word_ids: [0, 1, 2]
  - id: added-id-size
    rule: lookup.vocab-size
    op: vocab_size
    expect: {size: 4}
---
rule: added-id.holes
note: "The next id is the vocabulary's size, whoever has it already."
tokenizer:
  added_tokens: [{content: "x", id: 3}]
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-id-collides-with-holes
    text: "xa"
    expect: {ids: [2, 2], tokens: ["x", "a"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
  - id: added-id-collision-decodes
    ids: [2]
    expect: {text: "x"}
---
rule: added-id.empty
note: "Empty and repeated contents use no id."
tokenizer:
  added_tokens: [{content: ""}, {content: "x"}, {content: "x"}, {content: "y"}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-id-not-used-up
    text: "xy"
    expect: {ids: [2, 3], tokens: ["x", "y"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
---
rule: added-id.flags-that-stay
note: "A token that was special once stays so."
tokenizer:
  added_tokens: ["x", {content: "x"}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-twice-stays-special
    ids: [2, 1]
    expect: {text: "a"}
---
note: "The model's own token counts as special once it is listed."
tokenizer: {added_tokens: ["?"], model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-special-in-model-skipped
    rule: decode.skips-special
    ids: [0, 1]
    expect: {text: "a"}
  - id: added-special-in-model-mask
    rule: encoding.special-tokens-mask
    shows: special_tokens_mask
    text: "x?"
    expect: {ids: [0, 0], tokens: ["?", "?"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
---
rule: added.literal
tokenizer:
  added_tokens: [{content: "  ", normalized: true}, {content: "   ", normalized: true}]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "Ġ"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-whitespace-runs
    text: "a     b"
    expect:
      ids: [1, 5, 4, 2]
      tokens: ["a", "   ", "  ", "b"]
      offsets: [[0, 1], [1, 4], [4, 6], [6, 7]]
      word_ids: [0, 1, 2, 3]
---
rule: added.lstrip
tokenizer:
  added_tokens: [{content: "<gap>", lstrip: true, special: true}]
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "a", "b", " ", "\u2003", "\u200b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-lstrip-takes-unicode-spaces
    note: "Ignored lstrip, so whitespace before the added token became tokens of its own."
    source: "https://github.com/NVIDIA/TensorRT-Model-Connect/pull/1322"
    text: "a \u2003<gap>b\u200b<gap>"
    expect:
      ids: [1, 6, 2, 5, 6]
      tokens: ["a", " \u2003<gap>", "b", "\u200b", "<gap>"]
      offsets: [[0, 1], [1, 8], [8, 9], [9, 10], [10, 15]]
      word_ids: [0, 1, 2, 2, 3]
---
rule: added.longest
tokenizer:
  added_tokens: [{content: "@go", normalized: true}, {content: "@goo", normalized: true}]
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "x", "@", "g", "o"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-longest-match-wins
    note: "Took the first added token that matched at a position instead of the longest."
    source: "https://github.com/georg-jung/FastBertTokenizer/pull/101"
    text: "x@goo@go"
    expect:
      ids: [1, 6, 5]
      tokens: ["x", "@goo", "@go"]
      offsets: [[0, 1], [1, 5], [5, 8]]
      word_ids: [0, 1, 2]
---
rule: pipeline.pre-tokenize-each-piece
tokenizer:
  added_tokens: [{content: "   ", normalized: true}]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "p", "q", "Ġ", "Ġq"], merges: ["Ġ q"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-space-run-cut-before-regex
    note: "Did not cut non-special added tokens made of spaces out of the text before pre-tokenizing."
    source: "https://github.com/chonkie-inc/tokie/commit/fb5db3867fd99a27e9f9b36c1954521df6ee4b41"
    text: "p   q"
    expect:
      ids: [1, 5, 2]
      tokens: ["p", "   ", "q"]
      offsets: [[0, 1], [1, 4], [4, 5]]
      word_ids: [0, 1, 2]
---
rule: pipeline.normalize-each-stretch
tokenizer:
  added_tokens: ["<t>"]
  normalizer:
    type: Sequence
    normalizers:
      - {type: Prepend, prepend: "▁"}
      - {type: Replace, pattern: {String: " "}, content: "▁"}
  model:
    type: BPE
    unk_token: "<unk>"
    vocab: ["<unk>", "▁", "u", "p", "up", "▁up"]
    merges: ["u p", "▁ up"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-token-then-prepend-again
    note: "Left out the word-start marker on text that directly follows an added token."
    source: "https://github.com/ggml-org/llama.cpp/issues/7049"
    text: "up<t>up"
    expect:
      ids: [5, 6, 5]
      tokens: ["▁up", "<t>", "▁up"]
      offsets: [[0, 2], [2, 5], [5, 7]]
      word_ids: [0, 1, 2]
---
note: "The flags hold for normalized tokens too, and survive saving."
tokenizer:
  added_tokens:
    - {content: "ab", single_word: true, normalized: true}
    - {content: "<s>", lstrip: true, rstrip: true, normalized: true}
  normalizer: {type: Lowercase}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "x", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-normalized-flags
    rule: added.single-word
    text: "xAB AB <S> b"
    expect:
      ids: [3, 1, 2, 4, 5, 6, 2]
      tokens: ["x", "a", "b", " ", "ab", " <s> ", "b"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 6], [6, 11], [11, 12]]
      word_ids: [0, 0, 0, 0, 1, 2, 3]
  - id: added-normalized-flags-reloaded
    rule: save.round-trip
    text: "xAB AB <S> b"
    reloaded: true
    expect:
      ids: [3, 1, 2, 4, 5, 6, 2]
      tokens: ["x", "a", "b", " ", "ab", " <s> ", "b"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 6], [6, 11], [11, 12]]
      word_ids: [0, 0, 0, 0, 1, 2, 3]
---
rule: lookup.id-to-token
tokenizer: {model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: lookup-first-id
    op: id_to_token
    ids: [0]
    expect: {token: "?"}
  - id: lookup-last-id
    op: id_to_token
    ids: [2]
    expect: {token: b}
  - id: lookup-past-the-last-id
    op: id_to_token
    ids: [3]
    expect: {token: null}
  - id: lookup-model-token
    rule: lookup.token-to-id
    op: token_to_id
    text: "b"
    expect: {id: 2}
---
rule: added-id.empty
tokenizer:
  added_tokens: [{content: ""}, {content: "x"}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: empty-added-token-is-not-counted
    op: vocab_size
    expect: {size: 3}
---
rule: pipeline.raw-tokens-first
tokenizer:
  added_tokens: [{content: "aa", normalized: false}]
  normalizer: {type: StripAccents}
  model: {type: WordLevel, unk_token: "?", vocab: ["?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: raw-token-is-not-found-in-what-the-normalizer-leaves
    text: "a\u0301a"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 3]], word_ids: [0]}
---
rule: pipeline.normalized-tokens-next
tokenizer:
  added_tokens: [{content: "_", normalized: false}]
  pre_tokenizer: {type: Metaspace, replacement: "_", prepend_scheme: never, split: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-token-is-not-found-in-what-the-pre-tokenizer-writes
    text: " "
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 1]], word_ids: [0]}
---
rule: added-id.repeated
note: "The last entry of a token decides what it strips. Every byte has a token, as in real files."
tokenizer:
  added_tokens:
    - {content: "w"}
    - {content: "w", lstrip: true}
    - {content: "x"}
    - {content: "x", rstrip: true}
    - {content: "y", lstrip: true}
    - {content: "y"}
    - {content: "z", rstrip: true}
    - {content: "z"}
  model:
    type: BPE
    byte_fallback: true
    vocab: [
      "<0x00>", "<0x01>", "<0x02>", "<0x03>", "<0x04>", "<0x05>", "<0x06>", "<0x07>", "<0x08>",
      "<0x09>", "<0x0A>", "<0x0B>", "<0x0C>", "<0x0D>", "<0x0E>", "<0x0F>", "<0x10>", "<0x11>",
      "<0x12>", "<0x13>", "<0x14>", "<0x15>", "<0x16>", "<0x17>", "<0x18>", "<0x19>", "<0x1A>",
      "<0x1B>", "<0x1C>", "<0x1D>", "<0x1E>", "<0x1F>", "<0x20>", "<0x21>", "<0x22>", "<0x23>",
      "<0x24>", "<0x25>", "<0x26>", "<0x27>", "<0x28>", "<0x29>", "<0x2A>", "<0x2B>", "<0x2C>",
      "<0x2D>", "<0x2E>", "<0x2F>", "<0x30>", "<0x31>", "<0x32>", "<0x33>", "<0x34>", "<0x35>",
      "<0x36>", "<0x37>", "<0x38>", "<0x39>", "<0x3A>", "<0x3B>", "<0x3C>", "<0x3D>", "<0x3E>",
      "<0x3F>", "<0x40>", "<0x41>", "<0x42>", "<0x43>", "<0x44>", "<0x45>", "<0x46>", "<0x47>",
      "<0x48>", "<0x49>", "<0x4A>", "<0x4B>", "<0x4C>", "<0x4D>", "<0x4E>", "<0x4F>", "<0x50>",
      "<0x51>", "<0x52>", "<0x53>", "<0x54>", "<0x55>", "<0x56>", "<0x57>", "<0x58>", "<0x59>",
      "<0x5A>", "<0x5B>", "<0x5C>", "<0x5D>", "<0x5E>", "<0x5F>", "<0x60>", "<0x61>", "<0x62>",
      "<0x63>", "<0x64>", "<0x65>", "<0x66>", "<0x67>", "<0x68>", "<0x69>", "<0x6A>", "<0x6B>",
      "<0x6C>", "<0x6D>", "<0x6E>", "<0x6F>", "<0x70>", "<0x71>", "<0x72>", "<0x73>", "<0x74>",
      "<0x75>", "<0x76>", "<0x77>", "<0x78>", "<0x79>", "<0x7A>", "<0x7B>", "<0x7C>", "<0x7D>",
      "<0x7E>", "<0x7F>", "<0x80>", "<0x81>", "<0x82>", "<0x83>", "<0x84>", "<0x85>", "<0x86>",
      "<0x87>", "<0x88>", "<0x89>", "<0x8A>", "<0x8B>", "<0x8C>", "<0x8D>", "<0x8E>", "<0x8F>",
      "<0x90>", "<0x91>", "<0x92>", "<0x93>", "<0x94>", "<0x95>", "<0x96>", "<0x97>", "<0x98>",
      "<0x99>", "<0x9A>", "<0x9B>", "<0x9C>", "<0x9D>", "<0x9E>", "<0x9F>", "<0xA0>", "<0xA1>",
      "<0xA2>", "<0xA3>", "<0xA4>", "<0xA5>", "<0xA6>", "<0xA7>", "<0xA8>", "<0xA9>", "<0xAA>",
      "<0xAB>", "<0xAC>", "<0xAD>", "<0xAE>", "<0xAF>", "<0xB0>", "<0xB1>", "<0xB2>", "<0xB3>",
      "<0xB4>", "<0xB5>", "<0xB6>", "<0xB7>", "<0xB8>", "<0xB9>", "<0xBA>", "<0xBB>", "<0xBC>",
      "<0xBD>", "<0xBE>", "<0xBF>", "<0xC0>", "<0xC1>", "<0xC2>", "<0xC3>", "<0xC4>", "<0xC5>",
      "<0xC6>", "<0xC7>", "<0xC8>", "<0xC9>", "<0xCA>", "<0xCB>", "<0xCC>", "<0xCD>", "<0xCE>",
      "<0xCF>", "<0xD0>", "<0xD1>", "<0xD2>", "<0xD3>", "<0xD4>", "<0xD5>", "<0xD6>", "<0xD7>",
      "<0xD8>", "<0xD9>", "<0xDA>", "<0xDB>", "<0xDC>", "<0xDD>", "<0xDE>", "<0xDF>", "<0xE0>",
      "<0xE1>", "<0xE2>", "<0xE3>", "<0xE4>", "<0xE5>", "<0xE6>", "<0xE7>", "<0xE8>", "<0xE9>",
      "<0xEA>", "<0xEB>", "<0xEC>", "<0xED>", "<0xEE>", "<0xEF>", "<0xF0>", "<0xF1>", "<0xF2>",
      "<0xF3>", "<0xF4>", "<0xF5>", "<0xF6>", "<0xF7>", "<0xF8>", "<0xF9>", "<0xFA>", "<0xFB>",
      "<0xFC>", "<0xFD>", "<0xFE>", "<0xFF>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: a-repeated-entry-turns-lstrip-on, text: "a w", expect: {ids: [97, 256], tokens: ["<0x61>", " w"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}}
  - {id: a-repeated-entry-turns-rstrip-on, text: "x a", expect: {ids: [257, 97], tokens: ["x ", "<0x61>"], offsets: [[0, 2], [2, 3]], word_ids: [0, 1]}}
  - {id: a-repeated-entry-turns-lstrip-off, text: "a y", expect: {ids: [97, 32, 258], tokens: ["<0x61>", "<0x20>", "y"], offsets: [[0, 1], [1, 2], [2, 3]], word_ids: [0, 0, 1]}}
  - {id: a-repeated-entry-turns-rstrip-off, text: "z a", expect: {ids: [259, 32, 97], tokens: ["z", "<0x20>", "<0x61>"], offsets: [[0, 1], [1, 2], [2, 3]], word_ids: [0, 1, 1]}}
---
note: "The same flags, with each token listed once."
tokenizer:
  added_tokens: [{content: "w", lstrip: true}, {content: "x", rstrip: true}]
  model:
    type: BPE
    byte_fallback: true
    vocab: [
      "<0x00>", "<0x01>", "<0x02>", "<0x03>", "<0x04>", "<0x05>", "<0x06>", "<0x07>", "<0x08>",
      "<0x09>", "<0x0A>", "<0x0B>", "<0x0C>", "<0x0D>", "<0x0E>", "<0x0F>", "<0x10>", "<0x11>",
      "<0x12>", "<0x13>", "<0x14>", "<0x15>", "<0x16>", "<0x17>", "<0x18>", "<0x19>", "<0x1A>",
      "<0x1B>", "<0x1C>", "<0x1D>", "<0x1E>", "<0x1F>", "<0x20>", "<0x21>", "<0x22>", "<0x23>",
      "<0x24>", "<0x25>", "<0x26>", "<0x27>", "<0x28>", "<0x29>", "<0x2A>", "<0x2B>", "<0x2C>",
      "<0x2D>", "<0x2E>", "<0x2F>", "<0x30>", "<0x31>", "<0x32>", "<0x33>", "<0x34>", "<0x35>",
      "<0x36>", "<0x37>", "<0x38>", "<0x39>", "<0x3A>", "<0x3B>", "<0x3C>", "<0x3D>", "<0x3E>",
      "<0x3F>", "<0x40>", "<0x41>", "<0x42>", "<0x43>", "<0x44>", "<0x45>", "<0x46>", "<0x47>",
      "<0x48>", "<0x49>", "<0x4A>", "<0x4B>", "<0x4C>", "<0x4D>", "<0x4E>", "<0x4F>", "<0x50>",
      "<0x51>", "<0x52>", "<0x53>", "<0x54>", "<0x55>", "<0x56>", "<0x57>", "<0x58>", "<0x59>",
      "<0x5A>", "<0x5B>", "<0x5C>", "<0x5D>", "<0x5E>", "<0x5F>", "<0x60>", "<0x61>", "<0x62>",
      "<0x63>", "<0x64>", "<0x65>", "<0x66>", "<0x67>", "<0x68>", "<0x69>", "<0x6A>", "<0x6B>",
      "<0x6C>", "<0x6D>", "<0x6E>", "<0x6F>", "<0x70>", "<0x71>", "<0x72>", "<0x73>", "<0x74>",
      "<0x75>", "<0x76>", "<0x77>", "<0x78>", "<0x79>", "<0x7A>", "<0x7B>", "<0x7C>", "<0x7D>",
      "<0x7E>", "<0x7F>", "<0x80>", "<0x81>", "<0x82>", "<0x83>", "<0x84>", "<0x85>", "<0x86>",
      "<0x87>", "<0x88>", "<0x89>", "<0x8A>", "<0x8B>", "<0x8C>", "<0x8D>", "<0x8E>", "<0x8F>",
      "<0x90>", "<0x91>", "<0x92>", "<0x93>", "<0x94>", "<0x95>", "<0x96>", "<0x97>", "<0x98>",
      "<0x99>", "<0x9A>", "<0x9B>", "<0x9C>", "<0x9D>", "<0x9E>", "<0x9F>", "<0xA0>", "<0xA1>",
      "<0xA2>", "<0xA3>", "<0xA4>", "<0xA5>", "<0xA6>", "<0xA7>", "<0xA8>", "<0xA9>", "<0xAA>",
      "<0xAB>", "<0xAC>", "<0xAD>", "<0xAE>", "<0xAF>", "<0xB0>", "<0xB1>", "<0xB2>", "<0xB3>",
      "<0xB4>", "<0xB5>", "<0xB6>", "<0xB7>", "<0xB8>", "<0xB9>", "<0xBA>", "<0xBB>", "<0xBC>",
      "<0xBD>", "<0xBE>", "<0xBF>", "<0xC0>", "<0xC1>", "<0xC2>", "<0xC3>", "<0xC4>", "<0xC5>",
      "<0xC6>", "<0xC7>", "<0xC8>", "<0xC9>", "<0xCA>", "<0xCB>", "<0xCC>", "<0xCD>", "<0xCE>",
      "<0xCF>", "<0xD0>", "<0xD1>", "<0xD2>", "<0xD3>", "<0xD4>", "<0xD5>", "<0xD6>", "<0xD7>",
      "<0xD8>", "<0xD9>", "<0xDA>", "<0xDB>", "<0xDC>", "<0xDD>", "<0xDE>", "<0xDF>", "<0xE0>",
      "<0xE1>", "<0xE2>", "<0xE3>", "<0xE4>", "<0xE5>", "<0xE6>", "<0xE7>", "<0xE8>", "<0xE9>",
      "<0xEA>", "<0xEB>", "<0xEC>", "<0xED>", "<0xEE>", "<0xEF>", "<0xF0>", "<0xF1>", "<0xF2>",
      "<0xF3>", "<0xF4>", "<0xF5>", "<0xF6>", "<0xF7>", "<0xF8>", "<0xF9>", "<0xFA>", "<0xFB>",
      "<0xFC>", "<0xFD>", "<0xFE>", "<0xFF>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: lstrip-with-byte-fallback, rule: added.lstrip, text: "a w", expect: {ids: [97, 256], tokens: ["<0x61>", " w"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}}
  - {id: rstrip-with-byte-fallback, rule: added.rstrip, text: "x a", expect: {ids: [257, 97], tokens: ["x ", "<0x61>"], offsets: [[0, 2], [2, 3]], word_ids: [0, 1]}}
---
tokenizer:
  added_tokens: ["<s>", {content: "ab"}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-literal-twice-at-the-end
    rule: added.literal
    text: "a<s><s>"
    fields: [ids]
    expect: {ids: [1, 4, 4]}
  - id: added-literal-inside-a-word
    rule: added.literal
    text: "babb"
    fields: [ids]
    expect: {ids: [2, 5, 2]}
  - id: added-id-next
    rule: added-id.next
    text: "ab<s>"
    fields: [ids]
    expect: {ids: [5, 4]}
  - id: encoding-word-ids-count-added-tokens
    rule: encoding.word-ids
    shows: word_ids
    text: "a<s>b"
    fields: [ids, word_ids]
    expect:
      ids: [1, 4, 2]
      type_ids: null
      attention_mask: null
      special_tokens_mask: null
      word_ids: [0, 1, 2]
      sequence_ids: null
      overflowing: null
---
rule: added-id.from-model
tokenizer:
  added_tokens: ["<s>"]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "<s>", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-id-from-model
    text: "a<s>b"
    fields: [ids]
    expect: {ids: [1, 2, 3]}
---
rule: added.literal
tokenizer:
  added_tokens: [{content: "\n"}, {content: "  "}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-literal-white-space
    text: "a\na   a"
    fields: [ids]
    expect: {ids: [1, 3, 1, 4, 2, 1]}
---
rule: added.normalized
tokenizer:
  added_tokens: [{content: "<S>", normalized: true, special: true}]
  normalizer: {type: Lowercase}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-normalized-special-token
    text: "a<s>"
    fields: [ids]
    expect: {ids: [1, 2]}
---
tokenizer:
  added_tokens: [{content: "<mask>", lstrip: true, special: true}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-lstrip-every-kind
    rule: added.lstrip
    text: "a\t\n\u000b\u000c\r\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000<mask>"
    fields: [ids]
    expect: {ids: [1, 3]}
  - id: added-lstrip-look-alikes
    rule: added.lstrip
    text: "\u0000<mask>\u001c<mask>\u001d<mask>\u001e<mask>\u001f<mask>\u180e<mask>\u200b<mask>\u2060<mask>\ufeff<mask>"
    fields: [ids]
    expect: {ids: [0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3]}
  - id: offsets-added-token
    rule: offsets.added-token
    shows: offsets
    text: "a  <mask>"
    fields: [ids, offsets]
    expect: {ids: [1, 3], offsets: [[0, 1], [1, 9]]}
  - id: encoding-tokens-of-an-added-token
    rule: encoding.tokens
    shows: tokens
    text: "a <mask>"
    fields: [ids, tokens]
    expect: {ids: [1, 3], tokens: ["a", " <mask>"]}
---
rule: added.rstrip
tokenizer:
  added_tokens: [{content: "<e>", rstrip: true, special: true}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-rstrip-every-kind
    text: "<e>\t\n\u000b\u000c\r\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000a"
    fields: [ids]
    expect: {ids: [3, 1]}
  - id: added-rstrip-look-alikes
    text: "<e>\u0000<e>\u001c<e>\u001d<e>\u001e<e>\u001f<e>\u180e<e>\u200b<e>\u2060<e>\ufeff"
    fields: [ids]
    expect: {ids: [3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0]}
---
rule: save.round-trip
tokenizer:
  added_tokens: [{content: "x", single_word: true}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: save-round-trip-keeps-single-word
    text: "ax x"
    reloaded: true
    fields: [ids]
    expect: {ids: [1, 0, 2, 3]}
---
note: "The vocabulary has all 256 bytes, since some implementations load no other BPE."
tokenizer:
  added_tokens:
    - "<|end|>"
    - {content: "<mask>", lstrip: true, special: true}
    - {content: "    ", normalized: true}
    - {content: "  ", normalized: true}
    - {content: "<slot>", normalized: true}
  normalizer: {type: NFC}
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model:
    type: BPE
    vocab: ["!", "\"", "#", "$", "%", "&", "'", "(", ")", "*", "+", ",", "-", ".", "/", "0", "1",
      "2", "3", "4", "5", "6", "7", "8", "9", ":", ";", "<", "=", ">", "?", "@", "A", "B", "C", "D",
      "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W",
      "X", "Y", "Z", "[", '\', "]", "^", "_", "`", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j",
      "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "{", "|", "}",
      "~", "¡", "¢", "£", "¤", "¥", "¦", "§", "¨", "©", "ª", "«", "¬", "®", "¯", "°", "±", "²", "³",
      "´", "µ", "¶", "·", "¸", "¹", "º", "»", "¼", "½", "¾", "¿", "À", "Á", "Â", "Ã", "Ä", "Å", "Æ",
      "Ç", "È", "É", "Ê", "Ë", "Ì", "Í", "Î", "Ï", "Ð", "Ñ", "Ò", "Ó", "Ô", "Õ", "Ö", "×", "Ø", "Ù",
      "Ú", "Û", "Ü", "Ý", "Þ", "ß", "à", "á", "â", "ã", "ä", "å", "æ", "ç", "è", "é", "ê", "ë", "ì",
      "í", "î", "ï", "ð", "ñ", "ò", "ó", "ô", "õ", "ö", "÷", "ø", "ù", "ú", "û", "ü", "ý", "þ", "ÿ",
      "Ā", "ā", "Ă", "ă", "Ą", "ą", "Ć", "ć", "Ĉ", "ĉ", "Ċ", "ċ", "Č", "č", "Ď", "ď", "Đ", "đ", "Ē",
      "ē", "Ĕ", "ĕ", "Ė", "ė", "Ę", "ę", "Ě", "ě", "Ĝ", "ĝ", "Ğ", "ğ", "Ġ", "ġ", "Ģ", "ģ", "Ĥ", "ĥ",
      "Ħ", "ħ", "Ĩ", "ĩ", "Ī", "ī", "Ĭ", "ĭ", "Į", "į", "İ", "ı", "Ĳ", "ĳ", "Ĵ", "ĵ", "Ķ", "ķ", "ĸ",
      "Ĺ", "ĺ", "Ļ", "ļ", "Ľ", "ľ", "Ŀ", "ŀ", "Ł", "ł", "Ń"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-lstrip-in-a-byte-level-file
    rule: added.lstrip
    text: "a <mask>b"
    fields: [ids]
    expect: {ids: [64, 257, 65]}
  - id: added-lstrip-takes-a-token-of-spaces
    rule: pipeline.raw-tokens-first
    note: "The spaces are gone before the normalized tokens are looked for."
    text: "a    <mask>"
    fields: [ids]
    expect: {ids: [64, 257]}
  - id: added-longest-at-the-end
    rule: added.longest
    text: "a    "
    fields: [ids]
    expect: {ids: [64, 258]}
  - id: added-partial-match-before-another-token
    rule: added.partial-match
    note: "The space could have started a token of spaces."
    text: "a <slot>b"
    fields: [ids]
    expect: {ids: [64, 220, 260, 65]}
  - id: added-partial-match-at-the-end-of-a-stretch
    rule: added.partial-match
    text: "a <|end|>b"
    fields: [ids]
    expect: {ids: [64, 220, 256, 65]}
  - id: normal-forms-unicode-version-in-a-byte-level-file
    rule: normal-forms.unicode-version
    text: "x\u1df6\u0325"
    fields: [ids]
    expect: {ids: [87, 157, 115, 114, 136, 98]}
---
note: "The vocabulary has all 256 bytes, since some implementations load no other BPE."
tokenizer:
  added_tokens: [{content: "[end]", normalized: true, special: true}]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model:
    type: BPE
    vocab: ["!", "\"", "#", "$", "%", "&", "'", "(", ")", "*", "+", ",", "-", ".", "/", "0", "1",
      "2", "3", "4", "5", "6", "7", "8", "9", ":", ";", "<", "=", ">", "?", "@", "A", "B", "C", "D",
      "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W",
      "X", "Y", "Z", "[", '\', "]", "^", "_", "`", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j",
      "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "{", "|", "}",
      "~", "¡", "¢", "£", "¤", "¥", "¦", "§", "¨", "©", "ª", "«", "¬", "®", "¯", "°", "±", "²", "³",
      "´", "µ", "¶", "·", "¸", "¹", "º", "»", "¼", "½", "¾", "¿", "À", "Á", "Â", "Ã", "Ä", "Å", "Æ",
      "Ç", "È", "É", "Ê", "Ë", "Ì", "Í", "Î", "Ï", "Ð", "Ñ", "Ò", "Ó", "Ô", "Õ", "Ö", "×", "Ø", "Ù",
      "Ú", "Û", "Ü", "Ý", "Þ", "ß", "à", "á", "â", "ã", "ä", "å", "æ", "ç", "è", "é", "ê", "ë", "ì",
      "í", "î", "ï", "ð", "ñ", "ò", "ó", "ô", "õ", "ö", "÷", "ø", "ù", "ú", "û", "ü", "ý", "þ", "ÿ",
      "Ā", "ā", "Ă", "ă", "Ą", "ą", "Ć", "ć", "Ĉ", "ĉ", "Ċ", "ċ", "Č", "č", "Ď", "ď", "Đ", "đ", "Ē",
      "ē", "Ĕ", "ĕ", "Ė", "ė", "Ę", "ę", "Ě", "ě", "Ĝ", "ĝ", "Ğ", "ğ", "Ġ", "ġ", "Ģ", "ģ", "Ĥ", "ĥ",
      "Ħ", "ħ", "Ĩ", "ĩ", "Ī", "ī", "Ĭ", "ĭ", "Į", "į", "İ", "ı", "Ĳ", "ĳ", "Ĵ", "ĵ", "Ķ", "ķ", "ĸ",
      "Ĺ", "ĺ", "Ļ", "ļ", "Ľ", "ľ", "Ŀ", "ŀ", "Ł", "ł", "Ń", "([", "[["]
    merges: [["(", "["], ["[", "["]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-partial-match-cuts-no-word
    rule: added.partial-match
    text: "a(["
    fields: [ids]
    expect: {ids: [64, 256]}
  - id: added-partial-match-hides-no-match
    rule: added.partial-match
    text: "a[[end]b"
    fields: [ids]
    expect: {ids: [64, 58, 258, 65]}
---
tokenizer:
  added_tokens: ["[UNK]", "<x>", "<y>"]
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  pre_tokenizer: {type: BertPreTokenizer}
  model: {type: WordPiece, vocab: ["[UNK]", "<x>", "<y>", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: added-literal-two-in-a-row-after-a-word
    rule: added.literal
    text: "b<x><y>"
    fields: [ids]
    expect: {ids: [3, 1, 2]}
