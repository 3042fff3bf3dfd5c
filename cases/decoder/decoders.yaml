# yaml-language-server: $schema=../../schemas/cases.schema.json
# Decoders.
format: 1
tokenizer:
  added_tokens: ["<s>"]
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "##b", "."]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: no-decoder-joins-with-spaces
    rule: decode.no-decoder
    ids: [1, 2, 3]
    expect: {text: "a ##b ."}
  - id: no-decoder-nothing
    rule: decode.no-decoder
    ids: []
    expect: {text: ""}
  - id: no-decoder-unknown-id
    rule: decode.unknown-ids
    ids: [1, 99, 1]
    expect: {text: "a a"}
  - id: no-decoder-largest-id
    rule: decode.unknown-ids
    ids: [4294967295]
    expect: {text: ""}
  - id: no-decoder-id-too-large
    rule: decode.id-range
    ids: [4294967296]
    expect: refused
  - id: no-decoder-negative-id
    rule: decode.id-range
    ids: [-1]
    expect: refused
  - id: no-decoder-only-special
    rule: decode.skips-special
    ids: [4]
    expect: {text: ""}
---
tokenizer:
  added_tokens: ["<s>"]
  decoder: {type: WordPiece, prefix: "##", cleanup: true}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "a", "##b", "####b", "a##b", "##", ".", ",", "!", ":", "n't", "'m", "'s", "'ve",
      "'re", "'ll", "do", "not", "'", "s", "do not", "a ' s"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-decoder-joins
    rule: wordpiece-decoder.joins
    ids: [1, 2, 1]
    expect: {text: "ab a"}
  - id: wordpiece-decoder-first-keeps-prefix
    rule: wordpiece-decoder.first-token
    ids: [2, 2]
    expect: {text: "##bb"}
  - id: wordpiece-decoder-one-prefix-only
    rule: wordpiece-decoder.joins
    ids: [1, 3]
    expect: {text: "a##b"}
  - id: wordpiece-decoder-prefix-inside
    rule: wordpiece-decoder.joins
    ids: [1, 4]
    expect: {text: "a a##b"}
  - id: wordpiece-decoder-bare-prefix
    rule: wordpiece-decoder.joins
    ids: [1, 5, 1]
    expect: {text: "a a"}
  - id: wordpiece-decoder-punctuation
    rule: wordpiece-decoder.cleanup
    ids: [1, 6, 7, 8, 0, 9]
    expect: {text: "a.,!? :"}
  - id: wordpiece-decoder-contractions
    rule: wordpiece-decoder.cleanup
    ids: [1, 10, 11, 12, 13, 14, 15]
    expect: {text: "an't'm's've're 'll"}
  - id: wordpiece-decoder-cleanup-is-per-token
    rule: wordpiece-decoder.cleanup-per-token
    note: "These stay apart."
    ids: [16, 17, 1, 18, 19]
    expect: {text: "do not a ' s"}
  - id: wordpiece-decoder-cleanup-inside-a-token
    rule: wordpiece-decoder.cleanup
    ids: [1, 20, 21]
    expect: {text: "a don't a's"}
  - id: wordpiece-decoder-after-skipped-special
    rule: decode.skips-first
    ids: [22, 2]
    expect: {text: "##b"}
---
rule: wordpiece-decoder.joins
tokenizer:
  decoder: {type: WordPiece, prefix: "@", cleanup: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "@b", "##c", ".", "'s"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-decoder-without-cleanup
    ids: [1, 2, 3, 4, 5]
    expect: {text: "ab ##c . 's"}
---
rule: replace.content-is-literal
tokenizer:
  decoder: {type: Replace, pattern: {String: "a"}, content: "$&\\0$1"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-decoder-content-is-literal
    ids: [1]
    expect: {text: '$&\0$1'}
---
rule: wordpiece-decoder.joins
tokenizer:
  decoder: {type: WordPiece, prefix: "", cleanup: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-decoder-empty-prefix
    note: "Every token starts with the empty prefix, so none gains a space."
    ids: [1, 2]
    expect: {text: "ab"}
---
tokenizer:
  added_tokens: [{content: "Ġx"}, {content: "café"}, "<s>"]
  decoder: {type: ByteLevel, add_prefix_space: true, trim_offsets: true, use_regex: true}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "Ġa", "Ċ", "ĉ", "Ã", "©", "ä¸", "a", "íłĢ", "Ġ中", "ï»¿"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-decoder-spaces
    rule: byte-level-decoder.bytes
    ids: [1, 2, 3]
    expect: {text: " a\n\t"}
  - id: byte-level-decoder-joins-bytes
    rule: byte-level-decoder.bytes
    ids: [4, 5]
    expect: {text: "é"}
  - id: byte-level-decoder-cut-character
    rule: byte-level-decoder.invalid-bytes
    ids: [6, 7]
    expect: {text: "�a"}
  - id: byte-level-decoder-stray-bytes
    rule: byte-level-decoder.invalid-bytes
    ids: [5, 5, 4]
    expect: {text: "���"}
  - id: byte-level-decoder-surrogate
    rule: byte-level-decoder.invalid-bytes
    ids: [8]
    expect: {text: "���"}
  - id: byte-level-decoder-outside-the-alphabet
    rule: byte-level-decoder.outside-alphabet
    note: "A token with any such character is left alone."
    ids: [9, 1]
    expect: {text: "Ġ中 a"}
  - id: byte-level-decoder-added-token
    rule: decode.added-tokens
    note: "Added tokens go through the byte map too."
    ids: [11, 12]
    expect: {text: " xcaf�"}
  - id: byte-level-decoder-keeps-byte-order-mark
    rule: byte-level-decoder.bytes
    ids: [10, 7]
    expect: {text: "\ufeffa"}
  - id: byte-level-decoder-across-skipped-special
    rule: decode.skips-first
    ids: [4, 13, 5]
    expect: {text: "é"}
---
rule: byte-level-decoder.no-flags
note: "Its flags do nothing."
tokenizer:
  decoder: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "Ġa"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-decoder-flags
    ids: [1, 1]
    expect: {text: " a a"}
---
tokenizer:
  added_tokens: ["<s>"]
  decoder: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a", "▁b", "c", "▁a▁b", "▁"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-decoder
    rule: metaspace-decoder.spaces
    ids: [1, 2, 3]
    expect: {text: "a bc"}
  - id: metaspace-decoder-first-loses-every-marker
    rule: metaspace-decoder.first-token
    ids: [4, 4]
    expect: {text: "ab a b"}
  - id: metaspace-decoder-lone-marker-first
    rule: metaspace-decoder.spaces
    ids: [5, 1]
    expect: {text: " a"}
  - id: metaspace-decoder-after-skipped-special
    rule: decode.skips-first
    ids: [6, 1]
    expect: {text: "a"}
  - id: metaspace-decoder-after-kept-special
    rule: decode.skips-first
    ids: [6, 1]
    skip_special_tokens: false
    expect: {text: "<s> a"}
---
rule: metaspace-decoder.spaces
tokenizer:
  decoder: {type: Metaspace, replacement: _, prepend_scheme: first, split: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "_a", "_a▁"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-decoder-first
    ids: [1, 2]
    expect: {text: "a a▁"}
---
rule: metaspace-decoder.never
tokenizer:
  decoder: {type: Metaspace, replacement: "▁", prepend_scheme: never, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-decoder-never
    ids: [1, 1]
    expect: {text: " a a"}
---
rule: bpe-decoder.suffix
tokenizer:
  decoder: {type: BPEDecoder, suffix: "</w>"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b</w>", "a</w>b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-decoder
    ids: [1, 2, 2]
    expect: {text: "ab b"}
  - id: bpe-decoder-inside-a-token
    ids: [3, 3]
    expect: {text: "a bab"}
  - id: bpe-decoder-unfinished-word
    ids: [2, 1]
    expect: {text: "b a"}
---
rule: bpe-decoder.suffix
tokenizer:
  decoder: {type: BPEDecoder, suffix: "@"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a@", "a</w>"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-decoder-other-suffix
    ids: [1, 2]
    expect: {text: "a a</w>"}
---
tokenizer:
  decoder: {type: CTC, pad_token: "<pad>", word_delimiter_token: "|", cleanup: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b", "<pad>", "|", "a<pad>b|a", " ."]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: ctc-collapses-repeats
    rule: ctc.repeats
    ids: [1, 1, 2, 2, 1]
    expect: {text: "aba"}
  - id: ctc-pad-separates
    rule: ctc.repeats
    ids: [1, 3, 3, 1]
    expect: {text: "aa"}
  - id: ctc-delimiter
    rule: ctc.cleanup
    ids: [1, 4, 4, 2, 4]
    expect: {text: "a b "}
  - id: ctc-inside-a-token
    rule: ctc.pad
    ids: [5]
    expect: {text: "ab a"}
  - id: ctc-cleanup
    rule: ctc.cleanup
    ids: [1, 6]
    expect: {text: "a."}
---
rule: ctc.cleanup
tokenizer:
  decoder: {type: CTC, pad_token: _, word_delimiter_token: "/", cleanup: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "/", "_", " ."]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: ctc-without-cleanup
    ids: [1, 2, 3, 1, 4]
    expect: {text: "a/a ."}
---
tokenizer:
  decoder: {type: ByteFallback}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "a", "<0xC3>", "<0xA9>", "<0x61>", "<0xE4>", "<0xB8>", "<0xc3>", "<0xa9>",
      "<0x+A>", "<0xZZ>", "<0x611>", "<0X61>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-fallback-decoder-joins
    rule: byte-fallback.joins
    ids: [1, 2, 3, 1]
    expect: {text: "aéa"}
  - id: byte-fallback-decoder-invalid-run
    rule: byte-fallback.invalid-run
    note: "Every byte of the run becomes U+FFFD, valid ASCII too."
    ids: [4, 2, 1]
    expect: {text: "��a"}
  - id: byte-fallback-decoder-cut-at-the-end
    rule: byte-fallback.invalid-run
    ids: [5, 6]
    expect: {text: "��"}
  - id: byte-fallback-decoder-lower-case-hex
    rule: byte-fallback.spelling
    ids: [7, 8]
    expect: {text: "é"}
  - id: byte-fallback-decoder-plus-sign
    rule: byte-fallback.spelling
    ids: [9]
    expect: {text: "\n"}
  - id: byte-fallback-decoder-not-bytes
    rule: byte-fallback.spelling
    ids: [10, 11, 12]
    expect: {text: "<0xZZ><0x611><0X61>"}
---
rule: fuse.joins
tokenizer: {decoder: {type: Fuse}, model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: fuse
    ids: [1, 2, 1]
    expect: {text: "aba"}
  - id: fuse-nothing
    ids: []
    expect: {text: ""}
---
rule: strip-decoder.start
tokenizer:
  decoder: {type: Strip, content: "_", start: 2, stop: 0}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "___a", "_a_", "a", "_"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-decoder-start
    ids: [1, 2, 3]
    expect: {text: "_aa_a"}
  - id: strip-decoder-whole-token
    ids: [4, 3]
    expect: {text: "a"}
---
rule: strip-decoder.stop
tokenizer:
  decoder: {type: Strip, content: "▁", start: 0, stop: 1}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a▁▁", "a▁"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-decoder-stop
    ids: [1, 2]
    expect: {text: "▁a▁a"}
---
rule: replace-decoder.each-token
tokenizer:
  decoder: {type: Replace, pattern: {String: "ab"}, content: "_"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "abab", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-decoder
    ids: [1]
    expect: {text: "__"}
  - id: replace-decoder-not-across-tokens
    ids: [2, 3]
    expect: {text: "ab"}
---
rule: replace-decoder.each-token
tokenizer:
  decoder: {type: Replace, pattern: {Regex: "^_+"}, content: " "}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "__a_", "_b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-decoder-regex
    ids: [1, 2]
    expect: {text: " a_ b"}
---
rule: replace-decoder.each-token
tokenizer:
  decoder: {type: Replace, pattern: {String: ""}, content: "_"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "ab"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-decoder-empty-string
    ids: [1]
    expect: {text: "_a_b_"}
---
rule: decoder-sequence.in-order
tokenizer:
  decoder:
    type: Sequence
    decoders:
      - {type: Replace, pattern: {String: "▁"}, content: " "}
      - {type: ByteFallback}
      - {type: Fuse}
      - {type: Strip, content: " ", start: 1, stop: 0}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "▁a", "▁", "<0xE2>", "<0x96>", "<0x81>", "<0x20>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: decoder-sequence
    ids: [1, 1]
    expect: {text: "a a"}
  - id: decoder-sequence-strips-one-space
    rule: strip-decoder.start
    ids: [2, 1]
    expect: {text: " a"}
  - id: decoder-sequence-marker-as-bytes
    ids: [3, 4, 5]
    expect: {text: "▁"}
  - id: decoder-sequence-space-as-byte
    ids: [6, 1]
    expect: {text: " a"}
---
rule: fuse.joins
tokenizer:
  decoder:
    type: Sequence
    decoders:
      - {type: Fuse}
      - {type: Sequence, decoders: [{type: Replace, pattern: {String: "ab"}, content: "_"}]}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: decoder-sequence-across-fused-tokens
    ids: [1, 2]
    expect: {text: "_"}
---
rule: decoder-sequence.empty
note: "Unlike no decoder, it adds no spaces."
tokenizer:
  decoder: {type: Sequence, decoders: []}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: decoder-sequence-empty
    ids: [1, 2]
    expect: {text: "ab"}
---
rule: byte-fallback.joins
tokenizer:
  decoder:
    type: Sequence
    decoders:
      - {type: Replace, pattern: {String: "▁"}, content: " "}
      - {type: ByteFallback}
      - {type: Fuse}
      - {type: Strip, content: " ", start: 1, stop: 0}
  model:
    type: BPE
    unk_token: "<unk>"
    byte_fallback: true
    vocab: ["<unk>", "▁so", "<0xE2>", "<0x99>", "<0xAA>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-fallback-flushes-at-end
    note: "Never flushed byte tokens at the very end of the sequence."
    source: "https://github.com/huggingface/swift-transformers/pull/358"
    ids: [1, 2, 3, 4]
    skip_special_tokens: false
    expect: {text: "so♪"}
---
rule: decode.added-tokens
tokenizer:
  added_tokens: [{content: "gün", normalized: true}]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  decoder: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-remaps-added-token
    note: "The reference runs added tokens through the byte map and garbles some letters; this was changed once and then reverted."
    source: "https://github.com/huggingface/tokenizers/issues/1392"
    ids: [1, 2]
    skip_special_tokens: false
    expect: {text: "ag�n"}
---
rule: byte-level-decoder.bytes
tokenizer:
  decoder: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "Ã", "Ń", "Â", "ł", "ġ", "Ģ"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-high-bytes
    note: "Inverted the byte alphabet with one fixed offset, which is wrong for 0x7F to 0xA0 and 0xAD."
    source: "https://github.com/paiml/aprender/pull/2121"
    ids: [1, 2, 3, 4, 5, 1, 6]
    skip_special_tokens: false
    expect: {text: "í\u00a0\u007fÀ"}
---
rule: wordpiece-decoder.joins
tokenizer:
  decoder: {type: WordPiece, prefix: "##", cleanup: true}
  model: {type: WordPiece, vocab: ["[UNK]", "##s", "hat", "."]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-decoder-joins-pieces
    note: "Did not strip the continuation prefix and join the pieces correctly."
    source: "https://github.com/sugarme/tokenizer/issues/13"
    ids: [1, 2, 1, 3]
    skip_special_tokens: false
    expect: {text: "##s hats."}
---
rule: decode.decoder
tokenizer:
  normalizer: {type: ByteLevel}
  model: {type: BPE, vocab: ["a", "Ġ", "Ġa"], merges: [["Ġ", "a"]]}
  decoder: {type: Fuse}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: only-the-decoder-turns-byte-letters-back
    op: decode
    ids: [0, 2]
    expect: {text: "aĠa"}
---
rule: bpe-decoder.empty-suffix
tokenizer:
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "😀", "a"]}
  decoder: {type: BPEDecoder, suffix: ""}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-decoder-empty-suffix-keeps-an-astral-character-whole
    op: decode
    ids: [1, 2]
    expect: {text: " 😀 a"}
---
rule: ctc.cleanup
tokenizer:
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "😀"]}
  decoder: {type: CTC, pad_token: "_", word_delimiter_token: "", cleanup: true}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: ctc-empty-delimiter-keeps-an-astral-character-whole
    op: decode
    ids: [1]
    expect: {text: " 😀 "}
---
tokenizer:
  decoder: {type: BPEDecoder, suffix: "##"}
  model:
    type: BPE
    vocab: ["a", "b##"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-decoder-suffix-of-a-published-model
    rule: bpe-decoder.suffix
    ids: [0, 1, 1]
    expect: {text: "ab b"}
---
tokenizer:
  normalizer: {type: Replace, pattern: {String: " "}, content: "▁"}
  decoder: {type: Fuse}
  model:
    type: BPE
    vocab: ["a", "▁"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: decode-decoder-alone-undoes-nothing
    rule: decode.decoder
    ids: [0, 1, 0]
    expect: {text: "a▁a"}
