format: 1
differences:
  - id: load-9fe973
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, whatever the file holds."
    impact: "gap in support"
    stage: load
    component: ""
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["message:invalid data: Unknown token … not found in specials"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: bpe-09a1c8
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "kitoken crashes while loading, given the BPE model (unk_token=null)."
    impact: dies
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "crash"]
    trigger: ["model:BPE", "model:BPE.unk_token=null",
      "message:died: Aborted: called … on a … value"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{},"merges":[]}}'
  - id: bert-processing-397882
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the BertProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: BertProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:BertProcessing",
      "message:invalid data: failed to parse tokenizers definition: invalid type: null, expected variant identifier"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":null,"sep":["[SEP]",92],"cls":["[CLS]",91]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: byte-level-6d1ddd
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the ByteLevel decoder."
    impact: "gap in support"
    stage: load
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:ByteLevel",
      "message:unsupported configuration: ByteLevel decoder without ByteLevel pre-tokenizer"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-77efdb
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the ByteLevel normalizer."
    impact: "gap in support"
    stage: load
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:ByteLevel",
      "message:invalid data: failed to parse tokenizers definition: unknown variant …, expected one of …, …, …, …, "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"ByteLevel"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: byte-level-d72d28
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the ByteLevel post-processor."
    impact: "gap in support"
    stage: load
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:ByteLevel",
      "message:unsupported configuration: ByteLevel post-processor without ByteLevel pre-tokenizer"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: char-delimiter-split-b97524
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the CharDelimiterSplit pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: CharDelimiterSplit
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:CharDelimiterSplit",
      "message:invalid data: failed to parse tokenizers definition: unknown variant …, expected one of …, …, …, …, "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"CharDelimiterSplit","delimiter":"▁"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: fixed-length-c67dcc
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the FixedLength pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: FixedLength
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:FixedLength",
      "message:invalid data: failed to parse tokenizers definition: unknown variant …, expected one of …, …, …, …, "]
    request: {op: load}
    tokenizer: '{"version":"1.0","pre_tokenizer":{"type":"FixedLength"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-71db0e
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'kitoken refuses a file that the reference takes, given the Split pre-tokenizer (\X).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\X',
      'message:invalid regex: Parsing error at position …: Invalid escape: \X']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\X"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: strip-4dbdf5
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the Strip normalizer."
    impact: "gap in support"
    stage: load
    component: Strip
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Strip",
      "message:invalid data: failed to parse tokenizers definition: unknown variant …, expected one of …, …, …, …, "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Strip","strip_left":false,"strip_right":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: word-level-e390c6
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the WordLevel model."
    impact: "gap in support"
    stage: load
    component: WordLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordLevel",
      "message:invalid data: failed to parse tokenizers definition: data did not match any variant of untagged enum"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"<unk>":0},"unk_token":"<unk>"}}'
  - id: added-tokens-0b8d56
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given any added_tokens."
    impact: "gap in support"
    stage: load
    component: added_tokens
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["added_tokens:*",
      "message:encoder and scores must have the same length in unigram mode and every token must have a score"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"content":"?","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":true,"vocab":[["?",0.0],["_",0.0],["<0x5F>",-6.000000004680379]]}}'
  - id: added-tokens-8e1cf8
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "kitoken takes a file that the reference refuses, given any added_tokens."
    impact: lenient
    stage: load
    component: added_tokens
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["added_tokens:*",
      "message:data did not match any variant of untagged enum ModelUntagged"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"content":"?","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":1.0,"unk_id":0,"byte_fallback":false,"vocab":[["?",0.0],["_",0.0]]}}'
  - id: added-tokens-a9b5f2
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "kitoken takes a file that the reference refuses, given any added_tokens."
    impact: lenient
    stage: load
    component: added_tokens
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["added_tokens:*", "message:Unable to load vocab UnkIdNotInVocabulary"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":106,"content":"A","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false},{"id":107,"content":">","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":107,"byte_fallback":false,"vocab":[["<|endoftext|>",0.0],["<|im_start|>",0.0],["<|im_end|>",0.0],["<|pad|>",0.0],["<|im_sep|>",0.0],["a",-1.5],["b",-1.5],["c",-1.5],["T",-1.5],["H",-1.5],["E",-1.5],["й",-1.5],["t",-1.5],["r",-1.5],["e",-1.5],["\n",-1.5],[";",-1.5],["1",-1.5],["2",-1.5],["5",-1.5],[" ",-1.5],[",",-1.5],["?",-1.5],["!",-1.5],["''",-1.5],["<",-1.5],["’",-1.5],["$",-1.5],["\u0000",-1.5],["©",-1.5],["=",-1.5],["-",-1.5],["“",-1.5],["\u001f",-1.5],["(",-1.5],["¬",-1.5],["==",-3.0],["((",-3.0],["  '' ",-6.0],["5;==",-6.0],[" !",-3.0],["aa",-3.0],[";==",-4.5],["(¬",-3.0],["-\u0000",-3.0],["at",-3.0],[" !a",-4.5],[" a",-3.0],["re",-3.0],["a !",-4.5],[" TH",-4.5],[" ;",-3.0],["  ",-3.0],["“((¬\u001f",-7.5],[";\n\n",-4.5],["\n\n",-3.0],[" ''",-3.0],["reй",-4.5],[" cat",-6.0],[" \n",-3.0],["(¬\u001f",-4.5],["tTHEa",-7.5],["’$\u0000",-4.5],[" 1",-3.0],[" ,",-3.0],["’$",-3.0],["\n\n\n\n\n\n\n\n",-12.0],[" “((¬\u001f",-9.0],[" 12345",-9.0],["12345;==“\u001f",-15.0],["cat '' a",-10.5],[" '' ;\n\n",-9.0],["THE“((¬\u001f\n\n",-15.0],[" are",-6.0],[" “((¬\u001f ",-10.5],[" ?a !",-7.5],[" ==“\u001f©==-\u0000",-15.0],["==“\u001f",-6.0],["<’$\u0000",-6.0],["[PAD]",-7.5],["[PAD] a",-10.5],[" a[PAD]",-10.5],["[PAD][PAD]a[PAD]b[PAD][PAD]",-40.5],["▁",-1.5],["▁ THE",-7.5],[" THE▁",-7.5],["▁▁a▁b▁▁",-10.5],[".",-1.5],["''s",-3.0],["a .",-4.5],[" ? ?",-6.0],["do",-3.0],["not",-4.5],["aa“((¬\u001f",-10.5],["“((¬\u001faa",-10.5],["aaaaaaabaaaa",-18.0],["©==-\u0000",-7.5],["©==-\u0000 12345",-16.5],[" 12345©==-\u0000",-16.5],["©==-\u0000©==-\u0000a©==-\u0000b©==-\u0000©==-\u0000",-40.5],["a  '' ",-7.5],["  '' a",-7.5],["aaaabaa",-10.5],["==“\u001f '' ",-10.5],[" '' ==“\u001f",-10.5],["==“\u001f==“\u001fa==“\u001fb==“\u001f==“\u001f",-33.0]]}}'
  - id: added-tokens-c96fe6
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "kitoken crashes while loading, given an added token."
    impact: dies
    stage: load
    component: added_tokens
    field: outcome
    outcomes: ["value", "crash"]
    trigger: ["added_tokens", "message:died: Aborted: called … on a … value"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: decoder-843c0f
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given any decoder."
    impact: "gap in support"
    stage: load
    component: decoder
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:*",
      "message:invalid data: failed to parse tokenizers definition: missing field …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","decoder":{"suffix":"a"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: file-12f888
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the file's exact spelling."
    impact: "gap in support"
    stage: load
    component: file
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["file:spelling",
      "message:invalid data: failed to parse tokenizers definition: duplicate field …"]
    request: {op: load}
    tokenizer: '{"normalizer": {"type": "Lowercase"}, "normalizer": null, "model": {"type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "a": 1, "b": 2}}}'
  - id: model-dd6b48
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "kitoken takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Dropout should be between … and …, inclusive"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"b":0},"merges":[],"dropout":1.5,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false}}'
  - id: model-ee10cc
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "kitoken takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Token … out of vocabulary"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"a":0},"merges":[["a","x"]],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false}}'
  - id: normalizer-7aa8f8
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:invalid data: failed to parse tokenizers definition: missing field …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","normalizer":{"strip_left":false,"strip_right":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: post-processor-17415d
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given any post-processor."
    impact: "gap in support"
    stage: load
    component: post_processor
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:*",
      "message:invalid data: failed to parse tokenizers definition: missing field …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","post_processor":{"sep":["[SEP]",8],"cls":["[CLS]",7]},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: unknown-12a26f
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "kitoken refuses a file that the reference takes, given the unknown normalizer."
    impact: "gap in support"
    stage: load
    component: unknown
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:unknown",
      "message:invalid data: failed to parse tokenizers definition: unknown variant …, expected one of …, …, …, …, "]
    request: {op: load}
    tokenizer: '{"version":"1.0","normalizer":{"type":"Nope","strip_left":true,"strip_right":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bert-normalizer-377a87
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BertNormalizer normalizer (clean_text=true) and a character beyond ASCII."
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.clean_text=true",
      'text:[^\x00-\x7f]']
    request: {op: encode, text: "\U0002b73f"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"special":false,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false}],"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"]":1},"type":"WordPiece"}}'
  - id: bert-normalizer-629ac6
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BertNormalizer normalizer (clean_text=true) and one of 819,539 code points."
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.clean_text=true",
      "text:listed"]
    code_points: ["U+0378..U+0379", "U+0380..U+0383", "U+038B", "U+038D", "U+03A2", "U+0530",
      "U+0557..U+0558", "U+058B..U+058C", "U+0590", "U+05C8..U+05CF", "U+05EB..U+05EE",
      "U+05F5..U+05FF", "U+070E", "U+074B..U+074C", "U+07B2..U+07BF", "U+07FB..U+07FC",
      "U+082E..U+082F", "U+083F", "U+085C..U+085D", "U+085F", "U+086B..U+086F", "U+088F..U+0896",
      "U+08E2", "U+0984", "U+098D..U+098E", "U+0991..U+0992", "U+09A9", "U+09B1", "U+09B3..U+09B5",
      "U+09BA..U+09BB", "U+09C5..U+09C6", "U+09C9..U+09CA", "U+09CF..U+09D6", "U+09D8..U+09DB",
      "U+09DE", "U+09E4..U+09E5", "U+09FF..U+0A00", "U+0A04", "U+0A0B..U+0A0E", "U+0A11..U+0A12",
      "U+0A29", "U+0A31", "U+0A34", "U+0A37", "U+0A3A..U+0A3B", "U+0A3D", "U+0A43..U+0A46",
      "U+0A49..U+0A4A", "U+0A4E..U+0A50", "U+0A52..U+0A58", "U+0A5D", "U+0A5F..U+0A65",
      "U+0A77..U+0A80", "U+0A84", "U+0A8E", "U+0A92", "U+0AA9", "U+0AB1", "U+0AB4",
      "U+0ABA..U+0ABB", "U+0AC6", "U+0ACA", "U+0ACE..U+0ACF", "U+0AD1..U+0ADF", "U+0AE4..U+0AE5",
      "U+0AF2..U+0AF8", "U+0B00", "U+0B04", "U+0B0D..U+0B0E", "U+0B11..U+0B12", "U+0B29", "U+0B31",
      "U+0B34", "U+0B3A..U+0B3B", "U+0B45..U+0B46", "U+0B49..U+0B4A", "U+0B4E..U+0B54",
      "U+0B58..U+0B5B", "U+0B5E", "U+0B64..U+0B65", "U+0B78..U+0B81", "U+0B84", "U+0B8B..U+0B8D",
      "U+0B91", "U+0B96..U+0B98", "U+0B9B", "U+0B9D", "U+0BA0..U+0BA2", "U+0BA5..U+0BA7",
      "U+0BAB..U+0BAD", "U+0BBA..U+0BBD", "U+0BC3..U+0BC5", "U+0BC9", "U+0BCE..U+0BCF",
      "U+0BD1..U+0BD6", "U+0BD8..U+0BE5", "U+0BFB..U+0BFF", "U+0C0D", "U+0C11", "U+0C29",
      "U+0C3A..U+0C3B", "U+0C45", "U+0C49", "U+0C4E..U+0C54", "U+0C57", "U+0C5B..U+0C5C",
      "U+0C5E..U+0C5F", "U+0C64..U+0C65", "U+0C70..U+0C76", "U+0C8D", "U+0C91", "U+0CA9", "U+0CB4",
      "U+0CBA..U+0CBB", "U+0CC5", "U+0CC9", "U+0CCE..U+0CD4", "U+0CD7..U+0CDC", "U+0CDF",
      "U+0CE4..U+0CE5", "U+0CF0", "U+0CF4..U+0CFF", "U+0D0D", "U+0D11", "U+0D45", "U+0D49",
      "U+0D50..U+0D53", "U+0D64..U+0D65", "U+0D80", "U+0D84", "U+0D97..U+0D99", "U+0DB2", "U+0DBC",
      "U+0DBE..U+0DBF", "U+0DC7..U+0DC9", "U+0DCB..U+0DCE", "U+0DD5", "U+0DD7", "U+0DE0..U+0DE5",
      "U+0DF0..U+0DF1", "U+0DF5..U+0E00", "U+0E3B..U+0E3E", "U+0E5C..U+0E80", "U+0E83", "U+0E85",
      "U+0E8B", "U+0EA4", "U+0EA6", "U+0EBE..U+0EBF", "U+0EC5", "U+0EC7", "U+0ECF",
      "U+0EDA..U+0EDB", "U+0EE0..U+0EFF", "U+0F48", "U+0F6D..U+0F70", "U+0F98", "U+0FBD", "U+0FCD",
      "U+0FDB..U+0FFF", "U+10C6", "U+10C8..U+10CC", "U+10CE..U+10CF", "U+1249", "U+124E..U+124F",
      "U+1257", "U+1259", "U+125E..U+125F", "U+1289", "U+128E..U+128F", "U+12B1", "U+12B6..U+12B7",
      "U+12BF", "U+12C1", "U+12C6..U+12C7", "U+12D7", "U+1311", "U+1316..U+1317", "U+135B..U+135C",
      "U+137D..U+137F", "U+139A..U+139F", "U+13F6..U+13F7", "U+13FE..U+13FF", "U+169D..U+169F",
      "U+16F9..U+16FF", "U+1716..U+171E", "U+1737..U+173F", "U+1754..U+175F", "U+176D", "U+1771",
      "U+1774..U+177F", "U+17DE..U+17DF", "U+17EA..U+17EF", "U+17FA..U+17FF", "U+181A..U+181F",
      "U+1879..U+187F", "U+18AB..U+18AF", "U+18F6..U+18FF", "U+191F", "U+192C..U+192F",
      "U+193C..U+193F", "U+1941..U+1943", "U+196E..U+196F", "U+1975..U+197F", "U+19AC..U+19AF",
      "U+19CA..U+19CF", "U+19DB..U+19DD", "U+1A1C..U+1A1D", "U+1A5F", "U+1A7D..U+1A7E",
      "U+1A8A..U+1A8F", "U+1A9A..U+1A9F", "U+1AAE..U+1AAF", "U+1ACF..U+1AFF", "U+1B4D",
      "U+1BF4..U+1BFB", "U+1C38..U+1C3A", "U+1C4A..U+1C4C", "U+1C8B..U+1C8F", "U+1CBB..U+1CBC",
      "U+1CC8..U+1CCF", "U+1CFB..U+1CFF", "U+1F16..U+1F17", "U+1F1E..U+1F1F", "U+1F46..U+1F47",
      "U+1F4E..U+1F4F", "U+1F58", "U+1F5A", "U+1F5C", "U+1F5E", "U+1F7E..U+1F7F", "U+1FB5",
      "U+1FC5", "U+1FD4..U+1FD5", "U+1FDC", "U+1FF0..U+1FF1", "U+1FF5", "U+1FFF", "U+2065",
      "U+2072..U+2073", "U+208F", "U+209D..U+209F", "U+20C1..U+20CF", "U+20F1..U+20FF",
      "U+218C..U+218F", "U+242A..U+243F", "U+244B..U+245F", "U+2B74..U+2B75", "U+2B96",
      "U+2CF4..U+2CF8", "U+2D26", "U+2D28..U+2D2C", "U+2D2E..U+2D2F", "U+2D68..U+2D6E",
      "U+2D71..U+2D7E", "U+2D97..U+2D9F", "U+2DA7", "U+2DAF", "U+2DB7", "U+2DBF", "U+2DC7",
      "U+2DCF", "U+2DD7", "U+2DDF", "U+2E5E..U+2E7F", "U+2E9A", "U+2EF4..U+2EFF", "U+2FD6..U+2FEF",
      "U+3040", "U+3097..U+3098", "U+3100..U+3104", "U+3130", "U+318F", "U+31E6..U+31EE", "U+321F",
      "U+A48D..U+A48F", "U+A4C7..U+A4CF", "U+A62C..U+A63F", "U+A6F8..U+A6FF", "U+A7CE..U+A7CF",
      "U+A7D2", "U+A7D4", "U+A7DD..U+A7F1", "U+A82D..U+A82F", "U+A83A..U+A83F", "U+A878..U+A87F",
      "U+A8C6..U+A8CD", "U+A8DA..U+A8DF", "U+A954..U+A95E", "U+A97D..U+A97F", "U+A9CE",
      "U+A9DA..U+A9DD", "U+A9FF", "U+AA37..U+AA3F", "U+AA4E..U+AA4F", "U+AA5A..U+AA5B",
      "U+AAC3..U+AADA", "U+AAF7..U+AB00", "U+AB07..U+AB08", "U+AB0F..U+AB10", "U+AB17..U+AB1F",
      "U+AB27", "U+AB2F", "U+AB6C..U+AB6F", "U+ABEE..U+ABEF", "U+ABFA..U+ABFF", "U+D7A4..U+D7AF",
      "U+D7C7..U+D7CA", "U+D7FC..U+D7FF", "U+FA6E..U+FA6F", "U+FADA..U+FAFF", "U+FB07..U+FB12",
      "U+FB18..U+FB1C", "U+FB37", "U+FB3D", "U+FB3F", "U+FB42", "U+FB45", "U+FBC3..U+FBD2",
      "U+FD90..U+FD91", "U+FDC8..U+FDCE", "U+FDD0..U+FDEF", "U+FE1A..U+FE1F", "U+FE53", "U+FE67",
      "U+FE6C..U+FE6F", "U+FE75", "U+FEFD..U+FEFE", "U+FF00", "U+FFBF..U+FFC1", "U+FFC8..U+FFC9",
      "U+FFD0..U+FFD1", "U+FFD8..U+FFD9", "U+FFDD..U+FFDF", "U+FFE7", "U+FFEF..U+FFF8",
      "U+FFFE..U+FFFF", "U+1000C", "U+10027", "U+1003B", "U+1003E", "U+1004E..U+1004F",
      "U+1005E..U+1007F", "U+100FB..U+100FF", "U+10103..U+10106", "U+10134..U+10136", "U+1018F",
      "U+1019D..U+1019F", "U+101A1..U+101CF", "U+101FE..U+1027F", "U+1029D..U+1029F",
      "U+102D1..U+102DF", "U+102FC..U+102FF", "U+10324..U+1032C", "U+1034B..U+1034F",
      "U+1037B..U+1037F", "U+1039E", "U+103C4..U+103C7", "U+103D6..U+103FF", "U+1049E..U+1049F",
      "U+104AA..U+104AF", "U+104D4..U+104D7", "U+104FC..U+104FF", "U+10528..U+1052F",
      "U+10564..U+1056E", "U+1057B", "U+1058B", "U+10593", "U+10596", "U+105A2", "U+105B2",
      "U+105BA", "U+105BD..U+105BF", "U+105F4..U+105FF", "U+10737..U+1073F", "U+10756..U+1075F",
      "U+10768..U+1077F", "U+10786", "U+107B1", "U+107BB..U+107FF", "U+10806..U+10807", "U+10809",
      "U+10836", "U+10839..U+1083B", "U+1083D..U+1083E", "U+10856", "U+1089F..U+108A6",
      "U+108B0..U+108DF", "U+108F3", "U+108F6..U+108FA", "U+1091C..U+1091E", "U+1093A..U+1093E",
      "U+10940..U+1097F", "U+109B8..U+109BB", "U+109D0..U+109D1", "U+10A04", "U+10A07..U+10A0B",
      "U+10A14", "U+10A18", "U+10A36..U+10A37", "U+10A3B..U+10A3E", "U+10A49..U+10A4F",
      "U+10A59..U+10A5F", "U+10AA0..U+10ABF", "U+10AE7..U+10AEA", "U+10AF7..U+10AFF",
      "U+10B36..U+10B38", "U+10B56..U+10B57", "U+10B73..U+10B77", "U+10B92..U+10B98",
      "U+10B9D..U+10BA8", "U+10BB0..U+10BFF", "U+10C49..U+10C7F", "U+10CB3..U+10CBF",
      "U+10CF3..U+10CF9", "U+10D28..U+10D2F", "U+10D3A..U+10D3F", "U+10D66..U+10D68",
      "U+10D86..U+10D8D", "U+10D90..U+10E5F", "U+10E7F", "U+10EAA", "U+10EAE..U+10EAF",
      "U+10EB2..U+10EC1", "U+10EC5..U+10EFB", "U+10F28..U+10F2F", "U+10F5A..U+10F6F",
      "U+10F8A..U+10FAF", "U+10FCC..U+10FDF", "U+10FF7..U+10FFF", "U+1104E..U+11051",
      "U+11076..U+1107E", "U+110C3..U+110CF", "U+110E9..U+110EF", "U+110FA..U+110FF", "U+11135",
      "U+11148..U+1114F", "U+11177..U+1117F", "U+111E0", "U+111F5..U+111FF", "U+11212",
      "U+11242..U+1127F", "U+11287", "U+11289", "U+1128E", "U+1129E", "U+112AA..U+112AF",
      "U+112EB..U+112EF", "U+112FA..U+112FF", "U+11304", "U+1130D..U+1130E", "U+11311..U+11312",
      "U+11329", "U+11331", "U+11334", "U+1133A", "U+11345..U+11346", "U+11349..U+1134A",
      "U+1134E..U+1134F", "U+11351..U+11356", "U+11358..U+1135C", "U+11364..U+11365",
      "U+1136D..U+1136F", "U+11375..U+1137F", "U+1138A", "U+1138C..U+1138D", "U+1138F", "U+113B6",
      "U+113C1", "U+113C3..U+113C4", "U+113C6", "U+113CB", "U+113D6", "U+113D9..U+113E0",
      "U+113E3..U+113FF", "U+1145C", "U+11462..U+1147F", "U+114C8..U+114CF", "U+114DA..U+1157F",
      "U+115B6..U+115B7", "U+115DE..U+115FF", "U+11645..U+1164F", "U+1165A..U+1165F",
      "U+1166D..U+1167F", "U+116BA..U+116BF", "U+116CA..U+116CF", "U+116E4..U+116FF",
      "U+1171B..U+1171C", "U+1172C..U+1172F", "U+11747..U+117FF", "U+1183C..U+1189F",
      "U+118F3..U+118FE", "U+11907..U+11908", "U+1190A..U+1190B", "U+11914", "U+11917", "U+11936",
      "U+11939..U+1193A", "U+11947..U+1194F", "U+1195A..U+1199F", "U+119A8..U+119A9",
      "U+119D8..U+119D9", "U+119E5..U+119FF", "U+11A48..U+11A4F", "U+11AA3..U+11AAF",
      "U+11AF9..U+11AFF", "U+11B0A..U+11BBF", "U+11BE2..U+11BEF", "U+11BFA..U+11BFF", "U+11C09",
      "U+11C37", "U+11C46..U+11C4F", "U+11C6D..U+11C6F", "U+11C90..U+11C91", "U+11CA8",
      "U+11CB7..U+11CFF", "U+11D07", "U+11D0A", "U+11D37..U+11D39", "U+11D3B", "U+11D3E",
      "U+11D48..U+11D4F", "U+11D5A..U+11D5F", "U+11D66", "U+11D69", "U+11D8F", "U+11D92",
      "U+11D99..U+11D9F", "U+11DAA..U+11EDF", "U+11EF9..U+11EFF", "U+11F11", "U+11F3B..U+11F3D",
      "U+11F5B..U+11FAF", "U+11FB1..U+11FBF", "U+11FF2..U+11FFE", "U+1239A..U+123FF", "U+1246F",
      "U+12475..U+1247F", "U+12544..U+12F8F", "U+12FF3..U+12FFF", "U+13430..U+1343F",
      "U+13456..U+1345F", "U+143FB..U+143FF", "U+14647..U+160FF", "U+1613A..U+167FF",
      "U+16A39..U+16A3F", "U+16A5F", "U+16A6A..U+16A6D", "U+16ABF", "U+16ACA..U+16ACF",
      "U+16AEE..U+16AEF", "U+16AF6..U+16AFF", "U+16B46..U+16B4F", "U+16B5A", "U+16B62",
      "U+16B78..U+16B7C", "U+16B90..U+16D3F", "U+16D7A..U+16E3F", "U+16E9B..U+16EFF",
      "U+16F4B..U+16F4E", "U+16F88..U+16F8E", "U+16FA0..U+16FDF", "U+16FE5..U+16FEF",
      "U+16FF2..U+16FFF", "U+18CD6..U+18CFE", "U+18D09..U+1AFEF", "U+1AFF4", "U+1AFFC", "U+1AFFF",
      "U+1B123..U+1B131", "U+1B133..U+1B14F", "U+1B153..U+1B154", "U+1B156..U+1B163",
      "U+1B168..U+1B16F", "U+1B2FC..U+1BBFF", "U+1BC6B..U+1BC6F", "U+1BC7D..U+1BC7F",
      "U+1BC89..U+1BC8F", "U+1BC9A..U+1BC9B", "U+1BCA4..U+1CBFF", "U+1CCFA..U+1CCFF",
      "U+1CEB4..U+1CEFF", "U+1CF2E..U+1CF2F", "U+1CF47..U+1CF4F", "U+1CFC4..U+1CFFF",
      "U+1D0F6..U+1D0FF", "U+1D127..U+1D128", "U+1D1EB..U+1D1FF", "U+1D246..U+1D2BF",
      "U+1D2D4..U+1D2DF", "U+1D2F4..U+1D2FF", "U+1D357..U+1D35F", "U+1D379..U+1D3FF", "U+1D455",
      "U+1D49D", "U+1D4A0..U+1D4A1", "U+1D4A3..U+1D4A4", "U+1D4A7..U+1D4A8", "U+1D4AD", "U+1D4BA",
      "U+1D4BC", "U+1D4C4", "U+1D506", "U+1D50B..U+1D50C", "U+1D515", "U+1D51D", "U+1D53A",
      "U+1D53F", "U+1D545", "U+1D547..U+1D549", "U+1D551", "U+1D6A6..U+1D6A7", "U+1D7CC..U+1D7CD",
      "U+1DA8C..U+1DA9A", "U+1DAA0", "U+1DAB0..U+1DEFF", "U+1DF1F..U+1DF24", "U+1DF2B..U+1DFFF",
      "U+1E007", "U+1E019..U+1E01A", "U+1E022", "U+1E025", "U+1E02B..U+1E02F", "U+1E06E..U+1E08E",
      "U+1E090..U+1E0FF", "U+1E12D..U+1E12F", "U+1E13E..U+1E13F", "U+1E14A..U+1E14D",
      "U+1E150..U+1E28F", "U+1E2AF..U+1E2BF", "U+1E2FA..U+1E2FE", "U+1E300..U+1E4CF",
      "U+1E4FA..U+1E5CF", "U+1E5FB..U+1E5FE", "U+1E600..U+1E7DF", "U+1E7E7", "U+1E7EC", "U+1E7EF",
      "U+1E7FF", "U+1E8C5..U+1E8C6", "U+1E8D7..U+1E8FF", "U+1E94C..U+1E94F", "U+1E95A..U+1E95D",
      "U+1E960..U+1EC70", "U+1ECB5..U+1ED00", "U+1ED3E..U+1EDFF", "U+1EE04", "U+1EE20", "U+1EE23",
      "U+1EE25..U+1EE26", "U+1EE28", "U+1EE33", "U+1EE38", "U+1EE3A", "U+1EE3C..U+1EE41",
      "U+1EE43..U+1EE46", "U+1EE48", "U+1EE4A", "U+1EE4C", "U+1EE50", "U+1EE53", "U+1EE55..U+1EE56",
      "U+1EE58", "U+1EE5A", "U+1EE5C", "U+1EE5E", "U+1EE60", "U+1EE63", "U+1EE65..U+1EE66",
      "U+1EE6B", "U+1EE73", "U+1EE78", "U+1EE7D", "U+1EE7F", "U+1EE8A", "U+1EE9C..U+1EEA0",
      "U+1EEA4", "U+1EEAA", "U+1EEBC..U+1EEEF", "U+1EEF2..U+1EFFF", "U+1F02C..U+1F02F",
      "U+1F094..U+1F09F", "U+1F0AF..U+1F0B0", "U+1F0C0", "U+1F0D0", "U+1F0F6..U+1F0FF",
      "U+1F1AE..U+1F1E5", "U+1F203..U+1F20F", "U+1F23C..U+1F23F", "U+1F249..U+1F24F",
      "U+1F252..U+1F25F", "U+1F266..U+1F2FF", "U+1F6D8..U+1F6DB", "U+1F6ED..U+1F6EF",
      "U+1F6FD..U+1F6FF", "U+1F777..U+1F77A", "U+1F7DA..U+1F7DF", "U+1F7EC..U+1F7EF",
      "U+1F7F1..U+1F7FF", "U+1F80C..U+1F80F", "U+1F848..U+1F84F", "U+1F85A..U+1F85F",
      "U+1F888..U+1F88F", "U+1F8AE..U+1F8AF", "U+1F8BC..U+1F8BF", "U+1F8C2..U+1F8FF",
      "U+1FA54..U+1FA5F", "U+1FA6E..U+1FA6F", "U+1FA7D..U+1FA7F", "U+1FA8A..U+1FA8E",
      "U+1FAC7..U+1FACD", "U+1FADD..U+1FADE", "U+1FAEA..U+1FAEF", "U+1FAF9..U+1FAFF", "U+1FB93",
      "U+1FBFA..U+1FFFF", "U+2A6E0..U+2A6FF", "U+2B81E..U+2B81F", "U+2CEA2..U+2CEAF",
      "U+2EBE1..U+2EBEF", "U+2EE5E..U+2F7FF", "U+2FA1E..U+2FFFF", "U+3134B..U+3134F",
      "U+323B0..U+E0000", "U+E0002..U+E001F", "U+E0080..U+E00FF", "U+E01F0..U+EFFFF",
      "U+FFFFE..U+FFFFF", "U+10FFFE..U+10FFFF"]
    request: {op: encode, text: "\uffff"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"special":false,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false}],"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0xBF>":1,"<0xEF>":2},"merges":[]}}'
  - id: bert-normalizer-956156
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BertNormalizer normalizer (lowercase=true, strip_accents=null) and a character beyond ASCII."
    impact: "ordinary text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      "normalizer:BertNormalizer.strip_accents=null", 'text:[^\x00-\x7f]']
    request: {op: encode, text: "᜴"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"special":false,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false}],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":null,"lowercase":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"]":1},"type":"WordPiece"}}'
  - id: bert-normalizer-cd0d36
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BertNormalizer normalizer (lowercase=true) and a character beyond ASCII."
    impact: "ordinary text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      'text:[^\x00-\x7f]']
    request: {op: encode, text: "ΟΣ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"ο":1,"##σ":2}}}'
  - id: bert-pre-tokenizer-067ec4
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "kitoken gives other ids, given the BertPreTokenizer pre-tokenizer and one of 142 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: BertPreTokenizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:BertPreTokenizer", "text:listed"]
    code_points: ["U+061D", "U+09FD", "U+0A76", "U+0C77", "U+0C84", "U+166D", "U+1B4E..U+1B4F",
      "U+1B7D..U+1B7F", "U+2E43..U+2E4F", "U+2E52..U+2E5D", "U+10D6E", "U+10EAD",
      "U+10F55..U+10F59", "U+10F86..U+10F89", "U+111C9", "U+113D4..U+113D5", "U+113D7..U+113D8",
      "U+1144B..U+1144F", "U+1145A..U+1145B", "U+1145D", "U+11660..U+1166C", "U+116B9", "U+1183B",
      "U+11944..U+11946", "U+119E2", "U+11A3F..U+11A46", "U+11A9A..U+11A9C", "U+11A9E..U+11AA2",
      "U+11B00..U+11B09", "U+11BE1", "U+11C41..U+11C45", "U+11C70..U+11C71", "U+11EF7..U+11EF8",
      "U+11F43..U+11F4F", "U+11FFF", "U+12FF1..U+12FF2", "U+16D6D..U+16D6F", "U+16E97..U+16E9A",
      "U+16FE2", "U+1E5FF", "U+1E95E..U+1E95F"]
    unicode_note: "The target fits Unicode 8.0, and the reference 16.0 or later."
    request: {op: encode, text: "a\U000111c9"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"special":false,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false}],"normalizer":null,"pre_tokenizer":{"type":"BertPreTokenizer"},"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"]":1},"type":"WordPiece"}}'
  - id: byte-level-68b30b
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'kitoken gives other ids, given the ByteLevel pre-tokenizer and a character of [\x00- \x7f\x85\xab\xb4\u01c5\u02b0\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Co}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel",
      'text:[\x00- \x7f\x85\xab\xb4\u01c5\u02b0\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Co}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}]']
    request: {op: encode, text: "\u3000"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x80>":1,"<0xA2>":2,"<0xA3>":3,"<0xC3>":4,"<0xC4>":5,"<0xE3>":6},"merges":[]}}'
  - id: bpe-8454f9
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BPE model (byte_fallback=true), a character beyond ASCII and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true", 'text:[^\x00-\x7f]', "answer:unknown"]
    request: {op: encode, text: "᜴"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"special":false,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0xE1>":1},"merges":[]}}'
  - id: bpe-a1c06e
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BPE model (unk_token=null, vocab=unmerged)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", "model:BPE.vocab=unmerged"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"aa":0},"merges":[]}}'
  - id: bpe-ae0f9b
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BPE model (merges, unk_token=null)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges", "model:BPE.unk_token=null"]
    request: {op: encode, text: "aba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"a":0,"aa":1},"merges":["a a"]}}'
  - id: bpe-b75dfd
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BPE model (continuing_subword_prefix, end_of_word_suffix, unk_token=null)."
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.continuing_subword_prefix", "model:BPE.end_of_word_suffix",
      "model:BPE.unk_token=null"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":"##","end_of_word_suffix":"</w>","fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"##a</w>":0},"merges":[]}}'
  - id: bpe-b8f820
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'kitoken gives other ids, given the BPE model (byte_fallback=true, merges) and a character of [\xc9\p{Ll}].'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true", "model:BPE.merges", 'text:[\xc9\p{Ll}]']
    request: {op: encode, text: "é"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"<0xC3>":0,"<0xA9>":1,"<0xC3><0xA9>":2},"merges":[["<0xC3>","<0xA9>"]]}}'
  - id: bpe-e924c3
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BPE model (dropout, merges)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.dropout", "model:BPE.merges"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":1.0,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"a":0,"aa":1},"merges":[["a","a"]]}}'
  - id: bpe-f6abdc
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BPE model (byte_fallback=true) and any normalizer."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE.byte_fallback=true", "normalizer:*"]
    request: {op: encode, text: "᜴"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"special":false,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false}],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":null,"lowercase":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0xE1>":1},"merges":[]}}'
  - id: bpe-fbeda4
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the BPE model (merges, merges=repeated)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges", "model:BPE.merges=repeated"]
    request: {op: encode, text: "aab"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"a":0,"b":1,"aa":2,"ab":3},"merges":[["a","a"],["a","b"],["a","a"]]}}'
  - id: unigram-bf8a86
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the Unigram model."
    impact: "ordinary text"
    stage: model
    component: Unigram
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:Unigram"]
    request: {op: encode, text: "aaaaaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"special":false,"content":"<unk>","single_word":false,"lstrip":false,"rstrip":false,"normalized":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_id":0,"vocab":[["<unk>",0.0],["a",-5.129043102264404],["aaa",-12.130167007446289]],"type":"Unigram","byte_fallback":false}}'
  - id: decoder-b687ef
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other decoded text, whatever the file holds."
    impact: "ordinary text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: []
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"content":"<unk>","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"<unk>":0,"<0x96>":1},"merges":[]}}'
  - id: byte-fallback-912e0b
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "kitoken gives other ids, given the ByteFallback decoder."
    impact: "ordinary text"
    stage: decoder
    component: ByteFallback
    field: ids
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteFallback"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"<unk>","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteFallback"},"model":{"type":"BPE","unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false,"vocab":{"<0x61>":0,"<unk>":1},"merges":[],"dropout":null,"byte_fallback":false,"fuse_unk":false}}'
