"""The names in an ONNX folder, on which its writer and its backend agree. Those of the cache are optimum's."""

GRAPHS = {"cpu": "model.onnx", "gpu": "cuda.onnx"}
WEIGHTS = "model.onnx_data"
FIRST_LOGIT = "first_logit"  # an optional input: the first of the new tokens whose logits are wanted
# A family with an encoder: what reads the text, and for an encoder-decoder what writes one token.
READ, STEP = "read.onnx", "step.onnx"


def cache_names(layer: int) -> list[tuple[str, str]]:
    """The input and the output of a layer's keys, and of its values."""
    return [(f"past_key_values.{layer}.{part}", f"present.{layer}.{part}") for part in ("key", "value")]
