format: 1
differences:
  - id: bpe-a48c7e
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the BPE model (merges)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.merges", "message:…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":0},"merges":["#version: 0.2"],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: bpe-ab8179
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the BPE model (continuing_subword_prefix)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.continuing_subword_prefix",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/model_json.c:…: UNIMPLEMENTED; BPE continuing_sub"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":"##","end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bpe-c972c5
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the BPE model (unk_token=null)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.unk_token=null",
      "message:iree/runtime/src/iree/base/allocator_libc.c:…: INVALID_ARGUMENT; allocations must be >… bytes"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{},"merges":[]}}'
  - id: bpe-f1498e
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the BPE model (unk_token=undefined)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.unk_token=undefined", "message:…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{},"merges":[]}}'
  - id: bpedecoder-e4a275
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the BPEDecoder decoder."
    impact: "gap in support"
    stage: load
    component: BPEDecoder
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:BPEDecoder",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/decoder_json.c:…: UNIMPLEMENTED; decoder type not"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"BPEDecoder","suffix":"@"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bert-processing-19ac3c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the BertProcessing post-processor (add_prefix_space=true, trim_offsets=true)."
    impact: "gap in support"
    stage: load
    component: BertProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:BertProcessing",
      "post_processor:BertProcessing.add_prefix_space=true",
      "post_processor:BertProcessing.trim_offsets=true",
      "message:iree/runtime/src/iree/base/internal/json.c:…: INVALID_ARGUMENT; unknown keys: …, … (… keys supported"]
    request: {op: load}
    tokenizer: '{"version":"1.0","post_processor":{"type":"BertProcessing","sep":["[SEP]",8],"cls":["[CLS]",7],"trim_offsets":true,"add_prefix_space":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bert-processing-51b23f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the BertProcessing post-processor (trim_offsets=true)."
    impact: "gap in support"
    stage: load
    component: BertProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:BertProcessing", "post_processor:BertProcessing.trim_offsets=true",
      "message:iree/runtime/src/iree/base/internal/json.c:…: INVALID_ARGUMENT; unknown key … (… keys supported); pa"]
    request: {op: load}
    tokenizer: '{"version":"1.0","post_processor":{"type":"BertProcessing","sep":["[SEP]",8],"cls":["[CLS]",7],"trim_offsets":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bert-processing-ac9766
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the BertProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: BertProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:BertProcessing",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/postprocessor_json.c:…: UNIMPLEMENTED; unsupporte"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":null,"sep":["[SEP]",92],"cls":["[CLS]",91]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: byte-level-97c25f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the ByteLevel normalizer."
    impact: "gap in support"
    stage: load
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:ByteLevel",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/normalizer_json.c:…: UNIMPLEMENTED; normalizer ty"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"ByteLevel"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: char-delimiter-split-81d15a
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the CharDelimiterSplit pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: CharDelimiterSplit
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:CharDelimiterSplit",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/segmenter_json.c:…: UNIMPLEMENTED; pre_tokenizer "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"CharDelimiterSplit","delimiter":"▁"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: fixed-length-c7c9ab
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the FixedLength pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: FixedLength
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:FixedLength",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/segmenter_json.c:…: UNIMPLEMENTED; pre_tokenizer "]
    request: {op: load}
    tokenizer: '{"version":"1.0","pre_tokenizer":{"type":"FixedLength"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: nfkc-6da185
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the NFKC normalizer."
    impact: "gap in support"
    stage: load
    component: NFKC
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:NFKC",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/normalizer_json.c:…: UNIMPLEMENTED; normalizer ty"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: nmt-798fcc
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Nmt normalizer."
    impact: "gap in support"
    stage: load
    component: Nmt
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Nmt",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/normalizer_json.c:…: UNIMPLEMENTED; normalizer ty"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Nmt"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-223c87
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Replace decoder (pattern=Regex)."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/decoder_json.c:…: UNIMPLEMENTED; Replace decoder "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":"_"},"content":" "},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: replace-26b4fa
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "iree refuses a file that the reference takes, given the Replace normalizer ((?<!)."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~(?<!",
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":"(?<!)"},"content":"a"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-279cef
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'iree refuses a file that the reference takes, given the Replace normalizer (\b).'
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\b',
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\b"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-3a7481
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "iree panics while loading, given the Replace decoder (pattern=punctuation)."
    impact: dies
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=punctuation",
      "message:iree/runtime/src/iree/base/internal/json.c:…: RESOURCE_EXHAUSTED; buffer too small: need … bytes, ha"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"String":"[:^word:][:punct:]"},"content":"$1"},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-4a7bda
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'iree refuses a file that the reference takes, given the Replace normalizer (\Z).'
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\Z',
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\Z"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-57fd9c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'iree refuses a file that the reference takes, given the Replace normalizer (\G).'
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\G',
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":"\\G"},"content":"a"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-7a4a99
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "iree refuses a file that the reference takes, given the Replace normalizer (^)."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~^",
      "message:iree/runtime/src/iree/tokenizer/regex/compile.c:…: INVALID_ARGUMENT; pattern matches empty string (u"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":"^"},"content":"_"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-a231a9
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "iree refuses a file that the reference takes, given the Replace normalizer ((?<=)."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~(?<=",
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":"(?<=)"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: replace-ad2085
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Replace decoder."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:Replace",
      "message:iree/runtime/src/iree/tokenizer/decoder/replace.c:…: INVALID_ARGUMENT; Replace pattern length (…) mu"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"String":"\u0000"},"content":"$1"},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-b324e8
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Replace normalizer (pattern=Regex)."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/normalizer_json.c:…: INVALID_ARGUMENT; Replace no"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":""},"content":"_"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-b86ccd
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Replace decoder (pattern=empty)."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=empty",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/decoder_json.c:…: INVALID_ARGUMENT; Replace patte"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"String":""},"content":"_"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: replace-ba9fe5
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'iree refuses a file that the reference takes, given the Replace normalizer (\A).'
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\A',
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\A"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-cde939
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'iree refuses a file that the reference takes, given the Replace normalizer (\z).'
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\z',
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\z"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-d1a0e8
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Replace normalizer (pattern=empty)."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=empty",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/normalizer_json.c:…: INVALID_ARGUMENT; Replace no"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"String":""},"content":"_"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-d77ef5
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "iree refuses a file that the reference takes, given the Replace normalizer ({n})."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~{n}",
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"a{,2}"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-d87327
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'iree refuses a file that the reference takes, given the Replace normalizer (\B).'
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\B',
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\B"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-da9516
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "iree refuses a file that the reference takes, given the Replace normalizer (*)."
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~*",
      "message:iree/runtime/src/iree/tokenizer/regex/compile.c:…: INVALID_ARGUMENT; pattern matches empty string (u"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":"a*"},"content":"_"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: roberta-processing-9323a6
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the RobertaProcessing post-processor (trim_offsets=absent)."
    impact: "gap in support"
    stage: load
    component: RobertaProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:RobertaProcessing",
      "post_processor:RobertaProcessing.trim_offsets=absent", 'message:…trim_offsets\…']
    request: {op: load}
    tokenizer: '{"version":"1.0","post_processor":{"type":"RobertaProcessing","sep":["[SEP]",8],"cls":["[CLS]",7],"add_prefix_space":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: roberta-processing-f3c2f3
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the RobertaProcessing post-processor (add_prefix_space=absent)."
    impact: "gap in support"
    stage: load
    component: RobertaProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:RobertaProcessing",
      "post_processor:RobertaProcessing.add_prefix_space=absent", 'message:…add_prefix_space\…']
    request: {op: load}
    tokenizer: '{"version":"1.0","post_processor":{"type":"RobertaProcessing","sep":["[SEP]",8],"cls":["[CLS]",7],"trim_offsets":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-08a579
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "iree refuses a file that the reference takes, given the Split pre-tokenizer (|)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~|",
      "message:iree/runtime/src/iree/tokenizer/regex/compile.c:…: INVALID_ARGUMENT; pattern matches empty string (u"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"|"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-0db97b
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Split pre-tokenizer (pattern=empty)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=empty",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/segmenter_json.c:…: INVALID_ARGUMENT; Split patte"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":""},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-84c2b8
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Split pre-tokenizer (pattern=Regex)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "message:iree/runtime/src/iree/tokenizer/regex/internal/parser.c:…: INVALID_ARGUMENT; parse error at position"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"{"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: split-b7855f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "iree refuses a file that the reference takes, given the Split pre-tokenizer (*)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~*",
      "message:iree/runtime/src/iree/tokenizer/regex/compile.c:…: INVALID_ARGUMENT; pattern matches empty string (u"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"a*"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: strip-5e0f73
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Strip decoder (stop)."
    impact: "gap in support"
    stage: load
    component: Strip
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:Strip", "decoder:Strip.stop",
      "message:iree/runtime/src/iree/tokenizer/decoder/strip.c:…: UNIMPLEMENTED; Strip decoder with stop_count > … "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Strip","content":"▁","start":0,"stop":1},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: template-processing-18646b
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the TemplateProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: TemplateProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:TemplateProcessing",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/postprocessor_json.c:…: INVALID_ARGUMENT; special"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":1}},{"Sequence":{"id":"B","type_id":0}},{"SpecialToken":{"id":"none","type_id":0}}],"special_tokens":{"none":{"id":"none","ids":[],"tokens":[]}}},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: template-processing-28928c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the TemplateProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: TemplateProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:TemplateProcessing",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/postprocessor_json.c:…: INVALID_ARGUMENT; duplica"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"A","type_id":1}}],"pair":[{"Sequence":{"id":"A","type_id":0}}],"special_tokens":{}},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: template-processing-5923ac
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the TemplateProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: TemplateProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:TemplateProcessing", 'message:…X\…']
    request: {op: load}
    tokenizer: '{"version":"1.0","post_processor":{"type":"TemplateProcessing","single":[{"SpecialToken":{"id":"X","type_id":0}}],"pair":[],"special_tokens":{}},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: unicode-scripts-6bf87c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the UnicodeScripts pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: UnicodeScripts
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:UnicodeScripts",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/segmenter_json.c:…: UNIMPLEMENTED; pre_tokenizer "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"UnicodeScripts"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: unigram-2f06ce
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the Unigram model (unk_id=null)."
    impact: "gap in support"
    stage: load
    component: Unigram
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:Unigram", "model:Unigram.unk_id=null",
      "message:iree/runtime/src/iree/tokenizer/model/unigram.c:…: INVALID_ARGUMENT; UNK token required when byte_fa"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":null,"vocab":[],"byte_fallback":false}}'
  - id: word-level-72e2cd
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the WordLevel model."
    impact: "gap in support"
    stage: load
    component: WordLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordLevel",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/model_json.c:…: UNIMPLEMENTED; unsupported model "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"?":0},"unk_token":"?"}}'
  - id: word-level-ae95b5
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the WordLevel model (type=absent)."
    impact: "gap in support"
    stage: load
    component: WordLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordLevel", "model:WordLevel.type=absent",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/model_json.c:…: INVALID_ARGUMENT; could not deter"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"unk_token":"?","vocab":{"?":0}}}'
  - id: word-piece-3d6b7c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the WordPiece model (max_input_chars_per_word)."
    impact: "gap in support"
    stage: load
    component: WordPiece
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordPiece", "model:WordPiece.max_input_chars_per_word",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/model_json.c:…: INVALID_ARGUMENT; max_input_chars"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"<unk>","continuing_subword_prefix":"##","max_input_chars_per_word":0,"vocab":{"<unk>":0}}}'
  - id: word-piece-763daf
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the WordPiece model (unk_token=undefined)."
    impact: "gap in support"
    stage: load
    component: WordPiece
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordPiece", "model:WordPiece.unk_token=undefined", "message:…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{}}}'
  - id: word-piece-bf362f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the WordPiece decoder."
    impact: "gap in support"
    stage: load
    component: WordPiece
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:WordPiece",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/decoder_json.c:…: UNIMPLEMENTED; decoder type not"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":0,"prefix":"##","cleanup":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: decoder-00b568
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given any decoder."
    impact: "gap in support"
    stage: load
    component: decoder
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:*", "message:…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","decoder":{"suffix":"a"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: decoder-6be61d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given any decoder."
    impact: "gap in support"
    stage: load
    component: decoder
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:*",
      "message:iree/runtime/src/iree/tokenizer/decoder/sequence.c:…: INVALID_ARGUMENT; sequence child … lacks SHRIN"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Sequence","decoders":[{"type":"WordPiece","prefix":"##","cleanup":false},{"type":"ByteFallback"}]},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: decoder-9eecdb
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given any decoder."
    impact: "gap in support"
    stage: load
    component: decoder
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:*",
      "message:iree/runtime/src/iree/tokenizer/decoder/ctc.c:…: INVALID_ARGUMENT; pad_token cannot be empty; in Seq"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Sequence","decoders":[{"type":"CTC","pad_token":"","word_delimiter_token":"|","cleanup":false}]},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: file-4d1391
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the file's exact spelling."
    impact: "gap in support"
    stage: load
    component: file
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["file:spelling",
      "message:iree/runtime/src/iree/base/internal/json.c:…: INVALID_ARGUMENT; missing object {; in tokenizer.json "]
    request: {op: load}
    tokenizer: "\r\n{\"model\":\t{\"type\": \"WordLevel\", \"unk_token\": \"?\", \"vocab\": {\"\\ud83d\\ude00\": 0}}}\n"
  - id: file-c5af9c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "iree takes a file that the reference refuses, given the file's exact spelling."
    impact: lenient
    stage: load
    component: file
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["file:spelling", "message:number out of range"]
    request: {op: load}
    tokenizer: '{"model": {"type": "Unigram", "vocab": [["a", 1e999]]}}'
  - id: file-da9cc7
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "iree takes a file that the reference refuses, given the file's exact spelling."
    impact: lenient
    stage: load
    component: file
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["file:spelling", "message:trailing comma"]
    request: {op: load}
    tokenizer: '{"model": {"type": "Unigram", "vocab": [["a", 0,]]}}'
  - id: file-f0e707
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "iree takes a file that the reference refuses, given the file's exact spelling."
    impact: lenient
    stage: load
    component: file
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["file:spelling", "message:trailing characters"]
    request: {op: load}
    tokenizer: '{"model": {"type": "Unigram", "vocab": [["a", 0]]}} x'
  - id: model-763bb3
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "iree takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Merges text file invalid at line …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0,"o":1," ":2},"merges":["o  "]}}'
  - id: model-7edcc3
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "iree takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:data did not match any variant of untagged enum MergeType"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":3,"a":0,"b":1,"ab":2},"merges":["a b",["a","b"]],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: model-9ce7f2
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "iree takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: string …, expected f…"]
    request: {op: load}
    tokenizer: '{"model":{"type":"Unigram","vocab":[["a","0"],["[UNK]",0.0]],"unk_id":1,"byte_fallback":false}}'
  - id: model-d69611
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "iree takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:missing field …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"WordPiece","unk_token":"?","vocab":{"?":0},"continuing_subword_prefix":"##"}}'
  - id: model-dcbae8
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "iree takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Dropout should be between … and …, inclusive"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":0},"merges":[],"dropout":1.5,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: model-f7082c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "iree takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Token … out of vocabulary"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":2,"a":0,"b":1},"merges":[["b","a"]],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: normalizer-687ec5
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*", "message:…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","normalizer":{"strip_left":false,"strip_right":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: post-processor-80c6db
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given any post-processor."
    impact: "gap in support"
    stage: load
    component: post_processor
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:*", "message:…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","post_processor":{"sep":["[SEP]",8],"cls":["[CLS]",7]},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: unknown-e8b780
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "iree refuses a file that the reference takes, given the unknown normalizer."
    impact: "gap in support"
    stage: load
    component: unknown
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:unknown",
      "message:iree/runtime/src/iree/tokenizer/format/huggingface/normalizer_json.c:…: UNIMPLEMENTED; normalizer ty"]
    request: {op: load}
    tokenizer: '{"version":"1.0","normalizer":{"type":"Nope","strip_left":true,"strip_right":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: added-tokens-87bacf
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other vocabulary answers, given an added token (normalized=true) and any normalizer."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: token
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: id_to_token, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"X","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Lowercase"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: added-tokens-975708
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other vocabulary answers, given an added token (id=wrong)."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: size
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.id=wrong"]
    request: {op: vocab_size}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":8,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: added-tokens-9bfd33
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given an added token."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"special":false,"content":"aa","single_word":false,"lstrip":false,"rstrip":false,"normalized":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":1,"a":0},"merges":[],"type":"BPE","byte_fallback":false,"ignore_merges":false}}'
  - id: added-tokens-cb566f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other vocabulary answers, given an added token (content=empty)."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: size
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.content=empty"]
    request: {op: vocab_size}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":80,"content":"","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: added-tokens-ffd3ac
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "iree crashes while encoding, given an added token (special=true) and any pre-tokenizer."
    impact: dies
    stage: added_tokens
    component: added_tokens
    field: outcome
    outcomes: ["value", "crash"]
    trigger: ["added_tokens", "added_tokens.special=true", "pre_tokenizer:*",
      "message:died: Segmentation fault"]
    request: {op: encode, text: "(a"}
    tokenizer: '{"version":"1.0","added_tokens":[{"id":2,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":true}],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"Punctuation","behavior":"Contiguous"},{"type":"Split","pattern":{"String":"a"},"behavior":"Isolated","invert":false}]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x28>":1},"merges":[]}}'
  - id: bert-normalizer-021cca
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BertNormalizer normalizer (handle_chinese_chars=true), any pre-tokenizer and one of 256 code points."
    impact: "rare text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.handle_chinese_chars=true",
      "pre_tokenizer:*", "text:listed"]
    code_points: ["U+2B820..U+2B91F"]
    request: {op: encode, text: "a𫠠"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":true,"strip_accents":false,"lowercase":false},"pre_tokenizer":{"type":"BertPreTokenizer"},"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0},"type":"WordPiece"}}'
  - id: bert-normalizer-176cf0
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the BertNormalizer normalizer (strip_accents=true) and a character of [\p{Ll}\p{Lu}\p{Mn}].'
    impact: "other fields"
    stage: normalizer
    component: BertNormalizer
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.strip_accents=true",
      'text:[\p{Ll}\p{Lu}\p{Mn}]']
    request: {op: encode, text: "Éa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":true,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x45>":1,"<0x61>":2},"merges":[]}}'
  - id: bert-normalizer-184474
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "iree gives other ids, given the BertNormalizer normalizer (clean_text=true) and one of 23,001 code points."
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.clean_text=true",
      "text:listed"]
    code_points: ["U+0558", "U+058B..U+058C", "U+05C8..U+05C9", "U+088F..U+0891", "U+0897",
      "U+08E2", "U+0B53..U+0B54", "U+0C5C", "U+0CDC", "U+1ACF..U+1AF0", "U+1B4E..U+1B4F", "U+1B7F",
      "U+1C89..U+1C8A", "U+208F", "U+209D..U+209F", "U+20C1..U+20C4", "U+2427..U+2429", "U+2B96",
      "U+2E60..U+2E63", "U+31E4..U+31E5", "U+A7CB..U+A7CF", "U+A7D2", "U+A7D4", "U+A7DA..U+A7DD",
      "U+A7E2", "U+A7F1", "U+AB6C..U+AB6D", "U+FBC3..U+FBD2", "U+FD90..U+FD91", "U+FDC8..U+FDCE",
      "U+105C0..U+105F3", "U+107BB..U+107BF", "U+10940..U+10959", "U+10D40..U+10D65",
      "U+10D69..U+10D85", "U+10D8E..U+10D8F", "U+10EC2..U+10EC7", "U+10EC9..U+10EEE",
      "U+10EF0..U+10EFC", "U+110CD", "U+11380..U+11389", "U+1138B", "U+1138E", "U+11390..U+113B5",
      "U+113B7..U+113C0", "U+113C2", "U+113C5", "U+113C7..U+113CA", "U+113CC..U+113D5",
      "U+113D7..U+113D8", "U+113E1..U+113E2", "U+116D0..U+116E3", "U+11B0A", "U+11B60..U+11B67",
      "U+11BC0..U+11BE1", "U+11BF0..U+11BF9", "U+11DB0..U+11DDB", "U+11DE0..U+11DE9",
      "U+11DF0..U+11DF1", "U+11F5A", "U+1246F", "U+12475..U+1247F", "U+12550..U+12686",
      "U+13430..U+1343F", "U+13460..U+143FA", "U+16100..U+16139", "U+16D40..U+16D79",
      "U+16EA0..U+16EB8", "U+16EBB..U+16ED3", "U+16FF2..U+16FF6", "U+18CD6..U+18CDA", "U+18CFF",
      "U+18D09..U+18D20", "U+18D80..U+18DF2", "U+18E00..U+19191", "U+191A0..U+191D2",
      "U+1B123..U+1B128", "U+1B168", "U+1CC00..U+1CCFC", "U+1CD00..U+1CEB3", "U+1CEBA..U+1CED0",
      "U+1CED2..U+1CED4", "U+1CEDD..U+1CEFD", "U+1D127..U+1D128", "U+1D1EB..U+1D1FF",
      "U+1D250..U+1D281", "U+1D6A6", "U+1DB00..U+1DB1C", "U+1DF1F..U+1DF24", "U+1DF2B..U+1DF81",
      "U+1DF90..U+1DF96", "U+1DFCD..U+1DFFF", "U+1E5D0..U+1E5FA", "U+1E5FF", "U+1E6C0..U+1E6DE",
      "U+1E6E0..U+1E6F5", "U+1E6FE..U+1E6FF", "U+1F1AE", "U+1F6D8..U+1F6D9", "U+1F777..U+1F77A",
      "U+1F7DA..U+1F7DB", "U+1F7F1..U+1F7FF", "U+1F8B2..U+1F8BB", "U+1F8C0..U+1F8C1",
      "U+1F8D0..U+1F8D8", "U+1FA54..U+1FA57", "U+1FA89..U+1FA8F", "U+1FABE", "U+1FAC6", "U+1FAC8",
      "U+1FACC..U+1FACD", "U+1FADC..U+1FADD", "U+1FADF", "U+1FAE9..U+1FAEB", "U+1FAEF",
      "U+1FAF9..U+1FAFA", "U+1FBCB..U+1FBEF", "U+1FBFA", "U+2B81E", "U+2CEA2..U+2CEAD",
      "U+323B0..U+33479", "U+3D000..U+3FC3F"]
    unicode_note: "The reference fits Unicode 15.1, and the target 18.0 or later."
    request: {op: encode, text: "\U0001ccf9"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x9C>":1,"<0xB3>":2,"<0xB9>":3,"<0xF0>":4},"merges":[]}}'
  - id: bert-normalizer-184474-more
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BertNormalizer normalizer (clean_text=true) and one of 6 code points."
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.clean_text=true",
      "text:listed"]
    code_points: ["U+2B73A..U+2B73F"]
    request: {op: encode, text: "\U0002b73f"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0},"type":"WordPiece"}}'
  - id: bert-normalizer-575705
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the BertNormalizer normalizer (lowercase=true) and one of 84 code points."
    impact: "other fields"
    stage: normalizer
    component: BertNormalizer
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      "text:listed"]
    code_points: ["U+0130", "U+01C5", "U+01C8", "U+01CB", "U+01F2", "U+023A", "U+023E", "U+1C89",
      "U+1E9E", "U+2126", "U+212A..U+212B", "U+2C62", "U+2C64", "U+2C6D..U+2C70", "U+2C7E..U+2C7F",
      "U+A78D", "U+A7AA..U+A7AE", "U+A7B0..U+A7B2", "U+A7C5", "U+A7CB..U+A7CC", "U+A7CE", "U+A7D2",
      "U+A7D4", "U+A7DA", "U+A7DC", "U+10D50..U+10D65", "U+16EA0..U+16EB8"]
    request: {op: encode, text: "İ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x69>":1,"<0x87>":2,"<0xCC>":3},"merges":[]}}'
  - id: bert-normalizer-65c5eb
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the BertNormalizer normalizer (clean_text=true) and a character of [\x00-\x08\x0e-\x1f\x7f\u2028-\u2029\ufffd\p{Cf}\p{Co}\p{Zs}].'
    impact: "other fields"
    stage: normalizer
    component: BertNormalizer
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.clean_text=true",
      'text:[\x00-\x08\x0e-\x1f\x7f\u2028-\u2029\ufffd\p{Cf}\p{Co}\p{Zs}]']
    request: {op: encode, text: "\u2028a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x20>":1,"<0x61>":2},"merges":[]}}'
  - id: bert-normalizer-8791c3
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the BertNormalizer normalizer (clean_text=true) and a control character."
    impact: "other fields"
    stage: normalizer
    component: BertNormalizer
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.clean_text=true",
      'text:[\p{Cc}]']
    request: {op: encode, text: "\u0090a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0},"type":"WordPiece"}}'
  - id: bert-normalizer-ad4e72
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the BertNormalizer normalizer (strip_accents=true) and a character of [\p{Lo}].'
    impact: "other fields"
    stage: normalizer
    component: BertNormalizer
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.strip_accents=true",
      'text:[\p{Lo}]']
    request: {op: encode, text: "한"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":true,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x84>":1,"<0x85>":2,"<0x86>":3,"<0x92>":4,"<0xA1>":5,"<0xAB>":6,"<0xE1>":7},"merges":[]}}'
  - id: bert-normalizer-ad9a01
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BertNormalizer normalizer (handle_chinese_chars=true) and one of 129 code points."
    impact: "rare text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.handle_chinese_chars=true",
      "text:listed"]
    code_points: ["U+2B820..U+2B8A0"]
    request: {op: encode, text: "𫠠"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":true,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: bert-normalizer-e2e4c3
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the BertNormalizer normalizer (handle_chinese_chars=true) and one of 81,520 code points."
    impact: "other fields"
    stage: normalizer
    component: BertNormalizer
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.handle_chinese_chars=true",
      "text:listed"]
    code_points: ["U+3400..U+4DBF", "U+4E00..U+9FFF", "U+F900..U+FAFF", "U+20000..U+2A6DF",
      "U+2A700..U+2CEAF", "U+2F800..U+2FA1F"]
    request: {op: encode, text: "馬"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":true,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x20>":1,"<0xA6>":2,"<0xAC>":3,"<0xE9>":4},"merges":[]}}'
  - id: bert-normalizer-effcd6
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other ids, given the BertNormalizer normalizer (clean_text=true) and a character of [\x0b-\x0c\x85\p{Cn}].'
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.clean_text=true",
      'text:[\x0b-\x0c\x85\p{Cn}]']
    request: {op: encode, text: "\uffff"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0xBF>":1,"<0xEF>":2},"merges":[]}}'
  - id: bert-normalizer-f1d53e
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the BertNormalizer normalizer (lowercase=true, strip_accents=null) and one of 14,239 code points."
    impact: "other fields"
    stage: normalizer
    component: BertNormalizer
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      "normalizer:BertNormalizer.strip_accents=null", "text:listed"]
    code_points: ["U+00C0..U+00C5", "U+00C7..U+00CF", "U+00D1..U+00D6", "U+00D9..U+00DD",
      "U+00E0..U+00E5", "U+00E7..U+00EF", "U+00F1..U+00F6", "U+00F9..U+00FD", "U+00FF..U+010F",
      "U+0112..U+0125", "U+0128..U+0130", "U+0134..U+0137", "U+0139..U+013E", "U+0143..U+0148",
      "U+014C..U+0151", "U+0154..U+0165", "U+0168..U+017E", "U+01A0..U+01A1", "U+01AF..U+01B0",
      "U+01C5", "U+01C8", "U+01CB", "U+01CD..U+01DC", "U+01DE..U+01E1", "U+01E6..U+01ED", "U+01F0",
      "U+01F2", "U+01F4..U+01F5", "U+01F8..U+01FB", "U+0200..U+021B", "U+021E..U+021F",
      "U+0226..U+0233", "U+023A", "U+023E", "U+0300..U+036F", "U+037E", "U+0483..U+0487",
      "U+0591..U+05BD", "U+05BF", "U+05C1..U+05C2", "U+05C4..U+05C5", "U+05C7", "U+0610..U+061A",
      "U+064B..U+065F", "U+0670", "U+06D6..U+06DC", "U+06DF..U+06E4", "U+06E7..U+06E8",
      "U+06EA..U+06ED", "U+0711", "U+0730..U+074A", "U+07A6..U+07B0", "U+07EB..U+07F3",
      "U+0816..U+0819", "U+081B..U+0823", "U+0825..U+0827", "U+0829..U+082D", "U+0859..U+085B",
      "U+08D4..U+08E1", "U+08E3..U+0902", "U+093A", "U+093C", "U+0941..U+0948", "U+094D",
      "U+0951..U+0957", "U+0962..U+0963", "U+0981", "U+09BC", "U+09C1..U+09C4", "U+09CB..U+09CD",
      "U+09E2..U+09E3", "U+0A01..U+0A02", "U+0A3C", "U+0A41..U+0A42", "U+0A47..U+0A48",
      "U+0A4B..U+0A4D", "U+0A51", "U+0A70..U+0A71", "U+0A75", "U+0A81..U+0A82", "U+0ABC",
      "U+0AC1..U+0AC5", "U+0AC7..U+0AC8", "U+0ACD", "U+0AE2..U+0AE3", "U+0B01", "U+0B3C", "U+0B3F",
      "U+0B41..U+0B44", "U+0B48", "U+0B4B..U+0B4D", "U+0B56", "U+0B62..U+0B63", "U+0B82", "U+0B94",
      "U+0BC0", "U+0BCA..U+0BCD", "U+0C00", "U+0C3E..U+0C40", "U+0C46..U+0C48", "U+0C4A..U+0C4D",
      "U+0C55..U+0C56", "U+0C62..U+0C63", "U+0C81", "U+0CBC", "U+0CBF..U+0CC0", "U+0CC6..U+0CC8",
      "U+0CCA..U+0CCD", "U+0CE2..U+0CE3", "U+0D01", "U+0D41..U+0D44", "U+0D4A..U+0D4D",
      "U+0D62..U+0D63", "U+0DCA", "U+0DD2..U+0DD4", "U+0DD6", "U+0DDA", "U+0DDC..U+0DDE", "U+0E31",
      "U+0E34..U+0E3A", "U+0E47..U+0E4E", "U+0EB1", "U+0EB4..U+0EB9", "U+0EBB..U+0EBC",
      "U+0EC8..U+0ECD", "U+0F18..U+0F19", "U+0F35", "U+0F37", "U+0F39", "U+0F71..U+0F7E",
      "U+0F80..U+0F84", "U+0F86..U+0F87", "U+0F8D..U+0F97", "U+0F99..U+0FBC", "U+0FC6",
      "U+102D..U+1030", "U+1032..U+1037", "U+1039..U+103A", "U+103D..U+103E", "U+1058..U+1059",
      "U+105E..U+1060", "U+1071..U+1074", "U+1082", "U+1085..U+1086", "U+108D", "U+109D",
      "U+135D..U+135F", "U+1712..U+1714", "U+1732..U+1734", "U+1752..U+1753", "U+1772..U+1773",
      "U+17B4..U+17B5", "U+17B7..U+17BD", "U+17C6", "U+17C9..U+17D3", "U+17DD", "U+180B..U+180D",
      "U+18A9", "U+1920..U+1922", "U+1927..U+1928", "U+1932", "U+1939..U+193B", "U+1A17..U+1A18",
      "U+1A1B", "U+1A56", "U+1A58..U+1A5E", "U+1A60", "U+1A62", "U+1A65..U+1A6C", "U+1A73..U+1A7C",
      "U+1A7F", "U+1AB0..U+1ABD", "U+1B00..U+1B03", "U+1B06", "U+1B08", "U+1B0A", "U+1B0C",
      "U+1B0E", "U+1B12", "U+1B34", "U+1B36..U+1B3D", "U+1B40..U+1B44", "U+1B6B..U+1B73",
      "U+1B80..U+1B81", "U+1BA2..U+1BA5", "U+1BA8..U+1BAD", "U+1BE6", "U+1BE8..U+1BE9", "U+1BED",
      "U+1BEF..U+1BF3", "U+1C2C..U+1C33", "U+1C36..U+1C37", "U+1C89", "U+1CD0..U+1CD2",
      "U+1CD4..U+1CE0", "U+1CE2..U+1CE8", "U+1CED", "U+1CF4", "U+1CF8..U+1CF9", "U+1DC0..U+1DF5",
      "U+1DFB..U+1E99", "U+1E9B", "U+1E9E", "U+1EA0..U+1EF9", "U+1F00..U+1F15", "U+1F18..U+1F1D",
      "U+1F20..U+1F45", "U+1F48..U+1F4D", "U+1F50..U+1F57", "U+1F59", "U+1F5B", "U+1F5D",
      "U+1F5F..U+1F7D", "U+1F80..U+1FB4", "U+1FB6..U+1FBC", "U+1FBE", "U+1FC1..U+1FC4",
      "U+1FC6..U+1FCC", "U+1FD0..U+1FD3", "U+1FD6..U+1FDB", "U+1FE0..U+1FEF", "U+1FF2..U+1FF4",
      "U+1FF6..U+1FFD", "U+20D0..U+20DC", "U+20E1", "U+20E5..U+20F0", "U+2126", "U+212A..U+212B",
      "U+2260", "U+226E..U+226F", "U+2C62", "U+2C64", "U+2C6D..U+2C70", "U+2C7E..U+2C7F",
      "U+2CEF..U+2CF1", "U+2D7F", "U+2DE0..U+2DFF", "U+302A..U+302F", "U+3099..U+309A", "U+A66F",
      "U+A674..U+A67D", "U+A69E..U+A69F", "U+A6F0..U+A6F1", "U+A78D", "U+A7AA..U+A7AE",
      "U+A7B0..U+A7B2", "U+A7C5", "U+A7CB..U+A7CC", "U+A7CE", "U+A7D2", "U+A7D4", "U+A7DA",
      "U+A7DC", "U+A802", "U+A806", "U+A80B", "U+A825..U+A826", "U+A8C4", "U+A8E0..U+A8F1",
      "U+A926..U+A92D", "U+A947..U+A951", "U+A953", "U+A980..U+A982", "U+A9B3", "U+A9B6..U+A9B9",
      "U+A9BC", "U+A9C0", "U+A9E5", "U+AA29..U+AA2E", "U+AA31..U+AA32", "U+AA35..U+AA36", "U+AA43",
      "U+AA4C", "U+AA7C", "U+AAB0", "U+AAB2..U+AAB4", "U+AAB7..U+AAB8", "U+AABE..U+AABF", "U+AAC1",
      "U+AAEC..U+AAED", "U+AAF6", "U+ABE5", "U+ABE8", "U+ABED", "U+AC00..U+D7A3", "U+FA6C",
      "U+FACF..U+FAD1", "U+FAD5..U+FAD7", "U+FB1D..U+FB1F", "U+FB2A..U+FB36", "U+FB38..U+FB3C",
      "U+FB3E", "U+FB40..U+FB41", "U+FB43..U+FB44", "U+FB46..U+FB4E", "U+FE00..U+FE0F",
      "U+FE20..U+FE2F", "U+101FD", "U+102E0", "U+10376..U+1037A", "U+10A01..U+10A03",
      "U+10A05..U+10A06", "U+10A0C..U+10A0F", "U+10A38..U+10A3A", "U+10A3F", "U+10AE5..U+10AE6",
      "U+10D50..U+10D65", "U+11001", "U+11038..U+11046", "U+1107F..U+11081", "U+110B3..U+110B6",
      "U+110B9..U+110BA", "U+11100..U+11102", "U+11127..U+1112B", "U+1112D..U+11134", "U+11173",
      "U+11180..U+11181", "U+111B6..U+111BE", "U+111C0", "U+111CA..U+111CC", "U+1122F..U+11231",
      "U+11234..U+11237", "U+112DF", "U+112E3..U+112EA", "U+11300..U+11301", "U+1133C", "U+11340",
      "U+1134B..U+1134D", "U+11366..U+1136C", "U+11370..U+11374", "U+11442", "U+11446",
      "U+114B3..U+114B8", "U+114BA..U+114BC", "U+114BE..U+114C0", "U+114C2..U+114C3",
      "U+115B2..U+115B5", "U+115BA..U+115BD", "U+115BF..U+115C0", "U+115DC..U+115DD",
      "U+11633..U+1163A", "U+1163D", "U+1163F..U+11640", "U+116AB", "U+116AD", "U+116B0..U+116B7",
      "U+1171D..U+1171F", "U+11722..U+11725", "U+11727..U+1172B", "U+11C3F", "U+16AF0..U+16AF4",
      "U+16B30..U+16B36", "U+16EA0..U+16EB8", "U+16F8F..U+16F92", "U+1BC9D..U+1BC9E",
      "U+1D15E..U+1D169", "U+1D16D..U+1D172", "U+1D17B..U+1D182", "U+1D185..U+1D18B",
      "U+1D1AA..U+1D1AD", "U+1D1BB..U+1D1C0", "U+1D242..U+1D244", "U+1DA00..U+1DA36",
      "U+1DA3B..U+1DA6C", "U+1DA75", "U+1DA84", "U+1DA9B..U+1DA9F", "U+1DAA1..U+1DAAF",
      "U+1E000..U+1E006", "U+1E008..U+1E018", "U+1E01B..U+1E021", "U+1E023..U+1E024",
      "U+1E026..U+1E02A", "U+1E8D0..U+1E8D6", "U+1E944..U+1E94A", "U+2F800..U+2F97A",
      "U+2F98B..U+2FA1C", "U+E0100..U+E01EF"]
    request: {op: encode, text: "ãa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":null,"lowercase":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
  - id: lowercase-1b0331
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Lowercase normalizer and a character of [\u0130].'
    impact: "other fields"
    stage: normalizer
    component: Lowercase
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Lowercase", 'text:[\u0130]']
    request: {op: encode, text: "İ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Lowercase"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x69>":1,"<0x87>":2,"<0xCC>":3},"merges":[]}}'
  - id: lowercase-3ed767
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Lowercase normalizer and one of 59 code points."
    impact: "rare text"
    stage: normalizer
    component: Lowercase
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Lowercase", "text:listed"]
    code_points: ["U+01C5", "U+01C8", "U+01CB", "U+01F2", "U+1C89", "U+A7CB..U+A7CC", "U+A7CE",
      "U+A7D2", "U+A7D4", "U+A7DA", "U+A7DC", "U+10D50..U+10D65", "U+16EA0..U+16EB8"]
    request: {op: encode, text: "ǅ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Lowercase"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x85>":1,"<0x86>":2,"<0xC7>":3},"merges":[]}}'
  - id: lowercase-6d8db8
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the Lowercase normalizer and a capital letter."
    impact: "other fields"
    stage: normalizer
    component: Lowercase
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Lowercase", 'text:[\p{Lu}]']
    request: {op: encode, text: "\u212aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Lowercase"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1,"<0x6B>":2},"merges":[]}}'
  - id: lowercase-88d3df
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Lowercase normalizer and a character of [\u023a].'
    impact: "other fields"
    stage: normalizer
    component: Lowercase
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Lowercase", 'text:[\u023a]']
    request: {op: encode, text: "Ⱥ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Lowercase"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0xA5>":1,"<0xB1>":2,"<0xE2>":3},"merges":[]}}'
  - id: nfc-e92455
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the NFC normalizer."
    impact: "other fields"
    stage: normalizer
    component: NFC
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFC"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
  - id: nfc-efcccf
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the NFC normalizer and one of 109 code points."
    impact: "rare text"
    stage: normalizer
    component: NFC
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFC", "text:listed"]
    code_points: ["U+07FD", "U+0898..U+089F", "U+08CA..U+08D3", "U+09FE", "U+0C3C",
      "U+0D3B..U+0D3C", "U+0EBA", "U+1715", "U+1ABF..U+1ACE", "U+1DF6..U+1DFA", "U+A82C",
      "U+10D24..U+10D27", "U+10EAB..U+10EAC", "U+10EFD..U+10EFF", "U+10F46..U+10F50",
      "U+10F82..U+10F85", "U+11070", "U+1133B", "U+1145E", "U+11839..U+1183A", "U+11935",
      "U+1193D..U+1193E", "U+11943", "U+119E0", "U+11A34", "U+11A47", "U+11A99", "U+11D42",
      "U+11D44..U+11D45", "U+11D97", "U+11F41..U+11F42", "U+16FF0..U+16FF1", "U+1E08F",
      "U+1E130..U+1E136", "U+1E2AE", "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF"]
    request: {op: encode, text: "\U00011935\U00011930"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x91>":1,"<0xA4>":2,"<0xB0>":3,"<0xB5>":4,"<0xB8>":5,"<0xF0>":6},"merges":[]}}'
  - id: nfd-5d2475
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the NFD normalizer and a character of [\ud55c\p{Ll}\p{Lu}].'
    impact: "other fields"
    stage: normalizer
    component: NFD
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFD", 'text:[\ud55c\p{Ll}\p{Lu}]']
    request: {op: encode, text: "é"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x65>":1,"<0x81>":2,"<0xCC>":3},"merges":[]}}'
  - id: nfd-c6566f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the NFD normalizer."
    impact: "other fields"
    stage: normalizer
    component: NFD
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFD"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
  - id: nfkd-91b5d1
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other ids, given the NFKD normalizer, a character of [\xb4\xbd\u01c5\u2167\ud55c\p{Ll}\p{Lu}] and 16 bytes or more.'
    impact: "loses text"
    stage: normalizer
    component: NFKD
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFKD", 'text:[\xb4\xbd\u01c5\u2167\ud55c\p{Ll}\p{Lu}]', "length>=16"]
    request: {op: encode, text: "ééééééééé"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: nfkd-edcb7d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the NFKD normalizer and one of 322 code points."
    impact: "rare text"
    stage: normalizer
    component: NFKD
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFKD", "text:listed"]
    code_points: ["U+0340..U+0341", "U+0343..U+0344", "U+0385", "U+03D3..U+03D4", "U+07FD",
      "U+0898..U+089F", "U+08CA..U+08D3", "U+09CB..U+09CC", "U+09FE", "U+0B48", "U+0B4B..U+0B4C",
      "U+0BCA..U+0BCC", "U+0C3C", "U+0C48", "U+0CC0", "U+0CC7..U+0CC8", "U+0CCA..U+0CCB",
      "U+0D3B..U+0D3C", "U+0D4A..U+0D4C", "U+0DDA", "U+0DDC..U+0DDE", "U+0EBA", "U+0F73",
      "U+0F75..U+0F76", "U+0F78", "U+0F81", "U+0F93", "U+0F9D", "U+0FA2", "U+0FA7", "U+0FAC",
      "U+0FB9", "U+1715", "U+1ABF..U+1ACE", "U+1B3B", "U+1B3D", "U+1B40..U+1B41", "U+1B43",
      "U+1DF6..U+1DFA", "U+1E9B", "U+1FC1", "U+1FCD..U+1FCF", "U+1FDD..U+1FDF", "U+1FED..U+1FEE",
      "U+1FFD", "U+2000..U+2001", "U+321D", "U+32FF", "U+3307", "U+3313", "U+3315..U+3316",
      "U+3319..U+331A", "U+332B", "U+332E", "U+3332", "U+3334", "U+334A", "U+3356",
      "U+A7F2..U+A7F4", "U+A82C", "U+AB69", "U+FDFA", "U+10781..U+10785", "U+10787..U+107B0",
      "U+107B2..U+107BA", "U+10D24..U+10D27", "U+10EAB..U+10EAC", "U+10EFD..U+10EFF",
      "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11070", "U+1112E..U+1112F", "U+1133B",
      "U+1134B..U+1134C", "U+1145E", "U+114BB..U+114BC", "U+114BE", "U+115BA..U+115BB",
      "U+11839..U+1183A", "U+1193D..U+1193E", "U+11943", "U+119E0", "U+11A34", "U+11A47", "U+11A99",
      "U+11D42", "U+11D44..U+11D45", "U+11D97", "U+11F41..U+11F42", "U+16FF0..U+16FF1",
      "U+1E030..U+1E06D", "U+1E08F", "U+1E130..U+1E136", "U+1E2AE", "U+1E2EC..U+1E2EF",
      "U+1E4EC..U+1E4EF", "U+1F16C", "U+1FBF0..U+1FBF9"]
    request: {op: encode, text: "ẛ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x73>":1,"<0x87>":2,"<0xBF>":3,"<0xC5>":4,"<0xCC>":5},"merges":[]}}'
  - id: nfkd-faf65a
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the NFKD normalizer."
    impact: "other fields"
    stage: normalizer
    component: NFKD
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFKD"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
  - id: precompiled-121aca
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other ids, given the Precompiled normalizer, a character of [\x00\x0d] and a character of [\x0a].'
    impact: "rare text"
    stage: normalizer
    component: Precompiled
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\x00\x0d]', 'text:[\x0a]']
    request: {op: encode, text: "\r\n"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAIAAIAEAACAAAAAAAAAAAAAAAAAAAAAAAotAAAAAAAACi0AAAAAAAAAAAAADT0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAgACAA"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x20>":1},"merges":[]}}'
  - id: precompiled-245ef4
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the Precompiled normalizer and U+2028."
    impact: "other fields"
    stage: normalizer
    component: Precompiled
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", "text:listed"]
    code_points: ["U+2028"]
    request: {op: encode, text: "\u2028a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACADAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAKilAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4owDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAA="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x20>":1,"<0x61>":2},"merges":[]}}'
  - id: precompiled-4a737d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Precompiled normalizer and U+00BA."
    impact: "rare text"
    stage: normalizer
    component: Precompiled
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", "text:listed"]
    code_points: ["U+00BA"]
    request: {op: encode, text: "º\u0301"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAQAAAAEAAAAAAAAAAAAAAAAAIAAAAAAAgAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBAQIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC67QIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMIEAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMwsAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABvAMOzAA=="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x6F>":1,"<0xB3>":2,"<0xC3>":3},"merges":[]}}'
  - id: precompiled-4dddfd
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Precompiled normalizer and a character of [\U0001d400].'
    impact: "other fields"
    stage: normalizer
    component: Precompiled
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\U0001d400]']
    request: {op: encode, text: "𝐀a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAdAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAJBEAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACdeAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwxAMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQQA="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: precompiled-513d4d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Precompiled normalizer and a character of [\ufb01].'
    impact: "other fields"
    stage: normalizer
    component: Precompiled
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\ufb01]']
    request: {op: encode, text: "ﬁa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIEBAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAKy8AgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAO+4AwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAZmkA"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1,"<0x66>":2,"<0x69>":3},"merges":[]}}'
  - id: precompiled-91a080
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Precompiled normalizer and a character of [\u2581].'
    impact: "other fields"
    stage: normalizer
    component: Precompiled
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\u2581]']
    request: {op: encode, text: "▁a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIEBAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAllQCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4owDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAA="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x20>":1,"<0x61>":2},"merges":[]}}'
  - id: precompiled-ac6742
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Precompiled normalizer and a character of [\x01].'
    impact: "other fields"
    stage: normalizer
    component: Precompiled
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\x01]']
    request: {op: encode, text: "a\u0001a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQ0AAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: precompiled-baed2f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Precompiled normalizer and a character of [\u0301].'
    impact: "other fields"
    stage: normalizer
    component: Precompiled
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\u0301]']
    request: {op: encode, text: "e\u0301"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGWQAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIEBAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAzDwDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAw6kA"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: precompiled-cd8808
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Precompiled normalizer and a character of [\xaa].'
    impact: "other fields"
    stage: normalizer
    component: Precompiled
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\xaa]']
    request: {op: encode, text: "ªa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACqpQIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMIMAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAYQA="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: precompiled-cdf080
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Precompiled normalizer and a character of [\uff21].'
    impact: "other fields"
    stage: normalizer
    component: Precompiled
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\uff21]']
    request: {op: encode, text: "Ａa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAoYECAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC8/AIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAO+4AwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQQA="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x41>":1,"<0x61>":2},"merges":[]}}'
  - id: precompiled-cf2f95
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other ids, given the Precompiled normalizer, a combining mark and a character of [\xaa\u2026\ufb01\uff15\uff21\p{No}\p{Zs}].'
    impact: "rare text"
    stage: normalizer
    component: Precompiled
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\p{M}]',
      'text:[\xaa\u2026\ufb01\uff15\uff21\p{No}\p{Zs}]']
    request: {op: encode, text: "ª\u0301"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAMAAACFQAAARkAAMwQAgAAAACAAQAAgIEFAADdAACAzAgCAAoxAAAJPQAAgR0AAOAAAIDMBAIADS0AAIN9AADjAACAzCwCAIgFAADmAACAzCQCAIgNAADpAACAkAAAgC8AAIAxAACAKQAAgIt5AAAfAACAog0AAHUAAIAnAACAoJUAAIDEAgAzAACANQAAgDcAAICEaAIAOQAAgDsAAIA9AACAgAgCAKr1AACAuQAAnAAAgKcAAICsjAMAqgAAgJFAAwCfAACAsqkAALOpAACjAACAAwAAgKapAAC/yQAABQAAgLvEAgAHAACACQAAgAsAAIC9nQAAvPwAAL0ABACgfQEAoWUBAKJtAQCjhQEApJ0BAKWFAQCmgQEAp4EBAKiBAQCE9QEADQAAgA8AAICBhQEAgIUBAIP9AQCCgQEAEQAAgBMAAIAVAACAFwAAgBkAAIAbAACAHQAAgCMAAIAlAACAPwAAgEEAAIBDAACARQAAgEcAAIBJAACASwAAgE0AAIBPAACAYbQCAFEAAIBTAACAVQAAgGWIAgBXAACAWQAAgFsAAIBdAACAXwAAgG/EAgBusAIAYQAAgGMAAIBlAACAZwAAgGkAAIBrAACAbQAAgG8AAIB1uAIAcQAAgHMAAIB4AACAegAAgHwAAIB/4QEAfgAAgIAAAICCAACAgdUCAIQAAICD4QIAgu0CAIXhAgCE+QIAhzUDAIY1AwCJZQMAiGUDAItlAwCKZQMAjWUDAIxlAwCPZQMAjmUDAJE9AgCQJQMAky0CAJItAgCV3QIAlN0CAJfBAgCWzQIAmcECAJj5AgCbAQMAmgkDAJ0BAwCcGQMAnwEDAJ4JAwChAQMAoPkDAKMFAwCiCQMApQUDAKQFAwCnOQMApgEDAKkJAwCoAQMAqxEDAKoBAwCtcQMArAkDAK9xAwCueQMAsREDALAJAwCzFQMAshkDALU1AwC0NQMAtzUDALY1AwC5GQMAuBEDALvtAAC6EQMAvfkBALz1AQC/7QEAvvEBAIYAAIDCBAEAiAAAgIoAAIDGAAAAjAAAgI4AAICSAACAlAAAgJYAAICYAACAmgAAgK0AAIDPAAAArwAAgM0AAACxAACAswAAgLUAAIC3AACAuQAAgLsAAIC9AACAvwAAgNoAAADBAACAwwAAgMUAAIDHAACA3wAAAMkAAIDLAACA4yQBAOIAAQDNAACAzwAAgNEAAIDTAACA1QAAgNcAAIDZAACA2wAAgOgAAADpAAAA77gBAO8AAADsAAAA7QAAAPIAAADzAAAA8AAAAPEAAAD2AAAA9wAAAPQAAAD1AAAA+gAAAPsAAAD4AAAA+QAAAP4AAAD/AAAA/AAAAP0AAAAAAAAAAQAAAAIAAAADAAAABAAAAAUAAAAGAAAABwAAAAgAAAAJAAAACgAAAAsAAAAMAAAADQAAAA4AAAAPAAAAEAAAABEAAAASAAAAEwAAABQAAAAVAAAAFgAAABcAAAAYAAAAGQAAABoAAAAbAAAAHAAAAB0AAAAeAAAAHwAAACAAAAAhAAAAIgAAACMAAAAkAAAAJQAAACYAAAAnAAAAKAAAACkAAAAqAAAAKwAAACwAAAAtAAAALgAAAC8AAAAwAAAAMQAAADIAAAAzAAAANAAAADUAAAA2AAAANwAAADgAAAA5AAAAOgAAADsAAAA8AAAAPQAAAD4AAAA/AAAAQAAAAEEAAABCAAAAQwAAAEQAAABFAAAARgAAAEcAAABIAAAASQAAAEoAAABLAAAATAAAAE0AAABOAAAATwAAAFAAAABRAAAAUgAAAFMAAABUAAAAVQAAAFYAAABXAAAAWAAAAFkAAABaAAAAWwAAAFwAAABdAAAAXgAAAF8AAABgAAAAYQAAAGIAAABjAAAAZAAAAGUAAABmAAAAZwAAAGgAAABpAAAAagAAAGsAAABsAAAAbQAAAG4AAABvAAAAcAAAAHEAAAByAAAAcwAAAHQAAAB1AAAAdgAAAHcAAAB4AAAAeQAAAHoAAAB7AAAAfAAAAH0AAAB+AAAAfwAAAIAAAACBAAAAggAAAIMAAACEAAAAhQAAAIYAAACHAAAAiAAAAIkAAACKAAAAiwAAAIwAAACNAAAAjgAAAI8AAACQAAAAkQAAAJIAAACTAAAAlAAAAJUAAACWAAAAlwAAAJgAAACZAAAAmgAAAJsAAACcAAAAnQAAAJ4AAACfAAAAoAAAAJ4hBQCdKQUAnBEFAJsJBQCaAQUAmQkFAJgRBQCXKQUAltkFAJXRBQCU3QUAk90FAJLdBQCR3QUAkOEFAI+ZBQCOkQUAjZkFAIyBBQCLmQUAipEFAImZBQCI5QUAh9EFAIbJBQCFwQUAhMkFAIPRBQCC6QUAgaUGAIDlBQDAAAAAwQAAAMIAAADDAAAAxAAAAMUAAADGAAAAxwAAAMgAAADJAAAAygAAAMsAAADMAAAAzQAAAM4AAADPAAAA0AAAANEAAADSAAAA0wAAANQAAADVAAAA1gAAANcAAADYAAAA2QAAANoAAADbAAAA3AAAAN0AAADeAAAA3wAAAOAAAADhAAAA4gAAAOMAAADkAAAA5QAAAOYAAADnAAAA6AAAAOkAAADqAAAA6wAAAOwAAADtAAAA7gAAAO8AAADwAAAA8QAAAPIAAADzAAAA9AAAAPUAAAD2AAAA9wAAAPgAAAD5AAAA+gAAAPsAAAD8AAAA/QAAAP4AAAD/AAAAACAAIQAiACMAJAAlACYAJwAoACkAKgArACwALQAuAC4uLgAvADAAMQAx4oGEMgAyADMANAA1ADYANwA4ADkAOgA7ADwAPQA+AD8AQABBAEIAQwBEAEUARgBHAEgASQBKAEsATABNAE4ATwBQAFEAUgBTAFQAVE0AVQBWAFcAWABZAFoAWwBcAF0AXgBfAGAAYQBiAGMAZABlAGYAZmYAZmZpAGZmbABmaQBmbABnAGgAaQBqAGsAbABtAG4AbwBwAHEAcgBzAHQAdQB2AHcAeAB5AHoAewB8AH0AfgDDoQDDqQDDsQDDtgDDvAA="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1,"<0x81>":2,"<0xCC>":3},"merges":[]}}'
  - id: precompiled-e74b30
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other offsets, given the Precompiled normalizer and a character of [\ufeff].'
    impact: "other fields"
    stage: normalizer
    component: Precompiled
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", 'text:[\ufeff]']
    request: {op: encode, text: "a\ufeffa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC74AIAAAAAAAAAAAC/+QIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAO+4AwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: prepend-c62f9c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Prepend normalizer."
    impact: "ordinary text"
    stage: normalizer
    component: Prepend
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Prepend"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Prepend","prepend":"▁"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: replace-d826db
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Replace normalizer."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"String":"a"},"content":"▁"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0},"merges":[]}}'
  - id: strip-ddd9eb
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the Strip normalizer (strip_left=true) and whitespace."
    impact: "other fields"
    stage: normalizer
    component: Strip
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:Strip", "normalizer:Strip.strip_left=true", 'text:[\s]']
    request: {op: encode, text: "\u0085a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Strip","strip_left":true,"strip_right":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
  - id: strip-accents-4f3f14
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "iree gives other ids, given the StripAccents normalizer and one of 357 code points."
    impact: "loses text"
    stage: normalizer
    component: StripAccents
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:StripAccents", "text:listed"]
    code_points: ["U+07FD", "U+0898..U+089F", "U+08CA..U+08D3", "U+09FE", "U+0AFA..U+0AFF",
      "U+0B55", "U+0C04", "U+0C3C", "U+0CF3", "U+0D00", "U+0D3B..U+0D3C", "U+0D81", "U+0EBA",
      "U+0ECE", "U+1715", "U+180F", "U+1ABF..U+1ACE", "U+1CF2..U+1CF3", "U+1CF7", "U+1DF6..U+1DFA",
      "U+A82C", "U+A8FF", "U+10D24..U+10D27", "U+10EAB..U+10EAC", "U+10EFD..U+10EFF",
      "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11070", "U+11073..U+11074", "U+110C2",
      "U+11145..U+11146", "U+111C9", "U+111CE..U+111CF", "U+11241", "U+1133B", "U+1145E",
      "U+1182C..U+1183A", "U+11930..U+11935", "U+11937..U+11938", "U+1193B..U+1193E", "U+11940",
      "U+11942..U+11943", "U+119D1..U+119D7", "U+119DA..U+119E0", "U+119E4", "U+11A01..U+11A0A",
      "U+11A33..U+11A39", "U+11A3B..U+11A3E", "U+11A47", "U+11A51..U+11A5B", "U+11A8A..U+11A99",
      "U+11D31..U+11D36", "U+11D3A", "U+11D3C..U+11D3D", "U+11D3F..U+11D45", "U+11D47",
      "U+11D8A..U+11D8E", "U+11D90..U+11D91", "U+11D93..U+11D97", "U+11EF3..U+11EF6",
      "U+11F00..U+11F01", "U+11F03", "U+11F34..U+11F3A", "U+11F3E..U+11F42", "U+13440",
      "U+13447..U+13455", "U+16F4F", "U+16F7F..U+16F87", "U+16FE4", "U+16FF0..U+16FF1",
      "U+1CF00..U+1CF2D", "U+1CF30..U+1CF46", "U+1E08F", "U+1E130..U+1E136", "U+1E2AE",
      "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF"]
    unicode_note: "The reference fits Unicode 9.0, and the target 15.0 or later."
    request: {op: encode, text: "\u1df9"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"StripAccents"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0xB7>":1,"<0xB9>":2,"<0xE1>":3},"merges":[]}}'
  - id: strip-accents-c0e3f8
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the StripAccents normalizer and a combining mark."
    impact: "other fields"
    stage: normalizer
    component: StripAccents
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["normalizer:StripAccents", 'text:[\p{M}]']
    request: {op: encode, text: "\u0301a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"StripAccents"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
  - id: bert-pre-tokenizer-64c3ae
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "iree gives other ids, given the BertPreTokenizer pre-tokenizer and one of 130 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: BertPreTokenizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:BertPreTokenizer", "text:listed"]
    code_points: ["U+00B6", "U+061D", "U+09FD", "U+0A76", "U+0C77", "U+0C84", "U+166D",
      "U+1B7D..U+1B7E", "U+2E43..U+2E4F", "U+2E52..U+2E5D", "U+10EAD", "U+10F55..U+10F59",
      "U+10F86..U+10F89", "U+111C9", "U+1144B..U+1144F", "U+1145A..U+1145B", "U+1145D",
      "U+11660..U+1166C", "U+116B9", "U+1183B", "U+11944..U+11946", "U+119E2", "U+11A3F..U+11A46",
      "U+11A9A..U+11A9C", "U+11A9E..U+11AA2", "U+11B00..U+11B09", "U+11C41..U+11C45",
      "U+11C70..U+11C71", "U+11EF7..U+11EF8", "U+11F43..U+11F4F", "U+11FFF", "U+12FF1..U+12FF2",
      "U+16E97..U+16E9A", "U+16FE2", "U+1E95E..U+1E95F"]
    unicode_note: "The target fits Unicode 8.0, and the reference 15.0 or later."
    request: {op: encode, text: "a\U000111c9"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"BertPreTokenizer"},"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0},"type":"WordPiece"}}'
  - id: byte-level-2635df
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other ids, given the ByteLevel pre-tokenizer and a character of [\x00- \x7f\x85\xab\xb4\u01c5\u02b0\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Cn}\p{Co}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel",
      'text:[\x00- \x7f\x85\xab\xb4\u01c5\u02b0\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Cn}\p{Co}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}]']
    request: {op: encode, text: "\U00010d58"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x90>":1,"<0x98>":2,"<0xB0>":3,"<0xB2>":4,"<0xB5>":5,"<0xBA>":6,"<0xC2>":7,"<0xC3>":8,"<0xC4>":9,"<0xF0>":10},"merges":[]}}'
  - id: byte-level-65ddf4
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the ByteLevel pre-tokenizer (add_prefix_space=true)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "pre_tokenizer:ByteLevel.add_prefix_space=true"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":true,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Ġa":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-f96e1b
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "iree crashes while encoding, given the ByteLevel pre-tokenizer (use_regex=true) and the Split pre-tokenizer (behavior=MergedWithNext)."
    impact: dies
    stage: pre_tokenizer
    component: ByteLevel
    field: outcome
    outcomes: ["value", "crash"]
    trigger: ["pre_tokenizer:ByteLevel", "pre_tokenizer:ByteLevel.use_regex=true",
      "pre_tokenizer:Split", "pre_tokenizer:Split.behavior=MergedWithNext",
      "message:died: Segmentation fault"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"Split","pattern":{"String":"a"},"behavior":"MergedWithNext","invert":false},{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":true}]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
  - id: metaspace-000049
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Metaspace pre-tokenizer, the WhitespaceSplit pre-tokenizer and whitespace."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:WhitespaceSplit", 'text:[\s]']
    request: {op: encode, text: " a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"WhitespaceSplit"},{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false}]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1,"<0x81>":2,"<0x96>":3,"<0xE2>":4},"merges":[]}}'
  - id: metaspace-4ef05d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=absent)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=absent"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"▁","split":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: metaspace-73c364
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=always, replacement)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=always",
      "pre_tokenizer:Metaspace.replacement"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"_","prepend_scheme":"always","split":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x5F>":1,"<0x61>":2,"<0x81>":3,"<0x96>":4,"<0xE2>":5},"merges":[]}}'
  - id: metaspace-790ccf
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Metaspace pre-tokenizer and a character of [ ]."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "text:[ ]"]
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","added_tokens":[],"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false},"decoder":null,"model":{"type":"BPE","unk_token":"<|endoftext|>","fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"<|endoftext|>":0},"merges":[],"end_of_word_suffix":null,"dropout":null,"continuing_subword_prefix":null}}'
  - id: metaspace-858b1d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the Metaspace pre-tokenizer (prepend_scheme=always)."
    impact: "other fields"
    stage: pre_tokenizer
    component: Metaspace
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=always"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"always","split":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1,"<0x81>":2,"<0x96>":3,"<0xE2>":4},"merges":[]}}'
  - id: metaspace-988ef2
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other ids, given the Precompiled normalizer, the Metaspace pre-tokenizer, the WhitespaceSplit pre-tokenizer and a character of [\u2581].'
    impact: "rare text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", "pre_tokenizer:Metaspace", "pre_tokenizer:WhitespaceSplit",
      'text:[\u2581]']
    request: {op: encode, text: "▁a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIEBAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAllQCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4owDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAA="},"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"WhitespaceSplit"},{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false}]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1,"<0x81>":2,"<0x96>":3,"<0xE2>":4},"merges":[]}}'
  - id: metaspace-cedf1d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "iree gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=always), the Punctuation pre-tokenizer and punctuation or an ASCII symbol."
    impact: "loses text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=always",
      "pre_tokenizer:Punctuation", 'text:[\p{P}!-/:-@\[-`{-~]']
    request: {op: encode, text: "a>"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"Punctuation","behavior":"Isolated"},{"type":"Metaspace","replacement":"▁","prepend_scheme":"always","split":false}]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: metaspace-dca448
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=first)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=first"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"first","split":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0},"merges":[]}}'
  - id: split-4ffe37
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Split pre-tokenizer (behavior=Removed, pattern=Regex) and a character beyond ASCII."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.behavior=Removed",
      "pre_tokenizer:Split.pattern=Regex", 'text:[^\x00-\x7f]']
    request: {op: encode, text: "\U0001fac6"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\U0001fac6\"},\"behavior\":\"Removed\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"[UNK]\",\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"fuse_unk\":false,\"byte_fallback\":true,\"ignore_merges\":false,\"vocab\":{\"[UNK]\":0,\"<0x86>\":1,\"<0x9F>\":2,\"<0xAB>\":3,\"<0xF0>\":4},\"merges\":[]}}"
  - id: split-d623dc
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Split pre-tokenizer (behavior=MergedWithPrevious, invert=true)."
    impact: "loses text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.behavior=MergedWithPrevious",
      "pre_tokenizer:Split.invert=true"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":"["},"behavior":"MergedWithPrevious","invert":true},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: split-f5c67b
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'iree gives other ids, given the Split pre-tokenizer (behavior=Removed, ^), a character of [#] and a character of [\x0a].'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.behavior=Removed",
      "pre_tokenizer:Split.pattern=Regex", "pre_tokenizer:Split.pattern~^", "text:[#]",
      'text:[\x0a]']
    request: {op: encode, text: "\n#"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"^#"},"behavior":"Removed","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x0A>":1,"<0x23>":2},"merges":[]}}'
  - id: whitespace-split-9cbcf4
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the WhitespaceSplit pre-tokenizer and whitespace beyond ASCII."
    impact: "rare text"
    stage: pre_tokenizer
    component: WhitespaceSplit
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:WhitespaceSplit", 'text:[^\S\x00-\x7f]']
    request: {op: encode, text: "\u0085"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"WhitespaceSplit"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x85>":1,"<0xC2>":2},"merges":[]}}'
  - id: bpe-0a9477
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (vocab=unmerged) and a character beyond ASCII."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=unmerged", 'text:[^\x00-\x7f]']
    request: {op: encode, text: "a𝄞"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"𝄞":0,"a":1,"a𝄞":2,"[UNK]":3},"merges":[]}}'
  - id: bpe-0f7ebd
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other vocabulary answers, given the BPE model (vocab=holes)."
    impact: "other fields"
    stage: model
    component: BPE
    field: token
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=holes"]
    request: {op: id_to_token, ids: [336]}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"pre_tokenizer\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"unk_token\":\"<|endoftext|>\",\"fuse_unk\":false,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"a\":336,\"b\":1,\"c\":2,\"ʰ\":3,\">\":4,\"\u200a\":5,\"i\":6,\"n\":7,\"g\":8,\"▁\":9,\"\\n\":10,\"-\":11,\"1\":312,\"7\":313,\"\u1680\":314,\";\":315,\"'\":316,\"L\":317,\"\U000f0007\":318,\"\U000f0039\":319,\"\U000f0024\":320,\"\U000f003f\":321,\"\U000f002e\":322,\"\U000f001e\":323,\"\U000f001f\":324,\"\U000f0000\":325,\"\U000f0021\":326,\"\U000f000d\":327,\"\U000f0002\":328,\"\U000f0025\":329,\"\U000f001a\":330,\"\U000f0008\":331,\"\U000f0034\":332,\"\U000f003d\":333,\"\U000f0009\":334,\"\U000f000e\":335,\"\U000f001c\":337,\"\U000f000c\":338,\"\U000f0017\":339,\"\U000f003a\":340,\"\U000f0018\":341,\"\U000f0043\":342,\"\U000f0020\":343,\"\U000f002d\":344,\"\U000f0032\":345,\"\U000f0045\":346,\"\U000f0031\":347,\"\U000f0036\":348,\"\U000f003b\":349,\"\U000f0037\":350,\"\U000f000a\":351,\"\U000f001b\":352,\"\U000f0041\":353,\"\U000f003c\":354,\"\U000f002c\":355,\"\U000f0003\":356,\"\U000f001d\":357,\"\U000f002f\":358,\"\U000f0038\":359,\"\U000f0033\":360,\"\U000f000b\":361,\"\U000f0044\":362,\"\U000f0040\":363,\"\U000f0019\":364,\"\U000f0030\":365,\"\U000f0026\":366,\"\U000f000f\":367,\"\U000f003e\":368,\"\U000f0014\":369,\"Ġ\":370,\"Ã\":371,\"©\":372,\"\U000f002a\":373,\"\U000f0029\":374,\"\U000f002b\":375,\"Ċ\":376,\"Ń\":377,\"\U000f0028\":378,\"\U000f0016\":379,\"\U000f0047\":380,\"\U000f0042\":381,\"\U000f0046\":382,\"\U000f0005\":383,\"\U000f0023\":384,\"\U000f0004\":385,\",\":386,\"\U000f0006\":387,\"\U000f0015\":388,\"\U000f0001\":389,\"\U000f0022\":390,\"\U000f0027\":391,\"<|endoftext|>\":392,\"\U000f0012\":393,\"\U000f0010\":394,\"\U000f0013\":395,\"\U000f0011\":396},\"merges\":[],\"dropout\":null,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null}}"
  - id: bpe-2469bb
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (byte_fallback=true), any pre-tokenizer and 16 bytes or more."
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE.byte_fallback=true", "pre_tokenizer:*", "length>=16"]
    request: {op: encode, text: "aaaaaaaaaaaaaaaaaaaaaaaaⅧ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"always","split":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1,"<0x81>":2,"<0x85>":3,"<0x96>":4,"<0xA7>":5,"<0xE2>":6},"merges":[]}}'
  - id: bpe-335a52
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (vocab=unused bytes) and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=unused bytes", "answer:unknown"]
    request: {op: encode, text: "<0x61>"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"<0x61>":1},"merges":[]}}'
  - id: bpe-39bfd7
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (byte_fallback=true)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true"]
    request: {op: encode, text: "<0x41>"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"<unk>":0,"<0x31>":1,"<0x34>":2,"<0x41>":3,"<":4,"0":5,"x":6,">":7},"merges":[]}}'
  - id: bpe-4cb2e0
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (byte_fallback=true, vocab=unmerged)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true", "model:BPE.vocab=unmerged"]
    request: {op: encode, text: "badc"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"<unk>":0,"badc":1,"<0x61>":2,"b":3,"c":4,"d":5},"merges":[]}}'
  - id: bpe-5b64b4
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (unk_token=null, vocab=unmerged)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", "model:BPE.vocab=unmerged"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"aa":0},"merges":[]}}'
  - id: bpe-6f4467
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (vocab=unmerged) and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=unmerged", "answer:unknown"]
    request: {op: encode, text: "aaaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"aaaaa":0},"merges":[]}}'
  - id: bpe-706b0c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (merges)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges"]
    request: {op: encode, text: "ba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"a":1,"?a":2},"merges":[["?","a"]]}}'
  - id: bpe-7f49bc
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model, a character beyond ASCII, a file that is no whole byte-level BPE and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[^\x00-\x7f]', "file:not byte-level", "answer:unknown"]
    request: {op: encode, text: "²"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: bpe-93ac50
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other ids, given the BPE model (byte_fallback=true), a character of [K], a character of [N], a character of [U], a character of [\[] and a character of [\]].'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true", "text:[K]", "text:[N]", "text:[U]",
      'text:[\[]', 'text:[\]]']
    request: {op: encode, text: "[UNK]"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x4B>":1,"<0x4E>":2,"<0x55>":3,"<0x5B>":4,"<0x5D>":5},"merges":[]}}'
  - id: bpe-994ba9
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the BPE model (unk_token=null)."
    impact: "other fields"
    stage: model
    component: BPE
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null"]
    request: {op: encode, text: "ba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"b":0},"merges":[],"type":"BPE","byte_fallback":false,"ignore_merges":false}}'
  - id: bpe-aa9574
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (end_of_word_suffix) and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.end_of_word_suffix", "answer:unknown"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":"▁","byte_fallback":false,"ignore_merges":false,"vocab":{"a":0,"[UNK]":1},"merges":[]}}'
  - id: bpe-bc749c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BPE model (end_of_word_suffix, vocab=unmerged)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.end_of_word_suffix", "model:BPE.vocab=unmerged"]
    request: {op: encode, text: "aaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":"▁","byte_fallback":false,"ignore_merges":false,"vocab":{"a":0,"a▁":1,"aaaa▁":2,"[UNK]":3},"merges":[]}}'
  - id: unigram-48672b
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the Unigram model."
    impact: "ordinary text"
    stage: model
    component: Unigram
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:Unigram"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["<unk>",0.0],["aa",-20.0]],"byte_fallback":false}}'
  - id: word-level-c9d9bb
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the WordLevel model and the unknown token."
    impact: "ordinary text"
    stage: model
    component: WordLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordLevel", "answer:unknown"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","model":{"vocab":{"?":0,"a":1,"##a":2},"unk_token":"?","continuing_subword_prefix":"##"}}'
  - id: truncation-168f6d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "iree crashes while encoding, given truncation (strategy=OnlySecond) and any pre-tokenizer."
    impact: dies
    stage: truncation
    component: truncation
    field: outcome
    outcomes: ["refusal", "crash"]
    trigger: ["truncation", "truncation.strategy=OnlySecond", "pre_tokenizer:*",
      "message:died: Segmentation fault"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":{"direction":"Right","max_length":1,"strategy":"OnlySecond","stride":0},"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"Split","pattern":{"String":"a"},"behavior":"MergedWithNext","invert":false},{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":true}]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bert-processing-7b13bc
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BertProcessing post-processor and the RobertaProcessing post-processor."
    impact: "ordinary text"
    stage: post_processor
    component: BertProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:BertProcessing", "post_processor:RobertaProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"Sequence","processors":[{"type":"BertProcessing","sep":["[SEP]",8],"cls":["[CLS]",7]},{"type":"RobertaProcessing","sep":["</s>",8],"cls":["<s>",7],"trim_offsets":false,"add_prefix_space":false}]},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x06>":1,"<0x07>":2,"<0x61>":3},"merges":[]}}'
  - id: bert-processing-f3496f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the BertProcessing post-processor and 16 bytes or more."
    impact: "ordinary text"
    stage: post_processor
    component: BertProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:BertProcessing", "length>=16"]
    request: {op: encode, text: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"BertProcessing","sep":["[SEP]",92],"cls":["[CLS]",91]},"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"a":0,"##a":1,"[UNK]":2}}}'
  - id: byte-level-8239a3
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other offsets, given the ByteLevel post-processor (trim_offsets=true), add_special_tokens=false and whitespace."
    impact: "other fields"
    stage: post_processor
    component: ByteLevel
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["post_processor:ByteLevel", "post_processor:ByteLevel.trim_offsets=true",
      "request:add_special_tokens=false", 'text:[\s]']
    request: {op: encode, text: " ", add_special_tokens: false}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":true,"use_regex":false},"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0," ":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: roberta-processing-5785c4
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the RobertaProcessing post-processor and 16 bytes or more."
    impact: "ordinary text"
    stage: post_processor
    component: RobertaProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:RobertaProcessing", "length>=16"]
    request: {op: encode, text: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"RobertaProcessing","sep":["[SEP]",76],"cls":["[CLS]",75],"trim_offsets":false,"add_prefix_space":false},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: template-processing-b9871f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other type_ids, given the TemplateProcessing post-processor."
    impact: "other fields"
    stage: post_processor
    component: TemplateProcessing
    field: type_ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:TemplateProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":1}}],"pair":[{"Sequence":{"id":"A","type_id":1}},{"Sequence":{"id":"B","type_id":1}}],"special_tokens":{}},"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: template-processing-ebbc09
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given the TemplateProcessing post-processor and 16 bytes or more."
    impact: "ordinary text"
    stage: post_processor
    component: TemplateProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:TemplateProcessing", "length>=16"]
    request: {op: encode, text: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}},{"SpecialToken":{"id":"</s>","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":0}}],"special_tokens":{"</s>":{"id":"</s>","ids":[1],"tokens":["</s>"]}}},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x61>":2},"merges":[]}}'
  - id: decoder-06df79
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree refuses a request that the reference takes, given empty input."
    impact: "rare text"
    stage: decoder
    component: ""
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["message:iree/runtime/src/iree/tokenizer/tokenizer.c:…: FAILED_PRECONDITION; decode pipeline not configured",
      "text:empty"]
    request: {op: decode, ids: []}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: decoder-cf8a1d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "iree panics while decoding, whatever the file holds."
    impact: dies
    stage: decoder
    component: ""
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["message:iree/runtime/src/iree/tokenizer/tokenizer.c:…: RESOURCE_EXHAUSTED; decode output buffer full"]
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-fallback-93401e
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other decoded text, given the ByteFallback decoder."
    impact: "ordinary text"
    stage: decoder
    component: ByteFallback
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteFallback"]
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteFallback"},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"<0x20>":1,"<0x84>":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-0122a0
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\p{No}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\p{No}]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¼":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-080679
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u012c].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u012c]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ĭ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-08424c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xae].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xae]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"®":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-0af8a5
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\u0122] and a character of [\xc9\p{Ll}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\u0122]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"â":1,"Ģ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-156e10
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\p{Ll}] and a character of [\xc9\p{Ll}].'
    impact: "ordinary text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Ll}]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"ß":1,"ķ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-19e3e0
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xa8].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xa8]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¨":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-2ac24f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0134].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0134]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ĵ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-2c5bff
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u013d].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u013d]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ľ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-2f6d25
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xaa].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xaa]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"ª":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-31b8fb
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xb0].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xb0]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"°":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-36b983
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\xbf] and a character of [\xc9\p{Ll}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\xbf]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¿":1,"ï":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-3fdd0f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xbb].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xbb]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"»":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-4ad68c
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0126].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0126]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Ç":1,"Ħ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-4c3f61
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given an added token, the ByteLevel decoder and a character of [\xab\xb2\xc9].'
    impact: "loses text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "decoder:ByteLevel", 'text:[\xab\xb2\xc9]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"«««««","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-56ea74
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u012e].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u012e]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Į":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-68cc00
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\u0141] and a character of [\xc9\p{Ll}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\u0141]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"ð":1,"Ł":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-70691d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0132].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0132]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ĳ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-72b242
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xb1].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xb1]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"±":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-738cf9
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\p{Ll}\p{Lu}] and a character of [\u0143].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Ll}\p{Lu}]', 'text:[\u0143]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Ã":1,"Ń":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-75ddde
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\u012a] and a character of [\xc9\p{Ll}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\u012a]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"á":1,"Ī":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-7c73b7
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xb4].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xb4]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"´":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-7cd62d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xa6].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xa6]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¦":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-852cfb
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xb8].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xb8]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¸":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-85a382
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0128].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0128]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ĩ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-8b6d6f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xac].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xac]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¬":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-96aaf8
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\xaf] and a character of [\xc9\p{Ll}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\xaf]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¯":1,"â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-995d47
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\p{Ll}\p{Lu}] and a character of [\xa9\xab\xb2].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Ll}\p{Lu}]', 'text:[\xa9\xab\xb2]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"©":1,"Ã":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-9ac6b1
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xba].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xba]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"º":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-9d288d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0124].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0124]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ĥ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-9d4c04
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0122].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0122]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ģ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-9de6b3
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u012a].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u012a]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ī":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-9ee4fb
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u013f].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u013f]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ŀ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-a308a5
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\u012d] and a character of [\xc9\p{Ll}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\u012d]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"â":1,"ĭ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-a33cac
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u013b].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u013b]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ļ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-a4cb85
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0139].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0139]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ĺ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-ac9882
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0141].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0141]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ł":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-b88d30
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\p{Sc}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\p{Sc}]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¢":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-c17215
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\p{No}] and a character of [\xc9\p{Ll}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{No}]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"½":1,"ï":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-c4f25d
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0130].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0130]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"İ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-d42102
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\u0136].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\u0136]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"Â":1,"Ķ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-e3e2fb
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\p{Po}].'
    impact: "ordinary text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\p{Po}]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¶":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-e55218
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\u013a] and a character of [\xc9\p{Ll}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\u013a]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"ð":1,"ĺ":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-f5cf87
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a capital letter and a character of [\xaf].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Lu}]', 'text:[\xaf]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"¯":1,"Â":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-f9ccfe
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the ByteLevel decoder, a character of [\xb0] and a character of [\xc9\p{Ll}].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\xb0]', 'text:[\xc9\p{Ll}]']
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"°":1,"á":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: ctc-206c08
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'iree gives other decoded text, given the CTC decoder, a character of [\u093e\u200b\u20ac\u2581\u3000\u3002\ufb01\p{Lo}\p{Pi}] and a character beyond ASCII.'
    impact: "loses text"
    stage: decoder
    component: CTC
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:CTC", 'text:[\u093e\u200b\u20ac\u2581\u3000\u3002\ufb01\p{Lo}\p{Pi}]',
      'text:[^\x00-\x7f]']
    request: {op: decode, ids: [2, 1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"CTC","pad_token":"[PAD]","word_delimiter_token":"▁","cleanup":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"©aaaa©aaaaa©aaaaa©aaaa©a":1,"“aaaa“aaaa“aaa“a":2},"merges":[]}}'
  - id: ctc-9bbe06
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other decoded text, given the CTC decoder and an id that no token has."
    impact: "ordinary text"
    stage: decoder
    component: CTC
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:CTC", "ids:unknown"]
    request: {op: decode, ids: [1, 14, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"CTC","pad_token":"[PAD]","word_delimiter_token":"▁","cleanup":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"a":1},"merges":[]}}'
  - id: metaspace-a68ab5
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other decoded text, given the Metaspace decoder (prepend_scheme=always, replacement)."
    impact: "ordinary text"
    stage: decoder
    component: Metaspace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Metaspace", "decoder:Metaspace.prepend_scheme=always",
      "decoder:Metaspace.replacement"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Metaspace","replacement":"a","prepend_scheme":"always","split":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"aa":1},"merges":[]}}'
  - id: replace-37fb7a
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other decoded text, given an added token (normalized=true), the Replace decoder and any normalizer."
    impact: "loses text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "decoder:Replace", "normalizer:*"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Prepend","prepend":"▁"},"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"String":"▁"},"content":" "},"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: strip-242d2f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other decoded text, given the Fuse decoder and the Strip decoder (start)."
    impact: "loses text"
    stage: decoder
    component: Strip
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Fuse", "decoder:Strip", "decoder:Strip.start"]
    request: {op: decode, ids: [1, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Sequence","decoders":[{"type":"Fuse"},{"type":"Strip","content":"a","start":1,"stop":0}]},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: strip-3bea26
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other decoded text, given an added token (normalized=true), the Strip decoder and any normalizer."
    impact: "loses text"
    stage: decoder
    component: Strip
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "decoder:Strip", "normalizer:*"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Prepend","prepend":"▁"},"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Strip","content":" ","start":0,"stop":0},"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: word-piece-3e9212
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other decoded text, given the WordPiece decoder (cleanup=true), a character of [ ] and a character of [!'.]."
    impact: "ordinary text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "decoder:WordPiece.cleanup=true", "text:[ ]", "text:[!'.]"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0," ''s":1},"merges":[]}}'
  - id: word-piece-3f73dc
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other decoded text, given the WordPiece decoder (prefix)."
    impact: "loses text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "decoder:WordPiece.prefix"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"a","cleanup":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"a":1},"merges":[]}}'
  - id: word-piece-e5f04f
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other decoded text, given the WordPiece decoder and a character of [#]."
    impact: "loses text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "text:[#]"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"##":1},"merges":[]}}'
  - id: unknown-c5d5a4
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "iree gives other ids, given 32 bytes or more."
    impact: "loses text"
    stage: unknown
    component: ""
    field: ids
    outcomes: ["value", "value"]
    trigger: ["length>=32"]
    request: {op: encode, text: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
