"""`triage-small`'s shape against transformers and PEFT in fp32. RANDOM WEIGHTS: size and speed, and never quality.

python -m benchmarks.qwen_shape FOLDER, where the folder holds Qwen3-0.6B's config and tokenizer.
"""

import tempfile
from functools import partial
from pathlib import Path

import torch
import typer
from peft import get_peft_model

from benchmarks.timing import Comparison, in_turn
from pocketlm.bench.report import Table
from pocketlm.build.lora import lora_config
from pocketlm.build.settings import Lora
from pocketlm.compress.budget import most_bytes
from pocketlm.compress.plan import pruned_shape
from pocketlm.compress.vocabulary import trim_tokenizer
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.families import read_shape
from pocketlm.core.hardware import usable_cores
from pocketlm.core.tokenization import make_prompt, read_chat_format, read_tokenizer
from pocketlm.export.gguf_writer import write_gguf
from pocketlm.pipeline.budgeting import answer_seconds, random_checkpoint
from pocketlm.pipeline.recipe_files import load_recipe
from pocketlm.runtime.llama_decoder import LlamaDecoder
from pocketlm.tasks.catalog import get_task

_CASE_TOKENS, _ANSWER_TOKENS = 48, 100


def main(folder: Path, rounds: int = 3) -> None:
    recipe, parent = load_recipe("triage-small"), read_shape(folder)
    shape, task, lora = pruned_shape(parent, recipe.prune), get_task(recipe.task), recipe.train.lora
    tokenizer, _ = trim_tokenizer(read_tokenizer(folder), [], shape.vocabulary)
    openings = {outcome: task.opening(outcome) for outcome in task.labels.outcomes}
    prompt = make_prompt(tokenizer, read_chat_format(folder, None), openings, recipe.model.context, _ANSWER_TOKENS)
    like = Checkpoint(None, tokenizer, prompt)
    torch.set_num_threads(usable_cores())
    stock = get_peft_model(random_checkpoint(parent, like).model, lora_config(lora or Lora())).eval()

    def generate(count: int) -> None:
        stock.generate(torch.arange(_CASE_TOKENS)[None], min_new_tokens=count, max_new_tokens=count, do_sample=False)

    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "model.gguf")
        write_gguf(random_checkpoint(shape, like), path, recipe.name, recipe.quantize.type)
        decoder, size = LlamaDecoder(path, prompt.context), path.stat().st_size
        generate(2)
        answer_seconds(decoder, _CASE_TOKENS, 2)
        times = in_turn([partial(answer_seconds, decoder, _CASE_TOKENS), generate], [[_ANSWER_TOKENS]] * rounds)
    name = f"{_ANSWER_TOKENS} tokens after {_CASE_TOKENS}, one at a time"
    most = most_bytes(shape, recipe.quantize.type)
    note = f"{shape}: {size / 1e6:.1f} MB, or at most {most / 1e6:.1f} MB with some matrices at 8 bits."
    row = Comparison(name, "ms", *times).row()
    Table(
        "triage-small on random weights, against transformers and PEFT in fp32", [*Comparison.HEADER], [row], note
    ).show()


if __name__ == "__main__":
    typer.run(main)
