format: 1
differences:
  - id: bpe-dad9a1
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while loading, given the BPE model (merges, vocab=holes)."
    impact: dies
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["model:BPE", "model:BPE.merges", "model:BPE.vocab=holes",
      "message:index out of bounds: the len is … but the index is …"]
    request: {op: load}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"pre_tokenizer\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"unk_token\":\"<|endoftext|>\",\"fuse_unk\":false,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"a\":0,\"b\":1,\"c\":2,\"ʰ\":3,\">\":4,\"\u200a\":5,\"i\":6,\"n\":7,\"g\":8,\"▁\":9,\"\\n\":10,\"-\":11,\"1\":312,\"7\":313,\"\u1680\":314,\";\":315,\"'\":316,\"L\":317,\"-a\":318,\"▁;\":319,\"in\":320,\"▁a\":321,\"\u1680▁;\":322,\"a▁\":323,\"a▁\\n\":324,\"\\n▁\":325,\"a▁▁\":326,\"7▁\":327,\"'L\":328,\"ing\":329,\"aa▁\\n\":330,\"-ʰ\":331,\"▁-\":332,\"▁;7▁\":333,\"1a\":334,\"7▁7\":335,\"▁-a\":336,\"aing\":337,\"71a\":338,\"a7▁\":339,\"▁;'L\":340,\"aa\":341,\"▁\u200a\":342,\"a▁>\":343,\"\u1680aa▁\\n\":344,\"▁\\n▁\":345,\"▁▁;\":346,\"▁\\n\":347,\"▁-ʰ\":348,\"▁;'LL\":349,\"▁7\":350,\"1a1a\":351,\"aa▁>\":352,\"▁ʰ\":353,\"▁;'LL▁\":354,\"\u1680>\":355,\"'LL\":356,\"aing1a\":357,\"\u1680▁;▁\":358,\"▁71a\":359,\"▁\\n▁>\":360,\"1a1a1a1a\":361,\"▁▁\":362,\"▁ing\":363,\"aaing1a\":364,\"\u200aa▁\":365,\"ing▁▁;\":366,\";7\":367,\"▁>\":368,\"LL\":369,\"Ġ\":370,\"Ã\":371,\"©\":372,\"\U000f000f\":373,\"\U000f000e\":374,\"\U000f0010\":375,\"Ċ\":376,\"Ń\":377,\"\U000f000d\":378,\"\U000f0009\":379,\"\U000f0013\":380,\"\U000f0011\":381,\"\U000f0012\":382,\"\U000f0002\":383,\"\U000f000b\":384,\"\U000f0001\":385,\",\":386,\"\U000f0003\":387,\"\U000f0008\":388,\"\U000f0000\":389,\"\U000f000a\":390,\"\U000f000c\":391,\"<|endoftext|>\":392,\"\U000f0006\":393,\"\U000f0004\":394,\"\U000f0007\":395,\"\U000f0005\":396},\"merges\":[[\"aa\",\"▁>\"],[\"▁\\n▁\",\">\"],[\"ing\",\"▁▁;\"],[\"▁;\",\"7▁\"],[\";\",\"7\"],[\"▁\",\"71a\"],[\"i\",\"n\"],[\"L\",\"L\"],[\"▁;'L\",\"L\"],[\"▁\",\"a\"],[\"▁\",\"ing\"],[\"\u1680\",\"aa▁\\n\"],[\"'L\",\"L\"],[\"\u1680▁;\",\"▁\"],[\"a\",\"aing1a\"],[\"-\",\"a\"],[\"a▁\",\"▁\"],[\"a\",\"7▁\"],[\"▁\",\"-ʰ\"],[\"▁-\",\"a\"],[\"▁\\n\",\"▁\"],[\"▁;'LL\",\"▁\"],[\"\u200a\",\"a▁\"],[\"\\n\",\"▁\"],[\"a\",\"▁>\"],[\"1a1a\",\"1a1a\"],[\"▁\",\"\u200a\"],[\"▁▁\",\";\"],[\"aing\",\"1a\"],[\"7\",\"▁7\"],[\"▁\",\"ʰ\"],[\"a\",\"a▁\\n\"],[\"\u1680\",\">\"]],\"dropout\":null,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null}}"
  - id: word-level-9502d9
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokie refuses a file that the reference takes, given the WordLevel model."
    impact: "gap in support"
    stage: load
    component: WordLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordLevel", "message:Invalid format: merges should be array"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"<unk>":0},"unk_token":"<unk>"}}'
  - id: added-tokens-0b68d9
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, given any added_tokens."
    impact: lenient
    stage: load
    component: added_tokens
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["added_tokens:*", "message:invalid type: map, expected a boolean"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":{},"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: decoder-406fd0
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, given any decoder."
    impact: lenient
    stage: load
    component: decoder
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["decoder:*", "message:invalid type: null, expected u…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":false},"model":{"type":"WordLevel","unk_token":"?","vocab":{"\n":null,"?":0}}}'
  - id: decoder-963ea3
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, given any decoder."
    impact: lenient
    stage: load
    component: decoder
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["decoder:*",
      "message:data did not match any variant of untagged enum PyDecoderWrapper"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: model-0dcff7
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid value: integer …, expected u…"]
    request: {op: load}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"[UNK]\",\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"fuse_unk\":false,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"[UNK]\":4294967297,\"\U000f0004\":0,\"\U000f0007\":1,\"\U000f0005\":2,\"\U000f0008\":3,\"\U000f0006\":4,\"!\":5,\"\\\"\":6,\"#\":7,\"$\":8,\"%\":9,\"&\":10,\"'\":11,\"(\":12,\")\":13,\"*\":14,\"+\":15,\",\":16,\"-\":17,\".\":18,\"/\":19,\"0\":20,\"1\":21,\"2\":22,\"3\":23,\"4\":24,\"5\":25,\"6\":26,\"7\":27,\"8\":28,\"9\":29,\":\":30,\";\":31,\"<\":32,\"=\":33,\">\":34,\"?\":35,\"@\":36,\"A\":37,\"B\":38,\"C\":39,\"D\":40,\"E\":41,\"F\":42,\"G\":43,\"H\":44,\"I\":45,\"J\":46,\"K\":47,\"L\":48,\"M\":49,\"N\":50,\"O\":51,\"P\":52,\"Q\":53,\"R\":54,\"S\":55,\"T\":56,\"U\":57,\"V\":58,\"W\":59,\"X\":60,\"Y\":61,\"Z\":62,\"[\":63,\"\\\\\":64,\"]\":65,\"^\":66,\"_\":67,\"`\":68,\"a\":69,\"b\":70,\"c\":71,\"d\":72,\"e\":73,\"f\":74,\"g\":75,\"h\":76,\"i\":77,\"j\":78,\"k\":79,\"l\":80,\"m\":81,\"n\":82,\"o\":83,\"p\":84,\"q\":85,\"r\":86,\"s\":87,\"t\":88,\"u\":89,\"v\":90,\"w\":91,\"x\":92,\"y\":93,\"z\":94,\"{\":95,\"|\":96,\"}\":97,\"~\":98,\"¡\":99,\"¢\":100,\"£\":101,\"¤\":102,\"¥\":103,\"¦\":104,\"§\":105,\"¨\":106,\"©\":107,\"ª\":108,\"«\":109,\"¬\":110,\"®\":111,\"¯\":112,\"°\":113,\"±\":114,\"²\":115,\"³\":116,\"´\":117,\"µ\":118,\"¶\":119,\"·\":120,\"¸\":121,\"¹\":122,\"º\":123,\"»\":124,\"¼\":125,\"½\":126,\"¾\":127,\"¿\":128,\"À\":129,\"Á\":130,\"Â\":131,\"Ã\":132,\"Ä\":133,\"Å\":134,\"Æ\":135,\"Ç\":136,\"È\":137,\"É\":138,\"Ê\":139,\"Ë\":140,\"Ì\":141,\"Í\":142,\"Î\":143,\"Ï\":144,\"Ð\":145,\"Ñ\":146,\"Ò\":147,\"Ó\":148,\"Ô\":149,\"Õ\":150,\"Ö\":151,\"×\":152,\"Ø\":153,\"Ù\":154,\"Ú\":155,\"Û\":156,\"Ü\":157,\"Ý\":158,\"Þ\":159,\"ß\":160,\"à\":161,\"á\":162,\"â\":163,\"ã\":164,\"ä\":165,\"å\":166,\"æ\":167,\"ç\":168,\"è\":169,\"é\":170,\"ê\":171,\"ë\":172,\"ì\":173,\"í\":174,\"î\":175,\"ï\":176,\"ð\":177,\"ñ\":178,\"ò\":179,\"ó\":180,\"ô\":181,\"õ\":182,\"ö\":183,\"÷\":184,\"ø\":185,\"ù\":186,\"ú\":187,\"û\":188,\"ü\":189,\"ý\":190,\"þ\":191,\"ÿ\":192,\"Ā\":193,\"ā\":194,\"Ă\":195,\"ă\":196,\"Ą\":197,\"ą\":198,\"Ć\":199,\"ć\":200,\"Ĉ\":201,\"ĉ\":202,\"Ċ\":203,\"ċ\":204,\"Č\":205,\"č\":206,\"Ď\":207,\"ď\":208,\"Đ\":209,\"đ\":210,\"Ē\":211,\"ē\":212,\"Ĕ\":213,\"ĕ\":214,\"Ė\":215,\"ė\":216,\"Ę\":217,\"ę\":218,\"Ě\":219,\"ě\":220,\"Ĝ\":221,\"ĝ\":222,\"Ğ\":223,\"ğ\":224,\"Ġ\":225,\"ġ\":226,\"Ģ\":227,\"ģ\":228,\"Ĥ\":229,\"ĥ\":230,\"Ħ\":231,\"ħ\":232,\"Ĩ\":233,\"ĩ\":234,\"Ī\":235,\"ī\":236,\"Ĭ\":237,\"ĭ\":238,\"Į\":239,\"į\":240,\"İ\":241,\"ı\":242,\"Ĳ\":243,\"ĳ\":244,\"Ĵ\":245,\"ĵ\":246,\"Ķ\":247,\"ķ\":248,\"ĸ\":249,\"Ĺ\":250,\"ĺ\":251,\"Ļ\":252,\"ļ\":253,\"Ľ\":254,\"ľ\":255,\"Ŀ\":256,\"ŀ\":257,\"Ł\":258,\"ł\":259,\"Ń\":260,\"\U000f0002\":4294967296,\"\U000f000e\":262,\"\U000f000f\":263,\"\U000f0013\":264,\"\U000f0018\":265,\"\U000f0010\":266,\"\U000f000a\":267,\"\U000f000b\":268,\"\U000f0000\":269,\"\U000f0017\":270,\"\U000f000c\":271,\"\U000f0009\":272,\"\U000f0016\":273,\"\U000f000d\":274,\"\U000f0003\":275,\"\U000f0015\":276,\"\U000f0011\":277,\"\U000f0014\":278,\"\U000f0012\":279,\"\U000f0001\":280},\"merges\":[]}}"
  - id: model-2a0449
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Unable to load vocab UnkIdNotInVocabulary"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"Unigram","unk_id":1,"vocab":[["a",0.0]],"byte_fallback":false}}'
  - id: model-3cf871
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Dropout should be between … and …, inclusive"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":0},"merges":[],"dropout":1.5,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: model-6321eb
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:data did not match any variant of untagged enum MergeType"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":3,"a":0,"b":1,"ab":2},"merges":["a b",["a","b"]],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: model-648aa3
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: null, expected a sequence"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":null,"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: model-84314a
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: floating point …, expected u…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"##  ":1.0},"merges":[]}}'
  - id: model-87e6db
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: string …, expected u…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0,"''re''rea''reb''re''re":"1"},"merges":[]}}'
  - id: model-8a51ee
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while loading, whatever the file holds."
    impact: dies
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "panic"]
    trigger: ["message:index out of bounds: the len is … but the index is …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"vocab":{"<unk>":0,"''":1,"(":2,")":3,"*":4,"+":5,".":6,"1":7,"6":8,"@":9,"C":10,"D":11,"F":12,"S":13,"U":14,"Z":15,"[":16,"\\":17,"^":18,"_":19,"`":20,"a":21,"k":22,"l":23,"p":24,"r":25,"~":26,"":29,"Đ":30,"đ":31,"▁":67,"''.":33,"(+":34,"(+''.":35,"(+''.*":36,")(+''.*":37,"6(+''.*":38,"D(+''.*":39,")(+''.6(+''.":40,"D(+''.*C":41,")(+''.6(+''.D(+''.*C":42,")(+''.6(+''.D(+''.C":43,"▁1":44,"▁@":45,"▁F":46,"▁S":47,"▁U":48,"▁Z":49,"▁[":50,"▁^":51,"▁`":52,"▁k":53,"▁p":54,"▁~":55,"▁)(+''.6(+''.D(+''.C":57,"(+''.)(+''.6(+''.D(+''.C":58,"▁)(+''.6(+''.D(+''.C(+''.)(+''.6(+''.D(+''.C":59,"▁)(+''.6(+''.D(+''.C(+''.)(+''.6(+''.D(+''.C(+''.":60,"▁\\":61,"▁_":62,"▁a":63,"▁l":64,"▁r":65},"merges":["(+ ''.",")(+''.* 6(+''.*","D(+''.* C",")(+''.6(+''. D(+''.*C","▁ 1","▁ @","▁ F","▁ S","▁ U","▁ Z","▁ [","▁ ^","▁ `","▁ k","▁ p","▁ ~","▁ )(+''.6(+''.D(+''.C","(+''.* )(+''.6(+''.D(+''.*C","▁)(+''.6(+''.D(+''.C (+''.)(+''.6(+''.D(+''.C","▁)(+''.6(+''.D(+''.C(+''.)(+''.6(+''.D(+''.C (+''.","▁ \\","▁ _","▁ a","▁ l","▁ r"],"ignore_merges":false}}'
  - id: model-9cfdd4
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Merges text file invalid at line …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":0},"merges":["ab"],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: model-c1fe8b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:data did not match any variant of untagged enum ModelUntagged"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":1.0,"unk_id":0,"byte_fallback":false,"vocab":[["?",0.0]]}}'
  - id: model-ca9159
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Token … out of vocabulary"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":1,"a":0},"merges":[["a","x"]],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: pre-tokenizer-114ad5
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a file that the reference refuses, given any pre-tokenizer."
    impact: lenient
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["pre_tokenizer:*", "message:invalid type: sequence, expected string or map"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":[[]],"split":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: added-tokens-505136
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other offsets, given an added token and the ByteLevel pre-tokenizer."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "pre_tokenizer:ByteLevel"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"special":false,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false}],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":0},"merges":[],"type":"BPE","byte_fallback":false,"ignore_merges":false}}'
  - id: added-tokens-7e1ebb
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other vocabulary answers, given an added token."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: token
    outcomes: ["value", "value"]
    trigger: ["added_tokens"]
    request: {op: id_to_token, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: added-tokens-9fc8c4
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given an added token."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: added-tokens-a3c26b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other tokens, given an added token."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens"]
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":" ","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: bert-normalizer-60a502
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BertNormalizer normalizer (strip_accents=true) and one of 1,567 code points."
    impact: "rare text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.strip_accents=true",
      "text:listed"]
    code_points: ["U+0300..U+036F", "U+0483..U+0487", "U+0591..U+05BD", "U+05BF", "U+05C1..U+05C2",
      "U+05C4..U+05C5", "U+05C7", "U+0610..U+061A", "U+064B..U+065F", "U+0670", "U+06D6..U+06DC",
      "U+06DF..U+06E4", "U+06E7..U+06E8", "U+06EA..U+06ED", "U+0711", "U+0730..U+074A",
      "U+07A6..U+07B0", "U+07EB..U+07F3", "U+0816..U+0819", "U+081B..U+0823", "U+0825..U+0827",
      "U+0829..U+082D", "U+0859..U+085B", "U+08E3..U+0902", "U+093A", "U+093C", "U+0941..U+0948",
      "U+094D", "U+0951..U+0957", "U+0962..U+0963", "U+0981", "U+09BC", "U+09C1..U+09C4", "U+09CD",
      "U+09E2..U+09E3", "U+0A01..U+0A02", "U+0A3C", "U+0A41..U+0A42", "U+0A47..U+0A48",
      "U+0A4B..U+0A4D", "U+0A51", "U+0A70..U+0A71", "U+0A75", "U+0A81..U+0A82", "U+0ABC",
      "U+0AC1..U+0AC5", "U+0AC7..U+0AC8", "U+0ACD", "U+0AE2..U+0AE3", "U+0B01", "U+0B3C", "U+0B3F",
      "U+0B41..U+0B44", "U+0B4D", "U+0B56", "U+0B62..U+0B63", "U+0B82", "U+0BC0", "U+0BCD",
      "U+0C00", "U+0C3E..U+0C40", "U+0C46..U+0C48", "U+0C4A..U+0C4D", "U+0C55..U+0C56",
      "U+0C62..U+0C63", "U+0C81", "U+0CBC", "U+0CBF", "U+0CC6", "U+0CCC..U+0CCD", "U+0CE2..U+0CE3",
      "U+0D01", "U+0D41..U+0D44", "U+0D4D", "U+0D62..U+0D63", "U+0DCA", "U+0DD2..U+0DD4", "U+0DD6",
      "U+0E31", "U+0E34..U+0E3A", "U+0E47..U+0E4E", "U+0EB1", "U+0EB4..U+0EB9", "U+0EBB..U+0EBC",
      "U+0EC8..U+0ECD", "U+0F18..U+0F19", "U+0F35", "U+0F37", "U+0F39", "U+0F71..U+0F7E",
      "U+0F80..U+0F84", "U+0F86..U+0F87", "U+0F8D..U+0F97", "U+0F99..U+0FBC", "U+0FC6",
      "U+102D..U+1030", "U+1032..U+1037", "U+1039..U+103A", "U+103D..U+103E", "U+1058..U+1059",
      "U+105E..U+1060", "U+1071..U+1074", "U+1082", "U+1085..U+1086", "U+108D", "U+109D",
      "U+135D..U+135F", "U+1712..U+1714", "U+1732..U+1733", "U+1752..U+1753", "U+1772..U+1773",
      "U+17B4..U+17B5", "U+17B7..U+17BD", "U+17C6", "U+17C9..U+17D3", "U+17DD", "U+180B..U+180D",
      "U+18A9", "U+1920..U+1922", "U+1927..U+1928", "U+1932", "U+1939..U+193B", "U+1A17..U+1A18",
      "U+1A1B", "U+1A56", "U+1A58..U+1A5E", "U+1A60", "U+1A62", "U+1A65..U+1A6C", "U+1A73..U+1A7C",
      "U+1A7F", "U+1AB0..U+1ABD", "U+1B00..U+1B03", "U+1B34", "U+1B36..U+1B3A", "U+1B3C", "U+1B42",
      "U+1B6B..U+1B73", "U+1B80..U+1B81", "U+1BA2..U+1BA5", "U+1BA8..U+1BA9", "U+1BAB..U+1BAD",
      "U+1BE6", "U+1BE8..U+1BE9", "U+1BED", "U+1BEF..U+1BF1", "U+1C2C..U+1C33", "U+1C36..U+1C37",
      "U+1CD0..U+1CD2", "U+1CD4..U+1CE0", "U+1CE2..U+1CE8", "U+1CED", "U+1CF4", "U+1CF8..U+1CF9",
      "U+1DC0..U+1DF5", "U+1DFC..U+1DFF", "U+20D0..U+20DC", "U+20E1", "U+20E5..U+20F0",
      "U+2CEF..U+2CF1", "U+2D7F", "U+2DE0..U+2DFF", "U+302A..U+302D", "U+3099..U+309A", "U+A66F",
      "U+A674..U+A67D", "U+A69E..U+A69F", "U+A6F0..U+A6F1", "U+A802", "U+A806", "U+A80B",
      "U+A825..U+A826", "U+A8C4", "U+A8E0..U+A8F1", "U+A926..U+A92D", "U+A947..U+A951",
      "U+A980..U+A982", "U+A9B3", "U+A9B6..U+A9B9", "U+A9BC", "U+A9E5", "U+AA29..U+AA2E",
      "U+AA31..U+AA32", "U+AA35..U+AA36", "U+AA43", "U+AA4C", "U+AA7C", "U+AAB0", "U+AAB2..U+AAB4",
      "U+AAB7..U+AAB8", "U+AABE..U+AABF", "U+AAC1", "U+AAEC..U+AAED", "U+AAF6", "U+ABE5", "U+ABE8",
      "U+ABED", "U+D55C", "U+FB1E", "U+FE00..U+FE0F", "U+FE20..U+FE2F", "U+101FD", "U+102E0",
      "U+10376..U+1037A", "U+10A01..U+10A03", "U+10A05..U+10A06", "U+10A0C..U+10A0F",
      "U+10A38..U+10A3A", "U+10A3F", "U+10AE5..U+10AE6", "U+11001", "U+11038..U+11046",
      "U+1107F..U+11081", "U+110B3..U+110B6", "U+110B9..U+110BA", "U+11100..U+11102",
      "U+11127..U+1112B", "U+1112D..U+11134", "U+11173", "U+11180..U+11181", "U+111B6..U+111BE",
      "U+111CA..U+111CC", "U+1122F..U+11231", "U+11234", "U+11236..U+11237", "U+112DF",
      "U+112E3..U+112EA", "U+11300..U+11301", "U+1133C", "U+11340", "U+11366..U+1136C",
      "U+11370..U+11374", "U+114B3..U+114B8", "U+114BA", "U+114BF..U+114C0", "U+114C2..U+114C3",
      "U+115B2..U+115B5", "U+115BC..U+115BD", "U+115BF..U+115C0", "U+115DC..U+115DD",
      "U+11633..U+1163A", "U+1163D", "U+1163F..U+11640", "U+116AB", "U+116AD", "U+116B0..U+116B5",
      "U+116B7", "U+1171D..U+1171F", "U+11722..U+11725", "U+11727..U+1172B", "U+16AF0..U+16AF4",
      "U+16B30..U+16B36", "U+16F8F..U+16F92", "U+1BC9D..U+1BC9E", "U+1D167..U+1D169",
      "U+1D17B..U+1D182", "U+1D185..U+1D18B", "U+1D1AA..U+1D1AD", "U+1D242..U+1D244",
      "U+1DA00..U+1DA36", "U+1DA3B..U+1DA6C", "U+1DA75", "U+1DA84", "U+1DA9B..U+1DA9F",
      "U+1DAA1..U+1DAAF", "U+1E8D0..U+1E8D6", "U+E0100..U+E01EF"]
    request: {op: encode, text: "\u08e3"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":true,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: bert-normalizer-66149b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BertNormalizer normalizer and a character of [\x00-\x08\x0b-\x0c\x0e-\x1f\x7f\x85\ufffd\p{Cf}\p{Cn}\p{Co}].'
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer",
      'text:[\x00-\x08\x0b-\x0c\x0e-\x1f\x7f\x85\ufffd\p{Cf}\p{Cn}\p{Co}]']
    request: {op: encode, text: "\uffff"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: bert-normalizer-9cc996
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BertNormalizer normalizer (lowercase=true, strip_accents=null) and U+1734."
    impact: "rare text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      "normalizer:BertNormalizer.strip_accents=null", "text:listed"]
    code_points: ["U+1734"]
    request: {op: encode, text: "᜴"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":null,"lowercase":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: bert-normalizer-b734c7
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BertNormalizer normalizer (lowercase=true) and a character of [\x00-\x08\x0b-\x0c\x0e-\x1f\x85\u0378\ufffd\p{Cf}\p{Co}\p{Mn}].'
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      'text:[\x00-\x08\x0b-\x0c\x0e-\x1f\x85\u0378\ufffd\p{Cf}\p{Co}\p{Mn}]']
    request: {op: encode, text: "\U000111c9"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: bert-normalizer-c30f02
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BertNormalizer normalizer (lowercase=true) and a character of [\p{Ll}].'
    impact: "ordinary text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      'text:[\p{Ll}]']
    request: {op: encode, text: "aéa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"aéa":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: bert-normalizer-ec420a
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BertNormalizer normalizer (handle_chinese_chars=true) and a character of [\p{Lo}\p{Zs}].'
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.handle_chinese_chars=true",
      'text:[\p{Lo}\p{Zs}]']
    request: {op: encode, text: "文"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":true,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],[" ",0.0],["文",0.0]],"byte_fallback":false}}'
  - id: bert-normalizer-ecc474
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BertNormalizer normalizer (clean_text=true) and a character of [\x09-\x0a\x0d\u2028-\u2029].'
    impact: "ordinary text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.clean_text=true",
      'text:[\x09-\x0a\x0d\u2028-\u2029]']
    request: {op: encode, text: "\r"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],[" ",0.0]],"byte_fallback":false}}'
  - id: lowercase-edf1a0
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Lowercase normalizer and the Sequence normalizer."
    impact: "ordinary text"
    stage: normalizer
    component: Lowercase
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Lowercase", "normalizer:Sequence"]
    request: {op: encode, text: "A"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Sequence","normalizers":[{"type":"Lowercase"}]},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["a",0.0]],"byte_fallback":false}}'
  - id: nfc-035a97
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the NFC normalizer and a character of [\p{Mn}].'
    impact: "rare text"
    stage: normalizer
    component: NFC
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFC", 'text:[\p{Mn}]']
    request: {op: encode, text: "a\u1df9\u0301"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"NFC\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"Unigram\",\"unk_id\":0,\"vocab\":[[\"[UNK]\",0.0],[\"a\",0.0],[\"\u1df9\",0.0],[\"\u0301\",0.0]],\"byte_fallback\":false}}"
  - id: nfc-cc4577
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the NFC normalizer, a character of [\U00011930] and a character of [\U00011935].'
    impact: "rare text"
    stage: normalizer
    component: NFC
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFC", 'text:[\U00011930]', 'text:[\U00011935]']
    request: {op: encode, text: "\U00011935\U00011930"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["𑤵",0.0],["𑤰",0.0]],"byte_fallback":false}}'
  - id: nfd-e8dd2e
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the NFD normalizer and one of 2 code points."
    impact: "ordinary text"
    stage: normalizer
    component: NFD
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFD", "text:listed"]
    code_points: ["U+00E9", "U+D55C"]
    request: {op: encode, text: "é"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"NFD\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordPiece\",\"vocab\":{\"[UNK]\":0,\"e\u0301\":1},\"unk_token\":\"[UNK]\",\"continuing_subword_prefix\":\"##\",\"max_input_chars_per_word\":100}}"
  - id: nfkc-057e46
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the NFKC normalizer and one of 142 code points."
    impact: "rare text"
    stage: normalizer
    component: NFKC
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFKC", "text:listed"]
    code_points: ["U+00A0", "U+00A8", "U+00B9", "U+00BC..U+00BD", "U+02B0", "U+2000..U+200A",
      "U+202F", "U+205F", "U+2081", "U+2095", "U+2109", "U+210E", "U+2131", "U+213B",
      "U+2150..U+2153", "U+2155", "U+2159", "U+215B", "U+215F", "U+2460", "U+2469..U+2472",
      "U+2474", "U+247D..U+2486", "U+2488", "U+2491..U+249A", "U+24BB", "U+24D7", "U+3000",
      "U+30AB", "U+3251", "U+325B", "U+32B6", "U+32C0", "U+32C9..U+32CB", "U+32D5", "U+3359",
      "U+3362..U+336B", "U+336D", "U+338A..U+338C", "U+33E0", "U+33E9..U+33F2", "U+33F4", "U+33FE",
      "U+FF11", "U+FF26", "U+FF48", "U+FF76", "U+1D405", "U+1D421", "U+1D439", "U+1D46D", "U+1D489",
      "U+1D4BD", "U+1D4D5", "U+1D4F1", "U+1D509", "U+1D525", "U+1D53D", "U+1D559", "U+1D571",
      "U+1D58D", "U+1D5A5", "U+1D5C1", "U+1D5D9", "U+1D5F5", "U+1D60D", "U+1D629", "U+1D641",
      "U+1D65D", "U+1D675", "U+1D691", "U+1D7CF", "U+1D7D9", "U+1D7E3", "U+1D7ED", "U+1D7F7",
      "U+1F102", "U+1F115", "U+1F135"]
    request: {op: encode, text: "ʰ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["h",0.0]],"byte_fallback":false}}'
  - id: nfkd-00f907
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the NFKD normalizer and one of 7 code points."
    impact: "rare text"
    stage: normalizer
    component: NFKD
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFKD", "text:listed"]
    code_points: ["U+2024..U+2026", "U+FE19", "U+FE30", "U+FE52", "U+FF0E"]
    request: {op: encode, text: "…"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],[".",0.0]],"byte_fallback":false}}'
  - id: nmt-1f709c
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Nmt normalizer and one of 2 code points."
    impact: "rare text"
    stage: normalizer
    component: Nmt
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Nmt", "text:listed"]
    code_points: ["U+008F", "U+009F"]
    request: {op: encode, text: "\u008f"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Nmt"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: nmt-aca98a
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the Nmt normalizer and a character of [\x01-\x1f\x7f\u1680\u2028-\u2029\p{Cf}\p{So}].'
    impact: "ordinary text"
    stage: normalizer
    component: Nmt
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Nmt", 'text:[\x01-\x1f\x7f\u1680\u2028-\u2029\p{Cf}\p{So}]']
    request: {op: encode, text: "\r"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Nmt"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],[" ",0.0]],"byte_fallback":false}}'
  - id: precompiled-4e40cc
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Precompiled normalizer."
    impact: "ordinary text"
    stage: normalizer
    component: Precompiled
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled"]
    request: {op: encode, text: "\u001d"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB1xAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: prepend-19edb4
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Prepend normalizer."
    impact: "loses text"
    stage: normalizer
    component: Prepend
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Prepend"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Prepend","prepend":"▁"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["▁",0.0],["a",0.0]],"byte_fallback":false}}'
  - id: replace-da6420
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Replace normalizer."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"String":"aa"},"content":"a"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["a",0.0]],"byte_fallback":false}}'
  - id: strip-0b0e99
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Strip normalizer (strip_left=true) and whitespace."
    impact: "ordinary text"
    stage: normalizer
    component: Strip
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Strip", "normalizer:Strip.strip_left=true", 'text:[\s]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Strip","strip_left":true,"strip_right":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: strip-6b39be
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Strip normalizer (strip_right=true) and whitespace."
    impact: "ordinary text"
    stage: normalizer
    component: Strip
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Strip", "normalizer:Strip.strip_right=true", 'text:[\s]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Strip","strip_left":false,"strip_right":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: strip-accents-4f365b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the StripAccents normalizer and a combining mark."
    impact: "rare text"
    stage: normalizer
    component: StripAccents
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:StripAccents", 'text:[\p{M}]']
    request: {op: encode, text: "\u0301"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"StripAccents"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: bert-pre-tokenizer-0dd63a
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BertPreTokenizer pre-tokenizer and whitespace."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: BertPreTokenizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:BertPreTokenizer", 'text:[\s]']
    request: {op: encode, text: "\t"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"BertPreTokenizer"},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":false,"vocab":[["?",0.0]]}}'
  - id: bert-pre-tokenizer-3bdf96
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokie gives other ids, given the BertPreTokenizer pre-tokenizer and punctuation or an ASCII symbol."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: BertPreTokenizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:BertPreTokenizer", 'text:[\p{P}!-/:-@\[-`{-~]']
    request: {op: encode, text: "'aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"BertPreTokenizer"},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":3,"byte_fallback":false,"vocab":[["''aa",-6.092296123504639],["''",-5.7183709144592285],["a",-7.070868492126465],["?",0.0]]}}'
  - id: byte-level-739c90
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the ByteLevel pre-tokenizer (add_prefix_space=true)."
    impact: "loses text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "pre_tokenizer:ByteLevel.add_prefix_space=true"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":true,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["a",0.0]],"byte_fallback":false}}'
  - id: char-delimiter-split-af47ce
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the CharDelimiterSplit pre-tokenizer."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: CharDelimiterSplit
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:CharDelimiterSplit"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"CharDelimiterSplit","delimiter":"a"},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: digits-78f383
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Digits pre-tokenizer and a numeral."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Digits
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Digits", 'text:[\p{N}]']
    request: {op: encode, text: "a12345"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Digits","individual_digits":false},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"a":1,"12345":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: fixed-length-d35fa6
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the FixedLength pre-tokenizer."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: FixedLength
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:FixedLength"]
    request: {op: encode, text: "aaaaaa"}
    tokenizer: '{"version":"1.0","pre_tokenizer":{"type":"FixedLength"},"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"aaaaa":1,"a":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: metaspace-011300
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=first) and the Whitespace pre-tokenizer."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=first",
      "pre_tokenizer:Whitespace"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"Metaspace","replacement":"▁","prepend_scheme":"first","split":false},{"type":"Whitespace"}]},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"▁":1,"a":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: metaspace-85926d
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=always, replacement)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=always",
      "pre_tokenizer:Metaspace.replacement"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"_","prepend_scheme":"always","split":false},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"_a":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: metaspace-8acb37
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the Metaspace pre-tokenizer, the Whitespace pre-tokenizer and a character of [\x0b-\x0c ].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Whitespace", 'text:[\x0b-\x0c ]']
    request: {op: encode, text: " a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false},{"type":"Whitespace"}]},"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":false},"model":{"type":"WordLevel","unk_token":"?","vocab":{"a":0,"▁":1,"?":2}}}'
  - id: metaspace-8df6ef
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the Metaspace pre-tokenizer (split=true) and a character of [ \u2581].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.split=true", 'text:[ \u2581]']
    request: {op: encode, text: "  "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":true},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":false,"vocab":[["<unk>",0.0],["▁",-3.0],["▁▁",-2.0]]}}'
  - id: punctuation-ea64ad
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokie gives other ids, given the Punctuation pre-tokenizer and punctuation or an ASCII symbol."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Punctuation
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Punctuation", 'text:[\p{P}!-/:-@\[-`{-~]']
    request: {op: encode, text: "/a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Punctuation","behavior":"Isolated"},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":false,"vocab":[["?",0.0],["a",-0.3],["/",-0.1],["/a",-0.1]]}}'
  - id: split-3222fd
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Split pre-tokenizer."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":"a"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: split-ca24ec
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while encoding, given the Split pre-tokenizer (pattern=Regex) and a character beyond ASCII."
    impact: dies
    stage: pre_tokenizer
    component: Split
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex", 'text:[^\x00-\x7f]',
      "message:start byte index … is not a char boundary; it is inside … (bytes … of string)"]
    request: {op: encode, text: "\u2028"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":""},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x80>":1,"<0xA8>":2,"<0xE2>":3},"merges":[]}}'
  - id: unicode-scripts-f316fd
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the UnicodeScripts pre-tokenizer and a character of [17\xb2\u0301\u044f\u0663\u093e\u200b\u20ac\p{Lu}\p{So}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: UnicodeScripts
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:UnicodeScripts",
      'text:[17\xb2\u0301\u044f\u0663\u093e\u200b\u20ac\p{Lu}\p{So}]']
    request: {op: encode, text: "a1"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"UnicodeScripts"},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":2,"a":0,"1":1}}}'
  - id: whitespace-2010d0
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the Whitespace pre-tokenizer and a character of [\xb2\u200b\u20ac\p{So}].'
    impact: "rare text"
    stage: pre_tokenizer
    component: Whitespace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Whitespace", 'text:[\xb2\u200b\u20ac\p{So}]']
    request: {op: encode, text: "▁a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Whitespace"},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"▁":1,"a":2},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: whitespace-split-9d72d9
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the WhitespaceSplit pre-tokenizer and whitespace."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: WhitespaceSplit
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:WhitespaceSplit", 'text:[\s]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"WhitespaceSplit"},"post_processor":null,"decoder":null,"model":{"unk_id":0,"vocab":[["<unk>",0.0]],"type":"Unigram","byte_fallback":false}}'
  - id: bpe-03a65b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the BPE model (vocab=unmerged), a character of [A] and a character of [\x85].'
    impact: "rare text"
    stage: model
    component: BPE
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=unmerged", "text:[A]", 'text:[\x85]']
    request: {op: decode, ids: [0]}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"[UNK]\",\"fuse_unk\":false,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"Ab\u0085\u0085\u0085\u0085\u0085\u0085\u0085\u0085\u0085\u0085\u0085\u0085\u0085\u0085\u0085\":0,\"[UNK]\":1},\"merges\":[]}}"
  - id: bpe-30d6fa
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the BPE model (merges), a character of [/], a character of [<], a character of [>] and a character of [\xac].'
    impact: "rare text"
    stage: model
    component: BPE
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges", "text:[/]", "text:[<]", "text:[>]", 'text:[\xac]']
    request: {op: decode, ids: [11]}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"unk_token\":\"[UNK]\",\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"ignore_merges\":false,\"vocab\":{\"[UNK]\":0,\"\\\"\":1,\"2\":2,\"\u0323\":3,\" \":4,\"7</w>\":5,\"\\\"</w>\":6,\"3</w>\":7,\"*</w>\":8,\"ǆ</w>\":9,\"\u0301</w>\":10,\"¬</w>\":11,\" </w>\":12,\"a¬\":13,\" 7</w>\":14,\"\u0323\u0301</w>\":15,\"\\\" </w>\":16,\" *</w>\":17,\"a¬ǆ</w>\":18,\"23</w>\":19,\" ¬</w>\":20,\" \\\"</w>\":21},\"merges\":[[\"2\",\"3</w>\"],[\"\u0323\",\"\u0301</w>\"],[\" \",\"*</w>\"],[\" \",\"7</w>\"],[\" \",\"\\\"</w>\"],[\"a¬\",\"ǆ</w>\"],[\"\\\"\",\" </w>\"],[\" \",\"¬</w>\"]],\"dropout\":null,\"fuse_unk\":false,\"byte_fallback\":false}}"
  - id: bpe-5d1699
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model and the unknown token."
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "answer:unknown"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":0},"merges":[],"type":"BPE","byte_fallback":false,"ignore_merges":false}}'
  - id: bpe-76e22f
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (continuing_subword_prefix)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.continuing_subword_prefix"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":"##","end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":2,"a":0,"##a":1},"merges":[]}}'
  - id: bpe-a05430
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the BPE model (vocab=unmerged), a character of [/], a character of [<], a character of [>] and a character of [\xac].'
    impact: "rare text"
    stage: model
    component: BPE
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=unmerged", "text:[/]", "text:[<]", "text:[>]",
      'text:[\xac]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false,"vocab":{"[UNK]":0,"¬</w>":1},"merges":[],"dropout":null,"fuse_unk":false,"byte_fallback":false}}'
  - id: bpe-be6ed5
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (byte_fallback=true)."
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
  - id: bpe-c08ac3
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the BPE model (end_of_word_suffix), a character of [/], a character of [<], a character of [>] and a character of [\xac].'
    impact: "rare text"
    stage: model
    component: BPE
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.end_of_word_suffix", "text:[/]", "text:[<]", "text:[>]",
      'text:[\xac]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":"</w>","ignore_merges":false,"vocab":{"[UNK]":0,"¬</w>":1},"merges":[],"dropout":null,"fuse_unk":false,"byte_fallback":false}}'
  - id: bpe-d102f4
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (vocab=unmerged)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=unmerged"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false,"vocab":{"[UNK]":0,"a":1,"aa":2},"merges":[],"byte_fallback":false,"dropout":null,"fuse_unk":false}}'
  - id: bpe-d629fa
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the BPE model and a character of [\xe9].'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xe9]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"é":0,"[UNK]":1},"merges":[]}}'
  - id: bpe-dba6df
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other vocabulary answers, given the BPE model and a character of [\xa0\xab\xb2\xc9\p{Ll}].'
    impact: "other fields"
    stage: model
    component: BPE
    field: token
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xa0\xab\xb2\xc9\p{Ll}]']
    request: {op: id_to_token, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"é":0,"[UNK]":1},"merges":[]}}'
  - id: bpe-f52b55
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (end_of_word_suffix)."
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.end_of_word_suffix"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":"</w>","fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"a</w>":1},"merges":[]}}'
  - id: bpe-fcb05b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (vocab=holes)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=holes"]
    request: {op: encode, text: "a"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"[UNK]\",\"fuse_unk\":false,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"a\":1,\"\U000f0000\":2,\"[UNK]\":3},\"merges\":[]}}"
  - id: unigram-06f294
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Unigram model (vocab=unused bytes)."
    impact: "ordinary text"
    stage: model
    component: Unigram
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "model:Unigram.vocab=unused bytes"]
    request: {op: encode, text: "s"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":4,"byte_fallback":false,"vocab":[["s",-5.700130939483643],["<0x73>",-2.40055513381958],["7",-9.464879989624023],["x",-10.865135192871094],["?",0.0]]}}'
  - id: unigram-227925
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Unigram model (byte_fallback=true)."
    impact: "ordinary text"
    stage: model
    component: Unigram
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "model:Unigram.byte_fallback=true"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":2,"byte_fallback":true,"vocab":[["a",-9.476162910461426],["<0x61>",-6.0710344314575195],["?",0.0]]}}'
  - id: unigram-2eba3e
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other tokens, given the Unigram model and the unknown token."
    impact: "other fields"
    stage: model
    component: Unigram
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "answer:unknown"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_id":0,"vocab":[["<unk>",0.0]],"type":"Unigram","byte_fallback":false}}'
  - id: unigram-4695f6
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a request that the reference refuses, given the Unigram model (unk_id=null)."
    impact: lenient
    stage: model
    component: Unigram
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["model:Unigram", "model:Unigram.unk_id=null",
      "message:Encountered an unknown token but … is missing"]
    request: {op: encode, text: "x"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":null,"vocab":[["a",-1.0]],"byte_fallback":false}}'
  - id: unigram-6935dd
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the Unigram model and a character of [ ]."
    impact: "loses text"
    stage: model
    component: Unigram
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "text:[ ]"]
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":1,"byte_fallback":false,"vocab":[[" a",-4.137234210968018],["?",0.0]]}}'
  - id: unigram-8ac336
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Unigram model (byte_fallback=true) and the unknown token."
    impact: "ordinary text"
    stage: model
    component: Unigram
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "model:Unigram.byte_fallback=true", "answer:unknown"]
    request: {op: encode, text: "ab"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["<unk>",0.0],["<0x62>",-5.0]],"byte_fallback":true}}'
  - id: unigram-aa036b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Unigram model and the unknown token."
    impact: "ordinary text"
    stage: model
    component: Unigram
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "answer:unknown"]
    request: {op: encode, text: "aaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["<unk>",0.0],["aa",9.5]],"byte_fallback":false}}'
  - id: unigram-af73f2
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the Unigram model (byte_fallback=true)."
    impact: "ordinary text"
    stage: model
    component: Unigram
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "model:Unigram.byte_fallback=true"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":true,"vocab":[["?",0.0],["<0x98>",-5.76324462890625]]}}'
  - id: unigram-e21857
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the Unigram model and a character of [\u2581].'
    impact: "rare text"
    stage: model
    component: Unigram
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", 'text:[\u2581]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":false,"vocab":[["?",0.0],["▁▁a▁b▁▁",-2.0]]}}'
  - id: unigram-e58f46
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other offsets, given the Unigram model (byte_fallback=true)."
    impact: "other fields"
    stage: model
    component: Unigram
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "model:Unigram.byte_fallback=true"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["<unk>",0.0],["<0x61>",-5.0]],"byte_fallback":true}}'
  - id: word-level-5d7982
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the WordLevel model and the unknown token."
    impact: "ordinary text"
    stage: model
    component: WordLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordLevel", "answer:unknown"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","model":{"vocab":{"?":0,"a":1,"##a":2},"unk_token":"?","continuing_subword_prefix":"##","type":"WordLevel"}}'
  - id: word-level-ee1053
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while decoding, given the WordLevel model (vocab=holes)."
    impact: dies
    stage: model
    component: WordLevel
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["model:WordLevel", "model:WordLevel.vocab=holes",
      "message:index out of bounds: the len is … but the index is …"]
    request: {op: decode, ids: [331]}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":{\"type\":\"WordPiece\",\"prefix\":\"##\",\"cleanup\":false},\"model\":{\"type\":\"WordLevel\",\"unk_token\":\"?\",\"vocab\":{\"a\":331,\"b\":1,\"c\":2,\"(\":3,\"\u08e2\":4,\"x\":5,\"s\":6,\"▁\":7,\"/\":8,\"1\":9,\"2\":10,\"3\":11,\"4\":12,\"5\":13,\"{\":14,\"\u05b0\":15,\"।\":16,\"*\":17,\"\\n\":18,\"2345\":19,\"34\":20,\"xa\":24,\"*▁\":22,\"▁\u05b0\":23,\"a▁\":25,\"axa\":26,\"23\":327,\"▁x\":328,\"/a\":329,\"345\":330,\"s**\":332,\"**\":333,\"▁aa\":334,\"।।।।\":335,\"▁▁\":336,\"▁(\":337,\"s**।\":338,\"a▁(\":339,\"a▁\u08e2\":340,\"**12345▁\":341,\"****▁\":342,\"**a▁\":343,\"s\u05b0▁\":344,\"{\\nx\":345,\"12345\":346,\"a▁s\":347,\"\u08e2▁a\":348,\"ax▁\":349,\"/{▁\":350,\"//a\":351,\"▁12345\":352,\"▁**\":353,\"a▁\u05b0\":354,\"▁\u05b0a\":355,\"aaaabaa\":356,\".\":357,\"'m\":358,\"'re\":359,\"n't\":360,\";\":361,\"a .\":362,\" 'm 'm\":363,\"do\":364,\"not\":365,\"?\":366,\"<｜begin▁of▁text｜>\":367,\"«é»\":368,\"_\":369,\"<a b>\":370}}}"
  - id: word-level-f60878
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the WordLevel model (vocab=holes)."
    impact: "ordinary text"
    stage: model
    component: WordLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordLevel", "model:WordLevel.vocab=holes"]
    request: {op: encode, text: "a"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":{\"type\":\"WordPiece\",\"prefix\":\"##\",\"cleanup\":false},\"model\":{\"type\":\"WordLevel\",\"unk_token\":\"?\",\"vocab\":{\"a\":369,\"b\":1,\"c\":2,\"(\":3,\"\u08e2\":4,\"x\":5,\"s\":6,\"▁\":7,\"/\":8,\"1\":9,\"2\":10,\"3\":11,\"4\":12,\"5\":13,\"{\":14,\"\u05b0\":15,\"।\":16,\"*\":17,\"\\n\":18,\"2345\":19,\"34\":20,\"xa\":21,\"*▁\":22,\"▁\u05b0\":23,\"x।{\":24,\"a▁\":25,\"axa\":26,\"23\":327,\"▁x\":328,\"/a\":329,\"345\":330,\"।{\":331,\"s**\":332,\"**\":333,\"▁aa\":334,\"।।।।\":335,\"▁▁\":336,\"▁(\":337,\"s**।\":338,\"a▁(\":339,\"a▁\u08e2\":340,\"**12345▁\":341,\"****▁\":342,\"**a▁\":343,\"s\u05b0▁\":344,\"{\\nx\":345,\"12345\":346,\"a▁s\":347,\"\u08e2▁a\":348,\"ax▁\":349,\"/{▁\":350,\"//a\":351,\"▁12345\":352,\"▁**\":353,\"a▁\u05b0\":354,\"▁\u05b0a\":355,\"aaaabaa\":356,\".\":357,\"'m\":358,\"'re\":359,\"n't\":360,\";\":361,\"a .\":362,\" 'm 'm\":363,\"do\":364,\"not\":365,\"?\":366,\"<｜begin▁of▁text｜>\":367,\"«é»\":368,\"<a b>\":370}}}"
  - id: word-piece-21ff71
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the WordPiece model and whitespace."
    impact: "loses text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", 'text:[\s]']
    request: {op: encode, text: "\n"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"\n":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: word-piece-450a30
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the WordPiece model and a character of [\x00!$''+.<_\x7f\xab\u3002\p{Lo}].'
    impact: "ordinary text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", 'text:[\x00!$''+.<_\x7f\xab\u3002\p{Lo}]']
    request: {op: encode, text: "a\u0000"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"a":1,"##\u0000":2}}}'
  - id: word-piece-552ad3
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a request that the reference refuses, given the WordPiece model (unk_token=undefined)."
    impact: lenient
    stage: model
    component: WordPiece
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["model:WordPiece", "model:WordPiece.unk_token=undefined",
      "message:WordPiece error: Missing … token from the vocabulary"]
    request: {op: encode, text: "b"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"a":0}}}'
  - id: word-piece-58ed55
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the WordPiece model and a character of [#]."
    impact: "rare text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", "text:[#]"]
    request: {op: encode, text: "##a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"##a":1}}}'
  - id: word-piece-8671a3
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other offsets, given the WordPiece model and the unknown token."
    impact: "other fields"
    stage: model
    component: WordPiece
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", "answer:unknown"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0},"type":"WordPiece"}}'
  - id: word-piece-9b8c6b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other offsets, given the WordPiece model."
    impact: "other fields"
    stage: model
    component: WordPiece
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"a":1,"##a":2},"type":"WordPiece"}}'
  - id: word-piece-d3a824
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the WordPiece model, whitespace and the unknown token."
    impact: "loses text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", 'text:[\s]', "answer:unknown"]
    request: {op: encode, text: "\n"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: word-piece-da16d4
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the WordPiece model and a character of [#]."
    impact: "loses text"
    stage: model
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", "text:[#]"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"##":1},"type":"WordPiece"}}'
  - id: word-piece-f11a31
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the WordPiece model and the unknown token."
    impact: "ordinary text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", "answer:unknown"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"a":1,"##aa":2},"type":"WordPiece"}}'
  - id: truncation-03fae0
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a request that the reference refuses, given truncation (strategy=OnlySecond)."
    impact: lenient
    stage: truncation
    component: truncation
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["truncation", "truncation.strategy=OnlySecond",
      "message:Truncation error: Second sequence not provided"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":{"direction":"Right","max_length":1,"strategy":"OnlySecond","stride":0},"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_id":0,"vocab":[["<unk>",0.0],["a",-5.701941967010498]],"type":"Unigram","byte_fallback":false}}'
  - id: truncation-0c536c
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while encoding, given truncation (stride), any post-processor, any pre-tokenizer and enable_truncation."
    impact: dies
    stage: truncation
    component: truncation
    field: outcome
    outcomes: ["refusal", "panic"]
    trigger: ["request:truncation", "truncation", "truncation.stride", "post_processor:*",
      "pre_tokenizer:*",
      "message:start byte index … is not a char boundary; it is inside … (bytes … of string)"]
    request: {op: encode, text: "\u2029", truncation: {max_length: 2, stride: 1}}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":""},"behavior":"Isolated","invert":false},"post_processor":{"type":"RobertaProcessing","sep":["[SEP]",102],"cls":["[CLS]",101],"trim_offsets":false,"add_prefix_space":false},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: truncation-4c77c6
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokie takes a request that the reference refuses, given truncation (stride) and enable_truncation."
    impact: lenient
    stage: truncation
    component: truncation
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["request:truncation", "truncation", "truncation.stride",
      "message:tokenizer stride set to …, which is greater than or equal to its effective max length of … (= … orig"]
    request: {op: encode, text: "a", truncation: {max_length: 1, stride: 2}}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: truncation-66cd93
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given truncation and a pair."
    impact: "ordinary text"
    stage: truncation
    component: truncation
    field: ids
    outcomes: ["value", "value"]
    trigger: ["request:pair", "truncation"]
    request: {op: encode, text: "bb", pair: "a"}
    tokenizer: '{"version":"1.0","truncation":{"direction":"Right","max_length":1,"strategy":"LongestFirst","stride":0},"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["b",0.0]],"byte_fallback":false}}'
  - id: truncation-f614bc
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while encoding, given truncation (strategy=OnlySecond) and any pre-tokenizer."
    impact: dies
    stage: truncation
    component: truncation
    field: outcome
    outcomes: ["refusal", "panic"]
    trigger: ["truncation", "truncation.strategy=OnlySecond", "pre_tokenizer:*",
      "message:start byte index … is not a char boundary; it is inside … (bytes … of string)"]
    request: {op: encode, text: "ص"}
    tokenizer: '{"version":"1.0","truncation":{"direction":"Right","max_length":1,"strategy":"OnlySecond","stride":0},"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":""},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0xB5>":1,"<0xD8>":2},"merges":[]}}'
  - id: bert-processing-17aec5
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BertProcessing post-processor."
    impact: "ordinary text"
    stage: post_processor
    component: BertProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:BertProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"BertProcessing","sep":["[SEP]",8],"cls":["[CLS]",7]},"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: byte-level-e64e22
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other offsets, given the ByteLevel post-processor (trim_offsets=true) and whitespace."
    impact: "other fields"
    stage: post_processor
    component: ByteLevel
    field: offsets
    outcomes: ["value", "value"]
    trigger: ["post_processor:ByteLevel", "post_processor:ByteLevel.trim_offsets=true", 'text:[\s]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":true,"use_regex":false},"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],[" ",0.0]],"byte_fallback":false}}'
  - id: roberta-processing-ecd425
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the RobertaProcessing post-processor."
    impact: "ordinary text"
    stage: post_processor
    component: RobertaProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:RobertaProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"RobertaProcessing","sep":["</s>",8],"cls":["<s>",7],"trim_offsets":false,"add_prefix_space":false},"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: template-processing-a500fd
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the TemplateProcessing post-processor."
    impact: "ordinary text"
    stage: post_processor
    component: TemplateProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:TemplateProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}},{"SpecialToken":{"id":"[SEP]","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}}],"special_tokens":{"[SEP]":{"id":"[SEP]","ids":[102],"tokens":["[SEP]"]}}},"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: padding-066461
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other special_tokens_mask, given padding (pad_to_multiple_of)."
    impact: "other fields"
    stage: padding
    component: padding
    field: special_tokens_mask
    outcomes: ["value", "value"]
    trigger: ["padding", "padding.pad_to_multiple_of"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":{"strategy":"BatchLongest","direction":"Right","pad_to_multiple_of":2,"pad_id":0,"pad_type_id":0,"pad_token":"[PAD]"},"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
  - id: padding-c069fe
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other special_tokens_mask, given padding (strategy)."
    impact: "other fields"
    stage: padding
    component: padding
    field: special_tokens_mask
    outcomes: ["value", "value"]
    trigger: ["padding", "padding.strategy"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":{"strategy":{"Fixed":2},"direction":"Right","pad_to_multiple_of":null,"pad_id":0,"pad_type_id":0,"pad_token":"[PAD]"},"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_id":0,"vocab":[["<unk>",0.0]],"type":"Unigram","byte_fallback":false}}'
  - id: decoder-098a1f
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while decoding, given an id that no token has."
    impact: dies
    stage: decoder
    component: ""
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["ids:unknown", "message:index out of bounds: the len is … but the index is …"]
    request: {op: decode, ids: [99652]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: decoder-6d6687
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while decoding, given an added token."
    impact: dies
    stage: decoder
    component: ""
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["added_tokens", "message:index out of bounds: the len is … but the index is …"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: decoder-cf43ea
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given an added token (normalized=true) and any normalizer."
    impact: "loses text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"content":" ","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Prepend","prepend":"Ab"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{" ":0,"[UNK]":1},"merges":[]}}'
  - id: decoder-ed4fb6
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given a file without a decoder."
    impact: "loses text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:none"]
    request: {op: decode, ids: [0, 0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bpedecoder-e304c3
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the BPEDecoder decoder."
    impact: "ordinary text"
    stage: decoder
    component: BPEDecoder
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:BPEDecoder"]
    request: {op: decode, ids: [0, 0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"BPEDecoder","suffix":"@@"},"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0}}}'
  - id: byte-fallback-18ae4a
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the ByteFallback decoder."
    impact: "ordinary text"
    stage: decoder
    component: ByteFallback
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteFallback"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteFallback"},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"<0xAA>":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-f9562a
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the ByteLevel decoder and a character of [\xab\xb2\xc9\p{Ll}].'
    impact: "ordinary text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\xab\xb2\xc9\p{Ll}]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"é":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: fuse-e3ca1c
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the Fuse decoder."
    impact: "ordinary text"
    stage: decoder
    component: Fuse
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Fuse"]
    request: {op: decode, ids: [2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Fuse"},"model":{"type":"Unigram","unk_id":1,"byte_fallback":false,"vocab":[["x",-10.865135192871094],["?",0.0],["<0x98>",-5.76324462890625]]}}'
  - id: metaspace-4a01d0
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the Metaspace decoder."
    impact: "ordinary text"
    stage: decoder
    component: Metaspace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Metaspace"]
    request: {op: decode, ids: [0, 0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false},"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0}}}'
  - id: replace-3381c3
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the Replace decoder."
    impact: "ordinary text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"String":"a"},"content":" "},"model":{"type":"WordPiece","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: sequence-5cc87a
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the Sequence decoder."
    impact: "ordinary text"
    stage: decoder
    component: Sequence
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Sequence"]
    request: {op: decode, ids: [0, 0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Sequence","decoders":[]},"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0}}}'
  - id: word-piece-04866f
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the WordPiece decoder (cleanup=true) and a character of [?]."
    impact: "rare text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "decoder:WordPiece.cleanup=true", "text:[?]"]
    request: {op: decode, ids: [2, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"?":1,"a":2},"merges":[]}}'
  - id: word-piece-17bb45
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the WordPiece decoder (cleanup=true) and a character of [']."
    impact: "ordinary text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "decoder:WordPiece.cleanup=true", "text:[']"]
    request: {op: decode, ids: [1, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"''re":1},"merges":[]}}'
  - id: word-piece-3e1d43
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the WordPiece decoder (cleanup=true) and a character of [ ]."
    impact: "ordinary text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "decoder:WordPiece.cleanup=true", "text:[ ]"]
    request: {op: decode, ids: [1, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"do not":1},"merges":[]}}'
  - id: word-piece-767547
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the WordPiece decoder (cleanup=true) and a character of [!,.]."
    impact: "ordinary text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "decoder:WordPiece.cleanup=true", "text:[!,.]"]
    request: {op: decode, ids: [1, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":true},"model":{"type":"WordLevel","vocab":{"[UNK]":0,",":1},"unk_token":"[UNK]"}}'
  - id: word-piece-a3ff11
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the WordPiece decoder (prefix)."
    impact: "ordinary text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "decoder:WordPiece.prefix"]
    request: {op: decode, ids: [1, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"a","cleanup":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"a":1},"merges":[]}}'
  - id: word-piece-da5e95
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other decoded text, given the WordPiece decoder and a character of [#]."
    impact: "loses text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "text:[#]"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"##":1},"merges":[]}}'
