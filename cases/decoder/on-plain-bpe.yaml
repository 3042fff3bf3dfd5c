# yaml-language-server: $schema=../../schemas/cases.schema.json
# Each decoder once more, on a BPE model with no unknown token. Some implementations load no other.
format: 1
rule: ctc.repeats
tokenizer:
  model: {type: BPE, vocab: ["a", "|", "_"]}
  decoder: {type: CTC, pad_token: "_", word_delimiter_token: "|", cleanup: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-ctc-joins-repeats, op: decode, ids: [0, 0, 2, 0, 1, 0], expect: {text: "aa|a"}}
---
rule: metaspace-decoder.first-token
tokenizer:
  model: {type: BPE, vocab: ["▁a▁a", "▁"]}
  decoder: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-metaspace-always-drops-every-marker-of-the-first-token, op: decode, ids: [0, 0], expect: {text: "aa a a"}}
---
rule: metaspace-decoder.first-token
tokenizer:
  model: {type: BPE, vocab: ["▁a▁a", "▁"]}
  decoder: {type: Metaspace, replacement: "▁", prepend_scheme: first, split: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-metaspace-first-drops-every-marker-of-the-first-token, op: decode, ids: [0, 0], expect: {text: "aa a a"}}
---
rule: bpe-decoder.suffix
tokenizer:
  model: {type: BPE, vocab: ["a</w>", "a</w>b"]}
  decoder: {type: BPEDecoder, suffix: "</w>"}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-suffix-of-the-last-token-is-no-space, op: decode, ids: [0, 1, 0], expect: {text: "a a ba"}}
---
rule: wordpiece-decoder.first-token
tokenizer:
  model: {type: BPE, vocab: ["##a", "b"]}
  decoder: {type: WordPiece, prefix: "##", cleanup: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-wordpiece-keeps-the-first-prefix, op: decode, ids: [0, 1, 0], expect: {text: "##a ba"}}
---
rule: strip-decoder.start
tokenizer:
  model: {type: BPE, vocab: ["a", "ab"]}
  decoder: {type: Strip, content: "a", start: 1, stop: 0}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-strip-acts-on-each-token, op: decode, ids: [1, 1], expect: {text: "bb"}}
---
rule: replace-decoder.each-token
tokenizer:
  model: {type: BPE, vocab: ["a", "b"]}
  decoder: {type: Replace, pattern: {String: "ab"}, content: "x"}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-replace-does-not-span-tokens, op: decode, ids: [0, 1], expect: {text: "ab"}}
---
rule: decoder-sequence.in-order
tokenizer:
  model: {type: BPE, vocab: ["<0xC3>", "<0xA9>"]}
  decoder:
    type: Sequence
    decoders: [{type: Replace, pattern: {String: "é"}, content: ""}, {type: ByteFallback}]
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-replace-comes-before-the-bytes-are-joined, op: decode, ids: [0, 1], expect: {text: "é"}}
---
rule: size.long-tokens
tokenizer:
  model: {type: BPE, vocab: ["a", "--------------------------------------------------------------------------------"]}
  decoder: {type: Fuse}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-a-long-token-is-decoded-whole, op: decode, ids: [1], expect: {text: "--------------------------------------------------------------------------------"}}
---
rule: fuse.joins
tokenizer:
  model: {type: BPE, vocab: ["a", "##b", "<0x63>"]}
  decoder:
    type: Sequence
    decoders: [{type: Fuse}, {type: WordPiece, prefix: "##", cleanup: false}, {type: ByteFallback}]
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-later-decoders-see-one-fused-token, op: decode, ids: [0, 1, 2], expect: {text: "a##b<0x63>"}}
