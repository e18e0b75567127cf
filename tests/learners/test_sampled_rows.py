"""Sampling the rows without a rare event, with weights, must leave a model as it would be on all of them."""

import numpy as np
import pytest

from claimcast.arrays import Matrix
from claimcast.frame.calibration import Probability, Scored
from claimcast.learners.boosted import Boosted
from claimcast.learners.linear import Logistic

# Members and events without a risk factor, then with it.
MEMBERS, EVENTS = np.array([95_080, 5060]), np.array([80, 60])
FACTOR = Matrix(np.array([[0], [1]], dtype=np.float32))


def population(one_in):
    counts = np.concatenate([EVENTS, (MEMBERS - EVENTS) // one_in])
    factor, event, weight = (np.repeat(each, counts) for each in ([0, 1, 0, 1], [1, 1, 0, 0], [1, 1, one_in, one_in]))
    return factor.astype(np.float32), event.astype(float), weight.astype(float)


@pytest.mark.parametrize("one_in", [1, 20])
def test_calibrated_chances_are_the_populations_rates(one_in):
    factor, event, weight = population(one_in)
    calibration = Probability().fit(Scored(factor.astype(float), event, weight, event))
    assert calibration.predict(np.array([0.0, 1.0])).score == pytest.approx(EVENTS / MEMBERS, rel=0.03)


@pytest.mark.parametrize("learner", [Boosted(rounds=40, learning_rate=0.2), Logistic(inverse_strength=1)])
def test_a_rare_risk_factor_weighs_as_much_as_on_every_row(learner):
    def log_odds_ratio(one_in):
        factor, event, weight = population(one_in)
        return np.diff(learner.fit(Matrix(factor[:, None]), event, weight).decision_function(FACTOR))[0]

    assert log_odds_ratio(20) == pytest.approx(log_odds_ratio(1), rel=0.1)
    assert log_odds_ratio(20) > 2
