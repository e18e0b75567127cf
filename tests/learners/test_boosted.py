import numpy as np

from claimcast.arrays import Matrix
from claimcast.learners.base import Sample
from claimcast.learners.boosted import SMALL_ROWS, Boosted


def test_a_large_fit_at_a_slow_chosen_rate_gets_all_the_rounds_that_were_asked_for():
    flag = np.arange(SMALL_ROWS + 2) % 2
    rows = Sample(Matrix(flag[:, None].astype(np.float32)), flag.astype(float), np.ones(len(flag)), ("flag",))
    assert Boosted(rounds=260, learning_rate=0.005).tune(rows, rows).rounds == 260
