version: 2

unit_tests:
  - name: a_diagnosis_counts_once_a_claim
    model: diagnoses
    given:
      - input: ref('claimcast', 'medical_lines')
        format: csv
        rows: |
          claim_key,claim_line_number,diagnosis_codes,is_care,is_test,is_only_line
          1,2,E119|I10,true,false,false
          1,10,I10|N183|I10,true,true,false
          2,1,|I10|I10,true,true,true
          3,1,,true,false,true
          4,1,J449,false,false,true
          5,1,J449|I10|J449,true,false,true
          6,1,E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1,true,false,false
          6,2,E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1|E1,true,false,false
    expect:
      format: csv
      rows: |
        claim_key,code,is_principal,is_test_only
        1,E119,true,false
        1,I10,false,false
        1,N183,false,false
        2,I10,false,true
        5,J449,true,false
        5,I10,false,false
        6,E1,true,false

  - name: an_empty_first_place_does_not_hide_that_a_line_is_all_tests
    model: hcpcs_lists
    given:
      - input: ref('claimcast', 'stg_medical_claim')
        rows: [{hcpcs_codes: "|80053"}, {hcpcs_codes: "|80053|99213"}]
      - input: ref('claimcast', 'care_codes')
        rows: [{code_system: hcpcs, code: "80053", is_test: true}]
    expect:
      rows: [{hcpcs_codes: "|80053", is_test: true}, {hcpcs_codes: "|80053|99213", is_test: false}]

  - name: without_facility_bills_the_claims_of_doctors_make_stays
    model: encounters
    given:
      - input: ref('claimcast', 'data_window')
        format: csv
        rows: |
          has_facility_claims
          false
      - input: ref('claimcast', 'claims')
        format: csv
        rows: |
          person_key,setting,is_facility,is_care,is_test_only,is_continued,first_day,last_day
          1,inpatient,false,true,false,true,2023-03-01,2023-03-01
          1,inpatient,false,true,false,true,2023-03-02,2023-03-04
          1,inpatient,false,true,false,true,2023-06-01,2023-06-01
    expect:
      format: csv
      rows: |
        encounter_type,start_date,end_date,length_of_stay
        inpatient,2023-03-01,2023-03-04,3
        inpatient,2023-06-01,2023-06-01,1
