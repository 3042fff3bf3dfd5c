# yaml-language-server: $schema=../../schemas/cases.schema.json
# BPE.
format: 1
tokenizer:
  model:
    type: BPE
    vocab: ["a", "b", "c", "d", "ab", "bc", "abc", "abcd", "aa", "aaaa", "ca"]
    merges: [["b", "c"], ["a", "b"], ["a", "bc"], ["abc", "d"], ["a", "a"], ["aa", "aa"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-lowest-rank-first
    rule: bpe.lowest-rank-first
    text: "abc"
    expect: {ids: [6], tokens: ["abc"], offsets: [[0, 3]], word_ids: [0]}
  - id: bpe-chain
    rule: bpe.lowest-rank-first
    text: "abcd"
    expect: {ids: [7], tokens: ["abcd"], offsets: [[0, 4]], word_ids: [0]}
  - id: bpe-equal-ranks-go-left
    rule: bpe.leftmost-first
    text: "aaa"
    expect: {ids: [8, 0], tokens: ["aa", "a"], offsets: [[0, 2], [2, 3]], word_ids: [0, 0]}
  - id: bpe-long-run
    rule: bpe.leftmost-first
    text: "aaaaaaa"
    expect:
      ids: [9, 8, 0]
      tokens: ["aaaa", "aa", "a"]
      offsets: [[0, 4], [4, 6], [6, 7]]
      word_ids: [0, 0, 0]
  - id: bpe-merge-on-both-sides
    rule: bpe.lowest-rank-first
    text: "aabcbc"
    expect:
      ids: [0, 6, 5]
      tokens: ["a", "abc", "bc"]
      offsets: [[0, 1], [1, 4], [4, 6]]
      word_ids: [0, 0, 0]
  - id: bpe-empty
    rule: pipeline.empty-text
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: bpe-vocabulary-is-not-enough
    rule: bpe.starts-from-characters
    note: "No merge makes it."
    text: "ca"
    expect: {ids: [2, 0], tokens: ["c", "a"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: bpe.lowest-rank-first
tokenizer:
  model: {type: BPE, vocab: ["a", "b", "c", "bc", "ab"], merges: [["a", "b"], ["b", "c"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-rank-is-not-id
    text: "abc"
    expect: {ids: [4, 2], tokens: ["ab", "c"], offsets: [[0, 2], [2, 3]], word_ids: [0, 0]}
---
rule: merges.repeated
note: "Of a repeated merge, the last rank counts."
tokenizer:
  model:
    type: BPE
    vocab: ["a", "b", "c", "ab", "bc"]
    merges: [["a", "b"], ["b", "c"], ["a", "b"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-repeated-merge
    text: "abc"
    expect: {ids: [0, 4], tokens: ["a", "bc"], offsets: [[0, 1], [1, 3]], word_ids: [0, 0]}
---
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: BPE, vocab: ["a", "b", "ab"], merges: [["a", "b"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-stays-in-its-piece
    rule: pipeline.model-each-word
    text: "a b ab"
    expect:
      ids: [0, 1, 2]
      tokens: ["a", "b", "ab"]
      offsets: [[0, 1], [2, 3], [4, 6]]
      word_ids: [0, 1, 2]
  - id: bpe-same-word-again
    rule: calls.no-history
    text: "ab  ab"
    after: [{text: "ab"}]
    expect: {ids: [2, 2], tokens: ["ab", "ab"], offsets: [[0, 2], [4, 6]], word_ids: [0, 1]}
---
rule: model.characters
tokenizer: {model: {type: BPE, vocab: ["é", "😀", "é😀"], merges: [["é", "😀"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-multibyte
    text: "é😀é"
    expect: {ids: [2, 0], tokens: ["é😀", "é"], offsets: [[0, 2], [2, 3]], word_ids: [0, 0]}
---
note: "Unknown characters vanish."
tokenizer: {model: {type: BPE, vocab: ["a", "b", "ab"], merges: [["a", "b"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-no-unknown-merges-across-the-gap
    rule: bpe.merges-across-dropped
    text: "axb"
    expect: {ids: [2], tokens: ["ab"], offsets: [[0, 2]], word_ids: [0]}
  - id: bpe-no-unknown-shifts-offsets
    rule: bpe.dropped-shifts-ranges
    shows: offsets
    text: "xxba"
    expect: {ids: [1, 0], tokens: ["b", "a"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: bpe-no-unknown-leaves-nothing
    rule: bpe.no-unknown-token
    text: "x"
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: bpe.unknown
tokenizer: {model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "?a"], merges: [["?", "a"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-unknown-each
    text: "axyb"
    expect:
      ids: [1, 0, 0, 2]
      tokens: ["a", "?", "?", "b"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
  - id: bpe-unknown-multibyte
    text: "中a😀"
    expect: {ids: [3, 0], tokens: ["?a", "?"], offsets: [[0, 2], [2, 3]], word_ids: [0, 0]}
  - id: bpe-unknown-can-merge
    rule: bpe.any-token-merges
    text: "xa"
    expect: {ids: [3], tokens: ["?a"], offsets: [[0, 2]], word_ids: [0]}
---
rule: bpe.fuse-unknown
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: BPE, unk_token: "?", fuse_unk: true, vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-fuse-unknown
    text: "xyaz中"
    expect:
      ids: [0, 1, 0]
      tokens: ["?", "a", "?"]
      offsets: [[0, 2], [2, 3], [3, 5]]
      word_ids: [0, 0, 0]
  - id: bpe-fuse-unknown-not-across-pieces
    text: "x y"
    expect: {ids: [0, 0], tokens: ["?", "?"], offsets: [[0, 1], [2, 3]], word_ids: [0, 1]}
---
rule: model.missing-unknown-token
note: "It is missed only when it is needed."
tokenizer: {model: {type: BPE, unk_token: "?", vocab: ["a"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-undefined-unknown-unneeded
    text: "a"
    expect: {ids: [0], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
  - id: bpe-undefined-unknown-needed
    text: "ax"
    expect: refused
---
tokenizer:
  model:
    type: BPE
    unk_token: "?"
    continuing_subword_prefix: "##"
    vocab: ["?", "a", "b", "##b", "##c", "ab", "##bc", "abc"]
    merges: [["a", "##b"], ["##b", "##c"], ["ab", "##c"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-prefix
    rule: merges.result
    text: "abc"
    expect: {ids: [7], tokens: ["abc"], offsets: [[0, 3]], word_ids: [0]}
  - id: bpe-prefix-first-has-none
    rule: bpe.prefix
    text: "ba"
    expect: {ids: [2, 0], tokens: ["b", "?"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: bpe-prefix-merge-of-two-prefixed
    rule: merges.result
    text: "bbc"
    expect: {ids: [2, 6], tokens: ["b", "##bc"], offsets: [[0, 1], [1, 3]], word_ids: [0, 0]}
  - id: bpe-prefix-unknown
    rule: bpe.prefix
    text: "aa"
    expect: {ids: [1, 0], tokens: ["a", "?"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: bpe.suffix
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model:
    type: BPE
    unk_token: "?"
    end_of_word_suffix: "</w>"
    vocab: ["?", "a", "b", "a</w>", "b</w>", "ab</w>"]
    merges: [["a", "b</w>"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-suffix
    text: "ab aba"
    expect:
      ids: [5, 1, 2, 3]
      tokens: ["ab</w>", "a", "b", "a</w>"]
      offsets: [[0, 2], [3, 4], [4, 5], [5, 6]]
      word_ids: [0, 1, 1, 1]
  - id: bpe-suffix-one-character
    text: "a"
    expect: {ids: [3], tokens: ["a</w>"], offsets: [[0, 1]], word_ids: [0]}
  - id: bpe-suffix-unknown
    text: "ax"
    expect: {ids: [1, 0], tokens: ["a", "?"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: bpe.prefix
tokenizer:
  model:
    type: BPE
    continuing_subword_prefix: "##"
    end_of_word_suffix: "</w>"
    vocab: ["a", "##a", "##a</w>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-prefix-and-suffix
    text: "aaa"
    expect:
      ids: [0, 1, 2]
      tokens: ["a", "##a", "##a</w>"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
---
rule: bpe.ignore-merges
tokenizer:
  model: {type: BPE, ignore_merges: true, vocab: ["a", "b", "c", "ab", "abc"], merges: [["a", "b"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-ignore-merges-whole-piece
    text: "abc"
    expect: {ids: [4], tokens: ["abc"], offsets: [[0, 3]], word_ids: [0]}
  - id: bpe-ignore-merges-longer-piece
    text: "abca"
    expect:
      ids: [3, 2, 0]
      tokens: ["ab", "c", "a"]
      offsets: [[0, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0]
---
rule: bpe.byte-fallback
tokenizer:
  model:
    type: BPE
    unk_token: "?"
    byte_fallback: true
    fuse_unk: true
    vocab: ["?", "b", "<0x61>", "<0xC3>", "<0xA9>", "<0x6a>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-byte-fallback
    text: "bé"
    expect:
      ids: [1, 3, 4]
      tokens: ["b", "<0xC3>", "<0xA9>"]
      offsets: [[0, 1], [1, 2], [1, 2]]
      word_ids: [0, 0, 0]
  - id: bpe-byte-fallback-ascii
    text: "ab"
    expect: {ids: [2, 1], tokens: ["<0x61>", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: bpe-byte-fallback-lacks-a-byte
    rule: bpe.fallback-needs-every-byte
    text: "bèb"
    expect:
      ids: [1, 0, 1]
      tokens: ["b", "?", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: bpe-byte-fallback-unknown-comes-late
    rule: bpe.unknown-comes-late
    note: "The pending unknown is emitted after the fallback byte."
    text: "èa"
    expect: {ids: [2, 0], tokens: ["<0x61>", "?"], offsets: [[0, 1], [0, 2]], word_ids: [0, 0]}
  - id: bpe-byte-fallback-upper-case-hex-only
    text: "j"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 1]], word_ids: [0]}
  - id: bpe-byte-fallback-typed-byte-token
    text: "<0x61>"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 6]], word_ids: [0]}
---
rule: bpe.byte-fallback
tokenizer: {model: {type: BPE, unk_token: "?", vocab: ["?", "<0x61>"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-byte-fallback-off
    text: "a"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 1]], word_ids: [0]}
---
rule: bpe.any-token-merges
tokenizer:
  model:
    type: BPE
    byte_fallback: true
    vocab: ["<0xC3>", "<0xA9>", "<0xC3><0xA9>"]
    merges: [["<0xC3>", "<0xA9>"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-byte-fallback-bytes-merge
    text: "é"
    expect: {ids: [2], tokens: ["<0xC3><0xA9>"], offsets: [[0, 1]], word_ids: [0]}
---
rule: bpe.dropout
tokenizer: {model: {type: BPE, dropout: 0.0, vocab: ["a", "b", "ab"], merges: [["a", "b"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-dropout-zero
    text: "ab"
    expect: {ids: [2], tokens: ["ab"], offsets: [[0, 2]], word_ids: [0]}
---
rule: bpe.dropout
tokenizer: {model: {type: BPE, dropout: 1.0, vocab: ["a", "b", "ab"], merges: [["a", "b"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-dropout-one
    text: "ab"
    expect: {ids: [0, 1], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
note: "Ids belong to mapped bytes, so a raw tab in the vocabulary is never used."
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: false}
  model: {type: BPE, vocab: ["ĉ", "\t", "a", "Ã", "©", "aÃ"], merges: [["a", "Ã"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-byte-level-raw-token
    rule: byte-level.alphabet
    text: "\t"
    expect: {ids: [0], tokens: ["ĉ"], offsets: [[0, 1]], word_ids: [0]}
  - id: bpe-byte-level-merges-half-a-character
    rule: bpe.lowest-rank-first
    text: "aé"
    expect: {ids: [5, 4], tokens: ["aÃ", "©"], offsets: [[0, 2], [1, 2]], word_ids: [0, 0]}
---
rule: bpe.byte-fallback
note: "The fallback spells the mapped character."
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  model: {type: BPE, byte_fallback: true, vocab: ["<0x20>", "<0xC4>", "<0xA0>"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-byte-level-with-fallback
    text: " "
    expect: {ids: [1, 2], tokens: ["<0xC4>", "<0xA0>"], offsets: [[0, 1], [0, 1]], word_ids: [0, 0]}
---
rule: model.characters
tokenizer: {model: {type: BPE, vocab: ["a", "\u0000", "\u0000a"], merges: [["\u0000", "a"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-nul-is-a-character
    text: "a\u0000a"
    expect: {ids: [0, 2], tokens: ["a", "\u0000a"], offsets: [[0, 1], [1, 3]], word_ids: [0, 0]}
---
rule: lookup.token-to-id
tokenizer: fixture:llama-bpe
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-token-is-not-looked-up-as-its-character
    op: token_to_id
    text: "\t"
    expect: {id: null}
  - id: character-is-looked-up-beside-its-byte-tokens
    op: token_to_id
    text: "é"
    expect: {id: 502}
---
rule: lookup.vocab
tokenizer:
  model: {type: BPE, vocab: {"[UNK]": 0, "a": 1, "b": 1}}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: bpe-lists-both-tokens-of-one-id, op: vocab, expect: {vocab: {"[UNK]": 0, a: 1, b: 1}}}
---
rule: bpe.byte-fallback
note: "No byte-level letter has a token, so each is spelled by its own bytes."
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers: [{type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: false}]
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
  - {id: bpe-byte-level-with-nothing-but-fallback, text: " ", expect: {ids: [196, 160], tokens: ["<0xC4>", "<0xA0>"], offsets: [[0, 1], [0, 1]], word_ids: [0, 0]}}
---
rule: merges.blind-prefix
tokenizer:
  model:
    type: BPE
    continuing_subword_prefix: "##"
    unk_token: "xxb"
    vocab: ["a", "b", "xxb", "ab"]
    merges: [["a", "xxb"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: merges-blind-prefix
    note: "The unknown token loses two bytes in the merge, as if they were the prefix."
    text: "ac"
    fields: [ids]
    expect: {ids: [3]}
---
tokenizer:
  model:
    type: BPE
    continuing_subword_prefix: "##"
    byte_fallback: true
    vocab: ["a", "<0x23>", "<0x62>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-fallback-spells-affixes
    rule: bpe.fallback-spells-affixes
    text: "ab"
    fields: [ids]
    expect: {ids: [0, 1, 1, 2]}
  - id: bpe-range-past-the-word
    rule: bpe.range-past-the-word
    shows: offsets
    text: "ab"
    fields: [ids, offsets]
    expect: {ids: [0, 1, 1, 2], offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]}
---
tokenizer: {model: {type: BPE, vocab: ["a", "é", "aé"], merges: ["a é"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-ranges
    rule: bpe.ranges
    shows: offsets
    text: "aéa"
    fields: [ids, offsets]
    expect: {ids: [2, 0], offsets: [[0, 2], [2, 3]]}
  - id: offsets-own-sequence-in-a-pair
    rule: offsets.own-sequence
    shows: offsets
    text: "aa"
    pair: "a"
    fields: [ids, offsets]
    expect: {ids: [0, 0, 0], offsets: [[0, 1], [1, 2], [0, 1]]}
  - id: encoding-tokens-of-the-model
    rule: encoding.tokens
    shows: tokens
    text: "aéa"
    fields: [ids, tokens]
    expect: {ids: [2, 0], tokens: ["aé", "a"]}
---
rule: bpe.fuse-unknown
tokenizer:
  model: {type: BPE, unk_token: "?", fuse_unk: true, byte_fallback: true, vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-fuse-unknown-where-no-bytes-are
    text: "axya"
    fields: [ids]
    expect: {ids: [1, 0, 1]}
---
rule: bpe.byte-fallback
tokenizer:
  model:
    type: BPE
    unk_token: "<unk>"
    fuse_unk: true
    byte_fallback: true
    vocab: ["<unk>", "<0x00>", "<0x01>", "<0x02>", "<0x03>", "<0x04>", "<0x05>", "<0x06>", "<0x07>",
      "<0x08>", "<0x09>", "<0x0A>", "<0x0B>", "<0x0C>", "<0x0D>", "<0x0E>", "<0x0F>", "<0x10>",
      "<0x11>", "<0x12>", "<0x13>", "<0x14>", "<0x15>", "<0x16>", "<0x17>", "<0x18>", "<0x19>",
      "<0x1A>", "<0x1B>", "<0x1C>", "<0x1D>", "<0x1E>", "<0x1F>", "<0x20>", "<0x21>", "<0x22>",
      "<0x23>", "<0x24>", "<0x25>", "<0x26>", "<0x27>", "<0x28>", "<0x29>", "<0x2A>", "<0x2B>",
      "<0x2C>", "<0x2D>", "<0x2E>", "<0x2F>", "<0x30>", "<0x31>", "<0x32>", "<0x33>", "<0x34>",
      "<0x35>", "<0x36>", "<0x37>", "<0x38>", "<0x39>", "<0x3A>", "<0x3B>", "<0x3C>", "<0x3D>",
      "<0x3E>", "<0x3F>", "<0x40>", "<0x41>", "<0x42>", "<0x43>", "<0x44>", "<0x45>", "<0x46>",
      "<0x47>", "<0x48>", "<0x49>", "<0x4A>", "<0x4B>", "<0x4C>", "<0x4D>", "<0x4E>", "<0x4F>",
      "<0x50>", "<0x51>", "<0x52>", "<0x53>", "<0x54>", "<0x55>", "<0x56>", "<0x57>", "<0x58>",
      "<0x59>", "<0x5A>", "<0x5B>", "<0x5C>", "<0x5D>", "<0x5E>", "<0x5F>", "<0x60>", "<0x61>",
      "<0x62>", "<0x63>", "<0x64>", "<0x65>", "<0x66>", "<0x67>", "<0x68>", "<0x69>", "<0x6A>",
      "<0x6B>", "<0x6C>", "<0x6D>", "<0x6E>", "<0x6F>", "<0x70>", "<0x71>", "<0x72>", "<0x73>",
      "<0x74>", "<0x75>", "<0x76>", "<0x77>", "<0x78>", "<0x79>", "<0x7A>", "<0x7B>", "<0x7C>",
      "<0x7D>", "<0x7E>", "<0x7F>", "<0x80>", "<0x81>", "<0x82>", "<0x83>", "<0x84>", "<0x85>",
      "<0x86>", "<0x87>", "<0x88>", "<0x89>", "<0x8A>", "<0x8B>", "<0x8C>", "<0x8D>", "<0x8E>",
      "<0x8F>", "<0x90>", "<0x91>", "<0x92>", "<0x93>", "<0x94>", "<0x95>", "<0x96>", "<0x97>",
      "<0x98>", "<0x99>", "<0x9A>", "<0x9B>", "<0x9C>", "<0x9D>", "<0x9E>", "<0x9F>", "<0xA0>",
      "<0xA1>", "<0xA2>", "<0xA3>", "<0xA4>", "<0xA5>", "<0xA6>", "<0xA7>", "<0xA8>", "<0xA9>",
      "<0xAA>", "<0xAB>", "<0xAC>", "<0xAD>", "<0xAE>", "<0xAF>", "<0xB0>", "<0xB1>", "<0xB2>",
      "<0xB3>", "<0xB4>", "<0xB5>", "<0xB6>", "<0xB7>", "<0xB8>", "<0xB9>", "<0xBA>", "<0xBB>",
      "<0xBC>", "<0xBD>", "<0xBE>", "<0xBF>", "<0xC0>", "<0xC1>", "<0xC2>", "<0xC3>", "<0xC4>",
      "<0xC5>", "<0xC6>", "<0xC7>", "<0xC8>", "<0xC9>", "<0xCA>", "<0xCB>", "<0xCC>", "<0xCD>",
      "<0xCE>", "<0xCF>", "<0xD0>", "<0xD1>", "<0xD2>", "<0xD3>", "<0xD4>", "<0xD5>", "<0xD6>",
      "<0xD7>", "<0xD8>", "<0xD9>", "<0xDA>", "<0xDB>", "<0xDC>", "<0xDD>", "<0xDE>", "<0xDF>",
      "<0xE0>", "<0xE1>", "<0xE2>", "<0xE3>", "<0xE4>", "<0xE5>", "<0xE6>", "<0xE7>", "<0xE8>",
      "<0xE9>", "<0xEA>", "<0xEB>", "<0xEC>", "<0xED>", "<0xEE>", "<0xEF>", "<0xF0>", "<0xF1>",
      "<0xF2>", "<0xF3>", "<0xF4>", "<0xF5>", "<0xF6>", "<0xF7>", "<0xF8>", "<0xF9>", "<0xFA>",
      "<0xFB>", "<0xFC>", "<0xFD>", "<0xFE>", "<0xFF>", "a", "é"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-byte-fallback-of-every-length
    text: "a\n\u0000ñ中😀é"
    fields: [ids]
    expect: {ids: [257, 11, 1, 196, 178, 229, 185, 174, 241, 160, 153, 129, 258]}
  - id: bpe-byte-fallback-is-not-typed
    text: "<0x61>"
    fields: [ids]
    expect: {ids: [61, 49, 121, 55, 50, 63]}
---
rule: merges.pairs
tokenizer: {model: {type: BPE, vocab: ["a", "b", "ab"], merges: [["a", "b"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: merges-pairs-alone
    text: "ab"
    fields: [ids]
    expect: {ids: [2]}
---
rule: bpe.lowest-rank-first
tokenizer: {model: {type: BPE, vocab: ["a", "b", "c", "ab", "bc"], merges: ["b c", "a b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-lowest-rank-first-whatever-the-ids
    text: "abc"
    fields: [ids]
    expect: {ids: [0, 4]}
---
rule: calls.no-history
tokenizer:
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "g", "h", "1", "2"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: calls-no-history-of-a-similar-word
    text: "abcdefghabcdefgh2"
    after: [{text: "abcdefghabcdefgh1"}]
    fields: [ids]
    expect: {ids: [1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 10]}
---
note: "The vocabulary has all 256 bytes, since some implementations load no other BPE."
tokenizer:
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
      "Ĺ", "ĺ", "Ļ", "ļ", "Ľ", "ľ", "Ŀ", "ŀ", "Ł", "ł", "Ń", "ab", "abab", "bab"]
    merges: [["a", "b"], ["ab", "ab"], ["b", "ab"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-lowest-rank-first-though-a-longer-token-starts-the-word
    rule: bpe.lowest-rank-first
    text: "babab"
    fields: [ids]
    expect: {ids: [65, 257]}
---
tokenizer:
  model:
    type: BPE
    vocab: ["a", "b", "c", "abc", "ab"]
    merges: [["ab", "c"], ["a", "b"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-lowest-rank-first-goes-back-to-an-earlier-merge
    rule: bpe.lowest-rank-first
    note: "The second merge makes the left token of the first."
    text: "abc"
    fields: [ids]
    expect: {ids: [3]}
