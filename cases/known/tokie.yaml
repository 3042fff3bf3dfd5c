format: 1
differences:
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
  - id: bpe-26d407
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null) and a character of [\x1c].'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x1c]']
    request: {op: encode, text: "\u001c"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"Ĝ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-32979d
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (unk_token=null) and a character of [ ]."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", "text:[ ]"]
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"Ġ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-3c049d
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model and a character of [\u0120].'
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\u0120]']
    request: {op: encode, text: "Ġ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"Ġ":0},"merges":[]}}'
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
  - id: bpe-5ec1ef
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model and a character of [\xa0\xab\xb2\xc9\p{Ll}].'
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xa0\xab\xb2\xc9\p{Ll}]']
    request: {op: encode, text: "é"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":1,"é":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-6cc722
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null) and a character of [\x0c].'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x0c]']
    request: {op: encode, text: "\u000c"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"Č":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-7d4faf
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null) and a character of [\u2014\u2019\u2028-\u2029\u203f\u300c-\u300d\U00020000\p{Cf}\p{Co}\p{Lu}\p{Po}\p{Zs}].'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null",
      'text:[\u2014\u2019\u2028-\u2029\u203f\u300c-\u300d\U00020000\p{Cf}\p{Co}\p{Lu}\p{Po}\p{Zs}]']
    request: {op: encode, text: "\u2000"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"Ģ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-82645f
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null) and a character of [\x1e].'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x1e]']
    request: {op: encode, text: "\u001e"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"Ğ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-ada3f4
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null) and a character of [\x1f].'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x1f]']
    request: {op: encode, text: "\u001f"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"ğ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-b68ff0
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the BPE model (unk_token=null) and one of 219,349 code points."
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", "text:listed"]
    code_points: ["U+0084", "U+008A..U+008B", "U+0090..U+0092", "U+009D", "U+009F", "U+00CB",
      "U+00DF..U+00E1", "U+010B", "U+0111", "U+011D", "U+011F", "U+012D", "U+0133",
      "U+0141..U+0142", "U+0144", "U+014B", "U+0151", "U+015D", "U+015F", "U+018B", "U+0192",
      "U+019F", "U+01CB", "U+01D0", "U+01D2", "U+01DD", "U+01DF", "U+020B", "U+0211", "U+021D",
      "U+021F", "U+024B", "U+0250..U+0252", "U+025D", "U+025F..U+0260", "U+0284", "U+028A..U+028B",
      "U+0290..U+0292", "U+029D", "U+029F..U+02A0", "U+02C4", "U+02CA..U+02CB", "U+02D0..U+02D2",
      "U+02DD", "U+02DF..U+02E0", "U+0300..U+033F", "U+0344", "U+034A..U+034B", "U+0350..U+0352",
      "U+035D", "U+035F..U+0360", "U+0384", "U+038B", "U+0390", "U+039F", "U+03C4",
      "U+03CA..U+03CB", "U+03D0..U+03D1", "U+03DD", "U+03DF", "U+040B", "U+041F", "U+0444",
      "U+044A..U+044B", "U+0450..U+0452", "U+045D", "U+045F", "U+0484", "U+048B", "U+0491",
      "U+049D", "U+049F", "U+04C4", "U+04CA..U+04CB", "U+04D1", "U+04DD", "U+04DF", "U+050B",
      "U+0511", "U+051D", "U+051F", "U+054B", "U+055F..U+0560", "U+0584", "U+058A..U+058B",
      "U+0590..U+0592", "U+059D", "U+059F..U+05A0", "U+05C4", "U+05CA..U+05CB", "U+05D0..U+05D2",
      "U+05DD", "U+05DF..U+05E0", "U+060B", "U+0610..U+0612", "U+061F..U+0620", "U+0640..U+0669",
      "U+066E..U+067F", "U+0684", "U+068A..U+068B", "U+0690..U+0692", "U+069D", "U+069F..U+06A0",
      "U+06C0..U+06D3", "U+06D5..U+06DC", "U+06DE..U+06FF", "U+070B", "U+0710..U+0712", "U+071D",
      "U+071F..U+0720", "U+0744", "U+074A..U+074B", "U+0750..U+0752", "U+075D", "U+075F..U+0760",
      "U+0784", "U+078A..U+078B", "U+0790..U+0792", "U+079D", "U+079F..U+07A0", "U+07C4",
      "U+07CA..U+07CB", "U+07D0..U+07D2", "U+07DD", "U+07DF..U+07E0", "U+0800..U+082F",
      "U+083F..U+085D", "U+085F..U+088F", "U+0892..U+08E1", "U+08E3..U+0963", "U+0966..U+096F",
      "U+0971..U+09FC", "U+09FE..U+0A75", "U+0A77..U+0AEF", "U+0AF1..U+0C76", "U+0C78..U+0C83",
      "U+0C85..U+0DF3", "U+0DF5..U+0E4E", "U+0E50..U+0E59", "U+0E5C..U+0F03", "U+0F0B", "U+0F13",
      "U+0F15..U+0F84", "U+0F86..U+0FCF", "U+0FD5..U+0FD8", "U+0FDB..U+1049", "U+104B",
      "U+1050..U+109F", "U+10C6", "U+10C8..U+10CC", "U+10CE..U+10FA", "U+10FC..U+135F",
      "U+1369..U+139F", "U+13CB", "U+13DF", "U+13F6..U+143F", "U+1480..U+166D", "U+166F..U+167F",
      "U+1681..U+16EA", "U+16EE..U+1734", "U+1737..U+17FF", "U+1806", "U+180B..U+180D",
      "U+180F..U+1943", "U+1946..U+1A1D", "U+1A1F..U+1A9F", "U+1AA7", "U+1AAE..U+1B4D",
      "U+1B50..U+1B59", "U+1B5F", "U+1B61..U+1B7C", "U+1B80..U+1BFB", "U+1C00..U+1C3A",
      "U+1C40..U+1C7D", "U+1C80..U+1C88", "U+1C8A..U+1C8F", "U+1C9F", "U+1CBB..U+1CBC",
      "U+1CC8..U+1CD2", "U+1CD4..U+1DFF", "U+1E01", "U+1E03", "U+1E05", "U+1E07", "U+1E09",
      "U+1E0B", "U+1E0D", "U+1E0F", "U+1E11", "U+1E13", "U+1E15", "U+1E17", "U+1E19", "U+1E1B",
      "U+1E1D", "U+1E1F", "U+1E21", "U+1E23", "U+1E25", "U+1E27", "U+1E29", "U+1E2B", "U+1E2D",
      "U+1E2F", "U+1E31", "U+1E33", "U+1E35", "U+1E37", "U+1E39", "U+1E3B", "U+1E3D", "U+1E3F",
      "U+1E41", "U+1E43", "U+1E45", "U+1E47", "U+1E49", "U+1E4B", "U+1E4D", "U+1E4F", "U+1E51",
      "U+1E53", "U+1E55", "U+1E57", "U+1E59", "U+1E5B", "U+1E5D", "U+1E5F", "U+1E61", "U+1E63",
      "U+1E65", "U+1E67", "U+1E69", "U+1E6B", "U+1E6D", "U+1E6F", "U+1E71", "U+1E73", "U+1E75",
      "U+1E77", "U+1E79", "U+1E7B", "U+1E7D", "U+1E7F", "U+1E81", "U+1E83", "U+1E85", "U+1E87",
      "U+1E89", "U+1E8B", "U+1E8D", "U+1E8F", "U+1E91", "U+1E93", "U+1E95..U+1E9D", "U+1E9F",
      "U+1EA1", "U+1EA3", "U+1EA5", "U+1EA7", "U+1EA9", "U+1EAB", "U+1EAD", "U+1EAF", "U+1EB1",
      "U+1EB3", "U+1EB5", "U+1EB7", "U+1EB9", "U+1EBB", "U+1EBD", "U+1EBF", "U+1EC1", "U+1EC3",
      "U+1EC5", "U+1EC7", "U+1EC9", "U+1ECB", "U+1ECD", "U+1ECF", "U+1ED1", "U+1ED3", "U+1ED5",
      "U+1ED7", "U+1ED9", "U+1EDB", "U+1EDD", "U+1EDF", "U+1EE1", "U+1EE3", "U+1EE5", "U+1EE7",
      "U+1EE9", "U+1EEB", "U+1EED", "U+1EEF", "U+1EF1", "U+1EF3", "U+1EF5", "U+1EF7", "U+1EF9",
      "U+1EFB", "U+1EFD", "U+1EFF..U+1F07", "U+1F0B", "U+1F10..U+1F17", "U+1F1E..U+1F27",
      "U+1F30..U+1F37", "U+1F40..U+1F47", "U+1F4B", "U+1F4E..U+1F58", "U+1F5A", "U+1F5C",
      "U+1F5E..U+1F67", "U+1F70..U+1FB7", "U+1FBC..U+1FC7", "U+1FCB..U+1FD7", "U+1FDC..U+1FE7",
      "U+1FED..U+1FF7", "U+1FFC..U+1FFF", "U+200B", "U+2010..U+2012", "U+201D", "U+201F", "U+2044",
      "U+204B", "U+2052", "U+205F", "U+2084", "U+208A..U+208B", "U+2090..U+2092", "U+209D",
      "U+209F..U+20A0", "U+20C4", "U+20CA..U+20CB", "U+20D0..U+20D2", "U+20DD", "U+20DF..U+20E0",
      "U+2100..U+2101", "U+2103..U+2106", "U+2108..U+210B", "U+210E..U+210F", "U+2113..U+2114",
      "U+2116..U+2118", "U+211E..U+2123", "U+2125", "U+2127", "U+2129", "U+212E..U+212F",
      "U+2134..U+213D", "U+2144", "U+214A..U+214B", "U+2150..U+2152", "U+215D", "U+215F..U+2160",
      "U+2184", "U+218A..U+218B", "U+2190..U+2192", "U+219D", "U+219F..U+21A0", "U+21C4",
      "U+21CA..U+21CB", "U+21D0..U+21D2", "U+21DD", "U+21DF..U+21E0", "U+2204", "U+220A..U+220B",
      "U+2210..U+2212", "U+221D", "U+221F..U+2220", "U+2244", "U+224A..U+224B", "U+2250..U+2252",
      "U+225D", "U+225F..U+2260", "U+2280..U+22FF", "U+2304", "U+230A..U+230B", "U+2310..U+2312",
      "U+231D", "U+231F..U+2320", "U+2344", "U+234A..U+234B", "U+2350..U+2352", "U+235D",
      "U+235F..U+2360", "U+2384", "U+238A..U+238B", "U+2390..U+2392", "U+239D", "U+239F..U+23A0",
      "U+23C4", "U+23CA..U+23CB", "U+23D0..U+23D2", "U+23DD", "U+23DF..U+23E0", "U+2400..U+24BF",
      "U+24C4", "U+24CA..U+24CB", "U+24D0..U+24D2", "U+24DD", "U+24DF..U+24E0", "U+2504",
      "U+250A..U+250B", "U+2510..U+2512", "U+251D", "U+251F..U+2520", "U+2544", "U+254A..U+254B",
      "U+2550..U+2552", "U+255D", "U+255F..U+2560", "U+2584", "U+258A..U+258B", "U+2590..U+2592",
      "U+259D", "U+259F..U+25A0", "U+25C4", "U+25CA..U+25CB", "U+25D0..U+25D2", "U+25DD",
      "U+25DF..U+25E0", "U+2604", "U+260A..U+260B", "U+2610..U+2612", "U+261D", "U+261F..U+2620",
      "U+2644", "U+264A..U+264B", "U+2650..U+2652", "U+265D", "U+265F..U+2660", "U+2684",
      "U+268A..U+268B", "U+2690..U+2692", "U+269D", "U+269F..U+26A0", "U+26C4", "U+26CA..U+26CB",
      "U+26D0..U+26D2", "U+26DD", "U+26DF..U+26E0", "U+2704", "U+270A..U+270B", "U+2710..U+2712",
      "U+271D", "U+271F..U+2720", "U+2740..U+277F", "U+2784", "U+278A..U+278B", "U+2790..U+2792",
      "U+279D", "U+279F..U+27A0", "U+27C0..U+283F", "U+2844", "U+284A..U+284B", "U+2850..U+2852",
      "U+285D", "U+285F..U+2860", "U+2884", "U+288A..U+288B", "U+2890..U+2892", "U+289D",
      "U+289F..U+28A0", "U+28C4", "U+28CA..U+28CB", "U+28D0..U+28D2", "U+28DD", "U+28DF..U+28E0",
      "U+2904", "U+290A..U+290B", "U+2910..U+2912", "U+291D", "U+291F..U+2920", "U+2944",
      "U+294A..U+294B", "U+2950..U+2952", "U+295D", "U+295F..U+2960", "U+2984", "U+298A..U+298B",
      "U+2990..U+2992", "U+299D", "U+299F..U+29A0", "U+29C4", "U+29CA..U+29CB", "U+29D0..U+29D2",
      "U+29DD", "U+29DF..U+29E0", "U+2A04", "U+2A0A..U+2A0B", "U+2A10..U+2A12", "U+2A1D",
      "U+2A1F..U+2A20", "U+2A44", "U+2A4A..U+2A4B", "U+2A50..U+2A52", "U+2A5D", "U+2A5F..U+2A60",
      "U+2A84", "U+2A8A..U+2A8B", "U+2A90..U+2A92", "U+2A9D", "U+2A9F..U+2AA0", "U+2AC4",
      "U+2ACA..U+2ACB", "U+2AD0..U+2AD2", "U+2ADD", "U+2ADF..U+2AE0", "U+2B04", "U+2B0A..U+2B0B",
      "U+2B10..U+2B12", "U+2B1D", "U+2B1F..U+2B20", "U+2B44", "U+2B4A..U+2B4B", "U+2B50..U+2B52",
      "U+2B5D", "U+2B5F..U+2B60", "U+2B84", "U+2B8A..U+2B8B", "U+2B90..U+2B92", "U+2B9D",
      "U+2B9F..U+2BA0", "U+2BC4", "U+2BCA..U+2BCB", "U+2BD0..U+2BD2", "U+2BDD", "U+2BDF..U+2BE0",
      "U+2C0B", "U+2C1F", "U+2C44", "U+2C4A..U+2C4B", "U+2C50..U+2C52", "U+2C5D", "U+2C5F",
      "U+2C8B", "U+2C91", "U+2C9D", "U+2C9F", "U+2CCB", "U+2CD1", "U+2CDD", "U+2CDF", "U+2D04",
      "U+2D0A..U+2D0B", "U+2D10..U+2D12", "U+2D1D", "U+2D1F..U+2D20", "U+2D44", "U+2D4A..U+2D4B",
      "U+2D50..U+2D52", "U+2D5D", "U+2D5F..U+2D60", "U+2D84", "U+2D8A..U+2D8B", "U+2D90..U+2D92",
      "U+2D9D", "U+2D9F..U+2DA0", "U+2DC4", "U+2DCA..U+2DCB", "U+2DD0..U+2DD2", "U+2DDD",
      "U+2DDF..U+2DE0", "U+2E04", "U+2E0A..U+2E0B", "U+2E1D", "U+2E1F..U+2E20", "U+2E4B",
      "U+2E50..U+2E51", "U+2E5D", "U+2E5F", "U+2E84", "U+2E8A..U+2E8B", "U+2E90..U+2E92", "U+2E9D",
      "U+2E9F..U+2EA0", "U+2EC4", "U+2ECA..U+2ECB", "U+2ED0..U+2ED2", "U+2EDD", "U+2EDF..U+2EE0",
      "U+2F04", "U+2F0A..U+2F0B", "U+2F10..U+2F12", "U+2F1D", "U+2F1F..U+2F20", "U+2F44",
      "U+2F4A..U+2F4B", "U+2F50..U+2F52", "U+2F5D", "U+2F5F..U+2F60", "U+2F84", "U+2F8A..U+2F8B",
      "U+2F90..U+2F92", "U+2F9D", "U+2F9F..U+2FA0", "U+2FC4", "U+2FCA..U+2FCB", "U+2FD0..U+2FD2",
      "U+2FDD", "U+2FDF..U+2FE0", "U+3004", "U+300A..U+300B", "U+3010..U+3012", "U+301D",
      "U+301F..U+3020", "U+3044", "U+304A..U+304B", "U+3050..U+3052", "U+305D", "U+305F..U+3060",
      "U+3084", "U+308A..U+308B", "U+3090..U+3092", "U+309D", "U+309F..U+30A0", "U+30C4",
      "U+30CA..U+30CB", "U+30D0..U+30D2", "U+30DD", "U+30DF..U+30E0", "U+3100..U+313F", "U+3144",
      "U+314A..U+314B", "U+3150..U+3152", "U+315D", "U+315F..U+3160", "U+3184", "U+318A..U+318B",
      "U+3190..U+3192", "U+319D", "U+319F..U+31A0", "U+31C4", "U+31CA..U+31CB", "U+31D0..U+31D2",
      "U+31DD", "U+31DF..U+31E0", "U+3204", "U+320A..U+320B", "U+3210..U+3212", "U+321D",
      "U+321F..U+3220", "U+3244", "U+324A..U+324B", "U+3250..U+3252", "U+325D", "U+325F..U+3260",
      "U+3280..U+32FF", "U+3304", "U+330A..U+330B", "U+3310..U+3312", "U+331D", "U+331F..U+3320",
      "U+3344", "U+334A..U+334B", "U+3350..U+3352", "U+335D", "U+335F..U+3360", "U+3384",
      "U+338A..U+338B", "U+3390..U+3392", "U+339D", "U+339F..U+33A0", "U+33C4", "U+33CA..U+33CB",
      "U+33D0..U+33D2", "U+33DD", "U+33DF..U+33E0", "U+3400..U+343F", "U+3480..U+34BF",
      "U+37E0..U+383F", "U+4100..U+413F", "U+4280..U+42BF", "U+4400..U+443F", "U+4480..U+44BF",
      "U+47E0..U+483F", "U+4DC4", "U+4DCA..U+4DCB", "U+4DD0..U+4DD2", "U+4DDD", "U+4DDF..U+4DE0",
      "U+5100..U+513F", "U+5280..U+52BF", "U+5400..U+543F", "U+5480..U+54BF", "U+57E0..U+583F",
      "U+6100..U+613F", "U+6280..U+62BF", "U+6400..U+643F", "U+6480..U+64BF", "U+67E0..U+683F",
      "U+7100..U+713F", "U+7280..U+72BF", "U+7400..U+743F", "U+7480..U+74BF", "U+77E0..U+783F",
      "U+8100..U+813F", "U+8280..U+82BF", "U+8400..U+843F", "U+8480..U+84BF", "U+87E0..U+883F",
      "U+9100..U+913F", "U+9280..U+92BF", "U+9400..U+943F", "U+9480..U+94BF", "U+97E0..U+983F",
      "U+A100..U+A13F", "U+A280..U+A2BF", "U+A400..U+A43F", "U+A480..U+A4BF", "U+A4C4",
      "U+A4CA..U+A4CB", "U+A4D0..U+A4D2", "U+A4DD", "U+A4DF..U+A4E0", "U+A504", "U+A50A..U+A50B",
      "U+A510..U+A512", "U+A51D", "U+A51F..U+A520", "U+A544", "U+A54A..U+A54B", "U+A550..U+A552",
      "U+A55D", "U+A55F..U+A560", "U+A584", "U+A58A..U+A58B", "U+A590..U+A592", "U+A59D",
      "U+A59F..U+A5A0", "U+A5C4", "U+A5CA..U+A5CB", "U+A5D0..U+A5D2", "U+A5DD", "U+A5DF..U+A5E0",
      "U+A604", "U+A60A..U+A60B", "U+A610..U+A612", "U+A61D", "U+A61F..U+A620", "U+A64B", "U+A651",
      "U+A65D", "U+A65F", "U+A68B", "U+A691", "U+A69D", "U+A69F..U+A6A0", "U+A6C4",
      "U+A6CA..U+A6CB", "U+A6D0..U+A6D2", "U+A6DD", "U+A6DF..U+A6E0", "U+A704", "U+A70A..U+A70B",
      "U+A710..U+A712", "U+A71D", "U+A71F..U+A720", "U+A741", "U+A743", "U+A745", "U+A747",
      "U+A749", "U+A74B", "U+A74D", "U+A74F", "U+A751", "U+A753", "U+A755", "U+A757", "U+A759",
      "U+A75B", "U+A75D", "U+A75F", "U+A761", "U+A763", "U+A765", "U+A767", "U+A769", "U+A76B",
      "U+A76D", "U+A76F..U+A778", "U+A77A", "U+A77C", "U+A77F", "U+A78A..U+A78B", "U+A791",
      "U+A79D", "U+A79F", "U+A7C0..U+A83F", "U+A844", "U+A84A..U+A84B", "U+A850..U+A852", "U+A85D",
      "U+A85F..U+A860", "U+A884", "U+A88A..U+A88B", "U+A890..U+A892", "U+A89D", "U+A89F..U+A8A0",
      "U+A8C4", "U+A8CA..U+A8CB", "U+A8D0..U+A8D2", "U+A8DD", "U+A8DF..U+A8E0", "U+A904",
      "U+A90A..U+A90B", "U+A910..U+A912", "U+A91D", "U+A91F..U+A920", "U+A944", "U+A94A..U+A94B",
      "U+A950..U+A952", "U+A95D", "U+A95F..U+A960", "U+A984", "U+A98A..U+A98B", "U+A990..U+A992",
      "U+A99D", "U+A99F..U+A9A0", "U+A9CB", "U+A9D0..U+A9D2", "U+A9DD", "U+A9DF..U+A9E0", "U+AA04",
      "U+AA0A..U+AA0B", "U+AA10..U+AA12", "U+AA1D", "U+AA1F..U+AA20", "U+AA44", "U+AA4A..U+AA4B",
      "U+AA50..U+AA52", "U+AA5F..U+AA60", "U+AA84", "U+AA8A..U+AA8B", "U+AA90..U+AA92", "U+AA9D",
      "U+AA9F..U+AAA0", "U+AAC4", "U+AACA..U+AACB", "U+AAD0..U+AAD2", "U+AADD", "U+AADF..U+AAE0",
      "U+AB04", "U+AB0A..U+AB0B", "U+AB10..U+AB12", "U+AB1D", "U+AB1F..U+AB20", "U+AB44",
      "U+AB4A..U+AB4B", "U+AB50..U+AB52", "U+AB5D", "U+AB5F..U+AB60", "U+AB84", "U+AB8A..U+AB8B",
      "U+AB90..U+AB92", "U+AB9D", "U+AB9F..U+ABA0", "U+ABC4", "U+ABCA..U+ABCB", "U+ABD0..U+ABD2",
      "U+ABDD", "U+ABDF..U+ABE0", "U+B100..U+B13F", "U+B280..U+B2BF", "U+B400..U+B43F",
      "U+B480..U+B4BF", "U+B7E0..U+B83F", "U+C100..U+C13F", "U+C280..U+C2BF", "U+C400..U+C43F",
      "U+C480..U+C4BF", "U+C7E0..U+C83F", "U+D100..U+D13F", "U+D280..U+D2BF", "U+D400..U+D43F",
      "U+D480..U+D4BF", "U+D7C0..U+D7FF", "U+F904", "U+F90A..U+F90B", "U+F910..U+F912", "U+F91D",
      "U+F91F..U+F920", "U+F944", "U+F94A..U+F94B", "U+F950..U+F952", "U+F95D", "U+F95F..U+F960",
      "U+F984", "U+F98A..U+F98B", "U+F990..U+F992", "U+F99D", "U+F99F..U+F9A0", "U+F9C4",
      "U+F9CA..U+F9CB", "U+F9D0..U+F9D2", "U+F9DD", "U+F9DF..U+F9E0", "U+FA04", "U+FA0A..U+FA0B",
      "U+FA10..U+FA12", "U+FA1D", "U+FA1F..U+FA20", "U+FA44", "U+FA4A..U+FA4B", "U+FA50..U+FA52",
      "U+FA5D", "U+FA5F..U+FA60", "U+FA84", "U+FA8A..U+FA8B", "U+FA90..U+FA92", "U+FA9D",
      "U+FA9F..U+FAA0", "U+FAC4", "U+FACA..U+FACB", "U+FAD0..U+FAD2", "U+FADD", "U+FADF..U+FAE0",
      "U+FB04", "U+FB0A..U+FB0B", "U+FB10..U+FB12", "U+FB1D", "U+FB1F..U+FB20", "U+FB44",
      "U+FB4A..U+FB4B", "U+FB50..U+FB52", "U+FB5D", "U+FB5F..U+FB60", "U+FB84", "U+FB8A..U+FB8B",
      "U+FB90..U+FB92", "U+FB9D", "U+FB9F..U+FBA0", "U+FBC4", "U+FBCA..U+FBCB", "U+FBD0..U+FBD2",
      "U+FBDD", "U+FBDF..U+FBE0", "U+FC04", "U+FC0A..U+FC0B", "U+FC10..U+FC12", "U+FC1D",
      "U+FC1F..U+FC20", "U+FC44", "U+FC4A..U+FC4B", "U+FC50..U+FC52", "U+FC5D", "U+FC5F..U+FC60",
      "U+FC84", "U+FC8A..U+FC8B", "U+FC90..U+FC92", "U+FC9D", "U+FC9F..U+FCA0", "U+FCC4",
      "U+FCCA..U+FCCB", "U+FCD0..U+FCD2", "U+FCDD", "U+FCDF..U+FCE0", "U+FD04", "U+FD0A..U+FD0B",
      "U+FD10..U+FD12", "U+FD1D", "U+FD1F..U+FD20", "U+FD44", "U+FD4A..U+FD4B", "U+FD50..U+FD52",
      "U+FD5D", "U+FD5F..U+FD60", "U+FD84", "U+FD8A..U+FD8B", "U+FD90..U+FD92", "U+FD9D",
      "U+FD9F..U+FDA0", "U+FDC4", "U+FDCA..U+FDCB", "U+FDD0..U+FDD2", "U+FDDD", "U+FDDF..U+FDE0",
      "U+FE04", "U+FE0A..U+FE0B", "U+FE1D", "U+FE1F..U+FE20", "U+FE44", "U+FE4B", "U+FE5D",
      "U+FE5F", "U+FE84", "U+FE8A..U+FE8B", "U+FE90..U+FE92", "U+FE9D", "U+FE9F..U+FEA0", "U+FEC4",
      "U+FECA..U+FECB", "U+FED0..U+FED2", "U+FEDD", "U+FEDF..U+FEE0", "U+FF04", "U+FF0B",
      "U+FF10..U+FF12", "U+FF1D", "U+FF1F", "U+FF44", "U+FF4A..U+FF4B", "U+FF50..U+FF52", "U+FF5D",
      "U+FF5F..U+FF60", "U+FF84", "U+FF8A..U+FF8B", "U+FF90..U+FF92", "U+FF9D", "U+FF9F..U+FFA0",
      "U+FFC4", "U+FFCA..U+FFCB", "U+FFD0..U+FFD2", "U+FFDD", "U+FFDF..U+FFE0", "U+10000..U+100FF",
      "U+10103..U+103CF", "U+103D1..U+103FF", "U+1040B", "U+1041F", "U+10428..U+104AF", "U+104CB",
      "U+104D4..U+1056E", "U+1057B", "U+1058B", "U+10593", "U+10596..U+10856", "U+10858..U+1093E",
      "U+10940..U+10A4F", "U+10A59..U+10A7E", "U+10A80..U+10AEF", "U+10AF7..U+10B38",
      "U+10B40..U+10B98", "U+10B9D..U+10C7F", "U+10C8B", "U+10C9F", "U+10CB3..U+10D4F", "U+10D5F",
      "U+10D66..U+10ECF", "U+10ED1..U+10F54", "U+10F5A..U+10F85", "U+10F8A..U+11046", "U+1104B",
      "U+1104E..U+110BA", "U+110C2..U+110CC", "U+110CE..U+1113F", "U+11144..U+11173",
      "U+11176..U+111C4", "U+111C9..U+111CC", "U+111CE..U+111DA", "U+111DC", "U+111DF..U+11237",
      "U+1123E..U+112A8", "U+112AA..U+113D3", "U+113D6", "U+113D9..U+1144B", "U+11450..U+11459",
      "U+1145C", "U+1145E..U+114C5", "U+114C7..U+115C0", "U+115CB", "U+115D8..U+11640",
      "U+11644..U+1165F", "U+1166D..U+116B8", "U+116BA..U+1173B", "U+1173F..U+1183A",
      "U+1183C..U+1189F", "U+118C0..U+11943", "U+11947..U+119E1", "U+119E3..U+11A3E",
      "U+11A47..U+11A99", "U+11A9D", "U+11A9F", "U+11AA3..U+11AFF", "U+11B0A..U+11BE0",
      "U+11BE2..U+11C40", "U+11C46..U+11C6F", "U+11C72..U+11EF6", "U+11EF9..U+11F42", "U+11F4B",
      "U+11F50..U+11FFE", "U+12000..U+1246F", "U+12475..U+12FF0", "U+12FF3..U+12FFF",
      "U+13100..U+1313F", "U+13280..U+132BF", "U+13400..U+1342F", "U+13440..U+137A0",
      "U+137C0..U+142A0", "U+142C0..U+142FF", "U+14320..U+143E0", "U+14400..U+1443F",
      "U+14480..U+144BF", "U+14740..U+1477F", "U+147C0..U+147FF", "U+152C0..U+152FF",
      "U+15440..U+1547F", "U+15740..U+1577F", "U+157C0..U+157FF", "U+16100..U+1613F",
      "U+16280..U+162CA", "U+16400..U+1643F", "U+16480..U+164BF", "U+167C0..U+1683F", "U+16A44",
      "U+16A4A..U+16A4B", "U+16A50..U+16A52", "U+16A5D", "U+16A5F..U+16A60", "U+16A84",
      "U+16A8A..U+16A8B", "U+16A90..U+16A92", "U+16A9D", "U+16A9F..U+16AA0", "U+16AC4",
      "U+16ACA..U+16ACB", "U+16AD0..U+16AD2", "U+16ADD", "U+16ADF..U+16AE0", "U+16B04",
      "U+16B0A..U+16B0B", "U+16B10..U+16B12", "U+16B1D", "U+16B1F..U+16B20", "U+16B4A..U+16B4B",
      "U+16B50..U+16B52", "U+16B5D", "U+16B5F..U+16B60", "U+16B84", "U+16B8A..U+16B8B",
      "U+16B90..U+16B92", "U+16B9D", "U+16B9F..U+16BA0", "U+16BC4", "U+16BCA..U+16BCB",
      "U+16BD0..U+16BD2", "U+16BDD", "U+16BDF..U+16BE0", "U+16C04", "U+16C0A..U+16C0B",
      "U+16C10..U+16C12", "U+16C1D", "U+16C1F..U+16C20", "U+16C44", "U+16C4A..U+16C4B",
      "U+16C50..U+16C52", "U+16C5D", "U+16C5F..U+16C60", "U+16C84", "U+16C8A..U+16C8B",
      "U+16C90..U+16C92", "U+16C9D", "U+16C9F..U+16CA0", "U+16CC4", "U+16CCA..U+16CCB",
      "U+16CD0..U+16CD2", "U+16CDD", "U+16CDF..U+16CE0", "U+16D04", "U+16D0A..U+16D0B",
      "U+16D10..U+16D12", "U+16D1D", "U+16D1F..U+16D20", "U+16D44", "U+16D4A..U+16D4B",
      "U+16D50..U+16D52", "U+16D5D", "U+16D5F..U+16D60", "U+16D84", "U+16D8A..U+16D8B",
      "U+16D90..U+16D92", "U+16D9D", "U+16D9F..U+16DA0", "U+16DC4", "U+16DCA..U+16DCB",
      "U+16DD0..U+16DD2", "U+16DDD", "U+16DDF..U+16DE0", "U+16E04", "U+16E0A..U+16E0B",
      "U+16E10..U+16E12", "U+16E1D", "U+16E1F..U+16E20", "U+16E4B", "U+16E5F..U+16E60", "U+16E84",
      "U+16E8A..U+16E8B", "U+16E90..U+16E92", "U+16E9D", "U+16E9F", "U+16EC4", "U+16ECA..U+16ECB",
      "U+16ED0..U+16ED2", "U+16EDD", "U+16EDF..U+16EE0", "U+16F04", "U+16F0A..U+16F0B",
      "U+16F10..U+16F12", "U+16F1D", "U+16F1F..U+16F20", "U+16F44", "U+16F4A..U+16F4B",
      "U+16F50..U+16F52", "U+16F5D", "U+16F5F..U+16F60", "U+16F84", "U+16F8A..U+16F8B",
      "U+16F90..U+16F92", "U+16F9D", "U+16F9F..U+16FA0", "U+16FC4", "U+16FCA..U+16FCB",
      "U+16FD0..U+16FD2", "U+16FDD", "U+16FDF..U+16FE0", "U+17100..U+1713F", "U+17280..U+172BF",
      "U+17400..U+1743F", "U+17480..U+174BF", "U+177E0..U+1783F", "U+18100..U+1813F",
      "U+18280..U+182BF", "U+18400..U+1843F", "U+18480..U+184BF", "U+187E0..U+1883F", "U+18CDD",
      "U+18CDF..U+18CE0", "U+18D04", "U+18D0A..U+18D0B", "U+18D10..U+18D12", "U+18D1D",
      "U+18D1F..U+18D20", "U+18D44", "U+18D4A..U+18D4B", "U+18D50..U+18D52", "U+18D5D",
      "U+18D5F..U+18D60", "U+18D84", "U+18D8A..U+18D8B", "U+18D90..U+18D92", "U+18D9D",
      "U+18D9F..U+18DA0", "U+18DC4", "U+18DCA..U+18DCB", "U+18DD0..U+18DD2", "U+18DDD",
      "U+18DDF..U+18DE0", "U+19100..U+1913F", "U+19191..U+19192", "U+1919D", "U+1919F..U+191A0",
      "U+191C4", "U+191CA..U+191CB", "U+191D0..U+191D2", "U+192C0..U+192FF", "U+19440..U+1947F",
      "U+19740..U+1977F", "U+197C0..U+197FF", "U+1A2C0..U+1A2FF", "U+1A440..U+1A47F",
      "U+1A740..U+1A77F", "U+1A7C0..U+1A7FF", "U+1B004", "U+1B00A..U+1B00B", "U+1B010..U+1B012",
      "U+1B01D", "U+1B01F..U+1B020", "U+1B044", "U+1B04A..U+1B04B", "U+1B050..U+1B052", "U+1B05D",
      "U+1B05F..U+1B060", "U+1B084", "U+1B08A..U+1B08B", "U+1B090..U+1B092", "U+1B09D",
      "U+1B09F..U+1B0A0", "U+1B0C4", "U+1B0CA..U+1B0CB", "U+1B0D0..U+1B0D2", "U+1B0DD",
      "U+1B0DF..U+1B0E0", "U+1B100..U+1B13F", "U+1B144", "U+1B14A..U+1B14B", "U+1B150..U+1B152",
      "U+1B15D", "U+1B15F..U+1B160", "U+1B184", "U+1B18A..U+1B18B", "U+1B190..U+1B192", "U+1B19D",
      "U+1B19F..U+1B1A0", "U+1B1C4", "U+1B1CA..U+1B1CB", "U+1B1D0..U+1B1D2", "U+1B1DD",
      "U+1B1DF..U+1B1E0", "U+1B204", "U+1B20A..U+1B20B", "U+1B210..U+1B212", "U+1B21D",
      "U+1B21F..U+1B220", "U+1B244", "U+1B24A..U+1B24B", "U+1B250..U+1B252", "U+1B25D",
      "U+1B25F..U+1B260", "U+1B280..U+1B2FF", "U+1B440..U+1B47F", "U+1B740..U+1B77F",
      "U+1B7C0..U+1B7FF", "U+1BC04", "U+1BC0A..U+1BC0B", "U+1BC10..U+1BC12", "U+1BC1D",
      "U+1BC1F..U+1BC20", "U+1BC44", "U+1BC4A..U+1BC4B", "U+1BC50..U+1BC52", "U+1BC5D",
      "U+1BC5F..U+1BC60", "U+1BC84", "U+1BC8A..U+1BC8B", "U+1BC90..U+1BC92", "U+1BC9D", "U+1BC9F",
      "U+1C100..U+1C144", "U+1C280..U+1C2BF", "U+1C400..U+1C43F", "U+1C480..U+1C4BF",
      "U+1C800..U+1C83F", "U+1CC04", "U+1CC0A..U+1CC0B", "U+1CC10..U+1CC12", "U+1CC1D",
      "U+1CC1F..U+1CC20", "U+1CC44", "U+1CC4A..U+1CC4B", "U+1CC50..U+1CC52", "U+1CC5D",
      "U+1CC5F..U+1CC60", "U+1CC84", "U+1CC8A..U+1CC8B", "U+1CC90..U+1CC92", "U+1CC9D",
      "U+1CC9F..U+1CCA0", "U+1CCC4", "U+1CCCA..U+1CCCB", "U+1CCD0..U+1CCD2", "U+1CCDD",
      "U+1CCDF..U+1CCE0", "U+1CD04", "U+1CD0A..U+1CD0B", "U+1CD10..U+1CD12", "U+1CD1D",
      "U+1CD1F..U+1CD20", "U+1CD44", "U+1CD4A..U+1CD4B", "U+1CD50..U+1CD52", "U+1CD5D",
      "U+1CD5F..U+1CD60", "U+1CD84", "U+1CD8A..U+1CD8B", "U+1CD90..U+1CD92", "U+1CD9D",
      "U+1CD9F..U+1CDA0", "U+1CDC4", "U+1CDCA..U+1CDCB", "U+1CDD0..U+1CDD2", "U+1CDDD",
      "U+1CDDF..U+1CDE0", "U+1CE04", "U+1CE0A..U+1CE0B", "U+1CE10..U+1CE12", "U+1CE1D",
      "U+1CE1F..U+1CE20", "U+1CE44", "U+1CE4A..U+1CE4B", "U+1CE50..U+1CE52", "U+1CE5D",
      "U+1CE5F..U+1CE60", "U+1CE84", "U+1CE8A..U+1CE8B", "U+1CE90..U+1CE92", "U+1CE9D",
      "U+1CE9F..U+1CEA0", "U+1CEC4", "U+1CECA..U+1CECB", "U+1CED0..U+1CED2", "U+1CEDD",
      "U+1CEDF..U+1CEE0", "U+1CF04", "U+1CF0A..U+1CF0B", "U+1CF10..U+1CF12", "U+1CF1D",
      "U+1CF1F..U+1CF20", "U+1CF44", "U+1CF4A..U+1CF4B", "U+1CF50..U+1CF52", "U+1CF5D",
      "U+1CF5F..U+1CF60", "U+1CF84", "U+1CF8A..U+1CF8B", "U+1CF90..U+1CF92", "U+1CF9D",
      "U+1CF9F..U+1CFA0", "U+1CFC4", "U+1CFCA..U+1CFCB", "U+1CFD0..U+1CFD2", "U+1CFDD",
      "U+1CFDF..U+1CFE0", "U+1D000..U+1D172", "U+1D17B..U+1D3FF", "U+1D40B", "U+1D41A..U+1D433",
      "U+1D44B", "U+1D44E..U+1D467", "U+1D482..U+1D49B", "U+1D49D", "U+1D49F..U+1D4A1",
      "U+1D4A3..U+1D4A4", "U+1D4A7..U+1D4A8", "U+1D4AD", "U+1D4B6..U+1D4CF", "U+1D4DF",
      "U+1D4EA..U+1D503", "U+1D506", "U+1D50B..U+1D50C", "U+1D515", "U+1D51D..U+1D537", "U+1D53A",
      "U+1D53F", "U+1D545", "U+1D547..U+1D549", "U+1D54B", "U+1D551..U+1D56B", "U+1D586..U+1D59F",
      "U+1D5BA..U+1D5D3", "U+1D5DF", "U+1D5EE..U+1D607", "U+1D60B", "U+1D61F", "U+1D622..U+1D63B",
      "U+1D64B", "U+1D656..U+1D66F", "U+1D68A..U+1D6A7", "U+1D6C1..U+1D6E1", "U+1D6FB..U+1D71B",
      "U+1D71F", "U+1D735..U+1D755", "U+1D75F", "U+1D76F..U+1D78F", "U+1D79F", "U+1D7A9..U+1DA86",
      "U+1DA8B..U+1DF3F", "U+1DF41..U+1DF47", "U+1DF49", "U+1DF4B..U+1DF4C", "U+1DF4E..U+1DF50",
      "U+1DF52..U+1DF67", "U+1DF69", "U+1DF6B", "U+1DF6D", "U+1DF6F..U+1DF71", "U+1DF73", "U+1DF75",
      "U+1DF77", "U+1DF79", "U+1DF7B", "U+1DF7D", "U+1DF7F..U+1DFFF", "U+1E004", "U+1E00A..U+1E00B",
      "U+1E010..U+1E012", "U+1E01D", "U+1E01F..U+1E020", "U+1E044", "U+1E04A..U+1E04B",
      "U+1E050..U+1E052", "U+1E05D", "U+1E05F..U+1E060", "U+1E084", "U+1E08A..U+1E08B",
      "U+1E090..U+1E092", "U+1E09D", "U+1E09F..U+1E0A0", "U+1E0C4", "U+1E0CA..U+1E0CB",
      "U+1E0D0..U+1E0D2", "U+1E0DD", "U+1E0DF..U+1E0E0", "U+1E100..U+1E13F", "U+1E144",
      "U+1E14A..U+1E14B", "U+1E150..U+1E152", "U+1E15D", "U+1E15F..U+1E160", "U+1E184",
      "U+1E18A..U+1E18B", "U+1E190..U+1E192", "U+1E19D", "U+1E19F..U+1E1A0", "U+1E1C4",
      "U+1E1CA..U+1E1CB", "U+1E1D0..U+1E1D2", "U+1E1DD", "U+1E1DF..U+1E1E0", "U+1E204",
      "U+1E20A..U+1E20B", "U+1E210..U+1E212", "U+1E21D", "U+1E21F..U+1E220", "U+1E244",
      "U+1E24A..U+1E24B", "U+1E250..U+1E252", "U+1E25D", "U+1E25F..U+1E260", "U+1E280..U+1E2FF",
      "U+1E304", "U+1E30A..U+1E30B", "U+1E310..U+1E312", "U+1E31D", "U+1E31F..U+1E320", "U+1E344",
      "U+1E34A..U+1E34B", "U+1E350..U+1E352", "U+1E35D", "U+1E35F..U+1E360", "U+1E384",
      "U+1E38A..U+1E38B", "U+1E390..U+1E392", "U+1E39D", "U+1E39F..U+1E3A0", "U+1E3C4",
      "U+1E3CA..U+1E3CB", "U+1E3D0..U+1E3D2", "U+1E3DD", "U+1E3DF..U+1E3E0", "U+1E400..U+1E4BF",
      "U+1E4C4", "U+1E4CA..U+1E4CB", "U+1E4D0..U+1E4D2", "U+1E4DD", "U+1E4DF..U+1E4E0", "U+1E504",
      "U+1E50A..U+1E50B", "U+1E510..U+1E512", "U+1E51D", "U+1E51F..U+1E520", "U+1E544",
      "U+1E54A..U+1E54B", "U+1E550..U+1E552", "U+1E55D", "U+1E55F..U+1E560", "U+1E584",
      "U+1E58A..U+1E58B", "U+1E590..U+1E592", "U+1E59D", "U+1E59F..U+1E5A0", "U+1E5C4",
      "U+1E5CA..U+1E5CB", "U+1E5D0..U+1E5D2", "U+1E5DD", "U+1E5DF..U+1E5E0", "U+1E604",
      "U+1E60A..U+1E60B", "U+1E610..U+1E612", "U+1E61D", "U+1E61F..U+1E620", "U+1E644",
      "U+1E64A..U+1E64B", "U+1E650..U+1E652", "U+1E65D", "U+1E65F..U+1E660", "U+1E684",
      "U+1E68A..U+1E68B", "U+1E690..U+1E692", "U+1E69D", "U+1E69F..U+1E6A0", "U+1E6C4",
      "U+1E6CA..U+1E6CB", "U+1E6D0..U+1E6D2", "U+1E6DD", "U+1E6DF..U+1E6E0", "U+1E704",
      "U+1E70A..U+1E70B", "U+1E710..U+1E712", "U+1E71D", "U+1E71F..U+1E720", "U+1E740..U+1E77F",
      "U+1E784", "U+1E78A..U+1E78B", "U+1E790..U+1E792", "U+1E79D", "U+1E79F..U+1E7A0",
      "U+1E7C0..U+1E83F", "U+1E844", "U+1E84A..U+1E84B", "U+1E850..U+1E852", "U+1E85D",
      "U+1E85F..U+1E860", "U+1E884", "U+1E88A..U+1E88B", "U+1E890..U+1E892", "U+1E89D",
      "U+1E89F..U+1E8A0", "U+1E8C4", "U+1E8CA..U+1E8CB", "U+1E8D0..U+1E8D2", "U+1E8DD",
      "U+1E8DF..U+1E8E0", "U+1E90B", "U+1E91F", "U+1E944", "U+1E94A..U+1E94B", "U+1E950..U+1E952",
      "U+1E95D", "U+1E95F..U+1EC60", "U+1EC84", "U+1EC8A..U+1EC8B", "U+1EC90..U+1EC92", "U+1EC9D",
      "U+1EC9F..U+1ECA0", "U+1ECC4", "U+1ECCA..U+1ECCB", "U+1ECD0..U+1ECD2", "U+1ECDD",
      "U+1ECDF..U+1ECE0", "U+1ED04", "U+1ED0A..U+1ED0B", "U+1ED10..U+1ED12", "U+1ED1D",
      "U+1ED1F..U+1ED20", "U+1ED44", "U+1ED4A..U+1ED4B", "U+1ED50..U+1ED52", "U+1ED5D",
      "U+1ED5F..U+1ED60", "U+1ED84", "U+1ED8A..U+1ED8B", "U+1ED90..U+1ED92", "U+1ED9D",
      "U+1ED9F..U+1EDA0", "U+1EDC4", "U+1EDCA..U+1EDCB", "U+1EDD0..U+1EDD2", "U+1EDDD",
      "U+1EDDF..U+1EDE0", "U+1EE04", "U+1EE0A..U+1EE0B", "U+1EE10..U+1EE12", "U+1EE1D",
      "U+1EE1F..U+1EE20", "U+1EE44", "U+1EE4A..U+1EE4B", "U+1EE50..U+1EE52", "U+1EE5D",
      "U+1EE5F..U+1EE60", "U+1EE84", "U+1EE8A..U+1EE8B", "U+1EE90..U+1EE92", "U+1EE9D",
      "U+1EE9F..U+1EEA0", "U+1EEC4", "U+1EECA..U+1EECB", "U+1EED0..U+1EED2", "U+1EEDD",
      "U+1EEDF..U+1EEE0", "U+1EF04", "U+1EF0A..U+1EF0B", "U+1EF10..U+1EF12", "U+1EF1D",
      "U+1EF1F..U+1EF20", "U+1EF44", "U+1EF4A..U+1EF4B", "U+1EF50..U+1EF52", "U+1EF5D",
      "U+1EF5F..U+1EF60", "U+1EF84", "U+1EF8A..U+1EF8B", "U+1EF90..U+1EF92", "U+1EF9D",
      "U+1EF9F..U+1EFA0", "U+1EFC4", "U+1EFCA..U+1EFCB", "U+1EFD0..U+1EFD2", "U+1EFDD",
      "U+1EFDF..U+1EFE0", "U+1F000..U+1FFFF", "U+20001..U+2043F", "U+20480..U+20FFF",
      "U+21100..U+2113F", "U+21280..U+212BF", "U+21400..U+2143F", "U+21480..U+214BF",
      "U+217E0..U+2183F", "U+22100..U+2213F", "U+22280..U+222BF", "U+22400..U+2243F",
      "U+22480..U+224BF", "U+227E0..U+2283F", "U+23100..U+2313F", "U+23280..U+232BF",
      "U+23400..U+2343F", "U+23480..U+234BF", "U+237E0..U+2383F", "U+24100..U+2413F",
      "U+24280..U+242BF", "U+24400..U+2443F", "U+24480..U+244BF", "U+247E0..U+2483F",
      "U+25100..U+2513F", "U+25280..U+252BF", "U+25400..U+2543F", "U+25480..U+254BF",
      "U+257E0..U+2583F", "U+26100..U+2613F", "U+26280..U+262BF", "U+26400..U+2643F",
      "U+26480..U+264BF", "U+267E0..U+2683F", "U+27100..U+2713F", "U+27280..U+272BF",
      "U+27400..U+2743F", "U+27480..U+274BF", "U+277E0..U+2783F", "U+28100..U+2813F",
      "U+28280..U+282BF", "U+28400..U+2843F", "U+28480..U+284BF", "U+287E0..U+2883F",
      "U+29100..U+2913F", "U+29280..U+292BF", "U+29400..U+2943F", "U+29480..U+294BF",
      "U+297E0..U+2983F", "U+2A100..U+2A13F", "U+2A280..U+2A2BF", "U+2A400..U+2A43F",
      "U+2A480..U+2A4BF", "U+2A6DF..U+2A6E0", "U+2A7E0..U+2A83F", "U+2B100..U+2B13F",
      "U+2B280..U+2B2BF", "U+2B400..U+2B43F", "U+2B480..U+2B4BF", "U+2B7E0..U+2C0E0",
      "U+2C100..U+2C13F", "U+2C160..U+2C3E0", "U+2C400..U+2C43F", "U+2C480..U+2C4BF",
      "U+2C4E0..U+2CEA0", "U+2D100..U+2D13F", "U+2D280..U+2D2BF", "U+2D400..U+2D450",
      "U+2D480..U+2D4BF", "U+2D800..U+2D83F", "U+2E100..U+2E13F", "U+2E280..U+2E2BF",
      "U+2E400..U+2E450", "U+2E480..U+2E4BF", "U+2E800..U+2E83F", "U+2EBE0", "U+2EE5D",
      "U+2F2C0..U+2F2FF", "U+2F440..U+2F47F", "U+2F740..U+2F77F", "U+2F7C0..U+2F83F", "U+2FA1D",
      "U+2FA20", "U+30100..U+3013F", "U+30280..U+302BF", "U+30400..U+3043F", "U+30480..U+304BF",
      "U+307E0..U+3083F", "U+31100..U+3113F", "U+31280..U+312BF", "U+3134A..U+3134B",
      "U+31350..U+31790", "U+317C0..U+317FF", "U+31810..U+32290", "U+322C0..U+322FF",
      "U+32310..U+32790", "U+327C0..U+327FF", "U+32810..U+33290", "U+332C0..U+332FF",
      "U+33310..U+3347F", "U+33740..U+3377F", "U+337C0..U+337FF", "U+342C0..U+342FF",
      "U+34440..U+3447F", "U+34740..U+3477F", "U+347C0..U+347FF", "U+352C0..U+352FF",
      "U+35440..U+3547F", "U+35740..U+3577F", "U+357C0..U+357FF", "U+362C0..U+362FF",
      "U+36440..U+3647F", "U+36740..U+3677F", "U+367C0..U+367FF", "U+372C0..U+372FF",
      "U+37440..U+3747F", "U+37740..U+3777F", "U+377C0..U+377FF", "U+382C0..U+382FF",
      "U+38440..U+3847F", "U+38740..U+3877F", "U+387C0..U+387FF", "U+392C0..U+392FF",
      "U+39440..U+3947F", "U+39740..U+3977F", "U+397C0..U+397FF", "U+3A2C0..U+3A2FF",
      "U+3A440..U+3A47F", "U+3A740..U+3A77F", "U+3A7C0..U+3A7FF", "U+3B2C0..U+3B2FF",
      "U+3B440..U+3B47F", "U+3B740..U+3B77F", "U+3B7C0..U+3B7FF", "U+3C2C0..U+3C2FF",
      "U+3C440..U+3C47F", "U+3C740..U+3C77F", "U+3C7C0..U+3C7FF", "U+3D100..U+3D13F",
      "U+3D280..U+3D2BF", "U+3D400..U+3D43F", "U+3D480..U+3D4BF", "U+3D7E0..U+3D83F",
      "U+3E100..U+3E13F", "U+3E280..U+3E2BF", "U+3E400..U+3E43F", "U+3E480..U+3E4BF",
      "U+3E7E0..U+3E83F", "U+3F100..U+3F13F", "U+3F280..U+3F2BF", "U+3F400..U+3F43F",
      "U+3F480..U+3F4BF", "U+3F7E0..U+3F83F", "U+402C0..U+402FF", "U+40440..U+4047F",
      "U+40740..U+4077F", "U+407C0..U+407FF", "U+412C0..U+412FF", "U+41440..U+4147F",
      "U+41740..U+4177F", "U+417C0..U+417FF", "U+422C0..U+422FF", "U+42440..U+4247F",
      "U+42740..U+4277F", "U+427C0..U+427FF", "U+432C0..U+432FF", "U+43440..U+4347F",
      "U+43740..U+4377F", "U+437C0..U+437FF", "U+44000..U+44FFF", "U+452C0..U+452FF",
      "U+45440..U+4547F", "U+45740..U+4577F", "U+457C0..U+457FF", "U+462C0..U+462FF",
      "U+46440..U+4647F", "U+46740..U+4677F", "U+467C0..U+467FF", "U+472C0..U+472FF",
      "U+47440..U+4747F", "U+47740..U+4777F", "U+477C0..U+477FF", "U+482C0..U+482FF",
      "U+48440..U+4847F", "U+48740..U+4877F", "U+487C0..U+487FF", "U+492C0..U+492FF",
      "U+49440..U+4947F", "U+49740..U+4977F", "U+497C0..U+497FF", "U+4A000..U+4A77F",
      "U+4A7C0..U+4BFFF", "U+4C2C0..U+4C2FF", "U+4C440..U+4C47F", "U+4C740..U+4C77F",
      "U+4C7C0..U+4C7FF", "U+4D2C0..U+4D2FF", "U+4D440..U+4D47F", "U+4D740..U+4D77F",
      "U+4D7C0..U+4D7FF", "U+4E2C0..U+4E2FF", "U+4E440..U+4E47F", "U+4E740..U+4E77F",
      "U+4E7C0..U+4E7FF", "U+4F2C0..U+4F2FF", "U+4F440..U+4F47F", "U+4F740..U+4F77F",
      "U+4F7C0..U+4F7FF", "U+50000..U+5177F", "U+517C0..U+52FFF", "U+532C0..U+532FF",
      "U+53440..U+5347F", "U+53740..U+5377F", "U+537C0..U+537FF", "U+542C0..U+542FF",
      "U+54440..U+5447F", "U+54740..U+5477F", "U+547C0..U+547FF", "U+552C0..U+552FF",
      "U+55440..U+5547F", "U+55740..U+5577F", "U+557C0..U+557FF", "U+562C0..U+562FF",
      "U+56440..U+5647F", "U+56740..U+5677F", "U+567C0..U+567FF", "U+572C0..U+572FF",
      "U+57440..U+5747F", "U+57740..U+5777F", "U+577C0..U+577FF", "U+582C0..U+582FF",
      "U+58440..U+5847F", "U+58740..U+5877F", "U+587C0..U+587FF", "U+592C0..U+592FF",
      "U+59440..U+5947F", "U+59740..U+5977F", "U+597C0..U+597FF", "U+5A2C0..U+5A2FF",
      "U+5A440..U+5A47F", "U+5A740..U+5A77F", "U+5A7C0..U+5A7FF", "U+5B2C0..U+5B2FF",
      "U+5B440..U+5B47F", "U+5B740..U+5B77F", "U+5B7C0..U+5B7FF", "U+5C2C0..U+5C2FF",
      "U+5C440..U+5C47F", "U+5C740..U+5C77F", "U+5C7C0..U+5C7FF", "U+5D000..U+5DFFF",
      "U+5E2C0..U+5E2FF", "U+5E440..U+5E47F", "U+5E740..U+5E77F", "U+5E7C0..U+5E7FF",
      "U+5F000..U+60FFF", "U+612C0..U+612FF", "U+61440..U+6147F", "U+61740..U+6177F",
      "U+617C0..U+617FF", "U+622C0..U+622FF", "U+62440..U+6247F", "U+62740..U+6277F",
      "U+627C0..U+627FF", "U+632C0..U+632FF", "U+63440..U+6347F", "U+63740..U+6377F",
      "U+637C0..U+637FF", "U+642C0..U+642FF", "U+64440..U+6447F", "U+64740..U+6477F",
      "U+647C0..U+647FF", "U+652C0..U+652FF", "U+65440..U+6547F", "U+65740..U+6577F",
      "U+657C0..U+657FF", "U+662C0..U+662FF", "U+66440..U+6647F", "U+66740..U+6677F",
      "U+667C0..U+667FF", "U+672C0..U+672FF", "U+67440..U+6747F", "U+67740..U+6777F",
      "U+677C0..U+677FF", "U+682C0..U+682FF", "U+68440..U+6847F", "U+68740..U+6877F",
      "U+687C0..U+687FF", "U+692C0..U+692FF", "U+69440..U+6947F", "U+69740..U+6977F",
      "U+697C0..U+697FF", "U+6A2C0..U+6A2FF", "U+6A440..U+6A47F", "U+6A740..U+6A77F",
      "U+6A7C0..U+6A7FF", "U+6B2C0..U+6B2FF", "U+6B440..U+6B47F", "U+6B740..U+6B77F",
      "U+6B7C0..U+6B7FF", "U+6C2C0..U+6C2FF", "U+6C440..U+6C47F", "U+6C740..U+6C77F",
      "U+6C7C0..U+6C7FF", "U+6D2C0..U+6D2FF", "U+6D440..U+6D47F", "U+6D740..U+6D77F",
      "U+6D7C0..U+6D7FF", "U+6E2C0..U+6E2FF", "U+6E440..U+6E47F", "U+6E740..U+6E77F",
      "U+6E7C0..U+6E7FF", "U+6F2C0..U+6F2FF", "U+6F440..U+6F47F", "U+6F740..U+6F77F",
      "U+6F7C0..U+6F7FF", "U+702C0..U+702FF", "U+70440..U+7047F", "U+70740..U+7077F",
      "U+707C0..U+707FF", "U+712C0..U+712FF", "U+71440..U+7147F", "U+71740..U+7177F",
      "U+717C0..U+717FF", "U+722C0..U+722FF", "U+72440..U+7247F", "U+72740..U+7277F",
      "U+727C0..U+727FF", "U+732C0..U+732FF", "U+73440..U+7347F", "U+73740..U+7377F",
      "U+737C0..U+737FF", "U+742C0..U+742FF", "U+74440..U+7447F", "U+74740..U+7477F",
      "U+747C0..U+747FF", "U+752C0..U+752FF", "U+75440..U+7547F", "U+75740..U+7577F",
      "U+757C0..U+757FF", "U+762C0..U+762FF", "U+76440..U+7647F", "U+76740..U+7677F",
      "U+767C0..U+767FF", "U+772C0..U+772FF", "U+77440..U+7747F", "U+77740..U+7777F",
      "U+777C0..U+777FF", "U+782C0..U+782FF", "U+78440..U+7847F", "U+78740..U+7877F",
      "U+787C0..U+787FF", "U+792C0..U+792FF", "U+79440..U+7947F", "U+79740..U+7977F",
      "U+797C0..U+797FF", "U+7A2C0..U+7A2FF", "U+7A440..U+7A47F", "U+7A740..U+7A77F",
      "U+7A7C0..U+7A7FF", "U+7B2C0..U+7B2FF", "U+7B440..U+7B47F", "U+7B740..U+7B77F",
      "U+7B7C0..U+7B7FF", "U+7C2C0..U+7C2FF", "U+7C440..U+7C47F", "U+7C740..U+7C77F",
      "U+7C7C0..U+7C7FF", "U+7D2C0..U+7D2FF", "U+7D440..U+7D47F", "U+7D740..U+7D77F",
      "U+7D7C0..U+7D7FF", "U+7E2C0..U+7E2FF", "U+7E440..U+7E47F", "U+7E740..U+7E77F",
      "U+7E7C0..U+7E7FF", "U+7F2C0..U+7F2FF", "U+7F440..U+7F47F", "U+7F740..U+7F77F",
      "U+7F7C0..U+7F7FF", "U+802C0..U+802FF", "U+80440..U+8047F", "U+80740..U+8077F",
      "U+807C0..U+807FF", "U+812C0..U+812FF", "U+81440..U+8147F", "U+81740..U+8177F",
      "U+817C0..U+817FF", "U+822C0..U+822FF", "U+82440..U+8247F", "U+82740..U+8277F",
      "U+827C0..U+827FF", "U+832C0..U+832FF", "U+83440..U+8347F", "U+83740..U+8377F",
      "U+837C0..U+837FF", "U+84000..U+84FFF", "U+852C0..U+852FF", "U+85440..U+8547F",
      "U+85740..U+8577F", "U+857C0..U+857FF", "U+862C0..U+862FF", "U+86440..U+8647F",
      "U+86740..U+8677F", "U+867C0..U+867FF", "U+872C0..U+872FF", "U+87440..U+8747F",
      "U+87740..U+8777F", "U+877C0..U+877FF", "U+882C0..U+882FF", "U+88440..U+8847F",
      "U+88740..U+8877F", "U+887C0..U+887FF", "U+892C0..U+892FF", "U+89440..U+8947F",
      "U+89740..U+8977F", "U+897C0..U+897FF", "U+8A000..U+8A77F", "U+8A7C0..U+8BFFF",
      "U+8C2C0..U+8C2FF", "U+8C440..U+8C47F", "U+8C740..U+8C77F", "U+8C7C0..U+8C7FF",
      "U+8D2C0..U+8D2FF", "U+8D440..U+8D47F", "U+8D740..U+8D77F", "U+8D7C0..U+8D7FF",
      "U+8E2C0..U+8E2FF", "U+8E440..U+8E47F", "U+8E740..U+8E77F", "U+8E7C0..U+8E7FF",
      "U+8F2C0..U+8F2FF", "U+8F440..U+8F47F", "U+8F740..U+8F77F", "U+8F7C0..U+8F7FF",
      "U+90000..U+9177F", "U+917C0..U+92FFF", "U+932C0..U+932FF", "U+93440..U+9347F",
      "U+93740..U+9377F", "U+937C0..U+937FF", "U+942C0..U+942FF", "U+94440..U+9447F",
      "U+94740..U+9477F", "U+947C0..U+947FF", "U+952C0..U+952FF", "U+95440..U+9547F",
      "U+95740..U+9577F", "U+957C0..U+957FF", "U+962C0..U+962FF", "U+96440..U+9647F",
      "U+96740..U+9677F", "U+967C0..U+967FF", "U+972C0..U+972FF", "U+97440..U+9747F",
      "U+97740..U+9777F", "U+977C0..U+977FF", "U+982C0..U+982FF", "U+98440..U+9847F",
      "U+98740..U+9877F", "U+987C0..U+987FF", "U+992C0..U+992FF", "U+99440..U+9947F",
      "U+99740..U+9977F", "U+997C0..U+997FF", "U+9A2C0..U+9A2FF", "U+9A440..U+9A47F",
      "U+9A740..U+9A77F", "U+9A7C0..U+9A7FF", "U+9B2C0..U+9B2FF", "U+9B440..U+9B47F",
      "U+9B740..U+9B77F", "U+9B7C0..U+9B7FF", "U+9C2C0..U+9C2FF", "U+9C440..U+9C47F",
      "U+9C740..U+9C77F", "U+9C7C0..U+9C7FF", "U+9D000..U+9DFFF", "U+9E2C0..U+9E2FF",
      "U+9E440..U+9E47F", "U+9E740..U+9E77F", "U+9E7C0..U+9E7FF", "U+9F000..U+A0FFF",
      "U+A12C0..U+A12FF", "U+A1440..U+A147F", "U+A1740..U+A177F", "U+A17C0..U+A17FF",
      "U+A22C0..U+A22FF", "U+A2440..U+A247F", "U+A2740..U+A277F", "U+A27C0..U+A27FF",
      "U+A32C0..U+A32FF", "U+A3440..U+A347F", "U+A3740..U+A377F", "U+A37C0..U+A37FF",
      "U+A42C0..U+A42FF", "U+A4440..U+A447F", "U+A4740..U+A477F", "U+A47C0..U+A47FF",
      "U+A52C0..U+A52FF", "U+A5440..U+A547F", "U+A5740..U+A577F", "U+A57C0..U+A57FF",
      "U+A62C0..U+A62FF", "U+A6440..U+A647F", "U+A6740..U+A677F", "U+A67C0..U+A67FF",
      "U+A72C0..U+A72FF", "U+A7440..U+A747F", "U+A7740..U+A777F", "U+A77C0..U+A77FF",
      "U+A82C0..U+A82FF", "U+A8440..U+A847F", "U+A8740..U+A877F", "U+A87C0..U+A87FF",
      "U+A92C0..U+A92FF", "U+A9440..U+A947F", "U+A9740..U+A977F", "U+A97C0..U+A97FF",
      "U+AA2C0..U+AA2FF", "U+AA440..U+AA47F", "U+AA740..U+AA77F", "U+AA7C0..U+AA7FF",
      "U+AB2C0..U+AB2FF", "U+AB440..U+AB47F", "U+AB740..U+AB77F", "U+AB7C0..U+AB7FF",
      "U+AC2C0..U+AC2FF", "U+AC440..U+AC47F", "U+AC740..U+AC77F", "U+AC7C0..U+AC7FF",
      "U+AD2C0..U+AD2FF", "U+AD440..U+AD47F", "U+AD740..U+AD77F", "U+AD7C0..U+AD7FF",
      "U+AE2C0..U+AE2FF", "U+AE440..U+AE47F", "U+AE740..U+AE77F", "U+AE7C0..U+AE7FF",
      "U+AF2C0..U+AF2FF", "U+AF440..U+AF47F", "U+AF740..U+AF77F", "U+AF7C0..U+AF7FF",
      "U+B02C0..U+B02FF", "U+B0440..U+B047F", "U+B0740..U+B077F", "U+B07C0..U+B07FF",
      "U+B12C0..U+B12FF", "U+B1440..U+B147F", "U+B1740..U+B177F", "U+B17C0..U+B17FF",
      "U+B22C0..U+B22FF", "U+B2440..U+B247F", "U+B2740..U+B277F", "U+B27C0..U+B27FF",
      "U+B32C0..U+B32FF", "U+B3440..U+B347F", "U+B3740..U+B377F", "U+B37C0..U+B37FF",
      "U+B42C0..U+B42FF", "U+B4440..U+B447F", "U+B4740..U+B477F", "U+B47C0..U+B47FF",
      "U+B52C0..U+B52FF", "U+B5440..U+B547F", "U+B5740..U+B577F", "U+B57C0..U+B57FF",
      "U+B62C0..U+B62FF", "U+B6440..U+B647F", "U+B6740..U+B677F", "U+B67C0..U+B67FF",
      "U+B72C0..U+B72FF", "U+B7440..U+B747F", "U+B7740..U+B777F", "U+B77C0..U+B77FF",
      "U+B82C0..U+B82FF", "U+B8440..U+B847F", "U+B8740..U+B877F", "U+B87C0..U+B87FF",
      "U+B92C0..U+B92FF", "U+B9440..U+B947F", "U+B9740..U+B977F", "U+B97C0..U+B97FF",
      "U+BA2C0..U+BA2FF", "U+BA440..U+BA47F", "U+BA740..U+BA77F", "U+BA7C0..U+BA7FF",
      "U+BB2C0..U+BB2FF", "U+BB440..U+BB47F", "U+BB740..U+BB77F", "U+BB7C0..U+BB7FF",
      "U+BC2C0..U+BC2FF", "U+BC440..U+BC47F", "U+BC740..U+BC77F", "U+BC7C0..U+BC7FF",
      "U+BD2C0..U+BD2FF", "U+BD440..U+BD47F", "U+BD740..U+BD77F", "U+BD7C0..U+BD7FF",
      "U+BE2C0..U+BE2FF", "U+BE440..U+BE47F", "U+BE740..U+BE77F", "U+BE7C0..U+BE7FF",
      "U+BF2C0..U+BF2FF", "U+BF440..U+BF47F", "U+BF740..U+BF77F", "U+BF7C0..U+BF7FF",
      "U+C02C0..U+C02FF", "U+C0440..U+C047F", "U+C0740..U+C077F", "U+C07C0..U+C07FF",
      "U+C12C0..U+C12FF", "U+C1440..U+C147F", "U+C1740..U+C177F", "U+C17C0..U+C17FF",
      "U+C22C0..U+C22FF", "U+C2440..U+C247F", "U+C2740..U+C277F", "U+C27C0..U+C27FF",
      "U+C32C0..U+C32FF", "U+C3440..U+C347F", "U+C3740..U+C377F", "U+C37C0..U+C37FF",
      "U+C4000..U+C4FFF", "U+C52C0..U+C52FF", "U+C5440..U+C547F", "U+C5740..U+C577F",
      "U+C57C0..U+C57FF", "U+C62C0..U+C62FF", "U+C6440..U+C647F", "U+C6740..U+C677F",
      "U+C67C0..U+C67FF", "U+C72C0..U+C72FF", "U+C7440..U+C747F", "U+C7740..U+C777F",
      "U+C77C0..U+C77FF", "U+C82C0..U+C82FF", "U+C8440..U+C847F", "U+C8740..U+C877F",
      "U+C87C0..U+C87FF", "U+C92C0..U+C92FF", "U+C9440..U+C947F", "U+C9740..U+C977F",
      "U+C97C0..U+C97FF", "U+CA000..U+CA77F", "U+CA7C0..U+CBFFF", "U+CC2C0..U+CC2FF",
      "U+CC440..U+CC47F", "U+CC740..U+CC77F", "U+CC7C0..U+CC7FF", "U+CD2C0..U+CD2FF",
      "U+CD440..U+CD47F", "U+CD740..U+CD77F", "U+CD7C0..U+CD7FF", "U+CE2C0..U+CE2FF",
      "U+CE440..U+CE47F", "U+CE740..U+CE77F", "U+CE7C0..U+CE7FF", "U+CF2C0..U+CF2FF",
      "U+CF440..U+CF47F", "U+CF740..U+CF77F", "U+CF7C0..U+CF7FF", "U+D0000..U+D177F",
      "U+D17C0..U+D2FFF", "U+D32C0..U+D32FF", "U+D3440..U+D347F", "U+D3740..U+D377F",
      "U+D37C0..U+D37FF", "U+D42C0..U+D42FF", "U+D4440..U+D447F", "U+D4740..U+D477F",
      "U+D47C0..U+D47FF", "U+D52C0..U+D52FF", "U+D5440..U+D547F", "U+D5740..U+D577F",
      "U+D57C0..U+D57FF", "U+D62C0..U+D62FF", "U+D6440..U+D647F", "U+D6740..U+D677F",
      "U+D67C0..U+D67FF", "U+D72C0..U+D72FF", "U+D7440..U+D747F", "U+D7740..U+D777F",
      "U+D77C0..U+D77FF", "U+D82C0..U+D82FF", "U+D8440..U+D847F", "U+D8740..U+D877F",
      "U+D87C0..U+D87FF", "U+D92C0..U+D92FF", "U+D9440..U+D947F", "U+D9740..U+D977F",
      "U+D97C0..U+D97FF", "U+DA2C0..U+DA2FF", "U+DA440..U+DA47F", "U+DA740..U+DA77F",
      "U+DA7C0..U+DA7FF", "U+DB2C0..U+DB2FF", "U+DB440..U+DB47F", "U+DB740..U+DB77F",
      "U+DB7C0..U+DB7FF", "U+DC2C0..U+DC2FF", "U+DC440..U+DC47F", "U+DC740..U+DC77F",
      "U+DC7C0..U+DC7FF", "U+DD000..U+DDFFF", "U+DE2C0..U+DE2FF", "U+DE440..U+DE47F",
      "U+DE740..U+DE77F", "U+DE7C0..U+DE7FF", "U+DF000..U+E0000", "U+E0002..U+E001F", "U+E004B",
      "U+E005F", "U+E0080..U+E0FFF", "U+E12C0..U+E12FF", "U+E1440..U+E147F", "U+E1740..U+E177F",
      "U+E17C0..U+E17FF", "U+E22C0..U+E22FF", "U+E2440..U+E247F", "U+E2740..U+E277F",
      "U+E27C0..U+E27FF", "U+E32C0..U+E32FF", "U+E3440..U+E347F", "U+E3740..U+E377F",
      "U+E37C0..U+E37FF", "U+E42C0..U+E42FF", "U+E4440..U+E447F", "U+E4740..U+E477F",
      "U+E47C0..U+E47FF", "U+E52C0..U+E52FF", "U+E5440..U+E547F", "U+E5740..U+E577F",
      "U+E57C0..U+E57FF", "U+E62C0..U+E62FF", "U+E6440..U+E647F", "U+E6740..U+E677F",
      "U+E67C0..U+E67FF", "U+E72C0..U+E72FF", "U+E7440..U+E747F", "U+E7740..U+E777F",
      "U+E77C0..U+E77FF", "U+E82C0..U+E82FF", "U+E8440..U+E847F", "U+E8740..U+E877F",
      "U+E87C0..U+E87FF", "U+E92C0..U+E92FF", "U+E9440..U+E947F", "U+E9740..U+E977F",
      "U+E97C0..U+E97FF", "U+EA2C0..U+EA2FF", "U+EA440..U+EA47F", "U+EA740..U+EA77F",
      "U+EA7C0..U+EA7FF", "U+EB2C0..U+EB2FF", "U+EB440..U+EB47F", "U+EB740..U+EB77F",
      "U+EB7C0..U+EB7FF", "U+EC2C0..U+EC2FF", "U+EC440..U+EC47F", "U+EC740..U+EC77F",
      "U+EC7C0..U+EC7FF", "U+ED2C0..U+ED2FF", "U+ED440..U+ED47F", "U+ED740..U+ED77F",
      "U+ED7C0..U+ED7FF", "U+EE2C0..U+EE2FF", "U+EE440..U+EE47F", "U+EE740..U+EE77F",
      "U+EE7C0..U+EE7FF", "U+EF2C0..U+EF2FF", "U+EF440..U+EF47F", "U+EF740..U+EF77F",
      "U+EF7C0..U+EF7FF", "U+10B000..U+10BFFF"]
    request: {op: encode, text: "\U0002fa20"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"ł":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-bcb2b8
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null) and a character of [\x0a].'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x0a]']
    request: {op: encode, text: "\n"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"Ċ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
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
  - id: bpe-d5399d
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null) and a character of [\x0d].'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x0d]']
    request: {op: encode, text: "\r"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"č":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-e0ccd0
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null) and a character of [\x09].'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x09]']
    request: {op: encode, text: "\t"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"ĉ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-ff65d2
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokie gives other ids, given the BPE model (unk_token=null) and a character of [\x1d].'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", 'text:[\x1d]']
    request: {op: encode, text: "\u001d"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"ĝ":0},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: byte-level-3aa29d
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokie gives other ids, given the ByteLevel pre-tokenizer and one of 109,469 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "text:listed"]
    code_points: ["U+0085..U+0086", "U+00A3", "U+00AF", "U+00C5..U+00C6", "U+00E3", "U+00EF",
      "U+0123", "U+012F", "U+0145..U+0146", "U+0163", "U+016F", "U+0185..U+0186", "U+01A3",
      "U+01AF", "U+01C5..U+01C6", "U+01E3", "U+01EF", "U+0205..U+0206", "U+0223", "U+022F",
      "U+0245..U+0246", "U+0263", "U+026F", "U+0285..U+0286", "U+02A3", "U+02AF", "U+02C5..U+02C6",
      "U+02E3", "U+02EF", "U+0305..U+0306", "U+0323", "U+032F", "U+0345..U+0346", "U+0363",
      "U+036F", "U+0385..U+0386", "U+03A3", "U+03AF", "U+03C5..U+03C6", "U+03E3", "U+03EF",
      "U+0405..U+0406", "U+0423", "U+042F", "U+0445..U+0446", "U+0463", "U+046F", "U+0485..U+0486",
      "U+04A3", "U+04AF", "U+04C5..U+04C6", "U+04E3", "U+04EF", "U+0505..U+0506", "U+0523",
      "U+052F", "U+0545..U+0546", "U+0563", "U+056F", "U+0585..U+0586", "U+05A3", "U+05AF",
      "U+05C5..U+05C6", "U+05E3", "U+05EF", "U+0605..U+0606", "U+0623", "U+062F", "U+0645..U+0646",
      "U+0663", "U+066F", "U+0685..U+0686", "U+06A3", "U+06AF", "U+06C5..U+06C6", "U+06E3",
      "U+06EF", "U+0705..U+0706", "U+0723", "U+072F", "U+0745..U+0746", "U+0763", "U+076F",
      "U+0785..U+0786", "U+07A3", "U+07AF", "U+07C5..U+07C6", "U+07E3", "U+07EF", "U+0805..U+0806",
      "U+0823", "U+082F", "U+0845..U+0846", "U+0863", "U+086F", "U+0885..U+0886", "U+08A3",
      "U+08AF", "U+08C0..U+08FF", "U+0905..U+0906", "U+0923", "U+092F", "U+0945..U+0946", "U+0963",
      "U+096F", "U+0985..U+0986", "U+09A3", "U+09AF", "U+09C5..U+09C6", "U+09E3", "U+09EF",
      "U+0A05..U+0A06", "U+0A23", "U+0A2F", "U+0A45..U+0A46", "U+0A63", "U+0A6F", "U+0A85..U+0A86",
      "U+0AA3", "U+0AAF", "U+0AC5..U+0AC6", "U+0AE3", "U+0AEF", "U+0B05..U+0B06", "U+0B23",
      "U+0B2F", "U+0B45..U+0B46", "U+0B63", "U+0B6F", "U+0B85..U+0B86", "U+0BA3", "U+0BAF",
      "U+0BC0..U+0BFF", "U+0C05..U+0C06", "U+0C23", "U+0C2F", "U+0C45..U+0C46", "U+0C63", "U+0C6F",
      "U+0C85..U+0C86", "U+0CA3", "U+0CAF", "U+0CC5..U+0CC6", "U+0CE3", "U+0CEF", "U+0D05..U+0D06",
      "U+0D23", "U+0D2F", "U+0D45..U+0D46", "U+0D63", "U+0D6F", "U+0D85..U+0D86", "U+0DA3",
      "U+0DAF", "U+0DC5..U+0DC6", "U+0DE3", "U+0DEF", "U+0E05..U+0E06", "U+0E23", "U+0E2F",
      "U+0E45..U+0E46", "U+0E63", "U+0E6F", "U+0E85..U+0E86", "U+0EA3", "U+0EAF", "U+0EC5..U+0EC6",
      "U+0EE3", "U+0EEF", "U+0F05..U+0F06", "U+0F23", "U+0F2F", "U+0F45..U+0F46", "U+0F63",
      "U+0F6F", "U+0F85..U+0F86", "U+0FA3", "U+0FAF", "U+0FC5..U+0FC6", "U+0FE3", "U+0FEF",
      "U+1005..U+1006", "U+1023", "U+102F", "U+1045..U+1046", "U+1063", "U+106F", "U+1085..U+1086",
      "U+10A3", "U+10AF", "U+10C5..U+10C6", "U+10E3", "U+10EF", "U+1105..U+1106", "U+1123",
      "U+112F", "U+1140..U+11BF", "U+11C5..U+11C6", "U+11E3", "U+11EF", "U+1205..U+1206", "U+1223",
      "U+122F", "U+1245..U+1246", "U+1263", "U+126F", "U+1285..U+1286", "U+12A3", "U+12AF",
      "U+12C5..U+12C6", "U+12E3", "U+12EF", "U+1305..U+1306", "U+1323", "U+132F", "U+1345..U+1346",
      "U+1363", "U+136F", "U+1385..U+1386", "U+13A3", "U+13AF", "U+13C5..U+13C6", "U+13E3",
      "U+13EF", "U+166F", "U+1685..U+1686", "U+16A3", "U+16AF", "U+16C5..U+16C6", "U+16E3",
      "U+16EF", "U+1705..U+1706", "U+1723", "U+172F", "U+1745..U+1746", "U+1763", "U+176F",
      "U+1785..U+1786", "U+17A3", "U+17AF", "U+17C5..U+17C6", "U+17E3", "U+17EF", "U+1805..U+1806",
      "U+1823", "U+182F", "U+1845..U+1846", "U+1863", "U+186F", "U+1885..U+1886", "U+18A3",
      "U+18AF", "U+18C0..U+18FF", "U+1905..U+1906", "U+1923", "U+192F", "U+1945..U+1946", "U+1963",
      "U+196F", "U+1985..U+1986", "U+19A3", "U+19AF", "U+19C5..U+19C6", "U+19E3", "U+19EF",
      "U+1A05..U+1A06", "U+1A23", "U+1A2F", "U+1A45..U+1A46", "U+1A63", "U+1A6F", "U+1A85..U+1A86",
      "U+1AA3", "U+1AAF", "U+1AC5..U+1AC6", "U+1AE3", "U+1AEF", "U+1B05..U+1B06", "U+1B23",
      "U+1B2F", "U+1B45..U+1B46", "U+1B63", "U+1B6F", "U+1B85..U+1B86", "U+1BA3", "U+1BAF",
      "U+1BC0..U+1BFF", "U+1C05..U+1C06", "U+1C23", "U+1C2F", "U+1C45..U+1C46", "U+1C63", "U+1C6F",
      "U+1C85..U+1C86", "U+1CA3", "U+1CAF", "U+1CC5..U+1CC6", "U+1CE3", "U+1CEF", "U+1D05..U+1D06",
      "U+1D23", "U+1D2F", "U+1D45..U+1D46", "U+1D63", "U+1D6F", "U+1D85..U+1D86", "U+1DA3",
      "U+1DAF", "U+1DC5..U+1DC6", "U+1DE3", "U+1DEF", "U+1E05..U+1E06", "U+1E23", "U+1E2F",
      "U+1E45..U+1E46", "U+1E63", "U+1E6F", "U+1E85..U+1E86", "U+1EA3", "U+1EAF", "U+1EC5..U+1EC6",
      "U+1EE3", "U+1EEF", "U+1F05..U+1F06", "U+1F23", "U+1F2F", "U+1F45..U+1F46", "U+1F63",
      "U+1F6F", "U+1F85..U+1F86", "U+1FA3", "U+1FAF", "U+1FC5..U+1FC6", "U+1FE3", "U+1FEF",
      "U+2005..U+2006", "U+2023", "U+202F", "U+2045..U+2046", "U+2063", "U+206F", "U+2085..U+2086",
      "U+20A3", "U+20AF", "U+20C5..U+20C6", "U+20E3", "U+20EF", "U+2105..U+2106", "U+2123",
      "U+212F", "U+2140..U+21BF", "U+21C5..U+21C6", "U+21E3", "U+21EF", "U+2205..U+2206", "U+2223",
      "U+222F", "U+2245..U+2246", "U+2263", "U+226F", "U+2285..U+2286", "U+22A3", "U+22AF",
      "U+22C5..U+22C6", "U+22E3", "U+22EF", "U+2305..U+2306", "U+2323", "U+232F", "U+2345..U+2346",
      "U+2363", "U+236F", "U+2385..U+2386", "U+23A3", "U+23AF", "U+23C5..U+23C6", "U+23E3",
      "U+23EF", "U+2405..U+2406", "U+2423", "U+242F", "U+2445..U+2446", "U+2463", "U+246F",
      "U+2485..U+2486", "U+24A3", "U+24AF", "U+24C5..U+24C6", "U+24E3", "U+24EF", "U+2505..U+2506",
      "U+2523", "U+252F", "U+2545..U+2546", "U+2563", "U+256F", "U+2585..U+2586", "U+25A3",
      "U+25AF", "U+25C5..U+25C6", "U+25E3", "U+25EF", "U+2605..U+2606", "U+2623", "U+262F",
      "U+2645..U+2646", "U+2663", "U+266F", "U+2685..U+2686", "U+26A3", "U+26AF", "U+26C5..U+26C6",
      "U+26E3", "U+26EF", "U+2705..U+2706", "U+2723", "U+272F", "U+2745..U+2746", "U+2763",
      "U+276F", "U+2785..U+2786", "U+27A3", "U+27AF", "U+27C5..U+27C6", "U+27E3", "U+27EF",
      "U+2805..U+2806", "U+2823", "U+282F", "U+2845..U+2846", "U+2863", "U+286F", "U+2885..U+2886",
      "U+28A3", "U+28AF", "U+28C0..U+28FF", "U+2905..U+2906", "U+2923", "U+292F", "U+2945..U+2946",
      "U+2963", "U+296F", "U+2985..U+2986", "U+29A3", "U+29AF", "U+29C5..U+29C6", "U+29E3",
      "U+29EF", "U+2A05..U+2A06", "U+2A23", "U+2A2F", "U+2A45..U+2A46", "U+2A63", "U+2A6F",
      "U+2A85..U+2A86", "U+2AA3", "U+2AAF", "U+2AC5..U+2AC6", "U+2AE3", "U+2AEF", "U+2B05..U+2B06",
      "U+2B23", "U+2B2F", "U+2B45..U+2B46", "U+2B63", "U+2B6F", "U+2B85..U+2B86", "U+2BA3",
      "U+2BAF", "U+2BC0..U+2BFF", "U+2C05..U+2C06", "U+2C23", "U+2C2F", "U+2C45..U+2C46", "U+2C63",
      "U+2C6F", "U+2C85..U+2C86", "U+2CA3", "U+2CAF", "U+2CC5..U+2CC6", "U+2CE3", "U+2CEF",
      "U+2D05..U+2D06", "U+2D23", "U+2D2F", "U+2D45..U+2D46", "U+2D63", "U+2D6F", "U+2D85..U+2D86",
      "U+2DA3", "U+2DAF", "U+2DC5..U+2DC6", "U+2DE3", "U+2DEF", "U+2E05..U+2E06", "U+2E23",
      "U+2E2F", "U+2E45..U+2E46", "U+2E63", "U+2E6F", "U+2E85..U+2E86", "U+2EA3", "U+2EAF",
      "U+2EC5..U+2EC6", "U+2EE3", "U+2EEF", "U+2F05..U+2F06", "U+2F23", "U+2F2F", "U+2F45..U+2F46",
      "U+2F63", "U+2F6F", "U+2F85..U+2F86", "U+2FA3", "U+2FAF", "U+2FC5..U+2FC6", "U+2FE3",
      "U+2FEF", "U+3005..U+3006", "U+3023", "U+302F", "U+3045..U+3046", "U+3063", "U+306F",
      "U+3085..U+3086", "U+30A3", "U+30AF", "U+30C5..U+30C6", "U+30E3", "U+30EF", "U+3105..U+3106",
      "U+3123", "U+312F", "U+3140..U+31BF", "U+31C5..U+31C6", "U+31E3", "U+31EF", "U+3205..U+3206",
      "U+3223", "U+322F", "U+3245..U+3246", "U+3263", "U+326F", "U+3285..U+3286", "U+32A3",
      "U+32AF", "U+32C5..U+32C6", "U+32E3", "U+32EF", "U+3305..U+3306", "U+3323", "U+332F",
      "U+3345..U+3346", "U+3363", "U+336F", "U+3385..U+3386", "U+33A3", "U+33AF", "U+33C5..U+33C6",
      "U+33E3", "U+33EF", "U+4180..U+41BF", "U+4DC5..U+4DC6", "U+4DE3", "U+4DEF", "U+5180..U+51BF",
      "U+6180..U+61BF", "U+7180..U+71BF", "U+8180..U+81BF", "U+9180..U+91BF", "U+A180..U+A1C6",
      "U+A4A3", "U+A4AF", "U+A4C5..U+A4C6", "U+A4E3", "U+A4EF", "U+A505..U+A506", "U+A523",
      "U+A52F", "U+A545..U+A546", "U+A563", "U+A56F", "U+A585..U+A586", "U+A5A3", "U+A5AF",
      "U+A5C5..U+A5C6", "U+A5E3", "U+A5EF", "U+A605..U+A606", "U+A623", "U+A62F", "U+A645..U+A646",
      "U+A663", "U+A66F", "U+A685..U+A686", "U+A6A3", "U+A6AF", "U+A6C5..U+A6C6", "U+A6E3",
      "U+A6EF", "U+A705..U+A706", "U+A723", "U+A72F", "U+A745..U+A746", "U+A763", "U+A76F",
      "U+A785..U+A786", "U+A7A3", "U+A7AF", "U+A7C5..U+A7C6", "U+A7E3", "U+A7EF", "U+A805..U+A806",
      "U+A823", "U+A82F", "U+A845..U+A846", "U+A863", "U+A86F", "U+A885..U+A886", "U+A8A3",
      "U+A8AF", "U+A8C0..U+A8FF", "U+A905..U+A906", "U+A923", "U+A92F", "U+A945..U+A946", "U+A963",
      "U+A96F", "U+A985..U+A986", "U+A9A3", "U+A9AF", "U+A9C5..U+A9C6", "U+A9E3", "U+A9EF",
      "U+AA05..U+AA06", "U+AA23", "U+AA2F", "U+AA45..U+AA46", "U+AA63", "U+AA6F", "U+AA85..U+AA86",
      "U+AAA3", "U+AAAF", "U+AAC5..U+AAC6", "U+AAE3", "U+AAEF", "U+AB05..U+AB06", "U+AB23",
      "U+AB2F", "U+AB45..U+AB46", "U+AB63", "U+AB6F", "U+AB85..U+AB86", "U+ABA3", "U+ABAF",
      "U+ABC0..U+ABFF", "U+B180..U+B1BF", "U+C180..U+C1BF", "U+D180..U+D1BF", "U+D7A3", "U+D7AF",
      "U+D7C5..U+D7C6", "U+D7E3", "U+D7EF", "U+E180..U+E1BF", "U+F180..U+F1BF", "U+F8C0..U+F8FF",
      "U+F905..U+F906", "U+F923", "U+F92F", "U+F945..U+F946", "U+F963", "U+F96F", "U+F985..U+F986",
      "U+F9A3", "U+F9AF", "U+F9C5..U+F9C6", "U+F9E3", "U+F9EF", "U+FA05..U+FA06", "U+FA23",
      "U+FA2F", "U+FA45..U+FA46", "U+FA63", "U+FA6F", "U+FA85..U+FA86", "U+FAA3", "U+FAAF",
      "U+FAC5..U+FAC6", "U+FAE3", "U+FAEF", "U+FB05..U+FB06", "U+FB23", "U+FB2F", "U+FB45..U+FB46",
      "U+FB63", "U+FB6F", "U+FB85..U+FB86", "U+FBA3", "U+FBAF", "U+FBC0..U+FBFF", "U+FC05..U+FC06",
      "U+FC23", "U+FC2F", "U+FC45..U+FC46", "U+FC63", "U+FC6F", "U+FC85..U+FC86", "U+FCA3",
      "U+FCAF", "U+FCC5..U+FCC6", "U+FCE3", "U+FCEF", "U+FD05..U+FD06", "U+FD23", "U+FD2F",
      "U+FD45..U+FD46", "U+FD63", "U+FD6F", "U+FD85..U+FD86", "U+FDA3", "U+FDAF", "U+FDC5..U+FDC6",
      "U+FDE3", "U+FDEF", "U+FE05..U+FE06", "U+FE23", "U+FE2F", "U+FE45..U+FE46", "U+FE63",
      "U+FE6F", "U+FE85..U+FE86", "U+FEA3", "U+FEAF", "U+FEC5..U+FEC6", "U+FEE3", "U+FEEF",
      "U+FF05..U+FF06", "U+FF23", "U+FF2F", "U+FF45..U+FF46", "U+FF63", "U+FF6F", "U+FF85..U+FF86",
      "U+FFA3", "U+FFAF", "U+FFC5..U+FFC6", "U+FFE3", "U+FFEF", "U+10005..U+10006", "U+10023",
      "U+1002F", "U+10045..U+10046", "U+10063", "U+1006F", "U+10085..U+10086", "U+100A3", "U+100AF",
      "U+100C5..U+100C6", "U+100E3", "U+100EF", "U+10105..U+10106", "U+10123", "U+1012F",
      "U+10140..U+101BF", "U+101C5..U+101C6", "U+101E3", "U+101EF", "U+10205..U+10206", "U+10223",
      "U+1022F", "U+10245..U+10246", "U+10263", "U+1026F", "U+10285..U+10286", "U+102A3", "U+102AF",
      "U+102C5..U+102C6", "U+102E3", "U+102EF", "U+10305..U+10306", "U+10323", "U+1032F",
      "U+10345..U+10346", "U+10363", "U+1036F", "U+10385..U+10386", "U+103A3", "U+103AF",
      "U+103C5..U+103C6", "U+103E3", "U+103EF", "U+10405..U+10406", "U+10423", "U+1042F",
      "U+10445..U+10446", "U+10463", "U+1046F", "U+10485..U+10486", "U+104A3", "U+104AF",
      "U+104C5..U+104C6", "U+104E3", "U+104EF", "U+10505..U+10506", "U+10523", "U+1052F",
      "U+10545..U+10546", "U+10563", "U+1056F", "U+10585..U+10586", "U+105A3", "U+105AF",
      "U+105C5..U+105C6", "U+105E3", "U+105EF", "U+10605..U+10606", "U+10623", "U+1062F",
      "U+10645..U+10646", "U+10663", "U+1066F", "U+10685..U+10686", "U+106A3", "U+106AF",
      "U+106C5..U+106C6", "U+106E3", "U+106EF", "U+10705..U+10706", "U+10723", "U+1072F",
      "U+10745..U+10746", "U+10763", "U+1076F", "U+10785..U+10786", "U+107A3", "U+107AF",
      "U+107C5..U+107C6", "U+107E3", "U+107EF", "U+10805..U+10806", "U+10823", "U+1082F",
      "U+10845..U+10846", "U+10863", "U+1086F", "U+10885..U+10886", "U+108A3", "U+108AF",
      "U+108C0..U+108FF", "U+10905..U+10906", "U+10923", "U+1092F", "U+10945..U+10946", "U+10963",
      "U+1096F", "U+10985..U+10986", "U+109A3", "U+109AF", "U+109C5..U+109C6", "U+109E3", "U+109EF",
      "U+10A05..U+10A06", "U+10A23", "U+10A2F", "U+10A45..U+10A46", "U+10A63", "U+10A6F",
      "U+10A85..U+10A86", "U+10AA3", "U+10AAF", "U+10AC5..U+10AC6", "U+10AE3", "U+10AEF",
      "U+10B05..U+10B06", "U+10B23", "U+10B2F", "U+10B45..U+10B46", "U+10B63", "U+10B6F",
      "U+10B85..U+10B86", "U+10BA3", "U+10BAF", "U+10BC0..U+10BFF", "U+10C05..U+10C06", "U+10C23",
      "U+10C2F", "U+10C45..U+10C46", "U+10C63", "U+10C6F", "U+10C85..U+10C86", "U+10CA3", "U+10CAF",
      "U+10CC5..U+10CC6", "U+10CE3", "U+10CEF", "U+10D05..U+10D06", "U+10D23", "U+10D2F",
      "U+10D45..U+10D46", "U+10D63", "U+10D6F", "U+10D85..U+10D86", "U+10DA3", "U+10DAF",
      "U+10DC5..U+10DC6", "U+10DE3", "U+10DEF", "U+10E05..U+10E06", "U+10E23", "U+10E2F",
      "U+10E45..U+10E46", "U+10E63", "U+10E6F", "U+10E85..U+10E86", "U+10EA3", "U+10EAF",
      "U+10EC5..U+10EC6", "U+10EE3", "U+10EEF", "U+10F05..U+10F06", "U+10F23", "U+10F2F",
      "U+10F45..U+10F46", "U+10F63", "U+10F6F", "U+10F85..U+10F86", "U+10FA3", "U+10FAF",
      "U+10FC5..U+10FC6", "U+10FE3", "U+10FEF", "U+11005..U+11006", "U+11023", "U+1102F",
      "U+11045..U+11046", "U+11063", "U+1106F", "U+11085..U+11086", "U+110A3", "U+110AF",
      "U+110C5..U+110C6", "U+110E3", "U+110EF", "U+11105..U+11106", "U+11123", "U+1112F",
      "U+11140..U+111BF", "U+111C5..U+111C6", "U+111E3", "U+111EF", "U+11205..U+11206", "U+11223",
      "U+1122F", "U+11245..U+11246", "U+11263", "U+1126F", "U+11285..U+11286", "U+112A3", "U+112AF",
      "U+112C5..U+112C6", "U+112E3", "U+112EF", "U+11305..U+11306", "U+11323", "U+1132F",
      "U+11345..U+11346", "U+11363", "U+1136F", "U+11385..U+11386", "U+113A3", "U+113AF",
      "U+113C5..U+113C6", "U+113E3", "U+113EF", "U+11405..U+11406", "U+11423", "U+1142F",
      "U+11445..U+11446", "U+11463", "U+1146F", "U+11485..U+11486", "U+114A3", "U+114AF",
      "U+114C5..U+114C6", "U+114E3", "U+114EF", "U+11505..U+11506", "U+11523", "U+1152F",
      "U+11545..U+11546", "U+11563", "U+1156F", "U+11585..U+11586", "U+115A3", "U+115AF",
      "U+115C5..U+115C6", "U+115E3", "U+115EF", "U+11605..U+11606", "U+11623", "U+1162F",
      "U+11645..U+11646", "U+11663", "U+1166F", "U+11685..U+11686", "U+116A3", "U+116AF",
      "U+116C5..U+116C6", "U+116E3", "U+116EF", "U+11705..U+11706", "U+11723", "U+1172F",
      "U+11745..U+11746", "U+11763", "U+1176F", "U+11785..U+11786", "U+117A3", "U+117AF",
      "U+117C5..U+117C6", "U+117E3", "U+117EF", "U+11805..U+11806", "U+11823", "U+1182F",
      "U+11845..U+11846", "U+11863", "U+1186F", "U+11885..U+11886", "U+118A3", "U+118AF",
      "U+118C0..U+118FF", "U+11905..U+11906", "U+11923", "U+1192F", "U+11945..U+11946", "U+11963",
      "U+1196F", "U+11985..U+11986", "U+119A3", "U+119AF", "U+119C5..U+119C6", "U+119E3", "U+119EF",
      "U+11A05..U+11A06", "U+11A23", "U+11A2F", "U+11A45..U+11A46", "U+11A63", "U+11A6F",
      "U+11A85..U+11A86", "U+11AA3", "U+11AAF", "U+11AC5..U+11AC6", "U+11AE3", "U+11AEF",
      "U+11B05..U+11B06", "U+11B23", "U+11B2F", "U+11B45..U+11B46", "U+11B63", "U+11B6F",
      "U+11B85..U+11B86", "U+11BA3", "U+11BAF", "U+11BC0..U+11BFF", "U+11C05..U+11C06", "U+11C23",
      "U+11C2F", "U+11C45..U+11C46", "U+11C63", "U+11C6F", "U+11C85..U+11C86", "U+11CA3", "U+11CAF",
      "U+11CC5..U+11CC6", "U+11CE3", "U+11CEF", "U+11D05..U+11D06", "U+11D23", "U+11D2F",
      "U+11D45..U+11D46", "U+11D63", "U+11D6F", "U+11D85..U+11D86", "U+11DA3", "U+11DAF",
      "U+11DC5..U+11DC6", "U+11DE3", "U+11DEF", "U+11E05..U+11E06", "U+11E23", "U+11E2F",
      "U+11E45..U+11E46", "U+11E63", "U+11E6F", "U+11E85..U+11E86", "U+11EA3", "U+11EAF",
      "U+11EC5..U+11EC6", "U+11EE3", "U+11EEF", "U+11F05..U+11F06", "U+11F23", "U+11F2F",
      "U+11F45..U+11F46", "U+11F63", "U+11F6F", "U+11F85..U+11F86", "U+11FA3", "U+11FAF",
      "U+11FC5..U+11FC6", "U+11FE3", "U+11FEF", "U+12180..U+121BF", "U+123A3", "U+123AF",
      "U+123C5..U+123C6", "U+123E3", "U+123EF", "U+12405..U+12406", "U+12423", "U+1242F",
      "U+12445..U+12446", "U+12463", "U+1246F", "U+12485..U+12486", "U+124A3", "U+124AF",
      "U+124C5..U+124C6", "U+124E3", "U+124EF", "U+12505..U+12506", "U+12523", "U+1252F",
      "U+12545..U+12546", "U+12563", "U+1256F", "U+12585..U+12586", "U+125A3", "U+125AF",
      "U+125C5..U+125C6", "U+125E3", "U+125EF", "U+12605..U+12606", "U+12623", "U+1262F",
      "U+12645..U+12646", "U+12663", "U+1266F", "U+12685..U+12686", "U+12FA3", "U+12FAF",
      "U+12FC5..U+12FC6", "U+12FE3", "U+12FEF", "U+13180..U+131BF", "U+1342F", "U+13445..U+13446",
      "U+138C0..U+138FF", "U+13BC0..U+13BFF", "U+14140..U+1417F", "U+14646", "U+148C0..U+148FF",
      "U+14BC0..U+14BFF", "U+15140..U+1517F", "U+158C0..U+158FF", "U+15BC0..U+15BFF",
      "U+16105..U+16106", "U+16123", "U+1612F", "U+16180..U+161BF", "U+16A45..U+16A46", "U+16A63",
      "U+16A6F", "U+16A85..U+16A86", "U+16AA3", "U+16AAF", "U+16AC5..U+16AC6", "U+16AE3", "U+16AEF",
      "U+16B05..U+16B06", "U+16B23", "U+16B2F", "U+16B45..U+16B46", "U+16B63", "U+16B6F",
      "U+16B85..U+16B86", "U+16BA3", "U+16BAF", "U+16BC0..U+16BFF", "U+16C05..U+16C06", "U+16C23",
      "U+16C2F", "U+16C45..U+16C46", "U+16C63", "U+16C6F", "U+16C85..U+16C86", "U+16CA3", "U+16CAF",
      "U+16CC5..U+16CC6", "U+16CE3", "U+16CEF", "U+16D05..U+16D06", "U+16D23", "U+16D2F",
      "U+16D45..U+16D46", "U+16D63", "U+16D6F", "U+16D85..U+16D86", "U+16DA3", "U+16DAF",
      "U+16DC5..U+16DC6", "U+16DE3", "U+16DEF", "U+16E05..U+16E06", "U+16E23", "U+16E2F",
      "U+16E45..U+16E46", "U+16E63", "U+16E6F", "U+16E85..U+16E86", "U+16EA3", "U+16EAF",
      "U+16EC5..U+16EC6", "U+16EE3", "U+16EEF", "U+16F05..U+16F06", "U+16F23", "U+16F2F",
      "U+16F45..U+16F46", "U+16F63", "U+16F6F", "U+16F85..U+16F86", "U+16FA3", "U+16FAF",
      "U+16FC5..U+16FC6", "U+16FE3", "U+16FEF", "U+17180..U+171BF", "U+18180..U+181BF", "U+18CE3",
      "U+18CEF", "U+18D05..U+18D06", "U+18D23", "U+18D2F", "U+18D45..U+18D46", "U+18D63", "U+18D6F",
      "U+18D85..U+18D86", "U+18DA3", "U+18DAF", "U+18DC5..U+18DC6", "U+18DE3", "U+18DEF",
      "U+19180..U+191BF", "U+191C5..U+191C6", "U+198C0..U+198FF", "U+19BC0..U+19BFF",
      "U+1A140..U+1A17F", "U+1A8C0..U+1A8FF", "U+1ABC0..U+1ABFF", "U+1AFEF", "U+1B005..U+1B006",
      "U+1B023", "U+1B02F", "U+1B045..U+1B046", "U+1B063", "U+1B06F", "U+1B085..U+1B086", "U+1B0A3",
      "U+1B0AF", "U+1B0C5..U+1B0C6", "U+1B0E3", "U+1B0EF", "U+1B105..U+1B106", "U+1B123", "U+1B12F",
      "U+1B140..U+1B1BF", "U+1B1C5..U+1B1C6", "U+1B1E3", "U+1B1EF", "U+1B205..U+1B206", "U+1B223",
      "U+1B22F", "U+1B245..U+1B246", "U+1B263", "U+1B26F", "U+1B285..U+1B286", "U+1B2A3", "U+1B2AF",
      "U+1B2C5..U+1B2C6", "U+1B2E3", "U+1B2EF", "U+1B8C0..U+1B8FF", "U+1BBC0..U+1BBFF",
      "U+1BC05..U+1BC06", "U+1BC23", "U+1BC2F", "U+1BC45..U+1BC46", "U+1BC63", "U+1BC6F",
      "U+1BC85..U+1BC86", "U+1BCA3", "U+1C180..U+1C1BF", "U+1CBC0..U+1CBFF", "U+1CC05..U+1CC06",
      "U+1CC23", "U+1CC2F", "U+1CC45..U+1CC46", "U+1CC63", "U+1CC6F", "U+1CC85..U+1CC86", "U+1CCA3",
      "U+1CCAF", "U+1CCC5..U+1CCC6", "U+1CCE3", "U+1CCEF", "U+1CD05..U+1CD06", "U+1CD23", "U+1CD2F",
      "U+1CD45..U+1CD46", "U+1CD63", "U+1CD6F", "U+1CD85..U+1CD86", "U+1CDA3", "U+1CDAF",
      "U+1CDC5..U+1CDC6", "U+1CDE3", "U+1CDEF", "U+1CE05..U+1CE06", "U+1CE23", "U+1CE2F",
      "U+1CE45..U+1CE46", "U+1CE63", "U+1CE6F", "U+1CE85..U+1CE86", "U+1CEA3", "U+1CEAF",
      "U+1CEC5..U+1CEC6", "U+1CEE3", "U+1CEEF", "U+1CF05..U+1CF06", "U+1CF23", "U+1CF2F",
      "U+1CF45..U+1CF46", "U+1CF63", "U+1CF6F", "U+1CF85..U+1CF86", "U+1CFA3", "U+1CFAF",
      "U+1CFC5..U+1CFC6", "U+1CFE3", "U+1CFEF", "U+1D005..U+1D006", "U+1D023", "U+1D02F",
      "U+1D045..U+1D046", "U+1D063", "U+1D06F", "U+1D085..U+1D086", "U+1D0A3", "U+1D0AF",
      "U+1D0C5..U+1D0C6", "U+1D0E3", "U+1D0EF", "U+1D105..U+1D106", "U+1D123", "U+1D12F",
      "U+1D140..U+1D1BF", "U+1D1C5..U+1D1C6", "U+1D1E3", "U+1D1EF", "U+1D205..U+1D206", "U+1D223",
      "U+1D22F", "U+1D245..U+1D246", "U+1D263", "U+1D26F", "U+1D285..U+1D286", "U+1D2A3", "U+1D2AF",
      "U+1D2C5..U+1D2C6", "U+1D2E3", "U+1D2EF", "U+1D305..U+1D306", "U+1D323", "U+1D32F",
      "U+1D345..U+1D346", "U+1D363", "U+1D36F", "U+1D385..U+1D386", "U+1D3A3", "U+1D3AF",
      "U+1D3C5..U+1D3C6", "U+1D3E3", "U+1D3EF", "U+1D405..U+1D406", "U+1D423", "U+1D42F",
      "U+1D445..U+1D446", "U+1D463", "U+1D46F", "U+1D485..U+1D486", "U+1D4A3", "U+1D4AF",
      "U+1D4C5..U+1D4C6", "U+1D4E3", "U+1D4EF", "U+1D505..U+1D506", "U+1D523", "U+1D52F",
      "U+1D545..U+1D546", "U+1D563", "U+1D56F", "U+1D585..U+1D586", "U+1D5A3", "U+1D5AF",
      "U+1D5C5..U+1D5C6", "U+1D5E3", "U+1D5EF", "U+1D605..U+1D606", "U+1D623", "U+1D62F",
      "U+1D645..U+1D646", "U+1D663", "U+1D66F", "U+1D685..U+1D686", "U+1D6A3", "U+1D6AF",
      "U+1D6C5..U+1D6C6", "U+1D6E3", "U+1D6EF", "U+1D705..U+1D706", "U+1D723", "U+1D72F",
      "U+1D745..U+1D746", "U+1D763", "U+1D76F", "U+1D785..U+1D786", "U+1D7A3", "U+1D7AF",
      "U+1D7C5..U+1D7C6", "U+1D7E3", "U+1D7EF", "U+1D805..U+1D806", "U+1D823", "U+1D82F",
      "U+1D845..U+1D846", "U+1D863", "U+1D86F", "U+1D885..U+1D886", "U+1D8A3", "U+1D8AF",
      "U+1D8C0..U+1D8FF", "U+1D905..U+1D906", "U+1D923", "U+1D92F", "U+1D945..U+1D946", "U+1D963",
      "U+1D96F", "U+1D985..U+1D986", "U+1D9A3", "U+1D9AF", "U+1D9C5..U+1D9C6", "U+1D9E3", "U+1D9EF",
      "U+1DA05..U+1DA06", "U+1DA23", "U+1DA2F", "U+1DA45..U+1DA46", "U+1DA63", "U+1DA6F",
      "U+1DA85..U+1DA86", "U+1DAA3", "U+1DAAF", "U+1DAC5..U+1DAC6", "U+1DAE3", "U+1DAEF",
      "U+1DB05..U+1DB06", "U+1DF05..U+1DF06", "U+1DF23", "U+1DF2F", "U+1DF45..U+1DF46", "U+1DF63",
      "U+1DF6F", "U+1DF85..U+1DF86", "U+1DFA3", "U+1DFAF", "U+1DFC5..U+1DFC6", "U+1DFE3", "U+1DFEF",
      "U+1E005..U+1E006", "U+1E023", "U+1E02F", "U+1E045..U+1E046", "U+1E063", "U+1E06F",
      "U+1E085..U+1E086", "U+1E0A3", "U+1E0AF", "U+1E0C5..U+1E0C6", "U+1E0E3", "U+1E0EF",
      "U+1E105..U+1E106", "U+1E123", "U+1E12F", "U+1E140..U+1E1BF", "U+1E1C5..U+1E1C6", "U+1E1E3",
      "U+1E1EF", "U+1E205..U+1E206", "U+1E223", "U+1E22F", "U+1E245..U+1E246", "U+1E263", "U+1E26F",
      "U+1E285..U+1E286", "U+1E2A3", "U+1E2AF", "U+1E2C5..U+1E2C6", "U+1E2E3", "U+1E2EF",
      "U+1E305..U+1E306", "U+1E323", "U+1E32F", "U+1E345..U+1E346", "U+1E363", "U+1E36F",
      "U+1E385..U+1E386", "U+1E3A3", "U+1E3AF", "U+1E3C5..U+1E3C6", "U+1E3E3", "U+1E3EF",
      "U+1E405..U+1E406", "U+1E423", "U+1E42F", "U+1E445..U+1E446", "U+1E463", "U+1E46F",
      "U+1E485..U+1E486", "U+1E4A3", "U+1E4AF", "U+1E4C5..U+1E4C6", "U+1E4E3", "U+1E4EF",
      "U+1E505..U+1E506", "U+1E523", "U+1E52F", "U+1E545..U+1E546", "U+1E563", "U+1E56F",
      "U+1E585..U+1E586", "U+1E5A3", "U+1E5AF", "U+1E5C5..U+1E5C6", "U+1E5E3", "U+1E5EF",
      "U+1E605..U+1E606", "U+1E623", "U+1E62F", "U+1E645..U+1E646", "U+1E663", "U+1E66F",
      "U+1E685..U+1E686", "U+1E6A3", "U+1E6AF", "U+1E6C5..U+1E6C6", "U+1E6E3", "U+1E6EF",
      "U+1E705..U+1E706", "U+1E723", "U+1E72F", "U+1E745..U+1E746", "U+1E763", "U+1E76F",
      "U+1E785..U+1E786", "U+1E7A3", "U+1E7AF", "U+1E7C5..U+1E7C6", "U+1E7E3", "U+1E7EF",
      "U+1E805..U+1E806", "U+1E823", "U+1E82F", "U+1E845..U+1E846", "U+1E863", "U+1E86F",
      "U+1E885..U+1E886", "U+1E8A3", "U+1E8AF", "U+1E8C0..U+1E8FF", "U+1E905..U+1E906", "U+1E923",
      "U+1E92F", "U+1E945..U+1E946", "U+1EBC0..U+1EBFF", "U+1EC85..U+1EC86", "U+1ECA3", "U+1ECAF",
      "U+1ECC5..U+1ECC6", "U+1ECE3", "U+1ECEF", "U+1ED05..U+1ED06", "U+1ED23", "U+1ED2F",
      "U+1ED45..U+1ED46", "U+1ED63", "U+1ED6F", "U+1ED85..U+1ED86", "U+1EDA3", "U+1EDAF",
      "U+1EDC5..U+1EDC6", "U+1EDE3", "U+1EDEF", "U+1EE05..U+1EE06", "U+1EE23", "U+1EE2F",
      "U+1EE45..U+1EE46", "U+1EE63", "U+1EE6F", "U+1EE85..U+1EE86", "U+1EEA3", "U+1EEAF",
      "U+1EEC5..U+1EEC6", "U+1EEE3", "U+1EEEF", "U+1EF05..U+1EF06", "U+1EF23", "U+1EF2F",
      "U+1EF45..U+1EF46", "U+1EF63", "U+1EF6F", "U+1EF85..U+1EF86", "U+1EFA3", "U+1EFAF",
      "U+1EFC5..U+1EFC6", "U+1EFE3", "U+1EFEF", "U+1F005..U+1F006", "U+1F023", "U+1F02F",
      "U+1F045..U+1F046", "U+1F063", "U+1F06F", "U+1F085..U+1F086", "U+1F0A3", "U+1F0AF",
      "U+1F0C5..U+1F0C6", "U+1F0E3", "U+1F0EF", "U+1F105..U+1F106", "U+1F123", "U+1F12F",
      "U+1F140..U+1F1BF", "U+1F1C5..U+1F1C6", "U+1F1E3", "U+1F1EF", "U+1F205..U+1F206", "U+1F223",
      "U+1F22F", "U+1F245..U+1F246", "U+1F263", "U+1F26F", "U+1F285..U+1F286", "U+1F2A3", "U+1F2AF",
      "U+1F2C5..U+1F2C6", "U+1F2E3", "U+1F2EF", "U+1F305..U+1F306", "U+1F323", "U+1F32F",
      "U+1F345..U+1F346", "U+1F363", "U+1F36F", "U+1F385..U+1F386", "U+1F3A3", "U+1F3AF",
      "U+1F3C5..U+1F3C6", "U+1F3E3", "U+1F3EF", "U+1F6E3", "U+1F6EF", "U+1F705..U+1F706", "U+1F723",
      "U+1F72F", "U+1F745..U+1F746", "U+1F763", "U+1F76F", "U+1F785..U+1F786", "U+1F7A3", "U+1F7AF",
      "U+1F7C5..U+1F7C6", "U+1F7E3", "U+1F7EF", "U+1F805..U+1F806", "U+1F823", "U+1F82F",
      "U+1F845..U+1F846", "U+1F863", "U+1F86F", "U+1F885..U+1F886", "U+1F8A3", "U+1F8AF",
      "U+1F8C0..U+1F8FF", "U+1F905..U+1F906", "U+1F923", "U+1F92F", "U+1F945..U+1F946", "U+1F963",
      "U+1F96F", "U+1F985..U+1F986", "U+1F9A3", "U+1F9AF", "U+1F9C5..U+1F9C6", "U+1F9E3", "U+1F9EF",
      "U+1FA05..U+1FA06", "U+1FA23", "U+1FA2F", "U+1FA45..U+1FA46", "U+1FA63", "U+1FA6F",
      "U+1FA85..U+1FA86", "U+1FAA3", "U+1FAAF", "U+1FAC5..U+1FAC6", "U+1FAE3", "U+1FAEF",
      "U+1FB05..U+1FB06", "U+1FB23", "U+1FB2F", "U+1FB45..U+1FB46", "U+1FB63", "U+1FB6F",
      "U+1FB85..U+1FB86", "U+1FBA3", "U+1FBAF", "U+1FBC0..U+1FBFF", "U+20180..U+201BF",
      "U+21180..U+211BF", "U+22180..U+221BF", "U+23000..U+23FFF", "U+24180..U+241BF",
      "U+25180..U+251BF", "U+26180..U+261BF", "U+27180..U+271BF", "U+28180..U+281BF",
      "U+29180..U+291BF", "U+2A180..U+2A1BF", "U+2A6E3", "U+2A6EF", "U+2B180..U+2B1BF",
      "U+2C180..U+2C1BF", "U+2CEAF", "U+2D180..U+2D1BF", "U+2E180..U+2E1BF", "U+2EBC0..U+2EBFF",
      "U+2F000..U+2FFFF", "U+30180..U+301BF", "U+31180..U+311BF", "U+318C0..U+318FF",
      "U+31BC0..U+31BFF", "U+32140..U+3217F", "U+328C0..U+328FF", "U+32BC0..U+32BFF",
      "U+33140..U+3317F", "U+338C0..U+338FF", "U+33BC0..U+33BFF", "U+34140..U+3417F",
      "U+348C0..U+348FF", "U+34BC0..U+34BFF", "U+35140..U+3517F", "U+358C0..U+358FF",
      "U+35BC0..U+35BFF", "U+36140..U+3617F", "U+368C0..U+368FF", "U+36BC0..U+36BFF",
      "U+37140..U+3717F", "U+378C0..U+378FF", "U+37BC0..U+37BFF", "U+38140..U+3817F",
      "U+388C0..U+388FF", "U+38BC0..U+38BFF", "U+39140..U+3917F", "U+398C0..U+398FF",
      "U+39BC0..U+39BFF", "U+3A140..U+3A17F", "U+3A8C0..U+3A8FF", "U+3ABC0..U+3ABFF",
      "U+3B140..U+3B17F", "U+3B8C0..U+3B8FF", "U+3BBC0..U+3BBFF", "U+3C140..U+3C17F",
      "U+3C8C0..U+3C8FF", "U+3CBC0..U+3CBFF", "U+3D180..U+3D1BF", "U+3E180..U+3E1BF",
      "U+3F180..U+3F1BF", "U+40140..U+4017F", "U+408C0..U+408FF", "U+40BC0..U+40BFF",
      "U+41140..U+4117F", "U+418C0..U+418FF", "U+41BC0..U+41BFF", "U+42140..U+4217F",
      "U+428C0..U+428FF", "U+42BC0..U+42BFF", "U+43140..U+4317F", "U+438C0..U+438FF",
      "U+43BC0..U+43BFF", "U+44140..U+4417F", "U+448C0..U+448FF", "U+44BC0..U+44BFF",
      "U+45000..U+46FFF", "U+47140..U+4717F", "U+478C0..U+478FF", "U+47BC0..U+47BFF",
      "U+48140..U+4817F", "U+488C0..U+488FF", "U+48BC0..U+48BFF", "U+49140..U+4917F",
      "U+498C0..U+498FF", "U+49BC0..U+49BFF", "U+4A140..U+4A17F", "U+4A8C0..U+4A8FF",
      "U+4ABC0..U+4ABFF", "U+4B140..U+4B17F", "U+4B8C0..U+4B8FF", "U+4BBC0..U+4BBFF",
      "U+4C140..U+4C17F", "U+4C8C0..U+4C8FF", "U+4CBC0..U+4CBFF", "U+4D140..U+4D17F",
      "U+4D8C0..U+4D8FF", "U+4DBC0..U+4DBFF", "U+4E140..U+4E17F", "U+4E8C0..U+4E8FF",
      "U+4EBC0..U+4EBFF", "U+4F140..U+4F17F", "U+4F8C0..U+4F8FF", "U+4FBC0..U+4FBFF",
      "U+50140..U+5017F", "U+508C0..U+508FF", "U+50BC0..U+50BFF", "U+51140..U+5117F",
      "U+518C0..U+518FF", "U+51BC0..U+51BFF", "U+52140..U+5217F", "U+528C0..U+528FF",
      "U+52BC0..U+52BFF", "U+53140..U+5317F", "U+538C0..U+538FF", "U+53BC0..U+53BFF",
      "U+54140..U+5417F", "U+548C0..U+548FF", "U+54BC0..U+54BFF", "U+55140..U+5517F",
      "U+558C0..U+558FF", "U+55BC0..U+55BFF", "U+56140..U+5617F", "U+568C0..U+568FF",
      "U+56BC0..U+56BFF", "U+57140..U+5717F", "U+578C0..U+578FF", "U+57BC0..U+57BFF",
      "U+58140..U+5817F", "U+588C0..U+588FF", "U+58BC0..U+58BFF", "U+59140..U+5917F",
      "U+598C0..U+598FF", "U+59BC0..U+59BFF", "U+5A140..U+5A17F", "U+5A8C0..U+5A8FF",
      "U+5ABC0..U+5ABFF", "U+5B140..U+5B17F", "U+5B8C0..U+5B8FF", "U+5BBC0..U+5BBFF",
      "U+5C140..U+5C17F", "U+5C8C0..U+5C8FF", "U+5CBC0..U+5CBFF", "U+5D140..U+5D17F",
      "U+5D8C0..U+5D8FF", "U+5DBC0..U+5DBFF", "U+5E140..U+5E17F", "U+5E8C0..U+5E8FF",
      "U+5EBC0..U+5EBFF", "U+5F140..U+5F17F", "U+5F8C0..U+5F8FF", "U+5FBC0..U+5FBFF",
      "U+60140..U+6017F", "U+608C0..U+608FF", "U+60BC0..U+60BFF", "U+61140..U+6117F",
      "U+618C0..U+618FF", "U+61BC0..U+61BFF", "U+62140..U+6217F", "U+628C0..U+628FF",
      "U+62BC0..U+62BFF", "U+63000..U+63FFF", "U+64140..U+6417F", "U+648C0..U+648FF",
      "U+64BC0..U+64BFF", "U+65140..U+6517F", "U+658C0..U+658FF", "U+65BC0..U+65BFF",
      "U+66140..U+6617F", "U+668C0..U+668FF", "U+66BC0..U+66BFF", "U+67140..U+6717F",
      "U+678C0..U+678FF", "U+67BC0..U+67BFF", "U+68140..U+6817F", "U+688C0..U+688FF",
      "U+68BC0..U+68BFF", "U+69140..U+6917F", "U+698C0..U+698FF", "U+69BC0..U+69BFF",
      "U+6A140..U+6A17F", "U+6A8C0..U+6A8FF", "U+6ABC0..U+6ABFF", "U+6B140..U+6B17F",
      "U+6B8C0..U+6B8FF", "U+6BBC0..U+6BBFF", "U+6C140..U+6C17F", "U+6C8C0..U+6C8FF",
      "U+6CBC0..U+6CBFF", "U+6D140..U+6D17F", "U+6D8C0..U+6D8FF", "U+6DBC0..U+6DBFF",
      "U+6E140..U+6E17F", "U+6E8C0..U+6E8FF", "U+6EBC0..U+6EBFF", "U+6F000..U+6FFFF",
      "U+70140..U+7017F", "U+708C0..U+708FF", "U+70BC0..U+70BFF", "U+71140..U+7117F",
      "U+718C0..U+718FF", "U+71BC0..U+71BFF", "U+72140..U+7217F", "U+728C0..U+728FF",
      "U+72BC0..U+72BFF", "U+73140..U+7317F", "U+738C0..U+738FF", "U+73BC0..U+73BFF",
      "U+74140..U+7417F", "U+748C0..U+748FF", "U+74BC0..U+74BFF", "U+75140..U+7517F",
      "U+758C0..U+758FF", "U+75BC0..U+75BFF", "U+76140..U+7617F", "U+768C0..U+768FF",
      "U+76BC0..U+76BFF", "U+77140..U+7717F", "U+778C0..U+778FF", "U+77BC0..U+77BFF",
      "U+78140..U+7817F", "U+788C0..U+788FF", "U+78BC0..U+78BFF", "U+79140..U+7917F",
      "U+798C0..U+798FF", "U+79BC0..U+79BFF", "U+7A140..U+7A17F", "U+7A8C0..U+7A8FF",
      "U+7ABC0..U+7ABFF", "U+7B140..U+7B17F", "U+7B8C0..U+7B8FF", "U+7BBC0..U+7BBFF",
      "U+7C140..U+7C17F", "U+7C8C0..U+7C8FF", "U+7CBC0..U+7CBFF", "U+7D140..U+7D17F",
      "U+7D8C0..U+7D8FF", "U+7DBC0..U+7DBFF", "U+7E140..U+7E17F", "U+7E8C0..U+7E8FF",
      "U+7EBC0..U+7EBFF", "U+7F140..U+7F17F", "U+7F8C0..U+7F8FF", "U+7FBC0..U+7FBFF",
      "U+80140..U+8017F", "U+808C0..U+808FF", "U+80BC0..U+80BFF", "U+81140..U+8117F",
      "U+818C0..U+818FF", "U+81BC0..U+81BFF", "U+82140..U+8217F", "U+828C0..U+828FF",
      "U+82BC0..U+82BFF", "U+83140..U+8317F", "U+838C0..U+838FF", "U+83BC0..U+83BFF",
      "U+84140..U+8417F", "U+848C0..U+848FF", "U+84BC0..U+84BFF", "U+85000..U+86FFF",
      "U+87140..U+8717F", "U+878C0..U+878FF", "U+87BC0..U+87BFF", "U+88140..U+8817F",
      "U+888C0..U+888FF", "U+88BC0..U+88BFF", "U+89140..U+8917F", "U+898C0..U+898FF",
      "U+89BC0..U+89BFF", "U+8A140..U+8A17F", "U+8A8C0..U+8A8FF", "U+8ABC0..U+8ABFF",
      "U+8B140..U+8B17F", "U+8B8C0..U+8B8FF", "U+8BBC0..U+8BBFF", "U+8C140..U+8C17F",
      "U+8C8C0..U+8C8FF", "U+8CBC0..U+8CBFF", "U+8D140..U+8D17F", "U+8D8C0..U+8D8FF",
      "U+8DBC0..U+8DBFF", "U+8E140..U+8E17F", "U+8E8C0..U+8E8FF", "U+8EBC0..U+8EBFF",
      "U+8F140..U+8F17F", "U+8F8C0..U+8F8FF", "U+8FBC0..U+8FBFF", "U+90140..U+9017F",
      "U+908C0..U+908FF", "U+90BC0..U+90BFF", "U+91140..U+9117F", "U+918C0..U+918FF",
      "U+91BC0..U+91BFF", "U+92140..U+9217F", "U+928C0..U+928FF", "U+92BC0..U+92BFF",
      "U+93140..U+9317F", "U+938C0..U+938FF", "U+93BC0..U+93BFF", "U+94140..U+9417F",
      "U+948C0..U+948FF", "U+94BC0..U+94BFF", "U+95140..U+9517F", "U+958C0..U+958FF",
      "U+95BC0..U+95BFF", "U+96140..U+9617F", "U+968C0..U+968FF", "U+96BC0..U+96BFF",
      "U+97140..U+9717F", "U+978C0..U+978FF", "U+97BC0..U+97BFF", "U+98140..U+9817F",
      "U+988C0..U+988FF", "U+98BC0..U+98BFF", "U+99140..U+9917F", "U+998C0..U+998FF",
      "U+99BC0..U+99BFF", "U+9A140..U+9A17F", "U+9A8C0..U+9A8FF", "U+9ABC0..U+9ABFF",
      "U+9B140..U+9B17F", "U+9B8C0..U+9B8FF", "U+9BBC0..U+9BBFF", "U+9C140..U+9C17F",
      "U+9C8C0..U+9C8FF", "U+9CBC0..U+9CBFF", "U+9D140..U+9D17F", "U+9D8C0..U+9D8FF",
      "U+9DBC0..U+9DBFF", "U+9E140..U+9E17F", "U+9E8C0..U+9E8FF", "U+9EBC0..U+9EBFF",
      "U+9F140..U+9F17F", "U+9F8C0..U+9F8FF", "U+9FBC0..U+9FBFF", "U+A0140..U+A017F",
      "U+A08C0..U+A08FF", "U+A0BC0..U+A0BFF", "U+A1140..U+A117F", "U+A18C0..U+A18FF",
      "U+A1BC0..U+A1BFF", "U+A2140..U+A217F", "U+A28C0..U+A28FF", "U+A2BC0..U+A2BFF",
      "U+A3000..U+A3FFF", "U+A4140..U+A417F", "U+A48C0..U+A48FF", "U+A4BC0..U+A4BFF",
      "U+A5140..U+A517F", "U+A58C0..U+A58FF", "U+A5BC0..U+A5BFF", "U+A6140..U+A617F",
      "U+A68C0..U+A68FF", "U+A6BC0..U+A6BFF", "U+A7140..U+A717F", "U+A78C0..U+A78FF",
      "U+A7BC0..U+A7BFF", "U+A8140..U+A817F", "U+A88C0..U+A88FF", "U+A8BC0..U+A8BFF",
      "U+A9140..U+A917F", "U+A98C0..U+A98FF", "U+A9BC0..U+A9BFF", "U+AA140..U+AA17F",
      "U+AA8C0..U+AA8FF", "U+AABC0..U+AABFF", "U+AB140..U+AB17F", "U+AB8C0..U+AB8FF",
      "U+ABBC0..U+ABBFF", "U+AC140..U+AC17F", "U+AC8C0..U+AC8FF", "U+ACBC0..U+ACBFF",
      "U+AD140..U+AD17F", "U+AD8C0..U+AD8FF", "U+ADBC0..U+ADBFF", "U+AE140..U+AE17F",
      "U+AE8C0..U+AE8FF", "U+AEBC0..U+AEBFF", "U+AF000..U+AFFFF", "U+B0140..U+B017F",
      "U+B08C0..U+B08FF", "U+B0BC0..U+B0BFF", "U+B1140..U+B117F", "U+B18C0..U+B18FF",
      "U+B1BC0..U+B1BFF", "U+B2140..U+B217F", "U+B28C0..U+B28FF", "U+B2BC0..U+B2BFF",
      "U+B3140..U+B317F", "U+B38C0..U+B38FF", "U+B3BC0..U+B3BFF", "U+B4140..U+B417F",
      "U+B48C0..U+B48FF", "U+B4BC0..U+B4BFF", "U+B5140..U+B517F", "U+B58C0..U+B58FF",
      "U+B5BC0..U+B5BFF", "U+B6140..U+B617F", "U+B68C0..U+B68FF", "U+B6BC0..U+B6BFF",
      "U+B7140..U+B717F", "U+B78C0..U+B78FF", "U+B7BC0..U+B7BFF", "U+B8140..U+B817F",
      "U+B88C0..U+B88FF", "U+B8BC0..U+B8BFF", "U+B9140..U+B917F", "U+B98C0..U+B98FF",
      "U+B9BC0..U+B9BFF", "U+BA140..U+BA17F", "U+BA8C0..U+BA8FF", "U+BABC0..U+BABFF",
      "U+BB140..U+BB17F", "U+BB8C0..U+BB8FF", "U+BBBC0..U+BBBFF", "U+BC140..U+BC17F",
      "U+BC8C0..U+BC8FF", "U+BCBC0..U+BCBFF", "U+BD140..U+BD17F", "U+BD8C0..U+BD8FF",
      "U+BDBC0..U+BDBFF", "U+BE140..U+BE17F", "U+BE8C0..U+BE8FF", "U+BEBC0..U+BEBFF",
      "U+BF140..U+BF17F", "U+BF8C0..U+BF8FF", "U+BFBC0..U+BFBFF", "U+C0140..U+C017F",
      "U+C08C0..U+C08FF", "U+C0BC0..U+C0BFF", "U+C1140..U+C117F", "U+C18C0..U+C18FF",
      "U+C1BC0..U+C1BFF", "U+C2140..U+C217F", "U+C28C0..U+C28FF", "U+C2BC0..U+C2BFF",
      "U+C3140..U+C317F", "U+C38C0..U+C38FF", "U+C3BC0..U+C3BFF", "U+C4140..U+C417F",
      "U+C48C0..U+C48FF", "U+C4BC0..U+C4BFF", "U+C5000..U+C6FFF", "U+C7140..U+C717F",
      "U+C78C0..U+C78FF", "U+C7BC0..U+C7BFF", "U+C8140..U+C817F", "U+C88C0..U+C88FF",
      "U+C8BC0..U+C8BFF", "U+C9140..U+C917F", "U+C98C0..U+C98FF", "U+C9BC0..U+C9BFF",
      "U+CA140..U+CA17F", "U+CA8C0..U+CA8FF", "U+CABC0..U+CABFF", "U+CB140..U+CB17F",
      "U+CB8C0..U+CB8FF", "U+CBBC0..U+CBBFF", "U+CC140..U+CC17F", "U+CC8C0..U+CC8FF",
      "U+CCBC0..U+CCBFF", "U+CD140..U+CD17F", "U+CD8C0..U+CD8FF", "U+CDBC0..U+CDBFF",
      "U+CE140..U+CE17F", "U+CE8C0..U+CE8FF", "U+CEBC0..U+CEBFF", "U+CF140..U+CF17F",
      "U+CF8C0..U+CF8FF", "U+CFBC0..U+CFBFF", "U+D0140..U+D017F", "U+D08C0..U+D08FF",
      "U+D0BC0..U+D0BFF", "U+D1140..U+D117F", "U+D18C0..U+D18FF", "U+D1BC0..U+D1BFF",
      "U+D2140..U+D217F", "U+D28C0..U+D28FF", "U+D2BC0..U+D2BFF", "U+D3140..U+D317F",
      "U+D38C0..U+D38FF", "U+D3BC0..U+D3BFF", "U+D4140..U+D417F", "U+D48C0..U+D48FF",
      "U+D4BC0..U+D4BFF", "U+D5140..U+D517F", "U+D58C0..U+D58FF", "U+D5BC0..U+D5BFF",
      "U+D6140..U+D617F", "U+D68C0..U+D68FF", "U+D6BC0..U+D6BFF", "U+D7140..U+D717F",
      "U+D78C0..U+D78FF", "U+D7BC0..U+D7BFF", "U+D8140..U+D817F", "U+D88C0..U+D88FF",
      "U+D8BC0..U+D8BFF", "U+D9140..U+D917F", "U+D98C0..U+D98FF", "U+D9BC0..U+D9BFF",
      "U+DA140..U+DA17F", "U+DA8C0..U+DA8FF", "U+DABC0..U+DABFF", "U+DB140..U+DB17F",
      "U+DB8C0..U+DB8FF", "U+DBBC0..U+DBBFF", "U+DC140..U+DC17F", "U+DC8C0..U+DC8FF",
      "U+DCBC0..U+DCBFF", "U+DD140..U+DD17F", "U+DD8C0..U+DD8FF", "U+DDBC0..U+DDBFF",
      "U+DE140..U+DE17F", "U+DE8C0..U+DE8FF", "U+DEBC0..U+DEBFF", "U+DF140..U+DF17F",
      "U+DF8C0..U+DF8FF", "U+DFBC0..U+DFBFF", "U+E0005..U+E0006", "U+E0023", "U+E002F",
      "U+E0045..U+E0046", "U+E0063", "U+E006F", "U+E0085..U+E0086", "U+E00A3", "U+E00AF",
      "U+E00C5..U+E00C6", "U+E00E3", "U+E00EF", "U+E0105..U+E0106", "U+E0123", "U+E012F",
      "U+E0140..U+E01BF", "U+E01C5..U+E01C6", "U+E01E3", "U+E01EF", "U+E08C0..U+E08FF",
      "U+E0BC0..U+E0BFF", "U+E1140..U+E117F", "U+E18C0..U+E18FF", "U+E1BC0..U+E1BFF",
      "U+E2140..U+E217F", "U+E28C0..U+E28FF", "U+E2BC0..U+E2BFF", "U+E3000..U+E3FFF",
      "U+E4140..U+E417F", "U+E48C0..U+E48FF", "U+E4BC0..U+E4BFF", "U+E5140..U+E517F",
      "U+E58C0..U+E58FF", "U+E5BC0..U+E5BFF", "U+E6140..U+E617F", "U+E68C0..U+E68FF",
      "U+E6BC0..U+E6BFF", "U+E7140..U+E717F", "U+E78C0..U+E78FF", "U+E7BC0..U+E7BFF",
      "U+E8140..U+E817F", "U+E88C0..U+E88FF", "U+E8BC0..U+E8BFF", "U+E9140..U+E917F",
      "U+E98C0..U+E98FF", "U+E9BC0..U+E9BFF", "U+EA140..U+EA17F", "U+EA8C0..U+EA8FF",
      "U+EABC0..U+EABFF", "U+EB140..U+EB17F", "U+EB8C0..U+EB8FF", "U+EBBC0..U+EBBFF",
      "U+EC140..U+EC17F", "U+EC8C0..U+EC8FF", "U+ECBC0..U+ECBFF", "U+ED140..U+ED17F",
      "U+ED8C0..U+ED8FF", "U+EDBC0..U+EDBFF", "U+EE140..U+EE17F", "U+EE8C0..U+EE8FF",
      "U+EEBC0..U+EEBFF", "U+EF000..U+EFFFF", "U+F0180..U+F01BF", "U+F1180..U+F11BF",
      "U+F2180..U+F21BF", "U+F3180..U+F31BF", "U+F4180..U+F41BF", "U+F5180..U+F51BF",
      "U+F6180..U+F61BF", "U+F7180..U+F71BF", "U+F8180..U+F81BF", "U+F9180..U+F91BF",
      "U+FA180..U+FA1BF", "U+FB180..U+FB1BF", "U+FC180..U+FC1BF", "U+FD180..U+FD1BF",
      "U+FE180..U+FE1BF", "U+FF180..U+FF1BF", "U+100180..U+1001BF", "U+101180..U+1011BF",
      "U+102180..U+1021BF", "U+103180..U+1031BF", "U+104180..U+1041BF", "U+105000..U+106FFF",
      "U+107180..U+1071BF", "U+108180..U+1081BF", "U+109180..U+1091BF", "U+10A180..U+10A1BF",
      "U+10B180..U+10B1BF", "U+10C180..U+10C1BF", "U+10D180..U+10D1BF", "U+10E180..U+10E1BF",
      "U+10F180..U+10F1BF"]
    request: {op: encode, text: "\u0323"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["£",0.0]],"byte_fallback":false}}'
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
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"vocab":[["[UNK]",0.0],["Ġ",0.0]],"byte_fallback":false}}'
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
