# yaml-language-server: $schema=../../schemas/cases.schema.json
# Normalization forms, case and accents. Each model gives one token for each character.
format: 1
rule: nfc.form
tokenizer:
  normalizer: {type: NFC}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "é", "x", "q", "\u0323", "\u0307", "a", "\u0305", "\u0301", "Å", "Ω", "क",
      "\u093c", "한", "ﬁ", "²", "e", "\u1df9", "𑤵", "𑤰", "ȫ"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfc-composes
    rule: spans.composition
    shows: offsets
    note: "The composed character covers only the base, not the mark."
    text: "e\u0301x"
    expect: {ids: [1, 2], tokens: ["é", "x"], offsets: [[0, 1], [2, 3]], word_ids: [0, 0]}
  - id: nfc-reorders-marks
    text: "q\u0307\u0323"
    expect:
      ids: [3, 4, 5]
      tokens: ["q", "\u0323", "\u0307"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: nfc-blocked-mark
    text: "a\u0305\u0301"
    expect:
      ids: [6, 7, 8]
      tokens: ["a", "\u0305", "\u0301"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: nfc-singleton
    text: "\u212b\u2126"
    expect: {ids: [9, 10], tokens: ["Å", "Ω"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: nfc-exclusion
    note: "An excluded character is decomposed and stays so."
    text: "\u0958"
    expect: {ids: [11, 12], tokens: ["क", "\u093c"], offsets: [[0, 1], [0, 1]], word_ids: [0, 0]}
  - id: nfc-hangul
    text: "\u1112\u1161\u11ab"
    expect: {ids: [13], tokens: ["한"], offsets: [[0, 1]], word_ids: [0]}
  - id: nfc-keeps-compatibility
    text: "ﬁ²"
    expect: {ids: [14, 15], tokens: ["ﬁ", "²"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: nfc-leading-mark
    text: "\u0301e"
    expect: {ids: [8, 16], tokens: ["\u0301", "e"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: nfc-unicode-9-classes
    rule: normal-forms.unicode-version
    note: "U+1DF9 is from Unicode 10, so it counts as a starter and blocks composition."
    text: "a\u1df9\u0301"
    expect:
      ids: [6, 17, 8]
      tokens: ["a", "\u1df9", "\u0301"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: nfc-unicode-9-pairs
    rule: normal-forms.unicode-version
    note: "These compose only since Unicode 13."
    text: "\U00011935\U00011930"
    expect: {ids: [18, 19], tokens: ["𑤵", "𑤰"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: nfc-alone
    op: normalize
    text: "o\u0308\u0304"
    expect: {normalized: "ȫ"}
---
rule: nfd.form
tokenizer:
  normalizer: {type: NFD}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "e", "\u0301", "x", "\u0323", "\u0302", "ᄒ", "ᅡ", "ᆫ", "d", "\u0307", "ﬁ", "𑤸"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfd-expands
    rule: spans.decomposition
    shows: offsets
    note: "Both parts share the source's span."
    text: "éx"
    expect:
      ids: [1, 2, 3]
      tokens: ["e", "\u0301", "x"]
      offsets: [[0, 1], [0, 1], [1, 2]]
      word_ids: [0, 0, 0]
  - id: nfd-two-levels
    text: "ệ"
    expect:
      ids: [1, 4, 5]
      tokens: ["e", "\u0323", "\u0302"]
      offsets: [[0, 1], [0, 1], [0, 1]]
      word_ids: [0, 0, 0]
  - id: nfd-hangul
    text: "한"
    expect:
      ids: [6, 7, 8]
      tokens: ["ᄒ", "ᅡ", "ᆫ"]
      offsets: [[0, 1], [0, 1], [0, 1]]
      word_ids: [0, 0, 0]
  - id: nfd-reorders-marks
    text: "ḋ\u0323"
    expect:
      ids: [9, 4, 10]
      tokens: ["d", "\u0323", "\u0307"]
      offsets: [[0, 1], [1, 2], [1, 2]]
      word_ids: [0, 0, 0]
  - id: nfd-keeps-compatibility
    text: "ﬁ"
    expect: {ids: [11], tokens: ["ﬁ"], offsets: [[0, 1]], word_ids: [0]}
  - id: nfd-unicode-9
    rule: normal-forms.unicode-version
    note: "It decomposes only since Unicode 13."
    text: "𑤸"
    expect: {ids: [12], tokens: ["𑤸"], offsets: [[0, 1]], word_ids: [0]}
---
rule: nfkc.form
tokenizer:
  normalizer: {type: NFKC}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "f", "i", "x", "A", "ガ", "a", " ", "1", "⁄", "2", "ṩ", "\u0308", "㋿", "🅬"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfkc-ligature
    text: "ﬁx"
    expect:
      ids: [1, 2, 3]
      tokens: ["f", "i", "x"]
      offsets: [[0, 1], [0, 1], [1, 2]]
      word_ids: [0, 0, 0]
  - id: nfkc-width
    text: "Ａｶﾞ"
    expect: {ids: [4, 5], tokens: ["A", "ガ"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: nfkc-spaces
    text: "a\u00a0\u3000"
    expect:
      ids: [6, 7, 7]
      tokens: ["a", " ", " "]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: nfkc-fraction
    text: "½²"
    expect:
      ids: [8, 9, 10, 10]
      tokens: ["1", "⁄", "2", "2"]
      offsets: [[0, 1], [0, 1], [0, 1], [1, 2]]
      word_ids: [0, 0, 0, 0]
  - id: nfkc-recomposes
    text: "ẛ\u0323"
    expect: {ids: [11], tokens: ["ṩ"], offsets: [[0, 1]], word_ids: [0]}
  - id: nfkc-space-and-mark
    text: "¨"
    expect: {ids: [7, 12], tokens: [" ", "\u0308"], offsets: [[0, 1], [0, 1]], word_ids: [0, 0]}
  - id: nfkc-unicode-9
    rule: normal-forms.unicode-version
    note: "Both have had a mapping since Unicode 12."
    text: "㋿🅬"
    expect: {ids: [13, 14], tokens: ["㋿", "🅬"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: nfkd.form
tokenizer:
  normalizer: {type: NFKD}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "f", "i", "e", "\u0301", "k", "g", ".", "s", "\u0323", "\u0307", "㋿", "ꟲ"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfkd-ligature-and-accent
    text: "ﬁé"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["f", "i", "e", "\u0301"]
      offsets: [[0, 1], [0, 1], [1, 2], [1, 2]]
      word_ids: [0, 0, 0, 0]
  - id: nfkd-square
    text: "㎏…"
    expect:
      ids: [5, 6, 7, 7, 7]
      tokens: ["k", "g", ".", ".", "."]
      offsets: [[0, 1], [0, 1], [1, 2], [1, 2], [1, 2]]
      word_ids: [0, 0, 0, 0, 0]
  - id: nfkd-long-s
    text: "ẛ\u0323"
    expect:
      ids: [8, 9, 10]
      tokens: ["s", "\u0323", "\u0307"]
      offsets: [[0, 1], [1, 2], [1, 2]]
      word_ids: [0, 0, 0]
  - id: nfkd-unicode-9
    rule: normal-forms.unicode-version
    text: "㋿ꟲ"
    expect: {ids: [11, 12], tokens: ["㋿", "ꟲ"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: lowercase.each-character
tokenizer:
  normalizer: {type: Lowercase}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "a", "b", "1", "ο", "σ", " ", "i", "\u0307", "x", "ß", "ſ", "ς", "ⱥ", "k", "ǆ",
      "ⓐ", "ⅳ", "𐐨", "\u1c8a", "\ua7cf", "\ua7dd"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: lowercase-ascii
    text: "aB1"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "b", "1"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: lowercase-final-sigma
    rule: lowercase.no-final-sigma
    note: "There is no final-sigma rule."
    text: "ΟΣ Σ"
    expect:
      ids: [4, 5, 6, 5]
      tokens: ["ο", "σ", " ", "σ"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
  - id: lowercase-dotted-i
    rule: lowercase.full-mapping
    note: "One character becomes two."
    text: "İx"
    expect:
      ids: [7, 8, 9]
      tokens: ["i", "\u0307", "x"]
      offsets: [[0, 1], [0, 1], [1, 2]]
      word_ids: [0, 0, 0]
  - id: lowercase-is-not-folding
    text: "ßẞſς"
    expect:
      ids: [10, 10, 11, 12]
      tokens: ["ß", "ß", "ſ", "ς"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
  - id: lowercase-changes-utf8-length
    text: "\u023a\u212ax"
    expect:
      ids: [13, 14, 9]
      tokens: ["ⱥ", "k", "x"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: lowercase-titlecase-and-symbols
    text: "ǅⒶⅣ"
    expect:
      ids: [15, 16, 17]
      tokens: ["ǆ", "ⓐ", "ⅳ"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: lowercase-astral
    text: "𐐀a"
    expect: {ids: [18, 1], tokens: ["𐐨", "a"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: lowercase-unicode-17
    rule: lowercase.unicode-version
    note: "Capitals of Unicode 16, 17 and 18. The last is unknown."
    text: "\u1c89\ua7ce\ua7dd"
    expect:
      ids: [19, 20, 21]
      tokens: ["\u1c8a", "\ua7cf", "\ua7dd"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: lowercase-empty
    rule: pipeline.empty-text
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
note: "It removes marks of all three kinds, and does not decompose first."
tokenizer:
  normalizer: {type: StripAccents}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "é", "e", "x", "क", "1", "❤", "a", "\u1df9", "\U000111c9"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-accents-precomposed
    rule: strip-accents.no-decomposition
    text: "ée\u0301x"
    expect:
      ids: [1, 2, 3]
      tokens: ["é", "e", "x"]
      offsets: [[0, 1], [1, 2], [3, 4]]
      word_ids: [0, 0, 0]
  - id: strip-accents-spacing-and-enclosing
    rule: strip-accents.removes-marks
    text: "का1\u20dd"
    expect: {ids: [4, 5], tokens: ["क", "1"], offsets: [[0, 1], [2, 3]], word_ids: [0, 0]}
  - id: strip-accents-only-marks
    rule: strip-accents.removes-marks
    text: "\u0301\u0308"
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: strip-accents-variation-selector
    rule: strip-accents.removes-marks
    text: "❤\ufe0f"
    expect: {ids: [6], tokens: ["❤"], offsets: [[0, 1]], word_ids: [0]}
  - id: strip-accents-unicode-9
    rule: strip-accents.unicode-version
    note: "Marks of Unicode 9 and 10."
    text: "a\u1dfb\u1df9"
    expect: {ids: [7, 8], tokens: ["a", "\u1df9"], offsets: [[0, 1], [2, 3]], word_ids: [0, 0]}
  - id: strip-accents-changed-category
    rule: strip-accents.unicode-version
    text: "ᳲ\U000111c9"
    expect: {ids: [9], tokens: ["\U000111c9"], offsets: [[1, 2]], word_ids: [0]}
---
tokenizer:
  normalizer: {type: Sequence, normalizers: [{type: NFD}, {type: StripAccents}, {type: Lowercase}]}
  model: {type: BPE, unk_token: "?", vocab: ["?", "e", "x", "a", "i", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: normalizer-sequence-strips-decomposed
    rule: normalizer-sequence.in-order
    text: "ÉxÅ"
    expect:
      ids: [1, 2, 3]
      tokens: ["e", "x", "a"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: normalizer-sequence-keeps-spans
    rule: offsets.removal
    shows: offsets
    text: "İ\u0301 ệa"
    expect:
      ids: [4, 5, 1, 3]
      tokens: ["i", " ", "e", "a"]
      offsets: [[0, 1], [2, 3], [3, 4], [4, 5]]
      word_ids: [0, 0, 0, 0]
---
rule: normalizer-sequence.in-order
note: "Members run in order, nested ones too."
tokenizer:
  normalizer:
    type: Sequence
    normalizers:
      - {type: Replace, pattern: {String: "a"}, content: "b"}
      - type: Sequence
        normalizers: [{type: Lowercase}, {type: Replace, pattern: {String: "b"}, content: "c"}]
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: normalizer-sequence-order
    text: "Aab"
    expect:
      ids: [1, 2, 2]
      tokens: ["a", "c", "c"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
---
rule: normalizer-sequence.empty
tokenizer:
  normalizer: {type: Sequence, normalizers: []}
  model: {type: BPE, unk_token: "?", vocab: ["?", "A", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: normalizer-sequence-empty
    text: "A "
    expect: {ids: [1, 2], tokens: ["A", " "], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: normal-forms.long-runs
tokenizer:
  normalizer: {type: NFC}
  model: {type: BPE, vocab: ["?", "a", "ä", "\u0308"], unk_token: "?"}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfc-takes-a-long-run-of-marks
    note: "Unicode's stream-safe format allows 30 marks in a row, and the reference has no limit."
    text: "a\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308"
    expect:
      ids: [2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3,
        3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
      tokens: ["ä", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308"]
      offsets: [[0, 1], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9], [9, 10],
        [10, 11], [11, 12], [12, 13], [13, 14], [14, 15], [15, 16], [16, 17], [17, 18],
        [18, 19], [19, 20], [20, 21], [21, 22], [22, 23], [23, 24], [24, 25], [25, 26],
        [26, 27], [27, 28], [28, 29], [29, 30], [30, 31], [31, 32], [32, 33], [33, 34],
        [34, 35], [35, 36], [36, 37], [37, 38], [38, 39], [39, 40], [40, 41]]
      word_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
---
rule: normal-forms.long-runs
tokenizer:
  normalizer: {type: NFD}
  model: {type: BPE, vocab: ["?", "a", "ä", "\u0308"], unk_token: "?"}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfd-takes-a-long-run-of-marks
    note: "Unicode's stream-safe format allows 30 marks in a row, and the reference has no limit."
    text: "a\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308"
    expect:
      ids: [1, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3,
        3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
      tokens: ["a", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9],
        [9, 10], [10, 11], [11, 12], [12, 13], [13, 14], [14, 15], [15, 16], [16, 17],
        [17, 18], [18, 19], [19, 20], [20, 21], [21, 22], [22, 23], [23, 24], [24, 25],
        [25, 26], [26, 27], [27, 28], [28, 29], [29, 30], [30, 31], [31, 32], [32, 33],
        [33, 34], [34, 35], [35, 36], [36, 37], [37, 38], [38, 39], [39, 40], [40, 41]]
      word_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
---
rule: normal-forms.long-runs
tokenizer:
  normalizer: {type: NFKC}
  model: {type: BPE, vocab: ["?", "a", "ä", "\u0308"], unk_token: "?"}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfkc-takes-a-long-run-of-marks
    note: "Unicode's stream-safe format allows 30 marks in a row, and the reference has no limit."
    text: "a\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308"
    expect:
      ids: [2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3,
        3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
      tokens: ["ä", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308"]
      offsets: [[0, 1], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9], [9, 10],
        [10, 11], [11, 12], [12, 13], [13, 14], [14, 15], [15, 16], [16, 17], [17, 18],
        [18, 19], [19, 20], [20, 21], [21, 22], [22, 23], [23, 24], [24, 25], [25, 26],
        [26, 27], [27, 28], [28, 29], [29, 30], [30, 31], [31, 32], [32, 33], [33, 34],
        [34, 35], [35, 36], [36, 37], [37, 38], [38, 39], [39, 40], [40, 41]]
      word_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
---
rule: normal-forms.long-runs
tokenizer:
  normalizer: {type: NFKD}
  model: {type: BPE, vocab: ["?", "a", "ä", "\u0308"], unk_token: "?"}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfkd-takes-a-long-run-of-marks
    note: "Unicode's stream-safe format allows 30 marks in a row, and the reference has no limit."
    text: "a\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308\u0308"
    expect:
      ids: [1, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3,
        3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
      tokens: ["a", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308", "\u0308",
        "\u0308"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9],
        [9, 10], [10, 11], [11, 12], [12, 13], [13, 14], [14, 15], [15, 16], [16, 17],
        [17, 18], [18, 19], [19, 20], [20, 21], [21, 22], [22, 23], [23, 24], [24, 25],
        [25, 26], [26, 27], [27, 28], [28, 29], [29, 30], [30, 31], [31, 32], [32, 33],
        [33, 34], [34, 35], [35, 36], [36, 37], [37, 38], [38, 39], [39, 40], [40, 41]]
      word_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
---
tokenizer:
  normalizer: {type: NFC}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "é", "が", "豈", "e", "\u0301", "か", "\u3099", "\uf900", "a", "\u1df6", "\u0323",
      "\u1ac1", "\u0898", "\u0897", "\U000105d2", "\u0307", "\U00011382", "\U000113c9", "q",
      "\u1dfb", "\U000105c9", "\U00011383"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfc-form-composes-in-ids
    rule: nfc.form
    text: "e\u0301か\u3099\uf900"
    fields: [ids]
    expect: {ids: [1, 2, 3]}
  - id: normal-forms-unicode-version-later-marks-keep-their-place
    rule: normal-forms.unicode-version
    text: "a\u1df6\u0323a\u1ac1\u0323a\u0898\u0323a\u0897\u0323"
    fields: [ids]
    expect: {ids: [9, 10, 11, 9, 12, 11, 9, 13, 11, 9, 14, 11]}
  - id: normal-forms-unicode-version-later-pairs-stay-apart
    rule: normal-forms.unicode-version
    text: "\U000105d2\u0307\U00011382\U000113c9"
    fields: [ids]
    expect: {ids: [15, 16, 17, 18]}
  - id: normal-forms-unicode-version-marks-of-9-are-ordered
    rule: normal-forms.unicode-version
    text: "q\u1dfb\u0323"
    fields: [ids]
    expect: {ids: [19, 11, 20]}
  - id: spans-reordering
    rule: spans.reordering
    shows: offsets
    text: "q\u0301\u0323"
    fields: [ids, offsets]
    expect: {ids: [19, 11, 5], offsets: [[0, 1], [1, 2], [2, 3]]}
---
rule: nfd.form
tokenizer:
  normalizer: {type: NFD}
  model: {type: BPE, unk_token: "?", vocab: ["?", "e", "\u0301", "n", "\u0303", "é", "ñ"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfd-form-expands-in-ids
    text: "éñ"
    fields: [ids]
    expect: {ids: [1, 2, 3, 4]}
---
rule: normal-forms.unicode-version
tokenizer:
  normalizer: {type: NFKC}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "\U0001fbf0", "\ua7f2", "\U0001e030", "\U0001ccd6", "配", "\U0001f23b", "0", "C",
      "а", "A"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: normal-forms-unicode-version-later-compatibility-characters
    text: "\U0001fbf0\ua7f2\U0001e030\U0001ccd6\U0001f23b"
    fields: [ids]
    expect: {ids: [1, 2, 3, 4, 5]}
---
tokenizer:
  normalizer: {type: Lowercase}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "é", "i", "б", "ա", "\u2d00", "\uab70", "ａ", "É", "I", "Б", "Ա", "Ⴀ", "Ꭰ", "Ａ",
      "ა", "\ua794", "\ua7c8", "\u2c5f", "\U00010d70", "\u1c90", "\ua7c4", "\ua7c7", "\u2c2f",
      "\U00010d50", "\u0307", "x", "İ"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: lowercase-each-character-in-other-scripts
    rule: lowercase.each-character
    text: "ÉIБԱႠᎠＡ"
    fields: [ids]
    expect: {ids: [1, 2, 3, 4, 5, 6, 7]}
  - id: lowercase-unicode-version-capitals-of-11-to-16
    rule: lowercase.unicode-version
    text: "\u1c90\ua7c4\ua7c7\u2c2f\U00010d50"
    fields: [ids]
    expect: {ids: [15, 16, 17, 18, 19]}
  - id: offsets-expansion-lowercase
    rule: offsets.expansion
    shows: offsets
    text: "İx"
    fields: [ids, offsets]
    expect: {ids: [2, 25, 26], offsets: [[0, 1], [0, 1], [1, 2]]}
---
rule: strip-accents.unicode-version
tokenizer:
  normalizer: {type: StripAccents}
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "a", "\U0001e94b", "\u07fd", "\u1abf", "\u0898", "\U0001e94a"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-accents-unicode-version-later-letters-and-marks
    text: "a\U0001e94a\U0001e94b\u07fd\u1abf\u0898"
    fields: [ids]
    expect: {ids: [1, 2, 3, 4, 5]}
---
tokenizer:
  normalizer: {type: NFKC}
  model:
    type: BPE
    vocab: ["a", "f", "l"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: spans-decomposition-of-a-ligature
    rule: spans.decomposition
    shows: offsets
    text: "aﬂa"
    fields: [ids, offsets]
    expect: {ids: [0, 1, 2, 0], offsets: [[0, 1], [1, 2], [1, 2], [2, 3]]}
---
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  model:
    type: BPE
    vocab: ["i", " ", "水"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: offsets-expansion-beside-a-stripped-dot
    rule: offsets.expansion
    shows: offsets
    text: "水İ水"
    fields: [ids, offsets]
    expect:
      ids: [1, 2, 1, 0, 1, 2, 1]
      offsets: [[0, 1], [0, 1], [0, 1], [1, 2], [2, 3], [2, 3], [2, 3]]
