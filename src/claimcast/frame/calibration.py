"""From a learner's raw score to the number that users see."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from claimcast.arrays import FloatArray
from claimcast.learners.base import Storable, event_weights


@dataclass(frozen=True)
class Scored:
    """Labelled rows with their raw scores."""

    raw: FloatArray
    y: FloatArray
    weight: FloatArray
    prior_cost: FloatArray


@dataclass(frozen=True)
class Prediction:
    """`expected` is the outcome's expected value, which differs from `score` only where the score is a class."""

    score: FloatArray
    expected: FloatArray
    low: FloatArray | None = None
    high: FloatArray | None = None


class Calibration(Storable, ABC):
    @abstractmethod
    def fit(self, validation: Scored) -> Self:
        """Learn from rows that the learner was not fitted on."""

    def balance(self, training: Callable[[], Scored]) -> None:
        """Set the overall level from the learner's own rows, for outcomes too skewed to read it off fewer."""

    @abstractmethod
    def predict(self, raw: FloatArray) -> Prediction: ...


def logistic_line(raw: FloatArray, event: FloatArray, weight: FloatArray) -> tuple[float, float]:
    """Slope and intercept of the log-odds of `event` on `raw`."""
    # Platt's smoothed targets keep the line finite when the classes separate or one is absent.
    share = event_weights(event, weight)
    events = float(share @ event)
    target = np.where(event, (events + 1) / (events + 2), 1 / (share.sum() - events + 2))
    # The default tolerance is near the rate of a rare event, and would stop with its chance several percent out.
    line = LogisticRegression(C=1e4, solver="newton-cholesky", tol=1e-8).fit(
        np.tile(raw, 2)[:, None],
        np.repeat([1, 0], len(raw)),
        sample_weight=np.concatenate([share * target, share * (1 - target)]),
    )
    return float(line.coef_[0, 0]), float(line.intercept_[0])


class Probability(Calibration):
    """Platt scaling (1999): a straight line from the raw score to the log-odds of the event."""

    kind = "probability"

    def fit(self, validation: Scored) -> Self:
        slope, intercept = logistic_line(validation.raw, validation.y, validation.weight)
        # Turning a useless model upside down would pass its noise off as skill, and reverse its drivers.
        self.slope_, self.intercept_ = (slope, intercept) if slope > 0 else (1.0, 0.0)
        return self

    def predict(self, raw: FloatArray) -> Prediction:
        probability = expit(self.slope_ * raw + self.intercept_)
        return Prediction(probability, probability)
