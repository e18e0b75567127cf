"""The published files as a BI tool meets them: moved elsewhere, and read by an older DuckDB."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest
from rich.console import Console

from claimcast.command.progress import Stages
from claimcast.command.publish import stage_results

DOCS = Path(__file__).parents[2] / "docs"
QUERIES = dict(re.findall(r"^### ([^\n]+)\n[^#]*?```sql\n(.+?)```", (DOCS / "bi.md").read_text(), re.M | re.S))
OLDEST_DUCKDB = "1.4.0"
OLD_READER = """
import json, sys, duckdb

folder, queries = json.load(sys.stdin)
connection = duckdb.connect(f"{folder}/claimcast.duckdb", read_only=True)
tables = connection.execute("select schema_name, table_name from duckdb_tables()").fetchall()
digest = "select count(*), sum(hash(whole)) from {} as whole"
read = lambda source: [connection.sql(f"from {source}").columns, connection.execute(digest.format(source)).fetchone()]
parquet = {name: read(f"'{folder}/parquet/{name}.parquet'") for schema, name in tables if schema == "marts"}
connection.execute("set enable_external_access = false")
stored = {f"{schema}.{name}": read(f"{schema}.{name}") for schema, name in tables}
undescribed = connection.execute("from duckdb_columns() where schema_name = 'marts' and comment is null").fetchall()
answers = {title: len(connection.execute(query).fetchall()) for title, query in queries.items()}
json.dump(dict(version=duckdb.__version__, stored=stored, parquet=parquet, undescribed=undescribed, answers=answers),
          sys.stdout)
"""


@pytest.fixture(scope="module")
def published(demo, tmp_path_factory):
    """The demo's published files, in a new place, with the warehouse that they came from deleted."""
    work = tmp_path_factory.mktemp("work")
    (built,) = demo.execute("select path from duckdb_databases() where database_name = current_database()").fetchone()
    (work / "source").mkdir()
    (work / "staged/parquet").mkdir(parents=True)
    warehouse = Path(shutil.copy(built, work / "source"))
    # The published file is itself the catalogue `claimcast`, so the warehouse needs another name.
    stage_results(warehouse.rename(work / "source/warehouse.duckdb"), work / "staged", {}, Stages(Console(quiet=True)))
    moved = Path(shutil.move(work / "staged", tmp_path_factory.mktemp("analyst") / "shared drive"))
    shutil.rmtree(work)
    return moved


@pytest.fixture(scope="module")
def old_reading(published, tmp_path_factory):
    packages = tmp_path_factory.mktemp("old_duckdb")
    install = ["pip", "install", "--quiet", "--no-deps", "--target", packages, f"duckdb=={OLDEST_DUCKDB}"]
    subprocess.run([sys.executable, "-m", *install], check=True)
    result = subprocess.run(
        [sys.executable, "-c", OLD_READER],
        input=json.dumps([str(published), QUERIES]),
        cwd=tmp_path_factory.mktemp("elsewhere"),
        env=os.environ | {"PYTHONPATH": str(packages)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr[-3000:]
    return json.loads(result.stdout)


def test_the_oldest_supported_duckdb_reads_every_table_and_description_with_no_other_file(old_reading, demo):
    assert old_reading["version"] == OLDEST_DUCKDB
    assert old_reading["undescribed"] == []
    tables = "select table_schema || '.' || table_name from information_schema.tables where table_schema in ?"
    built = [table for (table,) in demo.execute(tables, [["marts", "state"]]).fetchall()]
    assert {table: rows for table, (_, (rows, _)) in old_reading["stored"].items() if table != "marts.run_timings"} == {
        table: demo.execute(f"select count(*) from {table}").fetchone()[0] for table in built
    }


def test_the_parquet_files_match_the_database_to_the_last_value(old_reading, published):
    marts = {table[6:]: content for table, content in old_reading["stored"].items() if table.startswith("marts.")}
    assert old_reading["parquet"] == marts
    assert {file.name for file in (published / "parquet").iterdir()} == {f"{mart}.parquet" for mart in marts}


def test_the_outreach_list_is_published_in_order_of_rank(published):
    ranks = duckdb.read_parquet(str(published / "parquet/outreach_list.parquet")).df().outreach_rank
    assert list(ranks) == list(range(1, len(ranks) + 1)) != []


def test_the_manuals_ten_queries_each_give_an_answer_in_old_and_new_duckdb(old_reading, demo):
    assert len(QUERIES) == 10
    answers = {title: len(demo.execute(query).fetchall()) for title, query in QUERIES.items()}
    assert answers == old_reading["answers"]
    assert all(answers.values())


def test_cost_per_member_per_month_adds_back_to_the_dollars_kept(demo):
    rows = demo.execute(QUERIES["Cost per member per month"]).fetchall()
    (kept,) = demo.execute("select sum(dollars_kept) from marts.input_reconciliation").fetchone()
    total = sum(months * (medical + pharmacy) for _, _, months, medical, pharmacy in rows if months)
    # Claims dated outside any month of enrolment have no rate.
    assert total == pytest.approx(float(kept), rel=0.001)


def test_the_manuals_query_lists_the_descriptions(published):
    (query,) = re.findall(r"```sql\n(.+?)```", (DOCS / "tables.md").read_text(), re.S)
    with duckdb.connect(published / "claimcast.duckdb", read_only=True) as connection:
        assert ("members", "plan", "VARCHAR", "The plan's name.") in connection.execute(query).fetchall()
