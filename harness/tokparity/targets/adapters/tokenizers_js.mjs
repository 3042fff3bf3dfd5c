// npm's @huggingface/tokenizers, as a whole worker: `node tokenizers_js.mjs FOLDER`, where FOLDER
// holds node_modules.
//
// - It also reads tokenizer_config.json, whose default tidies spaces after decoding. That is no
//   part of tokenizer.json, so it is switched off. A WordLevel model takes its unknown token from
//   there, so the file's is handed over.
// - By default it skips no special tokens, so the switch is always passed.
// - It leaves truncation and padding to its caller: where the file's would act, it is not compared.
// - It has no offsets, and type ids only where a post-processor makes them.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const home = join(process.argv[2], "node_modules", "@huggingface", "tokenizers");
const { version } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
const { Tokenizer } = createRequire(home)("@huggingface/tokenizers");

console.log = console.info = console.debug = console.error; // standard output is the protocol's

class Unsupported extends Error {}

let file, tokenizer;

const operations = {
  load(request) {
    file = JSON.parse(request.tokenizer);
    const config = { clean_up_tokenization_spaces: false, unk_token: file?.model?.unk_token };
    tokenizer = new Tokenizer(file, config);
    return {};
  },
  encode({ text, pair = null, add_special_tokens = true }) {
    const options = { text_pair: pair, add_special_tokens, return_token_type_ids: true };
    const { ids, tokens, attention_mask, token_type_ids } = tokenizer.encode(text, options);
    requireNaturalLength(ids.length);
    return { ids, tokens, attention_mask, type_ids: token_type_ids ?? undefined };
  },
  decode: ({ ids, skip_special_tokens = true }) => ({
    text: tokenizer.decode(ids, { skip_special_tokens }),
  }),
  token_to_id: ({ text }) => ({ id: tokenizer.token_to_id(text) ?? null }),
  id_to_token: ({ ids }) => ({ token: tokenizer.id_to_token(ids[0]) ?? null }),
  vocab: ({ with_added_tokens = true }) => ({
    vocab: Object.fromEntries(tokenizer.get_vocab(with_added_tokens)),
  }),
  normalize: ({ text }) => ({ normalized: tokenizer.normalizer?.normalize(text) ?? text }),
};
const switches = ["pair", "add_special_tokens", "skip_special_tokens", "with_added_tokens"];

function requireNaturalLength(length) {
  const { truncation, padding } = file;
  if (truncation && length > truncation.max_length) {
    throw new Unsupported("it leaves the file's truncation to its caller");
  }
  if (padding && (padding.pad_to_multiple_of || length < (padding.strategy.Fixed ?? 0))) {
    throw new Unsupported("it leaves the file's padding to its caller");
  }
}

// JSON.stringify escapes a surrogate only when it is alone, and the protocol carries no such text.
const LONE_SURROGATE = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;

function answer(request) {
  let outcome;
  try {
    outcome = { value: operations[request.op](request) };
  } catch (error) {
    const isBreakdown = error instanceof RangeError; // out of stack, or of string length
    const kind = error instanceof Unsupported ? "unsupported" : isBreakdown ? "panic" : "refusal";
    const message = String(error?.message ?? error).slice(0, 1000);
    outcome = { kind, message: Buffer.from(message).toString() };
  }
  const json = JSON.stringify(outcome);
  if (!LONE_SURROGATE.test(json)) return json;
  return JSON.stringify({ kind: "panic", message: "gave text with half of a surrogate pair" });
}

const capabilities = [...Object.keys(operations), ...switches];
const handshake = { protocol: 1, name: "tokenizers.js", version, capabilities };
process.stdout.write(`${JSON.stringify(handshake)}\n`);

// Not `readline`, which in some releases also ends a line at U+2028 and U+2029.
let unfinished = "";
for await (const chunk of process.stdin.setEncoding("utf8")) {
  const lines = chunk.split("\n");
  lines[0] = unfinished + lines[0];
  unfinished = lines.pop();
  for (const line of lines) process.stdout.write(`[${JSON.parse(line).map(answer)}]\n`);
}
