"""A conversation about one case, which each message adds to, corrects or ends."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, replace

from pocketlm.runtime.predictor import MAX_CASE_CHARACTERS, Assessment, Prediction, Predictor
from pocketlm.tasks.base import Case
from pocketlm.tasks.dialogue import Move


@dataclass(frozen=True)
class Conversation:
    said: tuple[str, ...] = ()
    label: str | None = None  # the last one given
    before: "Conversation | None" = None  # for undoing

    @property
    def text(self) -> str:
        *closed, last = self.said or [""]
        return " ".join([*(said if said[-1] in ".!?" else f"{said.rstrip(',;')}." for said in closed), last])


@dataclass(frozen=True)
class Turn:
    conversation: Conversation
    assessment: Assessment | None = None  # None where the message is answered by the remark alone
    remark: str = ""
    restarted: bool = False


class Chat:
    """It keeps no state: each user's `Conversation` is passed in and handed back."""

    def __init__(self, predictor: Predictor) -> None:
        self.predictor, self.dialogue = predictor, predictor.task.dialogue

    def turn(self, conversation: Conversation, message: str, fields: Mapping[str, str] = {}) -> Turn:
        message = message.strip()
        if len(message) > MAX_CASE_CHARACTERS:
            return Turn(conversation, self._assess([message], {}))
        move = self.dialogue.read(message, conversation.said)
        if move.kind == "restart":
            welcome = f"New {self.dialogue.subject}. {self.dialogue.welcome}"
            turn = self.turn(Conversation(), move.text) if move.text else Turn(Conversation(), remark=welcome)
            return replace(turn, restarted=True)
        if move.kind == "undo":
            earlier = conversation.before or Conversation()
            turn = self._assessed(conversation, earlier.said, fields)
            return replace(turn, conversation=replace(turn.conversation, before=earlier.before))
        if move.kind == "pleasantry":
            return self._ask(conversation)
        if move.kind == "correct":
            return self._assessed(conversation, [*move.earlier, move.text], fields)
        return self._add_or_replace(conversation, move, fields)

    def warm_up(self) -> None:
        """The first case would otherwise wait for the rules to compile and the weights to be read."""
        for example in self.dialogue.examples:
            self.turn(Conversation(), example)

    def replies(self, turn: Turn) -> Generator[Prediction]:
        """The level at once, and then with its answer as that grows."""
        if turn.assessment:
            yield turn.assessment.prediction
            yield from self.predictor.explain(turn.assessment)

    def _add_or_replace(self, conversation: Conversation, move: Move, fields: Mapping[str, str]) -> Turn:
        if move.kind == "replace" and self._stands_alone(move.text):
            return self._assessed(conversation, [*conversation.said[:-1], move.text], fields)
        if move.text and not (move.continues or self._stands_alone(move.text)):
            return self._ask(conversation, "That was not understood, and was not added. ")
        return self._assessed(conversation, [*conversation.said, move.text], fields)

    def _assessed(self, conversation: Conversation, said: Sequence[str], fields: Mapping[str, str]) -> Turn:
        said = tuple(filter(None, map(str.strip, said)))
        assessment = self._assess(said, fields)
        prediction, was = assessment.prediction, conversation.label
        if prediction.error and not prediction.label:
            standing = f" The level so far is {was}." if was else ""
            return Turn(conversation, assessment, f"That was not added.{standing}")
        order = self.predictor.task.labels.outcomes
        lowered = was and said and order.index(prediction.label or order[-1]) > order.index(was)
        remark = f"Before this message the level was {was}. If in doubt, act on that." if lowered else ""
        before = conversation if said != conversation.said else conversation.before
        return Turn(Conversation(said, prediction.label or (was if said else None), before), assessment, remark)

    def _ask(self, conversation: Conversation, opening: str = "") -> Turn:
        if not conversation.label:
            return Turn(conversation, self._assess([], {}))
        advice, subject = self.predictor.task.advice[conversation.label], self.dialogue.subject
        question = f"Is there anything to add about this {subject}?"
        return Turn(conversation, remark=f"{opening}The level is still {conversation.label}. {advice} {question}")

    def _stands_alone(self, text: str) -> bool:
        prediction = self._assess([text], {}).prediction
        return bool(prediction.label or prediction.error)

    def _assess(self, said: Sequence[str], fields: Mapping[str, str]) -> Assessment:
        task, text = self.predictor.task, Conversation(tuple(said)).text
        text = "" if self.dialogue.is_only_background(text) else text
        given = {name: value for name, value in fields.items() if value and value.strip()}
        [assessment] = self.predictor.assess(
            [task.read_row({task.text_field: text, **given}) if given else Case("1", text)]
        )
        return assessment
