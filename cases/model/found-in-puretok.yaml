format: 1
rule: v2-byte-level.affixes
note: "A byte-level model with an affix is respelled throughout."
tokenizer:
  version: "2.0"
  model: {type: BPE, byte_level: true, unk_token: "?", end_of_word_suffix: "▁", merges: [], vocab: {"?": 0, "a": 1, "a▁": 2, "bâĸģ": 3, "\t": 4}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: byte-level-suffix-on-a-lone-character
    text: "a"
    expect: {ids: [2], tokens: ["aâĸģ"], type_ids: [0], attention_mask: [1]}
  - id: byte-level-suffix-is-respelled
    text: "ab"
    expect: {ids: [1, 3], tokens: ["a", "bâĸģ"], type_ids: [0, 0], attention_mask: [1, 1]}
  - id: byte-level-raw-token-is-reached-with-a-suffix
    text: "\ta"
    expect: {ids: [4, 2], tokens: ["ĉ", "aâĸģ"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-byte-level.affixes
tokenizer:
  version: "2.0"
  model: {type: BPE, byte_level: true, continuing_subword_prefix: "#", merges: [["a", "#\t"]], vocab: {"a": 0, "#\t": 1, "a\t": 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: byte-level-raw-token-merges-with-a-prefix
    text: "a\t\t"
    expect: {ids: [2, 1], tokens: ["aĉ", "#ĉ"], type_ids: [0, 0], attention_mask: [1, 1]}
