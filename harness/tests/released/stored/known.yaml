# Our list.
format: 1
differences:
  - id: nfc-9fcd7e
    target: py:tokparity.bench.planted:nfc_skipped
    reference: "tokenizers 0.23"
    reason: "Normalizing comes later."
    summary: "py:tokparity.bench.planted:nfc_skipped gives other ids, given the NFC normalizer and one of 1,930 code points."
    impact: "rare text"
    stage: normalizer
    component: NFC
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFC", "text:listed"]
    code_points: ["U+0300..U+034E", "U+0350..U+036F", "U+0374", "U+037E", "U+0387",
      "U+0483..U+0487", "U+0591..U+05BD", "U+05BF", "U+05C1..U+05C2", "U+05C4..U+05C5", "U+05C7",
      "U+0610..U+061A", "U+064B..U+065F", "U+0670", "U+06D6..U+06DC", "U+06DF..U+06E4",
      "U+06E7..U+06E8", "U+06EA..U+06ED", "U+0711", "U+0730..U+074A", "U+07EB..U+07F3",
      "U+0816..U+0819", "U+081B..U+0823", "U+0825..U+0827", "U+0829..U+082D", "U+0859..U+085B",
      "U+08D4..U+08E1", "U+08E3..U+08FF", "U+093C", "U+094D", "U+0951..U+0954", "U+0958..U+095F",
      "U+09BC", "U+09CD", "U+09DC..U+09DD", "U+09DF", "U+0A33", "U+0A36", "U+0A3C", "U+0A4D",
      "U+0A59..U+0A5B", "U+0A5E", "U+0ABC", "U+0ACD", "U+0B3C", "U+0B4D", "U+0B5C..U+0B5D",
      "U+0BCD", "U+0C4D", "U+0C55..U+0C56", "U+0CBC", "U+0CCD", "U+0D4D", "U+0DCA",
      "U+0E38..U+0E3A", "U+0E48..U+0E4B", "U+0EB8..U+0EB9", "U+0EC8..U+0ECB", "U+0F18..U+0F19",
      "U+0F35", "U+0F37", "U+0F39", "U+0F43", "U+0F4D", "U+0F52", "U+0F57", "U+0F5C", "U+0F69",
      "U+0F71..U+0F76", "U+0F78", "U+0F7A..U+0F7D", "U+0F80..U+0F84", "U+0F86..U+0F87", "U+0F93",
      "U+0F9D", "U+0FA2", "U+0FA7", "U+0FAC", "U+0FB9", "U+0FC6", "U+1037", "U+1039..U+103A",
      "U+108D", "U+135D..U+135F", "U+1714", "U+1734", "U+17D2", "U+17DD", "U+18A9",
      "U+1939..U+193B", "U+1A17..U+1A18", "U+1A60", "U+1A75..U+1A7C", "U+1A7F", "U+1AB0..U+1ABD",
      "U+1B34", "U+1B44", "U+1B6B..U+1B73", "U+1BAA..U+1BAB", "U+1BE6", "U+1BF2..U+1BF3", "U+1C37",
      "U+1CD0..U+1CD2", "U+1CD4..U+1CE0", "U+1CE2..U+1CE8", "U+1CED", "U+1CF4", "U+1CF8..U+1CF9",
      "U+1DC0..U+1DF5", "U+1DFB..U+1DFF", "U+1F71", "U+1F73", "U+1F75", "U+1F77", "U+1F79",
      "U+1F7B", "U+1F7D", "U+1FBB", "U+1FBE", "U+1FC9", "U+1FCB", "U+1FD3", "U+1FDB", "U+1FE3",
      "U+1FEB", "U+1FEE..U+1FEF", "U+1FF9", "U+1FFB", "U+1FFD", "U+2000..U+2001", "U+20D0..U+20DC",
      "U+20E1", "U+20E5..U+20F0", "U+2126", "U+212A..U+212B", "U+2329..U+232A", "U+2ADC",
      "U+2CEF..U+2CF1", "U+2D7F", "U+2DE0..U+2DFF", "U+302A..U+302F", "U+3099..U+309A", "U+A66F",
      "U+A674..U+A67D", "U+A69E..U+A69F", "U+A6F0..U+A6F1", "U+A806", "U+A8C4", "U+A8E0..U+A8F1",
      "U+A92B..U+A92D", "U+A953", "U+A9B3", "U+A9C0", "U+AAB0", "U+AAB2..U+AAB4", "U+AAB7..U+AAB8",
      "U+AABE..U+AABF", "U+AAC1", "U+AAF6", "U+ABED", "U+F900..U+FA0D", "U+FA10", "U+FA12",
      "U+FA15..U+FA1E", "U+FA20", "U+FA22", "U+FA25..U+FA26", "U+FA2A..U+FA6D", "U+FA70..U+FAD9",
      "U+FB1D..U+FB1F", "U+FB2A..U+FB36", "U+FB38..U+FB3C", "U+FB3E", "U+FB40..U+FB41",
      "U+FB43..U+FB44", "U+FB46..U+FB4E", "U+FE20..U+FE2F", "U+101FD", "U+102E0",
      "U+10376..U+1037A", "U+10A0D", "U+10A0F", "U+10A38..U+10A3A", "U+10A3F", "U+10AE5..U+10AE6",
      "U+11046", "U+1107F", "U+110B9..U+110BA", "U+11100..U+11102", "U+11133..U+11134", "U+11173",
      "U+111C0", "U+111CA", "U+11235..U+11236", "U+112E9..U+112EA", "U+1133C", "U+1134D",
      "U+11366..U+1136C", "U+11370..U+11374", "U+11442", "U+11446", "U+114C2..U+114C3",
      "U+115BF..U+115C0", "U+1163F", "U+116B6..U+116B7", "U+1172B", "U+11C3F", "U+16AF0..U+16AF4",
      "U+16B30..U+16B36", "U+1BC9E", "U+1D15E..U+1D169", "U+1D16D..U+1D172", "U+1D17B..U+1D182",
      "U+1D185..U+1D18B", "U+1D1AA..U+1D1AD", "U+1D1BB..U+1D1C0", "U+1D242..U+1D244",
      "U+1E000..U+1E006", "U+1E008..U+1E018", "U+1E01B..U+1E021", "U+1E023..U+1E024",
      "U+1E026..U+1E02A", "U+1E8D0..U+1E8D6", "U+1E944..U+1E94A", "U+2F800..U+2FA1D"]
    request: {op: encode, text: "a\u0301"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"á":1},"unk_token":"[UNK]"}}'
