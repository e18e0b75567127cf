"""Path contributions of boosted trees (Saabas, 2014): each split credits its feature with the change in the mean.

They equal xgboost's `approx_contribs`, which visits every column for every tree and row. A row's contributions are
those of its leaves, so here they are worked out once a leaf. Exact TreeSHAP is slower by hundreds of times.
"""

import json

import numpy as np
import xgboost

from claimcast.arrays import FloatArray, Matrix

LEAF = -1
ROWS_AT_ONCE = 500


class Paths:
    """`output_weights` combine the outputs of a booster that has several, such as one for each class."""

    def __init__(self, booster: xgboost.Booster, output_weights: FloatArray) -> None:
        model = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]["model"]
        sizes = [len(tree["left_children"]) for tree in model["trees"]]
        left, right, column, value, cover = (
            np.concatenate([tree[name] for tree in model["trees"]])
            for name in ("left_children", "right_children", "split_indices", "split_conditions", "sum_hessian")
        )
        self.booster, self.roots = booster, np.cumsum([0, *sizes[:-1]]).astype(np.int32)
        offset = np.repeat(self.roots, sizes)
        # Each level's parents, and their children as a row of left ones and a row of right ones.
        levels, nodes = [], self.roots
        while len(parents := nodes[left[nodes] != LEAF]):
            children = np.stack([left[parents], right[parents]]) + offset[parents]
            levels.append((parents, children))
            nodes = children.ravel()

        mean = value * np.repeat(output_weights[model["tree_info"]], sizes)
        for parents, children in reversed(levels):
            mean[parents] = (mean[children] * cover[children]).sum(axis=0) / cover[parents]

        # For each node, the column and the change in the mean at each step down to it.
        shape = len(mean), max(1, len(levels))
        self.columns, self.changes = np.zeros(shape, np.int32), np.zeros(shape, np.float32)
        for step, (parents, children) in enumerate(levels):
            self.columns[children], self.changes[children] = self.columns[parents], self.changes[parents]
            self.columns[children, step], self.changes[children, step] = column[parents], mean[children] - mean[parents]

    def contributions(self, x: Matrix) -> FloatArray:
        values = np.empty(x.shape, dtype=np.float32)
        for start in range(0, x.shape[0], ROWS_AT_ONCE):
            rows = slice(start, start + ROWS_AT_ONCE)
            leaves = self.booster.predict(xgboost.DMatrix(x[rows]), pred_leaf=True).reshape(-1, len(self.roots))
            nodes = leaves.astype(np.int32) + self.roots
            changes, columns = (steps.take(nodes, axis=0).ravel() for steps in (self.changes, self.columns))
            row_starts = np.arange(len(nodes) + 1, dtype=np.int32) * (len(changes) // len(nodes))
            # A row names a column once for each split on it, and making it dense adds them up.
            Matrix((changes, columns, row_starts), values[rows].shape).toarray(out=values[rows])
        return values
