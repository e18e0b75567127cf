"""A classification tree that is grown, labelled and pruned under a penalty matrix.

Breiman, Friedman, Olshen and Stone, Classification and Regression Trees (1984). As in R's rpart, the tree grows on
class weights equal to the matrix's row sums; nodes are then labelled, and branches cut, by expected penalty.
"""

from typing import Self

import numpy as np
import xgboost
from sklearn.tree import DecisionTreeClassifier

from claimcast.arrays import BoolArray, FloatArray, IntArray, Matrix
from claimcast.learners.base import AdditiveLearner, Contributions, Sample
from claimcast.learners.boosted import column_gains

LEAF = -1
# The price of a leaf, as a share of the root's risk (rpart's cp), from the smallest tree to the largest.
COMPLEXITIES = np.geomspace(0.1, 1e-5, 41)
MOST_INPUTS = 24
SCREENING_ROWS = 30_000


class PenaltyTree(AdditiveLearner):
    """Predicts classes 1 to k. Rows of `penalty` are actual classes. The raw score is the leaf's mean class."""

    kind = "penalty_tree"

    def __init__(self, penalty: FloatArray, complexity: float = 5e-5, max_leaves: int = 400, min_leaf: int = 20):
        self.penalty = penalty
        self.complexity = complexity
        self.max_leaves = max_leaves
        self.min_leaf = min_leaf

    def fit(self, x: Matrix, y: FloatArray, sample_weight: FloatArray) -> Self:
        self._grow(x, y, sample_weight)
        self._keep(self._splits(np.array([self.complexity]))[:, 0])
        return self

    def tune(self, training: Sample, validation: Sample) -> Self:
        self._grow(training.x, training.y, training.weight)
        splits = self._splits(COMPLEXITIES)
        counts = self._class_totals(self.leaves(validation.x), validation.y, validation.weight)
        losses = np.tile((counts * self.penalty.T[self.labels() - 1]).sum(axis=1)[:, None], len(COMPLEXITIES))
        for node in self._parents_last():
            losses[node] = np.where(splits[node], losses[self.left_[node]] + losses[self.right_[node]], losses[node])
        best = int(losses[0].argmin())
        self.complexity = float(COMPLEXITIES[best])
        self._keep(splits[:, best])
        return self

    def predict(self, x: Matrix) -> FloatArray:
        return self.labels()[self.leaves(x)].astype(float)

    def decision_function(self, x: Matrix) -> FloatArray:
        return self._means()[self.leaves(x)]

    def contributions(self, x: Matrix) -> Contributions:
        means = self._means()
        by_node = np.zeros((len(means), len(self.columns_)))
        for node in self._parents_last()[::-1]:
            for child in self.left_[node], self.right_[node]:
                by_node[child] = by_node[node]
                by_node[child, self.input_[node]] += means[child] - means[node]
        return Contributions(self.columns_, by_node[self.leaves(x)], float(means[0]))

    def labels(self) -> IntArray:
        """Each node's class of least expected penalty."""
        return (self.counts_ @ self.penalty).argmin(axis=1) + 1

    def leaves(self, x: Matrix) -> IntArray:
        """The node at which each row comes to rest."""
        inputs = x[:, self.columns_].toarray()
        nodes = np.zeros(len(inputs), dtype=int)
        moving = np.flatnonzero(self.left_[nodes] != LEAF)
        while len(moving):
            at = nodes[moving]
            goes_left = inputs[moving, self.input_[at]] <= self.threshold_[at]
            nodes[moving] = np.where(goes_left, self.left_[at], self.right_[at])
            moving = moving[self.left_[nodes[moving]] != LEAF]
        return nodes

    def _grow(self, x: Matrix, y: FloatArray, weight: FloatArray) -> None:
        self.columns_ = strongest_columns(x, y, weight)
        inputs = x[:, self.columns_].toarray()
        grower = DecisionTreeClassifier(max_leaf_nodes=self.max_leaves, min_samples_leaf=self.min_leaf, random_state=0)
        tree = grower.fit(inputs, y, sample_weight=weight * self.penalty.sum(axis=1)[y.astype(int) - 1]).tree_
        self.left_, self.right_ = tree.children_left, tree.children_right
        self.input_, self.threshold_ = tree.feature, tree.threshold
        self.counts_ = self._class_totals(grower.apply(inputs), y, weight)

    def _class_totals(self, leaves: IntArray, y: FloatArray, weight: FloatArray) -> FloatArray:
        shape = len(self.left_), len(self.penalty)
        totals = np.zeros(shape)
        np.add.at(totals, (leaves, y.astype(int) - 1), weight)
        for node in self._parents_last():
            totals[node] = totals[self.left_[node]] + totals[self.right_[node]]
        return totals

    def _splits(self, complexities: FloatArray) -> BoolArray:
        """For each node and complexity, whether the best subtree below the node is worth its leaves."""
        risk = (self.counts_ @ self.penalty).min(axis=1)
        cost = risk[:, None] + complexities * risk[0]
        splits = np.zeros(cost.shape, dtype=bool)
        for node in self._parents_last():
            below = cost[self.left_[node]] + cost[self.right_[node]]
            splits[node] = below < cost[node]
            cost[node] = np.minimum(below, cost[node])
        return splits

    def _keep(self, splits: BoolArray) -> None:
        kept = np.arange(len(splits)) == 0
        for node in np.flatnonzero(splits):
            kept[[self.left_[node], self.right_[node]]] = kept[node]
        number = np.cumsum(kept) - 1
        self.left_ = np.where(splits, number[self.left_], LEAF)[kept]
        self.right_ = np.where(splits, number[self.right_], LEAF)[kept]
        self.input_, self.threshold_, self.counts_ = self.input_[kept], self.threshold_[kept], self.counts_[kept]

    def _parents_last(self) -> IntArray:
        # scikit-learn numbers a child after its parent.
        return np.flatnonzero(self.left_ != LEAF)[::-1]

    def _means(self) -> FloatArray:
        return self.counts_ @ np.arange(1, len(self.penalty) + 1) / self.counts_.sum(axis=1)


def strongest_columns(x: Matrix, y: FloatArray, weight: FloatArray) -> IntArray:
    """The columns that a short boosting run gains most from. An exact tree on every column would take minutes."""
    if x.shape[1] <= MOST_INPUTS:
        return np.arange(x.shape[1])
    rows = slice(None, None, -(-len(y) // SCREENING_ROWS))
    sample = xgboost.QuantileDMatrix(x[rows], y[rows], weight=weight[rows] / weight.mean(), max_bin=32)
    booster = xgboost.train({"max_depth": 4, "max_bin": 32, "min_child_weight": 20}, sample, num_boost_round=12)
    return np.sort(np.argsort(-column_gains(booster), kind="stable")[:MOST_INPUTS])
