# yaml-language-server: $schema=../schemas/cases.schema.json
# Padding. Each model gives one token for each character.
format: 1
rule: padding.fixed
tokenizer:
  padding: {strategy: {Fixed: 3}}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pad-fixed
    text: "a"
    expect:
      ids: [1, 0, 0]
      tokens: ["a", "[PAD]", "[PAD]"]
      offsets: [[0, 1], [0, 0], [0, 0]]
      attention_mask: [1, 0, 0]
      special_tokens_mask: [0, 1, 1]
      word_ids: [0, null, null]
  - id: pad-fixed-exact
    text: "abc"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "b", "c"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: pad-fixed-never-cuts
    rule: padding.never-cuts
    text: "abca"
    expect:
      ids: [1, 2, 3, 1]
      tokens: ["a", "b", "c", "a"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
  - id: pad-fixed-empty
    text: ""
    expect:
      ids: [0, 0, 0]
      tokens: ["[PAD]", "[PAD]", "[PAD]"]
      offsets: [[0, 0], [0, 0], [0, 0]]
      attention_mask: [0, 0, 0]
      special_tokens_mask: [1, 1, 1]
      word_ids: [null, null, null]
  - id: pad-fixed-pair
    text: "a"
    pair: "b"
    expect:
      ids: [1, 2, 0]
      tokens: ["a", "b", "[PAD]"]
      offsets: [[0, 1], [0, 1], [0, 0]]
      type_ids: [0, 1, 0]
      attention_mask: [1, 1, 0]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      sequence_ids: [0, 1, null]
  - id: pad-fixed-batch
    rule: padding.never-cuts
    inputs: [["a"], ["abca"]]
    expect:
      - ids: [1, 0, 0]
        tokens: ["a", "[PAD]", "[PAD]"]
        offsets: [[0, 1], [0, 0], [0, 0]]
        attention_mask: [1, 0, 0]
        special_tokens_mask: [0, 1, 1]
        word_ids: [0, null, null]
      - ids: [1, 2, 3, 1]
        tokens: ["a", "b", "c", "a"]
        offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
        word_ids: [0, 0, 0, 0]
  - id: pad-fixed-reloaded
    rule: save.round-trip
    text: "a"
    reloaded: true
    expect:
      ids: [1, 0, 0]
      tokens: ["a", "[PAD]", "[PAD]"]
      offsets: [[0, 1], [0, 0], [0, 0]]
      attention_mask: [1, 0, 0]
      special_tokens_mask: [0, 1, 1]
      word_ids: [0, null, null]
---
rule: padding.direction
tokenizer:
  padding: {strategy: {Fixed: 3}, direction: Left, pad_id: 7, pad_type_id: 2, pad_token: "<p>"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pad-left
    text: "ab"
    expect:
      ids: [7, 1, 2]
      tokens: ["<p>", "a", "b"]
      offsets: [[0, 0], [0, 1], [1, 2]]
      type_ids: [2, 0, 0]
      attention_mask: [0, 1, 1]
      special_tokens_mask: [1, 0, 0]
      word_ids: [null, 0, 0]
  - id: pad-left-pair
    text: "a"
    pair: "b"
    expect:
      ids: [7, 1, 2]
      tokens: ["<p>", "a", "b"]
      offsets: [[0, 0], [0, 1], [0, 1]]
      type_ids: [2, 0, 1]
      attention_mask: [0, 1, 1]
      special_tokens_mask: [1, 0, 0]
      word_ids: [null, 0, 0]
      sequence_ids: [null, 0, 1]
---
rule: padding.longest
tokenizer: {padding: {pad_id: 7}, model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pad-longest-single
    text: "ab"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: pad-longest-batch
    inputs: [["a"], ["abc"], [""]]
    expect:
      - ids: [1, 7, 7]
        tokens: ["a", "[PAD]", "[PAD]"]
        offsets: [[0, 1], [0, 0], [0, 0]]
        attention_mask: [1, 0, 0]
        special_tokens_mask: [0, 1, 1]
        word_ids: [0, null, null]
      - ids: [1, 2, 3]
        tokens: ["a", "b", "c"]
        offsets: [[0, 1], [1, 2], [2, 3]]
        word_ids: [0, 0, 0]
      - ids: [7, 7, 7]
        tokens: ["[PAD]", "[PAD]", "[PAD]"]
        offsets: [[0, 0], [0, 0], [0, 0]]
        attention_mask: [0, 0, 0]
        special_tokens_mask: [1, 1, 1]
        word_ids: [null, null, null]
  - id: pad-longest-batch-with-pairs
    inputs: [["a", "b"], ["c"]]
    expect:
      - ids: [1, 2]
        tokens: ["a", "b"]
        offsets: [[0, 1], [0, 1]]
        type_ids: [0, 1]
        word_ids: [0, 0]
        sequence_ids: [0, 1]
      - ids: [3, 7]
        tokens: ["c", "[PAD]"]
        offsets: [[0, 1], [0, 0]]
        attention_mask: [1, 0]
        special_tokens_mask: [0, 1]
        word_ids: [0, null]
  - id: pad-longest-empty-batch
    inputs: []
    expect: []
---
rule: padding.multiple
tokenizer:
  padding: {pad_to_multiple_of: 2}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pad-multiple
    text: "a"
    expect:
      ids: [1, 0]
      tokens: ["a", "[PAD]"]
      offsets: [[0, 1], [0, 0]]
      attention_mask: [1, 0]
      special_tokens_mask: [0, 1]
      word_ids: [0, null]
  - id: pad-multiple-already
    text: "ab"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: pad-multiple-empty
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: pad-multiple-batch
    inputs: [["a"], ["abc"]]
    expect:
      - ids: [1, 0, 0, 0]
        tokens: ["a", "[PAD]", "[PAD]", "[PAD]"]
        offsets: [[0, 1], [0, 0], [0, 0], [0, 0]]
        attention_mask: [1, 0, 0, 0]
        special_tokens_mask: [0, 1, 1, 1]
        word_ids: [0, null, null, null]
      - ids: [1, 2, 3, 0]
        tokens: ["a", "b", "c", "[PAD]"]
        offsets: [[0, 1], [1, 2], [2, 3], [0, 0]]
        attention_mask: [1, 1, 1, 0]
        special_tokens_mask: [0, 0, 0, 1]
        word_ids: [0, 0, 0, null]
---
rule: padding.multiple
tokenizer:
  padding: {strategy: {Fixed: 3}, pad_to_multiple_of: 2}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pad-multiple-rounds-a-fixed-length
    text: "a"
    expect:
      ids: [1, 0, 0, 0]
      tokens: ["a", "[PAD]", "[PAD]", "[PAD]"]
      offsets: [[0, 1], [0, 0], [0, 0], [0, 0]]
      attention_mask: [1, 0, 0, 0]
      special_tokens_mask: [0, 1, 1, 1]
      word_ids: [0, null, null, null]
---
tokenizer: {model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pad-multiple-of-zero
    rule: padding.multiple
    text: "a"
    padding: {pad_to_multiple_of: 0}
    expect: {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
  - id: pad-overflow-windows
    rule: padding.overflow
    shows: overflowing
    text: "abc"
    truncation: {max_length: 2}
    padding: {length: 3}
    expect:
      ids: [1, 2, 0]
      tokens: ["a", "b", "[PAD]"]
      offsets: [[0, 1], [1, 2], [0, 0]]
      attention_mask: [1, 1, 0]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      overflowing:
        - ids: [3, 0, 0]
          tokens: ["c", "[PAD]", "[PAD]"]
          offsets: [[2, 3], [0, 0], [0, 0]]
          attention_mask: [1, 0, 0]
          special_tokens_mask: [0, 1, 1]
          word_ids: [0, null, null]
  - id: pad-windows-within-windows
    rule: padding.overflow
    shows: overflowing
    text: "ab"
    pair: "bc"
    truncation: {max_length: 2}
    padding: {length: 3}
    fields: [ids, overflowing]
    expect:
      ids: [1, 2, 0]
      overflowing:
        - {ids: [2, 2, 0], overflowing: [{ids: [2, 3, 0], overflowing: []}]}
        - {ids: [2, 3, 0], overflowing: []}
        - {ids: [1, 3, 0], overflowing: [{ids: [2, 3, 0], overflowing: []}]}
  - id: pad-windows-on-the-left
    rule: padding.overflow
    shows: overflowing
    text: "abc"
    truncation: {max_length: 2}
    padding: {direction: left}
    expect:
      ids: [1, 2]
      tokens: ["a", "b"]
      offsets: [[0, 1], [1, 2]]
      word_ids: [0, 0]
      overflowing:
        - ids: [0, 3]
          tokens: ["[PAD]", "c"]
          offsets: [[0, 0], [2, 3]]
          attention_mask: [0, 1]
          special_tokens_mask: [1, 0]
          word_ids: [null, 0]
  - id: pad-off-batch
    rule: pipeline.batch
    inputs: [["a"], ["ab"]]
    expect:
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
      - {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: pad-pretokenized-batch
    rule: pipeline.pretokenized
    inputs: [[["a", "b"]], [["c"]]]
    is_pretokenized: true
    padding: {}
    expect:
      - {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [0, 1]], word_ids: [0, 1]}
      - ids: [3, 0]
        tokens: ["c", "[PAD]"]
        offsets: [[0, 1], [0, 0]]
        attention_mask: [1, 0]
        special_tokens_mask: [0, 1]
        word_ids: [0, null]
---
rule: pipeline.pad-last
tokenizer:
  added_tokens: ["[CLS]", "[SEP]"]
  post_processor:
    type: TemplateProcessing
    single: "[CLS] $A [SEP]"
    pair: "[CLS] $A [SEP] $B:1 [SEP]:1"
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pad-template
    text: "a"
    padding: {length: 4, pad_type_id: 1}
    expect:
      ids: [4, 1, 5, 0]
      tokens: ["[CLS]", "a", "[SEP]", "[PAD]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 0]]
      type_ids: [0, 0, 0, 1]
      attention_mask: [1, 1, 1, 0]
      special_tokens_mask: [1, 0, 1, 1]
      word_ids: [null, 0, null, null]
      sequence_ids: [null, 0, null, null]
  - id: pad-template-left
    text: "a"
    padding: {length: 4, direction: left}
    expect:
      ids: [0, 4, 1, 5]
      tokens: ["[PAD]", "[CLS]", "a", "[SEP]"]
      offsets: [[0, 0], [0, 0], [0, 1], [0, 0]]
      attention_mask: [0, 1, 1, 1]
      special_tokens_mask: [1, 1, 0, 1]
      word_ids: [null, null, 0, null]
      sequence_ids: [null, null, 0, null]
  - id: pad-template-batch-without-special-tokens
    inputs: [["a"], ["ab"]]
    add_special_tokens: false
    padding: {}
    expect:
      - ids: [1, 0]
        tokens: ["a", "[PAD]"]
        offsets: [[0, 1], [0, 0]]
        attention_mask: [1, 0]
        special_tokens_mask: [0, 1]
        word_ids: [0, null]
        sequence_ids: [0, null]
      - {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
tokenizer: {model: {type: BPE, vocab: ["a", "b", "c"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: padding-type-id-on-the-right
    rule: padding.type-id
    shows: type_ids
    text: "a"
    padding: {length: 2, pad_type_id: 1}
    fields: [ids, type_ids]
    expect: {ids: [0, 0], type_ids: [0, 1]}
  - id: padding-type-id-on-the-left
    rule: padding.type-id
    shows: type_ids
    text: "a"
    padding: {length: 2, pad_type_id: 1, direction: left}
    fields: [ids, type_ids]
    expect: {ids: [0, 0], type_ids: [1, 0]}
  - id: padding-unchecked
    rule: padding.unchecked
    text: "a"
    padding: {length: 2, pad_id: 99, pad_token: "b"}
    fields: [ids]
    expect: {ids: [0, 99]}
  - id: encoding-attention-mask
    rule: encoding.attention-mask
    shows: attention_mask
    text: "a"
    padding: {length: 2}
    fields: [ids, attention_mask]
    expect: {ids: [0, 0], attention_mask: [1, 0]}
  - id: encoding-attention-mask-in-overflow
    rule: encoding.attention-mask
    shows: overflowing
    text: "abc"
    truncation: {max_length: 2}
    padding: {length: 2}
    fields: [ids, attention_mask, overflowing]
    expect:
      ids: [0, 1]
      attention_mask: [1, 1]
      overflowing:
        - ids: [2, 0]
          tokens: ["c", "[PAD]"]
          offsets: [[2, 3], [0, 0]]
          attention_mask: [1, 0]
          special_tokens_mask: [0, 1]
          word_ids: [0, null]
  - id: sequence-ids-missing-range
    rule: sequence-ids.missing-range
    shows: sequence_ids
    text: "a"
    padding: {length: 2}
    fields: [ids, sequence_ids]
    expect: {ids: [0, 0], sequence_ids: [0, 0]}
