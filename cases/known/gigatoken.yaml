format: 2
differences:
  - deviation: "model:BPE.end_of_word_suffix=null"
    affects: ["encoding"]
    summary: "gigatoken ignores `end_of_word_suffix` in the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - deviation: "added_tokens.single_word=false"
    affects: ["encoding"]
    summary: "gigatoken ignores `single_word` on added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - deviation: "model:BPE.ignore_merges=false"
    affects: ["encoding"]
    summary: "gigatoken ignores `ignore_merges` in the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: any
    affects: ["leniency in loading"]
    summary: "gigatoken takes some files that the reference refuses."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "model:*"
    affects: ["refusal in loading"]
    summary: "gigatoken refuses some files that the reference takes, for their model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: decoder:none
    affects: ["decoded text"]
    summary: "gigatoken gives other decoded text."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: decoder:Fuse
    affects: ["decoded text"]
    summary: "gigatoken gives other decoded text with some decoders, such as Fuse."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: model:BPE.merges
    affects: ["ids"]
    summary: "gigatoken gives other ids with some options of the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "input:unknown id"
    affects: ["failure in decoding"]
    summary: "gigatoken panics in decoding with an id that no token has."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: decoder:ByteFallback
    affects: ["decoded text"]
    summary: "gigatoken gives other decoded text with some decoders, such as ByteFallback."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "added_tokens.id=wrong"
    affects: ["failure in decoding", "ids"]
    summary: "gigatoken panics in decoding with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "model:BPE.vocab=partial"
    affects: ["ids", "decoded text"]
    summary: "gigatoken gives other ids with a BPE model that cannot spell every byte."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: pre_tokenizer:ByteLevel
    affects: ["ids", "decoded text"]
    summary: "gigatoken gives other ids with the ByteLevel pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "added_tokens.rstrip=true"
    affects: ["ids"]
    summary: "gigatoken gives other ids with `rstrip=true` in added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "added_tokens.lstrip=true"
    affects: ["ids"]
    summary: "gigatoken gives other ids with `lstrip=true` in added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "added_tokens.content=empty"
    affects: ["failure in encoding", "ids"]
    summary: "gigatoken panics in encoding with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["decoded text", "failure in loading"]
    summary: "gigatoken gives other decoded text with some models, such as BPE."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "added_tokens.normalized=true"
    affects: ["vocabulary entries"]
    summary: "gigatoken gives other vocabulary entries with `normalized=true` in added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: post_processor:RobertaProcessing
    affects: ["refusal in encoding"]
    summary: "gigatoken refuses some requests in encoding that the reference takes with some post-processors, such as RobertaProcessing."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: "normalizer:Replace.pattern=empty"
    affects: ["ids"]
    summary: "gigatoken gives other ids with the Replace normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: post_processor:TemplateProcessing
    affects: ["refusal in encoding"]
    summary: "gigatoken refuses some requests in encoding that the reference takes with the TemplateProcessing post-processor."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: model:BPE.continuing_subword_prefix
    affects: ["ids"]
    summary: "gigatoken gives other ids with `continuing_subword_prefix` in the model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: post_processor:BertProcessing
    affects: ["refusal in encoding"]
    summary: "gigatoken refuses some requests in encoding that the reference takes with some post-processors, such as BertProcessing."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: post_processor:unknown
    affects: ["refusal in encoding"]
    summary: "gigatoken refuses some requests in encoding that the reference takes with the unknown post-processor."
    reason: "Recorded from a later default run. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
  - waiver: post_processor:TemplateProcessing
    affects: ["ids"]
    summary: "gigatoken gives other ids with some post-processors, such as TemplateProcessing."
    reason: "A bundled case shows it. The fault is the implementation's."
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    pins: p468fd35
