# yaml-language-server: $schema=../schemas/cases.schema.json
# Sizes past the points where an implementation may switch to a block, a buffer or a cache.
format: 1
rule: size.long-tokens
tokenizer:
  added_tokens: ["<|a special token of well over sixty-four bytes, as some chat models have|>"]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: long-added-token
    text: "a<|a special token of well over sixty-four bytes, as some chat models have|>"
    expect:
      ids: [1, 2]
      tokens: ["a", "<|a special token of well over sixty-four bytes, as some chat models have|>"]
      offsets: [[0, 1], [1, 76]]
      word_ids: [0, 1]
---
rule: size.long-text
note: "The regex gives the last space to the next word, however long the run is."
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "Ġa"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: long-space-run
    text: "                                                                                                                                   a"
    expect: {ids: [0, 1], tokens: ["?", "Ġa"], offsets: [[0, 130], [130, 132]], word_ids: [0, 1]}
---
rule: size.long-text
tokenizer:
  model:
    type: BPE
    vocab: ["b", "a", "aa", "aaaa", "aaaaaaaa", "aaaaaaaaaaaaaaaa",
      "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]
    merges: [["a", "a"], ["aa", "aa"], ["aaaa", "aaaa"], ["aaaaaaaa", "aaaaaaaa"],
      ["aaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaa"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: long-word-bpe
    text: "baaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    expect:
      ids: [0, 6, 6, 6, 6, 6, 6, 6, 6, 6]
      tokens: ["b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
        "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
        "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
        "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
        "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]
      offsets: [[0, 1], [1, 33], [33, 65], [65, 97], [97, 129], [129, 161], [161, 193], [193, 225],
        [225, 257], [257, 289]]
      word_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
---
rule: size.long-tokens
tokenizer:
  model:
    type: Unigram
    unk_id: 0
    vocab: [["<unk>", 0.0], ["a", -1.0], ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", -2.0]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: long-piece-unigram
    text: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    expect:
      ids: [1, 2]
      tokens: ["a", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]
      offsets: [[0, 1], [1, 41]]
      word_ids: [0, 0]
---
rule: size.long-lists
tokenizer: {model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: many-overflow-windows
    shows: overflowing
    text: "abababababababababab"
    truncation: {max_length: 1}
    expect:
      ids: [1]
      tokens: ["a"]
      offsets: [[0, 1]]
      word_ids: [0]
      overflowing:
        - {ids: [2], tokens: ["b"], offsets: [[1, 2]], word_ids: [0]}
        - {ids: [1], tokens: ["a"], offsets: [[2, 3]], word_ids: [0]}
        - {ids: [2], tokens: ["b"], offsets: [[3, 4]], word_ids: [0]}
        - {ids: [1], tokens: ["a"], offsets: [[4, 5]], word_ids: [0]}
        - {ids: [2], tokens: ["b"], offsets: [[5, 6]], word_ids: [0]}
        - {ids: [1], tokens: ["a"], offsets: [[6, 7]], word_ids: [0]}
        - {ids: [2], tokens: ["b"], offsets: [[7, 8]], word_ids: [0]}
        - {ids: [1], tokens: ["a"], offsets: [[8, 9]], word_ids: [0]}
        - {ids: [2], tokens: ["b"], offsets: [[9, 10]], word_ids: [0]}
        - {ids: [1], tokens: ["a"], offsets: [[10, 11]], word_ids: [0]}
        - {ids: [2], tokens: ["b"], offsets: [[11, 12]], word_ids: [0]}
        - {ids: [1], tokens: ["a"], offsets: [[12, 13]], word_ids: [0]}
        - {ids: [2], tokens: ["b"], offsets: [[13, 14]], word_ids: [0]}
        - {ids: [1], tokens: ["a"], offsets: [[14, 15]], word_ids: [0]}
        - {ids: [2], tokens: ["b"], offsets: [[15, 16]], word_ids: [0]}
        - {ids: [1], tokens: ["a"], offsets: [[16, 17]], word_ids: [0]}
        - {ids: [2], tokens: ["b"], offsets: [[17, 18]], word_ids: [0]}
        - {ids: [1], tokens: ["a"], offsets: [[18, 19]], word_ids: [0]}
        - {ids: [2], tokens: ["b"], offsets: [[19, 20]], word_ids: [0]}
---
rule: size.long-lists
note: "The last row is padded to the length of those far above it."
tokenizer: {model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: large-batch
    inputs: [["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"],
      ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"],
      ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"],
      ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"],
      ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"], ["a"],
      [""]]
    padding: {}
    expect:
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - ids: [0]
        tokens: ["[PAD]"]
        offsets: [[0, 0]]
        attention_mask: [0]
        special_tokens_mask: [1]
        word_ids: [null]
---
rule: size.long-lists
tokenizer:
  decoder: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: long-stream
    op: decode_stream
    ids: [1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2,
      1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,
      2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2]
    expect:
      chunks: ["a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a",
        "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b",
        " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b",
        " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b",
        " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b", " a", "b"]
