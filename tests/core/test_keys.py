"""Two claims that shared a key would be taken for versions of one another."""

from pathlib import Path

import duckdb
import jinja2
import pytest

MACROS = Path(__file__).parents[2] / "macros/dialect/text.sql"


@pytest.mark.parametrize("prefix", ["CLAIM-0"[:length] for length in range(8)])
def test_ids_made_of_a_batch_and_a_serial_number_get_distinct_keys(prefix):
    key = jinja2.Template(MACROS.read_text()).module.default__fast_hash(["'source'", "claim_id"], [])
    ids = "select printf('%s%08d%08d%08d', ?, n // 10000, n // 100 % 100, n % 100) as claim_id from range(200000) r(n)"
    assert duckdb.execute(f"select count(distinct {key}) from ({ids})", [prefix]).fetchall() == [(200_000,)]
