"""Whole runs of the command, on the stand-in project."""

import resource
import shutil
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import duckdb
import pyarrow.parquet
import pytest
from command import stand_in
from command.stand_in import claimcast, write_people, write_project


def query(out, sql):
    with duckdb.connect(out / "claimcast.duckdb", read_only=True) as connection:
        return connection.execute(sql).fetchall()


def contents(out):
    return {file: file.read_bytes() for file in out.rglob("*") if file.is_file() and ".claimcast" not in file.parts}


@contextmanager
def held_by_a_bi_tool(out):
    """Another process opens the database for writing, as most tools do, and later says what it sees."""
    script = (
        "import duckdb, sys; c = duckdb.connect(sys.argv[1]); c.execute('create table notes as select 1');"
        "print(flush=True); input(); print(c.execute('select count(*) from marts.member_scores').fetchall())"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script, out / "claimcast.duckdb"], **pipes) as tool:
        tool.stdout.readline()
        yield lambda: tool.communicate("\n")[0].strip()


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    root = tmp_path_factory.mktemp("runs")
    project, out = write_project(root / "project"), root / "l'été {{ 1 + 1 }} [a]*#" / "out"
    # Two equal amounts break a key test outside the marts, which a run must not spend time on.
    folder = write_people(root / "it's {{ 2 + 2 }}", "a,10", "b,10", "c,40", "d,bad")
    (root / "plan.yml").write_text("continuous_gap_days: 30\nthreads: 1\nmemory_limit: 512MiB")
    result = claimcast(project, "run", folder, "--out", out, "--config", root / "plan.yml")
    assert result.returncode == 0, result.stderr
    return SimpleNamespace(project=project, out=out, folder=folder, result=result)


@pytest.fixture
def out(trained, tmp_path):
    return shutil.copytree(trained.out, tmp_path / "out")


def test_a_run_publishes_marts_and_state_and_nothing_else(trained):
    assert query(trained.out, "select distinct table_schema, table_type from information_schema.tables order by 1") == [
        ("marts", "BASE TABLE"),
        ("state", "BASE TABLE"),
    ]
    scores = [("a", 20, 20, 30, 1), ("b", 20, 20, 30, 1), ("c", 80, 20, 30, 1)]
    assert query(trained.out, "from marts.member_scores order by 1") == scores
    with (trained.out / "parquet/member_scores.parquet").open("rb") as file:
        assert sorted(tuple(row.values()) for row in pyarrow.parquet.read_table(file).to_pylist()) == scores
    marts = query(trained.out, "select table_name from duckdb_tables() where schema_name = 'marts'")
    assert {file.stem for file in (trained.out / "parquet").iterdir()} == {name for (name,) in marts}
    assert (trained.out / "report.html").exists()
    assert not (trained.out / ".claimcast/work").exists()
    assert not [file for file in ("target", "logs", "claimcast.duckdb") if (trained.project / file).exists()]


def test_descriptions_are_published_in_a_format_that_older_drivers_read(trained):
    assert query(trained.out, "select comment from duckdb_tables() where table_name = 'member_scores'") == [
        ("One row per member's score.",)
    ]
    assert query(trained.out, "select comment from duckdb_columns() where column_name = 'score'") == [
        ("Twice the member's amount.",)
    ]
    # DuckDB's storage documentation: the magic bytes, then the format number, which is 67 for release 1.4.
    assert (trained.out / "claimcast.duckdb").read_bytes()[8:20] == b"DUCK" + (67).to_bytes(8, "little")


def test_only_the_owner_can_read_anything(trained):
    assert not [path for path in [trained.out, *trained.out.rglob("*")] if path.stat().st_mode & 0o077]


def test_the_summary_gives_headline_warnings_and_paths_as_plain_text(trained):
    printed = trained.result.stdout
    assert "Scored 3 members as of 2024-12-31" in printed
    assert "boosted: auc 0.800 against 0.700 for prior_cost (out of time)" in printed
    assert "few_fills: [/b] :ok:" in printed
    assert "76.0%" in printed and "ndc_directory" in printed
    assert str(trained.out / "claimcast.duckdb") in printed


def test_each_stage_is_named_and_timed(trained):
    stages = {stage for (stage,) in query(trained.out, "select stage from marts.run_timings where seconds > 0")}
    assert stages == {"start", "seeds", "raw", "staging", "core", "state", "marts", "checks", "publish"}
    assert stages == {line.split()[1] for line in trained.result.stderr.splitlines()}


def test_score_uses_the_stored_model_and_settings_while_a_bi_tool_holds_the_database(trained, out, tmp_path):
    with held_by_a_bi_tool(out) as members_seen:
        result = claimcast(trained.project, "score", write_people(tmp_path / "newer", "e,7"), "--out", out)
        assert result.returncode == 0, result.stderr
        assert members_seen() == "[(3,)]"
    assert query(out, "select person_id, score, mean, gap from marts.member_scores") == [("e", 14, 20, 30)]
    assert query(out, "select cost_basis from marts.run_summary") == [("paid",)]
    assert query(out, "from marts.model_metrics") == [(3,)]
    assert query(out, "from marts.run_timings where stage in ('seeds', 'state')") == []


def test_a_failed_run_names_the_rejected_rows_and_keeps_the_last_results(trained, out, tmp_path):
    before = contents(out)
    result = claimcast(trained.project, "run", write_people(tmp_path / "in", "a,1", "b,bad", "c,bad"), "--out", out)
    assert result.returncode == 1
    assert result.stderr.endswith("Error: people.csv: too many rows are rejected. Mend them.\n")
    assert "people[red].csv, column amount: not an amount (records 2, 3)" in result.stdout
    assert contents(out) == before
    assert not (out / ".claimcast/work").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["a,Jane Doe"], "amounts failed (Conversion Error). The details are withheld"),
        ([], "Error: Nobody to train on. Add members.\n"),
        (["a,1", "a,2"], "failed on 1 row"),
    ],
)
def test_a_failure_shows_no_traceback_and_leaves_no_claim_content(trained, out, tmp_path, lines, message):
    result = claimcast(trained.project, "run", write_people(tmp_path / "in", *lines), "--out", out)
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr and "Jane" not in result.stdout + result.stderr
    assert not [file for file in out.rglob("*") if file.is_file() and b"Jane" in file.read_bytes()]


@pytest.mark.slow
def test_a_rerun_keeps_the_stored_models_and_neither_parses_nor_loads_seeds_again(trained, tmp_path):
    parses = []
    for as_of in ("2024-11-30", "2024-12-31"):
        assert claimcast(trained.project, "run", trained.folder, "--out", tmp_path, "--as-of", as_of).returncode == 0
        [parse] = tmp_path.rglob("partial_parse.msgpack")
        parses.append(parse.stat().st_mtime_ns)
    assert parses[0] == parses[1]
    assert query(tmp_path, "select count(*) from marts.model_registry") == [(2,)]
    assert query(tmp_path, "from marts.run_timings where stage = 'seeds'") == []


@pytest.mark.slow
def test_a_schedulers_stop_clears_the_work_folder(trained, out):
    before = contents(out)
    command = [sys.executable, stand_in.__file__, trained.project, "run", trained.folder, "--out", out]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert any("raw" in line for line in process.stderr)
        process.terminate()
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130
    assert contents(out) == before
    assert not (out / ".claimcast/work").exists()


@pytest.mark.slow
def test_running_out_of_room_keeps_the_last_results(trained, out, tmp_path):
    before = contents(out)
    folder = write_people(tmp_path / "in", *(f"{hash(str(n))},{n}" for n in range(500_000)))
    limit = (out / "claimcast.duckdb").stat().st_size + 2**20
    result = claimcast(
        *(trained.project, "run", folder, "--out", out),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert result.returncode == 1
    assert "The disk filled up" in result.stderr
    assert contents(out) == before
    assert claimcast(trained.project, "run", folder, "--out", out).returncode == 0
