# yaml-language-server: $schema=../schemas/cases.schema.json
# Truncation and overflow windows. Each model gives one token for each character.
format: 1
tokenizer:
  truncation: {max_length: 2}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "w", "x", "y", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-right
    rule: truncation.single
    text: "abcde"
    expect:
      ids: [1, 2]
      tokens: ["a", "b"]
      offsets: [[0, 1], [1, 2]]
      word_ids: [0, 0]
      overflowing:
        - {ids: [3, 4], tokens: ["c", "d"], offsets: [[2, 3], [3, 4]], word_ids: [0, 0]}
        - {ids: [5], tokens: ["e"], offsets: [[4, 5]], word_ids: [0]}
  - id: truncate-exact-fit
    rule: truncation.fits
    text: "ab"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: truncate-empty
    rule: pipeline.empty-text
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: truncate-after-another-limit
    rule: calls.no-history
    text: "abc"
    after: [{text: "abc", truncation: {max_length: 1}}]
    expect:
      ids: [1, 2]
      tokens: ["a", "b"]
      offsets: [[0, 1], [1, 2]]
      word_ids: [0, 0]
      overflowing: [{ids: [3], tokens: ["c"], offsets: [[2, 3]], word_ids: [0]}]
  - id: truncate-batch
    rule: pipeline.batch
    inputs: [["abc"], ["a"]]
    expect:
      - ids: [1, 2]
        tokens: ["a", "b"]
        offsets: [[0, 1], [1, 2]]
        word_ids: [0, 0]
        overflowing: [{ids: [3], tokens: ["c"], offsets: [[2, 3]], word_ids: [0]}]
      - {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
  - id: truncate-reloaded
    rule: save.round-trip
    text: "abc"
    reloaded: true
    expect:
      ids: [1, 2]
      tokens: ["a", "b"]
      offsets: [[0, 1], [1, 2]]
      word_ids: [0, 0]
      overflowing: [{ids: [3], tokens: ["c"], offsets: [[2, 3]], word_ids: [0]}]
---
rule: overflow.left
tokenizer:
  truncation: {max_length: 3, direction: Left, stride: 1}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "w", "x", "y", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-left-with-stride
    shows: overflowing
    note: "Windows walk backwards."
    text: "abcdef"
    expect:
      ids: [4, 5, 6]
      tokens: ["d", "e", "f"]
      offsets: [[3, 4], [4, 5], [5, 6]]
      word_ids: [0, 0, 0]
      overflowing:
        - ids: [2, 3, 4]
          tokens: ["b", "c", "d"]
          offsets: [[1, 2], [2, 3], [3, 4]]
          word_ids: [0, 0, 0]
        - {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: overflow.stride
tokenizer:
  truncation: {max_length: 3, stride: 1}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "w", "x", "y", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-right-with-stride
    shows: overflowing
    text: "abcdef"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "b", "c"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
      overflowing:
        - ids: [3, 4, 5]
          tokens: ["c", "d", "e"]
          offsets: [[2, 3], [3, 4], [4, 5]]
          word_ids: [0, 0, 0]
        - {ids: [5, 6], tokens: ["e", "f"], offsets: [[4, 5], [5, 6]], word_ids: [0, 0]}
  - id: truncate-stride-ends-exactly
    shows: overflowing
    text: "abcde"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "b", "c"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
      overflowing:
        - ids: [3, 4, 5]
          tokens: ["c", "d", "e"]
          offsets: [[2, 3], [3, 4], [4, 5]]
          word_ids: [0, 0, 0]
---
rule: truncation.only-one
tokenizer:
  truncation: {max_length: 3, strategy: OnlyFirst}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "w", "x", "y", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-only-first
    text: "abc"
    pair: "w"
    expect:
      ids: [1, 2, 7]
      tokens: ["a", "b", "w"]
      offsets: [[0, 1], [1, 2], [0, 1]]
      type_ids: [0, 0, 1]
      word_ids: [0, 0, 0]
      sequence_ids: [0, 0, 1]
      overflowing:
        - ids: [3, 7]
          tokens: ["c", "w"]
          offsets: [[2, 3], [0, 1]]
          type_ids: [0, 1]
          word_ids: [0, 0]
  - id: truncate-only-first-too-short
    rule: truncation.cannot-cut
    text: "a"
    pair: "wxyz"
    expect: refused
  - id: truncate-only-first-single
    text: "abcd"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "b", "c"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
      overflowing: [{ids: [4], tokens: ["d"], offsets: [[3, 4]], word_ids: [0]}]
---
rule: truncation.cannot-cut
tokenizer:
  truncation: {max_length: 3, strategy: OnlySecond}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "w", "x", "y", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-only-second
    rule: truncation.only-one
    text: "a"
    pair: "wxy"
    expect:
      ids: [1, 7, 8]
      tokens: ["a", "w", "x"]
      offsets: [[0, 1], [0, 1], [1, 2]]
      type_ids: [0, 1, 1]
      word_ids: [0, 0, 0]
      sequence_ids: [0, 1, 1]
      overflowing:
        - ids: [1, 9]
          tokens: ["a", "y"]
          offsets: [[0, 1], [2, 3]]
          type_ids: [0, 1]
          word_ids: [0, 0]
          sequence_ids: [0, null]
  - id: truncate-only-second-too-short
    text: "abcd"
    pair: "w"
    expect: refused
  - id: truncate-only-second-single-that-fits
    rule: truncation.fits
    text: "a"
    expect: {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
  - id: truncate-only-second-single-too-long
    text: "abcd"
    expect: refused
  - id: truncate-only-second-would-be-emptied
    text: "abc"
    pair: "w"
    expect: refused
---
tokenizer:
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "w", "x", "y", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-to-zero
    rule: truncation.no-room
    note: "Everything moves to the overflow."
    text: "ab"
    truncation: {max_length: 0}
    expect:
      ids: []
      tokens: []
      offsets: []
      word_ids: []
      overflowing: [{ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}]
  - id: truncate-left
    rule: truncation.direction
    text: "abc"
    truncation: {max_length: 2, direction: left}
    expect:
      ids: [2, 3]
      tokens: ["b", "c"]
      offsets: [[1, 2], [2, 3]]
      word_ids: [0, 0]
      overflowing: [{ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}]
  - id: truncate-pair-cross-product
    rule: overflow.pairs
    shows: overflowing
    note: "Each window of one side meets each of the other."
    text: "abcd"
    pair: "wxyz"
    truncation: {max_length: 4}
    expect:
      ids: [1, 2, 7, 8]
      tokens: ["a", "b", "w", "x"]
      offsets: [[0, 1], [1, 2], [0, 1], [1, 2]]
      type_ids: [0, 0, 1, 1]
      word_ids: [0, 0, 0, 0]
      sequence_ids: [0, 0, 1, 1]
      overflowing:
        - ids: [3, 4, 7, 8]
          tokens: ["c", "d", "w", "x"]
          offsets: [[2, 3], [3, 4], [0, 1], [1, 2]]
          type_ids: [0, 0, 1, 1]
          word_ids: [0, 0, 0, 0]
          overflowing:
            - ids: [3, 4, 9, 10]
              tokens: ["c", "d", "y", "z"]
              offsets: [[2, 3], [3, 4], [2, 3], [3, 4]]
              type_ids: [0, 0, 1, 1]
              word_ids: [0, 0, 0, 0]
        - ids: [3, 4, 9, 10]
          tokens: ["c", "d", "y", "z"]
          offsets: [[2, 3], [3, 4], [2, 3], [3, 4]]
          type_ids: [0, 0, 1, 1]
          word_ids: [0, 0, 0, 0]
        - ids: [1, 2, 9, 10]
          tokens: ["a", "b", "y", "z"]
          offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
          type_ids: [0, 0, 1, 1]
          word_ids: [0, 0, 0, 0]
          sequence_ids: [0, 0, null, null]
          overflowing:
            - ids: [3, 4, 9, 10]
              tokens: ["c", "d", "y", "z"]
              offsets: [[2, 3], [3, 4], [2, 3], [3, 4]]
              type_ids: [0, 0, 1, 1]
              word_ids: [0, 0, 0, 0]
  - id: truncate-pair-first-longer
    rule: truncation.longest-first
    text: "abcd"
    pair: "w"
    truncation: {max_length: 4}
    expect:
      ids: [1, 2, 3, 7]
      tokens: ["a", "b", "c", "w"]
      offsets: [[0, 1], [1, 2], [2, 3], [0, 1]]
      type_ids: [0, 0, 0, 1]
      word_ids: [0, 0, 0, 0]
      sequence_ids: [0, 0, 0, 1]
      overflowing:
        - ids: [4, 7]
          tokens: ["d", "w"]
          offsets: [[3, 4], [0, 1]]
          type_ids: [0, 1]
          word_ids: [0, 0]
  - id: truncate-pair-second-longer
    rule: truncation.longest-first
    text: "a"
    pair: "wxyz"
    truncation: {max_length: 4}
    expect:
      ids: [1, 7, 8, 9]
      tokens: ["a", "w", "x", "y"]
      offsets: [[0, 1], [0, 1], [1, 2], [2, 3]]
      type_ids: [0, 1, 1, 1]
      word_ids: [0, 0, 0, 0]
      sequence_ids: [0, 1, 1, 1]
      overflowing:
        - ids: [1, 10]
          tokens: ["a", "z"]
          offsets: [[0, 1], [3, 4]]
          type_ids: [0, 1]
          word_ids: [0, 0]
          sequence_ids: [0, null]
  - id: truncate-pair-odd-room-tie
    rule: truncation.longest-first
    note: "On a tie, the second side gets the odd token."
    text: "ab"
    pair: "wx"
    truncation: {max_length: 3}
    expect:
      ids: [1, 7, 8]
      tokens: ["a", "w", "x"]
      offsets: [[0, 1], [0, 1], [1, 2]]
      type_ids: [0, 1, 1]
      word_ids: [0, 0, 0]
      sequence_ids: [0, 1, 1]
      overflowing:
        - ids: [2, 7, 8]
          tokens: ["b", "w", "x"]
          offsets: [[1, 2], [0, 1], [1, 2]]
          type_ids: [0, 1, 1]
          word_ids: [0, 0, 0]
  - id: truncate-pair-odd-room-longer
    rule: truncation.longest-first
    note: "The longer side gets the odd token."
    text: "abc"
    pair: "wx"
    truncation: {max_length: 3}
    expect:
      ids: [1, 2, 7]
      tokens: ["a", "b", "w"]
      offsets: [[0, 1], [1, 2], [0, 1]]
      type_ids: [0, 0, 1]
      word_ids: [0, 0, 0]
      sequence_ids: [0, 0, 1]
      overflowing:
        - ids: [3, 7]
          tokens: ["c", "w"]
          offsets: [[2, 3], [0, 1]]
          type_ids: [0, 1]
          word_ids: [0, 0]
          overflowing:
            - ids: [3, 8]
              tokens: ["c", "x"]
              offsets: [[2, 3], [1, 2]]
              type_ids: [0, 1]
              word_ids: [0, 0]
        - ids: [3, 8]
          tokens: ["c", "x"]
          offsets: [[2, 3], [1, 2]]
          type_ids: [0, 1]
          word_ids: [0, 0]
        - ids: [1, 2, 8]
          tokens: ["a", "b", "x"]
          offsets: [[0, 1], [1, 2], [1, 2]]
          type_ids: [0, 0, 1]
          word_ids: [0, 0, 0]
          sequence_ids: [0, 0, null]
          overflowing:
            - ids: [3, 8]
              tokens: ["c", "x"]
              offsets: [[2, 3], [1, 2]]
              type_ids: [0, 1]
              word_ids: [0, 0]
  - id: truncate-pair-room-for-one
    rule: truncation.longest-first
    text: "a"
    pair: "w"
    truncation: {max_length: 1}
    expect:
      ids: [7]
      tokens: ["w"]
      offsets: [[0, 1]]
      type_ids: [1]
      word_ids: [0]
      sequence_ids: [1]
      overflowing:
        - ids: [1, 7]
          tokens: ["a", "w"]
          offsets: [[0, 1], [0, 1]]
          type_ids: [0, 1]
          word_ids: [0, 0]
  - id: truncate-pair-left
    rule: truncation.direction
    text: "abc"
    pair: "w"
    truncation: {max_length: 3, direction: left}
    expect:
      ids: [2, 3, 7]
      tokens: ["b", "c", "w"]
      offsets: [[1, 2], [2, 3], [0, 1]]
      type_ids: [0, 0, 1]
      word_ids: [0, 0, 0]
      sequence_ids: [0, 0, 1]
      overflowing:
        - ids: [1, 7]
          tokens: ["a", "w"]
          offsets: [[0, 1], [0, 1]]
          type_ids: [0, 1]
          word_ids: [0, 0]
  - id: truncate-question-and-context
    rule: overflow.stride
    shows: overflowing
    text: "a"
    pair: "wxyz"
    truncation: {max_length: 4, strategy: only_second, stride: 2}
    expect:
      ids: [1, 7, 8, 9]
      tokens: ["a", "w", "x", "y"]
      offsets: [[0, 1], [0, 1], [1, 2], [2, 3]]
      type_ids: [0, 1, 1, 1]
      word_ids: [0, 0, 0, 0]
      sequence_ids: [0, 1, 1, 1]
      overflowing:
        - ids: [1, 8, 9, 10]
          tokens: ["a", "x", "y", "z"]
          offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
          type_ids: [0, 1, 1, 1]
          word_ids: [0, 0, 0, 0]
          sequence_ids: [0, null, null, null]
  - id: truncate-stride-above-length
    rule: settings.stride-check
    text: "a"
    truncation: {max_length: 1, stride: 2}
    expect: refused
  - id: truncate-stride-equals-length
    rule: truncation.fits
    note: "It is checked only when something is cut."
    text: "a"
    truncation: {max_length: 2, stride: 2}
    expect: {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
---
tokenizer:
  added_tokens: ["[CLS]", "[SEP]"]
  post_processor:
    type: TemplateProcessing
    single: "[CLS] $A [SEP]"
    pair: "[CLS] $A [SEP] $B:1 [SEP]:1"
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "w", "x", "y", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-template-leaves-room
    rule: truncation.room
    text: "abc"
    truncation: {max_length: 4}
    expect:
      ids: [11, 1, 2, 12]
      tokens: ["[CLS]", "a", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 0, null]
      sequence_ids: [null, 0, 0, null]
      overflowing:
        - ids: [11, 3, 12]
          tokens: ["[CLS]", "c", "[SEP]"]
          offsets: [[0, 0], [2, 3], [0, 0]]
          special_tokens_mask: [1, 0, 1]
          word_ids: [null, 0, null]
          sequence_ids: [null, 0, null]
  - id: truncate-template-needs-no-room
    rule: truncation.room
    text: "abc"
    add_special_tokens: false
    truncation: {max_length: 3}
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "b", "c"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: truncate-template-pair
    rule: truncation.room
    text: "ab"
    pair: "w"
    truncation: {max_length: 5}
    expect:
      ids: [11, 1, 12, 7, 12]
      tokens: ["[CLS]", "a", "[SEP]", "w", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 1], [0, 0]]
      type_ids: [0, 0, 0, 1, 1]
      special_tokens_mask: [1, 0, 1, 0, 1]
      word_ids: [null, 0, null, 0, null]
      sequence_ids: [null, 0, null, 1, null]
      overflowing:
        - ids: [11, 2, 12, 7, 12]
          tokens: ["[CLS]", "b", "[SEP]", "w", "[SEP]"]
          offsets: [[0, 0], [1, 2], [0, 0], [0, 1], [0, 0]]
          type_ids: [0, 0, 0, 1, 1]
          special_tokens_mask: [1, 0, 1, 0, 1]
          word_ids: [null, 0, null, 0, null]
          sequence_ids: [null, 0, null, 1, null]
  - id: truncate-template-type-ids-of-windows
    rule: template.overflow-type-ids
    shows: overflowing
    text: "a"
    pair: "wx"
    truncation: {max_length: 5, strategy: only_second}
    expect:
      ids: [11, 1, 12, 7, 12]
      tokens: ["[CLS]", "a", "[SEP]", "w", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 1], [0, 0]]
      type_ids: [0, 0, 0, 1, 1]
      special_tokens_mask: [1, 0, 1, 0, 1]
      word_ids: [null, 0, null, 0, null]
      sequence_ids: [null, 0, null, 1, null]
      overflowing:
        - ids: [11, 1, 12, 8, 12]
          tokens: ["[CLS]", "a", "[SEP]", "x", "[SEP]"]
          offsets: [[0, 0], [0, 1], [0, 0], [1, 2], [0, 0]]
          type_ids: [0, 0, 0, 1, 1]
          special_tokens_mask: [1, 0, 1, 0, 1]
          word_ids: [null, 0, null, 0, null]
          sequence_ids: [null, 0, null, 1, null]
  - id: truncate-template-below-special-tokens
    rule: truncation.negative-room
    note: "Nothing at all is cut."
    text: "ab"
    truncation: {max_length: 1}
    expect:
      ids: [11, 1, 2, 12]
      tokens: ["[CLS]", "a", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 0, null]
      sequence_ids: [null, 0, 0, null]
  - id: truncate-template-only-special-tokens
    rule: truncation.no-room
    text: "a"
    truncation: {max_length: 2}
    expect:
      ids: [11, 12]
      tokens: ["[CLS]", "[SEP]"]
      offsets: [[0, 0], [0, 0]]
      special_tokens_mask: [1, 1]
      word_ids: [null, null]
      sequence_ids: [null, null]
      overflowing:
        - ids: [11, 1, 12]
          tokens: ["[CLS]", "a", "[SEP]"]
          offsets: [[0, 0], [0, 1], [0, 0]]
          special_tokens_mask: [1, 0, 1]
          word_ids: [null, 0, null]
          sequence_ids: [null, 0, null]
---
rule: truncation.room
tokenizer:
  post_processor: {type: BertProcessing, sep: ["[SEP]", 8], cls: ["[CLS]", 7]}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "w", "x", "y", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-bert-single
    text: "abc"
    truncation: {max_length: 4}
    expect:
      ids: [7, 1, 2, 8]
      tokens: ["[CLS]", "a", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 0, null]
      sequence_ids: [null, 0, 0, null]
      overflowing:
        - ids: [7, 3, 8]
          tokens: ["[CLS]", "c", "[SEP]"]
          offsets: [[0, 0], [2, 3], [0, 0]]
          special_tokens_mask: [1, 0, 1]
          word_ids: [null, 0, null]
          sequence_ids: [null, 0, null]
  - id: truncate-bert-pair
    text: "a"
    pair: "wx"
    truncation: {max_length: 5}
    expect:
      ids: [7, 1, 8, 7, 8]
      tokens: ["[CLS]", "a", "[SEP]", "w", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 1], [0, 0]]
      type_ids: [0, 0, 0, 1, 1]
      special_tokens_mask: [1, 0, 1, 0, 1]
      word_ids: [null, 0, null, 0, null]
      sequence_ids: [null, 0, null, 1, null]
      overflowing:
        - ids: [7, 1, 8, 8, 8]
          tokens: ["[CLS]", "a", "[SEP]", "x", "[SEP]"]
          offsets: [[0, 0], [0, 1], [0, 0], [1, 2], [0, 0]]
          type_ids: [0, 0, 0, 1, 1]
          special_tokens_mask: [1, 0, 1, 0, 1]
          word_ids: [null, 0, null, 0, null]
          sequence_ids: [null, 0, null, 1, null]
---
rule: truncation.room
tokenizer:
  post_processor:
    type: RobertaProcessing
    sep: ["</s>", 8]
    cls: ["<s>", 7]
    trim_offsets: false
    add_prefix_space: false
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "c", "d", "e", "f", "w", "x", "y", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-roberta-pair
    text: "a"
    pair: "wx"
    truncation: {max_length: 6}
    expect:
      ids: [7, 1, 8, 8, 7, 8]
      tokens: ["<s>", "a", "</s>", "</s>", "w", "</s>"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 0], [0, 1], [0, 0]]
      special_tokens_mask: [1, 0, 1, 1, 0, 1]
      word_ids: [null, 0, null, null, 0, null]
      sequence_ids: [null, 0, null, null, 1, null]
      overflowing:
        - ids: [7, 1, 8, 8, 8, 8]
          tokens: ["<s>", "a", "</s>", "</s>", "x", "</s>"]
          offsets: [[0, 0], [0, 1], [0, 0], [0, 0], [1, 2], [0, 0]]
          special_tokens_mask: [1, 0, 1, 1, 0, 1]
          word_ids: [null, 0, null, null, 0, null]
          sequence_ids: [null, 0, null, null, 1, null]
---
tokenizer:
  truncation: {max_length: 2}
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  post_processor: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: BPE, vocab: ["a", "b", "c", "d", "Ġ", "Ġb", "Ġc"], merges: [["Ġ", "b"], ["Ġ", "c"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncate-keeps-word-ids
    rule: encoding.word-ids
    shows: word_ids
    text: "ab cd"
    expect:
      ids: [0, 1]
      tokens: ["a", "b"]
      offsets: [[0, 1], [1, 2]]
      word_ids: [0, 0]
      overflowing: [{ids: [6, 3], tokens: ["Ġc", "d"], offsets: [[3, 4], [4, 5]], word_ids: [1, 1]}]
  - id: truncate-trims-windows
    rule: trim.overflow
    shows: overflowing
    text: "a b c"
    expect:
      ids: [0, 5]
      tokens: ["a", "Ġb"]
      offsets: [[0, 1], [2, 3]]
      word_ids: [0, 1]
      overflowing: [{ids: [6], tokens: ["Ġc"], offsets: [[4, 5]], word_ids: [2]}]
---
rule: pipeline.truncate-first
tokenizer:
  truncation: {max_length: 4}
  added_tokens: ["<b>", "<e>"]
  pre_tokenizer: {type: WhitespaceSplit}
  post_processor: {type: TemplateProcessing, single: "<b> $A <e>", pair: "<b> $A <e> $B:1 <e>:1"}
  model:
    type: WordLevel
    unk_token: "<unk>"
    vocab: ["<unk>", "<b>", "<e>", "a", "b", "c", "d", "e", "f"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: truncation-reserves-room-for-specials
    note: "Cut the sequence after post-processing and so lost the closing special token."
    source: "https://github.com/elixir-nx/bumblebee/pull/307"
    text: "a b c d"
    expect:
      ids: [1, 3, 4, 2]
      tokens: ["<b>", "a", "b", "<e>"]
      offsets: [[0, 0], [0, 1], [2, 3], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 1, null]
      sequence_ids: [null, 0, 0, null]
      overflowing:
        - ids: [1, 5, 6, 2]
          tokens: ["<b>", "c", "d", "<e>"]
          offsets: [[0, 0], [4, 5], [6, 7], [0, 0]]
          special_tokens_mask: [1, 0, 0, 1]
          word_ids: [null, 2, 3, null]
          sequence_ids: [null, 0, 0, null]
---
rule: overflow.windows
tokenizer:
  truncation: {max_length: 3, stride: 1}
  pre_tokenizer: {type: WhitespaceSplit}
  model:
    type: WordLevel
    unk_token: "<unk>"
    vocab: ["<unk>", "<b>", "<e>", "a", "b", "c", "d", "e", "f"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: overflow-windows-cover-the-input
    shows: overflowing
    note: "tokenizers 0.23.1 stopped tokenizing at max_length, so the overflow windows that 0.22.2 returned went missing."
    source: "https://github.com/huggingface/tokenizers/issues/2091"
    text: "a b c d e f"
    expect:
      ids: [3, 4, 5]
      tokens: ["a", "b", "c"]
      offsets: [[0, 1], [2, 3], [4, 5]]
      word_ids: [0, 1, 2]
      overflowing:
        - ids: [5, 6, 7]
          tokens: ["c", "d", "e"]
          offsets: [[4, 5], [6, 7], [8, 9]]
          word_ids: [2, 3, 4]
        - {ids: [7, 8], tokens: ["e", "f"], offsets: [[8, 9], [10, 11]], word_ids: [4, 5]}
---
rule: truncation.fits
tokenizer:
  truncation: {max_length: 4, stride: 2}
  added_tokens: ["<b>", "<e>"]
  post_processor: {type: TemplateProcessing, single: "<b> $A <e>", pair: "<b> $A <e> $B:1 <e>:1"}
  model:
    type: BPE
    unk_token: "<unk>"
    vocab: ["<unk>", "<b>", "<e>", "a", "b", "c", "d", "e", "f"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: stride-too-large-after-specials
    note: "The reference panics if it must cut with a stride that is not below the room left by special tokens. Text that fits is fine."
    source: "https://github.com/huggingface/tokenizers/issues/1269"
    text: "a"
    expect:
      ids: [1, 3, 2]
      tokens: ["<b>", "a", "<e>"]
      offsets: [[0, 0], [0, 1], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
---
tokenizer: {model: {type: BPE, vocab: ["a", "b", "c", "x", "y", "z"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: overflow-nothing-kept
    rule: overflow.nothing-kept
    shows: overflowing
    text: "ab"
    truncation: {max_length: 0}
    fields: [ids, overflowing]
    expect:
      ids: []
      overflowing: [{ids: [0, 1], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}]
  - id: overflow-nested
    rule: overflow.nested
    shows: overflowing
    text: "ab"
    pair: "xyz"
    truncation: {max_length: 2}
    fields: [ids, overflowing]
    expect:
      ids: [0, 3]
      overflowing:
        - ids: [1, 3]
          tokens: ["b", "x"]
          offsets: [[1, 2], [0, 1]]
          type_ids: [0, 1]
          word_ids: [0, 0]
          overflowing:
            - ids: [1, 4]
              tokens: ["b", "y"]
              offsets: [[1, 2], [1, 2]]
              type_ids: [0, 1]
              word_ids: [0, 0]
            - ids: [1, 5]
              tokens: ["b", "z"]
              offsets: [[1, 2], [2, 3]]
              type_ids: [0, 1]
              word_ids: [0, 0]
        - ids: [1, 4]
          tokens: ["b", "y"]
          offsets: [[1, 2], [1, 2]]
          type_ids: [0, 1]
          word_ids: [0, 0]
        - ids: [1, 5]
          tokens: ["b", "z"]
          offsets: [[1, 2], [2, 3]]
          type_ids: [0, 1]
          word_ids: [0, 0]
        - ids: [0, 4]
          tokens: ["a", "y"]
          offsets: [[0, 1], [1, 2]]
          type_ids: [0, 1]
          word_ids: [0, 0]
          sequence_ids: [0, null]
          overflowing:
            - ids: [1, 4]
              tokens: ["b", "y"]
              offsets: [[1, 2], [1, 2]]
              type_ids: [0, 1]
              word_ids: [0, 0]
        - ids: [0, 5]
          tokens: ["a", "z"]
          offsets: [[0, 1], [2, 3]]
          type_ids: [0, 1]
          word_ids: [0, 0]
          sequence_ids: [0, null]
          overflowing:
            - ids: [1, 5]
              tokens: ["b", "z"]
              offsets: [[1, 2], [2, 3]]
              type_ids: [0, 1]
              word_ids: [0, 0]
  - id: truncation-only-one-though-it-is-the-shorter
    rule: truncation.only-one
    text: "abc"
    pair: "xy"
    truncation: {max_length: 4, strategy: only_second}
    fields: [ids]
    expect: {ids: [0, 1, 2, 3]}
---
tokenizer:
  truncation: {max_length: 2, direction: Left}
  model: {type: BPE, vocab: ["a", "b", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: save-round-trip-keeps-the-direction
    rule: save.round-trip
    text: "abc"
    reloaded: true
    fields: [ids]
    expect: {ids: [1, 2]}
  - id: truncation-direction-of-the-file
    rule: truncation.direction
    text: "abc"
    fields: [ids]
    expect: {ids: [1, 2]}
  - id: copy-as-saved-keeps-truncation
    rule: copy.as-saved
    text: "abc"
    steps: [{op: pickle}]
    fields: [ids]
    expect: {ids: [1, 2]}
