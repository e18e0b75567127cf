"""Boosted trees averaged with a smooth model, which steadies them on small plans."""

from dataclasses import fields
from typing import ClassVar

import numpy as np

from claimcast.arrays import FloatArray, Matrix
from claimcast.learners.base import Contributions
from claimcast.learners.boosted import Boosted
from claimcast.learners.smooth import Smooth
from claimcast.learners.surface import Surface


class Steadied(Boosted):
    """A subclass sets the smooth model's share of the score, and the unit in which both parts were fitted."""

    smooth_class: ClassVar[type[Smooth | Surface]] = Smooth
    smooth_share_: float
    unit_: float

    def decision_function(self, x: Matrix) -> FloatArray:
        raw = (1 - self.smooth_share_) * self._margins(x)
        if self.smooth_share_:
            raw += self.smooth_share_ * self._smooth().predict(x)
        return self.unit_ * raw

    def contributions(self, x: Matrix) -> Contributions:
        trees, share = super().contributions(x), self.unit_ * (1 - self.smooth_share_)
        values, base = trees.values, share * trees.base
        values *= share
        if self.smooth_share_:
            values += self.unit_ * self.smooth_share_ * self._smooth().contributions(x)
            base += self.unit_ * self.smooth_share_ * self._smooth().level
        return Contributions(trees.columns, values, base)

    def _smooth(self) -> Smooth | Surface:
        return self.smooth_class(*(getattr(self, f"smooth_{field.name}_") for field in fields(self.smooth_class)))

    def _keep(self, smooth: Smooth | Surface) -> None:
        for name, value in vars(smooth).items():
            setattr(self, f"smooth_{name}_", value)


def is_clearly_worse(errors: FloatArray, other_errors: FloatArray, weight: FloatArray) -> bool:
    """Whether the other wins by a standard error. Picking the mere winner did worse than always averaging."""
    harm = weight * (errors**2 - other_errors**2)
    return bool(harm.mean() > harm.std() / np.sqrt(len(harm)))
