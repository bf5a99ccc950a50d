"""The simple models that a language model has to beat."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline, make_union

from pocketlm.bench.number_scores import number_samples, true_numbers
from pocketlm.bench.scores import Scores, estimates, score
from pocketlm.bench.text_scores import text_samples
from pocketlm.tasks.base import Case
from pocketlm.tasks.task import Task

FOLDS = 4
_CONVERGED = 1e-4  # a looser fit stops short on the generated cases, which flatters the language model


def can_fit(task: Task, cases: Sequence[Case]) -> bool:
    counts = Counter(case.label for case in cases)
    return all(counts[label] >= FOLDS for label in task.labels.names)


def _targets(task: Task, cases: Sequence[Case]) -> np.ndarray:
    return np.array([task.labels.names.index(str(case.label)) for case in cases])


def _tfidf() -> Any:
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, max_features=20_000)
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4), sublinear_tf=True, max_features=20_000)
    return make_union(words, letters)


def _logistic(tolerance: float) -> LogisticRegression:
    return LogisticRegression(alpha=0.5, max_iter=1000, tol=tolerance)


def text_ridge() -> Any:
    strengths = {"alpha": [0.1, 0.3, 1, 3, 10, 30, 100]}
    return make_pipeline(_tfidf(), GridSearchCV(Ridge(), strengths, cv=FOLDS, scoring="neg_mean_squared_error"))


class TextModel:
    """TF-IDF and logistic regression on the text that the language model reads."""

    def __init__(
        self, task: Task, cases: Sequence[Case], emphasis: Sequence[float] | None = None, tolerance: float = _CONVERGED
    ) -> None:
        self._model = make_pipeline(_tfidf(), _logistic(tolerance))
        self._model.fit([c.text for c in cases], _targets(task, cases), logisticregression__sample_weight=emphasis)

    @property
    def weights(self) -> int:
        return int(self._model[-1].coef_.size)

    def probabilities(self, cases: Sequence[Case]) -> np.ndarray:
        return np.asarray(self._model.predict_proba([case.text for case in cases]))


class BoostedTrees:
    """Trees on a row's fields and on a text model's out-of-fold view of its free text."""

    def __init__(self, task: Task, cases: Sequence[Case], tolerance: float = _CONVERGED) -> None:
        self._field, targets = task.text_field, _targets(task, cases)
        self._tfidf, self._columns = _tfidf(), DictVectorizer(sparse=False)
        words = self._tfidf.fit_transform(self._free_text(cases))
        folds = StratifiedKFold(FOLDS, shuffle=True, random_state=0)
        opinions = cross_val_predict(_logistic(tolerance), words, targets, cv=folds, method="predict_proba")
        self._text_model = _logistic(tolerance).fit(words, targets)
        self._names = sorted({name for case in cases for name in case.fields} - {self._field})
        self._columns.fit(self._fields(cases))
        self._trees = HistGradientBoostingClassifier(
            learning_rate=0.05,
            max_iter=150 if len(cases) > 5000 else 60,
            max_depth=5 if len(cases) > 5000 else 3,
            random_state=0,
        ).fit(self._features(cases, opinions), targets)

    def probabilities(self, cases: Sequence[Case]) -> np.ndarray:
        opinions = self._text_model.predict_proba(self._tfidf.transform(self._free_text(cases)))
        return np.asarray(self._trees.predict_proba(self._features(cases, opinions)))

    def _free_text(self, cases: Sequence[Case]) -> list[str]:
        return [case.fields.get(self._field, case.text) for case in cases]

    def _fields(self, cases: Sequence[Case]) -> list[dict[str, Any]]:
        return [{name: case.fields.get(name, -1.0) for name in self._names} for case in cases]  # -1: not recorded

    def _features(self, cases: Sequence[Case], opinions: np.ndarray) -> np.ndarray:
        return np.hstack([opinions, self._columns.transform(self._fields(cases))]) if self._names else opinions


class Baselines:
    """Fitted once, for any number of test sets."""

    def __init__(self, task: Task, train: Sequence[Case]) -> None:
        train = [case for case in train if task.has_target(case)]
        self._task, self._counts = task, Counter(case.label for case in train)
        self._models: dict[str, TextModel | BoostedTrees] = {}
        self._regressors: dict[str, Any] = {}
        if task.kind == "classify" and can_fit(task, train):
            self._models["TF-IDF + logistic regression"] = TextModel(task, train)
            if task.labels.by_severity:  # a tree for each of many labels would take minutes
                self._models["boosted trees"] = BoostedTrees(task, train)
        if task.kind == "score" and len(train) > FOLDS:
            for name, model in {"constant guess": DummyRegressor(), "TF-IDF + ridge": text_ridge()}.items():
                self._regressors[name] = model.fit([case.text for case in train], true_numbers(task, train))

    def scores(self, test: Sequence[Case]) -> dict[str, Scores]:
        task, test = self._task, [case for case in test if self._task.has_target(case)]
        if task.kind == "classify":
            return self._label_scores(test)
        texts = [case.text for case in test]
        found = {
            name: text_samples(test, [task.clean(rule(t)) for t in texts]) for name, rule in task.baselines.items()
        }
        for name, model in self._regressors.items():
            found[name] = number_samples(task, test, model.predict(texts).reshape(len(test), -1))
        return {name: Scores(rows=len(test), metrics=estimates(samples)) for name, samples in found.items()}

    def _label_scores(self, test: Sequence[Case]) -> dict[str, Scores]:
        labels = self._task.labels
        truth = [case.label for case in test]
        scores = {}
        if self._counts:
            scores["majority class"] = score(labels, truth, [self._counts.most_common(1)[0][0]] * len(test))
        for name, model in self._models.items():
            probabilities = model.probabilities(test)
            scores[name] = score(labels, truth, [labels.names[i] for i in probabilities.argmax(axis=1)], probabilities)
        if seen := [case for case in test if case.human_label]:
            calls = [case.human_label for case in seen]
            scores[self._task.human_baseline] = score(labels, [case.label for case in seen], calls)
        return scores
