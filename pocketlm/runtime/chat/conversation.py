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
    before: Conversation | None = None  # for undoing

    def after_refusal(self) -> Conversation:
        """Undoing a message that was not added changes nothing."""
        return replace(self, before=self)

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
    unchanged: bool = False  # the assessment is not worth showing again

    def remarking(self, sentence: str) -> Turn:
        return replace(self, remark=f"{self.remark} {sentence}".strip())


def filled(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in fields.items() if value and value.strip()}


class Chat:
    """It keeps no state: each user's `Conversation` is passed in and handed back."""

    def __init__(self, predictor: Predictor) -> None:
        self.predictor, self.dialogue = predictor, predictor.task.dialogue

    def turn(self, conversation: Conversation, message: str, fields: Mapping[str, str] = {}) -> Turn:
        message = message.strip()
        if len(message) > MAX_CASE_CHARACTERS:
            return self._assessed(conversation, [message], {})
        move = self.dialogue.read(message, conversation.said)
        if move.kind == "restart":
            return self._restart(move.text, fields)
        if move.kind == "alone":
            return Turn(Conversation(), self._assess([message], {}))
        if move.kind == "undo":
            earlier = conversation.before or Conversation()
            turn = self._assessed(conversation, earlier.said, fields)
            return replace(turn, conversation=replace(turn.conversation, before=earlier.before))
        if move.kind == "pleasantry":
            return self._ask(conversation, fields)
        if move.kind == "correct":
            return self._assessed(conversation, [*move.earlier, move.text], fields)
        if move.kind == "replace" and conversation.said and self._stands_alone(move.text):
            turn = self._assessed(conversation, [*conversation.said[:-1], move.text], fields)
            replaced = f'That replaced "{conversation.said[-1]}", which "undo" brings back.'
            return turn.remarking(replaced * (turn.conversation.said != conversation.said))
        return self._add(conversation, move, fields)

    def warm_up(self) -> None:
        """The first case would otherwise wait for the rules to compile and the weights to be read."""
        for example in self.dialogue.examples:
            self.turn(Conversation(), example)

    def replies(self, turn: Turn) -> Generator[Prediction]:
        """The level at once, and then with its answer as that grows."""
        if turn.assessment and not turn.unchanged:
            yield from self.predictor.replies(turn.assessment)

    def _restart(self, text: str, fields: Mapping[str, str]) -> Turn:
        subject = self.dialogue.subject
        turn = self._add(Conversation(), Move("add", text, continues=True), {}) if text else Turn(Conversation())
        remark = f"New {subject}." if text else f"New {subject}. {self.dialogue.welcome}"
        unused = f"The optional fields were cleared, and not used: fill them in for this {subject}." * bool(
            filled(fields)
        )
        return replace(turn.remarking(remark).remarking(unused), restarted=True)

    def _add(self, conversation: Conversation, move: Move, fields: Mapping[str, str]) -> Turn:
        turn, subject = self._assessed(conversation, [*conversation.said, move.text], fields), self.dialogue.subject
        raises = self._rank(turn.conversation.label) < self._rank(conversation.label)
        if move.text and not (move.continues or raises or self._stands_alone(move.text)):
            return self._ask(conversation.after_refusal(), fields, "That was not understood, and was not added.")
        same = f'That was added to the same {subject}. For another, first say "{self.dialogue.restart}".'
        return turn.remarking(same * move.may_be_another)

    def _assessed(self, conversation: Conversation, said: Sequence[str], fields: Mapping[str, str]) -> Turn:
        said = tuple(filter(None, map(str.strip, said)))
        assessment = self._assess(said, fields)
        prediction, was = assessment.prediction, conversation.label
        if prediction.error and not prediction.label:
            standing = f" The level so far is {was}." if was else ""
            return Turn(conversation.after_refusal(), assessment, f"That was not added.{standing}")
        lowered = was and self._rank(prediction.label) > self._rank(was)
        remark = f"Before this message the level was {was}. If in doubt, act on that." if lowered else ""
        before = conversation if said != conversation.said else conversation.before
        return Turn(Conversation(said, prediction.label or (was if said else None), before), assessment, remark)

    def _ask(self, conversation: Conversation, fields: Mapping[str, str], opening: str = "") -> Turn:
        """The case is assessed again all the same, since its fields may have changed."""
        turn, was = self._assessed(conversation, conversation.said, fields), conversation.label
        if not was:
            return turn.remarking(opening if conversation.said else "")
        still = f"The level is still {was}. {self.predictor.task.advice[was]}" * (turn.conversation.label == was)
        question = f"Is there anything to add about this {self.dialogue.subject}?"
        return replace(turn, unchanged=bool(still)).remarking(opening).remarking(still).remarking(question)

    def _rank(self, label: str | None) -> int:
        labels = self.predictor.task.labels
        return labels.names.index(label) if label else len(labels.names)

    def _stands_alone(self, text: str) -> bool:
        prediction = self._assess([text], {}).prediction
        return bool(prediction.label or prediction.error)

    def _assess(self, said: Sequence[str], fields: Mapping[str, str]) -> Assessment:
        text, given = Conversation(tuple(said)).text, filled(fields)

        def assess(words: str) -> Assessment:
            task = self.predictor.task
            return next(
                self.predictor.assess([task.read_row({task.text_field: words, **given}) if given else Case("1", words)])
            )

        assessment = assess(text)
        if assessment.prediction.red_flags or assessment.prediction.error:
            return assessment
        return assess("") if self.dialogue.is_only_background(text) else assessment
