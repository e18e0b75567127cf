"""Results by cost bucket, with and without clustering, and the clusters' diagnosis patterns."""

from dataclasses import replace

from claimcast.report import charts, privacy, words
from claimcast.report.charts import Axis, Series
from claimcast.report.document import Block, Cell, Chart, Fold, Note, Table
from claimcast.report.marts import Row, grouped
from claimcast.report.studies.results import estimate
from claimcast.report.studies.study import Study

SAMPLING = "In a large plan, rows without a heart attack are a sample; rates and metrics are weighted to undo that."
BUCKETS = {1: "Low cost", 2: "Middle cost", 3: "High cost"}
PATTERNS_SHOWN = 6
PERIODS = {3: "6 to 9", 2: "3 to 6", 1: "0 to 3"}


def blocks(study: Study) -> list[Block]:
    others = [by_bucket(study, metric) for metric in ("accuracy", "balanced_accuracy", "average_precision")]
    if "forest" not in study.models:
        patterns: list[Block] = [
            Note("No clusters", "The forests and their clusters come from a run without --scores-only.")
        ]
    else:
        kmeans, spectral = (clusters(study, model) for model in ("kmeans_forest", "spectral_forest"))
        # Clusters often share a diagnosis; each is drawn for its first.
        firsts = [rows[0] for rows in grouped(kmeans, "risk_group").values()][:PATTERNS_SHOWN]
        patterns = [
            *map(pattern_chart, firsts),
            cluster_table("Diagnosis patterns: k-means clusters", kmeans[:PATTERNS_SHOWN]),
            Fold(
                "The other clusters",
                [
                    cluster_table("More k-means clusters", kmeans[PATTERNS_SHOWN:]),
                    cluster_table("Diagnosis patterns: spectral clusters", spectral),
                ],
            ),
        ]
    return [by_bucket(study, "auc"), *patterns, Fold("Other measures by cost bucket", others)]


def by_bucket(study: Study, metric: str) -> Table:
    found = study.marts.rows("heart_attack_bucket_results", "bucket", split=study.split, metric=metric)
    buckets, models = grouped(found, "bucket"), [model for model in study.models if model in grouped(found, "model")]
    members, cases = ({bucket: rows[0][column] for bucket, rows in buckets.items()} for column in ("n", "cases"))
    no_size, no_cases = privacy.withheld(members), privacy.withheld_rates(members, cases)
    rows = []
    for bucket, results in buckets.items():
        # Where events are rare, the errors that accuracy counts are the events.
        is_hidden = bucket in (no_cases if metric == "accuracy" else no_size)
        cells = {row["model"]: Cell(privacy.WITHHELD) if is_hidden else estimate(row) for row in results}
        sizes = [privacy.count(members[bucket], bucket in no_size), privacy.count(cases[bucket], bucket in no_cases)]
        rows.append([Cell(BUCKETS[bucket]), *map(Cell, sizes), *(cells.get(model, Cell("")) for model in models)])
    return Table(
        f"{words.name(metric)} by cost bucket",
        ["Last nine months", "Rows", "Heart attacks", *map(words.name, models)],
        rows,
        "Clustering helps only where the forests by cluster beat the plain forest by more than the intervals allow. "
        + SAMPLING,
    )


def clusters(study: Study, model: str) -> list[Row]:
    """The clusters that have a pattern: first those shown to be riskier than their bucket, then the most distinct."""
    shown = []
    for bucket in grouped(study.marts.rows("heart_attack_clusters", "bucket, cluster", model=model), "bucket").values():
        members, cases = ({row["cluster"]: row[column] for row in bucket} for column in ("n", "cases"))
        no_size, no_rate = privacy.withheld(members), privacy.withheld_rates(members, cases)
        has_bucket_rate = privacy.is_exact(sum(cases.values()) / sum(members.values()), sum(members.values()))
        for row in bucket:
            if row["cluster"] not in no_size and (visits := distinctive_visits(study, row)):
                has_rate = row["cluster"] not in no_rate and has_bucket_rate
                risk = row["event_rate"] / row["bucket_event_rate"] if has_rate else None
                shown.append(
                    row
                    | {"visits": visits, "risk_group": visits[0]["risk_group"]}
                    | {"risk": risk, "has_bucket_rate": has_bucket_rate}
                )

    def order(row: Row) -> tuple[float, float]:
        return max(1, row["risk"] or 0), row["visits"][0]["cluster_visits"] / row["visits"][0]["bucket_visits"]

    return sorted(shown, key=order, reverse=True)


def cluster_table(title: str, shown: list[Row]) -> Table:
    rows = [
        [
            Cell(row["pattern"], f"{BUCKETS[row['bucket']]}, cluster {row['cluster']}"),
            Cell(privacy.count(row["n"])),
            Cell(privacy.WITHHELD if row["risk"] is None else words.percent(row["event_rate"], 1)),
            Cell(words.percent(row["bucket_event_rate"], 1) if row["has_bucket_rate"] else privacy.WITHHELD),
        ]
        for row in shown
    ]
    note = f"Clusters with far more visits for a diagnosis than their bucket, training rows included. {SAMPLING}"
    return Table(title, ["Pattern", "Rows", "Had a heart attack", "In the whole bucket"], rows, note)


def distinctive_visits(study: Study, cluster: Row) -> list[Row]:
    """The periods of the risk group that most sets the cluster apart, less any with only a few visits."""
    keys = {key: cluster[key] for key in ("model", "bucket", "cluster")}
    found = study.marts.rows(
        "heart_attack_cluster_patterns", "bucket_visits - cluster_visits, ccs_category, period", **keys
    )
    shown = [row for row in found if not privacy.is_small(row["cluster_visits"] * cluster["n"])]
    group = next((row["risk_group"] for row in shown if row["is_distinctive"]), None)
    return [row for row in shown if row["risk_group"] == group]


def pattern_chart(cluster: Row) -> Chart:
    visits = cluster["visits"]
    places = [list(PERIODS).index(row["period"]) for row in visits]
    series = [
        Series(f"Cluster {cluster['cluster']}", places, [row["cluster_visits"] for row in visits]),
        Series(f"{BUCKETS[cluster['bucket']]} bucket", places, [row["bucket_visits"] for row in visits], charts.GREY),
    ]
    chart = charts.bars(
        words.sentence(cluster["risk_group"]),
        list(PERIODS.values()),
        series,
        "Months before",
        Axis("Mean visits"),
        height=2.2,
    )
    return (
        replace(chart, note="A period with only a few visits is left blank.") if len(visits) < len(PERIODS) else chart
    )
