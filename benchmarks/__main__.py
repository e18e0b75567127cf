"""Time claimcast beside its peers, as ratios to F: DuckDB's bare parse of the DE-SynPUF input."""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks import comorbidity, features, queries, shapes, tree, whole_runs
from benchmarks.bench import PROJECT, Bench, JobError, SkipJobError

JOBS = {
    "features": features.beside_pandas,
    "comorbidity": comorbidity.beside_packages,
    "tree": tree.beside_rpart,
    "check": whole_runs.check,
    "scores_only": whole_runs.scores_only,
    "cap": whole_runs.cap,
    "score": whole_runs.score,
    "run": whole_runs.run,
    "demo": whole_runs.demo,
    "start": shapes.start,
    "formats": shapes.formats,
    "long_member": shapes.long_member,
    "history": shapes.history,
    "bare_dbt": shapes.bare_dbt,
    "million": whole_runs.million,
    "bi": queries.documented_queries,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"all by default: {', '.join(JOBS)}")
    parser.add_argument("--size", type=float, default=1, help="share of each input's full size, as in 0.05")
    parser.add_argument("--inputs", type=Path, default=PROJECT / "out/bench", help="keeps the generated inputs")
    parser.add_argument("--peer-python", default="python3.13", help="a Python that has pycomorb or comorbidipy")
    options = parser.parse_args()
    if unknown := [name for name in options.jobs if name not in JOBS]:
        parser.error(f"no job is named {', '.join(unknown)}")
    if options.size <= 0:
        parser.error("--size must be above 0")

    options.inputs.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    failed = False
    with tempfile.TemporaryDirectory(prefix="work-", dir=options.inputs) as work:
        bench = Bench(options.size, options.inputs.resolve(), Path(work).resolve(), shutil.which(options.peer_python))
        for name in options.jobs or JOBS:
            print(f"\n{name}", flush=True)
            try:
                JOBS[name](bench)
            except SkipJobError as reason:
                bench.note(f"skipped: {reason}")
            except JobError as reason:
                bench.note(f"FAILED: {reason}")
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
