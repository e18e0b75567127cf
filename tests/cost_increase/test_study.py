"""The cost-increase study in whole builds: planted truths, real accuracy, and inputs that lack something."""

from dataclasses import replace
from importlib.resources import files

import duckdb
import numpy as np
import pytest
import yaml
from toy_study import context

from claimcast import research, synthetic
from claimcast.frame.dataset import Catalogue, Dataset
from claimcast.frame.experiment import run_study
from claimcast.studies import cost_increase

CELECOXIB, FOLIC_ACID, CETIRIZINE = "M01AH", "B03BB", "R06AE"


def out_of_time_aucs(warehouse):
    return warehouse.execute(
        """select max(value) filter (model = 'prior_cost'), max(value) filter (is_champion) from marts.model_metrics
        where study = 'cost_increase' and split = 'out_of_time' and metric = 'auc'"""
    ).fetchall()[0]


def test_real_rises_are_predicted_out_of_time_better_than_by_plain_xgboost(meps):
    baseline, champion = out_of_time_aucs(meps)
    assert baseline == pytest.approx(0.53, abs=0.01)
    assert champion >= 0.705


def test_probabilities_are_calibrated_to_the_real_rate_of_rises(meps):
    predicted, actual = meps.execute(
        """select avg(score), avg(outcome) from datasets.held_out_predictions
        where study = 'cost_increase' and split = 'test' and is_champion"""
    ).fetchall()[0]
    assert predicted == pytest.approx(actual, abs=0.025)


def test_the_planted_drug_comes_out_on_top(demo):
    assert demo.execute(
        "select atc_code from marts.cost_increase_drug_probabilities where increase_rank = 1"
    ).fetchall() == [(CELECOXIB,)]
    assert demo.execute(
        """select atc_code from marts.cost_increase_drug_weights
        where direction = 'increase' and hospitalisation = 'all' and accuracy_rank = 1"""
    ).fetchall() == [(CELECOXIB,)]


def test_the_planted_subgroup_comes_out_on_top(demo):
    drug, words, probability, gain = demo.execute(
        """select atc_code, subgroup, probability, gain from marts.cost_increase_subgroups
        where direction = 'increase' and subgroup_rank = 1"""
    ).fetchall()[0]
    assert drug == FOLIC_ACID
    assert "Female" in words
    assert "Aged at most" in words
    assert probability > 0.9
    assert gain > 0.35
    assert demo.execute("select max(cuts) from marts.cost_increase_subgroups").fetchall()[0][0] <= 5


def test_the_planted_noise_is_deleted_and_cost_is_not(demo):
    kept = dict(demo.execute("select feature, is_kept from marts.cost_increase_deletion_features").fetchall())
    assert (kept[f"atc_{CETIRIZINE}"], kept["total_cost"]) == (False, True)


def test_the_population_table_agrees_with_the_member_quarters(demo):
    years = """select sum(total_cost)::double as cost from datasets.cost_increase_examples
        join core.people using (person_key) left join marts.member_quarters using (data_source, person_id)
        where split <> 'as_of' and year(quarter_start) = year(index_date) group by snapshot_id"""
    members, median = demo.execute(
        """select max(members) filter (characteristic = 'Members'), max(median) filter (characteristic = 'Total cost')
        from marts.cost_increase_population where split = 'all'"""
    ).fetchall()[0]
    assert demo.execute(f"select count(*), median(cost) from ({years})").fetchall()[0] == (
        members,
        pytest.approx(median, rel=0.01),
    )


def test_only_adults_enrolled_all_year_are_scored(demo):
    assert demo.execute(
        """select bool_and((cost_increase_probability is not null) = (age >= 18 and is_enrolled_all_year))
        from cohorts.annual_candidates join core.people using (person_key)
        join marts.member_scores using (data_source, person_id) where is_as_of"""
    ).fetchall()[0] == (True,)


def test_with_shuffled_outcomes_every_auc_is_at_chance(demo):
    demo = demo.cursor()
    rows = demo.sql(
        "from datasets.cost_increase_examples join datasets.feature_vectors using (snapshot_id) where split <> 'as_of'"
    ).to_arrow_table()
    data = Dataset.from_table(rows, Catalogue.from_table(demo.table("datasets.feature_catalogue").to_arrow_table()))
    examples, order = data.examples, np.random.default_rng(0).permutation(len(data))
    for name in ("outcome", "graded_outcome"):
        examples = examples.set_column(examples.column_names.index(name), name, examples[name].take(order))
    data = replace(data, examples=examples)

    experiment = run_study(cost_increase.declare({"cost_increase_inputs": "all"}), data, context())
    aucs = [(each.metrics["auc"].value, each.rows.outcome) for each in experiment.evaluations]
    tables = research.tables(data, with_all_features=True)
    for row in tables["ladder"].to_pylist() + tables["deletion"].to_pylist():
        aucs += [(row[f"{split}_auc"], data.judged(split).column("outcome")) for split in ("validation", "test")]
    assert len(aucs) > 100
    for auc, outcome in aucs:
        # The standard error of the Mann-Whitney statistic when there is no effect.
        rises, others = outcome.sum(), (1 - outcome).sum()
        assert abs(auc - 0.5) < 4 * np.sqrt((rises + others + 1) / (12 * rises * others))
    assert len(tables["subgroups"]) <= 2


def write(folder, **selections):
    """The synthetic population's tables, each with the given select list; any other is left out."""
    tables = synthetic.generate(2500)
    for name, columns in selections.items():
        duckdb.from_arrow(tables[name]).query("rows", f"select {columns} from rows").write_parquet(
            str(folder / f"{name}.parquet")
        )
    return folder


def scored(warehouse):
    status, auc = warehouse.execute(
        """select status, model_metrics.value from marts.study_status join marts.model_metrics using (study)
        where study = 'cost_increase' and model_metrics.split = 'test' and model_metrics.metric = 'auc'
            and model_metrics.is_champion"""
    ).fetchall()[0]
    [(members,)] = warehouse.execute("select count(cost_increase_probability) from marts.member_scores").fetchall()
    return status, auc > 0.65, members > 300


@pytest.mark.slow
def test_swiss_style_claims_with_atc_codes_and_no_diagnoses_are_scored_as_in_the_paper(build, tmp_path):
    folder = write(
        tmp_path,
        eligibility="*",
        medical_claim="columns(lambda name: name not like 'diagnosis%')",
        pharmacy_claim="""* exclude (ndc_code, drug_name),
            case drug_name when 'celecoxib' then 'M01AH01' else 'C10AA05' end as atc_code""",
    )
    papers = yaml.safe_load((files("claimcast") / "presets/papers.yml").read_text())
    warehouse = build(folder, "path:models/marts", **papers, studies=["cost_increase"])
    assert scored(warehouse) == ("ok", True, True)
    classes = warehouse.execute("select atc_code from marts.cost_increase_drug_probabilities").fetchall()
    assert {(CELECOXIB,), ("C10AA",)} <= set(classes)
    assert (
        warehouse.execute(
            "select min(lower_quartile) from marts.cost_increase_population where characteristic = 'Prescription fills'"
        ).fetchall()[0][0]
        >= 5
    )


@pytest.mark.slow
def test_claims_with_no_pharmacy_file_are_scored(build, tmp_path):
    warehouse = build(
        write(tmp_path, eligibility="*", medical_claim="*"), "path:models/marts", studies=["cost_increase"]
    )
    assert scored(warehouse) == ("ok", True, True)
