# yaml-language-server: $schema=../schemas/cases.schema.json
# Post-processors: special tokens, type ids and trimmed offsets.
format: 1
rule: pipeline.join
tokenizer: {model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: no-processor-pair
    rule: encoding.type-ids
    shows: type_ids
    text: "ab"
    pair: "b"
    expect:
      ids: [1, 2, 2]
      tokens: ["a", "b", "b"]
      offsets: [[0, 1], [1, 2], [0, 1]]
      type_ids: [0, 0, 1]
      word_ids: [0, 0, 0]
      sequence_ids: [0, 0, 1]
  - id: no-processor-empty-pair
    text: "a"
    pair: ""
    expect: {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
  - id: no-processor-empty-first
    text: ""
    pair: "b"
    expect:
      ids: [2]
      tokens: ["b"]
      offsets: [[0, 1]]
      type_ids: [1]
      word_ids: [0]
      sequence_ids: [1]
---
tokenizer:
  post_processor: {type: BertProcessing, sep: ["[SEP]", 8], cls: ["[CLS]", 7]}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-processing-single
    rule: bert-processing.frame
    text: "ab"
    expect:
      ids: [7, 1, 2, 8]
      tokens: ["[CLS]", "a", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 0, null]
      sequence_ids: [null, 0, 0, null]
  - id: bert-processing-pair
    rule: bert-processing.frame
    text: "a"
    pair: "ba"
    expect:
      ids: [7, 1, 8, 2, 1, 8]
      tokens: ["[CLS]", "a", "[SEP]", "b", "a", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 1], [1, 2], [0, 0]]
      type_ids: [0, 0, 0, 1, 1, 1]
      special_tokens_mask: [1, 0, 1, 0, 0, 1]
      word_ids: [null, 0, null, 0, 0, null]
      sequence_ids: [null, 0, null, 1, 1, null]
  - id: bert-processing-empty
    rule: post-processor.empty-sequence
    text: ""
    expect:
      ids: [7, 8]
      tokens: ["[CLS]", "[SEP]"]
      offsets: [[0, 0], [0, 0]]
      special_tokens_mask: [1, 1]
      word_ids: [null, null]
      sequence_ids: [null, null]
  - id: bert-processing-empty-pair
    rule: post-processor.empty-sequence
    text: "a"
    pair: ""
    expect:
      ids: [7, 1, 8, 8]
      tokens: ["[CLS]", "a", "[SEP]", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 0]]
      type_ids: [0, 0, 0, 1]
      special_tokens_mask: [1, 0, 1, 1]
      word_ids: [null, 0, null, null]
      sequence_ids: [null, 0, null, null]
  - id: bert-processing-without-special-tokens
    rule: post-processor.no-special-tokens
    text: "a"
    pair: "b"
    add_special_tokens: false
    expect:
      ids: [1, 2]
      tokens: ["a", "b"]
      offsets: [[0, 1], [0, 1]]
      type_ids: [0, 1]
      word_ids: [0, 0]
      sequence_ids: [0, 1]
---
note: "Type ids are all 0, and a pair has two separators between."
tokenizer:
  post_processor:
    type: RobertaProcessing
    sep: ["</s>", 8]
    cls: ["<s>", 7]
    trim_offsets: false
    add_prefix_space: false
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: roberta-single
    rule: roberta.frame
    text: "ab"
    expect:
      ids: [7, 1, 2, 8]
      tokens: ["<s>", "a", "b", "</s>"]
      offsets: [[0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 0, null]
      sequence_ids: [null, 0, 0, null]
  - id: roberta-pair
    rule: roberta.frame
    text: "a"
    pair: "ba"
    expect:
      ids: [7, 1, 8, 8, 2, 1, 8]
      tokens: ["<s>", "a", "</s>", "</s>", "b", "a", "</s>"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 1, 1, 0, 0, 1]
      word_ids: [null, 0, null, null, 0, 0, null]
      sequence_ids: [null, 0, null, null, 1, 1, null]
  - id: roberta-empty
    rule: post-processor.empty-sequence
    text: ""
    expect:
      ids: [7, 8]
      tokens: ["<s>", "</s>"]
      offsets: [[0, 0], [0, 0]]
      special_tokens_mask: [1, 1]
      word_ids: [null, null]
      sequence_ids: [null, null]
  - id: roberta-empty-pair
    rule: post-processor.empty-sequence
    text: "a"
    pair: ""
    expect:
      ids: [7, 1, 8, 8, 8]
      tokens: ["<s>", "a", "</s>", "</s>", "</s>"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 0], [0, 0]]
      special_tokens_mask: [1, 0, 1, 1, 1]
      word_ids: [null, 0, null, null, null]
      sequence_ids: [null, 0, null, null, null]
  - id: roberta-without-special-tokens
    rule: post-processor.no-special-tokens
    text: "a"
    pair: "b"
    add_special_tokens: false
    expect:
      ids: [1, 2]
      tokens: ["a", "b"]
      offsets: [[0, 1], [0, 1]]
      word_ids: [0, 0]
      sequence_ids: [0, 1]
---
rule: roberta.trims
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  post_processor:
    type: RobertaProcessing
    sep: ["</s>", 8]
    cls: ["<s>", 7]
    trim_offsets: true
    add_prefix_space: false
  model: {type: BPE, vocab: ["a", "b", "Ġ", "Ġa", "Ġb"], merges: [["Ġ", "a"], ["Ġ", "b"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: roberta-trim
    shows: offsets
    text: "a b"
    expect:
      ids: [7, 0, 4, 8]
      tokens: ["<s>", "a", "Ġb", "</s>"]
      offsets: [[0, 0], [0, 1], [2, 3], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 1, null]
      sequence_ids: [null, 0, 0, null]
  - id: roberta-trim-lone-space
    shows: offsets
    note: "A token of spaces gets an empty span."
    text: "a  b"
    expect:
      ids: [7, 0, 2, 4, 8]
      tokens: ["<s>", "a", "Ġ", "Ġb", "</s>"]
      offsets: [[0, 0], [0, 1], [2, 2], [3, 4], [0, 0]]
      special_tokens_mask: [1, 0, 0, 0, 1]
      word_ids: [null, 0, 1, 2, null]
      sequence_ids: [null, 0, 0, 0, null]
  - id: roberta-trim-leading-space
    shows: offsets
    text: " a"
    expect:
      ids: [7, 3, 8]
      tokens: ["<s>", "Ġa", "</s>"]
      offsets: [[0, 0], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
  - id: roberta-trim-without-special-tokens
    shows: offsets
    text: "a b"
    add_special_tokens: false
    expect: {ids: [0, 4], tokens: ["a", "Ġb"], offsets: [[0, 1], [2, 3]], word_ids: [0, 1]}
  - id: roberta-trim-pair
    shows: offsets
    text: "a b"
    pair: " a"
    expect:
      ids: [7, 0, 4, 8, 8, 3, 8]
      tokens: ["<s>", "a", "Ġb", "</s>", "</s>", "Ġa", "</s>"]
      offsets: [[0, 0], [0, 1], [2, 3], [0, 0], [0, 0], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1, 1, 0, 1]
      word_ids: [null, 0, 1, null, null, 0, null]
      sequence_ids: [null, 0, 0, null, null, 1, null]
---
rule: roberta.trims
note: "The first token keeps one leading space."
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: true, trim_offsets: false, use_regex: true}
  post_processor:
    type: RobertaProcessing
    sep: ["</s>", 8]
    cls: ["<s>", 7]
    trim_offsets: true
    add_prefix_space: true
  model: {type: BPE, vocab: ["a", "b", "Ġ", "Ġa", "Ġb"], merges: [["Ġ", "a"], ["Ġ", "b"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: roberta-trim-prefix-invented
    shows: offsets
    text: "a b"
    expect:
      ids: [7, 3, 4, 8]
      tokens: ["<s>", "Ġa", "Ġb", "</s>"]
      offsets: [[0, 0], [0, 1], [2, 3], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 1, null]
      sequence_ids: [null, 0, 0, null]
  - id: roberta-trim-prefix-typed
    shows: offsets
    text: " a"
    expect:
      ids: [7, 3, 8]
      tokens: ["<s>", "Ġa", "</s>"]
      offsets: [[0, 0], [0, 2], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
---
rule: roberta.trims
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  post_processor:
    type: RobertaProcessing
    sep: ["</s>", 8]
    cls: ["<s>", 7]
    trim_offsets: false
    add_prefix_space: true
  model: {type: BPE, vocab: ["a", "b", "Ġ", "Ġb"], merges: [["Ġ", "b"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: roberta-no-trim
    shows: offsets
    text: "a b"
    expect:
      ids: [7, 0, 3, 8]
      tokens: ["<s>", "a", "Ġb", "</s>"]
      offsets: [[0, 0], [0, 1], [1, 3], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 1, null]
      sequence_ids: [null, 0, 0, null]
---
rule: trim.start
tokenizer:
  added_tokens: [{content: "<m>", lstrip: true, rstrip: true}]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: false}
  post_processor: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model:
    type: BPE
    vocab: ["a", "Ġ", "Ċ", "Ġa", "ĠĠ", "aĠ", "ĠĠa"]
    merges: [["Ġ", "a"], ["Ġ", "Ġa"], ["Ġ", "Ġ"], ["a", "Ġ"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-trim-leading
    shows: offsets
    text: " a"
    expect: {ids: [3], tokens: ["Ġa"], offsets: [[1, 2]], word_ids: [0]}
  - id: byte-level-trim-two-leading
    shows: offsets
    text: "  a"
    expect: {ids: [6], tokens: ["ĠĠa"], offsets: [[2, 3]], word_ids: [0]}
  - id: byte-level-trim-trailing
    rule: trim.end
    shows: offsets
    text: "a "
    expect: {ids: [5], tokens: ["aĠ"], offsets: [[0, 1]], word_ids: [0]}
  - id: byte-level-trim-only-spaces
    shows: offsets
    text: "  "
    expect: {ids: [4], tokens: ["ĠĠ"], offsets: [[2, 2]], word_ids: [0]}
  - id: byte-level-trim-not-newline
    rule: trim.end
    shows: offsets
    text: "a\n"
    expect: {ids: [0, 2], tokens: ["a", "Ċ"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: byte-level-trim-added-token
    rule: trim.end
    shows: offsets
    text: "a <m> a"
    expect:
      ids: [0, 7, 0]
      tokens: ["a", " <m> ", "a"]
      offsets: [[0, 1], [2, 5], [6, 7]]
      word_ids: [0, 1, 2]
  - id: byte-level-trim-pair
    shows: offsets
    text: " a"
    pair: " a"
    expect:
      ids: [3, 3]
      tokens: ["Ġa", "Ġa"]
      offsets: [[1, 2], [1, 2]]
      type_ids: [0, 1]
      word_ids: [0, 0]
      sequence_ids: [0, 1]
---
rule: trim.prefix-space
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: false}
  post_processor: {type: ByteLevel, add_prefix_space: true, trim_offsets: true, use_regex: false}
  model:
    type: BPE
    vocab: ["a", "Ġ", "Ċ", "Ġa", "ĠĠ", "aĠ", "ĠĠa"]
    merges: [["Ġ", "a"], ["Ġ", "Ġa"], ["Ġ", "Ġ"], ["a", "Ġ"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-trim-prefix-one-space-stays
    shows: offsets
    text: " a a"
    expect: {ids: [3, 3], tokens: ["Ġa", "Ġa"], offsets: [[0, 2], [3, 4]], word_ids: [0, 0]}
  - id: byte-level-trim-prefix-two-spaces-go
    shows: offsets
    text: "  a"
    expect: {ids: [6], tokens: ["ĠĠa"], offsets: [[2, 3]], word_ids: [0]}
---
rule: byte-level.no-trimming
note: "Only the post-processor's flag trims."
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  post_processor: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  model:
    type: BPE
    vocab: ["a", "Ġ", "Ċ", "Ġa", "ĠĠ", "aĠ", "ĠĠa"]
    merges: [["Ġ", "a"], ["Ġ", "Ġa"], ["Ġ", "Ġ"], ["a", "Ġ"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-no-trim
    shows: offsets
    text: " a"
    pair: " a"
    expect:
      ids: [3, 3]
      tokens: ["Ġa", "Ġa"]
      offsets: [[0, 2], [0, 2]]
      type_ids: [0, 1]
      word_ids: [0, 0]
      sequence_ids: [0, 1]
---
tokenizer:
  added_tokens: ["[CLS]", "[SEP]"]
  post_processor:
    type: TemplateProcessing
    single: "[CLS] $A [SEP]"
    pair: "[CLS] $A [SEP] $B:1 [SEP]:1"
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-single
    rule: template.single
    text: "ab"
    expect:
      ids: [3, 1, 2, 4]
      tokens: ["[CLS]", "a", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 0, null]
      sequence_ids: [null, 0, 0, null]
  - id: template-pair
    rule: template.pair
    text: "a"
    pair: "ba"
    expect:
      ids: [3, 1, 4, 2, 1, 4]
      tokens: ["[CLS]", "a", "[SEP]", "b", "a", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 1], [1, 2], [0, 0]]
      type_ids: [0, 0, 0, 1, 1, 1]
      special_tokens_mask: [1, 0, 1, 0, 0, 1]
      word_ids: [null, 0, null, 0, 0, null]
      sequence_ids: [null, 0, null, 1, 1, null]
  - id: template-empty
    rule: post-processor.empty-sequence
    text: ""
    expect:
      ids: [3, 4]
      tokens: ["[CLS]", "[SEP]"]
      offsets: [[0, 0], [0, 0]]
      special_tokens_mask: [1, 1]
      word_ids: [null, null]
      sequence_ids: [null, null]
  - id: template-empty-pair
    rule: post-processor.empty-sequence
    text: "a"
    pair: ""
    expect:
      ids: [3, 1, 4, 4]
      tokens: ["[CLS]", "a", "[SEP]", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 0]]
      type_ids: [0, 0, 0, 1]
      special_tokens_mask: [1, 0, 1, 1]
      word_ids: [null, 0, null, null]
      sequence_ids: [null, 0, null, null]
  - id: template-without-special-tokens
    rule: post-processor.no-special-tokens
    text: "a"
    pair: "b"
    add_special_tokens: false
    expect:
      ids: [1, 2]
      tokens: ["a", "b"]
      offsets: [[0, 1], [0, 1]]
      type_ids: [0, 1]
      word_ids: [0, 0]
      sequence_ids: [0, 1]
  - id: template-typed-special-token
    rule: encoding.special-tokens-mask
    shows: special_tokens_mask
    note: "Only the template's tokens are in the special-token mask."
    text: "[SEP]a"
    expect:
      ids: [3, 4, 1, 4]
      tokens: ["[CLS]", "[SEP]", "a", "[SEP]"]
      offsets: [[0, 0], [0, 5], [5, 6], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 1, null]
      sequence_ids: [null, 0, 0, null]
---
note: A template's tokens need not be named as BERT's are.
tokenizer:
  added_tokens: ["<s>", "</s>"]
  post_processor:
    type: TemplateProcessing
    single: "<s> $A </s>"
    pair: "<s> $A </s> </s> $B </s>"
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-single-other-names
    rule: template.single
    text: "ab"
    expect:
      ids: [3, 1, 2, 4]
      tokens: ["<s>", "a", "b", "</s>"]
      offsets: [[0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 0, null]
      sequence_ids: [null, 0, 0, null]
  - id: template-pair-other-names
    rule: template.pair
    text: "a"
    pair: "ba"
    expect:
      ids: [3, 1, 4, 4, 2, 1, 4]
      tokens: ["<s>", "a", "</s>", "</s>", "b", "a", "</s>"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 1, 1, 0, 0, 1]
      word_ids: [null, 0, null, null, 0, 0, null]
      sequence_ids: [null, 0, null, null, 1, 1, null]
---
rule: template.type-ids
tokenizer:
  added_tokens: ["[CLS]", "[SEP]"]
  post_processor:
    type: TemplateProcessing
    single: "$A:1 [CLS]:2"
    pair: "$A:3 [SEP]:4 $B [CLS]:2"
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-type-ids-single
    shows: type_ids
    text: "a"
    expect:
      ids: [1, 3]
      tokens: ["a", "[CLS]"]
      offsets: [[0, 1], [0, 0]]
      type_ids: [1, 2]
      special_tokens_mask: [0, 1]
      word_ids: [0, null]
      sequence_ids: [0, null]
  - id: template-type-ids-pair
    shows: type_ids
    text: "a"
    pair: "b"
    expect:
      ids: [1, 4, 2, 3]
      tokens: ["a", "[SEP]", "b", "[CLS]"]
      offsets: [[0, 1], [0, 0], [0, 1], [0, 0]]
      type_ids: [3, 4, 0, 2]
      special_tokens_mask: [0, 1, 0, 1]
      word_ids: [0, null, 0, null]
      sequence_ids: [0, null, 1, null]
  - id: template-type-ids-without-special-tokens
    shows: type_ids
    text: "a"
    pair: "b"
    add_special_tokens: false
    expect:
      ids: [1, 2]
      tokens: ["a", "b"]
      offsets: [[0, 1], [0, 1]]
      type_ids: [3, 0]
      word_ids: [0, 0]
      sequence_ids: [0, 1]
---
rule: template.any-order
tokenizer:
  added_tokens: ["[CLS]", "[SEP]"]
  post_processor: {type: TemplateProcessing, single: "$A", pair: "$B [SEP] $A:1"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-b-before-a
    text: "a"
    pair: "bb"
    expect:
      ids: [2, 2, 4, 1]
      tokens: ["b", "b", "[SEP]", "a"]
      offsets: [[0, 1], [1, 2], [0, 0], [0, 1]]
      type_ids: [0, 0, 0, 1]
      special_tokens_mask: [0, 0, 1, 0]
      word_ids: [0, 0, null, 0]
      sequence_ids: [1, 1, null, 0]
---
rule: template.any-order
tokenizer:
  added_tokens: ["[CLS]", "[SEP]"]
  post_processor: {type: TemplateProcessing, single: "$A [SEP] $A:1", pair: "$A [SEP]"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-a-twice
    text: "ab"
    expect:
      ids: [1, 2, 4, 1, 2]
      tokens: ["a", "b", "[SEP]", "a", "b"]
      offsets: [[0, 1], [1, 2], [0, 0], [0, 1], [1, 2]]
      type_ids: [0, 0, 0, 1, 1]
      special_tokens_mask: [0, 0, 1, 0, 0]
      word_ids: [0, 0, null, 0, 0]
      sequence_ids: [null, null, null, 0, 0]
  - id: template-omits-b
    text: "a"
    pair: "b"
    expect:
      ids: [1, 4]
      tokens: ["a", "[SEP]"]
      offsets: [[0, 1], [0, 0]]
      special_tokens_mask: [0, 1]
      word_ids: [0, null]
      sequence_ids: [0, null]
---
note: "One name may stand for several tokens, which need not be in the vocabulary."
tokenizer:
  post_processor:
    type: TemplateProcessing
    single: [{SpecialToken: {id: P, type_id: 1}}, {Sequence: {id: A, type_id: 0}}]
    pair: []
    special_tokens: {P: {id: P, ids: [8, 9], tokens: ["<en>", "<go>"]}}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-several-ids
    rule: template.several-ids
    text: "a"
    expect:
      ids: [8, 9, 1]
      tokens: ["<en>", "<go>", "a"]
      offsets: [[0, 0], [0, 0], [0, 1]]
      type_ids: [1, 1, 0]
      special_tokens_mask: [1, 1, 0]
      word_ids: [null, null, 0]
      sequence_ids: [null, null, 0]
  - id: template-several-ids-take-room
    rule: truncation.room
    text: "abab"
    truncation: {max_length: 4}
    expect:
      ids: [8, 9, 1, 2]
      tokens: ["<en>", "<go>", "a", "b"]
      offsets: [[0, 0], [0, 0], [0, 1], [1, 2]]
      type_ids: [1, 1, 0, 0]
      special_tokens_mask: [1, 1, 0, 0]
      word_ids: [null, null, 0, 0]
      sequence_ids: [null, null, 0, 0]
      overflowing:
        - ids: [8, 9, 1, 2]
          tokens: ["<en>", "<go>", "a", "b"]
          offsets: [[0, 0], [0, 0], [2, 3], [3, 4]]
          type_ids: [1, 1, 0, 0]
          special_tokens_mask: [1, 1, 0, 0]
          word_ids: [null, null, 0, 0]
          sequence_ids: [null, null, 0, 0]
---
rule: processor-sequence.in-order
tokenizer:
  added_tokens: ["[CLS]", "[SEP]"]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  post_processor:
    type: Sequence
    processors:
      - {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
      - {type: TemplateProcessing, single: "[CLS] $A [SEP]", pair: "[CLS] $A [SEP] $B:1 [SEP]:1"}
  model: {type: BPE, vocab: ["a", "Ġ", "Ġa"], merges: [["Ġ", "a"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: processor-sequence
    text: " a"
    expect:
      ids: [3, 2, 4]
      tokens: ["[CLS]", "Ġa", "[SEP]"]
      offsets: [[0, 0], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
  - id: processor-sequence-pair
    text: "a"
    pair: " a"
    expect:
      ids: [3, 0, 4, 2, 4]
      tokens: ["[CLS]", "a", "[SEP]", "Ġa", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [1, 2], [0, 0]]
      type_ids: [0, 0, 0, 1, 1]
      special_tokens_mask: [1, 0, 1, 0, 1]
      word_ids: [null, 0, null, 0, null]
      sequence_ids: [null, 0, null, 1, null]
---
tokenizer:
  post_processor:
    type: Sequence
    processors:
      - {type: BertProcessing, sep: ["[SEP]", 8], cls: ["[CLS]", 7]}
      - type: RobertaProcessing
        sep: ["</s>", 8]
        cls: ["<s>", 7]
        trim_offsets: false
        add_prefix_space: false
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: processor-sequence-two-that-add
    rule: processor-sequence.mask-is-cleared
    shows: special_tokens_mask
    text: "a"
    expect:
      ids: [7, 7, 1, 8, 8]
      tokens: ["<s>", "[CLS]", "a", "[SEP]", "</s>"]
      offsets: [[0, 0], [0, 0], [0, 1], [0, 0], [0, 0]]
      special_tokens_mask: [1, 0, 0, 0, 1]
      word_ids: [null, null, 0, null, null]
      sequence_ids: [null, 0, 0, 0, null]
  - id: processor-sequence-two-that-add-to-a-pair
    rule: processor-sequence.in-order
    text: "a"
    pair: "b"
    expect:
      ids: [7, 7, 1, 8, 8, 8, 2, 8, 8]
      tokens: ["<s>", "[CLS]", "a", "[SEP]", "</s>", "</s>", "b", "[SEP]", "</s>"]
      offsets: [[0, 0], [0, 0], [0, 1], [0, 0], [0, 0], [0, 0], [0, 1], [0, 0], [0, 0]]
      special_tokens_mask: [1, 0, 0, 0, 1, 1, 0, 0, 1]
      word_ids: [null, null, 0, null, null, null, 0, null, null]
      sequence_ids: [null, 0, 0, 0, null, null, 1, 1, null]
---
rule: processor-sequence.in-order
tokenizer:
  post_processor: {type: Sequence, processors: []}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: processor-sequence-empty
    text: "a"
    pair: "b"
    expect:
      ids: [1, 2]
      tokens: ["a", "b"]
      offsets: [[0, 1], [0, 1]]
      type_ids: [0, 1]
      word_ids: [0, 0]
      sequence_ids: [0, 1]
---
rule: processor-sequence.in-order
tokenizer:
  added_tokens: ["<b>"]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  post_processor:
    type: Sequence
    processors:
      - {type: ByteLevel, add_prefix_space: true, trim_offsets: false, use_regex: true}
      - {type: TemplateProcessing, single: "<b> $A", pair: "<b> $A <b>:1 $B:1"}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "<b>", "a", "Ġ", "Ġa"], merges: ["Ġ a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: post-processor-sequence
    note: "Did not know the Sequence post-processor that wraps ByteLevel and a template."
    source: "https://github.com/huggingface/transformers.js/issues/739"
    text: "a a"
    pair: "a"
    expect:
      ids: [1, 2, 4, 1, 2]
      tokens: ["<b>", "a", "Ġa", "<b>", "a"]
      offsets: [[0, 0], [0, 1], [1, 3], [0, 0], [0, 1]]
      type_ids: [0, 0, 0, 1, 1]
      special_tokens_mask: [1, 0, 0, 1, 0]
      word_ids: [null, 0, 1, null, 0]
      sequence_ids: [null, 0, 0, null, 1]
---
rule: template.overflow-type-ids
tokenizer:
  truncation: {max_length: 3}
  added_tokens: ["<b>", "<e>"]
  post_processor: {type: TemplateProcessing, single: "<b> $A:1", pair: "<b> $A $B:1"}
  model:
    type: BPE
    unk_token: "<unk>"
    vocab: ["<unk>", "<b>", "<e>", "a", "b", "c", "d", "e", "f"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-type-id-skips-overflow
    shows: overflowing
    note: "The reference gives a template's type id to the main window only, so an implementation that also applies it to overflow windows differs."
    source: "https://github.com/huggingface/tokenizers/issues/1908"
    text: "abcd"
    expect:
      ids: [1, 3, 4]
      tokens: ["<b>", "a", "b"]
      offsets: [[0, 0], [0, 1], [1, 2]]
      type_ids: [0, 1, 1]
      special_tokens_mask: [1, 0, 0]
      word_ids: [null, 0, 0]
      sequence_ids: [null, 0, 0]
      overflowing:
        - ids: [1, 5, 6]
          tokens: ["<b>", "c", "d"]
          offsets: [[0, 0], [2, 3], [3, 4]]
          special_tokens_mask: [1, 0, 0]
          word_ids: [null, 0, 0]
          sequence_ids: [null, 0, 0]
---
rule: offsets.from-range
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "g", "â", "Ļ", "ŀ", "h"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: offsets-of-a-character-split-into-bytes
    shows: offsets
    note: "Early tokenizers gave each byte of a split character its own position, running past the end of the text."
    source: "https://github.com/huggingface/tokenizers/issues/156"
    text: "g♞h"
    expect:
      ids: [1, 2, 3, 4, 5]
      tokens: ["g", "â", "Ļ", "ŀ", "h"]
      offsets: [[0, 1], [1, 2], [1, 2], [1, 2], [2, 3]]
      word_ids: [0, 1, 1, 1, 2]
---
rule: trim.start
tokenizer:
  added_tokens: ["<n>"]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: true, trim_offsets: true, use_regex: true}
  post_processor: {type: ByteLevel, add_prefix_space: true, trim_offsets: true, use_regex: true}
  model:
    type: BPE
    unk_token: "<unk>"
    vocab: ["<unk>", "Ġ", "w", "e", "Ġw", "Ġwe"]
    merges: ["Ġ w", "Ġw e"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: offsets-trim-invented-space-after-added-token
    shows: offsets
    note: "The reference trims a prefix space that it invented after an added token, so an implementation with the true start is off by one from it."
    source: "https://github.com/huggingface/tokenizers/issues/1300"
    text: "we<n>we"
    expect:
      ids: [5, 6, 5]
      tokens: ["Ġwe", "<n>", "Ġwe"]
      offsets: [[0, 2], [2, 5], [6, 7]]
      word_ids: [0, 1, 2]
---
rule: post-processor.unchecked-ids
tokenizer:
  model: {type: BPE, vocab: ["a"]}
  post_processor:
    type: TemplateProcessing
    single: [{Sequence: {id: A, type_id: 0}}, {SpecialToken: {id: end, type_id: 0}}]
    pair: [{Sequence: {id: A, type_id: 0}}, {Sequence: {id: B, type_id: 1}}]
    special_tokens: {end: {id: end, ids: [71], tokens: ["x"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-token-needs-no-place-in-the-vocabulary
    text: "a"
    expect:
      ids: [0, 71]
      tokens: ["a", "x"]
      offsets: [[0, 1], [0, 0]]
      special_tokens_mask: [0, 1]
      word_ids: [0, null]
      sequence_ids: [0, null]
---
rule: post-processor.no-special-tokens
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  model: {type: BPE, vocab: ["a", "b"]}
  post_processor:
    type: TemplateProcessing
    single: [{Sequence: {id: A, type_id: 0}}, {Sequence: {id: A, type_id: 1}}]
    pair: [{Sequence: {id: A, type_id: 0}}, {Sequence: {id: B, type_id: 1}}]
    special_tokens: {}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: a-template-repeats-the-text-even-without-special-tokens, text: "b", add_special_tokens: false, expect: {ids: [1, 1], tokens: ["b", "b"], offsets: [[0, 1], [0, 1]], type_ids: [0, 1], word_ids: [0, 0], sequence_ids: [null, 0]}}
---
tokenizer:
  post_processor: {type: BertProcessing, sep: ["[SEP]", 4], cls: ["[CLS]", 3]}
  model: {type: BPE, vocab: ["a", "b", "c", "[CLS]", "[SEP]"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-processing-type-ids
    rule: bert-processing.type-ids
    shows: type_ids
    text: "a"
    pair: "b"
    fields: [ids, type_ids]
    expect: {ids: [3, 0, 4, 1, 4], type_ids: [0, 0, 0, 1, 1]}
  - id: offsets-not-from-text
    rule: offsets.not-from-text
    shows: offsets
    text: "a"
    padding: {length: 4}
    fields: [ids, offsets]
    expect: {ids: [3, 0, 4, 0], offsets: [[0, 0], [0, 1], [0, 0], [0, 0]]}
  - id: sequence-ids-by-sequence
    rule: sequence-ids.by-sequence
    shows: sequence_ids
    text: "a"
    pair: "b"
    padding: {length: 6}
    fields: [ids, sequence_ids]
    expect: {ids: [3, 0, 4, 1, 4, 0], sequence_ids: [null, 0, null, 1, null, null]}
  - id: overflow-framed
    rule: overflow.framed
    shows: overflowing
    text: "ab"
    truncation: {max_length: 3}
    fields: [ids, overflowing]
    expect:
      ids: [3, 0, 4]
      overflowing:
        - ids: [3, 1, 4]
          tokens: ["[CLS]", "b", "[SEP]"]
          offsets: [[0, 0], [1, 2], [0, 0]]
          special_tokens_mask: [1, 0, 1]
          word_ids: [null, 0, null]
          sequence_ids: [null, 0, null]
  - id: calls-no-history-of-add-special-tokens
    rule: calls.no-history
    text: "a"
    add_special_tokens: false
    after: [{text: "a"}]
    fields: [ids]
    expect: {ids: [0]}
  - id: positions-of-token
    rule: positions.of-token
    shows: token_to_chars
    text: "ab"
    pair: "c"
    positions: 6
    fields: [ids]
    expect:
      ids: [3, 0, 1, 4, 2, 4]
      char_to_token: [[1, 2, null, null, null, null], [4, null, null, null, null, null]]
      char_to_word: [[0, 0, null, null, null, null], [0, null, null, null, null, null]]
      word_to_tokens: [[[1, 3], null, null, null, null, null], [[4, 5], null, null, null, null, null]]
      word_to_chars: [[[0, 2], null, null, null, null, null], [[0, 1], null, null, null, null, null]]
      token_to_chars: [null, [0, 1], [1, 2], null, [0, 1], null]
      token_to_word: [null, 0, 0, null, 0, null]
      token_to_sequence: [null, 0, 0, null, 1, null]
  - id: positions-of-word
    rule: positions.of-word
    shows: word_to_tokens
    text: "ab"
    pair: "c"
    positions: 2
    fields: [ids]
    expect:
      ids: [3, 0, 1, 4, 2, 4]
      char_to_token: [[1, 2], [4, null]]
      char_to_word: [[0, 0], [0, null]]
      word_to_tokens: [[[1, 3], null], [[4, 5], null]]
      word_to_chars: [[[0, 2], null], [[0, 1], null]]
      token_to_chars: [null, [0, 1]]
      token_to_word: [null, 0]
      token_to_sequence: [null, 0]
---
tokenizer:
  post_processor:
    type: RobertaProcessing
    sep: ["</s>", 4]
    cls: ["<s>", 3]
    trim_offsets: true
    add_prefix_space: false
  model: {type: BPE, vocab: ["a", "b", "c", "<s>", "</s>"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: roberta-type-ids
    rule: roberta.type-ids
    shows: type_ids
    text: "a"
    pair: "b"
    fields: [ids, type_ids]
    expect: {ids: [3, 0, 4, 4, 1, 4], type_ids: [0, 0, 0, 0, 0, 0]}
  - id: roberta-overflow-type-ids
    rule: roberta.overflow-type-ids
    shows: overflowing
    text: "a"
    pair: "bc"
    add_special_tokens: false
    truncation: {max_length: 2}
    fields: [ids, type_ids, overflowing]
    expect:
      ids: [0, 1]
      type_ids: [0, 0]
      overflowing:
        - ids: [0, 2]
          tokens: ["a", "c"]
          offsets: [[0, 1], [1, 2]]
          type_ids: [0, 1]
          word_ids: [0, 0]
          sequence_ids: [0, 1]
  - id: post-processor-count-of-roberta
    rule: post-processor.count
    op: special_count
    expect: {special_count: [2, 4]}
---
rule: trim.only-offsets
tokenizer:
  post_processor: {type: ByteLevel, add_prefix_space: true, trim_offsets: true, use_regex: true}
  model: {type: BPE, vocab: ["a", "Ġ"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: trim-only-offsets
    text: "Ġa"
    pair: "aĠ"
    fields: [ids]
    expect: {ids: [1, 0, 0, 1]}
---
rule: template.type-ids
tokenizer:
  post_processor: {single: "[CLS] $A [SEP]", pair: "[CLS] $A [SEP] $B:1 [SEP]:1"}
  model: {type: BPE, vocab: ["a", "b", "c", "[CLS]", "[SEP]"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-type-ids-of-bert
    shows: type_ids
    text: "a"
    pair: "b"
    fields: [ids, type_ids]
    expect: {ids: [3, 0, 4, 1, 4], type_ids: [0, 0, 0, 1, 1]}
---
rule: sequence-ids.repeated
tokenizer:
  post_processor: {single: "$A [SEP] $A"}
  model: {type: BPE, vocab: ["a", "b", "c", "[CLS]", "[SEP]"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: sequence-ids-repeated
    shows: sequence_ids
    text: "a"
    fields: [ids, sequence_ids]
    expect: {ids: [0, 4, 0], sequence_ids: [null, null, 0]}
---
rule: processor-sequence.pieces-are-parts
tokenizer:
  post_processor:
    type: Sequence
    processors: [{single: "$A c"}, {type: BertProcessing, sep: ["[SEP]", 4], cls: ["[CLS]", 3]}]
  model: {type: BPE, vocab: ["a", "b", "c", "[CLS]", "[SEP]"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: processor-sequence-pieces-are-parts
    text: "a"
    fields: [ids]
    expect: {ids: [3, 0, 4, 2, 4]}
---
rule: processor-sequence.byte-level-renumbers
tokenizer:
  post_processor:
    type: Sequence
    processors:
      - {single: "[CLS] $A [SEP]"}
      - {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: BPE, vocab: ["a", "b", "c", "[CLS]", "[SEP]"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: processor-sequence-byte-level-renumbers
    shows: sequence_ids
    text: "a"
    fields: [ids, sequence_ids]
    expect: {ids: [3, 0, 4], sequence_ids: [null, 1, 2]}
---
tokenizer:
  added_tokens: ["<s>", "</s>", {content: "x ", normalized: true}]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  post_processor:
    type: RobertaProcessing
    sep: ["</s>", 1]
    cls: ["<s>", 0]
    trim_offsets: true
    add_prefix_space: false
  model:
    type: BPE
    vocab: ["<s>", "</s>", "a", "Ġ", "Ġa"]
    merges: [["Ġ", "a"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: trim-start-in-roberta
    rule: trim.start
    shows: offsets
    text: "a  a"
    fields: [ids, offsets]
    expect: {ids: [0, 2, 3, 4, 1], offsets: [[0, 0], [0, 1], [2, 2], [3, 4], [0, 0]]}
  - id: trim-end-in-roberta
    rule: trim.end
    shows: offsets
    text: "ax a"
    fields: [ids, offsets]
    expect: {ids: [0, 2, 5, 2, 1], offsets: [[0, 0], [0, 1], [1, 2], [3, 4], [0, 0]]}
  - id: trim-overflow-in-roberta
    rule: trim.overflow
    shows: overflowing
    text: "a a a"
    truncation: {max_length: 4}
    fields: [ids, offsets, overflowing]
    expect:
      ids: [0, 2, 4, 1]
      offsets: [[0, 0], [0, 1], [2, 3], [0, 0]]
      overflowing: [{ids: [0, 4, 1], offsets: [[0, 0], [4, 5], [0, 0]], overflowing: []}]
---
tokenizer:
  added_tokens: ["<s>"]
  post_processor:
    type: Sequence
    processors:
      - {type: ByteLevel, add_prefix_space: true, trim_offsets: false, use_regex: true}
      - type: TemplateProcessing
        single: [{SpecialToken: {id: "<s>", type_id: 0}}, {Sequence: {id: A, type_id: 0}}]
        pair: [{Sequence: {id: A, type_id: 0}}, {Sequence: {id: B, type_id: 1}}]
        special_tokens: {"<s>": {id: "<s>", ids: [0], tokens: ["<s>"]}}
  model:
    type: BPE
    vocab: ["<s>", "x"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: processor-sequence-reaches-its-template
    rule: processor-sequence.in-order
    text: "xx"
    fields: [ids]
    expect: {ids: [0, 1, 1]}
---
tokenizer: fixture:byte-level-bpe
sha256: e17d43da5fdb30d95fd742c8c04a06eb5d7e231fb5cb40ba8286da9907404593
recorded_by: "tokenizers 0.23.3"
cases:
  - id: trim-only-offsets-adds-no-token
    rule: trim.only-offsets
    text: " x"
    fields: [ids]
    expect: {ids: [220, 87]}
  - id: offsets-from-range-of-the-bytes-of-a-character
    rule: offsets.from-range
    shows: offsets
    text: "xЖ€y"
    fields: [ids, offsets]
    expect:
      ids: [87, 140, 244, 158, 224, 105, 88]
      offsets: [[0, 1], [1, 2], [1, 2], [2, 3], [2, 3], [2, 3], [3, 4]]
---
tokenizer:
  added_tokens: ["[UNK]", "[CLS]", "[SEP]"]
  pre_tokenizer: {type: BertPreTokenizer}
  post_processor: {single: "[CLS] $A [SEP]", pair: "[CLS] $A [SEP] $B [SEP]"}
  model: {type: WordPiece, vocab: ["[UNK]", "[CLS]", "[SEP]", "x", "y", "##y"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: template-type-ids-all-zero
    rule: template.type-ids
    shows: type_ids
    text: "x"
    pair: "y"
    fields: [ids, type_ids]
    expect: {ids: [1, 3, 2, 4, 2], type_ids: [0, 0, 0, 0, 0]}
  - id: template-overflow-type-ids-of-a-second-text
    rule: template.overflow-type-ids
    shows: overflowing
    text: "x"
    pair: "x y"
    truncation: {max_length: 5}
    fields: [ids, type_ids, overflowing]
    expect:
      ids: [1, 3, 2, 3, 2]
      type_ids: [0, 0, 0, 0, 0]
      overflowing: [{ids: [1, 3, 2, 4, 2], type_ids: [0, 0, 0, 1, 0], overflowing: []}]
  - id: offsets-not-from-text-in-a-template
    rule: offsets.not-from-text
    shows: offsets
    text: "x y"
    fields: [ids, offsets]
    expect: {ids: [1, 3, 4, 2], offsets: [[0, 0], [0, 1], [2, 3], [0, 0]]}
  - id: sequence-ids-by-sequence-in-a-template
    rule: sequence-ids.by-sequence
    shows: sequence_ids
    text: "x"
    pair: "y"
    fields: [ids, sequence_ids]
    expect: {ids: [1, 3, 2, 4, 2], sequence_ids: [null, 0, null, 1, null]}
  - id: overflow-framed-by-a-template
    rule: overflow.framed
    shows: overflowing
    text: "x y"
    truncation: {max_length: 3}
    fields: [ids, overflowing]
    expect: {ids: [1, 3, 2], overflowing: [{ids: [1, 4, 2], overflowing: []}]}
  - id: positions-of-token-in-a-template
    rule: positions.of-token
    shows: token_to_chars
    text: "xy"
    pair: "y"
    positions: 6
    fields: [ids]
    expect:
      ids: [1, 3, 5, 2, 4, 2]
      char_to_token: [[1, 2, null, null, null, null], [4, null, null, null, null, null]]
      char_to_word: [[0, 0, null, null, null, null], [0, null, null, null, null, null]]
      word_to_tokens: [[[1, 3], null, null, null, null, null], [[4, 5], null, null, null, null, null]]
      word_to_chars: [[[0, 2], null, null, null, null, null], [[0, 1], null, null, null, null, null]]
      token_to_chars: [null, [0, 1], [1, 2], null, [0, 1], null]
      token_to_word: [null, 0, 0, null, 0, null]
      token_to_sequence: [null, 0, 0, null, 1, null]
  - id: positions-of-word-in-a-template
    rule: positions.of-word
    shows: word_to_tokens
    text: "xy"
    pair: "y"
    positions: 2
    fields: [ids]
    expect:
      ids: [1, 3, 5, 2, 4, 2]
      char_to_token: [[1, 2], [4, null]]
      char_to_word: [[0, 0], [0, null]]
      word_to_tokens: [[[1, 3], null], [[4, 5], null]]
      word_to_chars: [[[0, 2], null], [[0, 1], null]]
      token_to_chars: [null, [0, 1]]
      token_to_word: [null, 0]
      token_to_sequence: [null, 0]
