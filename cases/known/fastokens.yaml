format: 2
differences:
  - deviation: "added_tokens.normalized=false"
    affects: ["decoding"]
    summary: "fastokens ignores `normalized` on added tokens in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - deviation: regex-dialect-of-1.0
    summary: "fastokens reads a regex in the dialect of `tokenizers` 1.0."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: any
    affects: ["leniency in loading"]
    summary: "fastokens takes some files that the reference refuses."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "model:*"
    affects: ["refusal in loading"]
    summary: "fastokens refuses some files that the reference takes."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: added_tokens
    affects: ["decoded text"]
    summary: "fastokens gives other decoded text with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: decoder:none
    affects: ["decoded text"]
    summary: "fastokens gives other decoded text with a file without a decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: truncation.stride
    affects: ["leniency in encoding"]
    summary: "fastokens takes some requests in encoding that the reference refuses with `stride` in truncation."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: decoder:ByteFallback
    affects: ["decoded text"]
    summary: "fastokens gives other decoded text with the ByteFallback decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "added_tokens.id=wrong"
    affects: ["ids"]
    summary: "fastokens gives other ids with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "model:BPE.vocab=partial"
    affects: ["ids"]
    summary: "fastokens gives other ids with a BPE model that cannot spell every byte."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "model:BPE.unk_token=null"
    affects: ["ids"]
    summary: "fastokens gives other ids with the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["ids"]
    summary: "fastokens gives other ids with some options of the BPE model, such as `byte_fallback=true`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "added_tokens.normalized=true"
    affects: ["ids", "vocabulary entries"]
    summary: "fastokens gives other ids with `normalized=true` in added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "normalizer:Replace.pattern=Regex"
    affects: ["ids"]
    summary: "fastokens gives other ids with a regex in the Replace normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "pre_tokenizer:Split.pattern=Regex"
    affects: ["ids"]
    summary: "fastokens gives other ids with a regex in the Split pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: post_processor:TemplateProcessing
    affects: ["ids"]
    summary: "fastokens gives other ids with the TemplateProcessing post-processor."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "pre_tokenizer:Split.behavior=Removed"
    affects: ["ids"]
    summary: "fastokens gives other ids with `behavior=Removed` in the Split pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: decoder:Replace
    affects: ["decoded text"]
    summary: "fastokens gives other decoded text with some decoders, such as Replace."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
  - waiver: "added_tokens.lstrip=true"
    affects: ["ids"]
    summary: "fastokens gives other ids with `lstrip=true` in added tokens."
    reason: "Recorded from a later default run. The fault is the implementation's."
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    pins: p7404dcb
