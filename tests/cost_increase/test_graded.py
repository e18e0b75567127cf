import numpy as np
import pytest
from scipy.special import expit

from claimcast import FORMAT_VERSION
from claimcast.arrays import Matrix
from claimcast.frame.model import Model
from claimcast.learners.base import Sample
from claimcast.learners.graded import GradedBoosted, SurfaceBoosted


@pytest.mark.parametrize("learner", [GradedBoosted, SurfaceBoosted])
def test_it_learns_the_grade_and_once_stored_its_contributions_add_up_to_its_score(learner):
    # Every member's cost rose, so only the grade tells the two groups apart.
    flag = np.arange(4000) % 2
    x = Matrix(np.c_[flag, np.arange(4000) % 7].astype(np.float32))
    rows = Sample(x, np.ones(4000), np.ones(4000), ("flag", "other"), graded_y=0.55 + 0.25 * flag)
    fitted = Model(rows.features, learner(rounds=150).tune(rows, rows), None)
    stored = Model.from_payload(fitted.to_payload(), list(rows.features), FORMAT_VERSION).learner

    raw, parts = stored.decision_function(x), stored.contributions(x)
    assert expit(raw[:2]) == pytest.approx([0.55, 0.8], abs=0.02)
    assert raw == pytest.approx(fitted.learner.decision_function(x))
    assert parts.base + parts.values.sum(axis=1) == pytest.approx(raw, abs=1e-4)


def test_the_surface_gives_way_to_trees_where_the_outcome_is_jagged():
    visits = np.random.default_rng(0).integers(1, 21, (4000, 1)).astype(np.float32)
    rose = (visits[:, 0] % 4 == 0).astype(float)
    rows = Sample(Matrix(visits), rose, np.ones(4000), ("visits",))
    assert SurfaceBoosted(rounds=150).tune(rows, rows).smooth_share_ == 0


def test_features_that_never_vary_give_everyone_the_rate_of_rises():
    rows = Sample(Matrix(np.ones((400, 2), np.float32)), np.arange(400) % 4 == 0, np.ones(400), ("a", "b"))
    learner = SurfaceBoosted(rounds=20).tune(rows, rows).refit(rows)
    assert expit(learner.decision_function(rows.x)) == pytest.approx(0.25, abs=0.01)
