"""Trimming a byte-level BPE vocabulary, and giving an answer's fixed phrases one token each."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import torch
from tokenizers import AddedToken, Tokenizer

from pocketlm.core.errors import InputError

# The training text may claim this much of the vocabulary. The rest goes to the language's commonest words.
_TASK_SHARE = 0.85


def token_counts(tokenizer: Tokenizer, texts: Iterable[str]) -> Counter[int]:
    encodings = tokenizer.encode_batch_fast(list(texts), add_special_tokens=False)
    return Counter(chain.from_iterable(encoding.ids for encoding in encodings))


def trim_tokenizer(
    parent: Tokenizer, texts: Iterable[str], size: int, phrases: Sequence[str] = ()
) -> tuple[Tokenizer, list[list[int]]]:
    """A tokenizer of at most `size` tokens, and for each of them the parent's tokens that it stands for.

    Bytes, added tokens and the merge ancestors of every kept token stay, so any text that the parent
    round-trips still does.
    """
    spec = json.loads(parent.to_str())
    ids, bpe = parent.get_vocab(), spec["model"]
    phrases = [phrase for phrase in phrases if phrase not in ids]
    room = min(size, (len(ids) + len(phrases)) // 8 * 8) - len(phrases)
    parts: dict[str, list[str]] = defaultdict(list)
    for left, right in bpe["merges"]:
        parts[left + right] += [left, right]
    kept = {token for token in ids if len(token) == 1} | {token["content"] for token in spec["added_tokens"]}
    if len(kept) > room:
        raise InputError(f"prune.vocabulary: the bytes and special tokens alone need {len(kept) + len(phrases)} tokens")

    def missing(token: str) -> set[str]:
        return set() if token in kept else {token}.union(*map(missing, parts.get(token, ())))

    def fill(tokens: Iterable[str], limit: float) -> None:
        for token in tokens:
            if len(kept) < limit and len(kept) + len(needed := missing(token)) <= limit:
                kept.update(needed)

    by_id = {index: token for token, index in ids.items()}
    fill((by_id[index] for index, _ in token_counts(parent, texts).most_common()), room * _TASK_SHARE)
    fill((by_id[index] for index in sorted(by_id)), room)  # BPE numbers its tokens by how common they are

    order = sorted(kept, key=lambda token: (token not in bpe["vocab"], ids[token]))
    new_ids = {token: index for index, token in enumerate(order)}
    bpe["vocab"] = {token: index for token, index in new_ids.items() if token in bpe["vocab"]}
    bpe["merges"] = [[left, right] for left, right in bpe["merges"] if left + right in kept]
    for token in spec["added_tokens"]:
        token["id"] = new_ids[token["content"]]
    spec["post_processor"] = None  # it holds the parent's ids; the chat template spells any BOS itself
    tokenizer = Tokenizer.from_str(json.dumps(spec))
    tokenizer.add_tokens([AddedToken(phrase, normalized=False) for phrase in phrases])
    origins = [[ids[token]] for token in order] + [parent.encode(p, add_special_tokens=False).ids for p in phrases]
    return tokenizer, origins


@torch.no_grad()
def trim_embeddings(model: Any, origins: Sequence[Sequence[int]]) -> None:
    """Give each token the mean of the rows that it stands for."""
    flat = torch.tensor(list(chain.from_iterable(origins)), device=model.device)
    starts = torch.tensor([0, *map(len, origins[:-1])], device=model.device).cumsum(dim=0)
    embedding, head = model.get_input_embeddings(), model.get_output_embeddings()
    for module in (embedding, head):
        module.weight = torch.nn.Parameter(torch.nn.functional.embedding_bag(flat, module.weight, starts, mode="mean"))
    if model.config.tie_word_embeddings:
        head.weight = embedding.weight
    embedding.padding_idx = None
    model.config.vocab_size = embedding.num_embeddings = head.out_features = len(origins)
