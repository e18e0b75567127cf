"""Will next year cost more than this one? After "Prediction of health care expenditure increase: how does
pharmacotherapy contribute?", a study of Swiss claims.
"""

from typing import Any

from claimcast.frame import metrics
from claimcast.frame.calibration import Probability
from claimcast.frame.study import ALL_FEATURES, PRIOR_COST, Candidate, Inputs, Study
from claimcast.learners.graded import SurfaceBoosted
from claimcast.learners.linear import Logistic
from claimcast.learners.network import NeuralNet


def combine(*groups: Inputs) -> Inputs:
    return Inputs(
        tuple(feature for group in groups for feature in group.features),
        tuple(feature_set for group in groups for feature_set in group.sets or ()),
    )


# The paper's feature sets, by the names of its Table 2.
DEMOGRAPHIC = Inputs(sets=("demographics", "enrolment"))
DRUGS = Inputs(("distinct_drugs",))
PRESCRIPTIONS = Inputs(("fills",))
HOSPITALISATIONS = Inputs(("inpatient_admissions",))
OFFICE_VISITS = Inputs(("office_visits",))
CHRONIC_CONDITIONS = Inputs(sets=("pharmacy_conditions",))
ADDITIONAL = Inputs(sets=("utilisation", "temporal", "gaps", "drug_counts", "drug_details"))
PHARMACOTHERAPY = Inputs(sets=("atc",))
TOTAL_COST = Inputs(("total_cost",))

EXTENDED = combine(DEMOGRAPHIC, DRUGS, PRESCRIPTIONS, HOSPITALISATIONS, OFFICE_VISITS, CHRONIC_CONDITIONS)
WITHOUT_COST = combine(EXTENDED, ADDITIONAL, PHARMACOTHERAPY)
COMPLETE = combine(WITHOUT_COST, TOTAL_COST)


def declare(settings: dict[str, Any]) -> Study:
    inputs = COMPLETE if settings["cost_increase_inputs"] == "paper" else ALL_FEATURES
    return Study(
        "cost_increase",
        [
            Candidate("prior_cost", Logistic(), Probability(), PRIOR_COST, is_baseline=True),
            Candidate("logistic", Logistic(), Probability(), inputs),
            Candidate("boosted", SurfaceBoosted(), Probability(), inputs),
            Candidate("neural_net", NeuralNet(), Probability(), inputs),
        ],
        metrics.EVENT_METRICS,
        settings=settings,
    )
