"""The stock recipe's predictor, as a careful user of llama-cpp-python would write it. It imports nothing of ours.

python stock_predict.py FOLDER THREADS CASES.jsonl
"""

import json
import sys
from pathlib import Path

import llama_cpp
import numpy as np


class StockModel:
    def __init__(self, folder: Path, threads: int) -> None:
        self._prompt = json.loads((folder / "prompt.json").read_bytes())
        self._labels = self._prompt["label_tokens"]
        self._llama = llama_cpp.Llama(
            str(folder / "model.gguf"),
            n_ctx=self._prompt["context"],
            n_threads=threads,
            n_threads_batch=threads,
            verbose=False,
        )

    def logits(self, text: str) -> np.ndarray:
        """By outcome, from the last position alone. Whatever the last prompt shares with this one is reused."""
        tokens, llama = self._tokens(text), self._llama
        llama.n_tokens = llama.longest_token_prefix(llama.input_ids[: llama.n_tokens], tokens[:-1])
        llama.eval(tokens[llama.n_tokens :])
        row = llama_cpp.llama_get_logits_ith(llama.ctx, -1)
        return np.array([row[token["id"]] for token in self._labels.values()])

    def answer(self, text: str) -> str:
        label = list(self._labels.values())[self.logits(text).argmax()]
        reply = self._llama.create_completion(
            [*self._tokens(text), label["id"]], max_tokens=self._prompt["max_answer_tokens"], temperature=0
        )
        return str(self._prompt["primer"] + label["text"] + reply["choices"][0]["text"])

    def _tokens(self, text: str) -> list[int]:
        chat = self._prompt["chat"]
        opening = chat["system_open"] + chat["system"] + chat["system_close"] if chat["system"] else chat["bare_open"]
        primed = opening + text + chat["answer_open"] + self._prompt["primer"]
        return list(self._llama.tokenize(primed.encode(), add_bos=False, special=True))


if __name__ == "__main__":
    model = StockModel(Path(sys.argv[1]), int(sys.argv[2]))
    with Path(sys.argv[3]).open(encoding="utf-8") as file:
        for line in file:
            print(json.dumps(model.logits(json.loads(line)["text"]).tolist()))
