"""What dbt's Python models call: the bridge between warehouse tables and the library's Arrow tables.

A Python model returns one table, and a fit has several to give. So they are stacked, and the column `part` says which
one a row belongs to. Nothing here depends on the engine: `claimcast.engines` holds what does.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import pyarrow as pa
from threadpoolctl import threadpool_limits

from claimcast.engines import BatchFunction, Relation, engine_of
from claimcast.frame import records
from claimcast.frame.curves import curves_table
from claimcast.frame.dataset import Catalogue, Dataset
from claimcast.frame.experiment import Experiment, run_study
from claimcast.frame.profile import require_ages, require_feature_sets
from claimcast.frame.scoring import DRIVERS, Scorer
from claimcast.frame.study import Context, Study

Parts = Mapping[str, pa.Table]

AS_OF = "split = 'as_of'"
LABELLED = "split <> 'as_of'"
# A feature set that one member in twenty had is all but certain to show in this many.
CHECKED_MEMBERS = 5000


def read(relation: Relation) -> pa.Table:
    """Every row, in this process. Only for tables whose size does not follow the number of members."""
    return engine_of(relation).read(relation)


def sample(relation: Relation, hashed_key: str, rows: int) -> Relation:
    """The lowest hashes are a fair sample, and the same one in every run."""
    return engine_of(relation).ordered(relation, hashed_key).limit(rows)


def map_batches(relation: Relation, function: BatchFunction) -> Any:
    """What a Python model returns to apply `function` to a table of any size. It must accept an empty batch."""
    return engine_of(relation).map_batches(relation, function, function(read(relation.limit(0))))


def read_examples(examples: Relation, vectors: Relation, catalogue: Catalogue) -> Dataset:
    return Dataset.from_table(read(examples.join(vectors, "snapshot_id")), catalogue)


def read_context(relation: Relation) -> Context:
    row = read(relation).to_pylist()[0]
    return Context(**row | {"settings": json.loads(row["settings"])})


def stack(parts: Parts) -> pa.Table:
    """Several tables as one. A column that two of them share must have one type."""
    named = [table.add_column(0, "part", pa.repeat(name, len(table))) for name, table in parts.items()]
    return pa.concat_tables(named, promote_options="default")


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The learners make thousands of small matrix products, and BLAS threads spin between them on cores in use."""
    with threadpool_limits(1, user_api="blas"):
        yield


@one_blas_thread()
def fit(
    study: Study,
    examples: Relation,
    vectors: Relation,
    catalogue: Relation,
    context: Relation,
    study_tables: Callable[[Experiment], Parts] = lambda experiment: {},
) -> Any:
    """Run a study. The parts are `models`, `metrics`, `predictions`, `curves` and whatever `study_tables` adds.

    `predictions` holds every candidate's held-out rows, and the research candidates' as-of scores.
    """
    features = Catalogue.from_table(read(catalogue))
    labelled = read_examples(examples.filter(LABELLED), vectors, features)
    experiment = run_study(study, labelled, read_context(context))
    tables = stack(
        {
            "models": records.models_table(experiment),
            "metrics": records.metrics_table(experiment),
            "predictions": records.held_out_table(experiment),
            "curves": curves_table(experiment),
            **study_tables(experiment),
        }
    )
    unstored = [candidate.name for candidate in study.candidates if candidate.is_research]
    research = Scorer({name: model for name, model in experiment.scoring.items() if name in unstored}, None, {})
    if not research.models:
        return tables
    return _map_members(examples, vectors, features, lambda batch: {"predictions": research.scores(batch)}, tables)


def predict(models: Relation, examples: Relation, vectors: Relation, catalogue: Relation) -> Any:
    """Score a study's cohort with its latest stored models. The parts are `predictions` and `drivers`."""
    scorer = Scorer.from_store(read(models))
    features = Catalogue.from_table(read(catalogue))
    empty = stack({"predictions": records.PREDICTIONS.empty_table(), "drivers": DRIVERS.empty_table()})
    if not scorer.models:
        return empty
    # A run that trains has only this input to go on, and data_quality says what its last year lacks.
    is_training = len(read(sample(examples.filter(LABELLED), "snapshot_id", 1))) > 0
    if not is_training:
        members = read_examples(sample(examples.filter(AS_OF), "snapshot_id", CHECKED_MEMBERS), vectors, features)
        if len(members):
            require_feature_sets(scorer.set_shares, members)
            require_ages(scorer.age_share, members)

    def scored(batch: Dataset) -> Parts:
        return {"predictions": scorer.scores(batch), "drivers": scorer.drivers(batch)}

    return _map_members(examples, vectors, features, scored, empty)


def _map_members(
    examples: Relation, vectors: Relation, catalogue: Catalogue, function: Callable[[Dataset], Parts], first: pa.Table
) -> Any:
    """`first`, then the parts that `function` gives for each batch of the members at the as-of date."""
    blank = first.schema.empty_table()

    def stacked(batch: pa.Table) -> pa.Table:
        parts = function(Dataset.from_table(batch, catalogue))
        return pa.concat_tables([blank, stack(parts)], promote_options="default")

    members = examples.filter(AS_OF).join(vectors, "snapshot_id")
    return engine_of(members).map_batches(members, stacked, first)
