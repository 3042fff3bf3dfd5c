format: 2
differences:
  - deviation: unicode-17-accents
    summary: "tokenizers.js follows Unicode 17 for the accents that BertNormalizer strips; the reference follows 8.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: unicode-17-punctuation
    summary: "tokenizers.js follows Unicode 17 for punctuation that is isolated or removed; the reference follows 8.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: "pre_tokenizer:Metaspace.split=false"
    affects: ["encoding"]
    summary: "tokenizers.js ignores `split` in the Metaspace pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: unicode-17-normalization
    summary: "tokenizers.js follows Unicode 17 in NFC, NFD, NFKC and NFKD; the reference follows 9.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: unicode-18-controls
    summary: "tokenizers.js follows Unicode 18 for the control characters that BertNormalizer removes; the reference follows 8.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: "decoder:Metaspace.prepend_scheme=always"
    affects: ["decoding"]
    summary: "tokenizers.js always takes `prepend_scheme` for `always` in the Metaspace decoder in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: "added_tokens.normalized=false"
    affects: ["decoding"]
    summary: "tokenizers.js ignores `normalized` on added tokens in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: "pre_tokenizer:Split.behavior=Removed if invert=true"
    affects: ["encoding"]
    summary: "tokenizers.js always takes `behavior` for `Removed` in the Split pre-tokenizer, where `invert` is `true`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: "pre_tokenizer:Punctuation.behavior=Contiguous if behavior=Removed"
    affects: ["encoding"]
    summary: "tokenizers.js treats `behavior: Removed` as `Contiguous` in the Punctuation pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: "model:BPE.dropout=null"
    affects: ["encoding"]
    summary: "tokenizers.js ignores `dropout` in the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - deviation: unicode-17-marks
    summary: "tokenizers.js follows Unicode 17 in StripAccents; the reference follows 9.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: any
    affects: ["leniency in loading"]
    summary: "tokenizers.js takes some files that the reference refuses."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "model:*"
    affects: ["refusal in loading"]
    summary: "tokenizers.js refuses some files that the reference takes, for their model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: model:BPE
    affects: ["vocabulary entries"]
    summary: "tokenizers.js gives other vocabulary entries with some models, such as BPE."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "decoder:*"
    affects: ["refusal in loading"]
    summary: "tokenizers.js refuses some files that the reference takes, for their decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: input:empty
    affects: ["refusal in decoding"]
    summary: "tokenizers.js refuses some requests in decoding that the reference takes with empty input."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: decoder:CTC
    affects: ["decoded text"]
    summary: "tokenizers.js gives other decoded text with the CTC decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: added_tokens
    affects: ["ids", "vocabulary entries"]
    summary: "tokenizers.js gives other ids with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "normalizer:*"
    affects: ["refusal in loading"]
    summary: "tokenizers.js refuses some files that the reference takes, for their normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: model:Unigram
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some models, such as Unigram."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: file:omissions
    affects: ["refusal in loading"]
    summary: "tokenizers.js refuses some files that the reference takes with a file that leaves out a stage's key."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: model:WordLevel
    affects: ["tokens", "vocabulary entries"]
    summary: "tokenizers.js gives other tokens with some models, such as WordLevel."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: model:WordPiece
    affects: ["vocabulary entries"]
    summary: "tokenizers.js gives other vocabulary entries with some models, such as WordPiece."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: decoder:Replace
    affects: ["decoded text"]
    summary: "tokenizers.js gives other decoded text with the Replace decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: model:BPE.merges
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "input:unknown id"
    affects: ["decoded text"]
    summary: "tokenizers.js gives other decoded text with an id that no token has."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: decoder:Metaspace
    affects: ["decoded text"]
    summary: "tokenizers.js gives other decoded text with some decoders, such as Metaspace."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: decoder:ByteLevel
    affects: ["decoded text"]
    summary: "tokenizers.js gives other decoded text with the ByteLevel decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: decoder:WordPiece
    affects: ["decoded text"]
    summary: "tokenizers.js gives other decoded text with the WordPiece decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: normalizer:Prepend
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the Prepend normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: decoder:BPEDecoder
    affects: ["failure in decoding"]
    summary: "tokenizers.js panics in decoding with the BPEDecoder decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: normalizer:Replace
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the Replace normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "model:*.vocab=holes"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with gaps in the ids of a vocabulary."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: normalizer:Lowercase
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some normalizers, such as Lowercase."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: pre_tokenizer:Digits
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the Digits pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: decoder:ByteFallback
    affects: ["decoded text"]
    summary: "tokenizers.js gives other decoded text with the ByteFallback decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "model:BPE.type=absent"
    affects: ["failure in encoding"]
    summary: "tokenizers.js panics in encoding with the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "added_tokens.id=wrong"
    affects: ["decoded text"]
    summary: "tokenizers.js gives other decoded text with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: normalizer:Precompiled
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the Precompiled normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "model:BPE.vocab=partial"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with a BPE model that cannot spell every byte."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "model:BPE.fuse_unk=true"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with `fuse_unk=true` in the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: post_processor:Sequence
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the Sequence post-processor."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "model:BPE.unk_token=null"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: post_processor:ByteLevel
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the ByteLevel post-processor."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: pre_tokenizer:Whitespace
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the Whitespace pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "decoder:CTC.cleanup=true"
    affects: ["failure in decoding"]
    summary: "tokenizers.js panics in decoding with `cleanup=true` in the CTC decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "model:Unigram.unk_id=null"
    affects: ["failure in encoding"]
    summary: "tokenizers.js panics in encoding with the Unigram model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: pre_tokenizer:Punctuation
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with the Punctuation pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: pre_tokenizer:FixedLength
    affects: ["failure in encoding", "ids"]
    summary: "tokenizers.js panics in encoding with the FixedLength pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "model:*.unk_token=undefined"
    affects: ["failure in encoding"]
    summary: "tokenizers.js panics in encoding with an `unk_token` that is not in the vocabulary."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with `byte_fallback=true` in the model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: model:BPE.end_of_word_suffix
    affects: ["decoded text"]
    summary: "tokenizers.js gives other decoded text with `end_of_word_suffix` in the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: pre_tokenizer:WhitespaceSplit
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some pre-tokenizers, such as WhitespaceSplit."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: post_processor:BertProcessing
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some post-processors, such as BertProcessing."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: pre_tokenizer:BertPreTokenizer
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some pre-tokenizers, such as BertPreTokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: post_processor:RobertaProcessing
    affects: ["failure in encoding", "ids"]
    summary: "tokenizers.js panics in encoding with some post-processors, such as RobertaProcessing."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "normalizer:Strip.strip_left=true"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some options of the Strip normalizer, such as `strip_left=true`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: post_processor:TemplateProcessing
    affects: ["failure in encoding", "ids"]
    summary: "tokenizers.js panics in encoding with the TemplateProcessing post-processor."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "pre_tokenizer:Split.pattern=Regex"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some pre-tokenizers, such as Split with `pattern=Regex`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "normalizer:Strip.strip_right=true"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some options of the Strip normalizer, such as `strip_right=true`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: model:BPE.continuing_subword_prefix
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with `continuing_subword_prefix` in the model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "pre_tokenizer:Split.behavior=Removed"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with `behavior=Removed` in the Split pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "pre_tokenizer:ByteLevel.use_regex=true"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some pre-tokenizers, such as ByteLevel with `use_regex=true`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "pre_tokenizer:Split.behavior=Contiguous"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some options of the Split pre-tokenizer, such as `behavior=Contiguous`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "normalizer:BertNormalizer.lowercase=true"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some normalizers, such as BertNormalizer with `lowercase=true`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "pre_tokenizer:Split.behavior=MergedWithNext"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some options of the Split pre-tokenizer, such as `behavior=MergedWithNext`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "pre_tokenizer:Metaspace.prepend_scheme=first"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with `prepend_scheme=first` in the Metaspace pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "pre_tokenizer:Split.behavior=MergedWithPrevious"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with some options of the Split pre-tokenizer, such as `behavior=MergedWithPrevious`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "normalizer:BertNormalizer.handle_chinese_chars=true"
    affects: ["ids"]
    summary: "tokenizers.js gives other ids with `handle_chinese_chars=true` in the BertNormalizer normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: decoder:Sequence
    affects: ["failure in decoding"]
    summary: "tokenizers.js panics in decoding with the Sequence decoder."
    reason: "Recorded from a later default run. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "normalizer:Replace.pattern=Regex"
    affects: ["failure in encoding"]
    summary: "tokenizers.js panics in encoding with a regex in the Replace normalizer."
    reason: "A bundled case shows it. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
  - waiver: "pre_tokenizer:Split.pattern=Regex"
    affects: ["failure in encoding"]
    summary: "tokenizers.js panics in encoding with some pre-tokenizers, such as Split with `pattern=Regex`."
    reason: "A bundled case shows it. The fault is the implementation's."
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    pins: p9f3e18f
