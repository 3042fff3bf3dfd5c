# yaml-language-server: $schema=../../schemas/cases.schema.json
# Splitting by class of character. Each model gives one token for each piece.
format: 1
tokenizer:
  pre_tokenizer: {type: Whitespace}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "it", "'", "s", "ok", "!!,", "a_1", "a", "b", "c", "\u001c", "e\u0301\u200db‿c",
      "²", "Ⅳx", "aⒶ", "a\u1c89", "\u088f", "é", ","]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: whitespace-words-and-runs
    rule: whitespace.runs
    text: "it's ok!!, a_1"
    expect:
      ids: [1, 2, 3, 4, 5, 6]
      tokens: ["it", "'", "s", "ok", "!!,", "a_1"]
      offsets: [[0, 2], [2, 3], [3, 4], [5, 7], [7, 10], [11, 14]]
      word_ids: [0, 1, 2, 3, 4, 5]
  - id: whitespace-unicode-spaces
    rule: whitespace.white-space
    text: "a\u00a0b\u0085c\u3000"
    expect:
      ids: [7, 8, 9]
      tokens: ["a", "b", "c"]
      offsets: [[0, 1], [2, 3], [4, 5]]
      word_ids: [0, 1, 2]
  - id: whitespace-separators-are-not-spaces
    rule: whitespace.white-space
    text: "a\u001cb"
    expect:
      ids: [7, 10, 8]
      tokens: ["a", "\u001c", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
  - id: whitespace-marks-and-joiners
    rule: whitespace.word-characters
    text: "e\u0301\u200db‿c"
    expect: {ids: [11], tokens: ["e\u0301\u200db‿c"], offsets: [[0, 6]], word_ids: [0]}
  - id: whitespace-other-numbers
    rule: whitespace.word-characters
    note: "Only decimal digits and letter numbers are word characters."
    text: "a²b Ⅳx"
    expect:
      ids: [7, 12, 8, 13]
      tokens: ["a", "²", "b", "Ⅳx"]
      offsets: [[0, 1], [1, 2], [2, 3], [4, 6]]
      word_ids: [0, 1, 2, 3]
  - id: whitespace-circled-letter
    rule: whitespace.word-characters
    text: "aⒶ"
    expect: {ids: [14], tokens: ["aⒶ"], offsets: [[0, 2]], word_ids: [0]}
  - id: whitespace-unicode-16
    rule: whitespace.unicode-version
    text: "a\u1c89 a\u088f"
    expect:
      ids: [15, 7, 16]
      tokens: ["a\u1c89", "a", "\u088f"]
      offsets: [[0, 2], [3, 4], [4, 5]]
      word_ids: [0, 1, 2]
  - id: whitespace-only-spaces
    rule: whitespace.runs
    text: " \n"
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: whitespace-alone
    rule: whitespace.runs
    op: pre_tokenize
    text: " é, b"
    expect: {pieces: ["é", ",", "b"], piece_offsets: [[1, 2], [2, 3], [4, 5]]}
---
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "a,b", "c!", "a", "b", "c", "d", "a\u001f\u200b\u180e\ufeffb", "😀", "é"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: whitespace-split-keeps-punctuation
    rule: whitespace-split.splits
    text: " a,b  c! "
    expect: {ids: [1, 2], tokens: ["a,b", "c!"], offsets: [[1, 4], [6, 8]], word_ids: [0, 1]}
  - id: whitespace-split-line-ends
    rule: whitespace-split.white-space
    text: "a\r\nb\u000bc\u0085d"
    expect:
      ids: [3, 4, 5, 6]
      tokens: ["a", "b", "c", "d"]
      offsets: [[0, 1], [3, 4], [5, 6], [7, 8]]
      word_ids: [0, 1, 2, 3]
  - id: whitespace-split-unicode-spaces
    rule: whitespace-split.white-space
    text: "a\u00a0b\u2028c\u1680d"
    expect:
      ids: [3, 4, 5, 6]
      tokens: ["a", "b", "c", "d"]
      offsets: [[0, 1], [2, 3], [4, 5], [6, 7]]
      word_ids: [0, 1, 2, 3]
  - id: whitespace-split-not-spaces
    rule: whitespace-split.white-space
    text: "a\u001f\u200b\u180e\ufeffb"
    expect: {ids: [7], tokens: ["a\u001f\u200b\u180e\ufeffb"], offsets: [[0, 6]], word_ids: [0]}
  - id: whitespace-split-astral-offsets
    rule: offsets.characters
    shows: offsets
    text: "😀 é a"
    expect:
      ids: [8, 9, 3]
      tokens: ["😀", "é", "a"]
      offsets: [[0, 1], [2, 3], [4, 5]]
      word_ids: [0, 1, 2]
  - id: whitespace-split-empty
    rule: pipeline.empty-text
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
tokenizer:
  pre_tokenizer: {type: BertPreTokenizer}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "a", ".", "b", "it", "'", "s", "$", "+", "c", "^", "d", "`", "e", "a€b©c", "«",
      "»", "—", "。", "_", "⹂", "b⹃c", "᙭"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-pre-tokenizer-isolates-punctuation
    rule: bert-pre-tokenizer.punctuation
    text: "a...b it's"
    expect:
      ids: [1, 2, 2, 2, 3, 4, 5, 6]
      tokens: ["a", ".", ".", ".", "b", "it", "'", "s"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [6, 8], [8, 9], [9, 10]]
      word_ids: [0, 1, 2, 3, 4, 5, 6, 7]
  - id: bert-pre-tokenizer-ascii-symbols
    rule: bert-pre-tokenizer.symbols
    text: "a$b+c^d`e"
    expect:
      ids: [1, 7, 3, 8, 9, 10, 11, 12, 13]
      tokens: ["a", "$", "b", "+", "c", "^", "d", "`", "e"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9]]
      word_ids: [0, 1, 2, 3, 4, 5, 6, 7, 8]
  - id: bert-pre-tokenizer-other-symbols
    rule: bert-pre-tokenizer.symbols
    text: "a€b©c"
    expect: {ids: [14], tokens: ["a€b©c"], offsets: [[0, 5]], word_ids: [0]}
  - id: bert-pre-tokenizer-unicode-punctuation
    rule: bert-pre-tokenizer.punctuation
    text: "«a»—b。"
    expect:
      ids: [15, 1, 16, 17, 3, 18]
      tokens: ["«", "a", "»", "—", "b", "。"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6]]
      word_ids: [0, 1, 2, 3, 4, 5]
  - id: bert-pre-tokenizer-underscore
    rule: bert-pre-tokenizer.punctuation
    text: "a_b"
    expect:
      ids: [1, 19, 3]
      tokens: ["a", "_", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
  - id: bert-pre-tokenizer-spaces
    rule: bert-pre-tokenizer.white-space
    text: " a\u00a0b\t"
    expect: {ids: [1, 3], tokens: ["a", "b"], offsets: [[1, 2], [3, 4]], word_ids: [0, 1]}
  - id: bert-pre-tokenizer-unicode-8
    rule: bert-pre-tokenizer.unicode-version
    note: "Punctuation of Unicode 7 and 9."
    text: "a⹂b⹃c"
    expect:
      ids: [1, 20, 21]
      tokens: ["a", "⹂", "b⹃c"]
      offsets: [[0, 1], [1, 2], [2, 5]]
      word_ids: [0, 1, 2]
  - id: bert-pre-tokenizer-former-punctuation
    rule: bert-pre-tokenizer.unicode-version
    text: "a᙭b"
    expect:
      ids: [1, 22, 3]
      tokens: ["a", "᙭", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
---
rule: punctuation.characters
tokenizer:
  pre_tokenizer: {type: Punctuation, behavior: Isolated}
  model:
    type: WordLevel
    unk_token: "<unk>"
    vocab: ["<unk>", ",", "a", "!", "?", "b c", ".", "$", "b€c", "¿", "d⹕"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: punctuation-isolated
    text: ",a!?b c."
    expect:
      ids: [1, 2, 3, 4, 5, 6]
      tokens: [",", "a", "!", "?", "b c", "."]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 7], [7, 8]]
      word_ids: [0, 1, 2, 3, 4, 5]
  - id: punctuation-isolated-classes
    text: "a$b€c¿d⹕"
    expect:
      ids: [2, 7, 8, 9, 10]
      tokens: ["a", "$", "b€c", "¿", "d⹕"]
      offsets: [[0, 1], [1, 2], [2, 5], [5, 6], [6, 8]]
      word_ids: [0, 1, 2, 3, 4]
---
rule: punctuation.behavior
tokenizer:
  pre_tokenizer: {type: Punctuation, behavior: Removed}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: punctuation-removed
    text: ",a!?b c."
    expect: {ids: [1, 2], tokens: ["a", "b c"], offsets: [[1, 2], [4, 7]], word_ids: [0, 1]}
---
rule: punctuation.behavior
tokenizer:
  pre_tokenizer: {type: Punctuation, behavior: MergedWithPrevious}
  model: {type: WordLevel, unk_token: "<unk>", vocab: ["<unk>", ",", "a!", "?", "b c."]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: punctuation-merged-with-previous
    text: ",a!?b c."
    expect:
      ids: [1, 2, 3, 4]
      tokens: [",", "a!", "?", "b c."]
      offsets: [[0, 1], [1, 3], [3, 4], [4, 8]]
      word_ids: [0, 1, 2, 3]
---
rule: punctuation.behavior
tokenizer:
  pre_tokenizer: {type: Punctuation, behavior: MergedWithNext}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", ",a", "!", "?b c", "."]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: punctuation-merged-with-next
    text: ",a!?b c."
    expect:
      ids: [1, 2, 3, 4]
      tokens: [",a", "!", "?b c", "."]
      offsets: [[0, 2], [2, 3], [3, 7], [7, 8]]
      word_ids: [0, 1, 2, 3]
---
rule: punctuation.behavior
tokenizer:
  pre_tokenizer: {type: Punctuation, behavior: Contiguous}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", ",", "a", "!?", "b c", "."]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: punctuation-contiguous
    text: ",a!?b c."
    expect:
      ids: [1, 2, 3, 4, 5]
      tokens: [",", "a", "!?", "b c", "."]
      offsets: [[0, 1], [1, 2], [2, 4], [4, 7], [7, 8]]
      word_ids: [0, 1, 2, 3, 4]
---
tokenizer:
  pre_tokenizer: {type: Digits, individual_digits: true}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "a", "1", "2", "3", " ", "4", "٣", "²", "½", "Ⅳ", "三", "\U00011de0",
      "a\U0001246fa"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: digits-individual
    rule: digits.individual
    text: "a123 4"
    expect:
      ids: [1, 2, 3, 4, 5, 6]
      tokens: ["a", "1", "2", "3", " ", "4"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6]]
      word_ids: [0, 1, 2, 3, 4, 5]
  - id: digits-individual-every-number
    rule: digits.every-number
    text: "٣²½Ⅳ三"
    expect:
      ids: [7, 8, 9, 10, 11]
      tokens: ["٣", "²", "½", "Ⅳ", "三"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5]]
      word_ids: [0, 1, 2, 3, 4]
  - id: digits-individual-unicode-17
    rule: digits.unicode-version
    note: "Numerals of Unicode 17 and 18."
    text: "a\U00011de0a\U0001246fa"
    expect:
      ids: [1, 12, 13]
      tokens: ["a", "\U00011de0", "a\U0001246fa"]
      offsets: [[0, 1], [1, 2], [2, 5]]
      word_ids: [0, 1, 2]
---
tokenizer:
  pre_tokenizer: {type: Digits, individual_digits: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "12", "a", "3", ".", "45", "1٣²", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: digits-grouped
    rule: digits.grouped
    text: "12a3.45"
    expect:
      ids: [1, 2, 3, 4, 5]
      tokens: ["12", "a", "3", ".", "45"]
      offsets: [[0, 2], [2, 3], [3, 4], [4, 5], [5, 7]]
      word_ids: [0, 1, 2, 3, 4]
  - id: digits-grouped-mixed-scripts
    rule: digits.every-number
    text: "1٣²x"
    expect: {ids: [6, 7], tokens: ["1٣²", "x"], offsets: [[0, 3], [3, 4]], word_ids: [0, 1]}
---
tokenizer:
  pre_tokenizer: {type: UnicodeScripts}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "ab", "вг", "中", "a ", "в ", "b", "a", "中あカー", "1,", "e", "\u0301", "a\u0378", "в",
      "𞤀 ", "a𑴀"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unicode-scripts-splits
    rule: unicode-scripts.splits
    text: "abвг中"
    expect:
      ids: [1, 2, 3]
      tokens: ["ab", "вг", "中"]
      offsets: [[0, 2], [2, 4], [4, 5]]
      word_ids: [0, 1, 2]
  - id: unicode-scripts-space-joins-the-left
    rule: unicode-scripts.spaces
    text: "a в b"
    expect:
      ids: [4, 5, 6]
      tokens: ["a ", "в ", "b"]
      offsets: [[0, 2], [2, 4], [4, 5]]
      word_ids: [0, 1, 2]
  - id: unicode-scripts-leading-spaces
    rule: unicode-scripts.leading-spaces
    note: "They are dropped."
    text: "  a"
    expect: {ids: [7], tokens: ["a"], offsets: [[2, 3]], word_ids: [0]}
  - id: unicode-scripts-japanese
    rule: unicode-scripts.japanese
    note: "Kana and the long-vowel mark count as Han."
    text: "中あカーa"
    expect: {ids: [8, 7], tokens: ["中あカー", "a"], offsets: [[0, 4], [4, 5]], word_ids: [0, 1]}
  - id: unicode-scripts-common
    rule: unicode-scripts.common
    text: "a1,b"
    expect:
      ids: [7, 9, 6]
      tokens: ["a", "1,", "b"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
  - id: unicode-scripts-inherited
    rule: unicode-scripts.common
    text: "e\u0301b"
    expect:
      ids: [10, 11, 6]
      tokens: ["e", "\u0301", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
  - id: unicode-scripts-unassigned
    rule: unicode-scripts.spaces
    text: "a\u0378в"
    expect: {ids: [12, 13], tokens: ["a\u0378", "в"], offsets: [[0, 2], [2, 3]], word_ids: [0, 1]}
  - id: unicode-scripts-unicode-9
    rule: unicode-scripts.unicode-version
    text: "a𞤀 a𑴀"
    expect:
      ids: [7, 14, 15]
      tokens: ["a", "𞤀 ", "a𑴀"]
      offsets: [[0, 1], [1, 3], [3, 5]]
      word_ids: [0, 1, 2]
---
rule: char-delimiter.splits
tokenizer:
  pre_tokenizer: {type: CharDelimiterSplit, delimiter: "-"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b c", "a b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: char-delimiter
    text: "-a--b c-"
    expect: {ids: [1, 2], tokens: ["a", "b c"], offsets: [[1, 2], [4, 7]], word_ids: [0, 1]}
  - id: char-delimiter-absent
    text: "a b"
    expect: {ids: [3], tokens: ["a b"], offsets: [[0, 3]], word_ids: [0]}
---
rule: char-delimiter.splits
tokenizer:
  pre_tokenizer: {type: CharDelimiterSplit, delimiter: "▁"}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "é"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: char-delimiter-multibyte
    text: "a▁é▁"
    expect: {ids: [1, 2], tokens: ["a", "é"], offsets: [[0, 1], [2, 3]], word_ids: [0, 1]}
---
rule: fixed-length.cuts
tokenizer:
  added_tokens: ["<s>"]
  pre_tokenizer: {type: FixedLength, length: 2}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "ab", " c", "d", "é😀", "e\u0301", "a", "bc"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: fixed-length-remainder
    text: "ab cd"
    expect:
      ids: [1, 2, 3]
      tokens: ["ab", " c", "d"]
      offsets: [[0, 2], [2, 4], [4, 5]]
      word_ids: [0, 1, 2]
  - id: fixed-length-counts-characters
    text: "é😀e\u0301"
    expect: {ids: [4, 5], tokens: ["é😀", "e\u0301"], offsets: [[0, 2], [2, 4]], word_ids: [0, 1]}
  - id: fixed-length-restarts-after-added-token
    rule: pipeline.pre-tokenize-each-piece
    text: "a<s>bcd"
    expect:
      ids: [6, 8, 7, 3]
      tokens: ["a", "<s>", "bc", "d"]
      offsets: [[0, 1], [1, 4], [4, 6], [6, 7]]
      word_ids: [0, 1, 2, 3]
---
rule: pre-tokenizer-sequence.in-order
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: WhitespaceSplit}
      - type: Sequence
        pretokenizers:
          - {type: Punctuation, behavior: Isolated}
          - {type: Digits, individual_digits: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "ab", "12", ",", "c", "3"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pre-tokenizer-sequence
    text: "ab12, c3"
    expect:
      ids: [1, 2, 3, 4, 5]
      tokens: ["ab", "12", ",", "c", "3"]
      offsets: [[0, 2], [2, 4], [4, 5], [6, 7], [7, 8]]
      word_ids: [0, 1, 2, 3, 4]
---
rule: pre-tokenizer-sequence.in-order
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers: [{type: FixedLength, length: 3}, {type: WhitespaceSplit}]
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b", "cd"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pre-tokenizer-sequence-order
    text: "a bcd"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "b", "cd"]
      offsets: [[0, 1], [2, 3], [3, 5]]
      word_ids: [0, 1, 2]
---
rule: pre-tokenizer-sequence.empty
tokenizer:
  pre_tokenizer: {type: Sequence, pretokenizers: []}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pre-tokenizer-sequence-empty
    text: "a b"
    expect: {ids: [1], tokens: ["a b"], offsets: [[0, 3]], word_ids: [0]}
---
rule: pipeline.pre-tokenize-each-piece
note: "Pieces keep the original text's offsets."
tokenizer:
  normalizer: {type: NFKD}
  pre_tokenizer: {type: Whitespace}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "fi", "1", "⁄", "2x", "a", "\u0308b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pre-tokenizer-after-normalizer
    text: "ﬁ ½x"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["fi", "1", "⁄", "2x"]
      offsets: [[0, 1], [2, 3], [2, 3], [2, 4]]
      word_ids: [0, 1, 2, 3]
  - id: pre-tokenizer-after-normalizer-splits-an-expansion
    text: "a¨b"
    expect: {ids: [5, 6], tokens: ["a", "\u0308b"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
---
rule: pipeline.pretokenized
note: "Offsets start again in each word, and a word's pieces share its id."
tokenizer:
  added_tokens: ["<s>"]
  pre_tokenizer: {type: Whitespace}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", ",", "b", "c", "d"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pretokenized
    rule: offsets.own-sequence
    shows: offsets
    text: ["a,b", "c d"]
    is_pretokenized: true
    expect:
      ids: [1, 2, 3, 4, 5]
      tokens: ["a", ",", "b", "c", "d"]
      offsets: [[0, 1], [1, 2], [2, 3], [0, 1], [2, 3]]
      word_ids: [0, 0, 0, 1, 1]
  - id: pretokenized-empty-word
    rule: encoding.pretokenized-word-ids
    shows: word_ids
    text: ["a", "", "b"]
    is_pretokenized: true
    expect: {ids: [1, 3], tokens: ["a", "b"], offsets: [[0, 1], [0, 1]], word_ids: [0, 2]}
  - id: pretokenized-no-words
    text: []
    is_pretokenized: true
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: pretokenized-added-token
    text: ["a<s>b", "c"]
    is_pretokenized: true
    expect:
      ids: [1, 6, 3, 4]
      tokens: ["a", "<s>", "b", "c"]
      offsets: [[0, 1], [1, 4], [4, 5], [0, 1]]
      word_ids: [0, 0, 0, 1]
  - id: pretokenized-pair
    text: ["a"]
    is_pretokenized: true
    pair: ["b", "c"]
    expect:
      ids: [1, 3, 4]
      tokens: ["a", "b", "c"]
      offsets: [[0, 1], [0, 1], [0, 1]]
      type_ids: [0, 1, 1]
      word_ids: [0, 0, 1]
      sequence_ids: [0, 1, 1]
---
rule: fixed-length.cuts
tokenizer:
  pre_tokenizer: {type: FixedLength, length: 3}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "😀😀a", "😀b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: fixed-length-astral
    text: "😀😀a😀b"
    expect: {ids: [1, 2], tokens: ["😀😀a", "😀b"], offsets: [[0, 3], [3, 5]], word_ids: [0, 1]}
---
rule: unicode-scripts.leading-spaces
tokenizer:
  pre_tokenizer: {type: UnicodeScripts}
  model: {type: BPE, vocab: ["a", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unicode-scripts-drops-leading-space-on-plain-bpe
    text: " a"
    expect: {ids: [0], tokens: ["a"], offsets: [[1, 2]], word_ids: [0]}
