# yaml-language-server: $schema=../../schemas/cases.schema.json
# Unigram.
format: 1
tokenizer:
  model:
    type: Unigram
    unk_id: 0
    vocab: [["<unk>", 0.0], ["a", -1.0], ["b", -1.0], ["c", -1.0], ["d", -5.0], ["ab", -1.5],
      ["bd", -1.0], ["abc", -9.0]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-best-sum-not-longest
    rule: unigram.best-path
    text: "abc"
    expect: {ids: [5, 3], tokens: ["ab", "c"], offsets: [[0, 2], [2, 3]], word_ids: [0, 0]}
  - id: unigram-beats-greedy
    rule: unigram.best-path
    text: "abd"
    expect: {ids: [1, 6], tokens: ["a", "bd"], offsets: [[0, 1], [1, 3]], word_ids: [0, 0]}
  - id: unigram-unknown-run
    rule: unigram.fuses-unknowns
    text: "axyb"
    expect:
      ids: [1, 0, 2]
      tokens: ["a", "xy", "b"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 0, 0]
  - id: unigram-unknown-multibyte
    rule: unigram.fuses-unknowns
    text: "中😀a"
    expect: {ids: [0, 1], tokens: ["中😀", "a"], offsets: [[0, 2], [2, 3]], word_ids: [0, 0]}
  - id: unigram-only-unknown
    rule: unigram.fuses-unknowns
    text: "x"
    expect: {ids: [0], tokens: ["x"], offsets: [[0, 1]], word_ids: [0]}
  - id: unigram-empty
    rule: pipeline.empty-text
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: unigram-unknown-token-typed
    rule: unigram.typed-unknown
    text: "a<unk>x"
    expect: {ids: [1, 0], tokens: ["a", "<unk>x"], offsets: [[0, 1], [1, 7]], word_ids: [0, 0]}
---
rule: unigram.ties
tokenizer: {model: {type: Unigram, unk_id: 0, vocab: [["<unk>", 0.0], ["a", -1.0], ["aa", -1.0]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-tie
    note: "Tied paths: the longer piece comes last."
    text: "aaa"
    expect: {ids: [1, 2], tokens: ["a", "aa"], offsets: [[0, 1], [1, 3]], word_ids: [0, 0]}
  - id: unigram-tie-longer
    text: "aaaaa"
    expect:
      ids: [1, 2, 2]
      tokens: ["a", "aa", "aa"]
      offsets: [[0, 1], [1, 3], [3, 5]]
      word_ids: [0, 0, 0]
---
rule: unigram.ties
tokenizer:
  model: {type: Unigram, unk_id: 0, vocab: [["<unk>", 0.0], ["a", -1.0], ["b", -1.0], ["ab", -2.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-tie-whole-against-parts
    text: "ab"
    expect: {ids: [3], tokens: ["ab"], offsets: [[0, 2]], word_ids: [0]}
---
rule: unigram.doubles
note: "In 32-bit floats, these paths would tie."
tokenizer:
  model:
    type: Unigram
    unk_id: 0
    vocab: [["<unk>", 0.0], ["a", -1.0], ["b", -1.0], ["ab", -2.00000001]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-double-precision
    text: "ab"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: unigram.unknown-score
note: "An unknown character scores the lowest score less 10."
tokenizer:
  model:
    type: Unigram
    unk_id: 0
    vocab: [["<unk>", 0.0], ["xa", -1.0], ["b", -1.0], ["ab", 8.5], ["yc", -1.0], ["d", -1.0],
      ["cd", 9.5]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-unknown-penalty-loses
    text: "xab"
    expect: {ids: [1, 2], tokens: ["xa", "b"], offsets: [[0, 2], [2, 3]], word_ids: [0, 0]}
  - id: unigram-unknown-penalty-wins
    text: "ycd"
    expect: {ids: [0, 6], tokens: ["y", "cd"], offsets: [[0, 1], [1, 3]], word_ids: [0, 0]}
---
rule: unigram.unknown-score
tokenizer: {model: {type: Unigram, unk_id: 1, vocab: [["a", -1.0], ["<unk>", 0.0], ["xy", -20.0]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-unknown-in-a-piece
    text: "xy"
    expect: {ids: [2], tokens: ["xy"], offsets: [[0, 2]], word_ids: [0]}
  - id: unigram-unknown-in-a-piece-start-alone
    text: "xa"
    expect: {ids: [1, 0], tokens: ["x", "a"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: unigram.no-unk-id
tokenizer: {model: {type: Unigram, vocab: [["a", -1.0]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-no-unknown-unneeded
    text: "a"
    expect: {ids: [0], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
  - id: unigram-no-unknown-needed
    text: "ax"
    expect: refused
---
rule: unigram.repeated-piece
note: "The last entry gives the id and the score."
tokenizer:
  model:
    type: Unigram
    unk_id: 0
    vocab: [["<unk>", 0.0], ["a", -1.0], ["b", -1.0], ["ab", -9.0], ["ab", -1.0]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-repeated-piece
    text: "ab"
    expect: {ids: [4], tokens: ["ab"], offsets: [[0, 2]], word_ids: [0]}
---
tokenizer:
  model:
    type: Unigram
    unk_id: 0
    byte_fallback: true
    vocab: [["<unk>", 0.0], ["a", -1.0], ["<0xC3>", 0.0], ["<0xA9>", 0.0]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-fallback-spans
    rule: unigram.fallback-ranges
    shows: offsets
    note: "Every byte gets the whole run's span."
    text: "aééa"
    expect:
      ids: [1, 2, 3, 2, 3, 1]
      tokens: ["a", "<0xC3>", "<0xA9>", "<0xC3>", "<0xA9>", "a"]
      offsets: [[0, 1], [1, 3], [1, 3], [1, 3], [1, 3], [3, 4]]
      word_ids: [0, 0, 0, 0, 0, 0]
  - id: unigram-fallback-lacks-a-byte
    rule: unigram.byte-fallback
    text: "aéèa"
    expect:
      ids: [1, 0, 1]
      tokens: ["a", "éè", "a"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 0, 0]
---
rule: lookup.token-to-id
tokenizer:
  model: {type: Unigram, unk_id: 0, byte_fallback: true, vocab: [["<unk>", 0.0], ["<0x61>", -1.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-byte-token-is-not-looked-up-as-its-character
    op: token_to_id
    text: "a"
    expect: {id: null}
---
rule: unigram.unknown-text
tokenizer: {model: {type: Unigram, unk_id: 0, vocab: [["<unk>", 0.0], ["a", -1.0]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-unknown-text
    shows: tokens
    text: "axy"
    fields: [ids, tokens]
    expect: {ids: [1, 0], tokens: ["a", "xy"]}
---
tokenizer:
  added_tokens: ["<unk>"]
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: Unigram, unk_id: 0, vocab: [["<unk>", 0.0], ["▁", -2.3], ["o", -3.1], ["oo", -4.7]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-doubles-order-the-same-pieces
    rule: unigram.doubles
    note: "Paths of the same pieces would tie, but their sums are rounded differently."
    text: "ooo ooooo ooooooo"
    fields: [ids]
    expect: {ids: [1, 3, 2, 1, 3, 3, 2, 1, 3, 3, 2, 3]}
