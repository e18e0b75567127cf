version: 2

models:
  - name: cost_basis
    description: One row, naming the amount column that is called cost.
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [cost_basis]}}

  - name: multiline_claims
    description: One row per claim with more than one readable input line.
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [claim_key]}}

  - name: contested_lines
    description: One row per input line of a claim that has a history of deliveries, payments or adjustments.
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [row_key]}}

  - name: ordered_lines
    description: One row per distinct contested line, with its place in the order of adjudication.
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [row_key]}}

  - name: reversed_lines
    description: One row per charge or negative line that has an exact opposite.
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [row_key]}}

  - name: replaced_lines
    description: One row per distinct contested line, with the days on which it came to stand and was replaced.
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [row_key]}}

  - name: line_versions
    description: One row per contested line, with when it stood. `fate` is null while it stands.
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [row_key]}}

  - name: line_periods
    description: One row per contested line and period in which its claim stood unchanged.
    data_tests:
      - claimcast.unique_key: {arguments: {columns: [row_key, "coalesce(known_from, date '9999-12-31')"]}}
