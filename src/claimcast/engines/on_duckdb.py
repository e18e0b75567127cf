"""Batches stream through this process, several at a time."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import pyarrow as pa
from duckdb import DuckDBPyRelation
from threadpoolctl import ThreadpoolController

from claimcast.engines import BATCH_ROWS, BatchFunction

# Each holds a batch in memory. Further cores go to xgboost.
MOST_WORKERS = 4


def read(relation: DuckDBPyRelation) -> pa.Table:
    return relation.to_arrow_table()


def ordered(relation: DuckDBPyRelation, column: str) -> DuckDBPyRelation:
    return relation.order(column)


def map_batches(relation: DuckDBPyRelation, function: BatchFunction, first: pa.Table) -> pa.RecordBatchReader:
    def tables() -> Iterator[pa.Table]:
        yield first
        workers = min(MOST_WORKERS, pa.cpu_count())
        # `pool.map` would read every batch before it gave the first result.
        pending: deque[Future[pa.Table]] = deque()
        # OpenMP's limit belongs to the thread that sets it.
        share_cores = partial(ThreadpoolController().limit, limits=pa.cpu_count() // workers, user_api="openmp")
        with ThreadPoolExecutor(workers, initializer=share_cores) as pool:
            for batch in relation.to_arrow_reader(BATCH_ROWS):
                pending.append(pool.submit(function, pa.Table.from_batches([batch])))
                if len(pending) > workers:
                    yield pending.popleft().result()
            yield from (future.result() for future in pending)

    return pa.RecordBatchReader.from_batches(first.schema, (batch for each in tables() for batch in each.to_batches()))
