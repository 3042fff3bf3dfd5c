format: 2
differences:
  - deviation: "decoder:Replace.type=ByteLevel"
    affects: ["decoding"]
    summary: "tokie treats the Replace decoder as `ByteLevel` in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - deviation: "decoder:BPEDecoder.type=ByteLevel"
    affects: ["decoding"]
    summary: "tokie treats the BPEDecoder decoder as `ByteLevel` in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - deviation: "added_tokens=dropped"
    affects: ["look-ups"]
    summary: "tokie drops added tokens in look-ups."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: any
    affects: ["leniency in loading"]
    summary: "tokie takes some files that the reference refuses."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:*"
    affects: ["refusal in loading"]
    summary: "tokie refuses some files that the reference takes, for their model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:CTC
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with the CTC decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: added_tokens
    affects: ["failure in decoding"]
    summary: "tokie panics in decoding with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:none
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with a file without a decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: model:Unigram
    affects: ["ids", "decoded text", "vocabulary entries"]
    summary: "tokie gives other ids with the Unigram model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:Strip
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with the Strip decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: model:WordPiece
    affects: ["decoded text", "ids"]
    summary: "tokie gives other decoded text with the WordPiece model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "input:unknown id"
    affects: ["failure in decoding", "vocabulary entries"]
    summary: "tokie panics in decoding with an id that no token has."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:WordPiece
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with the WordPiece decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:ByteLevel
    affects: ["failure in encoding"]
    summary: "tokie panics in encoding with the ByteLevel decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:Metaspace
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with the Metaspace decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:*.vocab=holes"
    affects: ["failure in decoding", "failure in loading", "failure in encoding", "vocabulary entries"]
    summary: "tokie panics in decoding with gaps in the ids of a vocabulary."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: normalizer:ByteLevel
    affects: ["ids"]
    summary: "tokie gives other ids with the ByteLevel normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:ByteFallback
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with the ByteFallback decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:BPE.vocab=partial"
    affects: ["ids", "failure in encoding", "decoded text", "vocabulary entries"]
    summary: "tokie gives other ids with a BPE model that cannot spell every byte."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: pre_tokenizer:ByteLevel
    affects: ["ids", "decoded text"]
    summary: "tokie gives other ids with the ByteLevel pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["ids", "decoded text"]
    summary: "tokie gives other ids with `byte_fallback=true` in the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "pre_tokenizer:Split.pattern=Regex"
    affects: ["ids", "failure in encoding"]
    summary: "tokie gives other ids with a regex in the Split pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: post_processor:TemplateProcessing
    affects: ["ids"]
    summary: "tokie gives other ids with the TemplateProcessing post-processor."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: model:BPE.continuing_subword_prefix
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with `continuing_subword_prefix` in the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: model:BPE
    affects: ["vocabulary entries"]
    summary: "tokie gives other vocabulary entries with the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: post_processor:BertProcessing
    affects: ["ids"]
    summary: "tokie gives other ids with the BertProcessing post-processor."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
