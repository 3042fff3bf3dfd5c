# yaml-language-server: $schema=../../schemas/cases.schema.json
# WordPiece and WordLevel.
format: 1
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: WordPiece, vocab: ["[UNK]", "a", "ab", "##b", "##c", "##bc", "##bd", "é", "##é"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-longest-first
    rule: wordpiece.longest-first
    text: "abc abb"
    expect:
      ids: [2, 4, 2, 3]
      tokens: ["ab", "##c", "ab", "##b"]
      offsets: [[0, 2], [2, 3], [4, 6], [6, 7]]
      word_ids: [0, 0, 1, 1]
  - id: wordpiece-no-backtracking
    rule: wordpiece.longest-first
    note: "a + ##bd would fit, but ab is taken first."
    text: "abd"
    expect: {ids: [0], tokens: ["[UNK]"], offsets: [[0, 3]], word_ids: [0]}
  - id: wordpiece-unknown-takes-the-word
    rule: wordpiece.unknown-word
    text: "abx a"
    expect: {ids: [0, 1], tokens: ["[UNK]", "a"], offsets: [[0, 3], [4, 5]], word_ids: [0, 1]}
  - id: wordpiece-continuation-cannot-start
    rule: wordpiece.prefix
    text: "c"
    expect: {ids: [0], tokens: ["[UNK]"], offsets: [[0, 1]], word_ids: [0]}
  - id: wordpiece-typed-prefix
    rule: wordpiece.prefix
    text: "##b"
    expect: {ids: [3], tokens: ["##b"], offsets: [[0, 3]], word_ids: [0]}
  - id: wordpiece-multibyte
    rule: model.characters
    text: "éé"
    expect: {ids: [7, 8], tokens: ["é", "##é"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: wordpiece-empty
    rule: pipeline.empty-text
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: wordpiece.length-limit
tokenizer:
  model: {type: WordPiece, max_input_chars_per_word: 3, vocab: ["[UNK]", "a", "##a", "é", "##é"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-limit-at
    text: "aaa"
    expect:
      ids: [1, 2, 2]
      tokens: ["a", "##a", "##a"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: wordpiece-limit-over
    text: "aaaa"
    expect: {ids: [0], tokens: ["[UNK]"], offsets: [[0, 4]], word_ids: [0]}
  - id: wordpiece-limit-counts-characters
    text: "ééé"
    expect:
      ids: [3, 4, 4]
      tokens: ["é", "##é", "##é"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
---
rule: wordpiece.length-limit
tokenizer:
  model:
    type: WordPiece
    vocab: ["[UNK]", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
      "##aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "##a"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-limit-usual-at
    text: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    expect:
      ids: [1, 2]
      tokens: ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
        "##aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]
      offsets: [[0, 50], [50, 100]]
      word_ids: [0, 0]
  - id: wordpiece-limit-usual-over
    text: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    expect: {ids: [0], tokens: ["[UNK]"], offsets: [[0, 101]], word_ids: [0]}
---
tokenizer:
  model:
    type: WordPiece
    continuing_subword_prefix: "▸"
    unk_token: "?"
    vocab: ["a", "##a", "▸a", "?"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-other-prefix
    rule: wordpiece.prefix
    text: "aa"
    expect: {ids: [0, 2], tokens: ["a", "▸a"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: wordpiece-other-prefix-unknown
    rule: wordpiece.unknown-word
    text: "b"
    expect: {ids: [3], tokens: ["?"], offsets: [[0, 1]], word_ids: [0]}
---
rule: wordpiece.prefix
tokenizer: {model: {type: WordPiece, continuing_subword_prefix: "", vocab: ["[UNK]", "a", "b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-empty-prefix
    text: "aba"
    expect:
      ids: [1, 2, 1]
      tokens: ["a", "b", "a"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
---
rule: model.missing-unknown-token
tokenizer: {model: {type: WordPiece, vocab: ["a"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-undefined-unknown-unneeded
    text: "a"
    expect: {ids: [0], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
  - id: wordpiece-undefined-unknown-needed
    text: "b"
    expect: refused
---
rule: wordlevel.whole-word
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: WordLevel, unk_token: "?", vocab: ["a", "ab", "?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordlevel
    text: "a ab A"
    expect:
      ids: [0, 1, 2]
      tokens: ["a", "ab", "?"]
      offsets: [[0, 1], [2, 4], [5, 6]]
      word_ids: [0, 1, 2]
  - id: wordlevel-unknowns-stay-apart
    text: "x y"
    expect: {ids: [2, 2], tokens: ["?", "?"], offsets: [[0, 1], [2, 3]], word_ids: [0, 1]}
  - id: wordlevel-names-of-javascript
    rule: model.exact-tokens
    text: "constructor __proto__"
    expect: {ids: [2, 2], tokens: ["?", "?"], offsets: [[0, 11], [12, 21]], word_ids: [0, 1]}
---
tokenizer: {model: {type: WordLevel, unk_token: "?", vocab: ["?", "a b", ""]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordlevel-without-pre-tokenizer
    rule: pipeline.model-each-word
    text: "a b"
    expect: {ids: [1], tokens: ["a b"], offsets: [[0, 3]], word_ids: [0]}
  - id: wordlevel-empty
    rule: pipeline.empty-text
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: model.missing-unknown-token
tokenizer: {model: {type: WordLevel, unk_token: "?", vocab: ["a"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordlevel-undefined-unknown-unneeded
    text: "a"
    expect: {ids: [0], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
  - id: wordlevel-undefined-unknown-needed
    text: "b"
    expect: refused
---
tokenizer: {model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, b: 70000}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordlevel-sparse-ids
    rule: model.any-ids
    text: "b"
    expect: {ids: [70000], tokens: ["b"], offsets: [[0, 1]], word_ids: [0]}
  - id: wordlevel-sparse-ids-size
    rule: lookup.vocab-size
    op: vocab_size
    expect: {size: 2}
  - id: wordlevel-sparse-ids-hole
    rule: lookup.id-to-token
    op: id_to_token
    ids: [1]
    expect: {token: null}
---
rule: model.characters
tokenizer: {model: {type: WordLevel, unk_token: "?", vocab: ["?", "a"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordlevel-nul-is-a-character
    text: "a\u0000b"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 3]], word_ids: [0]}
---
rule: model.characters
tokenizer: {model: {type: WordPiece, vocab: ["[UNK]", "a", "##\u0000", "##a"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-nul-is-a-character
    text: "a\u0000a"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "##\u0000", "##a"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
---
rule: pipeline.model-each-word
tokenizer:
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "'"]}
  decoder: {type: WordPiece, prefix: "##", cleanup: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: decoder-does-not-choose-the-model
    note: "With no pre-tokenizer the whole text is one word, whatever the decoder suggests."
    text: "'a a"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 4]], word_ids: [0]}
---
rule: model.missing-unknown-token
tokenizer:
  model: {type: WordPiece, unk_token: "?", vocab: ["a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-needs-its-unknown-token-only-when-it-is-met
    text: "b"
    expect: refused
---
rule: lookup.vocab
tokenizer:
  model: {type: WordPiece, vocab: {"[UNK]": 0, "a": 1, "b": 1}}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: wordpiece-lists-both-tokens-of-one-id, op: vocab, expect: {vocab: {a: 1, b: 1, "[UNK]": 0}}}
---
rule: lookup.vocab
tokenizer:
  model: {type: WordLevel, vocab: {"[UNK]": 0, "a": 1, "b": 1}}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: wordlevel-lists-both-tokens-of-one-id, op: vocab, expect: {vocab: {"[UNK]": 0, b: 1, a: 1}}}
---
rule: wordpiece.length-limit
tokenizer: {model: {type: WordPiece, vocab: ["[UNK]", "😀", "##😀"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-length-limit-counts-an-astral-character-once
    text: "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀"
    fields: [ids]
    expect:
      ids: [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
        2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
---
tokenizer: {model: {type: WordPiece, vocab: ["[UNK]", "a", "b", "##b", "ab", "##c", "##bc"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-prefix-of-bert
    rule: wordpiece.prefix
    text: "bb"
    fields: [ids]
    expect: {ids: [2, 3]}
  - id: wordpiece-longest-first-alone
    rule: wordpiece.longest-first
    text: "abbc"
    fields: [ids]
    expect: {ids: [4, 6]}
---
tokenizer:
  added_tokens: ["[UNK]"]
  pre_tokenizer: {type: BertPreTokenizer}
  model: {type: WordPiece, vocab: ["[UNK]", "b", "##c", "##de"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-ranges
    rule: wordpiece.ranges
    shows: offsets
    text: "bcde b"
    fields: [ids, offsets]
    expect: {ids: [1, 2, 3, 1], offsets: [[0, 1], [1, 2], [2, 4], [5, 6]]}
  - id: wordpiece-ranges-of-an-unknown-word
    rule: wordpiece.ranges
    shows: offsets
    text: "bcx b"
    fields: [ids, offsets]
    expect: {ids: [0, 1], offsets: [[0, 3], [4, 5]]}
