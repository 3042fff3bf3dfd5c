"""One implementation alone on a corpus, for ids only: a run over that corpus is held against it.

    python -m tokparity.bench.one_side MODULE TOKENIZER CORPUS JOBS

It has a process for each job of that run, and uses the fast batch call.
"""

import importlib
import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path

_DOCUMENTS_A_BATCH = 200


def main(module: str, tokenizer: str, corpus: str, jobs: str) -> None:
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    with ProcessPoolExecutor(int(jobs)) as pool:
        count_share = partial(_count_ids, module, tokenizer, Path(corpus), int(jobs))
        print(sum(pool.map(count_share, range(int(jobs)))))


def _count_ids(module: str, path: str, corpus: Path, jobs: int, job: int) -> int:
    tokenizer, count = importlib.import_module(module).Tokenizer.from_file(path), 0
    with corpus.open(encoding="utf-8") as lines:
        texts = (json.loads(line)["text"] for line in islice(lines, job, None, jobs))
        while batch := list(islice(texts, _DOCUMENTS_A_BATCH)):
            count += sum(len(encoding.ids) for encoding in tokenizer.encode_batch_fast(batch))
    return count


if __name__ == "__main__":
    main(*sys.argv[1:])
