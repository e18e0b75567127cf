"""Run the dbt project in this process, on a work database."""

import gc
import hashlib
import json
import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import yaml
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner

from claimcast.command.database import WORK_FORMAT
from claimcast.command.failures import explain
from claimcast.command.progress import Stages
from claimcast.command.project import PROJECT
from claimcast.command.resources import DuckDBOptions
from claimcast.command.rules import SPARK_SETTINGS
from claimcast.command.settings import Settings, defaults
from claimcast.errors import ClaimcastError

# The command applies these itself. Keeping them from dbt also keeps its parsed project valid when they change.
COMMAND_SETTINGS = ("output_group", "memory_limit", "threads", *SPARK_SETTINGS)
# These change only the SQL, which dbt renders as it builds. So next month's run can keep this month's parse.
DATE_SETTINGS = ("as_of", "data_start")
DEFERRED = "written_at_publishing"
FLAGS = ("--no-send-anonymous-usage-stats", "--no-write-json", "--log-level", "none", "--log-level-file", "none")


class Build:
    target = "duckdb"

    def __init__(
        self, folder: Path | None, settings: Settings, options: DuckDBOptions, work: Path, cache: Path, stages: Stages
    ) -> None:
        """Parse the project. No `folder` means the synthetic population."""
        self.database = work / "warehouse.duckdb"
        self.stages = stages
        self.built: set[str] = set()
        self.failures: dict[str, str] = {}
        self.manifest: Any = None

        # Variables meant for the user's other dbt projects would change what this one builds.
        for name in [name for name in os.environ if name.startswith("DBT_")]:
            del os.environ[name]
        # dbt renders vars as templates, but leaves the environment's values as text.
        os.environ["CLAIMCAST_INPUT"] = str(folder or "")
        # Relative to `work`, the current folder: dbt-duckdb reads the path as a URL, and would cut it at a #.
        os.environ["CLAIMCAST_DATABASE"] = self.database.name
        profiles = yaml.safe_load((PROJECT / "profiles/profiles.yml").read_bytes())
        profiles["claimcast"]["outputs"]["duckdb"]["config_options"].update(options | WORK_FORMAT)
        (work / "profiles.yml").write_text(yaml.safe_dump(profiles), encoding="utf-8")

        changed = {n: value for n, value in settings.items() if value != defaults()[n] and n not in COMMAND_SETTINGS}
        # dbt reuses a parse only under the same vars, so training and scoring each keep their own.
        installation = hashlib.sha256(bytes(PROJECT)).hexdigest()[:8]
        target = cache / f"{self.target}-{'train' if settings['train'] else 'score'}-{installation}"
        self.arguments = [
            *("--project-dir", str(PROJECT), "--profiles-dir", str(work), "--target", self.target),
            *("--target-path", str(target), "--log-path", str(work)),
            *FLAGS,
        ]
        self.vars = json.loads(json.dumps(changed))
        with stages.step("start", "parse the project"):
            # A parse makes millions of objects that last the whole run; collecting among them is wasted time.
            gc.disable()
            self.manifest = self.invoke({n: v for n, v in self.vars.items() if n not in DATE_SETTINGS}, "parse")
            gc.freeze()
            gc.enable()
        self.drop_development_tests()
        if self.target == "duckdb":
            self.defer_large_marts()

    def drop_development_tests(self) -> None:
        """Unit tests, and key tests short of the marts, check the code and not the data: CI runs those.

        Testing a mart that is left to publishing would work it out twice. `Dataset` checks the same key of
        member_features, for every member whom a model sees.
        """
        self.manifest.unit_tests.clear()
        for key, node in list(self.manifest.nodes.items()):
            if getattr(node, "test_metadata", None) and "guard" not in node.tags:
                tested = self.manifest.nodes.get(node.attached_node)
                if not tested or tested.config.schema != "marts" or DEFERRED in tested.tags:
                    del self.manifest.nodes[key]

    def defer_large_marts(self) -> None:
        """Publishing copies every mart, so a large one that no model reads is written only then."""
        for node in self.manifest.nodes.values():
            if node.resource_type == "model" and DEFERRED in node.tags:
                node.config.materialized = "view"

    def seeds(self) -> set[str]:
        return {node.alias for node in self.manifest.nodes.values() if node.resource_type == "seed"}

    def training_marts(self) -> list[str]:
        """The marts that only a run which trains can build."""
        tagged = [node for node in self.manifest.nodes.values() if "training" in node.tags]
        switched_off = [node for versions in self.manifest.disabled.values() for node in versions]
        return [
            node.alias
            for node in tagged + switched_off
            if node.resource_type == "model" and node.config.schema == "marts"
        ]

    def run(self, select: Sequence[str] = (), exclude: Collection[str] = (), flags: Sequence[str] = ()) -> None:
        """Build the selection. Whatever fails is recorded in `failures`."""
        arguments = [*flags, "--indirect-selection", "cautious"] if select else list(flags)
        for option, selectors in (("--select", select), ("--exclude", exclude)):
            arguments += [option, *selectors] if selectors else []
        try:
            self.invoke(self.vars, "build", *arguments)
        finally:
            # dbt would keep the file's lock, and DuckDB's memory, until the process ends.
            DuckDBConnectionManager.close_all_connections()
        if "--fail-fast" in flags:
            # dbt interrupts the step that it had begun next, whose error says nothing.
            self.failures = dict(list(self.failures.items())[:1])

    def finish(self, model: str) -> None:
        """After a failure elsewhere, build what one model still lacks, unless it depends on what failed."""
        needed: set[str] = set()
        unvisited = [f"model.claimcast.{model}"]
        while unvisited:
            key = unvisited.pop()
            if key not in self.built | needed:
                needed.add(key)
                unvisited += self.manifest.nodes[key].depends_on_nodes
        if needed and not needed & self.failures.keys():
            names = [".".join(self.manifest.nodes[key].fqn) for key in needed]
            self.run(names, flags=["--exclude-resource-types", "test"])

    def close(self) -> None:
        """Release what the engine holds. DuckDB holds nothing between builds."""

    def raise_failures(self) -> None:
        if self.failures:
            raise ClaimcastError("\n".join(dict.fromkeys(self.failures.values())))

    def invoke(self, variables: Settings, *arguments: str) -> Any:
        command = [*arguments, *self.arguments, "--vars", yaml.safe_dump(variables)]
        outcome = dbtRunner(self.manifest, [self.follow]).invoke(command)
        if isinstance(outcome.exception, KeyboardInterrupt):
            raise outcome.exception
        if outcome.exception:
            raise ClaimcastError(explain(f"dbt {arguments[0]}", str(outcome.exception)))
        if not outcome.success and not self.failures:
            raise ClaimcastError(f"dbt {arguments[0]} did not finish.")
        return outcome.result

    def follow(self, event: Any) -> None:
        name = event.info.name
        if name == "ConcurrencyLine":
            self.stages.expect(event.data.node_count)
        if name not in ("NodeStart", "NodeFinished"):
            return
        node = self.manifest.nodes.get(event.data.node_info.unique_id)
        if node is None:
            return
        if name == "NodeStart":
            self.stages.start(stage_of(node), node.name)
            return
        result = event.data.run_result
        self.stages.finish(stage_of(node), node.name, result.execution_time)
        if result.status == "error":
            self.failures[node.unique_id] = explain(node.name, result.message)
        elif result.status == "fail":
            about = node.description.strip() or "Nothing built from such rows can be trusted."
            rows = f"{result.num_failures:,} row{'' if result.num_failures == 1 else 's'}"
            self.failures[node.unique_id] = f"The check {node.name} failed on {rows}. {about}"
        elif result.status != "skipped":
            self.built.add(node.unique_id)


def stage_of(node: Any) -> str:
    """A node's layer: raw, staging, core, features and so on."""
    return {"test": "checks", "seed": "seeds"}.get(node.resource_type) or node.fqn[1]
