"""What the jobs share: the unit F, timed processes, and runs that serve several rows."""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from claimcast.command.database import connect

PROJECT = Path(__file__).resolve().parent.parent
PEERS = PROJECT / "benchmarks/peers"
IN_MEMORY = Path(":memory:")
AS_OF = "2009-12-31"
FULL_COPIES = 232
REPEATS = 3
# A shared or hot machine changes speed by a third within a benchmark, so F is taken again beside each long job.
UNIT_LIFE_SECONDS = 90


class SkipJobError(Exception):
    """Something that the job needs is not installed."""


class JobError(Exception):
    """A process failed, or its results differ from a peer's."""


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_gib: float | None = None
    output: str = ""


def timed(*command: object, **environment: object) -> Timing:
    """Run a command to its end, and take its time by the clock and its peak resident memory."""
    words, variables = list(map(str, command)), os.environ | {name: str(text) for name, text in environment.items()}
    with tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        with subprocess.Popen(words, cwd=PROJECT, env=variables, stdout=log, stderr=log) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        log.seek(0)
        output = log.read()
    if status:
        raise JobError(f"{' '.join(words)}\n{output[-2000:]}")
    return Timing(seconds, usage.ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20), output)


def claimcast(*arguments: object) -> Timing:
    return timed(sys.executable, "-m", "claimcast", *arguments)


def dbt(work: Path, folder: Path, settings: dict[str, Any], *arguments: str) -> Timing:
    """Bare dbt, on the database `warehouse.duckdb` in `work`."""
    work.mkdir(exist_ok=True)
    return timed(
        *(Path(sys.executable).with_name("dbt"), *arguments, "--vars", json.dumps(settings)),
        CLAIMCAST_INPUT=folder,
        CLAIMCAST_DATABASE=work / "warehouse.duckdb",
        DBT_TARGET_PATH=work / "target",
        DBT_LOG_PATH=work,
    )


def isolated(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call in another process. Linux counts this one's peak memory in that of every command it starts later."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def best_seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return min(once() for _ in range(REPEATS))


def parse_seconds(folder: Path) -> float:
    with connect(IN_MEMORY) as connection:
        query = "select count(columns(*)) from read_csv(?, all_varchar = true, header = true)"
        return best_seconds(lambda: [connection.execute(query, [str(file)]).fetchall() for file in folder.iterdir()])


@dataclass
class Bench:
    size: float
    inputs: Path
    work: Path
    peer_python: str | None
    timings: dict[str, Timing] = field(default_factory=dict)
    unit_seconds: float = 0
    unit_expires: float = 0

    def scaled(self, full_size: int) -> int:
        return max(1, round(full_size * self.size))

    def once(self, name: str, job: Callable[[], Timing]) -> Timing:
        if name not in self.timings:
            self.timings[name] = job()
        return self.timings[name]

    def trained(self, name: str, folder: Path, *options: object) -> Timing:
        """`claimcast run --scores-only` into the folder `name` of `work`, unless an earlier job has done it."""
        return self.once(name, lambda: claimcast("run", folder, "--out", self.work / name, "--scores-only", *options))

    def generated(self, name: str, write: Callable[[Path], object]) -> Path:
        """An input, kept between benchmarks. One that was interrupted is never taken for whole."""
        folder = self.inputs / name
        if not folder.exists():
            write(self.work / "draft" / name)
            (self.work / "draft" / name).rename(folder)
        return folder

    def synthetic(self, members: int, years: int = 3) -> Path:
        return self.generated(
            f"synthetic_{members}_{years}",
            lambda folder: claimcast("synth", folder, "--members", members, "--years", years),
        )

    @cached_property
    def shared(self) -> Path:
        folder = (PROJECT / os.environ.get("CLAIMCAST_TEST_DATA", "../shared")).resolve()
        if not (folder / "data").is_dir():
            raise SkipJobError(f"no public data in {folder}; set CLAIMCAST_TEST_DATA")
        return folder

    @cached_property
    def desynpuf(self) -> Path:
        copies = self.scaled(FULL_COPIES)
        tool, source = self.shared / "tools/tile_desynpuf.py", self.shared / "data/desynpuf_500"
        return self.generated(f"desynpuf_{copies}", lambda folder: timed(sys.executable, tool, source, folder, copies))

    @property
    def unit(self) -> float:
        if time.monotonic() > self.unit_expires:
            self.unit_seconds = float(isolated(parse_seconds, self.desynpuf))
            self.unit_expires = time.monotonic() + UNIT_LIFE_SECONDS
            members = 500 * self.scaled(FULL_COPIES)
            self.note(f"F is {self.unit_seconds:.2f} s: {members:,} members, {os.cpu_count()} cores")
        return self.unit_seconds

    def row(self, job: str, timing: Timing, remark: str = "") -> None:
        memory = "" if timing.peak_gib is None else f"{timing.peak_gib:.2f} GiB"
        self.note(f"{job:60} {timing.seconds:8.2f} s {timing.seconds / self.unit:7.3f} F {memory:>9}  {remark}")

    def note(self, text: str) -> None:
        print(f"  {text}".rstrip(), flush=True)
