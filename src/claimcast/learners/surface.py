"""A smooth surface over the few features that matter most, with a linear term for all the others.

The surface is kernel ridge regression on random Fourier features (Rahimi and Recht, NIPS 2007). Trees need many rows to
draw a gentle slope across several features, such as cost against age and the share spent on drugs. A kernel needs few.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from sklearn.linear_model import Ridge

from claimcast.arrays import FloatArray, IntArray, Matrix
from claimcast.learners.linear import column_scales, compress, scale

LEAST_FEATURES, MOST_FEATURES = 3, 24
WAVES = 512
# The kernel's inverse width, where the features' variances add up to 1.
ROUGHNESS = 0.7
# How much faster the surface may turn along a feature with more gain.
RELEVANCE_POWER = 0.35
MOST_DEVIATIONS = 4
WAVE_PENALTY = WAVES / 2
LINEAR_PENALTY = 500


@dataclass(frozen=True)
class Surface:
    """Products use einsum and not BLAS, whose last digits depend on a row's place in its batch."""

    columns: IntArray
    units: FloatArray
    centres: FloatArray
    deviations: FloatArray
    frequencies: FloatArray
    amplitudes: FloatArray
    slopes: FloatArray
    means: FloatArray
    level: float

    @classmethod
    def fit(cls, x: Matrix, y: FloatArray, weight: FloatArray, gains: FloatArray) -> Self:
        """`gains` says how useful each column was to trees. At least one must be above zero."""
        columns = np.argsort(-gains, kind="stable")[: min(MOST_FEATURES, int(np.count_nonzero(gains)))]
        values = x[:, columns].toarray()
        # Linear up to a small value of the feature and logarithmic beyond, for shares and dollars alike.
        units = np.array([np.quantile(np.abs(each[each != 0]), 0.1) for each in values.T])
        bent = np.arcsinh(values / units)
        empty = np.array([])
        shape = cls(columns, units, bent.mean(0), bent.std(0), _frequencies(gains[columns]), empty, empty, empty, 0)

        share, waves = weight / weight.mean(), shape._waves(shape._angles(shape._places(x)))
        curved = Ridge(WAVE_PENALTY, solver="cholesky").fit(waves, y, share)
        compressed = compress(x)
        scales, means = column_scales(compressed), share @ compressed / len(y)
        linear = Ridge(LINEAR_PENALTY, solver="sparse_cg", tol=1e-3)
        linear.fit(scale(compressed, scales).astype(float), y - curved.predict(waves), share)
        slopes = linear.coef_ / scales
        level = float(curved.intercept_ + linear.intercept_ + means @ slopes)
        return replace(shape, amplitudes=curved.coef_, slopes=slopes, means=means, level=level)

    def predict(self, x: Matrix) -> FloatArray:
        curved = np.einsum("rw,w->r", self._waves(self._angles(self._places(x))), self.amplitudes)
        return self.level + curved + compress(x) @ self.slopes - self.means @ self.slopes

    def contributions(self, x: Matrix) -> FloatArray:
        """Each feature's part of the climb along the straight line from the average member; `level` is the rest.

        These are integrated gradients (Sundararajan, Taly and Yan, ICML 2017), which waves have in closed form.
        """
        places = self._places(x)
        angles = self._angles(places)
        climbs = (self._waves(angles) * self.amplitudes).reshape(len(places), 2, WAVES).sum(axis=1)
        mean_slopes = np.divide(climbs, angles, out=np.zeros_like(climbs), where=angles != 0)
        values = compress(x).toarray()
        values -= self.means.astype(np.float32)
        values *= self.slopes.astype(np.float32)
        values[:, self.columns] += places * np.einsum("rw,fw->rf", mean_slopes, self.frequencies)
        return values

    def _places(self, x: Matrix) -> FloatArray:
        standard = (np.arcsinh(x[:, self.columns].toarray() / self.units) - self.centres) / self.deviations
        return standard.clip(-MOST_DEVIATIONS, MOST_DEVIATIONS).astype(np.float32)

    def _angles(self, places: FloatArray) -> FloatArray:
        return np.einsum("rf,fw->rw", places, self.frequencies)

    @staticmethod
    def _waves(angles: FloatArray) -> FloatArray:
        """Each is zero at the average member."""
        return np.hstack([np.cos(angles) - 1, np.sin(angles)])


def _frequencies(gains: FloatArray) -> FloatArray:
    """A row a feature, best first, and a column a wave. Waves stop at different rows, so no one cut-off decides."""
    features_used = np.linspace(LEAST_FEATURES, MOST_FEATURES, WAVES).round()
    relevance = gains[:, None] ** RELEVANCE_POWER * (np.arange(len(gains))[:, None] < features_used)
    directions = np.random.default_rng(0).standard_normal(relevance.shape)
    return (ROUGHNESS * directions * relevance / np.linalg.norm(relevance, axis=0)).astype(np.float32)
