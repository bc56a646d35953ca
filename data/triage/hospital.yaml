# A fictional hospital. Copy this file, and name the copy in CARELAB_HOSPITAL.
name: {en: Riverside Sample Hospital, zh: 滨河示例医院}
fictional: true

# The hospital's own name for each of CareLab's departments. Several may share one. One that is left out keeps CareLab's name.
departments:
  general_medicine: {en: General medicine, zh: 全科医学科}

# Weekly clinics. Monday is 1.
clinics:
  - {department: paediatrics, doctor: {en: Dr A, zh: A 医生}, location: {en: Room 201, zh: 201 诊室}, days: [1, 2, 3, 4, 5, 6, 7], opens: "08:00", closes: "17:00"}
  - {department: gynaecology, doctor: {en: Dr B, zh: B 医生}, location: {en: Room 202, zh: 202 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: obstetrics, doctor: {en: Dr C, zh: C 医生}, location: {en: Room 203, zh: 203 诊室}, days: [1, 2, 3, 4, 5, 6, 7], opens: "08:00", closes: "17:00"}
  - {department: neurology, doctor: {en: Dr D, zh: D 医生}, location: {en: Room 204, zh: 204 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: neurosurgery, doctor: {en: Dr E, zh: E 医生}, location: {en: Room 205, zh: 205 诊室}, days: [1, 3, 5], opens: "08:00", closes: "17:00"}
  - {department: orthopaedics, doctor: {en: Dr F, zh: F 医生}, location: {en: Room 206, zh: 206 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: general_surgery, doctor: {en: Dr G, zh: G 医生}, location: {en: Room 207, zh: 207 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: breast_surgery, doctor: {en: Dr H, zh: H 医生}, location: {en: Room 301, zh: 301 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: cardiothoracic_surgery, doctor: {en: Dr I, zh: I 医生}, location: {en: Room 302, zh: 302 诊室}, days: [1, 3, 5], opens: "08:00", closes: "17:00"}
  - {department: plastic_surgery, doctor: {en: Dr J, zh: J 医生}, location: {en: Room 303, zh: 303 诊室}, days: [1, 3, 5], opens: "08:00", closes: "17:00"}
  - {department: gastroenterology, doctor: {en: Dr K, zh: K 医生}, location: {en: Room 304, zh: 304 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: dentistry, doctor: {en: Dr L, zh: L 医生}, location: {en: Room 305, zh: 305 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: urology, doctor: {en: Dr M, zh: M 医生}, location: {en: Room 306, zh: 306 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: nephrology, doctor: {en: Dr N, zh: N 医生}, location: {en: Room 307, zh: 307 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: cardiology, doctor: {en: Dr O, zh: O 医生}, location: {en: Room 401, zh: 401 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: infectious_disease, doctor: {en: Dr P, zh: P 医生}, location: {en: Room 402, zh: 402 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: dermatology, doctor: {en: Dr Q, zh: Q 医生}, location: {en: Room 403, zh: 403 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: haematology, doctor: {en: Dr R, zh: R 医生}, location: {en: Room 404, zh: 404 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: rheumatology_allergy, doctor: {en: Dr S, zh: S 医生}, location: {en: Room 405, zh: 405 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: ent, doctor: {en: Dr T, zh: T 医生}, location: {en: Room 406, zh: 406 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: ophthalmology, doctor: {en: Dr U, zh: U 医生}, location: {en: Room 407, zh: 407 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: respiratory, doctor: {en: Dr V, zh: V 医生}, location: {en: Room 501, zh: 501 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: endocrinology, doctor: {en: Dr W, zh: W 医生}, location: {en: Room 502, zh: 502 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: oncology, doctor: {en: Dr X, zh: X 医生}, location: {en: Room 503, zh: 503 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: mental_health, doctor: {en: Dr Y, zh: Y 医生}, location: {en: Room 504, zh: 504 诊室}, days: [1, 2, 3, 4, 5, 6], opens: "08:00", closes: "17:00"}
  - {department: general_medicine, doctor: {en: Dr Z, zh: Z 医生}, location: {en: Room 505, zh: 505 诊室}, days: [1, 2, 3, 4, 5, 6, 7], opens: "08:00", closes: "17:00"}
