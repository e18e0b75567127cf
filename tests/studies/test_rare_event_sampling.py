import duckdb
import pytest

MEMBERS = 10_000


def test_snapshots_without_heart_attacks_are_sampled_and_weights_restore_them(build, tmp_path):
    # Everyone has hypertension and two years of cover, which hold four quarterly training dates, and nobody an event.
    duckdb.execute(
        f"""copy (
            select n::varchar as person_id, date '1950-01-01' as birth_date,
                date '2022-01-01' as enrollment_start_date, date '2023-12-31' as enrollment_end_date
            from range({MEMBERS}) as members(n)
        ) to '{tmp_path}/eligibility.csv';
        copy (
            select n::varchar as person_id, concat(n, '-', year) as claim_id, 90 as paid_amount,
                make_date(year, 1 + n % 12, 15) as claim_end_date, 'I10' as diagnosis_code_1
            from range({MEMBERS}) as members(n), range(2022, 2024) as years(year)
        ) to '{tmp_path}/medical_claim.csv'"""
    )
    assert build(tmp_path, "heart_attack_examples").execute(
        """select count(weight), sum(weight), count(*) filter (split = 'as_of') from datasets.heart_attack_examples"""
    ).fetchone() == (pytest.approx(25_000, rel=0.02), pytest.approx(4 * MEMBERS, rel=0.02), MEMBERS)
