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
  - id: model-cfb0cf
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
    trigger: ["message:missing field …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"WordPiece","unk_token":"?","vocab":{"?":0},"continuing_subword_prefix":"##"}}'
  - id: model-e442f9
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
    trigger: ["message:invalid type: string …, expected f…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":false,"vocab":[["?",0.0],["x","1"]]}}'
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
  - id: pre-tokenizer-29bb17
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
    trigger: ["pre_tokenizer:*",
      "message:data did not match any variant of untagged enum PreTokenizerUntagged"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":[],"behavior":"Isolated"},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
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
  - id: bert-normalizer-f3d861
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BertNormalizer normalizer and whitespace beyond ASCII."
    impact: "rare text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", 'text:[^\S\x00-\x7f]']
    request: {op: encode, text: "\u3000"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"BertNormalizer\",\"clean_text\":false,\"handle_chinese_chars\":false,\"lowercase\":false,\"strip_accents\":false},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"Unigram\",\"unk_id\":0,\"vocab\":[[\"[UNK]\",0.0],[\"\u3000\",0.0]],\"byte_fallback\":false}}"
  - id: lowercase-90456b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the Lowercase normalizer and a character of [\x00\xe9\u0301\u200b\ud55c\p{Zs}].'
    impact: "ordinary text"
    stage: normalizer
    component: Lowercase
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Lowercase", 'text:[\x00\xe9\u0301\u200b\ud55c\p{Zs}]']
    request: {op: encode, text: "\u2003"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"Lowercase\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"Unigram\",\"unk_id\":0,\"vocab\":[[\"[UNK]\",0.0],[\"\u2003\",0.0]],\"byte_fallback\":false}}"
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
  - id: byte-level-02b70b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the ByteLevel pre-tokenizer, a character of [\x09!$''+.17<_] and a character of [\x09''].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\x09!$''+.17<_]', 'text:[\x09'']']
    request: {op: encode, text: "\t'a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":4,"''":0,"a":1,"ĉ":2,"''a":3},"merges":["'' a"],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: byte-level-0c46a6
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the ByteLevel pre-tokenizer, a character of [\x0b] and a file that is no whole byte-level BPE.'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\x0b]', "file:not byte-level"]
    request: {op: encode, text: "\u000b"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["ċ",0.0]],"byte_fallback":false}}'
  - id: byte-level-4e70f6
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the ByteLevel pre-tokenizer and a character of [\u2581].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\u2581]']
    request: {op: encode, text: "▁"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"â":1,"ģ":2,"ĸ":3,"▁":4},"merges":[]}}'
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
  - id: byte-level-9fa84c
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the ByteLevel pre-tokenizer, a character of [17] and a file that is no whole byte-level BPE."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "text:[17]", "file:not byte-level"]
    request: {op: encode, text: "1a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0,"1a":1},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: byte-level-babb38
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the ByteLevel pre-tokenizer, one of 28 code points and a file that is no whole byte-level BPE."
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "text:listed", "file:not byte-level"]
    code_points: ["U+2000", "U+2008", "U+2028", "U+202F", "U+2200", "U+2208", "U+2A00", "U+2A28",
      "U+2BC0", "U+2BEF", "U+10410..U+10411", "U+1043D", "U+10450..U+10451", "U+1047D",
      "U+10F50..U+10F51", "U+10F7D", "U+11410..U+11411", "U+1143D", "U+11450..U+11451", "U+1147D",
      "U+11F50..U+11F51", "U+11F7D"]
    request: {op: encode, text: "\u202f"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["â",0.0],["Ģ",0.0],["¯",0.0]],"byte_fallback":false}}'
  - id: byte-level-d9320d
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the ByteLevel pre-tokenizer and a character of [ ]."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "text:[ ]"]
    request: {op: encode, text: "a "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":3,"a":0,"Ġ":1,"aĠ":2},"merges":[["a","Ġ"]]}}'
  - id: byte-level-f90828
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the ByteLevel pre-tokenizer, a character of [ ] and a character of [\x0b].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "text:[ ]", 'text:[\x0b]']
    request: {op: encode, text: "  \u000b"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":3,"ċ":0,"Ġ":1,"ĠĠ":2},"merges":["Ġ Ġ"]}}'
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
  - id: metaspace-2cd687
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BertNormalizer normalizer and the Metaspace pre-tokenizer."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "pre_tokenizer:Metaspace"]
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["▁",0.0]],"byte_fallback":false}}'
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
  - id: unicode-scripts-e1d876
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the UnicodeScripts pre-tokenizer and a character of [ \u0378\p{Co}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: UnicodeScripts
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:UnicodeScripts", 'text:[ \u0378\p{Co}]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"UnicodeScripts"},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":false,"vocab":[["?",0.0]]}}'
  - id: unicode-scripts-f28779
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the UnicodeScripts pre-tokenizer and one of 3,713 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: UnicodeScripts
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:UnicodeScripts", "text:listed"]
    code_points: ["U+4DB6..U+4DBF", "U+9FD6..U+9FFF", "U+A8FE", "U+D7A4..U+D7AF", "U+D7C7..U+D7CA",
      "U+D7FC..U+D7FF", "U+FA6E..U+FA6F", "U+FADA..U+FAFF", "U+FB07..U+FB12", "U+FB18..U+FB1C",
      "U+FB37", "U+FB3D", "U+FB3F", "U+FB42", "U+FB45", "U+FDD0..U+FDEF", "U+FE1A..U+FE1F",
      "U+FE53", "U+FE67", "U+FE6C..U+FE6F", "U+FE75", "U+FEFD..U+FEFE", "U+FF00", "U+FFBF..U+FFC1",
      "U+FFC8..U+FFC9", "U+FFD0..U+FFD1", "U+FFD8..U+FFD9", "U+FFDD..U+FFDF", "U+FFE7",
      "U+FFEF..U+FFF8", "U+FFFE..U+FFFF", "U+1000C", "U+10027", "U+1003B", "U+1003E",
      "U+1004E..U+1004F", "U+1005E..U+1007F", "U+100FB..U+100FF", "U+10103..U+10106",
      "U+10134..U+10136", "U+1018F", "U+1019D..U+1019F", "U+101A1..U+101CF", "U+101FE..U+1027F",
      "U+1029D..U+1029F", "U+102D1..U+102DF", "U+102FC..U+102FF", "U+10324..U+1032F",
      "U+1034B..U+1034F", "U+1037B..U+1037F", "U+1039E", "U+103C4..U+103C7", "U+103D6..U+103FF",
      "U+1049E..U+1049F", "U+104AA..U+104AF", "U+104D4..U+104D7", "U+104FC..U+104FF",
      "U+10528..U+1052F", "U+10564..U+1056E", "U+1057B", "U+1058B", "U+10593", "U+10596", "U+105A2",
      "U+105B2", "U+105BA", "U+105BD..U+105BF", "U+105F4..U+105FF", "U+10737..U+1073F",
      "U+10756..U+1075F", "U+10768..U+1077F", "U+10786", "U+107B1", "U+107BB..U+107FF",
      "U+10806..U+10807", "U+10809", "U+10836", "U+10839..U+1083B", "U+1083D..U+1083E", "U+10856",
      "U+1089F..U+108A6", "U+108B0..U+108DF", "U+108F3", "U+108F6..U+108FA", "U+1091C..U+1091E",
      "U+1093A..U+1093E", "U+1095A..U+1097F", "U+109B8..U+109BB", "U+109D0..U+109D1", "U+10A04",
      "U+10A07..U+10A0B", "U+10A14", "U+10A18", "U+10A34..U+10A37", "U+10A3B..U+10A3E",
      "U+10A49..U+10A4F", "U+10A59..U+10A5F", "U+10AA0..U+10ABF", "U+10AE7..U+10AEA",
      "U+10AF7..U+10AFF", "U+10B36..U+10B38", "U+10B56..U+10B57", "U+10B73..U+10B77",
      "U+10B92..U+10B98", "U+10B9D..U+10BA8", "U+10BB0..U+10BFF", "U+10C49..U+10C7F",
      "U+10CB3..U+10CBF", "U+10CF3..U+10CF9", "U+10D28..U+10D2F", "U+10D3A..U+10D49", "U+10D4E",
      "U+10D66..U+10E5F", "U+10E7F", "U+10EAA", "U+10EAE..U+10EAF", "U+10EB2..U+10EC1", "U+10EC5",
      "U+10EC8..U+10ED0", "U+10EEF..U+10EFF", "U+10F28..U+10F2F", "U+10F5A..U+10F6F",
      "U+10F8A..U+10FAF", "U+10FCC..U+10FDF", "U+10FF7..U+10FFF", "U+1104E..U+11051",
      "U+11076..U+1107E", "U+110C3..U+110CC", "U+110CE..U+110CF", "U+110E9..U+110EF",
      "U+110FA..U+110FF", "U+11135", "U+11148..U+1114F", "U+11177..U+1117F", "U+111E0",
      "U+111F5..U+111FF", "U+11212", "U+11241..U+1127F", "U+11287", "U+11289", "U+1128E", "U+1129E",
      "U+112AA..U+112AF", "U+112EB..U+112EF", "U+112FA..U+112FF", "U+11304", "U+1130D..U+1130E",
      "U+11311..U+11312", "U+11329", "U+11331", "U+11334", "U+1133A", "U+11345..U+11346",
      "U+11349..U+1134A", "U+1134E..U+1134F", "U+11351..U+11356", "U+11358..U+1135C",
      "U+11364..U+11365", "U+1136D..U+1136F", "U+11375..U+1137F", "U+1138A", "U+1138C..U+1138D",
      "U+1138F", "U+113B6", "U+113B8..U+113D0", "U+113D2", "U+113D4..U+113FF", "U+1145C",
      "U+11462..U+1147F", "U+114C8..U+114CF", "U+114DA..U+1157F", "U+115B6..U+115B7",
      "U+115DE..U+115FF", "U+11645..U+1164F", "U+1165A..U+1165F", "U+1166D..U+1167F",
      "U+116BA..U+116BF", "U+116CA..U+116FF", "U+1171B..U+1171C", "U+1172C..U+1172F",
      "U+11747..U+117FF", "U+1183C..U+1189F", "U+118F3..U+118FE", "U+11907..U+11908",
      "U+1190A..U+1190B", "U+11914", "U+11917", "U+11936", "U+11939..U+1193A", "U+11947..U+1194F",
      "U+1195A..U+1199F", "U+119A8..U+119A9", "U+119D8..U+119D9", "U+119E5..U+119FF",
      "U+11A48..U+11A4F", "U+11AA3..U+11AAF", "U+11AF9..U+11B09", "U+11B0B..U+11BBF",
      "U+11BE1..U+11BFF", "U+11C09", "U+11C37", "U+11C46..U+11C4F", "U+11C6D..U+11C6F",
      "U+11C90..U+11C91", "U+11CA8", "U+11CB7..U+11CFF", "U+11D07", "U+11D0A", "U+11D37..U+11D39",
      "U+11D3B", "U+11D3E", "U+11D48..U+11D4F", "U+11D5A..U+11D5F", "U+11D66", "U+11D69", "U+11D8F",
      "U+11D92", "U+11D99..U+11D9F", "U+11DAA..U+11DAF", "U+11DD9", "U+11DDC..U+11DF0",
      "U+11DF2..U+11EDF", "U+11EF9..U+11F01", "U+11F03", "U+11F11", "U+11F34..U+11FAF",
      "U+11FB1..U+11FBF", "U+11FF2..U+11FFE", "U+1239A..U+123FF", "U+1246F", "U+12475..U+1247F",
      "U+12544..U+1264A"]
    request: {op: encode, text: "\ufdd0"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"UnicodeScripts"},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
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
  - id: whitespace-2b89f7
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the Whitespace pre-tokenizer and whitespace."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Whitespace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Whitespace", 'text:[\s]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Whitespace"},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0]],"byte_fallback":false}}'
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
  - id: bpe-1eb071
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model, a character of [\xa0\xab\xb2\xc9\p{Cc}\p{Ll}] and a file that is no whole byte-level BPE.'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xa0\xab\xb2\xc9\p{Cc}\p{Ll}]', "file:not byte-level"]
    request: {op: encode, text: "\u0085"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"?\",\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"fuse_unk\":false,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"?\":0,\"\u0085\":1},\"merges\":[]}}"
  - id: bpe-259260
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the BPE model and a character of [\xf9].'
    impact: "rare text"
    stage: model
    component: BPE
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xf9]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"ù":1},"merges":[]}}'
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
  - id: bpe-414723
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the BPE model and a character of [\xa9].'
    impact: "rare text"
    stage: model
    component: BPE
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xa9]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"©":1},"merges":[]}}'
  - id: bpe-422d6d
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null), a character of [\x0a] and a file that is no whole byte-level BPE.'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x0a]', "file:not byte-level"]
    request: {op: encode, text: "\n"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"Ċ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-459211
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model, a character of [\xa0\xab\xb2\xc9\p{Ll}] and a file that is no whole byte-level BPE.'
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xa0\xab\xb2\xc9\p{Ll}]', "file:not byte-level"]
    request: {op: encode, text: "é"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":1,"é":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-47a2c3
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (unk_token=null), a character of [ ] and a file that is no whole byte-level BPE."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", "text:[ ]", "file:not byte-level"]
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"Ġ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-505ec5
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model, a character of [\xa0\xab\xc9\p{Ll}\p{No}] and a file that is no whole byte-level BPE.'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xa0\xab\xc9\p{Ll}\p{No}]', "file:not byte-level"]
    request: {op: encode, text: "½"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"½":0},"merges":[]}}'
  - id: bpe-55d3a8
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model, a character of [\xa0\xab\xb2\p{Ll}\p{Lu}] and a file that is no whole byte-level BPE.'
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xa0\xab\xb2\p{Ll}\p{Lu}]', "file:not byte-level"]
    request: {op: encode, text: "Ġ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"Ġ":0},"merges":[]}}'
  - id: bpe-59ed09
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (unk_token=null) and any pre-tokenizer."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", "pre_tokenizer:*"]
    request: {op: encode, text: "ba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"a":0},"merges":[]}}'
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
  - id: bpe-6d3e69
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (merges, vocab=unused bytes)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges", "model:BPE.vocab=unused bytes"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0,"a":1,"{":2,"ā":3,"ǰ":4,"aa":5,"aaǰ":6,"۴a":7,"202":8,"{۴a":9,"ā202":10,"<0x61>":11},"merges":[["aa","ǰ"],["ā","202"],["{","۴a"]]}}'
  - id: bpe-701a44
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other decoded text, given the BPE model (merges), a character of [\u0122], a character of [\u012a] and a character of [\xe2].'
    impact: "rare text"
    stage: model
    component: BPE
    field: text
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges", 'text:[\u0122]', 'text:[\u012a]', 'text:[\xe2]']
    request: {op: decode, ids: [3]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"Ī":1,"âĢ":2,"âĢĪ":3},"merges":["âĢ Ī"]}}'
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
  - id: bpe-971d96
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (merges) and any pre-tokenizer."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges", "pre_tokenizer:*"]
    request: {op: encode, text: "1a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"1":1,"a":2,"1a":3},"merges":["1 a"]}}'
  - id: bpe-98259b
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null), a character of [\x09] and a file that is no whole byte-level BPE.'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x09]', "file:not byte-level"]
    request: {op: encode, text: "\t"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"ĉ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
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
  - id: bpe-b33b9a
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while encoding, given the BPE model (vocab=holes)."
    impact: dies
    stage: model
    component: BPE
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["model:BPE", "model:BPE.vocab=holes",
      "message:index out of bounds: the len is … but the index is …"]
    request: {op: encode, text: "aa"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"<unk>\",\"fuse_unk\":false,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"<unk>\":0,\"\U000f0004\":56,\"\U000f0000\":58,\"\U000f0003\":36,\"\U000f0002\":60,\"a\":5,\"b\":6,\"c\":7,\"․\":8,\"ё\":9,\"\\n\":10,\"{\":11,\"2\":12,\"0\":13,\"4\":14,\"ā\":15,\"ǰ\":16,\"\u2003\":17,\"۴\":18,\" \":19,\"A\":20,\"B\":21,\"Ā\":22,\"\U000f001b\":95,\"\U000f000c\":80,\"\U000f002a\":25,\"\U000f0019\":93,\"\U000f000f\":83,\"\U000f0011\":85,\"\U000f001f\":29,\"\U000f001c\":98,\"\U000f0009\":77,\"\U000f0028\":32,\"\U000f000a\":78,\"\U000f000e\":82,\"\U000f0029\":35,\"\U000f0016\":90,\"\U000f0023\":38,\"\U000f0020\":39,\"\U000f0021\":40,\"\U000f000d\":81,\"\U000f0025\":42,\"\U000f0015\":89,\"\U000f0001\":97,\"\U000f002c\":45,\"\U000f001d\":46,\"\U000f0005\":73,\"\U000f0017\":91,\"\U000f0024\":49,\"\U000f0010\":84,\"\U000f001e\":51,\"\U000f0013\":87,\"\U000f0008\":76,\"\U000f0018\":92,\"\U000f0006\":74,\"\U000f0007\":75,\"\U000f0027\":61,\"\U000f002b\":62,\"\U000f0014\":88,\"\U000f0022\":64,\"\U000f000b\":79,\"\U000f0012\":86,\"\U000f0026\":67,\"\U000f001a\":94},\"merges\":[]}}"
  - id: bpe-b7b89c
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model, a character of [\xa0\xab\xb2\xbb\xc9\p{Ll}] and a file that is no whole byte-level BPE.'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xa0\xab\xb2\xbb\xc9\p{Ll}]', "file:not byte-level"]
    request: {op: encode, text: "»"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"»":1},"merges":[]}}'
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
  - id: bpe-d1464d
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (unk_token=null), one of 29,780 code points and a file that is no whole byte-level BPE."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", "text:listed", "file:not byte-level"]
    code_points: ["U+0083..U+0084", "U+0089", "U+008F..U+0090", "U+009F..U+00A0", "U+00C3..U+00C4",
      "U+00C9", "U+00CF..U+00D0", "U+00DF..U+00E0", "U+0103..U+0104", "U+0109", "U+010F..U+0110",
      "U+011F..U+0120", "U+0125..U+0126", "U+012B", "U+0131..U+0132", "U+0141..U+0144", "U+0149",
      "U+014F..U+0150", "U+015F..U+0160", "U+0183..U+0184", "U+0189", "U+018F..U+0190",
      "U+019F..U+01A0", "U+01C3..U+01C4", "U+01C9", "U+01CF..U+01D0", "U+01DF..U+01E0",
      "U+0203..U+0204", "U+0209", "U+020F..U+0210", "U+021F..U+0220", "U+0243..U+0244", "U+0249",
      "U+024F..U+0250", "U+025F..U+0260", "U+0283..U+0284", "U+0289", "U+028F..U+0290",
      "U+029F..U+02A0", "U+02C3..U+02C4", "U+02C9", "U+02CF..U+02D0", "U+02DF..U+02E0",
      "U+0303..U+0304", "U+0309", "U+030F..U+0310", "U+031F..U+0320", "U+0343..U+0344", "U+0349",
      "U+034F..U+0350", "U+035F..U+0360", "U+0383..U+0384", "U+0389", "U+038F..U+0390",
      "U+039F..U+03A0", "U+03C3..U+03C4", "U+03C9", "U+03CF..U+03D0", "U+03DF..U+03E0",
      "U+0403..U+0404", "U+0409", "U+040F..U+0410", "U+041F..U+0420", "U+0443..U+0444", "U+0449",
      "U+044F..U+0450", "U+045F..U+0460", "U+0483..U+0484", "U+0489", "U+048F..U+0490",
      "U+049F..U+04A0", "U+04C3..U+04C4", "U+04C9", "U+04CF..U+04D0", "U+04DF..U+04E0",
      "U+0503..U+0504", "U+0509", "U+050F..U+0510", "U+051F..U+0520", "U+0543..U+0544", "U+0549",
      "U+054F..U+0550", "U+055F..U+0560", "U+0583..U+0584", "U+0589", "U+058F..U+0590",
      "U+059F..U+05A0", "U+05C3..U+05C4", "U+05C9", "U+05CF..U+05D0", "U+05DF..U+05E0",
      "U+0603..U+0604", "U+0609", "U+060F..U+0610", "U+061F..U+0620", "U+0643..U+0644", "U+0649",
      "U+064F..U+0650", "U+065F..U+0660", "U+0683..U+0684", "U+0689", "U+068F..U+0690",
      "U+069F..U+06A0", "U+06C3..U+06C4", "U+06C9", "U+06CF..U+06D0", "U+06DF..U+06E0",
      "U+0703..U+0704", "U+0709", "U+070F..U+0710", "U+071F..U+0720", "U+0743..U+0744", "U+0749",
      "U+074F..U+0750", "U+075F..U+0760", "U+0783..U+0784", "U+0789", "U+078F..U+0790",
      "U+079F..U+07A0", "U+07C3..U+07C4", "U+07C9", "U+07CF..U+07D0", "U+07DF..U+07E0",
      "U+0800..U+0FFF", "U+1003..U+1004", "U+1009", "U+100F..U+1010", "U+101F..U+1020",
      "U+1043..U+1044", "U+1049", "U+104F..U+1050", "U+105F..U+1060", "U+1083..U+1084", "U+1089",
      "U+108F..U+1090", "U+109F..U+10A0", "U+10C0..U+113F", "U+1143..U+1144", "U+1149",
      "U+114F..U+1150", "U+115F..U+1160", "U+1183..U+1184", "U+1189", "U+118F..U+1190",
      "U+119F..U+11A0", "U+11C3..U+11C4", "U+11C9", "U+11CF..U+11D0", "U+11DF..U+11E0",
      "U+1203..U+1204", "U+1209", "U+120F..U+1210", "U+121F..U+1220", "U+1240..U+127F",
      "U+1283..U+1284", "U+1289", "U+128F..U+1290", "U+129F..U+12A0", "U+12C3..U+12C4", "U+12C9",
      "U+12CF..U+12D0", "U+12DF..U+12E0", "U+1303..U+1304", "U+1309", "U+130F..U+1310",
      "U+131F..U+1320", "U+1343..U+1344", "U+1349", "U+134F..U+1350", "U+135F..U+1360",
      "U+1383..U+1384", "U+1389", "U+138F..U+1390", "U+139F..U+13A0", "U+13C0..U+143F",
      "U+1683..U+1684", "U+1689", "U+168F..U+1690", "U+169F..U+16A0", "U+16C3..U+16C4", "U+16C9",
      "U+16CF..U+16D0", "U+16DF..U+16E0", "U+1703..U+1704", "U+1709", "U+170F..U+1710",
      "U+171F..U+1720", "U+1743..U+1744", "U+1749", "U+174F..U+1750", "U+175F..U+1760",
      "U+1783..U+1784", "U+1789", "U+178F..U+1790", "U+179F..U+17A0", "U+17C0..U+183F",
      "U+1843..U+1844", "U+1849", "U+184F..U+1850", "U+185F..U+1860", "U+1883..U+1884", "U+1889",
      "U+188F..U+1890", "U+189F..U+18A0", "U+18C3..U+18C4", "U+18C9", "U+18CF..U+18D0",
      "U+18DF..U+18E0", "U+1903..U+1904", "U+1909", "U+190F..U+1910", "U+191F..U+1920",
      "U+1943..U+1944", "U+1949", "U+194F..U+1950", "U+195F..U+1960", "U+1983..U+1984", "U+1989",
      "U+198F..U+1990", "U+199F..U+19A0", "U+19C3..U+19C4", "U+19C9", "U+19CF..U+19D0",
      "U+19DF..U+19E0", "U+1A03..U+1A04", "U+1A09", "U+1A0F..U+1A10", "U+1A1F..U+1A20",
      "U+1A43..U+1A44", "U+1A49", "U+1A4F..U+1A50", "U+1A5F..U+1A60", "U+1A83..U+1A84", "U+1A89",
      "U+1A8F..U+1A90", "U+1A9F..U+1AA0", "U+1AC3..U+1AC4", "U+1AC9", "U+1ACF..U+1AD0",
      "U+1ADF..U+1AE0", "U+1B03..U+1B04", "U+1B09", "U+1B0F..U+1B10", "U+1B1F..U+1B20",
      "U+1B43..U+1B44", "U+1B49", "U+1B4F..U+1B50", "U+1B5F..U+1B60", "U+1B83..U+1B84", "U+1B89",
      "U+1B8F..U+1B90", "U+1B9F..U+1BA0", "U+1BC3..U+1BC4", "U+1BC9", "U+1BCF..U+1BD0",
      "U+1BDF..U+1BE0", "U+1C03..U+1C04", "U+1C09", "U+1C0F..U+1C10", "U+1C1F..U+1C20",
      "U+1C43..U+1C44", "U+1C49", "U+1C4F..U+1C50", "U+1C5F..U+1C60", "U+1C83..U+1C84", "U+1C89",
      "U+1C8F..U+1C90", "U+1C9F..U+1CA0", "U+1CC3..U+1CC4", "U+1CC9", "U+1CCF..U+1CD0",
      "U+1CDF..U+1CE0", "U+1D03..U+1D04", "U+1D09", "U+1D0F..U+1D10", "U+1D1F..U+1D20",
      "U+1D43..U+1D44", "U+1D49", "U+1D4F..U+1D50", "U+1D5F..U+1D60", "U+1D83..U+1D84", "U+1D89",
      "U+1D8F..U+1D90", "U+1D9F..U+1DA0", "U+1DC3..U+1DC4", "U+1DC9", "U+1DCF..U+1DD0",
      "U+1DDF..U+1DE0", "U+1E03..U+1E04", "U+1E09", "U+1E0F..U+1E10", "U+1E1F..U+1E20",
      "U+1E43..U+1E44", "U+1E49", "U+1E4F..U+1E50", "U+1E5F..U+1E60", "U+1E83..U+1E84", "U+1E89",
      "U+1E8F..U+1E90", "U+1E9F..U+1EA0", "U+1EC3..U+1EC4", "U+1EC9", "U+1ECF..U+1ED0",
      "U+1EDF..U+1EE0", "U+1F03..U+1F04", "U+1F09", "U+1F0F..U+1F10", "U+1F1F..U+1F20",
      "U+1F43..U+1F44", "U+1F49", "U+1F4F..U+1F50", "U+1F5F..U+1F60", "U+1F83..U+1F84", "U+1F89",
      "U+1F8F..U+1F90", "U+1F9F..U+1FA0", "U+1FC3..U+1FC4", "U+1FC9", "U+1FCF..U+1FD0",
      "U+1FDF..U+1FE0", "U+2003..U+2004", "U+2009", "U+200F..U+2010", "U+201F..U+2020",
      "U+2043..U+2044", "U+2049", "U+204F..U+2050", "U+205F..U+2060", "U+2083..U+2084", "U+2089",
      "U+208F..U+2090", "U+209F..U+20A0", "U+20C0..U+213F", "U+2143..U+2144", "U+2149",
      "U+214F..U+2150", "U+215F..U+2160", "U+2183..U+2184", "U+2189", "U+218F..U+2190",
      "U+219F..U+21A0", "U+21C3..U+21C4", "U+21C9", "U+21CF..U+21D0", "U+21DF..U+21E0",
      "U+2203..U+2204", "U+2209", "U+220F..U+2210", "U+221F..U+2220", "U+2240..U+227F",
      "U+2283..U+2284", "U+2289", "U+228F..U+2290", "U+229F..U+22A0", "U+22C3..U+22C4", "U+22C9",
      "U+22CF..U+22D0", "U+22DF..U+22E0", "U+2303..U+2304", "U+2309", "U+230F..U+2310",
      "U+231F..U+2320", "U+2343..U+2344", "U+2349", "U+234F..U+2350", "U+235F..U+2360",
      "U+2383..U+2384", "U+2389", "U+238F..U+2390", "U+239F..U+23A0", "U+23C0..U+243F",
      "U+2443..U+2444", "U+2449", "U+244F..U+2450", "U+245F..U+2460", "U+2483..U+2484", "U+2489",
      "U+248F..U+2490", "U+249F..U+24A0", "U+24C3..U+24C4", "U+24C9", "U+24CF..U+24D0",
      "U+24DF..U+24E0", "U+2503..U+2504", "U+2509", "U+250F..U+2510", "U+251F..U+2520",
      "U+2543..U+2544", "U+2549", "U+254F..U+2550", "U+255F..U+2560", "U+2583..U+2584", "U+2589",
      "U+258F..U+2590", "U+259F..U+25A0", "U+25C3..U+25C4", "U+25C9", "U+25CF..U+25D0",
      "U+25DF..U+25E0", "U+2603..U+2604", "U+2609", "U+260F..U+2610", "U+261F..U+2620",
      "U+2643..U+2644", "U+2649", "U+264F..U+2650", "U+265F..U+2660", "U+2683..U+2684", "U+2689",
      "U+268F..U+2690", "U+269F..U+26A0", "U+26C3..U+26C4", "U+26C9", "U+26CF..U+26D0",
      "U+26DF..U+26E0", "U+2703..U+2704", "U+2709", "U+270F..U+2710", "U+271F..U+2720",
      "U+2743..U+2744", "U+2749", "U+274F..U+2750", "U+275F..U+2760", "U+2783..U+2784", "U+2789",
      "U+278F..U+2790", "U+279F..U+27A0", "U+27C0..U+283F", "U+2843..U+2844", "U+2849",
      "U+284F..U+2850", "U+285F..U+2860", "U+2883..U+2884", "U+2889", "U+288F..U+2890",
      "U+289F..U+28A0", "U+28C3..U+28C4", "U+28C9", "U+28CF..U+28D0", "U+28DF..U+28E0",
      "U+2903..U+2904", "U+2909", "U+290F..U+2910", "U+291F..U+2920", "U+2943..U+2944", "U+2949",
      "U+294F..U+2950", "U+295F..U+2960", "U+2983..U+2984", "U+2989", "U+298F..U+2990",
      "U+299F..U+29A0", "U+29C3..U+29C4", "U+29C9", "U+29CF..U+29D0", "U+29DF..U+29E0",
      "U+2A03..U+2A04", "U+2A09", "U+2A0F..U+2A10", "U+2A1F..U+2A20", "U+2A43..U+2A44", "U+2A49",
      "U+2A4F..U+2A50", "U+2A5F..U+2A60", "U+2A83..U+2A84", "U+2A89", "U+2A8F..U+2A90",
      "U+2A9F..U+2AA0", "U+2AC3..U+2AC4", "U+2AC9", "U+2ACF..U+2AD0", "U+2ADF..U+2AE0",
      "U+2B03..U+2B04", "U+2B09", "U+2B0F..U+2B10", "U+2B1F..U+2B20", "U+2B43..U+2B44", "U+2B49",
      "U+2B4F..U+2B50", "U+2B5F..U+2B60", "U+2B83..U+2B84", "U+2B89", "U+2B8F..U+2B90",
      "U+2B9F..U+2BA0", "U+2BC3..U+2BC4", "U+2BC9", "U+2BCF..U+2BD0", "U+2BDF..U+2BE0",
      "U+2C03..U+2C04", "U+2C09", "U+2C0F..U+2C10", "U+2C1F..U+2C20", "U+2C43..U+2C44", "U+2C49",
      "U+2C4F..U+2C50", "U+2C5F..U+2C60", "U+2C83..U+2C84", "U+2C89", "U+2C8F..U+2C90",
      "U+2C9F..U+2CA0", "U+2CC3..U+2CC4", "U+2CC9", "U+2CCF..U+2CD0", "U+2CDF..U+2CE0",
      "U+2D03..U+2D04", "U+2D09", "U+2D0F..U+2D10", "U+2D1F..U+2D20", "U+2D43..U+2D44", "U+2D49",
      "U+2D4F..U+2D50", "U+2D5F..U+2D60", "U+2D83..U+2D84", "U+2D89", "U+2D8F..U+2D90",
      "U+2D9F..U+2DA0", "U+2DC3..U+2DC4", "U+2DC9", "U+2DCF..U+2DD0", "U+2DDF..U+2DE0",
      "U+2E03..U+2E04", "U+2E09", "U+2E0F..U+2E10", "U+2E1F..U+2E20", "U+2E43..U+2E44", "U+2E49",
      "U+2E4F..U+2E50", "U+2E5F..U+2E60", "U+2E83..U+2E84", "U+2E89", "U+2E8F..U+2E90",
      "U+2E9F..U+2EA0", "U+2EC3..U+2EC4", "U+2EC9", "U+2ECF..U+2ED0", "U+2EDF..U+2EE0",
      "U+2F03..U+2F04", "U+2F09", "U+2F0F..U+2F10", "U+2F1F..U+2F20", "U+2F43..U+2F44", "U+2F49",
      "U+2F4F..U+2F50", "U+2F5F..U+2F60", "U+2F83..U+2F84", "U+2F89", "U+2F8F..U+2F90",
      "U+2F9F..U+2FA0", "U+2FC3..U+2FC4", "U+2FC9", "U+2FCF..U+2FD0", "U+2FDF..U+2FE0",
      "U+3003..U+3004", "U+3009", "U+300F..U+3010", "U+301F..U+3020", "U+3043..U+3044", "U+3049",
      "U+304F..U+3050", "U+305F..U+3060", "U+3083..U+3084", "U+3089", "U+308F..U+3090",
      "U+309F..U+30A0", "U+30C0..U+313F", "U+3143..U+3144", "U+3149", "U+314F..U+3150",
      "U+315F..U+3160", "U+3183..U+3184", "U+3189", "U+318F..U+3190", "U+319F..U+31A0",
      "U+31C3..U+31C4", "U+31C9", "U+31CF..U+31D0", "U+31DF..U+31E0", "U+3203..U+3204", "U+3209",
      "U+320F..U+3210", "U+321F..U+3220", "U+3240..U+327F", "U+3283..U+3284", "U+3289",
      "U+328F..U+3290", "U+329F..U+32A0", "U+32C3..U+32C4", "U+32C9", "U+32CF..U+32D0",
      "U+32DF..U+32E0", "U+3303..U+3304", "U+3309", "U+330F..U+3310", "U+331F..U+3320",
      "U+3343..U+3344", "U+3349", "U+334F..U+3350", "U+335F..U+3360", "U+3383..U+3384", "U+3389",
      "U+338F..U+3390", "U+339F..U+33A0", "U+33C0..U+343F", "U+37E0..U+383F", "U+4100..U+413F",
      "U+4400..U+443F", "U+47E0..U+483F", "U+4DC3..U+4DC4", "U+4DC9", "U+4DCF..U+4DD0",
      "U+4DDF..U+4DE0", "U+5100..U+513F", "U+5400..U+543F", "U+57E0..U+583F", "U+6100..U+613F",
      "U+6400..U+643F", "U+67E0..U+683F", "U+7100..U+713F", "U+7400..U+743F", "U+77E0..U+783F",
      "U+8100..U+813F", "U+8400..U+843F", "U+87E0..U+883F", "U+9100..U+913F", "U+9400..U+943F",
      "U+97E0..U+983F", "U+A100..U+A13F", "U+A400..U+A43F", "U+A48F..U+A490", "U+A49F..U+A4A0",
      "U+A4C3..U+A4C4", "U+A4C9", "U+A4CF..U+A4D0", "U+A4DF..U+A4E0", "U+A503..U+A504", "U+A509",
      "U+A50F..U+A510", "U+A51F..U+A520", "U+A543..U+A544", "U+A549", "U+A54F..U+A550",
      "U+A55F..U+A560", "U+A583..U+A584", "U+A589", "U+A58F..U+A590", "U+A59F..U+A5A0",
      "U+A5C3..U+A5C4", "U+A5C9", "U+A5CF..U+A5D0", "U+A5DF..U+A5E0", "U+A603..U+A604", "U+A609",
      "U+A60F..U+A610", "U+A61F..U+A620", "U+A643..U+A644", "U+A649", "U+A64F..U+A650",
      "U+A65F..U+A660", "U+A683..U+A684", "U+A689", "U+A68F..U+A690", "U+A69F..U+A6A0",
      "U+A6C3..U+A6C4", "U+A6C9", "U+A6CF..U+A6D0", "U+A6DF..U+A6E0", "U+A703..U+A704", "U+A709",
      "U+A70F..U+A710", "U+A71F..U+A720", "U+A743..U+A744", "U+A749", "U+A74F..U+A750",
      "U+A75F..U+A760", "U+A783..U+A784", "U+A789", "U+A78F..U+A790", "U+A79F..U+A7A0",
      "U+A7C0..U+A83F", "U+A843..U+A844", "U+A849", "U+A84F..U+A850", "U+A85F..U+A860",
      "U+A883..U+A884", "U+A889", "U+A88F..U+A890", "U+A89F..U+A8A0", "U+A8C3..U+A8C4", "U+A8C9",
      "U+A8CF..U+A8D0", "U+A8DF..U+A8E0", "U+A903..U+A904", "U+A909", "U+A90F..U+A910",
      "U+A91F..U+A920", "U+A943..U+A944", "U+A949", "U+A94F..U+A950", "U+A95F..U+A960",
      "U+A983..U+A984", "U+A989", "U+A98F..U+A990", "U+A99F..U+A9A0", "U+A9C3..U+A9C4", "U+A9C9",
      "U+A9CF..U+A9D0", "U+A9DF..U+A9E0", "U+AA03..U+AA04", "U+AA09", "U+AA0F..U+AA10",
      "U+AA1F..U+AA20", "U+AA43..U+AA44", "U+AA49", "U+AA4F..U+AA50", "U+AA5F..U+AA60",
      "U+AA83..U+AA84", "U+AA89", "U+AA8F..U+AA90", "U+AA9F..U+AAA0", "U+AAC3..U+AAC4", "U+AAC9",
      "U+AACF..U+AAD0", "U+AADF..U+AAE0", "U+AB03..U+AB04", "U+AB09", "U+AB0F..U+AB10",
      "U+AB1F..U+AB20", "U+AB43..U+AB44", "U+AB49", "U+AB4F..U+AB50", "U+AB5F..U+AB60",
      "U+AB83..U+AB84", "U+AB89", "U+AB8F..U+AB90", "U+AB9F..U+ABA0", "U+ABC3..U+ABC4", "U+ABC9",
      "U+ABCF..U+ABD0", "U+ABDF..U+ABE0", "U+B100..U+B13F", "U+B400..U+B43F", "U+B7E0..U+B83F",
      "U+C100..U+C13F", "U+C400..U+C43F", "U+C7E0..U+C83F", "U+D100..U+D13F", "U+D400..U+D43F",
      "U+D7C0..U+D7FF", "U+E100..U+E13F", "U+E400..U+E43F", "U+E7E0..U+E83F", "U+F100..U+F13F",
      "U+F400..U+F43F", "U+F7E0..U+F83F", "U+F903..U+F904", "U+F909", "U+F90F..U+F910",
      "U+F91F..U+F920", "U+F943..U+F944", "U+F949", "U+F94F..U+F950", "U+F95F..U+F960",
      "U+F983..U+F984", "U+F989", "U+F98F..U+F990", "U+F99F..U+F9A0", "U+F9C3..U+F9C4", "U+F9C9",
      "U+F9CF..U+F9D0", "U+F9DF..U+F9E0", "U+FA03..U+FA04", "U+FA09", "U+FA0F..U+FA10",
      "U+FA1F..U+FA20", "U+FA43..U+FA44", "U+FA49", "U+FA4F..U+FA50", "U+FA5F..U+FA60",
      "U+FA83..U+FA84", "U+FA89", "U+FA8F..U+FA90", "U+FA9F..U+FAA0", "U+FAC3..U+FAC4", "U+FAC9",
      "U+FACF..U+FAD0", "U+FADF..U+FAE0", "U+FB03..U+FB04", "U+FB09", "U+FB0F..U+FB10",
      "U+FB1F..U+FB20", "U+FB43..U+FB44", "U+FB49", "U+FB4F..U+FB50", "U+FB5F..U+FB60",
      "U+FB83..U+FB84", "U+FB89", "U+FB8F..U+FB90", "U+FB9F..U+FBA0", "U+FBC3..U+FBC4", "U+FBC9",
      "U+FBCF..U+FBD0", "U+FBDF..U+FBE0", "U+FC03..U+FC04", "U+FC09", "U+FC0F..U+FC10",
      "U+FC1F..U+FC20", "U+FC43..U+FC44", "U+FC49", "U+FC4F..U+FC50", "U+FC5F..U+FC60",
      "U+FC83..U+FC84", "U+FC89", "U+FC8F..U+FC90", "U+FC9F..U+FCA0", "U+FCC3..U+FCC4", "U+FCC9",
      "U+FCCF..U+FCD0", "U+FCDF..U+FCE0", "U+FD03..U+FD04", "U+FD09", "U+FD0F..U+FD10",
      "U+FD1F..U+FD20", "U+FD43..U+FD44", "U+FD49", "U+FD4F..U+FD50", "U+FD5F..U+FD60",
      "U+FD83..U+FD84", "U+FD89", "U+FD8F..U+FD90", "U+FD9F..U+FDA0", "U+FDC3..U+FDC4", "U+FDC9",
      "U+FDCF..U+FDD0", "U+FDDF..U+FDE0", "U+FE03..U+FE04", "U+FE09", "U+FE0F..U+FE10",
      "U+FE1F..U+FE20", "U+FE43..U+FE44", "U+FE49", "U+FE4F..U+FE50", "U+FE5F..U+FE60",
      "U+FE83..U+FE84", "U+FE89", "U+FE8F..U+FE90", "U+FE9F..U+FEA0", "U+FEC3..U+FEC4", "U+FEC9",
      "U+FECF..U+FED0", "U+FEDF..U+FEE0", "U+FF03..U+FF04", "U+FF09", "U+FF0F..U+FF10",
      "U+FF1F..U+FF20", "U+FF43..U+FF44", "U+FF49", "U+FF4F..U+FF50", "U+FF5F..U+FF60",
      "U+FF83..U+FF84", "U+FF89", "U+FF8F..U+FF90", "U+FF9F..U+FFA0", "U+FFC3..U+FFC4", "U+FFC9",
      "U+FFCF..U+FFD0", "U+FFDF..U+FFE0", "U+10000..U+10FFF", "U+11003..U+11004", "U+11009",
      "U+1100F..U+11010", "U+1101F..U+11020", "U+11043..U+11044", "U+11049", "U+1104F..U+11050",
      "U+1105F..U+11060", "U+11083..U+11084", "U+11089", "U+1108F..U+11090", "U+1109F..U+110A0",
      "U+110C0..U+1113F", "U+11143..U+11144", "U+11149", "U+1114F..U+11150", "U+1115F..U+11160",
      "U+11183..U+11184", "U+11189", "U+1118F..U+11190", "U+1119F..U+111A0", "U+111C3..U+111C4",
      "U+111C9", "U+111CF..U+111D0", "U+111DF..U+111E0", "U+11203..U+11204", "U+11209",
      "U+1120F..U+11210", "U+1121F..U+11220", "U+11240..U+1127F", "U+11283..U+11284", "U+11289",
      "U+1128F..U+11290", "U+1129F..U+112A0", "U+112C3..U+112C4", "U+112C9", "U+112CF..U+112D0",
      "U+112DF..U+112E0", "U+11303..U+11304", "U+11309", "U+1130F..U+11310", "U+1131F..U+11320",
      "U+11343..U+11344", "U+11349", "U+1134F..U+11350", "U+1135F..U+11360", "U+11383..U+11384",
      "U+11389", "U+1138F..U+11390", "U+1139F..U+113A0", "U+113C0..U+1143F", "U+11443..U+11444",
      "U+11449", "U+1144F..U+11450", "U+1145F..U+11460", "U+11483..U+11484", "U+11489",
      "U+1148F..U+11490", "U+1149F..U+114A0", "U+114C3..U+114C4", "U+114C9", "U+114CF..U+114D0",
      "U+114DF..U+114E0", "U+11503..U+11504", "U+11509", "U+1150F..U+11510", "U+1151F..U+11520",
      "U+11543..U+11544", "U+11549", "U+1154F..U+11550", "U+1155F..U+11560", "U+11583..U+11584",
      "U+11589", "U+1158F..U+11590", "U+1159F..U+115A0", "U+115C3..U+115C4", "U+115C9",
      "U+115CF..U+115D0", "U+115DF..U+115E0", "U+11603..U+11604", "U+11609", "U+1160F..U+11610",
      "U+1161F..U+11620", "U+11643..U+11644", "U+11649", "U+1164F..U+11650", "U+1165F..U+11660",
      "U+11683..U+11684", "U+11689", "U+1168F..U+11690", "U+1169F..U+116A0", "U+116C3..U+116C4",
      "U+116C9", "U+116CF..U+116D0", "U+116DF..U+116E0", "U+11703..U+11704", "U+11709",
      "U+1170F..U+11710", "U+1171F..U+11720", "U+11743..U+11744", "U+11749", "U+1174F..U+11750",
      "U+1175F..U+11760", "U+11783..U+11784", "U+11789", "U+1178F..U+11790", "U+1179F..U+117A0",
      "U+117C0..U+1183F", "U+11843..U+11844", "U+11849", "U+1184F..U+11850", "U+1185F..U+11860",
      "U+11883..U+11884", "U+11889", "U+1188F..U+11890", "U+1189F..U+118A0", "U+118C3..U+118C4",
      "U+118C9", "U+118CF..U+118D0", "U+118DF..U+118E0", "U+11903..U+11904", "U+11909",
      "U+1190F..U+11910", "U+1191F..U+11920", "U+11943..U+11944", "U+11949", "U+1194F..U+11950",
      "U+1195F..U+11960", "U+11983..U+11984", "U+11989", "U+1198F..U+11990", "U+1199F..U+119A0",
      "U+119C3..U+119C4", "U+119C9", "U+119CF..U+119D0", "U+119DF..U+119E0", "U+11A03..U+11A04",
      "U+11A09", "U+11A0F..U+11A10", "U+11A1F..U+11A20", "U+11A43..U+11A44", "U+11A49",
      "U+11A4F..U+11A50", "U+11A5F..U+11A60", "U+11A83..U+11A84", "U+11A89", "U+11A8F..U+11A90",
      "U+11A9F..U+11AA0", "U+11AC3..U+11AC4", "U+11AC9", "U+11ACF..U+11AD0", "U+11ADF..U+11AE0",
      "U+11B03..U+11B04", "U+11B09", "U+11B0F..U+11B10", "U+11B1F..U+11B20", "U+11B43..U+11B44",
      "U+11B49", "U+11B4F..U+11B50", "U+11B5F..U+11B60", "U+11B83..U+11B84", "U+11B89",
      "U+11B8F..U+11B90", "U+11B9F..U+11BA0", "U+11BC3..U+11BC4", "U+11BC9", "U+11BCF..U+11BD0",
      "U+11BDF..U+11BE0", "U+11C03..U+11C04", "U+11C09", "U+11C0F..U+11C10", "U+11C1F..U+11C20",
      "U+11C43..U+11C44", "U+11C49", "U+11C4F..U+11C50", "U+11C5F..U+11C60", "U+11C83..U+11C84",
      "U+11C89", "U+11C8F..U+11C90", "U+11C9F..U+11CA0", "U+11CC3..U+11CC4", "U+11CC9",
      "U+11CCF..U+11CD0", "U+11CDF..U+11CE0", "U+11D03..U+11D04", "U+11D09", "U+11D0F..U+11D10",
      "U+11D1F..U+11D20", "U+11D43..U+11D44", "U+11D49", "U+11D4F..U+11D50", "U+11D5F..U+11D60",
      "U+11D83..U+11D84", "U+11D89", "U+11D8F..U+11D90", "U+11D9F..U+11DA0", "U+11DC3..U+11DC4",
      "U+11DC9", "U+11DCF..U+11DD0", "U+11DDF..U+11DE0", "U+11E03..U+11E04", "U+11E09",
      "U+11E0F..U+11E10", "U+11E1F..U+11E20", "U+11E43..U+11E44", "U+11E49", "U+11E4F..U+11E50",
      "U+11E5F..U+11E60", "U+11E83..U+11E84", "U+11E89", "U+11E8F..U+11E90", "U+11E9F..U+11EA0",
      "U+11EC3..U+11EC4", "U+11EC9", "U+11ECF..U+11ED0", "U+11EDF..U+11EE0", "U+11F03..U+11F04",
      "U+11F09", "U+11F0F..U+11F10", "U+11F1F..U+11F20", "U+11F43..U+11F44", "U+11F49",
      "U+11F4F..U+11F50", "U+11F5F..U+11F60", "U+11F83..U+11F84", "U+11F89", "U+11F8F..U+11F90",
      "U+11F9F..U+11FA0", "U+11FC3..U+11FC4", "U+11FC9", "U+11FCF..U+11FD0", "U+11FDF..U+11FE0",
      "U+12100..U+1213F", "U+1239F..U+123A0", "U+123C0..U+1243F", "U+12443..U+12444", "U+12449",
      "U+1244F..U+12450", "U+1245F..U+12460", "U+12483..U+12484", "U+12489", "U+1248F..U+12490",
      "U+1249F..U+124A0", "U+124C3..U+124C4", "U+124C9", "U+124CF..U+124D0", "U+124DF..U+124E0",
      "U+12503..U+12504", "U+12509", "U+1250F..U+12510", "U+1251F..U+12520", "U+12543..U+12544",
      "U+12549", "U+1254F..U+12550", "U+1255F..U+12560", "U+12583..U+12584", "U+12589",
      "U+1258F..U+12590", "U+1259F..U+125A0", "U+125C3..U+125C4", "U+125C9", "U+125CF..U+125D0",
      "U+125DF..U+125E0", "U+12603..U+12604", "U+12609", "U+1260F..U+12610", "U+1261F..U+12620",
      "U+12643..U+12644", "U+12649", "U+1264F..U+12650", "U+1265F..U+12660", "U+12683..U+12684",
      "U+12800..U+1283F", "U+12F8F..U+12F90", "U+12F9F..U+12FA0", "U+12FC3..U+12FC4", "U+12FC9",
      "U+12FCF..U+12FD0", "U+12FDF..U+12FE0", "U+13100..U+1313F", "U+13400..U+1343F",
      "U+13443..U+13444", "U+13449", "U+1344F..U+13450", "U+1345F..U+137A0", "U+137C0..U+1443F",
      "U+147C0..U+147FF", "U+150C0..U+15103", "U+15240..U+1527F", "U+153C0..U+153FF",
      "U+157C0..U+157FF", "U+160C0..U+1613F", "U+16400..U+1643F", "U+167C0..U+1683F",
      "U+16A43..U+16A44", "U+16A49", "U+16A4F..U+16A50", "U+16A5F..U+16A60", "U+16A83..U+16A84",
      "U+16A89", "U+16A8F..U+16A90", "U+16A9F..U+16AA0", "U+16AC3..U+16AC4", "U+16AC9",
      "U+16ACF..U+16AD0", "U+16ADF..U+16AE0", "U+16B03..U+16B04", "U+16B09", "U+16B0F..U+16B10",
      "U+16B1F..U+16B20", "U+16B43..U+16B44", "U+16B49", "U+16B4F..U+16B50", "U+16B5F..U+16B60",
      "U+16B83..U+16B84", "U+16B89", "U+16B8F..U+16B90", "U+16B9F..U+16BA0", "U+16BC3..U+16BC4",
      "U+16BC9", "U+16BCF..U+16BD0", "U+16BDF..U+16BE0", "U+16C03..U+16C04", "U+16C09",
      "U+16C0F..U+16C10", "U+16C1F..U+16C20", "U+16C43..U+16C44", "U+16C49", "U+16C4F..U+16C50",
      "U+16C5F..U+16C60", "U+16C83..U+16C84", "U+16C89", "U+16C8F..U+16C90", "U+16C9F..U+16CA0",
      "U+16CC3..U+16CC4", "U+16CC9", "U+16CCF..U+16CD0", "U+16CDF..U+16CE0", "U+16D03..U+16D04",
      "U+16D09", "U+16D0F..U+16D10", "U+16D1F..U+16D20", "U+16D43..U+16D44", "U+16D49",
      "U+16D4F..U+16D50", "U+16D5F..U+16D60", "U+16D83..U+16D84", "U+16D89", "U+16D8F..U+16D90",
      "U+16D9F..U+16DA0", "U+16DC3..U+16DC4", "U+16DC9", "U+16DCF..U+16DD0", "U+16DDF..U+16DE0",
      "U+16E03..U+16E04", "U+16E09", "U+16E0F..U+16E10", "U+16E1F..U+16E20", "U+16E43..U+16E44",
      "U+16E49", "U+16E4F..U+16E50", "U+16E5F..U+16E60", "U+16E83..U+16E84", "U+16E89",
      "U+16E8F..U+16E90", "U+16E9F..U+16EA0", "U+16EC3..U+16EC4", "U+16EC9", "U+16ECF..U+16ED0",
      "U+16EDF..U+16EE0", "U+16F03..U+16F04", "U+16F09", "U+16F0F..U+16F10", "U+16F1F..U+16F20",
      "U+16F43..U+16F44", "U+16F49", "U+16F4F..U+16F50", "U+16F5F..U+16F60", "U+16F83..U+16F84",
      "U+16F89", "U+16F8F..U+16F90", "U+16F9F..U+16FA0", "U+16FC3..U+16FC4", "U+16FC9",
      "U+16FCF..U+16FD0", "U+16FDF..U+16FE0", "U+17100..U+1713F", "U+17400..U+1743F",
      "U+177E0..U+1783F", "U+18100..U+1813F", "U+18400..U+1843F", "U+187E0..U+1883F",
      "U+18CDF..U+18CE0", "U+18D03..U+18D04", "U+18D09", "U+18D0F..U+18D10", "U+18D1F..U+18D20",
      "U+18D43..U+18D44", "U+18D49", "U+18D4F..U+18D50", "U+18D5F..U+18D60", "U+18D83..U+18D84",
      "U+18D89", "U+18D8F..U+18D90", "U+18D9F..U+18DA0", "U+18DC3..U+18DC4", "U+18DC9",
      "U+18DCF..U+18DD0", "U+18DDF..U+18DE0", "U+19100..U+1913F", "U+1919F..U+191A0",
      "U+191C3..U+191C4", "U+191C9", "U+191CF..U+191D0", "U+19240..U+1927F", "U+193C0..U+193FF",
      "U+197C0..U+197FF", "U+1A0C0..U+1A103", "U+1A240..U+1A27F", "U+1A3C0..U+1A3FF",
      "U+1A7C0..U+1A7FF", "U+1B003..U+1B004", "U+1B009", "U+1B00F..U+1B010", "U+1B01F..U+1B020",
      "U+1B043..U+1B044", "U+1B049", "U+1B04F..U+1B050", "U+1B05F..U+1B060", "U+1B083..U+1B084",
      "U+1B089", "U+1B08F..U+1B090", "U+1B09F..U+1B0A0", "U+1B0C0..U+1B13F", "U+1B143..U+1B144",
      "U+1B149", "U+1B14F..U+1B150", "U+1B15F..U+1B160", "U+1B183..U+1B184", "U+1B189",
      "U+1B18F..U+1B190", "U+1B19F..U+1B1A0", "U+1B1C3..U+1B1C4", "U+1B1C9", "U+1B1CF..U+1B1D0",
      "U+1B1DF..U+1B1E0", "U+1B203..U+1B204", "U+1B209", "U+1B20F..U+1B210", "U+1B21F..U+1B220",
      "U+1B240..U+1B27F", "U+1B283..U+1B284", "U+1B289", "U+1B28F..U+1B290", "U+1B29F..U+1B2A0",
      "U+1B2C3..U+1B2C4", "U+1B2C9", "U+1B2CF..U+1B2D0", "U+1B2DF..U+1B2E0", "U+1B3C0..U+1B3FF",
      "U+1B7C0..U+1B7FF", "U+1BC03..U+1BC04", "U+1BC09", "U+1BC0F..U+1BC10", "U+1BC1F..U+1BC20",
      "U+1BC43..U+1BC44", "U+1BC49", "U+1BC4F..U+1BC50", "U+1BC5F..U+1BC60", "U+1BC83..U+1BC84",
      "U+1BC89", "U+1BC8F..U+1BC90", "U+1BC9F..U+1BCA0", "U+1C100..U+1C144", "U+1C400..U+1C43F",
      "U+1C800..U+1C83F", "U+1CC03..U+1CC04", "U+1CC09", "U+1CC0F..U+1CC10", "U+1CC1F..U+1CC20",
      "U+1CC43..U+1CC44", "U+1CC49", "U+1CC4F..U+1CC50", "U+1CC5F..U+1CC60", "U+1CC83..U+1CC84",
      "U+1CC89", "U+1CC8F..U+1CC90", "U+1CC9F..U+1CCA0", "U+1CCC3..U+1CCC4", "U+1CCC9",
      "U+1CCCF..U+1CCD0", "U+1CCDF..U+1CCE0", "U+1CD03..U+1CD04", "U+1CD09", "U+1CD0F..U+1CD10",
      "U+1CD1F..U+1CD20", "U+1CD43..U+1CD44", "U+1CD49", "U+1CD4F..U+1CD50", "U+1CD5F..U+1CD60",
      "U+1CD83..U+1CD84", "U+1CD89", "U+1CD8F..U+1CD90", "U+1CD9F..U+1CDA0", "U+1CDC3..U+1CDC4",
      "U+1CDC9", "U+1CDCF..U+1CDD0", "U+1CDDF..U+1CDE0", "U+1CE03..U+1CE04", "U+1CE09",
      "U+1CE0F..U+1CE10", "U+1CE1F..U+1CE20", "U+1CE43..U+1CE44", "U+1CE49", "U+1CE4F..U+1CE50",
      "U+1CE5F..U+1CE60", "U+1CE83..U+1CE84", "U+1CE89", "U+1CE8F..U+1CE90", "U+1CE9F..U+1CEA0",
      "U+1CEC3..U+1CEC4", "U+1CEC9", "U+1CECF..U+1CED0", "U+1CEDF..U+1CEE0", "U+1CF03..U+1CF04",
      "U+1CF09", "U+1CF0F..U+1CF10", "U+1CF1F..U+1CF20", "U+1CF43..U+1CF44", "U+1CF49",
      "U+1CF4F..U+1CF50", "U+1CF5F..U+1CF60", "U+1CF83..U+1CF84", "U+1CF89", "U+1CF8F..U+1CF90",
      "U+1CF9F..U+1CFA0", "U+1CFC3..U+1CFC4", "U+1CFC9", "U+1CFCF..U+1CFD0", "U+1CFDF..U+1CFE0",
      "U+1D003..U+1D004", "U+1D009", "U+1D00F..U+1D010", "U+1D01F..U+1D020", "U+1D043..U+1D044",
      "U+1D049", "U+1D04F..U+1D050", "U+1D05F..U+1D060", "U+1D083..U+1D084", "U+1D089",
      "U+1D08F..U+1D090", "U+1D09F..U+1D0A0", "U+1D0C0..U+1D13F", "U+1D143..U+1D144", "U+1D149",
      "U+1D14F..U+1D150", "U+1D15F..U+1D160", "U+1D183..U+1D184", "U+1D189", "U+1D18F..U+1D190",
      "U+1D19F..U+1D1A0", "U+1D1C3..U+1D1C4", "U+1D1C9", "U+1D1CF..U+1D1D0", "U+1D1DF..U+1D1E0",
      "U+1D203..U+1D204", "U+1D209", "U+1D20F..U+1D210", "U+1D21F..U+1D220", "U+1D240..U+1D27F",
      "U+1D283..U+1D284", "U+1D289", "U+1D28F..U+1D290", "U+1D29F..U+1D2A0", "U+1D2C3..U+1D2C4",
      "U+1D2C9", "U+1D2CF..U+1D2D0", "U+1D2DF..U+1D2E0", "U+1D303..U+1D304", "U+1D309",
      "U+1D30F..U+1D310", "U+1D31F..U+1D320", "U+1D343..U+1D344", "U+1D349", "U+1D34F..U+1D350",
      "U+1D35F..U+1D360", "U+1D383..U+1D384", "U+1D389", "U+1D38F..U+1D390", "U+1D39F..U+1D3A0",
      "U+1D3C0..U+1D43F", "U+1D443..U+1D444", "U+1D449", "U+1D44F..U+1D450", "U+1D45F..U+1D460",
      "U+1D483..U+1D484", "U+1D489", "U+1D48F..U+1D490", "U+1D49F..U+1D4A0", "U+1D4C3..U+1D4C4",
      "U+1D4C9", "U+1D4CF..U+1D4D0", "U+1D4DF..U+1D4E0", "U+1D503..U+1D504", "U+1D509",
      "U+1D50F..U+1D510", "U+1D51F..U+1D520", "U+1D543..U+1D544", "U+1D549", "U+1D54F..U+1D550",
      "U+1D55F..U+1D560", "U+1D583..U+1D584", "U+1D589", "U+1D58F..U+1D590", "U+1D59F..U+1D5A0",
      "U+1D5C3..U+1D5C4", "U+1D5C9", "U+1D5CF..U+1D5D0", "U+1D5DF..U+1D5E0", "U+1D603..U+1D604",
      "U+1D609", "U+1D60F..U+1D610", "U+1D61F..U+1D620", "U+1D643..U+1D644", "U+1D649",
      "U+1D64F..U+1D650", "U+1D65F..U+1D660", "U+1D683..U+1D684", "U+1D689", "U+1D68F..U+1D690",
      "U+1D69F..U+1D6A0", "U+1D6C3..U+1D6C4", "U+1D6C9", "U+1D6CF..U+1D6D0", "U+1D6DF..U+1D6E0",
      "U+1D703..U+1D704", "U+1D709", "U+1D70F..U+1D710", "U+1D71F..U+1D720", "U+1D743..U+1D744",
      "U+1D749", "U+1D74F..U+1D750", "U+1D75F..U+1D760", "U+1D783..U+1D784", "U+1D789",
      "U+1D78F..U+1D790", "U+1D79F..U+1D7A0", "U+1D7C0..U+1D83F", "U+1D843..U+1D844", "U+1D849",
      "U+1D84F..U+1D850", "U+1D85F..U+1D860", "U+1D883..U+1D884", "U+1D889", "U+1D88F..U+1D890",
      "U+1D89F..U+1D8A0", "U+1D8C3..U+1D8C4", "U+1D8C9", "U+1D8CF..U+1D8D0", "U+1D8DF..U+1D8E0",
      "U+1D903..U+1D904", "U+1D909", "U+1D90F..U+1D910", "U+1D91F..U+1D920", "U+1D943..U+1D944",
      "U+1D949", "U+1D94F..U+1D950", "U+1D95F..U+1D960", "U+1D983..U+1D984", "U+1D989",
      "U+1D98F..U+1D990", "U+1D99F..U+1D9A0", "U+1D9C3..U+1D9C4", "U+1D9C9", "U+1D9CF..U+1D9D0",
      "U+1D9DF..U+1D9E0", "U+1DA03..U+1DA04", "U+1DA09", "U+1DA0F..U+1DA10", "U+1DA1F..U+1DA20",
      "U+1DA43..U+1DA44", "U+1DA49", "U+1DA4F..U+1DA50", "U+1DA5F..U+1DA60", "U+1DA83..U+1DA84",
      "U+1DA89", "U+1DA8F..U+1DA90", "U+1DA9F..U+1DAA0", "U+1DAC3..U+1DAC4", "U+1DAC9",
      "U+1DACF..U+1DAD0", "U+1DADF..U+1DAE0", "U+1DB03..U+1DB04", "U+1DB09", "U+1DB0F..U+1DB10",
      "U+1DF03..U+1DF04", "U+1DF09", "U+1DF0F..U+1DF10", "U+1DF1F..U+1DF20", "U+1DF43..U+1DF44",
      "U+1DF49", "U+1DF4F..U+1DF50", "U+1DF5F..U+1DF60", "U+1DF83..U+1DF84", "U+1DF89",
      "U+1DF8F..U+1DF90", "U+1DF9F..U+1DFA0", "U+1DFC3..U+1DFC4", "U+1DFC9", "U+1DFCF..U+1DFD0",
      "U+1DFDF..U+1DFE0", "U+1E003..U+1E004", "U+1E009", "U+1E00F..U+1E010", "U+1E01F..U+1E020",
      "U+1E043..U+1E044", "U+1E049", "U+1E04F..U+1E050", "U+1E05F..U+1E060", "U+1E083..U+1E084",
      "U+1E089", "U+1E08F..U+1E090", "U+1E09F..U+1E0A0", "U+1E0C0..U+1E13F", "U+1E143..U+1E144",
      "U+1E149", "U+1E14F..U+1E150", "U+1E15F..U+1E160", "U+1E183..U+1E184", "U+1E189",
      "U+1E18F..U+1E190", "U+1E19F..U+1E1A0", "U+1E1C3..U+1E1C4", "U+1E1C9", "U+1E1CF..U+1E1D0",
      "U+1E1DF..U+1E1E0", "U+1E203..U+1E204", "U+1E209", "U+1E20F..U+1E210", "U+1E21F..U+1E220",
      "U+1E240..U+1E27F", "U+1E283..U+1E284", "U+1E289", "U+1E28F..U+1E290", "U+1E29F..U+1E2A0",
      "U+1E2C3..U+1E2C4", "U+1E2C9", "U+1E2CF..U+1E2D0", "U+1E2DF..U+1E2E0", "U+1E303..U+1E304",
      "U+1E309", "U+1E30F..U+1E310", "U+1E31F..U+1E320", "U+1E343..U+1E344", "U+1E349",
      "U+1E34F..U+1E350", "U+1E35F..U+1E360", "U+1E383..U+1E384", "U+1E389", "U+1E38F..U+1E390",
      "U+1E39F..U+1E3A0", "U+1E3C0..U+1E43F", "U+1E443..U+1E444", "U+1E449", "U+1E44F..U+1E450",
      "U+1E45F..U+1E460", "U+1E483..U+1E484", "U+1E489", "U+1E48F..U+1E490", "U+1E49F..U+1E4A0",
      "U+1E4C3..U+1E4C4", "U+1E4C9", "U+1E4CF..U+1E4D0", "U+1E4DF..U+1E4E0", "U+1E503..U+1E504",
      "U+1E509", "U+1E50F..U+1E510", "U+1E51F..U+1E520", "U+1E543..U+1E544", "U+1E549",
      "U+1E54F..U+1E550", "U+1E55F..U+1E560", "U+1E583..U+1E584", "U+1E589", "U+1E58F..U+1E590",
      "U+1E59F..U+1E5A0", "U+1E5C3..U+1E5C4", "U+1E5C9", "U+1E5CF..U+1E5D0", "U+1E5DF..U+1E5E0",
      "U+1E603..U+1E604", "U+1E609", "U+1E60F..U+1E610", "U+1E61F..U+1E620", "U+1E643..U+1E644",
      "U+1E649", "U+1E64F..U+1E650", "U+1E65F..U+1E660", "U+1E683..U+1E684", "U+1E689",
      "U+1E68F..U+1E690", "U+1E69F..U+1E6A0", "U+1E6C3..U+1E6C4", "U+1E6C9", "U+1E6CF..U+1E6D0",
      "U+1E6DF..U+1E6E0", "U+1E703..U+1E704", "U+1E709", "U+1E70F..U+1E710", "U+1E71F..U+1E720",
      "U+1E743..U+1E744", "U+1E749", "U+1E74F..U+1E750", "U+1E75F..U+1E760", "U+1E783..U+1E784",
      "U+1E789", "U+1E78F..U+1E790", "U+1E79F..U+1E7A0", "U+1E7C0..U+1E83F", "U+1E843..U+1E844",
      "U+1E849", "U+1E84F..U+1E850", "U+1E85F..U+1E860", "U+1E883..U+1E884", "U+1E889",
      "U+1E88F..U+1E890", "U+1E89F..U+1E8A0", "U+1E8C3..U+1E8C4", "U+1E8C9", "U+1E8CF..U+1E8D0",
      "U+1E8DF..U+1E8E0", "U+1E903..U+1E904", "U+1E909", "U+1E90F..U+1E910", "U+1E91F..U+1E920",
      "U+1E943..U+1E944", "U+1E949", "U+1E94F..U+1E950", "U+1E95F..U+1EC60", "U+1EC83..U+1EC84",
      "U+1EC89", "U+1EC8F..U+1EC90", "U+1EC9F..U+1ECA0", "U+1ECC3..U+1ECC4", "U+1ECC9",
      "U+1ECCF..U+1ECD0", "U+1ECDF..U+1ECE0", "U+1ED03..U+1ED04", "U+1ED09", "U+1ED0F..U+1ED10",
      "U+1ED1F..U+1ED20", "U+1ED43..U+1ED44", "U+1ED49", "U+1ED4F..U+1ED50", "U+1ED5F..U+1ED60",
      "U+1ED83..U+1ED84", "U+1ED89", "U+1ED8F..U+1ED90", "U+1ED9F..U+1EDA0", "U+1EDC3..U+1EDC4",
      "U+1EDC9", "U+1EDCF..U+1EDD0", "U+1EDDF..U+1EDE0", "U+1EE03..U+1EE04", "U+1EE09",
      "U+1EE0F..U+1EE10", "U+1EE1F..U+1EE20", "U+1EE43..U+1EE44", "U+1EE49", "U+1EE4F..U+1EE50",
      "U+1EE5F..U+1EE60", "U+1EE83..U+1EE84", "U+1EE89", "U+1EE8F..U+1EE90", "U+1EE9F..U+1EEA0",
      "U+1EEC3..U+1EEC4", "U+1EEC9", "U+1EECF..U+1EED0", "U+1EEDF..U+1EEE0", "U+1EF03..U+1EF04",
      "U+1EF09", "U+1EF0F..U+1EF10", "U+1EF1F..U+1EF20", "U+1EF43..U+1EF44", "U+1EF49",
      "U+1EF4F..U+1EF50", "U+1EF5F..U+1EF60", "U+1EF83..U+1EF84", "U+1EF89", "U+1EF8F..U+1EF90",
      "U+1EF9F..U+1EFA0", "U+1EFC3..U+1EFC4", "U+1EFC9", "U+1EFCF..U+1EFD0", "U+1EFDF..U+1EFE0",
      "U+1F000..U+20FFF", "U+21100..U+2113F", "U+21400..U+2143F", "U+217E0..U+2183F",
      "U+22100..U+2213F", "U+22400..U+2243F", "U+227E0..U+2283F", "U+23100..U+2313F",
      "U+23400..U+2343F", "U+237E0..U+2383F", "U+24100..U+2413F", "U+24400..U+2443F",
      "U+247E0..U+2483F", "U+25100..U+2513F", "U+25400..U+2543F", "U+257E0..U+2583F",
      "U+26100..U+2613F", "U+26400..U+2643F", "U+267E0..U+2683F", "U+27100..U+2713F",
      "U+27400..U+2743F", "U+277E0..U+2783F", "U+28100..U+2813F", "U+28400..U+2843F",
      "U+287E0..U+2883F", "U+29100..U+2913F", "U+29400..U+2943F", "U+297E0..U+2983F",
      "U+2A100..U+2A13F", "U+2A400..U+2A43F", "U+2A6DF..U+2A6E0", "U+2A7E0..U+2A83F",
      "U+2B100..U+2B13F", "U+2B400..U+2B43F", "U+2B7E0..U+2CEA0", "U+2D100..U+2D13F",
      "U+2D400..U+2D450", "U+2D800..U+2D83F", "U+2E100..U+2E13F", "U+2E400..U+2E450",
      "U+2E800..U+2E83F", "U+2EBE0", "U+2F0C0..U+2F0FF", "U+2F240..U+2F27F", "U+2F3C0..U+2F3FF",
      "U+2F7C0..U+2F83F", "U+30100..U+3013F", "U+30400..U+3043F", "U+307E0..U+3083F",
      "U+31100..U+3113F", "U+3134F..U+31790", "U+317C0..U+317FF", "U+31810..U+32790",
      "U+327C0..U+327FF", "U+32810..U+33450", "U+337C0..U+337FF", "U+340C0..U+340FF",
      "U+34240..U+3427F", "U+343C0..U+343FF", "U+347C0..U+347FF", "U+350C0..U+350FF",
      "U+35240..U+3527F", "U+353C0..U+353FF", "U+357C0..U+357FF", "U+360C0..U+360FF",
      "U+36240..U+3627F", "U+363C0..U+363FF", "U+367C0..U+367FF", "U+370C0..U+370FF",
      "U+37240..U+3727F", "U+373C0..U+373FF", "U+377C0..U+377FF", "U+380C0..U+380FF",
      "U+38240..U+3827F", "U+383C0..U+383FF", "U+387C0..U+387FF", "U+390C0..U+390FF",
      "U+39240..U+3927F", "U+393C0..U+393FF", "U+397C0..U+397FF", "U+3A0C0..U+3A0FF",
      "U+3A240..U+3A27F", "U+3A3C0..U+3A3FF", "U+3A7C0..U+3A7FF", "U+3B0C0..U+3B0FF",
      "U+3B240..U+3B27F", "U+3B3C0..U+3B3FF", "U+3B7C0..U+3B7FF", "U+3C0C0..U+3C0FF",
      "U+3C240..U+3C27F", "U+3C3C0..U+3C3FF", "U+3C7C0..U+3C7FF", "U+3D100..U+3D13F",
      "U+3D400..U+3D43F", "U+3D7E0..U+3D83F", "U+3E100..U+3E13F", "U+3E400..U+3E43F",
      "U+3E7E0..U+3E83F", "U+3F100..U+3F13F", "U+3F400..U+3F43F", "U+3F7E0..U+3F83F",
      "U+400C0..U+400FF", "U+40240..U+4027F", "U+403C0..U+403FF", "U+407C0..U+407FF",
      "U+410C0..U+410FF", "U+41240..U+4127F", "U+413C0..U+413FF", "U+417C0..U+417FF",
      "U+420C0..U+420FF", "U+42240..U+4227F", "U+423C0..U+423FF", "U+427C0..U+427FF",
      "U+43000..U+44FFF", "U+450C0..U+450FF", "U+45240..U+4527F", "U+453C0..U+453FF",
      "U+457C0..U+457FF", "U+460C0..U+460FF", "U+46240..U+4627F", "U+463C0..U+463FF",
      "U+467C0..U+467FF", "U+470C0..U+470FF", "U+47240..U+4727F", "U+473C0..U+473FF",
      "U+477C0..U+477FF", "U+480C0..U+480FF", "U+48240..U+4827F", "U+483C0..U+483FF",
      "U+487C0..U+487FF", "U+49000..U+49FFF", "U+4A0C0..U+4A0FF", "U+4A240..U+4A27F",
      "U+4A3C0..U+4A3FF", "U+4A7C0..U+4A7FF", "U+4B0C0..U+4B0FF", "U+4B240..U+4B27F",
      "U+4B3C0..U+4B3FF", "U+4B7C0..U+4B7FF", "U+4C0C0..U+4C0FF", "U+4C240..U+4C27F",
      "U+4C3C0..U+4C3FF", "U+4C7C0..U+4C7FF", "U+4D0C0..U+4D0FF", "U+4D240..U+4D27F",
      "U+4D3C0..U+4D3FF", "U+4D7C0..U+4D7FF", "U+4E0C0..U+4E0FF", "U+4E240..U+4E27F",
      "U+4E3C0..U+4E3FF", "U+4E7C0..U+4E7FF", "U+4F000..U+50FFF", "U+510C0..U+510FF",
      "U+51240..U+5127F", "U+513C0..U+513FF", "U+517C0..U+517FF", "U+520C0..U+520FF",
      "U+52240..U+5227F", "U+523C0..U+523FF", "U+527C0..U+527FF", "U+530C0..U+530FF",
      "U+53240..U+5327F", "U+533C0..U+533FF", "U+537C0..U+537FF", "U+540C0..U+540FF",
      "U+54240..U+5427F", "U+543C0..U+543FF", "U+547C0..U+547FF", "U+550C0..U+550FF",
      "U+55240..U+5527F", "U+553C0..U+553FF", "U+557C0..U+557FF", "U+560C0..U+560FF",
      "U+56240..U+5627F", "U+563C0..U+563FF", "U+567C0..U+567FF", "U+570C0..U+570FF",
      "U+57240..U+5727F", "U+573C0..U+573FF", "U+577C0..U+577FF", "U+580C0..U+580FF",
      "U+58240..U+5827F", "U+583C0..U+583FF", "U+587C0..U+587FF", "U+590C0..U+590FF",
      "U+59240..U+5927F", "U+593C0..U+593FF", "U+597C0..U+597FF", "U+5A0C0..U+5A0FF",
      "U+5A240..U+5A27F", "U+5A3C0..U+5A3FF", "U+5A7C0..U+5A7FF", "U+5B0C0..U+5B0FF",
      "U+5B240..U+5B27F", "U+5B3C0..U+5B3FF", "U+5B7C0..U+5B7FF", "U+5C0C0..U+5C0FF",
      "U+5C240..U+5C27F", "U+5C3C0..U+5C3FF", "U+5C7C0..U+5C7FF", "U+5D0C0..U+5D0FF",
      "U+5D240..U+5D27F", "U+5D3C0..U+5D3FF", "U+5D7C0..U+5D7FF", "U+5E0C0..U+5E0FF",
      "U+5E240..U+5E27F", "U+5E3C0..U+5E3FF", "U+5E7C0..U+5E7FF", "U+5F000..U+60FFF",
      "U+610C0..U+610FF", "U+61240..U+6127F", "U+613C0..U+613FF", "U+617C0..U+617FF",
      "U+620C0..U+620FF", "U+62240..U+6227F", "U+623C0..U+623FF", "U+627C0..U+627FF",
      "U+630C0..U+630FF", "U+63240..U+6327F", "U+633C0..U+633FF", "U+637C0..U+637FF",
      "U+640C0..U+640FF", "U+64240..U+6427F", "U+643C0..U+643FF", "U+647C0..U+647FF",
      "U+650C0..U+650FF", "U+65240..U+6527F", "U+653C0..U+653FF", "U+657C0..U+657FF",
      "U+660C0..U+660FF", "U+66240..U+6627F", "U+663C0..U+663FF", "U+667C0..U+667FF",
      "U+670C0..U+670FF", "U+67240..U+6727F", "U+673C0..U+673FF", "U+677C0..U+677FF",
      "U+680C0..U+680FF", "U+68240..U+6827F", "U+683C0..U+683FF", "U+687C0..U+687FF",
      "U+690C0..U+690FF", "U+69240..U+6927F", "U+693C0..U+693FF", "U+697C0..U+697FF",
      "U+6A0C0..U+6A0FF", "U+6A240..U+6A27F", "U+6A3C0..U+6A3FF", "U+6A7C0..U+6A7FF",
      "U+6B0C0..U+6B0FF", "U+6B240..U+6B27F", "U+6B3C0..U+6B3FF", "U+6B7C0..U+6B7FF",
      "U+6C0C0..U+6C0FF", "U+6C240..U+6C27F", "U+6C3C0..U+6C3FF", "U+6C7C0..U+6C7FF",
      "U+6D0C0..U+6D0FF", "U+6D240..U+6D27F", "U+6D3C0..U+6D3FF", "U+6D7C0..U+6D7FF",
      "U+6E0C0..U+6E0FF", "U+6E240..U+6E27F", "U+6E3C0..U+6E3FF", "U+6E7C0..U+6E7FF",
      "U+6F0C0..U+6F0FF", "U+6F240..U+6F27F", "U+6F3C0..U+6F3FF", "U+6F7C0..U+6F7FF",
      "U+700C0..U+700FF", "U+70240..U+7027F", "U+703C0..U+703FF", "U+707C0..U+707FF",
      "U+710C0..U+710FF", "U+71240..U+7127F", "U+713C0..U+713FF", "U+717C0..U+717FF",
      "U+720C0..U+720FF", "U+72240..U+7227F", "U+723C0..U+723FF", "U+727C0..U+727FF",
      "U+730C0..U+730FF", "U+73240..U+7327F", "U+733C0..U+733FF", "U+737C0..U+737FF",
      "U+740C0..U+740FF", "U+74240..U+7427F", "U+743C0..U+743FF", "U+747C0..U+747FF",
      "U+750C0..U+750FF", "U+75240..U+7527F", "U+753C0..U+753FF", "U+757C0..U+757FF",
      "U+760C0..U+760FF", "U+76240..U+7627F", "U+763C0..U+763FF", "U+767C0..U+767FF",
      "U+770C0..U+770FF", "U+77240..U+7727F", "U+773C0..U+773FF", "U+777C0..U+777FF",
      "U+780C0..U+780FF", "U+78240..U+7827F", "U+783C0..U+783FF", "U+787C0..U+787FF",
      "U+790C0..U+790FF", "U+79240..U+7927F", "U+793C0..U+793FF", "U+797C0..U+797FF",
      "U+7A0C0..U+7A0FF", "U+7A240..U+7A27F", "U+7A3C0..U+7A3FF", "U+7A7C0..U+7A7FF",
      "U+7B0C0..U+7B0FF", "U+7B240..U+7B27F", "U+7B3C0..U+7B3FF", "U+7B7C0..U+7B7FF",
      "U+7C0C0..U+7C0FF", "U+7C240..U+7C27F", "U+7C3C0..U+7C3FF", "U+7C7C0..U+7C7FF",
      "U+7D0C0..U+7D0FF", "U+7D240..U+7D27F", "U+7D3C0..U+7D3FF", "U+7D7C0..U+7D7FF",
      "U+7E0C0..U+7E0FF", "U+7E240..U+7E27F", "U+7E3C0..U+7E3FF", "U+7E7C0..U+7E7FF",
      "U+7F0C0..U+7F0FF", "U+7F240..U+7F27F", "U+7F3C0..U+7F3FF", "U+7F7C0..U+7F7FF",
      "U+800C0..U+800FF", "U+80240..U+8027F", "U+803C0..U+803FF", "U+807C0..U+807FF",
      "U+810C0..U+810FF", "U+81240..U+8127F", "U+813C0..U+813FF", "U+817C0..U+817FF",
      "U+820C0..U+820FF", "U+82240..U+8227F", "U+823C0..U+823FF", "U+827C0..U+827FF",
      "U+83000..U+84FFF", "U+850C0..U+850FF", "U+85240..U+8527F", "U+853C0..U+853FF",
      "U+857C0..U+857FF", "U+860C0..U+860FF", "U+86240..U+8627F", "U+863C0..U+863FF",
      "U+867C0..U+867FF", "U+870C0..U+870FF", "U+87240..U+8727F", "U+873C0..U+873FF",
      "U+877C0..U+877FF", "U+880C0..U+880FF", "U+88240..U+8827F", "U+883C0..U+883FF",
      "U+887C0..U+887FF", "U+89000..U+89FFF", "U+8A0C0..U+8A0FF", "U+8A240..U+8A27F",
      "U+8A3C0..U+8A3FF", "U+8A7C0..U+8A7FF", "U+8B0C0..U+8B0FF", "U+8B240..U+8B27F",
      "U+8B3C0..U+8B3FF", "U+8B7C0..U+8B7FF", "U+8C0C0..U+8C0FF", "U+8C240..U+8C27F",
      "U+8C3C0..U+8C3FF", "U+8C7C0..U+8C7FF", "U+8D0C0..U+8D0FF", "U+8D240..U+8D27F",
      "U+8D3C0..U+8D3FF", "U+8D7C0..U+8D7FF", "U+8E0C0..U+8E0FF", "U+8E240..U+8E27F",
      "U+8E3C0..U+8E3FF", "U+8E7C0..U+8E7FF", "U+8F000..U+90FFF", "U+910C0..U+910FF",
      "U+91240..U+9127F", "U+913C0..U+913FF", "U+917C0..U+917FF", "U+920C0..U+920FF",
      "U+92240..U+9227F", "U+923C0..U+923FF", "U+927C0..U+927FF", "U+930C0..U+930FF",
      "U+93240..U+9327F", "U+933C0..U+933FF", "U+937C0..U+937FF", "U+940C0..U+940FF",
      "U+94240..U+9427F", "U+943C0..U+943FF", "U+947C0..U+947FF", "U+950C0..U+950FF",
      "U+95240..U+9527F", "U+953C0..U+953FF", "U+957C0..U+957FF", "U+960C0..U+960FF",
      "U+96240..U+9627F", "U+963C0..U+963FF", "U+967C0..U+967FF", "U+970C0..U+970FF",
      "U+97240..U+9727F", "U+973C0..U+973FF", "U+977C0..U+977FF", "U+980C0..U+980FF",
      "U+98240..U+9827F", "U+983C0..U+983FF", "U+987C0..U+987FF", "U+990C0..U+990FF",
      "U+99240..U+9927F", "U+993C0..U+993FF", "U+997C0..U+997FF", "U+9A0C0..U+9A0FF",
      "U+9A240..U+9A27F", "U+9A3C0..U+9A3FF", "U+9A7C0..U+9A7FF", "U+9B0C0..U+9B0FF",
      "U+9B240..U+9B27F", "U+9B3C0..U+9B3FF", "U+9B7C0..U+9B7FF", "U+9C0C0..U+9C0FF",
      "U+9C240..U+9C27F", "U+9C3C0..U+9C3FF", "U+9C7C0..U+9C7FF", "U+9D0C0..U+9D0FF",
      "U+9D240..U+9D27F", "U+9D3C0..U+9D3FF", "U+9D7C0..U+9D7FF", "U+9E0C0..U+9E0FF",
      "U+9E240..U+9E27F", "U+9E3C0..U+9E3FF", "U+9E7C0..U+9E7FF", "U+9F000..U+A0FFF",
      "U+A10C0..U+A10FF", "U+A1240..U+A127F", "U+A13C0..U+A13FF", "U+A17C0..U+A17FF",
      "U+A20C0..U+A20FF", "U+A2240..U+A227F", "U+A23C0..U+A23FF", "U+A27C0..U+A27FF",
      "U+A30C0..U+A30FF", "U+A3240..U+A327F", "U+A33C0..U+A33FF", "U+A37C0..U+A37FF",
      "U+A40C0..U+A40FF", "U+A4240..U+A427F", "U+A43C0..U+A43FF", "U+A47C0..U+A47FF",
      "U+A50C0..U+A50FF", "U+A5240..U+A527F", "U+A53C0..U+A53FF", "U+A57C0..U+A57FF",
      "U+A60C0..U+A60FF", "U+A6240..U+A627F", "U+A63C0..U+A63FF", "U+A67C0..U+A67FF",
      "U+A70C0..U+A70FF", "U+A7240..U+A727F", "U+A73C0..U+A73FF", "U+A77C0..U+A77FF",
      "U+A80C0..U+A80FF", "U+A8240..U+A827F", "U+A83C0..U+A83FF", "U+A87C0..U+A87FF",
      "U+A90C0..U+A90FF", "U+A9240..U+A927F", "U+A93C0..U+A93FF", "U+A97C0..U+A97FF",
      "U+AA0C0..U+AA0FF", "U+AA240..U+AA27F", "U+AA3C0..U+AA3FF", "U+AA7C0..U+AA7FF",
      "U+AB0C0..U+AB0FF", "U+AB240..U+AB27F", "U+AB3C0..U+AB3FF", "U+AB7C0..U+AB7FF",
      "U+AC0C0..U+AC0FF", "U+AC240..U+AC27F", "U+AC3C0..U+AC3FF", "U+AC7C0..U+AC7FF",
      "U+AD0C0..U+AD0FF", "U+AD240..U+AD27F", "U+AD3C0..U+AD3FF", "U+AD7C0..U+AD7FF",
      "U+AE0C0..U+AE0FF", "U+AE240..U+AE27F", "U+AE3C0..U+AE3FF", "U+AE7C0..U+AE7FF",
      "U+AF0C0..U+AF0FF", "U+AF240..U+AF27F", "U+AF3C0..U+AF3FF", "U+AF7C0..U+AF7FF",
      "U+B00C0..U+B00FF", "U+B0240..U+B027F", "U+B03C0..U+B03FF", "U+B07C0..U+B07FF",
      "U+B10C0..U+B10FF", "U+B1240..U+B127F", "U+B13C0..U+B13FF", "U+B17C0..U+B17FF",
      "U+B20C0..U+B20FF", "U+B2240..U+B227F", "U+B23C0..U+B23FF", "U+B27C0..U+B27FF",
      "U+B30C0..U+B30FF", "U+B3240..U+B327F", "U+B33C0..U+B33FF", "U+B37C0..U+B37FF",
      "U+B40C0..U+B40FF", "U+B4240..U+B427F", "U+B43C0..U+B43FF", "U+B47C0..U+B47FF",
      "U+B50C0..U+B50FF", "U+B5240..U+B527F", "U+B53C0..U+B53FF", "U+B57C0..U+B57FF",
      "U+B60C0..U+B60FF", "U+B6240..U+B627F", "U+B63C0..U+B63FF", "U+B67C0..U+B67FF",
      "U+B70C0..U+B70FF", "U+B7240..U+B727F", "U+B73C0..U+B73FF", "U+B77C0..U+B77FF",
      "U+B80C0..U+B80FF", "U+B8240..U+B827F", "U+B83C0..U+B83FF", "U+B87C0..U+B87FF",
      "U+B90C0..U+B90FF", "U+B9240..U+B927F", "U+B93C0..U+B93FF", "U+B97C0..U+B97FF",
      "U+BA0C0..U+BA0FF", "U+BA240..U+BA27F", "U+BA3C0..U+BA3FF", "U+BA7C0..U+BA7FF",
      "U+BB0C0..U+BB0FF", "U+BB240..U+BB27F", "U+BB3C0..U+BB3FF", "U+BB7C0..U+BB7FF",
      "U+BC0C0..U+BC0FF", "U+BC240..U+BC27F", "U+BC3C0..U+BC3FF", "U+BC7C0..U+BC7FF",
      "U+BD0C0..U+BD0FF", "U+BD240..U+BD27F", "U+BD3C0..U+BD3FF", "U+BD7C0..U+BD7FF",
      "U+BE0C0..U+BE0FF", "U+BE240..U+BE27F", "U+BE3C0..U+BE3FF", "U+BE7C0..U+BE7FF",
      "U+BF0C0..U+BF0FF", "U+BF240..U+BF27F", "U+BF3C0..U+BF3FF", "U+BF7C0..U+BF7FF",
      "U+C00C0..U+C00FF", "U+C0240..U+C027F", "U+C03C0..U+C03FF", "U+C07C0..U+C07FF",
      "U+C10C0..U+C10FF", "U+C1240..U+C127F", "U+C13C0..U+C13FF", "U+C17C0..U+C17FF",
      "U+C20C0..U+C20FF", "U+C2240..U+C227F", "U+C23C0..U+C23FF", "U+C27C0..U+C27FF",
      "U+C3000..U+C4FFF", "U+C50C0..U+C50FF", "U+C5240..U+C527F", "U+C53C0..U+C53FF",
      "U+C57C0..U+C57FF", "U+C60C0..U+C60FF", "U+C6240..U+C627F", "U+C63C0..U+C63FF",
      "U+C67C0..U+C67FF", "U+C70C0..U+C70FF", "U+C7240..U+C727F", "U+C73C0..U+C73FF",
      "U+C77C0..U+C77FF", "U+C80C0..U+C80FF", "U+C8240..U+C827F", "U+C83C0..U+C83FF",
      "U+C87C0..U+C87FF", "U+C9000..U+C9FFF", "U+CA0C0..U+CA0FF", "U+CA240..U+CA27F",
      "U+CA3C0..U+CA3FF", "U+CA7C0..U+CA7FF", "U+CB0C0..U+CB0FF", "U+CB240..U+CB27F",
      "U+CB3C0..U+CB3FF", "U+CB7C0..U+CB7FF", "U+CC0C0..U+CC0FF", "U+CC240..U+CC27F",
      "U+CC3C0..U+CC3FF", "U+CC7C0..U+CC7FF", "U+CD0C0..U+CD0FF", "U+CD240..U+CD27F",
      "U+CD3C0..U+CD3FF", "U+CD7C0..U+CD7FF", "U+CE0C0..U+CE0FF", "U+CE240..U+CE27F",
      "U+CE3C0..U+CE3FF", "U+CE7C0..U+CE7FF", "U+CF000..U+D0FFF", "U+D10C0..U+D10FF",
      "U+D1240..U+D127F", "U+D13C0..U+D13FF", "U+D17C0..U+D17FF", "U+D20C0..U+D20FF",
      "U+D2240..U+D227F", "U+D23C0..U+D23FF", "U+D27C0..U+D27FF", "U+D30C0..U+D30FF",
      "U+D3240..U+D327F", "U+D33C0..U+D33FF", "U+D37C0..U+D37FF", "U+D40C0..U+D40FF",
      "U+D4240..U+D427F", "U+D43C0..U+D43FF", "U+D47C0..U+D47FF", "U+D50C0..U+D50FF",
      "U+D5240..U+D527F", "U+D53C0..U+D53FF", "U+D57C0..U+D57FF", "U+D60C0..U+D60FF",
      "U+D6240..U+D627F", "U+D63C0..U+D63FF", "U+D67C0..U+D67FF", "U+D70C0..U+D70FF",
      "U+D7240..U+D727F", "U+D73C0..U+D73FF", "U+D77C0..U+D77FF", "U+D80C0..U+D80FF",
      "U+D8240..U+D827F", "U+D83C0..U+D83FF", "U+D87C0..U+D87FF", "U+D90C0..U+D90FF",
      "U+D9240..U+D927F", "U+D93C0..U+D93FF", "U+D97C0..U+D97FF", "U+DA0C0..U+DA0FF",
      "U+DA240..U+DA27F", "U+DA3C0..U+DA3FF", "U+DA7C0..U+DA7FF", "U+DB0C0..U+DB0FF",
      "U+DB240..U+DB27F", "U+DB3C0..U+DB3FF", "U+DB7C0..U+DB7FF", "U+DC0C0..U+DC0FF",
      "U+DC240..U+DC27F", "U+DC3C0..U+DC3FF", "U+DC7C0..U+DC7FF", "U+DD0C0..U+DD0FF",
      "U+DD240..U+DD27F", "U+DD3C0..U+DD3FF", "U+DD7C0..U+DD7FF", "U+DE0C0..U+DE0FF",
      "U+DE240..U+DE27F", "U+DE3C0..U+DE3FF", "U+DE7C0..U+DE7FF", "U+DF000..U+E0FFF",
      "U+E10C0..U+E10FF", "U+E1240..U+E127F", "U+E13C0..U+E13FF", "U+E17C0..U+E17FF",
      "U+E20C0..U+E20FF", "U+E2240..U+E227F", "U+E23C0..U+E23FF", "U+E27C0..U+E27FF",
      "U+E30C0..U+E30FF", "U+E3240..U+E327F", "U+E33C0..U+E33FF", "U+E37C0..U+E37FF",
      "U+E40C0..U+E40FF", "U+E4240..U+E427F", "U+E43C0..U+E43FF", "U+E47C0..U+E47FF",
      "U+E50C0..U+E50FF", "U+E5240..U+E527F", "U+E53C0..U+E53FF", "U+E57C0..U+E57FF",
      "U+E60C0..U+E60FF", "U+E6240..U+E627F", "U+E63C0..U+E63FF", "U+E67C0..U+E67FF",
      "U+E70C0..U+E70FF", "U+E7240..U+E727F", "U+E73C0..U+E73FF", "U+E77C0..U+E77FF",
      "U+E80C0..U+E80FF", "U+E8240..U+E827F", "U+E83C0..U+E83FF", "U+E87C0..U+E87FF",
      "U+E90C0..U+E90FF", "U+E9240..U+E927F", "U+E93C0..U+E93FF", "U+E97C0..U+E97FF",
      "U+EA0C0..U+EA0FF", "U+EA240..U+EA27F", "U+EA3C0..U+EA3FF", "U+EA7C0..U+EA7FF",
      "U+EB0C0..U+EB0FF", "U+EB240..U+EB27F", "U+EB3C0..U+EB3FF", "U+EB7C0..U+EB7FF",
      "U+EC0C0..U+EC0FF", "U+EC240..U+EC27F", "U+EC3C0..U+EC3FF", "U+EC7C0..U+EC7FF",
      "U+ED0C0..U+ED0FF", "U+ED240..U+ED27F", "U+ED3C0..U+ED3FF", "U+ED7C0..U+ED7FF",
      "U+EE0C0..U+EE0FF", "U+EE240..U+EE27F", "U+EE3C0..U+EE3FF", "U+EE7C0..U+EE7FF",
      "U+EF0C0..U+EF0FF", "U+EF240..U+EF27F", "U+EF3C0..U+EF3FF", "U+EF7C0..U+EF7FF",
      "U+F0100..U+F013F", "U+F0400..U+F043F", "U+F07E0..U+F083F", "U+F1100..U+F113F",
      "U+F1400..U+F143F", "U+F17E0..U+F183F", "U+F2100..U+F213F", "U+F2400..U+F243F",
      "U+F27E0..U+F283F", "U+F3100..U+F313F", "U+F3400..U+F343F", "U+F37E0..U+F383F",
      "U+F4100..U+F413F", "U+F4400..U+F443F", "U+F47E0..U+F483F", "U+F5100..U+F513F",
      "U+F5400..U+F543F", "U+F57E0..U+F583F", "U+F6100..U+F613F", "U+F6400..U+F643F",
      "U+F67E0..U+F683F", "U+F7100..U+F713F", "U+F7400..U+F743F", "U+F77E0..U+F783F",
      "U+F8100..U+F813F", "U+F8400..U+F843F", "U+F87E0..U+F883F", "U+F9100..U+F913F",
      "U+F9400..U+F943F", "U+F97E0..U+F983F", "U+FA100..U+FA13F", "U+FA400..U+FA43F",
      "U+FA7E0..U+FA83F", "U+FB100..U+FB13F", "U+FB400..U+FB43F", "U+FB7E0..U+FB83F",
      "U+FC100..U+FC13F", "U+FC400..U+FC43F", "U+FC7E0..U+FC83F", "U+FD100..U+FD13F",
      "U+FD400..U+FD43F", "U+FD7E0..U+FD83F", "U+FE100..U+FE13F", "U+FE400..U+FE43F",
      "U+FE7E0..U+FE83F", "U+FF100..U+FF13F", "U+FF400..U+FF43F", "U+FF7E0..U+FF83F",
      "U+100100..U+10013F", "U+100400..U+10043F", "U+1007E0..U+10083F", "U+101100..U+10113F",
      "U+101400..U+10143F", "U+1017E0..U+10183F", "U+102100..U+10213F", "U+102400..U+10243F",
      "U+1027E0..U+10283F", "U+103000..U+104FFF", "U+105100..U+10513F", "U+105400..U+10543F",
      "U+1057E0..U+10583F", "U+106100..U+10613F", "U+106400..U+10643F", "U+1067E0..U+10683F",
      "U+107100..U+10713F", "U+107400..U+10743F", "U+1077E0..U+10783F", "U+108100..U+10813F",
      "U+108400..U+10843F", "U+1087E0..U+10883F", "U+109000..U+109FFF", "U+10A100..U+10A13F",
      "U+10A400..U+10A43F", "U+10A7E0..U+10A83F", "U+10B100..U+10B13F", "U+10B400..U+10B43F",
      "U+10B7E0..U+10B83F", "U+10C100..U+10C13F", "U+10C400..U+10C43F", "U+10C7E0..U+10C83F",
      "U+10D100..U+10D13F", "U+10D400..U+10D43F", "U+10D7E0..U+10D83F", "U+10E100..U+10E13F",
      "U+10E400..U+10E43F", "U+10E7E0..U+10E83F", "U+10F000..U+10FFFF"]
    request: {op: encode, text: "\u088f"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"ı":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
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
  - id: bpe-e5641e
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model, a character of [\xa0\xab\xb2\xc9\p{Ll}\p{Sc}] and a file that is no whole byte-level BPE.'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xa0\xab\xb2\xc9\p{Ll}\p{Sc}]', "file:not byte-level"]
    request: {op: encode, text: "£"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"£":1},"merges":[]}}'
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
  - id: word-piece-1ee34c
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the WordPiece model and a character of [\[].'
    impact: "rare text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", 'text:[\[]']
    request: {op: encode, text: "[a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"[":1,"##a":2},"type":"WordPiece"}}'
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
  - id: word-piece-45b885
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the WordPiece model and a character of [\]].'
    impact: "rare text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", 'text:[\]]']
    request: {op: encode, text: "]a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"]":1,"##a":2},"type":"WordPiece"}}'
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
  - id: word-piece-903d68
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokie panics while decoding, given the WordPiece model (vocab=holes)."
    impact: dies
    stage: model
    component: WordPiece
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["model:WordPiece", "model:WordPiece.vocab=holes",
      "message:index out of bounds: the len is … but the index is …"]
    request: {op: decode, ids: [363]}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordPiece\",\"unk_token\":\"<unk>\",\"continuing_subword_prefix\":\"##\",\"max_input_chars_per_word\":100,\"vocab\":{\"a\":363,\"b\":1,\"c\":2,\"\u0f73\":3,\"r\":4,\"e\":5,\"H\":6,\"l\":7,\"o\":8,\"\\r\":9,\"'\":10,\"1\":11,\"2\":12,\"3\":13,\"4\":14,\"5\":15,\"\U000e0100\":16,\"🇫\":17,\"🇷\":18,\"\ufe0f\":19,\"\u20e3\":20,\" \":21,\"\\n\":22,\"lo\":23,\"\u0f73\u0f73\":24,\" 1\":25,\"rea \":26,\"lo' \":27,\"o' \":28,\" a\":29,\"45\":30,\"🇫🇷\":31,\"2345\":32,\" \\n\":33,\"1\ufe0f\":34,\"\ufe0f\u20e3\":35,\"  re\":36,\"' \":37,\"🇷\u0f73 \":38,\"\\n \":39,\"re\":40,\"ll\":41,\"a \":42,\"Hel\":43,\"He\":44,\" 1\ufe0f\":45,\"1\ufe0f\u20e3\":46,\"Hell\":47,\"\u0f73\u0f73\u0f73\u0f73\":48,\" 1\ufe0f\u20e3\":49,\" '\":50,\" \u0f73\":51,\" are\":52,\"' \\n \":53,\"rea \\n\":54,\"1\ufe0f\u20e312345a\":55,\"re \\n12345\":56,\"🇫🇷  \":57,\"1\ufe0f\u20e3Hea🇫🇷\":58,\"Hea\":59,\" \U000e0100\":60,\"ea\":61,\"23\":62,\"  \":364,\"345\":365,\" ar\":366,\"<unk>\":367,\"<s>\":368,\"</s>\":369,\"<pad>\":370,\"<mask>\":371}}}"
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
  - id: word-piece-9cd76a
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other vocabulary answers, given the WordPiece model (vocab=holes)."
    impact: "other fields"
    stage: model
    component: WordPiece
    field: id
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", "model:WordPiece.vocab=holes"]
    request: {op: token_to_id, text: "aaa"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordPiece\",\"unk_token\":\"<unk>\",\"continuing_subword_prefix\":\"##\",\"max_input_chars_per_word\":100,\"vocab\":{\"a\":0,\"b\":1,\"c\":2,\"\u0f73\":3,\"r\":4,\"e\":5,\"H\":6,\"l\":7,\"o\":8,\"\\r\":9,\"'\":10,\"1\":11,\"2\":12,\"3\":13,\"4\":14,\"5\":15,\"\U000e0100\":16,\"🇫\":17,\"🇷\":18,\"\ufe0f\":19,\"\u20e3\":20,\" \":21,\"\\n\":22,\"lo\":23,\"\u0f73\u0f73\":24,\" 1\":25,\"rea \":26,\"lo' \":27,\"o' \":28,\" a\":29,\"45\":30,\"🇫🇷\":31,\"2345\":32,\" \\n\":33,\"1\ufe0f\":34,\"\ufe0f\u20e3\":35,\"  re\":36,\"' \":37,\"🇷\u0f73 \":38,\"\\n \":39,\"re\":40,\"ll\":41,\"a \":42,\"Hel\":43,\"He\":44,\" 1\ufe0f\":45,\"1\ufe0f\u20e3\":46,\"Hell\":47,\"\u0f73\u0f73\u0f73\u0f73\":48,\" 1\ufe0f\u20e3\":49,\" '\":50,\" \u0f73\":51,\" are\":52,\"' \\n \":53,\"rea \\n\":54,\"1\ufe0f\u20e312345a\":55,\"re \\n12345\":56,\"🇫🇷  \":57,\"1\ufe0f\u20e3Hello🇫🇷\":58,\"Hello\":59,\" \U000e0100\":60,\"ello\":61,\"23\":62,\"llo\":363,\"  \":364,\"345\":365,\" ar\":366,\"<unk>\":367,\"aaa\":368,\"a/aa\":369,\"apada\":370,\"aaaaaa\":371}}}"
  - id: word-piece-9e3fae
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the WordPiece model and a character of ["].'
    impact: "rare text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", 'text:["]']
    request: {op: encode, text: '"a'}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"\"":1,"##a":2},"type":"WordPiece"}}'
  - id: word-piece-a31e39
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the WordPiece model and a character of [:]."
    impact: "rare text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", "text:[:]"]
    request: {op: encode, text: ":a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,":":1,"##a":2},"type":"WordPiece"}}'
  - id: word-piece-cedbd6
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the WordPiece model and a character of [\xa1].'
    impact: "rare text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", 'text:[\xa1]']
    request: {op: encode, text: "a¡"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"a":1,"##¡":2},"type":"WordPiece"}}'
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
  - id: word-piece-eaaba6
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the WordPiece model and a character of [,]."
    impact: "ordinary text"
    stage: model
    component: WordPiece
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:WordPiece", "text:[,]"]
    request: {op: encode, text: "a,"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"a":1,"##,":2},"type":"WordPiece"}}'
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
