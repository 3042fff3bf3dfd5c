# yaml-language-server: $schema=../../schemas/cases.schema.json
# Model faults from public bug reports. Each note says what went wrong there.
format: 1
rule: bpe.lowest-rank-first
tokenizer:
  model:
    type: BPE
    unk_token: "<unk>"
    vocab: ["<unk>", "i", "n", "k", "nk", "in"]
    merges: ["n k", "i n"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-merges-by-rank-not-position
    note: "Merged from left to right instead of lowest rank first."
    source: "https://github.com/ztxz16/fastllm/pull/715"
    text: "ink"
    expect: {ids: [1, 4], tokens: ["i", "nk"], offsets: [[0, 1], [1, 3]], word_ids: [0, 0]}
---
rule: bpe.lowest-rank-first
tokenizer:
  model:
    type: BPE
    unk_token: "<unk>"
    vocab: ["<unk>", "z", "zzzz", "zz"]
    merges: ["zz zz", "z z"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-new-pair-outranks-its-parent
    note: "Dropped merge candidates whose rank is lower than that of the merge that created them."
    source: "https://github.com/chonkie-inc/tokie/commit/fb5db3867fd99a27e9f9b36c1954521df6ee4b41"
    text: "zzzzz"
    expect: {ids: [2, 1], tokens: ["zzzz", "z"], offsets: [[0, 4], [4, 5]], word_ids: [0, 0]}
---
rule: bpe.suffix
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model:
    type: BPE
    unk_token: "<unk>"
    end_of_word_suffix: "</w>"
    vocab: ["<unk>", "n", "o", "n</w>", "o</w>", "no</w>", "no"]
    merges: ["n o</w>", "n o"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-end-of-word-suffix
    note: "Gave CLIP ids for word-internal pieces at word ends, as if end_of_word_suffix were unset (cause inferred from the ids)."
    source: "https://github.com/huggingface/transformers.js/issues/74"
    text: "no non"
    expect:
      ids: [5, 6, 3]
      tokens: ["no</w>", "no", "n</w>"]
      offsets: [[0, 2], [3, 5], [5, 6]]
      word_ids: [0, 1, 1]
---
rule: model.characters
tokenizer:
  model:
    type: BPE
    unk_token: "<unk>"
    byte_fallback: true
    vocab: ["<unk>", "m", "\u0304", "\r", "\n", "<0x6D>", "<0xCC>", "<0x84>", "<0x0D>", "<0x0A>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-starts-from-code-points
    note: "Seeded BPE with grapheme clusters, so a base plus mark, or CR LF, missed the vocabulary and fell back to bytes."
    source: "https://github.com/huggingface/swift-transformers/pull/355"
    text: "m\u0304\r\n"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["m", "\u0304", "\r", "\n"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
---
rule: model.characters
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  pre_tokenizer: {type: BertPreTokenizer}
  model: {type: WordPiece, vocab: ["[UNK]", "ᄆ", "##ᅮ", "##ᆯ"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-splits-inside-hangul-syllable
    note: "Matched WordPiece pieces on grapheme boundaries, so pieces inside a decomposed syllable were unreachable."
    source: "https://github.com/huggingface/swift-transformers/issues/352"
    text: "물"
    expect:
      ids: [1, 2, 3]
      tokens: ["ᄆ", "##ᅮ", "##ᆯ"]
      offsets: [[0, 1], [0, 1], [0, 1]]
      word_ids: [0, 0, 0]
---
rule: model.characters
tokenizer:
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: Unigram, unk_id: 0, vocab: [["<unk>", 0.0], ["▁", -2.0], ["▁8", -1.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-lattice-on-code-points
    note: "Built the lattice over grapheme clusters, losing a known character that shares a cluster with unknown marks."
    source: "https://github.com/huggingface/swift-transformers/pull/356"
    text: "8\u20dd"
    expect: {ids: [2, 0], tokens: ["▁8", "\u20dd"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: unigram.fuses-unknowns
tokenizer: {model: {type: Unigram, unk_id: 0, vocab: [["<unk>", 0.0], ["d", -1.0]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-fuses-unknown-run
    note: "Emitted an unknown per byte or character instead of one for the whole run."
    source: "https://github.com/chonkie-inc/tokie/commit/fb5db3867fd99a27e9f9b36c1954521df6ee4b41"
    text: "dжщd"
    expect:
      ids: [1, 0, 1]
      tokens: ["d", "жщ", "d"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 0, 0]
---
rule: unigram.byte-fallback
tokenizer:
  model:
    type: Unigram
    unk_id: 0
    vocab: [["<unk>", 0.0], ["r", -1.0], ["<0x09>", -5.0], ["<0xC3>", -5.0], ["<0x9F>", -5.0]]
    byte_fallback: true
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-byte-fallback
    note: "Ignored byte_fallback on Unigram models and emitted the unknown token."
    source: "https://github.com/huggingface/swift-transformers/issues/387"
    text: "r\tßr"
    expect:
      ids: [1, 2, 3, 4, 1]
      tokens: ["r", "<0x09>", "<0xC3>", "<0x9F>", "r"]
      offsets: [[0, 1], [1, 3], [1, 3], [1, 3], [3, 4]]
      word_ids: [0, 0, 0, 0, 0]
---
rule: bpe.fallback-needs-every-byte
tokenizer:
  model:
    type: BPE
    unk_token: "<unk>"
    byte_fallback: true
    vocab: ["<unk>", "t", "<0xC3>", "<0xA5>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bpe-byte-fallback-all-or-nothing
    note: "When only some of the fallback pieces existed, emitted those and an unknown token as well."
    source: "https://github.com/ohdearquant/lattice/pull/260"
    text: "åtøt"
    expect:
      ids: [2, 3, 1, 0, 1]
      tokens: ["<0xC3>", "<0xA5>", "t", "<unk>", "t"]
      offsets: [[0, 1], [0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0, 0]
