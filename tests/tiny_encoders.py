"""Small random models of the families with an encoder, on real tokenizers."""

import shutil

import torch
from transformers import AutoConfig, AutoModel, AutoModelForSeq2SeqLM

from pocketlm.pipeline.origin import download

_FILES = "tokenizer*.json"
TOKENIZERS = {
    "t5": "google/flan-t5-small",
    "roberta": "FacebookAI/roberta-base",
    "bert": "distilbert/distilbert-base-uncased",
    "distilbert": "distilbert/distilbert-base-uncased",
}
BERT = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 3, "num_attention_heads": 2}
SHAPES = {
    "t5": {"d_model": 64, "d_ff": 128, "d_kv": 16, "num_heads": 2, "num_layers": 3, "num_decoder_layers": 3}
    | {"feed_forward_proj": "gated-gelu", "tie_word_embeddings": False, "decoder_start_token_id": 0},
    "roberta": BERT | {"vocab_size": 50265, "max_position_embeddings": 130},
    "bert": BERT,
    "distilbert": {"dim": 64, "hidden_dim": 128, "n_layers": 3, "n_heads": 2},
}


def save_encoder_base(family, folder, **changes):
    """A folder as the hub would hold it."""
    torch.manual_seed(0)
    config = AutoConfig.for_model(family, **SHAPES[family] | changes)
    model = (AutoModelForSeq2SeqLM if family == "t5" else AutoModel).from_config(config)
    if family == "t5":  # as in flan-t5, the head is not the embedding
        model.lm_head.weight = torch.nn.Parameter(0.2 * torch.randn_like(model.lm_head.weight))
    model.save_pretrained(folder)
    for file in download(TOKENIZERS[family], [_FILES]).glob(_FILES):
        shutil.copyfile(file, folder / file.name)
    return folder
