# yaml-language-server: $schema=../../schemas/cases.schema.json
# Decoding one id at a time. A null chunk means that nothing was ready.
format: 1
tokenizer: {added_tokens: ["<s>"], model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-without-decoder
    rule: stream.new-text
    op: decode_stream
    ids: [1, 2, 1]
    expect: {chunks: ["a", " b", " a"]}
  - id: stream-skips-special
    rule: stream.nothing-new
    op: decode_stream
    ids: [1, 3, 2]
    expect: {chunks: ["a", null, " b"]}
  - id: stream-keeps-special
    rule: stream.new-text
    op: decode_stream
    ids: [1, 3, 2]
    skip_special_tokens: false
    expect: {chunks: ["a", " <s>", " b"]}
  - id: stream-special-first
    rule: stream.nothing-new
    op: decode_stream
    ids: [3, 1]
    expect: {chunks: [null, "a"]}
---
rule: stream.incomplete-character
tokenizer:
  decoder: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "ð", "Ł", "ĺ", "Ģ", "a", "ï¿½", "Ã"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-byte-level-four-bytes
    op: decode_stream
    ids: [1, 2, 3, 4, 5]
    expect: {chunks: [null, null, null, "😀", "a"]}
  - id: stream-byte-level-genuine-replacement
    rule: stream.real-replacement
    note: "A real U+FFFD is held back too."
    op: decode_stream
    ids: [6, 5]
    expect: {chunks: [null, "�a"]}
  - id: stream-byte-level-never-completed
    op: decode_stream
    ids: [7, 5, 5]
    expect: {chunks: [null, "�a", "a"]}
---
tokenizer:
  added_tokens: ["<s>"]
  decoder:
    type: Sequence
    decoders:
      - {type: Replace, pattern: {String: "▁"}, content: " "}
      - {type: ByteFallback}
      - {type: Fuse}
      - {type: Strip, content: " ", start: 1, stop: 0}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a", "b", "<0xC3>", "<0xA9>"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-llama-keeps-later-spaces
    rule: stream.new-text
    op: decode_stream
    ids: [1, 1, 2, 1, 1]
    expect: {chunks: ["a", " a", "b", " a", " a"]}
  - id: stream-llama-bytes
    rule: stream.incomplete-character
    op: decode_stream
    ids: [1, 3, 4, 1]
    expect: {chunks: ["a", null, "é", " a"]}
  - id: stream-llama-invalidates-what-was-given
    rule: stream.changed-text
    note: "The third byte spoils a run whose text was already returned."
    op: decode_stream
    ids: [3, 4, 3, 2]
    expect: refused
  - id: stream-llama-skipped-special-between
    rule: stream.nothing-new
    op: decode_stream
    ids: [1, 5, 1]
    expect: {chunks: ["a", null, " a"]}
---
rule: stream.new-text
tokenizer:
  decoder: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-metaspace
    op: decode_stream
    ids: [1, 2, 1]
    expect: {chunks: ["a", "b", " a"]}
---
rule: stream.new-text
tokenizer:
  decoder: {type: WordPiece, prefix: "##", cleanup: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "##b", "."]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-wordpiece
    op: decode_stream
    ids: [1, 2, 3, 1]
    expect: {chunks: ["a", "b", ".", " a"]}
---
rule: stream.new-text
tokenizer:
  decoder: {type: BPEDecoder, suffix: "</w>"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b</w>"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-bpe
    op: decode_stream
    ids: [1, 2, 1, 2]
    expect: {chunks: ["a", "b", " a", "b"]}
---
rule: stream.nothing-new
tokenizer:
  decoder: {type: CTC, pad_token: _, word_delimiter_token: "|", cleanup: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "_", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-ctc
    op: decode_stream
    ids: [1, 1, 2, 1, 3]
    expect: {chunks: ["a", null, null, "a", "b"]}
---
rule: stream.incomplete-character
tokenizer:
  decoder: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "Ġæµ", "·", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-holds-incomplete-character
    note: "Emitted a replacement character for a token that ends partway through a character."
    source: "https://github.com/ml-explore/mlx-swift-examples/issues/252"
    op: decode_stream
    ids: [3, 1, 2, 3]
    skip_special_tokens: false
    expect: {chunks: ["x", null, " 海", "x"]}
---
rule: stream.nothing-new
tokenizer:
  decoder: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-skips-unknown-id
    note: "Raised on an id beyond the vocabulary, which the reference skips."
    source: "https://github.com/crusoecloud/fastokens/issues/30"
    op: decode_stream
    ids: [1, 500, 2]
    skip_special_tokens: false
    expect: {chunks: ["a", null, "b"]}
---
rule: stream.nothing-new
tokenizer:
  decoder:
    type: Sequence
    decoders:
      - {type: Replace, pattern: {String: "▁"}, content: " "}
      - {type: ByteFallback}
      - {type: Fuse}
      - {type: Strip, content: " ", start: 1, stop: 0}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "▁", "▁we"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-strips-one-leading-space-only
    note: "Trimmed the leading space again when the first trim left nothing."
    source: "https://github.com/ml-explore/mlx-lm/pull/1754"
    op: decode_stream
    ids: [1, 2, 2]
    skip_special_tokens: false
    expect: {chunks: [null, " we", " we"]}
---
tokenizer:
  decoder:
    type: Sequence
    decoders:
      - {type: Replace, pattern: {String: "▁"}, content: " "}
      - {type: Fuse}
      - {type: Strip, content: " ", start: 1, stop: 0}
  model:
    type: BPE
    vocab: ["▁x", "y", "▁"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stream-new-text-after-a-lone-marker
    rule: stream.new-text
    op: decode_stream
    ids: [2, 0, 1]
    expect: {chunks: [null, " x", "y"]}
  - id: stream-nothing-new-for-an-unknown-id
    rule: stream.nothing-new
    op: decode_stream
    ids: [0, 9, 1]
    expect: {chunks: ["x", null, "y"]}
