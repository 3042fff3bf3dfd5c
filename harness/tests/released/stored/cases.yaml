format: 1
tokenizer: fixture:bert-wordpiece
recorded_by: "tokenizers 0.23.3"
cases:
  - id: h-llo-world-99c247
    note: "A note."
    text: "Héllo, world"
    expect:
      ids: [2, 259, 16, 212, 3]
      tokens: ["[CLS]", "hello", ",", "world", "[SEP]"]
      offsets: [[0, 0], [0, 5], [5, 6], [7, 12], [0, 0]]
      special_tokens_mask: [1, 0, 0, 0, 1]
      word_ids: [null, 0, 1, 2, null]
      sequence_ids: [null, 0, 0, 0, null]
  - id: pair
    text: "a"
    pair: "b"
    expect:
      ids: [2, 43, 3, 44, 3]
      tokens: ["[CLS]", "a", "[SEP]", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 1], [0, 0]]
      type_ids: [0, 0, 0, 1, 1]
      special_tokens_mask: [1, 0, 1, 0, 1]
      word_ids: [null, 0, null, 0, null]
      sequence_ids: [null, 0, null, 1, null]
---
tokenizer: fixture:byte-level-bpe
recorded_by: "tokenizers 0.23.3"
cases:
  - id: decode-770a16
    ids: [64, 275]
    expect: {text: "a c"}
---
# Typed by hand, and recorded afterwards.
tokenizer:
  normalizer: {type: NFC}
  added_tokens: ["[CLS]"]
  post_processor: {single: "[CLS] $A"}
  model: {type: BPE, vocab: ["e", "\u0301", "é", "ee"], merges: [["e", "e"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: composed  # the fault shows here
    text: "e\u0301"
    expect:
      ids: [4, 2]
      tokens: ["[CLS]", "é"]
      offsets: [[0, 0], [0, 1]]
      special_tokens_mask: [1, 0]
      word_ids: [null, 0]
      sequence_ids: [null, 0]
  - {id: batch, inputs: [["e"], ["ee", "e"]], padding: {length: 4}, expect: [{ids: [4, 0, 0, 0], tokens: ["[CLS]", "e", "[PAD]", "[PAD]"], offsets: [[0, 0], [0, 1], [0, 0], [0, 0]], attention_mask: [1, 1, 0, 0], special_tokens_mask: [1, 0, 1, 1], word_ids: [null, 0, null, null], sequence_ids: [null, 0, null, null]}, {ids: [3, 0, 0, 0], tokens: ["ee", "e", "[PAD]", "[PAD]"], offsets: [[0, 2], [0, 1], [0, 0], [0, 0]], type_ids: [0, 1, 0, 0], attention_mask: [1, 1, 0, 0], special_tokens_mask: [0, 0, 1, 1], word_ids: [0, 0, null, null], sequence_ids: [0, 1, null, null]}]}
  - {id: cut, text: "eééé", truncation: {max_length: 3, stride: 1}, expect: {ids: [4, 0, 2], tokens: ["[CLS]", "e", "é"], offsets: [[0, 0], [0, 1], [1, 2]], special_tokens_mask: [1, 0, 0], word_ids: [null, 0, 0], sequence_ids: [null, 0, 0], overflowing: [{ids: [4, 2, 2], tokens: ["[CLS]", "é", "é"], offsets: [[0, 0], [1, 2], [2, 3]], special_tokens_mask: [1, 0, 0], word_ids: [null, 0, 0], sequence_ids: [null, 0, 0]}, {ids: [4, 2, 2], tokens: ["[CLS]", "é", "é"], offsets: [[0, 0], [2, 3], [3, 4]], special_tokens_mask: [1, 0, 0], word_ids: [null, 0, 0], sequence_ids: [null, 0, 0]}]}}
  - {id: later, text: "e", after: [{text: "ee"}], expect: {ids: [4, 0], tokens: ["[CLS]", "e"], offsets: [[0, 0], [0, 1]], special_tokens_mask: [1, 0], word_ids: [null, 0], sequence_ids: [null, 0]}}
  - {id: size, op: vocab_size, expect: {size: 5}}
  - {id: typo, text: "e", truncation: {max_len: 3}, expect: refused}
---
tokenizer_text: '{"model": 1}'
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: broken, op: load, expect: refused}
