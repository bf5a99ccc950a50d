"""What an exported file must show, on validation rows, before it is shipped."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from pocketlm.bench.answers import AnswerScores
from pocketlm.bench.harness import DEFAULT, LIKELIEST, MODEL_ALONE, Run
from pocketlm.core.strict import Strict
from pocketlm.runtime.predictor import Predictor

Share = Annotated[float, Field(ge=0, le=1)] | None  # None switches one gate off


class Gates(Strict):
    max_one_level: Share = 0.9
    min_probability_spread: Share = 0.03
    max_same_answer: Share = 0.25
    max_looping: Share = 0.03
    min_well_formed: Share = 0.97  # this and the next are shares of what the reference answers reach
    min_grounded: Share = 0.9
    min_same_level: Share = 0.97
    max_non_cases_lowest: Share = 0.05
    min_score_kept: Share = 0.95
    min_recall: Share = 0.95
    max_false_alarms: Share = 0.6


class Evidence(Strict):
    """The measurements that the gates read."""

    one_level: float  # the share of the most frequent call
    probability_spread: float  # the standard deviation across cases, of the label whose probability moves most
    answers: AnswerScores
    reference_answers: AnswerScores
    non_cases_lowest: float  # of the input that describes no case, the share that gets the least severe label
    macro_f1: float
    float_macro_f1: float  # the best float model's, on the same rows
    recall: float | None  # of the model alone, on the site's rows
    false_alarms: float | None  # on those rows, with the rules


def gather_evidence(
    runs: Mapping[str, Run], site: str, floats: Sequence[Predictor], compared_rows: int, answers: int
) -> Evidence:
    """`runs` are the shipped file's, by source. Samples draw on every source alike."""

    def pooled(count: int) -> Run:
        return Run.joined([run.first(-(-count // len(runs))) for run in runs.values()])

    def macro_f1(run: Run) -> float:
        return run.scores(LIKELIEST).metrics["macro_f1"].value

    at_site, compared, answered = runs[site], pooled(compared_rows), pooled(answers)
    non_cases = Run.joined(list(runs.values())).non_cases
    return Evidence(
        non_cases_lowest=non_cases[at_site.predictor.task.labels.names[-1]] / max(non_cases.total(), 1),
        one_level=max(Counter(at_site.calls(MODEL_ALONE)).values()) / len(at_site.cases),
        probability_spread=at_site.probabilities.std(axis=0).max(),
        answers=answered.answers(),
        reference_answers=answered.reference_answers(),
        macro_f1=macro_f1(compared),
        float_macro_f1=max(macro_f1(Run.of(predictor, compared.cases)) for predictor in floats),
        recall=at_site.scores(MODEL_ALONE).value(f"recall_{at_site.predictor.task.labels.critical}"),
        false_alarms=at_site.scores(DEFAULT).value("false_alarms"),
    )


def failed_gates(gates: Gates, evidence: Evidence, critical: str) -> list[str]:
    failures = []
    for key, value, meaning in _readings(evidence, critical):
        limit = getattr(gates, key)
        if limit is None:
            continue
        if value is None:
            failures.append(f"gates.{key}: the validation rows cannot show {meaning}")
        elif value < limit if key.startswith("min") else value > limit:
            failures.append(f"gates.{key}: {meaning} is {value:.3f}, and the limit is {limit:g}")
    return failures


def _readings(evidence: Evidence, critical: str) -> Iterator[tuple[str, float | None, str]]:
    answers, references = evidence.answers, evidence.reference_answers
    problems = "".join(f" ({problem}: {count})" for problem, count in answers.problems.items())
    yield "max_one_level", evidence.one_level, "the share of cases that get one and the same level (collapse)"
    yield "min_probability_spread", evidence.probability_spread, "the spread of probabilities over cases (collapse)"
    # Cases that really share an answer are no collapse.
    yield (
        "max_same_answer",
        answers.commonest - references.commonest,
        "the share of one answer to unlike cases (collapse)",
    )
    yield "max_looping", answers.looping, "the share of answers that repeat themselves"
    # References in a format of the user's own are never well formed, but they do have a level and an end.
    formed = min(_kept(answers.well_formed, references.well_formed), _kept(answers.finished, references.finished))
    yield "min_well_formed", formed, f"format compliance{problems}"
    yield "min_same_level", answers.same_level, "the share of answers that state the level read from the logits"
    yield "max_non_cases_lowest", evidence.non_cases_lowest, "the share of non-cases that get the least severe level"
    yield "min_grounded", _kept(answers.grounded, references.grounded), "the share of quotes that are in the case"
    yield "min_score_kept", _kept(evidence.macro_f1, evidence.float_macro_f1), "the share of the float macro-F1 kept"
    yield "min_recall", evidence.recall, f"{critical} recall"
    yield "max_false_alarms", evidence.false_alarms, f"the share of other cases called {critical}"


def _kept(value: float, reference: float) -> float:
    return value / reference if reference else 1.0
