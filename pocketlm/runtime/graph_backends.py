"""The families with an encoder, on graphs that take arrays and give arrays: onnxruntime's, or torch's."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence

import numpy as np
from tokenizers import Tokenizer

from pocketlm.core.hardware import Device
from pocketlm.core.onnx_layout import READ, STEP
from pocketlm.core.prompt import Prompt, Readout
from pocketlm.runtime.backend import Backend, Generation, TooLong
from pocketlm.runtime.beam_search import beam_search
from pocketlm.runtime.tokenizer_text import TokenizerText
from pocketlm.tasks.features import features

Graph = Callable[[Sequence[np.ndarray]], list[np.ndarray]]


class GraphBackend(Backend):
    """One text at a time: with no padding, and no neighbour that could change its rounding."""

    device: Device = "cpu"

    def __init__(
        self, name: str, device: Device, graphs: Mapping[str, Graph], tokenizer: Tokenizer, prompt: Prompt
    ) -> None:
        self.name, self.device, self.prompt, self._graphs = name, device, prompt, graphs
        self._tokenizer, self._text = tokenizer, TokenizerText(tokenizer)

    def cuts(self, text: str) -> bool:
        return self.prompt.cuts_long_text and len(self._text.encode(self.prompt.render(text))) > self.prompt.context

    def _read(self, text: str) -> list[np.ndarray] | None:
        tokens = self.prompt.fitted(self._text.encode(self.prompt.render(text)))
        return None if tokens is None else self._graphs[READ]([np.array([tokens], np.int64)])


class _Heads(GraphBackend):
    writes = False

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        readout = self.prompt.readout
        assert readout
        return [
            None if outputs is None else starting_point(readout, text) + outputs[0][0, readout.columns] * readout.scales
            for text, outputs in zip(texts, map(self._read, texts), strict=True)
        ]


class _EncoderDecoder(GraphBackend):
    def stream(self, text: str, start: str = "") -> Generator[Generation]:
        """Only the finished answer, since a beam may be overtaken until the end."""
        yield next(self.search(text, lambda _: True))

    def search(self, text: str, may_start: Callable[[str], bool]) -> Iterator[Generation]:
        if (memory := self._read(text)) is None:
            raise TooLong(self.prompt.context)
        heads, _, width = memory[1].shape
        past = [np.zeros((1, heads, 0, width), np.float32)] * len(memory)

        def step(beams: list[list[int]], parents: list[int]) -> np.ndarray:
            nonlocal past
            latest = np.array([beam[-1] if beam else 0 for beam in beams], np.int64)  # the graph knows its start token
            if parents != [*range(len(past[0]))]:  # most steps leave the beams in order
                past = [each[parents] for each in past]
            logs, *past = self._graphs[STEP]([latest, *past, *memory])
            return logs

        def allowed(tokens: list[int]) -> bool:
            return tokens[-1] not in special and may_start(self._text.decode(tokens))

        prompt, special = self.prompt, self._tokenizer.get_added_tokens_decoder()
        stop = self._text.encode(prompt.chat.stop)[-1]
        for tokens in beam_search(step, stop, prompt.max_answer_tokens, prompt.search, allowed):
            yield Generation(self._text.decode(tokens), stop in tokens, len(tokens))


def starting_point(readout: Readout, text: str) -> np.ndarray:
    """What the network's outputs are added to."""
    return np.add(readout.offsets, np.dot(readout.feature_weights, features(text)) if readout.feature_weights else 0)


def graph_backend(
    name: str, device: Device, graphs: Mapping[str, Graph], tokenizer: Tokenizer, prompt: Prompt
) -> GraphBackend:
    return (_Heads if prompt.layout == "encoder" else _EncoderDecoder)(name, device, graphs, tokenizer, prompt)
