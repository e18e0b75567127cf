from dataclasses import astuple, replace

import numpy as np
import pyarrow as pa
import pytest
from toy_study import PENALTY, context, dataset

from claimcast.errors import ClaimcastError
from claimcast.frame import records
from claimcast.frame.dataset import Catalogue, Dataset
from claimcast.frame.experiment import run_study
from claimcast.frame.model import Model
from claimcast.frame.profile import require_ages, require_feature_sets
from claimcast.frame.scoring import Scorer
from claimcast.studies import cost_bucket, expected_cost, high_cost

STARTS = [3000, 8000, 19000, 55000]


@pytest.fixture(scope="module", params=["cost_bucket", "high_cost", "expected_cost"])
def experiment(request):
    if request.param == "cost_bucket":
        actual, predicted = np.indices((5, 5)).reshape(2, -1) + 1
        penalties = pa.table({"actual_bucket": actual, "predicted_bucket": predicted, "penalty": PENALTY.ravel()})
        study = cost_bucket.declare(penalties, pa.table({"cost_from": [None, *STARTS]}), {"cost_bucket_inputs": "all"})
        data = dataset(lambda cost: 1 + np.searchsorted(STARTS, cost))
    elif request.param == "high_cost":
        study, data = high_cost.declare({}), dataset(lambda cost: cost > 4000)
        data = replace(data, examples=data.examples.append_column("is_high_cost_now", [data.prior_cost > 3000]))
    else:
        study, data = expected_cost.declare({}), dataset()
    return run_study(study, data, context(research=False))


def store(*experiments):
    tables = [records.models_table(each) for each in experiments]
    return pa.concat_tables(table.append_column("fit_number", [[n] * len(table)]) for n, table in enumerate(tables))


def test_a_stored_model_scores_as_the_fitted_one_did(experiment):
    restored = Scorer.from_store(store(experiment)).models
    assert restored.keys() == experiment.scoring.keys()
    for name, model in experiment.scoring.items():
        np.testing.assert_array_equal(
            restored[name].predict(experiment.data).score, model.predict(experiment.data).score
        )


def test_a_members_contributions_add_up_to_the_raw_score(experiment):
    for model in Scorer.from_store(store(experiment)).models.values():
        explained = model.explain(experiment.data)
        raw = model.learner.decision_function(experiment.data.matrix(model.features))
        np.testing.assert_allclose(explained.base + explained.values.sum(axis=1), raw, rtol=1e-5, atol=1e-4)


def test_a_planted_cause_is_its_members_top_driver_and_first_reason(experiment):
    members = experiment.data.where(experiment.data.matrix(["cause"]).toarray()[:, 0] == 1)
    drivers = Scorer.from_store(store(experiment)).drivers(members).to_pandas()
    assert (drivers[drivers.driver_rank == 1].feature == "cause").mean() > 0.9
    assert (drivers[drivers.reason_rank == 1].feature == "cause").mean() > 0.9
    assert (drivers[drivers.reason_rank.notna()].contribution > 0).all()


def test_new_and_reordered_features_change_no_score(experiment):
    data, scorer = experiment.data, Scorer.from_store(store(experiment))
    order = [5, 4, 2, 3, 2, 1, 0]
    names = [data.catalogue.features[column] for column in order]
    names[2] = "never_seen"
    newer = replace(data, x=data.x[:, order], catalogue=Catalogue(tuple(names), ("any",) * 7, ("",) * 7))
    assert scorer.scores(newer) == scorer.scores(data)


def test_a_later_skipped_fit_leaves_no_scores(experiment):
    skipped = replace(experiment, champion=None, reason="Too few events.")
    assert len(Scorer.from_store(store(experiment, skipped)).scores(experiment.data)) == 0


def test_a_feature_set_that_has_vanished_stops_scoring():
    data = dataset()
    without_diagnoses = data.where(data.matrix(["cause"]).toarray()[:, 0] == 0)
    with pytest.raises(ClaimcastError, match="feature set 'ccs'"):
        require_feature_sets({"ccs": 0.1}, without_diagnoses)
    # Five members with no such diagnosis are no surprise.
    require_feature_sets({"ccs": 0.1}, without_diagnoses.where(np.arange(len(without_diagnoses)) < 5))


def test_input_that_has_lost_its_birth_dates_stops_scoring():
    data = dataset()
    ageless = replace(data, x=data.x[:, 1:], catalogue=Catalogue(*(part[1:] for part in astuple(data.catalogue))))
    require_ages(0.99, data)
    require_ages(0, ageless)
    require_ages(1, ageless.where(np.arange(len(data)) < 2))
    with pytest.raises(ClaimcastError, match="birth_date"):
        require_ages(0.99, ageless)


def test_a_model_from_a_later_release_is_refused():
    with pytest.raises(ClaimcastError, match="Upgrade claimcast"):
        Model.from_payload(b"", [], format_version=2)


def test_two_values_of_one_feature_are_refused_and_never_added_up():
    vectors = pa.table({"snapshot_id": [1, 2], "feature_ids": [[0], [1, 0, 1]], "feature_values": [[70], [1, 40, 1]]})
    with pytest.raises(ClaimcastError, match="two values of the feature asthma"):
        Dataset.from_table(vectors, Catalogue(("age", "asthma"), ("any", "any"), ("", "")))
