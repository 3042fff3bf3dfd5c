# yaml-language-server: $schema=../../schemas/cases.schema.json
# Normalizers that add, remove or replace text. Each model gives one token for each character.
format: 1
rule: strip.ends
tokenizer:
  normalizer: {type: Strip, strip_left: true, strip_right: false}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", " ", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-left
    text: " \ta b "
    expect:
      ids: [1, 2, 3, 2]
      tokens: ["a", " ", "b", " "]
      offsets: [[2, 3], [3, 4], [4, 5], [5, 6]]
      word_ids: [0, 0, 0, 0]
---
rule: strip.ends
tokenizer:
  normalizer: {type: Strip, strip_left: false, strip_right: true}
  model: {type: BPE, unk_token: "?", vocab: ["?", " ", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-right
    text: " a b\n "
    expect:
      ids: [1, 2, 1, 3]
      tokens: [" ", "a", " ", "b"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
---
rule: strip.ends
tokenizer:
  normalizer: {type: Strip, strip_left: false, strip_right: false}
  model: {type: BPE, unk_token: "?", vocab: ["?", " ", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-neither
    text: " a "
    expect:
      ids: [1, 2, 1]
      tokens: [" ", "a", " "]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
---
rule: strip.white-space
tokenizer:
  added_tokens: ["<s>"]
  normalizer: {type: Strip, strip_left: true, strip_right: true}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "\u001c", "\u001f", "\ufeff", "\u200b", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-unicode-spaces
    text: "\u3000\u0085a\u00a0"
    expect: {ids: [1], tokens: ["a"], offsets: [[2, 3]], word_ids: [0]}
  - id: strip-not-separators
    note: "Python's str.strip takes these; White_Space does not."
    text: "\u001ca\u001f"
    expect:
      ids: [2, 1, 3]
      tokens: ["\u001c", "a", "\u001f"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: strip-not-zero-width
    text: "\ufeffa\u200b"
    expect:
      ids: [4, 1, 5]
      tokens: ["\ufeff", "a", "\u200b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: strip-everything
    rule: strip.ends
    text: "  "
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: strip-around-added-token
    rule: pipeline.normalize-each-stretch
    note: "Each stretch between added tokens is stripped."
    text: " a <s> b "
    expect:
      ids: [1, 7, 6]
      tokens: ["a", "<s>", "b"]
      offsets: [[1, 2], [3, 6], [7, 8]]
      word_ids: [0, 1, 2]
---
tokenizer:
  added_tokens: ["<s>"]
  normalizer: {type: Prepend, prepend: "▁"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "▁", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: prepend-span
    rule: offsets.prefix
    shows: offsets
    note: "The prefix takes the first character's span."
    text: "ab"
    expect:
      ids: [1, 2, 3]
      tokens: ["▁", "a", "b"]
      offsets: [[0, 1], [0, 1], [1, 2]]
      word_ids: [0, 0, 0]
  - id: prepend-empty-text
    rule: prepend.not-to-empty
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: prepend-already-there
    rule: prepend.always
    text: "▁a"
    expect:
      ids: [1, 1, 2]
      tokens: ["▁", "▁", "a"]
      offsets: [[0, 1], [0, 1], [1, 2]]
      word_ids: [0, 0, 0]
  - id: prepend-after-added-token
    rule: pipeline.normalize-each-stretch
    text: "<s>a<s>"
    expect:
      ids: [4, 1, 2, 4]
      tokens: ["<s>", "▁", "a", "<s>"]
      offsets: [[0, 3], [3, 4], [3, 4], [4, 7]]
      word_ids: [0, 1, 1, 2]
---
rule: prepend.always
tokenizer:
  normalizer: {type: Prepend, prepend: "<>"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "<", ">", "é", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: prepend-several-characters
    text: "éb"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["<", ">", "é", "b"]
      offsets: [[0, 1], [0, 1], [0, 1], [1, 2]]
      word_ids: [0, 0, 0, 0]
---
rule: prepend.not-to-empty
tokenizer:
  normalizer:
    type: Sequence
    normalizers: [{type: Strip, strip_left: true, strip_right: true}, {type: Prepend, prepend: "▁"}]
  model: {type: BPE, unk_token: "?", vocab: ["?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: prepend-to-emptied-text
    text: " "
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: replace.every-match
tokenizer:
  normalizer: {type: Replace, pattern: {String: "abc"}, content: "yz"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "x", "y", "z", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-span
    rule: offsets.replace
    shows: offsets
    note: "The output maps to the last matched character."
    text: "xabcx"
    expect:
      ids: [1, 2, 3, 1]
      tokens: ["x", "y", "z", "x"]
      offsets: [[0, 1], [3, 4], [3, 4], [4, 5]]
      word_ids: [0, 0, 0, 0]
  - id: replace-every-match
    text: "abcabc"
    expect:
      ids: [2, 3, 2, 3]
      tokens: ["y", "z", "y", "z"]
      offsets: [[2, 3], [2, 3], [5, 6], [5, 6]]
      word_ids: [0, 0, 0, 0]
  - id: replace-no-match
    text: "ab"
    expect: {ids: [4, 5], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: replace.every-match
tokenizer:
  normalizer: {type: Replace, pattern: {String: "aa"}, content: "a"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-overlap
    text: "aaa"
    expect: {ids: [1, 1], tokens: ["a", "a"], offsets: [[1, 2], [2, 3]], word_ids: [0, 0]}
  - id: replace-no-second-pass
    text: "aaaa"
    expect: {ids: [1, 1], tokens: ["a", "a"], offsets: [[1, 2], [3, 4]], word_ids: [0, 0]}
---
rule: replace.every-match
tokenizer:
  normalizer: {type: Replace, pattern: {String: "-"}, content: ""}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-deletes
    text: "a-b--"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [2, 3]], word_ids: [0, 0]}
  - id: replace-deletes-everything
    text: "-"
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: replace.string-is-literal
note: "A String pattern is no regex."
tokenizer:
  normalizer: {type: Replace, pattern: {String: ".+"}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "_", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-string-is-literal
    text: "a.+b"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "_", "b"]
      offsets: [[0, 1], [2, 3], [3, 4]]
      word_ids: [0, 0, 0]
---
rule: replace.every-match
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: " {2,}"}, content: " "}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", " ", "b", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-regex
    text: "a   b c"
    expect:
      ids: [1, 2, 3, 2, 4]
      tokens: ["a", " ", "b", " ", "c"]
      offsets: [[0, 1], [3, 4], [4, 5], [5, 6], [6, 7]]
      word_ids: [0, 0, 0, 0, 0]
---
rule: replace.content-is-literal
note: "Content is literal too."
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: "(a)"}, content: '$1\1'}
  model: {type: BPE, unk_token: "?", vocab: ["?", "$", "1", '\']}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-no-group-references
    text: "a"
    expect:
      ids: [1, 2, 3, 2]
      tokens: ["$", "1", '\', "1"]
      offsets: [[0, 1], [0, 1], [0, 1], [0, 1]]
      word_ids: [0, 0, 0, 0]
---
rule: regex.empty-matches
note: "An empty match right after a match is skipped."
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: "a*"}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "_", "b", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-empty-matches
    op: normalize
    text: "baac"
    expect: {normalized: _b_c_}
---
rule: replace.empty-string
tokenizer:
  normalizer: {type: Replace, pattern: {String: ""}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "_", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-empty-string
    text: "ab"
    expect:
      ids: [1, 2, 1, 3, 1]
      tokens: ["_", "a", "_", "b", "_"]
      offsets: [[0, 0], [0, 1], [0, 1], [1, 2], [1, 2]]
      word_ids: [0, 0, 0, 0, 0]
---
rule: replace.empty-text
tokenizer:
  normalizer:
    type: Sequence
    normalizers:
      - {type: Strip, strip_left: true, strip_right: true}
      - {type: Replace, pattern: {Regex: "^"}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-empty-match-on-emptied-text
    text: " "
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: nmt.spaces
tokenizer:
  normalizer: {type: Nmt}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "a", "b", "\u0000", "\u0080", "\u0085", "\u00a0", " "]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nmt-removes
    rule: nmt.removes
    text: "a\u0001\u000b\u001f\u007f\u008f\u009fb"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [7, 8]], word_ids: [0, 0]}
  - id: nmt-keeps
    rule: nmt.removes
    text: "\u0000\u0080\u0085\u00a0"
    expect:
      ids: [3, 4, 5, 6]
      tokens: ["\u0000", "\u0080", "\u0085", "\u00a0"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
  - id: nmt-spaces-from-controls
    text: "\t\n\u000c\r"
    expect:
      ids: [7, 7, 7, 7]
      tokens: [" ", " ", " ", " "]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
  - id: nmt-spaces-from-zero-width
    text: "\u200b\u200f\ufeff"
    expect:
      ids: [7, 7, 7]
      tokens: [" ", " ", " "]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: nmt-spaces-from-others
    text: "\u1680\u2028▁�"
    expect:
      ids: [7, 7, 7, 7]
      tokens: [" ", " ", " ", " "]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
---
rule: byte-level-normalizer.spells-bytes
tokenizer:
  normalizer: {type: ByteLevel}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "a", "Ġ", "Ċ", "Ã", "©", "ä", "¸", "Ń", "Ā", "ġ", "Â"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-normalizer-ascii
    text: "a \n"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "Ġ", "Ċ"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: byte-level-normalizer-bytes-share-a-span
    rule: offsets.expansion
    shows: offsets
    text: "é中"
    expect:
      ids: [4, 5, 6, 7, 8]
      tokens: ["Ã", "©", "ä", "¸", "Ń"]
      offsets: [[0, 1], [0, 1], [1, 2], [1, 2], [1, 2]]
      word_ids: [0, 0, 0, 0, 0]
  - id: byte-level-normalizer-gaps-in-the-alphabet
    text: "\u0000\u007f\u00ad"
    expect:
      ids: [9, 10, 11, 8]
      tokens: ["Ā", "ġ", "Â", "Ń"]
      offsets: [[0, 1], [1, 2], [2, 3], [2, 3]]
      word_ids: [0, 0, 0, 0]
---
tokenizer: fixture:t5-unigram
recorded_by: "tokenizers 0.23.3"
cases:
  - id: precompiled-ligature
    rule: precompiled.replaces
    text: "ﬁx"
    expect:
      ids: [3, 22, 16, 128, 1]
      tokens: ["▁", "f", "i", "x", "</s>"]
      offsets: [[0, 1], [0, 1], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [0, 0, 0, 0, 1]
      word_ids: [0, 0, 0, 0, null]
      sequence_ids: [0, 0, 0, 0, null]
  - id: precompiled-width
    rule: precompiled.replaces
    text: "Ａ１"
    expect:
      ids: [92, 130, 1]
      tokens: ["▁A", "1", "</s>"]
      offsets: [[0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      sequence_ids: [0, 0, null]
  - id: precompiled-spaces
    rule: precompiled.replaces
    text: "a\u00a0b\u3000c"
    expect:
      ids: [119, 222, 40, 1]
      tokens: ["▁a", "▁b", "▁c", "</s>"]
      offsets: [[0, 1], [2, 3], [4, 5], [0, 0]]
      special_tokens_mask: [0, 0, 0, 1]
      word_ids: [0, 1, 2, null]
      sequence_ids: [0, 0, 0, null]
  - id: precompiled-controls
    rule: precompiled.replaces
    text: "a\u0001b\tc"
    expect:
      ids: [3, 117, 40, 1]
      tokens: ["▁", "ab", "▁c", "</s>"]
      offsets: [[0, 1], [0, 3], [4, 5], [0, 0]]
      special_tokens_mask: [0, 0, 0, 1]
      word_ids: [0, 0, 1, null]
      sequence_ids: [0, 0, 0, null]
  - id: precompiled-composes
    rule: precompiled.short-cluster
    text: "e\u0301"
    expect:
      ids: [3, 75, 1]
      tokens: ["▁", "é", "</s>"]
      offsets: [[0, 1], [0, 1], [0, 0]]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      sequence_ids: [0, 0, null]
  - id: precompiled-swallows-a-mark
    rule: precompiled.short-cluster
    note: "The shortest rule replaces the whole grapheme."
    text: "ª\u0301"
    expect:
      ids: [119, 1]
      tokens: ["▁a", "</s>"]
      offsets: [[0, 1], [0, 0]]
      special_tokens_mask: [0, 1]
      word_ids: [0, null]
      sequence_ids: [0, null]
  - id: precompiled-long-grapheme
    rule: precompiled.long-cluster
    note: "From six bytes on, a grapheme is mapped a character at a time."
    text: "ª\u0301\u0301"
    expect:
      ids: [119, 2, 1]
      tokens: ["▁a", "\u0301\u0301", "</s>"]
      offsets: [[0, 1], [1, 3], [0, 0]]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      sequence_ids: [0, 0, null]
  - id: precompiled-jamo
    rule: precompiled.long-cluster
    op: normalize
    text: "\u1112\u1161"
    expect: {normalized: "\u1112\u1161"}
  - id: precompiled-crlf
    rule: precompiled.short-cluster
    op: normalize
    text: "a\r\nb"
    expect: {normalized: "a b"}
  - id: precompiled-voiced-kana
    rule: precompiled.long-cluster
    op: normalize
    text: "ｶﾞ"
    expect: {normalized: "ｶﾞ"}
  - id: precompiled-starts-with-removal
    rule: spans.deleted-at-start
    shows: offsets
    text: "\u0001a"
    expect:
      ids: [119, 1]
      tokens: ["▁a", "</s>"]
      offsets: [[0, 1], [0, 0]]
      special_tokens_mask: [0, 1]
      word_ids: [0, null]
      sequence_ids: [0, null]
---
rule: prepend.not-to-empty
tokenizer:
  normalizer: {type: Prepend, prepend: "▁"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: prepend-alone-leaves-empty-text-empty
    op: normalize
    text: ""
    expect: {normalized: ""}
---
rule: replace.content-is-literal
tokenizer:
  normalizer: {type: Replace, pattern: {String: "a"}, content: "$&\\0$1"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "$&\\0$1"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-content-of-a-string-pattern-is-literal
    text: "a"
    expect: {ids: [1], tokens: ['$&\0$1'], offsets: [[0, 1]], word_ids: [0]}
---
note: "A small table with a few of the entries that T5 has, such as those for a line feed, ª, ﬁ and ｶﾞ."
tokenizer:
  normalizer:
    type: Precompiled
    precompiled_charsmap: "AAQAAAAIAAAAAACAAAAAAAEJAAADAACAAQAAgAAAAAAMAACACjEAAAUAAIAHAACAAAAAAAAAAAAJAACAAAAAAA0pAAAPAACAAAAAABcAAIATAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABlkAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIEBAgAAAAAAAAAAAJ5lAgAAAAAAAAAAAIEBAgAAAAAAnnUCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAKqhAgAAAAAAAAAAAAAAAAAAAAAArKwCAKCFAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAL6AAgAAAAAAAAAAAAAAAAC+hAIAveACAAAAAAC2oQIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMIgAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMwkAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAO+YAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAO/AAwAAIAAgACAAYQBmaQDDqQDjgqsA44KZAOOCrAA="
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "x", "f", "i", " ", "a", "²", "ﬁ", "\u00a0", "\u0001", "ª", "é", "e", "\u0301",
      "\r", "\n", "カ", "\u3099", "ｶ", "ﾞ", "\u1aff", "\u0897", "\u1acf", "ガ"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: precompiled-replaces-alone
    rule: precompiled.replaces
    text: "xﬁ\u00a0\u0001ª²"
    fields: [ids]
    expect: {ids: [1, 2, 3, 4, 5, 6]}
  - id: precompiled-short-cluster-as-a-key
    rule: precompiled.short-cluster
    text: "e\u0301"
    fields: [ids]
    expect: {ids: [11]}
  - id: precompiled-short-cluster-loses-its-rest
    rule: precompiled.short-cluster
    text: "ª\u0301x\r\nx"
    fields: [ids]
    expect: {ids: [5, 1, 4, 1]}
  - id: precompiled-long-cluster-as-a-key
    rule: precompiled.long-cluster
    text: "ｶﾞ"
    fields: [ids]
    expect: {ids: [16, 17]}
  - id: precompiled-long-cluster-keeps-its-rest
    rule: precompiled.long-cluster
    text: "ª\u0301\u0301"
    fields: [ids]
    expect: {ids: [5, 13, 13]}
  - id: precompiled-unicode-version
    rule: precompiled.unicode-version
    note: "Marks of Unicode 16 and 17 are lost with their cluster. An unassigned code point is not."
    text: "ª\u0897ª\u1acfª\u1aff"
    fields: [ids]
    expect: {ids: [5, 5, 5, 20]}
---
rule: prepend.always
tokenizer:
  normalizer: {type: Prepend, prepend: "▁"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "▁", "a", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: prepend-always-before-a-letter
    text: "a"
    fields: [ids]
    expect: {ids: [1, 2]}
  - id: prepend-always-before-a-space
    text: " a"
    fields: [ids]
    expect: {ids: [1, 3, 2]}
---
rule: offsets.empty-prepend
tokenizer:
  normalizer: {type: Prepend, prepend: ""}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: offsets-empty-prepend
    shows: offsets
    text: "ab"
    fields: [ids, offsets]
    expect: {ids: [1, 2], offsets: [[0, 0], [1, 2]]}
---
rule: replace.every-match
tokenizer:
  normalizer: {type: Replace, pattern: {String: " "}, content: "▁"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "▁", "a", "b", "\t", "\u00a0", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-every-match-of-a-space
    text: " a  b\t\u00a0"
    fields: [ids]
    expect: {ids: [1, 2, 1, 1, 3, 4, 5]}
---
rule: regex.space
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: '\s+'}, content: " "}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "a", " ", "\u001c", "\u200b", "\ufeff", "\t", "\n", "\u0085", "\u00a0", "\u3000"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-space-in-a-replace
    text: "a\t\n\u0085\u00a0\u3000a\u001c\u200b\ufeffa"
    fields: [ids]
    expect: {ids: [1, 2, 1, 3, 4, 5, 1]}
---
rule: offsets.replace-empty-match
tokenizer:
  normalizer: {type: Replace, pattern: {String: ""}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "_", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: offsets-replace-empty-match
    shows: offsets
    text: "ab"
    fields: [ids, offsets]
    expect: {ids: [1, 2, 1, 3, 1], offsets: [[0, 0], [0, 1], [0, 1], [1, 2], [1, 2]]}
---
tokenizer:
  normalizer:
    type: Sequence
    normalizers:
      - {type: Strip, strip_left: false, strip_right: true}
      - {type: Replace, pattern: {Regex: ' {2,}'}, content: "▁"}
  model:
    type: BPE
    vocab: ["a", " ", "▁"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: normalizer-sequence-strips-before-it-replaces
    rule: normalizer-sequence.in-order
    text: "a  a  "
    fields: [ids]
    expect: {ids: [0, 2, 0]}
  - id: offsets-replace-of-a-run-of-spaces
    rule: offsets.replace
    shows: offsets
    text: "a   a"
    fields: [ids, offsets]
    expect: {ids: [0, 2, 0], offsets: [[0, 1], [3, 4], [4, 5]]}
---
tokenizer:
  normalizer: {type: Strip, strip_left: false, strip_right: true}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "a"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-white-space-at-the-end
    rule: strip.white-space
    text: "a\t\u000b\u0085\u00a0\u2028\u3000"
    fields: [ids]
    expect: {ids: [1]}
  - id: strip-white-space-keeps-a-separator
    rule: strip.white-space
    text: "a\u001f "
    fields: [ids]
    expect: {ids: [1, 0]}
  - id: strip-white-space-keeps-a-byte-order-mark
    rule: strip.white-space
    text: "a\ufeff "
    fields: [ids]
    expect: {ids: [1, 0]}
---
tokenizer:
  normalizer:
    type: Precompiled
    precompiled_charsmap: "AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIIMAgCFEAIAAAAAAAAAAAAAAAAAhBwCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACnkQIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADhgAMA4ZgDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA64WAAA=="
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model:
    type: Unigram
    unk_id: 0
    vocab: [["<unk>", 0.0], ["▁", -1.0], ["\u1102", -1.0], ["\u1167", -1.0], ["녀", -1.0]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: precompiled-long-cluster-of-jamo-in-ids
    rule: precompiled.long-cluster
    note: "The table's only key is these two jamo, which have 6 bytes together."
    text: "\u1102\u1167"
    fields: [ids]
    expect: {ids: [1, 2, 3]}
