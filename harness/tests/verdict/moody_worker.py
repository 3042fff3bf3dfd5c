"""The reference, which does a `deed` on some requests, and logs all that it is asked.

mood.json names the deed, and when: on one `file`, on texts that match `text`, so many `times`.
"""

import json
import os
import re
import sys
import time
from pathlib import Path

import tokenizers

MOOD = json.loads(Path("mood.json").read_text())
LOG = Path("log.jsonl")
source = tokenizer = None


def deed_for(request):
    deed, _, operation = MOOD["deed"].partition(" to ")
    is_due = (
        request["op"] == (operation or "encode")
        and MOOD["file"] in (None, source)
        and (request["op"] != "encode" or re.search(MOOD["text"], request["text"]))
        and not (MOOD["times"] and LOG.read_text().count(f'"deed": "{deed}"') >= MOOD["times"])
    )
    return deed if is_due else ""


def right_answer(request):
    global tokenizer
    try:
        if request["op"] == "load":
            tokenizer = tokenizers.Tokenizer.from_str(source)
            return {"value": {}}
        if request["op"] == "decode":
            return {"value": {"text": tokenizer.decode(request["ids"])}}
        encoding = tokenizer.encode(request["text"])
        return {"value": {"ids": encoding.ids, "attention_mask": encoding.attention_mask}}
    except Exception as error:
        return {"kind": "refusal", "message": str(error)}


def spoiled(right, deed):
    value = right.get("value", {})
    ids = value.get("ids", [])
    return {
        "garble": {"value": {"ids": [*ids, 42]}},
        "float": {"value": value | {"ids": [float(id_) for id_ in ids]}} if ids else right,
        "bool": {"value": value | {"attention_mask": [True] * len(ids)}} if ids else right,
        "omit": {"value": {"attention_mask": [1] * len(ids)}},
        "refuse": {"kind": "refusal", "message": "no"} if "value" in right else right,
        "panic": {"kind": "panic", "message": "oops"},
        "decline": {"kind": "unsupported", "message": "not yet"},
    }.get(deed, right)


def answer(request):
    global source
    source = request.get("tokenizer", source)
    deed, right = deed_for(request), right_answer(request)
    given = spoiled(right, deed)
    entry = {"file": source, "op": request["op"], "text": request.get("text")}
    entry["deed"] = deed if given is not right or deed in ("crash", "hang") else ""
    entry["ids"] = right.get("value", {}).get("ids")
    with LOG.open("a") as log:
        print(json.dumps(entry), file=log)
    if deed == "crash":
        os._exit(1)
    if deed == "hang":
        time.sleep(600)
    return given


handshake = {"protocol": 1, "name": "moody", "version": "1", "capabilities": ["encode", "decode"]}
print(json.dumps(handshake), flush=True)
for line in sys.stdin.buffer:
    print(json.dumps([answer(request) for request in json.loads(line)]), flush=True)
