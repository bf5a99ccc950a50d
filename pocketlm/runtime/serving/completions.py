"""OpenAI's chat completions: what a request may hold, and the reply's text."""

from collections.abc import Generator
from typing import Any, Literal

from pydantic import BaseModel, Field

from pocketlm.core.errors import InputError
from pocketlm.runtime.chat.conversation import Chat, Conversation, Turn
from pocketlm.runtime.predictor import Prediction

_MOST_MESSAGES = 100


class TextPart(BaseModel):
    type: Literal["text"]
    text: str


class ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant"]
    content: str | list[TextPart] | None = None

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.content) if isinstance(self.content, list) else self.content or ""


class TextFormat(BaseModel):
    type: Literal["text"]


class CompletionRequest(BaseModel):
    """Sampling settings are ignored. What would change the reply's shape is refused."""

    model: str
    messages: list[ChatMessage] = Field(min_length=1, max_length=_MOST_MESSAGES)
    stream: bool | None = False
    n: Literal[1] | None = None
    tools: list[Any] | None = Field(default=None, max_length=0)
    response_format: TextFormat | None = None


def complete(chat: Chat, request: CompletionRequest) -> Generator[tuple[str, Prediction]]:
    """The reply's text so far, with its prediction. The user's messages are one conversation, as in the chat."""
    if request.messages[-1].role != "user":
        raise InputError("The last message has to be the user's")
    turn, stands_alone = Turn(Conversation()), chat.dialogue.read(request.messages[-1].text, ()).kind == "alone"
    for message in request.messages[-1:] if stands_alone else request.messages:
        if message.role == "user":
            turn = chat.turn(turn.conversation, message.text)
            first = turn.assessment.prediction if turn.assessment else Prediction("1")
            if first.error and not first.label:
                raise InputError(first.error)
    if turn.unchanged or not turn.assessment:
        yield turn.remark, first
        return
    task = chat.predictor.task
    for prediction in chat.replies(turn):
        yield prediction.answer or task.opening(first.label or task.labels.abstain), prediction
    if turn.remark:
        yield f"{prediction.answer}\n\n{turn.remark}", prediction
