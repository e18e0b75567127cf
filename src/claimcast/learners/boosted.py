"""Gradient-boosted trees (Chen and Guestrin, KDD 2016), for an event or for ordered buckets."""

from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np
import xgboost
from scipy.sparse import csr_matrix

from claimcast.arrays import FloatArray, Matrix
from claimcast.learners.base import AdditiveLearner, Contributions, Sample, event_weights
from claimcast.learners.paths import Paths

# Past this many rows, trees can be deeper.
SMALL_ROWS = 60_000
# With fewer non-zero values than this, threads spend longer waking than working.
LEAST_THREADED_VALUES = 1_000_000


class Boosted(AdditiveLearner):
    """Predicts an event; the raw score is its log-odds. Validation rows set the number of trees.

    A `depth` or `learning_rate` of 0 is set from the number of rows.
    """

    kind = "boosted"
    # Bounds a large fit's time. The learning rate grows with the rows, so more rows still allow a longer descent.
    most_large_rounds: ClassVar[int] = 250

    def __init__(self, rounds: int = 1000, depth: int = 0, learning_rate: float = 0) -> None:
        self.rounds = rounds
        self.depth = depth
        self.learning_rate = learning_rate

    def fit(self, x: Matrix, y: FloatArray, sample_weight: FloatArray) -> Self:
        self._pace(len(y))
        return self.refit(Sample(x, y, sample_weight, ()))

    def tune(self, training: Sample, validation: Sample) -> Self:
        self._pace(len(training.y))
        # The bound suits the automatic rate. A slower one that the caller chose needs more trees.
        if len(training.y) > SMALL_ROWS and not self.learning_rate:
            self.rounds = min(self.rounds, self.most_large_rounds)
        return self._grow(training, validation)

    def refit(self, everyone: Sample) -> Self:
        return self._grow(everyone)

    def decision_function(self, x: Matrix) -> FloatArray:
        return self._margins(x)

    def contributions(self, x: Matrix) -> Contributions:
        return Contributions(np.arange(x.shape[1]), self._paths.contributions(x), self._base)

    @property
    def booster(self) -> xgboost.Booster:
        """The fitted trees. Their feature f0 is the input's first column, and a missing value is 0."""
        return self._loaded

    @cached_property
    def _loaded(self) -> xgboost.Booster:
        return xgboost.Booster(model_file=bytearray(self.trees_))

    @cached_property
    def _paths(self) -> Paths:
        return Paths(self.booster, self._output_weights)

    @cached_property
    def _base(self) -> float:
        nobody = Matrix((1, self.booster.num_features()), dtype=np.float32)
        score = np.sum(self._margins(nobody) * self._output_weights)
        return float(score - self._paths.contributions(nobody).sum(dtype=float))

    @property
    def _output_weights(self) -> FloatArray:
        return np.ones(1)

    def _objective(self) -> dict[str, Any]:
        return {"objective": "reg:logistic", "eval_metric": "logloss", "lambda": 20, "max_bin": 64}

    def _labels(self, y: FloatArray) -> FloatArray:
        return y

    def _pace(self, rows: int) -> None:
        self.depth_ = self.depth or (4 if rows <= SMALL_ROWS else 5)
        self.learning_rate_ = self.learning_rate or float(np.clip(0.06 * np.sqrt(rows / 20_000), 0.06, 0.2))

    def _grow(self, training: Sample, validation: Sample | None = None) -> Self:
        parameters: dict[str, Any] = {
            "max_depth": self.depth_,
            "learning_rate": self.learning_rate_,
            "subsample": 0.8,
            "colsample_bytree": float(np.clip(20 / training.x.shape[1], 0.2, 1)),
            "seed": 0,
            "nthread": 0 if training.x.nnz >= LEAST_THREADED_VALUES else 1,
        } | self._objective()
        labels, is_event = self._labels(training.y), parameters["objective"] == "reg:logistic"
        weight = event_weights(labels, training.weight) if is_event else training.weight / training.weight.mean()
        rows = xgboost.QuantileDMatrix(training.x, labels, weight=weight, max_bin=parameters["max_bin"])
        if validation is None:
            booster = xgboost.train(parameters, rows, self.rounds)
        else:
            held_out = xgboost.DMatrix(validation.x, self._labels(validation.y), weight=validation.weight)
            stop = xgboost.callback.EarlyStopping(rounds=round(1.8 / self.learning_rate_), save_best=True)
            booster = xgboost.train(
                parameters, rows, self.rounds, evals=[(held_out, "validation")], callbacks=[stop], verbose_eval=False
            )
            self.rounds = booster.num_boosted_rounds()
        self.trees_ = np.frombuffer(booster.save_raw("ubj"), dtype=np.uint8)
        for cached in ("_loaded", "_paths", "_base"):
            self.__dict__.pop(cached, None)
        return self

    def _margins(self, x: Matrix) -> FloatArray:
        return self.booster.inplace_predict(csr_matrix(x), predict_type="margin").astype(float)


def column_gains(booster: xgboost.Booster) -> FloatArray:
    """The fall in loss over all the splits on each column."""
    gains = np.zeros(booster.num_features())
    for name, gain in booster.get_score(importance_type="total_gain").items():
        gains[int(name[1:])] = gain
    return gains


class BoostedBuckets(Boosted):
    """Predicts buckets from 1. The raw score is the log-odds of being one bucket higher, fitted across the buckets."""

    kind = "boosted_buckets"
    most_large_rounds = 125

    def __init__(self, buckets: int, rounds: int = 1000, depth: int = 0, learning_rate: float = 0) -> None:
        super().__init__(rounds, depth, learning_rate)
        self.buckets = buckets

    def outputs(self, x: Matrix) -> FloatArray:
        return self._margins(x)

    def decision_function(self, x: Matrix) -> FloatArray:
        return self._margins(x) @ self._output_weights

    @property
    def _output_weights(self) -> FloatArray:
        steps = np.arange(self.buckets) - (self.buckets - 1) / 2
        return (steps / (steps @ steps)).astype(np.float32)

    def _objective(self) -> dict[str, Any]:
        return {"objective": "multi:softprob", "num_class": self.buckets, "lambda": 20, "max_bin": 64}

    def _labels(self, y: FloatArray) -> FloatArray:
        return y - 1

    def _pace(self, rows: int) -> None:
        super()._pace(rows)
        # xgboost doubles the softmax's curvature, which halves each step.
        self.learning_rate_ = self.learning_rate or 2 * self.learning_rate_
