import numpy as np
import pytest

from claimcast.arrays import Matrix
from claimcast.learners.surface import Surface

RANDOM = np.random.default_rng(0)
# Dollars, a share, and a rare code that the trees did not use.
VALUES = np.c_[RANDOM.lognormal(7, 1, 6000), RANDOM.random(6000), RANDOM.random(6000) < 0.2].astype(np.float32)
TRUTH = (np.log(VALUES[:, 0]) - 7) * (VALUES[:, 1] - 0.5) + 0.5 * VALUES[:, 2]


@pytest.fixture(scope="module")
def surface():
    noisy = TRUTH + RANDOM.normal(0, 0.3, len(TRUTH))
    return Surface.fit(Matrix(VALUES[:5000]), noisy[:5000], np.ones(5000), gains=np.array([1.0, 1.0, 0.0]))


def test_it_learns_a_slope_that_reverses_with_another_feature(surface):
    # No sum of one-feature curves can explain any of the product, whose variance is 1/12.
    errors = surface.predict(Matrix(VALUES[5000:])) - TRUTH[5000:]
    assert errors.var() < 0.3 / 12


def test_contributions_equal_gradients_summed_along_the_line_from_the_average_member(surface):
    member = np.array([[2500, 0.8, 0]], dtype=np.float32)
    end = np.arcsinh(member[0, :2] / surface.units)
    line = surface.centres + np.linspace(0, 1, 201)[:, None] * (end - surface.centres)

    def curved(points):
        values = np.c_[np.sinh(points) * surface.units, np.zeros(len(points))]
        return surface.predict(Matrix(values)) - np.log1p(values) @ surface.slopes

    middles, half_step = (line[1:] + line[:-1]) / 2, np.diag(line[1] - line[0]) / 2
    expected = [(curved(middles + step) - curved(middles - step)).sum() for step in half_step]
    linear = (np.log1p(member[0]) - surface.means) * surface.slopes
    assert surface.contributions(Matrix(member))[0] - linear == pytest.approx([*expected, 0], abs=1e-3)


def test_a_members_score_does_not_depend_on_who_is_scored_beside_them(surface):
    together = surface.predict(Matrix(VALUES[:1003]))
    assert [surface.predict(Matrix(VALUES[[row]]))[0] for row in (0, 501, 1002)] == list(together[[0, 501, 1002]])
