// Put your implementation here. This one is npm's @huggingface/tokenizers.
import { Tokenizer } from "@huggingface/tokenizers";

// Gives a function that answers requests. Both throw to refuse, and give null to skip.
export function load(text) {
  const file = JSON.parse(text);
  if (file.truncation || file.padding) return null; // the library leaves these to its caller
  // The library takes these two from tokenizer_config.json, which is no part of the format.
  const config = { clean_up_tokenization_spaces: false, unk_token: file.model?.unk_token };
  const tokenizer = new Tokenizer(file, config);

  return ({ op, text, pair, ids, fields, ...options }) => {
    const { add_special_tokens = true, skip_special_tokens = true, ...others } = options;
    if (Object.keys(others).length) return null; // never ignore an argument
    if (op === "decode") return { text: tokenizer.decode(ids, { skip_special_tokens }) };
    if (op !== "encode") return null;
    const encoding = tokenizer.encode(text, { text_pair: pair ?? null, add_special_tokens });
    return { ids: encoding.ids, tokens: encoding.tokens };
  };
}
