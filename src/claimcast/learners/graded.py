"""Boosted trees for an event that comes from cutting a number, which learn also from how far it passed the cut."""

from dataclasses import replace
from typing import Any, ClassVar, Self

from scipy.special import expit

from claimcast.learners.base import Sample
from claimcast.learners.boosted import SMALL_ROWS, column_gains
from claimcast.learners.smooth import Smooth
from claimcast.learners.steadied import Steadied, is_clearly_worse
from claimcast.learners.surface import Surface

SMOOTH_PENALTY = 150
# Log-odds against probability, over the middle of its range. It lets least squares stand in for a logistic fit.
LOG_ODDS_SLOPE = 4.5


class GradedBoosted(Steadied):
    """Fitted to the graded outcome, whose noise is lower. Calibration then turns its score into the event's chance."""

    kind = "boosted_graded"
    small_plan_share: ClassVar[float] = 0.25

    def _objective(self) -> dict[str, Any]:
        # Labels with less noise need less shrinkage.
        return super()._objective() | {"lambda": 5, "min_child_weight": 0.1, "subsample": 0.9, "colsample_bytree": 0.5}

    def _pace(self, rows: int) -> None:
        super()._pace(rows)
        self.unit_, self.smooth_share_ = 1.0, 0.0
        # On small plans, shallower and slower trees did better in cross-validation.
        if rows <= SMALL_ROWS:
            self.depth_, self.learning_rate_ = self.depth or 3, self.learning_rate or 0.7 * self.learning_rate_
            self.smooth_share_ = self.small_plan_share

    def _grow(self, training: Sample, validation: Sample | None = None) -> Self:
        graded = _graded(training)
        super()._grow(graded, _graded(validation) if validation else None)
        if self.smooth_share_:
            self._fit_smooth(replace(graded, y=LOG_ODDS_SLOPE * (graded.y - 0.5)))
        return self

    def _fit_smooth(self, rows: Sample) -> None:
        self._keep(Smooth.fit(rows.x, rows.y, rows.weight, SMOOTH_PENALTY))


class SurfaceBoosted(GradedBoosted):
    """For an event of about even odds that turns on how features stand to one another, as a rise in cost does."""

    kind = "boosted_surface"
    smooth_class = Surface
    small_plan_share = 0.7

    def tune(self, training: Sample, validation: Sample) -> Self:
        """Where a plan's signal lies in many rare codes, trees find more of it, and the surface's share falls."""
        super().tune(training, validation)
        if self.smooth_share_:
            trees, surface = self._margins(validation.x), self._smooth().predict(validation.x)
            errors = {
                share: expit((1 - share) * trees + share * surface) - _graded(validation).y
                for share in (self.smooth_share_, self.smooth_share_ / 2, 0.0)
            }
            self.smooth_share_ = next(
                share
                for share, own in errors.items()
                if not any(is_clearly_worse(own, errors[less], validation.weight) for less in errors if less < share)
            )
        return self

    def _fit_smooth(self, rows: Sample) -> None:
        gains = column_gains(self.booster)
        if gains.any():
            self._keep(Surface.fit(rows.x, rows.y, rows.weight, gains))
        else:
            self.smooth_share_ = 0.0


def _graded(rows: Sample) -> Sample:
    return rows if rows.graded_y is None else replace(rows, y=rows.graded_y)
