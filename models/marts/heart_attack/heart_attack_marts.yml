models:
  - name: heart_attack_bucket_results
    description: Results with and without clustering. One row per model, split, cost bucket and metric.
    config: &study
      enabled: "{{ ('heart_attack' in var('studies')) | as_bool }}"
      tags: [heart_attack, training]
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [model, split, bucket, metric]}}
    columns:
      - &model {name: model, data_type: string, description: "{{ doc('claimcast', 'model') }}"}
      - {name: split, data_type: string, description: "{{ doc('claimcast', 'split') }}"}
      - &bucket
        name: bucket
        data_type: integer
        description: The bucket, 1 to 3, of total cost over the three periods, by heart_attack_cost_splits.
      - {name: metric, data_type: string, description: "auc, average_precision, balanced_accuracy or accuracy."}
      - {name: value, data_type: double, description: The metric within the bucket; null where it is undefined.}
      - {name: ci_low, data_type: double, description: The lower end of its 95% bootstrap interval.}
      - {name: ci_high, data_type: double, description: The upper end of its 95% bootstrap interval.}
      - {name: gain_over_forest, data_type: double, description: The value less that of the forest without clustering.}
      - &n {name: n, data_type: bigint, description: "Snapshots after sampling, so cases over n overstates a large plan's rate."}
      - &cases {name: cases, data_type: bigint, description: Snapshots that a heart attack followed.}

  - name: heart_attack_clusters
    description: The clusters, described on every split. One row per clustered model, bucket and cluster.
    config: *study
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [model, bucket, cluster]}}
    columns:
      - *model
      - *bucket
      - &cluster {name: cluster, data_type: integer, description: "The cluster's number within its model and bucket."}
      - {name: pattern, data_type: string, description: "Its most distinctive diagnoses, such as Anaemia (3, 6, 9 months)."}
      - *n
      - *cases
      - {name: event_rate, data_type: double, description: "The share with a heart attack, weighted to undo any sampling."}
      - {name: bucket_event_rate, data_type: double, description: The same for the whole bucket.}
      - {name: has_own_forest, data_type: boolean, description: "False where the cluster falls back to its bucket's forest."}

  - name: heart_attack_cluster_patterns
    description: One row per cluster, and risk group and period for which its bucket has any visit.
    config: *study
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [model, bucket, cluster, ccs_category, period]}}
    columns:
      - *model
      - *bucket
      - *cluster
      - {name: ccs_category, data_type: integer, description: "The risk group's CCS category."}
      - {name: risk_group, data_type: string, description: Its name.}
      - {name: period, data_type: integer, description: "1 is the 90 days to the index date; 2 and 3 are those before."}
      - {name: cluster_visits, data_type: double, description: Mean visits in the cluster.}
      - {name: event_visits, data_type: double, description: Mean visits among its members who had a heart attack.}
      - {name: bucket_visits, data_type: double, description: Mean visits in the whole bucket.}
      - {name: is_distinctive, data_type: boolean, description: "The cluster has twice its bucket's visits, and 0.3 more."}
