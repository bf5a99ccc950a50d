"""A new T5, with a vocabulary learnt from the training rows."""

from collections.abc import Iterable
from pathlib import Path

import torch
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors, trainers
from transformers import PreTrainedTokenizerFast, T5Config, T5ForConditionalGeneration

from pocketlm.build.settings import Scratch

_PAD, _END = "<pad>", "</s>"
_HEAD_WIDTH = 64
_LEAST_COUNT = 5  # keeps rare words, such as most names, out of the vocabulary


def write_new_model(settings: Scratch, texts: Iterable[str], seed: int, folder: Path) -> None:
    tokenizer = Tokenizer(models.BPE())
    tokenizer.normalizer = normalizers.NFKC()
    # With the space, a title's first word has the token that it has in the text.
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=True), decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=settings.vocabulary,
        min_frequency=_LEAST_COUNT,
        special_tokens=[_PAD, _END],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator(texts, trainer)
    tokenizer.post_processor = processors.TemplateProcessing(single=f"$A {_END}", special_tokens=[(_END, 1)])
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token=_PAD, eos_token=_END).save_pretrained(folder)
    config = T5Config(
        vocab_size=tokenizer.get_vocab_size(),
        d_model=settings.width,
        d_ff=4 * settings.width,
        d_kv=_HEAD_WIDTH,
        num_heads=settings.width // _HEAD_WIDTH,
        num_layers=settings.layers,
        num_decoder_layers=settings.layers,
        decoder_start_token_id=0,
    )
    torch.manual_seed(seed)
    T5ForConditionalGeneration(config).save_pretrained(folder)
