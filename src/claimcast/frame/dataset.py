"""A study's examples and their feature vectors, as a sparse matrix."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from claimcast.arrays import BoolArray, FloatArray, IntArray, Matrix
from claimcast.errors import ClaimcastError
from claimcast.frame.study import Inputs
from claimcast.learners.base import Sample

VECTOR_COLUMNS = ["feature_ids", "feature_values"]
LEAST_SUPPORT = 10


@dataclass(frozen=True)
class Catalogue:
    """Every feature, in the order of the ids in the vectors."""

    features: tuple[str, ...]
    sets: tuple[str, ...]
    labels: tuple[str, ...]

    @classmethod
    def from_table(cls, table: pa.Table) -> Self:
        ordered = table.sort_by("feature_id")
        return cls(*(tuple(ordered[name].to_pylist()) for name in ("feature", "feature_set", "feature_label")))

    @cached_property
    def position(self) -> dict[str, int]:
        return {feature: column for column, feature in enumerate(self.features)}


@dataclass(frozen=True)
class Dataset:
    """`x` has a row for each row of `examples` and a column for each feature of `catalogue`."""

    examples: pa.Table
    x: Matrix
    catalogue: Catalogue

    @classmethod
    def from_table(cls, table: pa.Table, catalogue: Catalogue) -> Self:
        """From examples joined to `feature_vectors`, with rows and columns sorted so that a fit is repeatable."""
        lengths = pc.list_value_length(table["feature_ids"]).fill_null(0).to_numpy()
        ids, values = (pc.list_flatten(table[name]).to_numpy() for name in VECTOR_COLUMNS)
        row_starts = np.concatenate([[0], lengths.cumsum()]).astype(np.int32)
        order = np.argsort(table["snapshot_id"].to_numpy())
        shape = len(table), len(catalogue.features)
        # The vectors are the largest thing in memory, so each copy is let go before the next is made.
        table = table.drop_columns(VECTOR_COLUMNS).take(order)
        x = Matrix((values.astype(np.float32, copy=False), ids.astype(np.int32, copy=False), row_starts), shape=shape)
        del ids, values
        x = x[order]
        pa.default_memory_pool().release_unused()
        x.sort_indices()
        if not x.has_canonical_format:
            raise ClaimcastError(f"A member has two values of the feature {catalogue.features[_repeated_column(x)]}.")
        return cls(table, x, catalogue)

    def __len__(self) -> int:
        return len(self.examples)

    def column(self, name: str) -> np.ndarray:
        return self.examples[name].to_numpy()

    @property
    def prior_cost(self) -> FloatArray:
        if "prior_cost" not in self.examples.column_names:
            return np.zeros(len(self))
        return pc.cast(self.examples["prior_cost"], pa.float64()).to_numpy()

    @cached_property
    def support(self) -> IntArray:
        """How many rows have each feature."""
        counts = np.zeros(self.x.shape[1], dtype=int)
        # bincount would first copy every index to 64 bits.
        np.add.at(counts, self.x.indices, 1)
        return counts

    def in_split(self, *splits: str) -> BoolArray:
        return pc.is_in(self.examples["split"], pa.array(splits)).to_numpy()

    def where(self, rows: BoolArray) -> Self:
        return replace(self, examples=self.examples.filter(rows), x=self.x[rows])

    def judged(self, split: str) -> Self:
        """The rows of a split that a model may be judged on."""
        return self.where(self.in_split(split) & self.column("is_judged"))

    def choose(self, inputs: Inputs) -> tuple[str, ...]:
        """The features that `inputs` means, given how common each is in these rows."""
        chosen = [
            feature
            for feature, feature_set, rows in zip(
                self.catalogue.features, self.catalogue.sets, self.support, strict=True
            )
            if rows >= LEAST_SUPPORT and (inputs.sets is None or feature_set in inputs.sets)
        ]
        return tuple(dict.fromkeys([*inputs.features, *chosen]))

    def matrix(self, features: Sequence[str]) -> Matrix:
        """These features' columns, in order. One that this input never has is all zeros."""
        position = self.catalogue.position
        known = [place for place, feature in enumerate(features) if feature in position]
        picked = self.x[:, [position[features[place]] for place in known]]
        columns = picked.indices if len(known) == len(features) else np.array(known, dtype=np.int32)[picked.indices]
        x = Matrix((picked.data, columns, picked.indptr), shape=(len(self), len(features)))
        # Completed prior cost rests on how fast later claims were paid, so it is in no vector. Baselines name it.
        if "prior_cost" in features:
            cells = np.arange(len(self), dtype=np.int32), np.full(len(self), features.index("prior_cost"), np.int32)
            x = x + sparse.coo_array((self.prior_cost.astype(np.float32), cells), shape=x.shape).tocsr()
        x.sort_indices()
        return x

    def sample(self, features: Sequence[str]) -> Sample:
        graded = self.column("graded_outcome") if "graded_outcome" in self.examples.column_names else None
        return Sample(self.matrix(features), self.column("outcome"), self.column("weight"), tuple(features), graded)


def _repeated_column(x: Matrix) -> int:
    rows, columns = x.tocoo().coords
    return int(columns[np.argmax((np.diff(rows) == 0) & (np.diff(columns) == 0))])
