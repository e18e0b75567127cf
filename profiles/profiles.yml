claimcast:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('CLAIMCAST_DATABASE', 'claimcast.duckdb') }}"
      # DuckDB and xgboost already use every core.
      threads: 1
      config_options:
        autoinstall_known_extensions: false
        # BI drivers built on older DuckDB releases cannot open the newest file format.
        storage_compatibility_version: v1.4.0
    spark:
      type: spark
      method: session
      host: unused  # dbt-spark asks for one; a session takes its master from below.
      schema: default
      # Most steps are too small to fill the executors, and planning one keeps a core of the driver busy.
      threads: 4
      server_side_parameters:
        spark.master: "{{ env_var('CLAIMCAST_SPARK_MASTER', 'local[*]') }}"
        spark.sql.catalogImplementation: hive
