Kidney infection: 肾盂肾炎 ; pyelonephritis ; within_day acute +urology ; flank_pain fever > dysuria frequency chills nausea back_pain > vomiting cloudy_urine high_fever urgency
Glomerulonephritis: 肾小球肾炎 ; nephritis, iga nephropathy, 肾炎, iga肾病, 紫癜性肾炎, 隐匿性肾炎, 狼疮性肾炎 ; within_week ; foamy_urine > blood_urine face_oedema leg_swelling high_pressure > dark_urine fatigue back_pain
Nephrotic syndrome: 肾病综合征 ; 膜性肾病, 肾病 ; within_day ; face_oedema leg_swelling > foamy_urine oedema > weight_gain fatigue little_urine
Chronic kidney disease: 慢性肾脏病 ; kidney disease, kidney failure, renal failure, ckd, 肾衰, 肾衰竭, 尿毒症, 糖尿病肾病 ; within_week chronic background ; creatinine > leg_swelling fatigue nocturia foamy_urine > nausea itch @hypertension @diabetes poor_appetite
Acute kidney injury: 急性肾损伤 ; - ; emergency rare acute ; little_urine > leg_swelling creatinine nausea confusion > vomiting drowsy
Haemolytic uraemic syndrome: 溶血尿毒综合征 ; hemolytic uremic syndrome ; emergency rare acute child ; bloody_diarrhoea little_urine > pallor belly_pain bruising bad_food drowsy > petechiae vomiting fatigue
Polycystic kidney disease: 多囊肾 ; - ; within_week rare chronic ; - > flank_pain high_pressure blood_urine
Rhabdomyolysis: 横纹肌溶解 ; - ; emergency rare acute ; dark_urine body_aches overuse > limb_weak > little_urine
