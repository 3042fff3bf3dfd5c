# yaml-language-server: $schema=../../schemas/cases.schema.json
# Normalizer faults from public bug reports. Each note says what went wrong there.
format: 1
rule: lowercase.no-final-sigma
tokenizer:
  normalizer: {type: Lowercase}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "φ", "ω", "σ", "ς"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: lowercase-has-no-final-sigma
    note: "Had no Lowercase normalizer; the fix warns that whole-string lowercasing would turn a last capital sigma into the final form."
    source: "https://github.com/crusoecloud/fastokens/pull/72"
    text: "ΦΩΣ"
    expect:
      ids: [1, 2, 3]
      tokens: ["φ", "ω", "σ"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
---
rule: bert-normalizer.strips-accents
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  pre_tokenizer: {type: BertPreTokenizer}
  model: {type: WordPiece, vocab: ["[UNK]", "か", "##き", "が", "##ぎ"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-strips-kana-voicing-marks
    note: "Stripped only Latin-style accents and left the voicing marks on kana."
    source: "https://github.com/huggingface/swift-transformers/pull/354"
    text: "がぎ"
    expect: {ids: [1, 2], tokens: ["か", "##き"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: bert-normalizer.flags-off
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: false
    lowercase: false
  pre_tokenizer: {type: BertPreTokenizer}
  model: {type: WordPiece, vocab: ["[UNK]", "Öl", "öl", "Ol", "ol"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-cased-stays-cased
    note: "Always lowercased and stripped accents whatever the BertNormalizer flags said."
    source: "https://github.com/ggml-org/llama.cpp/pull/23899"
    text: "Öl"
    expect: {ids: [1], tokens: ["Öl"], offsets: [[0, 2]], word_ids: [0]}
---
rule: nfc.form
tokenizer:
  normalizer: {type: NFC}
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "n", "Ã", "±", "Ì", "ĥ"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfc-is-applied
    note: "Skipped the file's NFC normalizer, so decomposed input got other ids."
    source: "https://github.com/zspacelabs/wordchipper/pull/387"
    text: "n\u0303"
    expect: {ids: [2, 3], tokens: ["Ã", "±"], offsets: [[0, 1], [0, 1]], word_ids: [0, 0]}
---
rule: normal-forms.unicode-version
tokenizer:
  normalizer: {type: NFC}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "q", "\u0301", "\u07fd"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: nfc-uses-old-unicode-tables
    note: "Normalized with newer Unicode data than the reference, which changes the result for recently added combining marks."
    source: "https://github.com/marcelroed/gigatoken/issues/43"
    text: "q\u0301\u07fd"
    expect:
      ids: [1, 2, 3]
      tokens: ["q", "\u0301", "\u07fd"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
---
rule: precompiled.short-cluster
tokenizer:
  normalizer:
    type: Precompiled
    precompiled_charsmap: "AAQAAAAEAAAAAAAAAAAAAAAAAIAAAAAAAgAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBAQIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC67QIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMIEAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMwsAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABvAMOzAA=="
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "o", "ó", "\u0301", "z"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: precompiled-shortest-prefix-drops-mark
    note: "A SentencePiece-faithful longest match differs from the reference, which takes the shortest rule and discards the rest of the grapheme."
    source: "https://github.com/huggingface/tokenizers/issues/2334"
    text: "zº\u0301z"
    expect:
      ids: [4, 1, 4]
      tokens: ["z", "o", "z"]
      offsets: [[0, 1], [1, 2], [3, 4]]
      word_ids: [0, 0, 0]
---
rule: pipeline.together
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  pre_tokenizer: {type: BertPreTokenizer}
  model: {type: WordPiece, vocab: ["[UNK]", "iki", "木", "3"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: offsets-dotted-capital-i-beside-cjk
    note: "Crashed while realigning after accent stripping on text mixing a dotted capital I with CJK."
    source: "https://github.com/sugarme/tokenizer/issues/77"
    text: "İKİ木3"
    expect:
      ids: [1, 2, 3]
      tokens: ["iki", "木", "3"]
      offsets: [[0, 3], [3, 4], [4, 5]]
      word_ids: [0, 1, 2]
