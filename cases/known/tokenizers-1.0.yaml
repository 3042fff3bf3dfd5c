format: 2
differences:
  - deviation: lenient-truncation
    summary: "tokenizers==1.0.1 cuts even where the special tokens alone exceed `max_length`, and takes any stride."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: unicode-16-punctuation
    summary: "tokenizers==1.0.1 follows Unicode 16 for punctuation that is isolated or removed; the reference follows 8.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: regex-dialect-of-1.0
    summary: "tokenizers==1.0.1 reads a regex in the dialect of `tokenizers` 1.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: unicode-17-normalization
    summary: "tokenizers==1.0.1 follows Unicode 17 in NFC, NFD, NFKC and NFKD; the reference follows 9.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: unicode-18-digits
    summary: "tokenizers==1.0.1 follows Unicode 18 in Digits; the reference follows 17.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: unicode-18-lowercase
    summary: "tokenizers==1.0.1 follows Unicode 18 in lowercasing; the reference follows 17.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: special-tokens-skipped-by-id
    summary: "tokenizers==1.0.1 skips special tokens in decoding by their ids, and not by their text."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: pre-tokenizers-converted
    summary: "tokenizers==1.0.1 converts ByteLevel and Metaspace to format 2.0, so that it works and decodes on bytes."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: tokens-named-by-id
    summary: "tokenizers==1.0.1 gives a token the text that its id has."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: replace-ignores-empty-string
    summary: "tokenizers==1.0.1 finds the empty string nowhere in Replace, where the reference finds it everywhere."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: post-processors-converted
    summary: "tokenizers==1.0.1 converts the post-processor to a template of format 2.0, by its `type`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: added-matches-never-overlap
    summary: "tokenizers==1.0.1 searches on inside a rejected added token, and not inside stripped white space."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: last-added-entry-wins
    summary: "tokenizers==1.0.1 takes the flags of an added token that is listed twice from its last entry."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: replace-matches-in-empty-text
    summary: "tokenizers==1.0.1 lets the Replace normalizer match in empty text."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: unicode-18-and-8-single-word
    summary: "tokenizers==1.0.1 follows Unicode 18 for letters and 8 for other neighbours of a `single_word` token; the reference follows 16.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - deviation: loads-as-1.0
    summary: "tokenizers==1.0.1 takes or refuses a file as a conversion to format 2.0 would."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - waiver: any
    affects: ["leniency in loading"]
    summary: "tokenizers==1.0.1 takes some files that the reference refuses."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - waiver: "model:*"
    affects: ["refusal in loading"]
    summary: "tokenizers==1.0.1 refuses some files that the reference takes, for their model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - waiver: model:BPE
    affects: ["vocabulary entries"]
    summary: "tokenizers==1.0.1 gives other vocabulary entries with some models, such as BPE."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - waiver: file:spelling
    affects: ["ids"]
    summary: "tokenizers==1.0.1 gives other ids with some spellings of a file."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - waiver: model:WordPiece
    affects: ["vocabulary entries"]
    summary: "tokenizers==1.0.1 gives other vocabulary entries with some models, such as WordPiece."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - waiver: "model:BPE.vocab=raw twins"
    affects: ["ids"]
    summary: "tokenizers==1.0.1 gives other ids with the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - waiver: "added_tokens.lstrip=true"
    affects: ["tokens"]
    summary: "tokenizers==1.0.1 gives other tokens on some files, such as one with `lstrip=true` in added tokens and the ByteLevel pre-tokenizer and the Split pre-tokenizer."
    reason: "A bundled case shows it. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
  - waiver: "pre_tokenizer:ByteLevel.add_prefix_space=true"
    affects: ["ids"]
    summary: "tokenizers==1.0.1 gives other ids with `add_prefix_space=true` in the ByteLevel pre-tokenizer."
    reason: "A bundled case shows it. The fault is the implementation's."
    target: tokenizers
    version: "1.0.1"
    reference: "tokenizers 0.23"
    pins: p6426611
