"""Write a finished build's results beside the old ones."""

from pathlib import Path

from claimcast.command import database
from claimcast.command.database import Connection, qualified
from claimcast.command.output import DATABASE, PARQUET, REPORT
from claimcast.command.progress import Stages
from claimcast.command.resources import DuckDBOptions
from claimcast.readers.sql import literal
from claimcast.report import write_report

# Keeping the order of rows doubles the time that a large Parquet file takes.
ORDERED_MARTS = ("outreach_list",)
TIMINGS_COLUMNS = {
    "step_number": "Order in which the steps ran, from 1.",
    "stage": "Layer of the warehouse, such as raw, core, features or studies; or start, checks or publish.",
    "step": "The model, seed, check or task of the command.",
    "seconds": "Time that the step took, by the clock.",
}


def stage_results(warehouse: Path, staged: Path, options: DuckDBOptions, stages: Stages) -> None:
    """Only `marts` and `state` leave the work database; claim lines stay behind."""
    options = options | database.PUBLISHED_FORMAT
    with database.connect(staged / DATABASE, options) as connection:
        with stages.step("publish", "database"):
            database.copy_schema(connection, warehouse, "marts")
            database.copy_schema(connection, warehouse, "state")
        with stages.step("publish", "parquet"):
            for mart in database.tables(connection, "marts"):
                write_parquet(connection, mart, staged)
    with stages.step("publish", "report"):
        write_report(staged / DATABASE, staged / REPORT)
    with database.connect(staged / DATABASE, options) as connection:
        write_timings(connection, stages.timings)
        write_parquet(connection, "run_timings", staged)


def write_parquet(connection: Connection, mart: str, staged: Path) -> None:
    file = staged / PARQUET / f"{mart}.parquet"
    options = f"format parquet, preserve_order {mart in ORDERED_MARTS}"
    connection.execute(f"copy {qualified('marts', mart)} to {literal(str(file))} ({options})")


def write_timings(connection: Connection, timings: list[tuple[str, str, float]]) -> None:
    stages, steps, seconds = map(list, zip(*timings, strict=True))
    connection.execute(
        "create table marts.run_timings as select cast(generate_subscripts($1, 1) as integer) as step_number,"
        " unnest($1) as stage, unnest($2) as step, round(unnest($3), 3) as seconds",
        [stages, steps, seconds],
    )
    about = "Where the latest run spent its time. One row per step."
    database.comment(connection, "marts", "run_timings", about, TIMINGS_COLUMNS)
