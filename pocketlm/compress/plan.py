"""What a recipe asks pruning to remove, and the shape that leaves. Nothing here loads a model."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import ByteSize, Field, NonNegativeInt, PlainValidator, PositiveInt, SerializeAsAny

from pocketlm.core.errors import InputError
from pocketlm.core.families import FAMILIES, Shape
from pocketlm.core.strict import Strict

BLOCK = 32  # weights in one block of every 4-bit type
SUPER_BLOCK = 256  # the K-quants' block
MOST_ADDED_BY_8_BITS = 0.04  # to a Q4_0 file, by the matrices that stay at 8 bits


def _amount(value: object) -> int | str:
    if type(value) is int and value >= 0:
        return value
    if isinstance(value, str) and value.endswith("%") and value[:-1].isdecimal() and int(value[:-1]) < 100:
        return value
    raise ValueError("must be a count, or a percentage below 100 such as 40%")


Amount = SerializeAsAny[Annotated[int | str, PlainValidator(_amount)]]


class Removal(Strict):
    """A count must be exactly possible. A percentage takes the nearest count that is."""

    layers: Amount = 0  # an encoder-decoder's encoder's
    decoder_layers: Amount = 0
    heads: Amount = 0
    ffn: Amount = 0
    hidden: Amount = 0


class Pruning(Strict):
    enabled: bool = True
    remove: Removal = Removal()
    which_layers: Literal["least_important", "middle"] = "least_important"
    keep_layers: list[NonNegativeInt] = []  # never removed
    vocabulary: int | None = Field(default=None, ge=512)  # tokens to keep
    phrases: bool = False  # one token for each fixed phrase of the answer, and a two-token chat template
    examples: PositiveInt = 128  # on which importance is measured
    # A budget cuts further than `remove` and `vocabulary`, as far as it has to.
    max_size: ByteSize | None = Field(default=None, gt=0)  # of the GGUF
    speedup: float | None = Field(default=None, gt=1)  # of an answer, over the unpruned model of the same type

    @property
    def has_budget(self) -> bool:
        return bool(self.max_size or self.speedup)


def pruned_shape(shape: Shape, plan: Pruning) -> Shape:
    """The shape that the plan leaves, or an error that lists what is possible."""
    remove = plan.remove
    if remove.decoder_layers and not shape.decoder_layers:
        raise InputError("prune.remove.decoder_layers is for an encoder-decoder: use prune.remove.layers")
    if FAMILIES[shape.family].stacks and (
        remove.heads or remove.hidden or plan.vocabulary or plan.phrases or plan.has_budget
    ):
        raise InputError(f"Of a {shape.family} model, prune can remove layers and ffn only")
    decoders = list(range(bool(shape.decoder_layers), shape.decoder_layers + 1))
    layers = _left("layers", remove.layers, shape.layers, list(range(1, shape.layers + 1)))
    if max(plan.keep_layers, default=0) >= shape.layers or len(set(plan.keep_layers)) > layers:
        raise InputError(f"prune.keep_layers may name at most {layers} layers, each from 0 to {shape.layers - 1}")
    hidden = _left("hidden", remove.hidden, shape.hidden, _widths(shape.hidden, remove.hidden))
    layouts = head_layouts(shape, hidden)
    heads = _left("heads", remove.heads, shape.heads, sorted(layouts))
    vocabulary = min(plan.vocabulary or shape.vocabulary, shape.vocabulary)
    return replace(
        shape,
        layers=layers,
        decoder_layers=_left("decoder_layers", remove.decoder_layers, shape.decoder_layers, decoders),
        heads=heads,
        kv_heads=layouts[heads],
        hidden=hidden,
        ffn=_left("ffn", remove.ffn, shape.ffn, _widths(shape.ffn, remove.ffn)),
        vocabulary=vocabulary - vocabulary % 8 if plan.vocabulary or plan.phrases else vocabulary,
    )


def head_layouts(shape: Shape, hidden: int) -> dict[int, int]:
    """Key/value heads by query heads. Whole groups go where they can, since that also shrinks the cache."""
    sizes = range(1, shape.heads // shape.kv_heads + 1)
    layouts = ((groups * size, groups) for size in sizes for groups in range(1, shape.kv_heads + 1))
    whole = {heads: groups for heads, groups in layouts if heads * shape.head_dim % BLOCK == 0 or heads == shape.heads}
    must_divide = FAMILIES[shape.family].heads_divide_hidden
    return {heads: groups for heads, groups in whole.items() if not (must_divide and hidden % heads)}


def _widths(width: int, amount: int | str) -> list[int]:
    # A percentage keeps a width that suits the K-quants suited to them.
    step = SUPER_BLOCK if isinstance(amount, str) and width % SUPER_BLOCK == 0 and width > SUPER_BLOCK else BLOCK
    return [*range(step, width, step), width]


def _left(key: str, amount: int | str, total: int, possible: list[int]) -> int:
    if isinstance(amount, str) and possible:
        wanted = total * (1 - int(amount[:-1]) / 100)
        return min(possible, key=lambda count: (abs(count - wanted), -count))
    if isinstance(amount, int) and total - amount in possible:
        return total - amount
    counts = [str(total - count) for count in reversed(possible)]
    listed = ", ".join(counts if len(counts) <= 16 else [*counts[:4], "…", counts[-1]])
    raise InputError(f"prune.remove.{key}: cannot remove {amount} of {total}. Valid counts for this model: {listed}")
