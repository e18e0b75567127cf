"""Linear models on sparse claims features."""

import warnings
from typing import Self

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import log_loss

from claimcast.arrays import FloatArray, Matrix
from claimcast.learners.base import AdditiveLearner, Contributions, Sample, event_weights

INVERSE_STRENGTHS = (0.003, 0.01, 0.03, 0.1, 1.0)


def compress(x: Matrix) -> Matrix:
    """Signed log(1 + x). Costs and counts are skewed, and this tames them without filling in the zeros."""
    return Matrix((np.sign(x.data) * np.log1p(np.abs(x.data)), x.indices, x.indptr), shape=x.shape)


def column_scales(x: Matrix) -> FloatArray:
    """Each column's deviation, but at least 1, so that a rare flag is shrunk as hard as a common one."""
    variance = x.power(2).mean(axis=0) - np.square(x.mean(axis=0))
    return np.sqrt(np.maximum(variance, 1)).astype(np.float32)


def scale(x: Matrix, scales: FloatArray) -> Matrix:
    return Matrix((x.data / scales[x.indices], x.indices, x.indptr), shape=x.shape)


class Logistic(AdditiveLearner):
    """Ridge logistic regression on compressed features, its strength chosen on validation rows."""

    kind = "logistic"

    def __init__(self, inverse_strength: float = 0.03, max_iterations: int = 100) -> None:
        self.inverse_strength = inverse_strength
        self.max_iterations = max_iterations

    def fit(self, x: Matrix, y: FloatArray, sample_weight: FloatArray) -> Self:
        scaled = self._prepare(x)
        self._solve(LogisticRegression(C=self.inverse_strength, max_iter=self.max_iterations), scaled, y, sample_weight)
        return self

    def tune(self, training: Sample, validation: Sample) -> Self:
        scaled = self._prepare(training.x)
        solver = LogisticRegression(max_iter=self.max_iterations, warm_start=True)
        least_loss, best = np.inf, {}
        for inverse_strength in INVERSE_STRENGTHS:
            self.inverse_strength = inverse_strength
            self._solve(solver.set_params(C=inverse_strength), scaled, training.y, training.weight)
            probability = 1 / (1 + np.exp(-self.decision_function(validation.x)))
            loss = log_loss(validation.y, probability, sample_weight=validation.weight)
            if loss >= least_loss:
                break
            least_loss, best = loss, vars(self).copy()
        self.__dict__.update(best)
        return self

    def decision_function(self, x: Matrix) -> FloatArray:
        return compress(x) @ self.coefficients_ + self.intercept_

    def contributions(self, x: Matrix) -> Contributions:
        values = compress(x).toarray() - self.means_
        values *= self.coefficients_
        return Contributions(np.arange(x.shape[1]), values, self.intercept_ + float(self.means_ @ self.coefficients_))

    def _prepare(self, x: Matrix) -> Matrix:
        compressed = compress(x)
        self.means_ = compressed.mean(axis=0)
        self._scales = column_scales(compressed)
        return scale(compressed, self._scales)

    def _solve(self, solver: LogisticRegression, scaled: Matrix, y: FloatArray, weight: FloatArray) -> None:
        with warnings.catch_warnings():
            # The iteration limit is part of the regularisation, and validation rows judge the result.
            warnings.simplefilter("ignore", ConvergenceWarning)
            solver.fit(scaled, y, sample_weight=event_weights(y, weight))
        self.coefficients_ = solver.coef_[0].astype(float) / self._scales
        self.intercept_ = float(solver.intercept_[0])


class LeastSquares(AdditiveLearner):
    """Linear regression on a few inputs. Dollars are capped on both sides, so no one member sets the line."""

    kind = "least_squares"

    def __init__(self, cap: float) -> None:
        self.cap = cap

    def fit(self, x: Matrix, y: FloatArray, sample_weight: FloatArray) -> Self:
        inputs = self._inputs(x)
        line = LinearRegression().fit(inputs, np.minimum(y, self.cap), sample_weight)
        self.means_, self.coefficients_ = np.average(inputs, axis=0, weights=sample_weight), line.coef_
        self.mean_ = float(line.intercept_ + self.means_ @ self.coefficients_)
        return self

    def decision_function(self, x: Matrix) -> FloatArray:
        return self.mean_ + self.contributions(x).values.sum(axis=1)

    def contributions(self, x: Matrix) -> Contributions:
        return Contributions(np.arange(x.shape[1]), (self._inputs(x) - self.means_) * self.coefficients_, self.mean_)

    def _inputs(self, x: Matrix) -> FloatArray:
        return np.minimum(x.toarray().astype(float), self.cap)
