"""Boosted trees for cost, averaged with a smooth model while the plan is small enough to need it."""

from typing import Any, Self

import numpy as np

from claimcast.arrays import FloatArray
from claimcast.learners.base import Sample
from claimcast.learners.boosted import SMALL_ROWS
from claimcast.learners.smooth import Smooth
from claimcast.learners.steadied import Steadied, is_clearly_worse

CAP_QUANTILE = 0.998
SMOOTH_SHARE = 0.5


class BoostedCost(Steadied):
    """The raw score is dollars. Squared error under a cap did better on held-out members than Tweedie losses."""

    kind = "boosted_cost"

    def tune(self, training: Sample, validation: Sample) -> Self:
        super().tune(training, validation)
        if self.smooth_share_ and self._smooth_does_harm(validation):
            self.smooth_share_ = 0.0
        return self

    def _objective(self) -> dict[str, Any]:
        return {"objective": "reg:squarederror", "min_child_weight": 10, "lambda": 50, "max_bin": 256}

    def _labels(self, y: FloatArray) -> FloatArray:
        return np.minimum(y, self.cap_) / self.unit_

    def _pace(self, rows: int) -> None:
        super()._pace(rows)
        self.smooth_share_ = SMOOTH_SHARE if rows <= SMALL_ROWS else 0.0

    def _grow(self, training: Sample, validation: Sample | None = None) -> Self:
        # The cap keeps a few million-dollar members from steering the fit. Calibration restores their dollars.
        self.cap_ = float(np.quantile(training.y[training.y > 0], CAP_QUANTILE, method="lower"))
        self.unit_ = float(np.average(np.minimum(training.y, self.cap_), weights=training.weight))
        if self.smooth_share_:
            self._keep(Smooth.fit(training.x, self._labels(training.y), training.weight))
        return super()._grow(training, validation)

    def _smooth_does_harm(self, validation: Sample) -> bool:
        labels = self._labels(validation.y)
        averaged, trees = self.decision_function(validation.x) / self.unit_, self._margins(validation.x)
        return is_clearly_worse(averaged - labels, trees - labels, validation.weight)
