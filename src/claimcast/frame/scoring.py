"""Apply stored models to members at the as-of date, and say what moved each champion's score."""

import json
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from claimcast.arrays import FloatArray, IntArray, Matrix
from claimcast.frame.dataset import Dataset
from claimcast.frame.model import Model
from claimcast.frame.records import PREDICTIONS, predictions_table
from claimcast.learners.base import AdditiveLearner

DRIVER_COUNT = 5
# More than the three that outreach shows, since several features can share one label.
REASON_COUNT = 5
# Contributions are dense, and this many members' stay in the processor's cache while they are ranked.
BLOCK_ROWS = 500
DRIVERS = pa.schema(
    {
        "snapshot_id": pa.int64(),
        "feature": pa.string(),
        "feature_value": pa.float32(),
        "contribution": pa.float32(),
        "driver_rank": pa.int8(),
        "reason_rank": pa.int8(),
    }
)


@dataclass(frozen=True)
class Scorer:
    """`set_shares` is the share of training members who had each feature set that the champion uses, and
    `age_share` of those who had an age, if it uses that.
    """

    models: dict[str, Model]
    champion: str | None
    set_shares: dict[str, float]
    age_share: float = 0

    @classmethod
    def from_store(cls, stored: pa.Table) -> Self:
        """The latest fit in a study's model store. If that fit was skipped, it scores no one."""
        rows = stored.filter(pc.equal(stored["fit_number"], pc.max(stored["fit_number"]))).to_pylist()
        models = {
            row["model"]: Model.from_payload(row["payload"], json.loads(row["feature_names"]), row["format_version"])
            for row in rows
            if row["status"] == "ok"
        }
        for row in rows:
            if row["is_champion"]:
                profile = json.loads(row["training_profile"])
                shares = dict(zip(profile["features"], profile["shares"], strict=True))
                return cls(models, row["model"], profile["set_shares"], shares.get("age", 0))
        return cls({}, None, {})

    def scores(self, data: Dataset) -> pa.Table:
        ids = data.column("snapshot_id")
        tables = [
            predictions_table(ids, model.predict(data), model=name, split="as_of", is_champion=name == self.champion)
            for name, model in self.models.items()
        ]
        return pa.concat_tables([PREDICTIONS.empty_table(), *tables])

    def drivers(self, data: Dataset) -> pa.Table:
        """The features that moved the score most, and (`reason_rank`) those the member has that raised it most."""
        if self.champion is None or not len(data):
            return DRIVERS.empty_table()
        model = self.models[self.champion]
        assert isinstance(model.learner, AdditiveLearner)
        x, ids, names = data.matrix(model.features), data.column("snapshot_id"), pa.array(model.features, pa.string())
        blocks = [slice(start, start + BLOCK_ROWS) for start in range(0, len(data), BLOCK_ROWS)]
        batches = [_drivers(model.learner, x[rows], ids[rows], names) for rows in blocks]
        return pa.Table.from_batches(batches).combine_chunks()


def _drivers(learner: AdditiveLearner, x: Matrix, ids: IntArray, names: pa.Array) -> pa.RecordBatch:
    explained = learner.contributions(x)
    values = x.toarray() if len(explained.columns) == x.shape[1] else x[:, explained.columns].toarray()
    ranked = (
        _strongest(np.abs(explained.values), DRIVER_COUNT),
        _strongest(explained.values * (values != 0), REASON_COUNT),
    )
    cells = np.union1d(*(places for places, _ in ranked))
    ranks = np.zeros((len(ranked), len(cells)), dtype=np.int8)
    for column, (places, rank) in zip(ranks, ranked, strict=True):
        column[np.searchsorted(cells, places)] = rank
    rows, inputs = np.unravel_index(cells, values.shape)
    columns = [
        ids[rows],
        names.take(explained.columns[inputs]),
        values[rows, inputs],
        explained.values[rows, inputs].astype(np.float32),
        *(pa.array(rank, mask=rank == 0) for rank in ranks),
    ]
    return pa.record_batch(columns, schema=DRIVERS)


def _strongest(strength: FloatArray, count: int) -> tuple[IntArray, IntArray]:
    """Each row's largest positive cells: their flat positions, and their ranks from 1. `strength` is used up."""
    rows, width = np.arange(len(strength)), strength.shape[1]
    places = np.full((count, len(rows)), -1)
    for found in places[:width]:
        columns = strength.argmax(axis=1)
        found[:] = np.where(strength[rows, columns] > 0, rows * width + columns, -1)
        strength[rows, columns] = 0
    return places[places >= 0], np.nonzero(places >= 0)[0] + 1
