"""A worker as protocol 1 first described it. Never change it."""

import json
import sys

import tokenizers

tokenizer = None


def answer(request):
    global tokenizer
    try:
        if request["op"] == "load":
            tokenizer = tokenizers.Tokenizer.from_str(request["tokenizer"])
            return {"value": {}}
        return {"value": {"ids": tokenizer.encode(request["text"]).ids}}
    except Exception as error:
        return {"kind": "refusal", "message": str(error)}
    except BaseException as error:  # how a Rust panic arrives
        return {"kind": "panic", "message": str(error)}


def send(message):
    print(json.dumps(message), flush=True)


send({"protocol": 1, "name": "example", "version": "1.0", "capabilities": ["encode"]})
for line in sys.stdin.buffer:
    send([answer(request) for request in json.loads(line)])
