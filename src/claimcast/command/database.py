"""Copy tables between DuckDB files."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from claimcast.command.resources import DuckDBOptions
from claimcast.readers.sql import identifier, literal

Connection = duckdb.DuckDBPyConnection

# A file keeps the format that it was created in. The newest is the fastest to write.
WORK_FORMAT = {"storage_compatibility_version": "latest"}
# BI drivers built on DuckDB 1.4 cannot open the newest.
PUBLISHED_FORMAT = {"storage_compatibility_version": "v1.4.0"}


def qualified(*names: str) -> str:
    return ".".join(map(identifier, names))


@contextmanager
def connect(file: Path, options: DuckDBOptions | None = None, read_only: bool = False) -> Iterator[Connection]:
    fixed = {"autoinstall_known_extensions": "false", **WORK_FORMAT}
    with duckdb.connect(file, read_only=read_only, config={**fixed, **(options or {})}) as connection:
        connection.execute("set enable_progress_bar = false")
        yield connection
        if not read_only:
            # Closing checkpoints too, but says nothing when the disk is full.
            connection.execute("checkpoint")


def rows(connection: Connection, query: str) -> list[dict[str, Any]]:
    result = connection.execute(query)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def tables(connection: Connection, schema: str, catalog: str | None = None) -> dict[str, str | None]:
    """The comment on each table or view of a schema."""
    found = connection.execute(
        "select table_name, table_comment from information_schema.tables"
        " where table_catalog = coalesce(?, current_database()) and table_schema = ? order by table_name",
        [catalog, schema],
    )
    return dict(found.fetchall())


def comment(
    connection: Connection, schema: str, table: str, about: str | None, columns: dict[str, str], kind: str = "table"
) -> None:
    if about:
        connection.execute(f"comment on {kind} {qualified(schema, table)} is {literal(about)}")
    for column, text in columns.items():
        connection.execute(f"comment on column {qualified(schema, table, column)} is {literal(text)}")


def copy_schema(connection: Connection, source: Path, schema: str, only: Collection[str] | None = None) -> None:
    """Copy a schema from another file, with its comments. Views become tables, so the copy needs nothing else."""
    # dbt's views name the catalogue that they were built in, which is the file's stem.
    catalog = source.stem
    connection.execute(f"attach {literal(str(source))} as {identifier(catalog)} (read_only)")
    connection.execute("begin")
    connection.execute(f"create schema if not exists {identifier(schema)}")
    columns = connection.execute(
        "select table_name, column_name, comment from duckdb_columns()"
        " where database_name = ? and schema_name = ? and comment is not null",
        [catalog, schema],
    ).fetchall()
    for table, about in tables(connection, schema, catalog).items():
        if only is None or table in only:
            connection.execute(f"create table {qualified(schema, table)} as from {qualified(catalog, schema, table)}")
            comment(connection, schema, table, about, {name: text for owner, name, text in columns if owner == table})
    connection.execute("commit")
    connection.execute(f"detach {identifier(catalog)}")
