# yaml-language-server: $schema=../schemas/cases.schema.json
# Faults of other implementations that a search meets only now and then. As cases, every run does.
format: 1
rule: added.rstrip
tokenizer:
  added_tokens: [{content: " ", lstrip: true, rstrip: true, normalized: false}]
  model: {type: BPE, unk_token: "[UNK]", vocab: ["[UNK]", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: space-token-that-strips-both-ways-is-one-token
    text: "  "
    fields: [ids]
    expect: {ids: [1]}
---
rule: added.lstrip
tokenizer:
  added_tokens: [{content: "a", lstrip: true, normalized: false}]
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: false}
      - {type: Split, pattern: {Regex: "[0-9]"}, behavior: Isolated, invert: false}
  model: {type: BPE, unk_token: "[UNK]", vocab: ["[UNK]"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: lstrip-keeps-the-space-in-the-token-before-byte-level-and-split
    text: " a"
    fields: [ids, tokens]
    expect: {ids: [1], tokens: [" a"]}
---
rule: byte-level.prefix-space
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: Metaspace, replacement: "▁", prepend_scheme: never, split: false}
      - {type: ByteLevel, add_prefix_space: true, trim_offsets: false, use_regex: false}
  model: {type: BPE, unk_token: "[UNK]", vocab: ["[UNK]"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: prefix-space-goes-before-a-space-that-metaspace-replaced
    text: " "
    fields: [ids]
    expect: {ids: [0, 0, 0, 0]}
---
rule: metaspace.split
tokenizer:
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: never, split: true}
  model: {type: Unigram, vocab: [["▁", -2.0], ["▁▁", -2.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: plain-unigram-metaspace-splits-two-markers
    text: "  "
    fields: [ids]
    expect: {ids: [0, 0]}
---
rule: pre-tokenizer-sequence.in-order
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: BertPreTokenizer}
      - {type: Metaspace, replacement: "▁", prepend_scheme: never, split: false}
  model: {type: Unigram, vocab: [["▁", -1.0], ["a", -1.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: plain-unigram-bert-drops-the-space-before-metaspace-sees-it
    text: "a "
    fields: [ids]
    expect: {ids: [1]}
---
rule: bert-normalizer.removes-controls
tokenizer:
  normalizer: {type: BertNormalizer, clean_text: true, handle_chinese_chars: false, strip_accents: false, lowercase: false}
  model: {type: Unigram, vocab: [["\uffff", -1.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: plain-unigram-bert-keeps-a-noncharacter
    text: "\uffff"
    fields: [ids]
    expect: {ids: [0]}
---
rule: bert-normalizer.strips-accents
tokenizer:
  normalizer: {type: BertNormalizer, clean_text: false, handle_chinese_chars: false, strip_accents: true, lowercase: false}
  model: {type: Unigram, vocab: [["\u1df9", -1.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: plain-unigram-bert-keeps-a-mark-of-unicode-10
    text: "\u1df9"
    fields: [ids]
    expect: {ids: [0]}
---
rule: unigram.doubles
tokenizer:
  model: {type: Unigram, vocab: [["aa", -2.000000002], ["a", -1.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: plain-unigram-scores-that-tie-in-single-precision
    text: "aa"
    fields: [ids]
    expect: {ids: [1, 1]}
---
rule: template.any-order
tokenizer:
  post_processor:
    type: TemplateProcessing
    single: []
    pair: [{Sequence: {id: A, type_id: 0}}, {Sequence: {id: B, type_id: 1}}]
    special_tokens: {}
  model:
    type: BPE
    unk_token: "<unk>"
    byte_fallback: true
    vocab: ["<unk>", "<0x00>", "<0x01>", "<0x02>", "<0x03>", "<0x04>", "<0x05>", "<0x06>", "<0x07>", "<0x08>", "<0x09>",
      "<0x0A>", "<0x0B>", "<0x0C>", "<0x0D>", "<0x0E>", "<0x0F>", "<0x10>", "<0x11>", "<0x12>", "<0x13>",
      "<0x14>", "<0x15>", "<0x16>", "<0x17>", "<0x18>", "<0x19>", "<0x1A>", "<0x1B>", "<0x1C>", "<0x1D>",
      "<0x1E>", "<0x1F>", "<0x20>", "<0x21>", "<0x22>", "<0x23>", "<0x24>", "<0x25>", "<0x26>", "<0x27>",
      "<0x28>", "<0x29>", "<0x2A>", "<0x2B>", "<0x2C>", "<0x2D>", "<0x2E>", "<0x2F>", "<0x30>", "<0x31>",
      "<0x32>", "<0x33>", "<0x34>", "<0x35>", "<0x36>", "<0x37>", "<0x38>", "<0x39>", "<0x3A>", "<0x3B>",
      "<0x3C>", "<0x3D>", "<0x3E>", "<0x3F>", "<0x40>", "<0x41>", "<0x42>", "<0x43>", "<0x44>", "<0x45>",
      "<0x46>", "<0x47>", "<0x48>", "<0x49>", "<0x4A>", "<0x4B>", "<0x4C>", "<0x4D>", "<0x4E>", "<0x4F>",
      "<0x50>", "<0x51>", "<0x52>", "<0x53>", "<0x54>", "<0x55>", "<0x56>", "<0x57>", "<0x58>", "<0x59>",
      "<0x5A>", "<0x5B>", "<0x5C>", "<0x5D>", "<0x5E>", "<0x5F>", "<0x60>", "<0x61>", "<0x62>", "<0x63>",
      "<0x64>", "<0x65>", "<0x66>", "<0x67>", "<0x68>", "<0x69>", "<0x6A>", "<0x6B>", "<0x6C>", "<0x6D>",
      "<0x6E>", "<0x6F>", "<0x70>", "<0x71>", "<0x72>", "<0x73>", "<0x74>", "<0x75>", "<0x76>", "<0x77>",
      "<0x78>", "<0x79>", "<0x7A>", "<0x7B>", "<0x7C>", "<0x7D>", "<0x7E>", "<0x7F>", "<0x80>", "<0x81>",
      "<0x82>", "<0x83>", "<0x84>", "<0x85>", "<0x86>", "<0x87>", "<0x88>", "<0x89>", "<0x8A>", "<0x8B>",
      "<0x8C>", "<0x8D>", "<0x8E>", "<0x8F>", "<0x90>", "<0x91>", "<0x92>", "<0x93>", "<0x94>", "<0x95>",
      "<0x96>", "<0x97>", "<0x98>", "<0x99>", "<0x9A>", "<0x9B>", "<0x9C>", "<0x9D>", "<0x9E>", "<0x9F>",
      "<0xA0>", "<0xA1>", "<0xA2>", "<0xA3>", "<0xA4>", "<0xA5>", "<0xA6>", "<0xA7>", "<0xA8>", "<0xA9>",
      "<0xAA>", "<0xAB>", "<0xAC>", "<0xAD>", "<0xAE>", "<0xAF>", "<0xB0>", "<0xB1>", "<0xB2>", "<0xB3>",
      "<0xB4>", "<0xB5>", "<0xB6>", "<0xB7>", "<0xB8>", "<0xB9>", "<0xBA>", "<0xBB>", "<0xBC>", "<0xBD>",
      "<0xBE>", "<0xBF>", "<0xC0>", "<0xC1>", "<0xC2>", "<0xC3>", "<0xC4>", "<0xC5>", "<0xC6>", "<0xC7>",
      "<0xC8>", "<0xC9>", "<0xCA>", "<0xCB>", "<0xCC>", "<0xCD>", "<0xCE>", "<0xCF>", "<0xD0>", "<0xD1>",
      "<0xD2>", "<0xD3>", "<0xD4>", "<0xD5>", "<0xD6>", "<0xD7>", "<0xD8>", "<0xD9>", "<0xDA>", "<0xDB>",
      "<0xDC>", "<0xDD>", "<0xDE>", "<0xDF>", "<0xE0>", "<0xE1>", "<0xE2>", "<0xE3>", "<0xE4>", "<0xE5>",
      "<0xE6>", "<0xE7>", "<0xE8>", "<0xE9>", "<0xEA>", "<0xEB>", "<0xEC>", "<0xED>", "<0xEE>", "<0xEF>",
      "<0xF0>", "<0xF1>", "<0xF2>", "<0xF3>", "<0xF4>", "<0xF5>", "<0xF6>", "<0xF7>", "<0xF8>", "<0xF9>",
      "<0xFA>", "<0xFB>", "<0xFC>", "<0xFD>", "<0xFE>", "<0xFF>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: empty-template-drops-a-text-of-byte-tokens
    text: "a"
    fields: [ids]
    expect: {ids: []}
---
rule: type.post-processor
tokenizer:
  post_processor:
    type: Templates
    single: [{Sequence: {id: A, type_id: 0}}]
    pair: [{Sequence: {id: A, type_id: 0}}, {Sequence: {id: B, type_id: 1}}]
    special_tokens: {}
  model:
    type: BPE
    unk_token: "<unk>"
    byte_fallback: true
    vocab: ["<unk>", "<0x00>", "<0x01>", "<0x02>", "<0x03>", "<0x04>", "<0x05>", "<0x06>", "<0x07>", "<0x08>", "<0x09>",
      "<0x0A>", "<0x0B>", "<0x0C>", "<0x0D>", "<0x0E>", "<0x0F>", "<0x10>", "<0x11>", "<0x12>", "<0x13>",
      "<0x14>", "<0x15>", "<0x16>", "<0x17>", "<0x18>", "<0x19>", "<0x1A>", "<0x1B>", "<0x1C>", "<0x1D>",
      "<0x1E>", "<0x1F>", "<0x20>", "<0x21>", "<0x22>", "<0x23>", "<0x24>", "<0x25>", "<0x26>", "<0x27>",
      "<0x28>", "<0x29>", "<0x2A>", "<0x2B>", "<0x2C>", "<0x2D>", "<0x2E>", "<0x2F>", "<0x30>", "<0x31>",
      "<0x32>", "<0x33>", "<0x34>", "<0x35>", "<0x36>", "<0x37>", "<0x38>", "<0x39>", "<0x3A>", "<0x3B>",
      "<0x3C>", "<0x3D>", "<0x3E>", "<0x3F>", "<0x40>", "<0x41>", "<0x42>", "<0x43>", "<0x44>", "<0x45>",
      "<0x46>", "<0x47>", "<0x48>", "<0x49>", "<0x4A>", "<0x4B>", "<0x4C>", "<0x4D>", "<0x4E>", "<0x4F>",
      "<0x50>", "<0x51>", "<0x52>", "<0x53>", "<0x54>", "<0x55>", "<0x56>", "<0x57>", "<0x58>", "<0x59>",
      "<0x5A>", "<0x5B>", "<0x5C>", "<0x5D>", "<0x5E>", "<0x5F>", "<0x60>", "<0x61>", "<0x62>", "<0x63>",
      "<0x64>", "<0x65>", "<0x66>", "<0x67>", "<0x68>", "<0x69>", "<0x6A>", "<0x6B>", "<0x6C>", "<0x6D>",
      "<0x6E>", "<0x6F>", "<0x70>", "<0x71>", "<0x72>", "<0x73>", "<0x74>", "<0x75>", "<0x76>", "<0x77>",
      "<0x78>", "<0x79>", "<0x7A>", "<0x7B>", "<0x7C>", "<0x7D>", "<0x7E>", "<0x7F>", "<0x80>", "<0x81>",
      "<0x82>", "<0x83>", "<0x84>", "<0x85>", "<0x86>", "<0x87>", "<0x88>", "<0x89>", "<0x8A>", "<0x8B>",
      "<0x8C>", "<0x8D>", "<0x8E>", "<0x8F>", "<0x90>", "<0x91>", "<0x92>", "<0x93>", "<0x94>", "<0x95>",
      "<0x96>", "<0x97>", "<0x98>", "<0x99>", "<0x9A>", "<0x9B>", "<0x9C>", "<0x9D>", "<0x9E>", "<0x9F>",
      "<0xA0>", "<0xA1>", "<0xA2>", "<0xA3>", "<0xA4>", "<0xA5>", "<0xA6>", "<0xA7>", "<0xA8>", "<0xA9>",
      "<0xAA>", "<0xAB>", "<0xAC>", "<0xAD>", "<0xAE>", "<0xAF>", "<0xB0>", "<0xB1>", "<0xB2>", "<0xB3>",
      "<0xB4>", "<0xB5>", "<0xB6>", "<0xB7>", "<0xB8>", "<0xB9>", "<0xBA>", "<0xBB>", "<0xBC>", "<0xBD>",
      "<0xBE>", "<0xBF>", "<0xC0>", "<0xC1>", "<0xC2>", "<0xC3>", "<0xC4>", "<0xC5>", "<0xC6>", "<0xC7>",
      "<0xC8>", "<0xC9>", "<0xCA>", "<0xCB>", "<0xCC>", "<0xCD>", "<0xCE>", "<0xCF>", "<0xD0>", "<0xD1>",
      "<0xD2>", "<0xD3>", "<0xD4>", "<0xD5>", "<0xD6>", "<0xD7>", "<0xD8>", "<0xD9>", "<0xDA>", "<0xDB>",
      "<0xDC>", "<0xDD>", "<0xDE>", "<0xDF>", "<0xE0>", "<0xE1>", "<0xE2>", "<0xE3>", "<0xE4>", "<0xE5>",
      "<0xE6>", "<0xE7>", "<0xE8>", "<0xE9>", "<0xEA>", "<0xEB>", "<0xEC>", "<0xED>", "<0xEE>", "<0xEF>",
      "<0xF0>", "<0xF1>", "<0xF2>", "<0xF3>", "<0xF4>", "<0xF5>", "<0xF6>", "<0xF7>", "<0xF8>", "<0xF9>",
      "<0xFA>", "<0xFB>", "<0xFC>", "<0xFD>", "<0xFE>", "<0xFF>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: misspelled-template-is-known-by-its-fields-beside-byte-fallback
    text: ""
    fields: [ids]
    expect: {ids: []}
---
rule: ctc.repeats
tokenizer:
  model: {type: BPE, unk_token: "[UNK]", vocab: ["[UNK]", "a"]}
  decoder:
    type: Sequence
    decoders:
      - {type: Metaspace, replacement: "▁", prepend_scheme: never, split: false}
      - {type: CTC, pad_token: "[PAD]", word_delimiter_token: "|", cleanup: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: ctc-joins-repeats-after-metaspace, op: decode, ids: [1, 1], expect: {text: "a"}}
---
rule: lookup.id-to-token
tokenizer:
  model: {type: WordPiece, vocab: {"[UNK]": 0, "a": 375}}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: token-beyond-a-wide-gap-in-the-ids, op: id_to_token, ids: [375], expect: {token: a}}
---
rule: split.empty-matches
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "\\Z"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "𝟘"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: empty-match-does-not-cut-an-astral-character, text: "𝟘", fields: [ids], expect: {ids: [1]}}
---
rule: regex.empty-matches
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: "(?![[:alpha:]])"}, content: "-"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "𠀀-"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: nothing-is-inserted-inside-an-astral-character, text: "𠀀", fields: [ids], expect: {ids: [1]}}
---
rule: decode.no-decoder
tokenizer:
  model: {type: Unigram, unk_id: 0, vocab: [["?", 0.0], ["««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««", -1.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: token-of-260-bytes-is-decoded, op: decode, ids: [1], expect: {text: "««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««««"}}
