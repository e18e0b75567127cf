"""What the study frame asks of an estimator."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import BaseEstimator

from claimcast.arrays import FloatArray, IntArray, Matrix


@dataclass(frozen=True)
class Sample:
    """Labelled rows. `features` names the columns of `x`. `graded_y` says, from 0 to 1, how clear an event was."""

    x: Matrix
    y: FloatArray
    weight: FloatArray
    features: tuple[str, ...]
    graded_y: FloatArray | None = None


def event_weights(y: FloatArray, weight: FloatArray) -> FloatArray:
    """Weights in which a row of the less sampled class counts 1.

    Penalties and priors are set against a count of events. With weights that averaged 1, sampling the other rows would
    shrink each rare event, and the penalties would overwhelm them.
    """
    is_event = y >= 0.5
    return weight / min(weight[rows].mean() for rows in (is_event, ~is_event) if rows.any())


class Learner(BaseEstimator, ABC):
    """An estimator whose raw score rises with the outcome."""

    @abstractmethod
    def fit(self, x: Matrix, y: FloatArray, sample_weight: FloatArray) -> Self: ...

    @abstractmethod
    def decision_function(self, x: Matrix) -> FloatArray:
        """The raw score: log-odds for an event, and dollars for a cost."""

    def outputs(self, x: Matrix) -> FloatArray:
        """What the candidate's calibration is given."""
        return self.decision_function(x)

    def predict(self, x: Matrix) -> FloatArray:
        """The score of a candidate that has no calibration."""
        return self.decision_function(x)

    def tune(self, training: Sample, validation: Sample) -> Self:
        """Fit on `training`, choosing any size or strength on `validation`."""
        return self.fit(training.x, training.y, training.weight)

    def refit(self, everyone: Sample) -> Self:
        """Fit again on more rows, with the choices that `tune` made."""
        return self.fit(everyone.x, everyone.y, everyone.weight)


class Storable:
    """An object that is nothing but its public attributes, all numbers, text or arrays, so it is stored as data.

    `kind` and the attribute names are the stored format. Changing one needs a new format version and a migration.
    """

    kind: ClassVar[str]
    kinds: ClassVar[dict[str, type["Storable"]]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "kind" in vars(cls):
            Storable.kinds[cls.kind] = cls

    def to_arrays(self) -> dict[str, np.ndarray]:
        public = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        return {name: np.asarray(value) for name, value in sorted((public | {"kind": self.kind}).items())}

    @staticmethod
    def from_arrays(arrays: dict[str, np.ndarray]) -> Any:
        values = {name: array.item() if array.ndim == 0 else array for name, array in arrays.items()}
        restored = object.__new__(Storable.kinds[str(values.pop("kind"))])
        vars(restored).update(values)
        return restored


@dataclass(frozen=True)
class Contributions:
    """`base + values.sum(axis=1)` is the raw score. `values` has a column for each of `columns`, which ascend."""

    columns: IntArray
    values: FloatArray
    base: float


class AdditiveLearner(Learner, Storable):
    """A learner that can be champion: it is stored as data, and its raw score is a sum over features."""

    @abstractmethod
    def contributions(self, x: Matrix) -> Contributions: ...
