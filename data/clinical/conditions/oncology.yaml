Lung cancer: 肺癌 ; 肺腺癌, 肺鳞癌, 小细胞肺癌 ; within_week chronic older +cardiothoracic_surgery ; blood_phlegm weight_loss > cough smoker > chest_pain breathless hoarse fatigue
Stomach cancer: 胃癌 ; gastric cancer, 贲门癌, 胃间质瘤 ; within_week rare chronic older +general_surgery ; weight_loss upper_pain > early_full poor_appetite black_stool > vomiting
Bowel cancer: 结直肠癌 ; colon cancer, colorectal cancer, rectal cancer, 肠癌, 结肠癌, 直肠癌 ; within_week chronic older +general_surgery ; bowel_change rectal_blood > weight_loss > belly_pain low_haemoglobin fatigue constipation
Liver cancer: 肝癌 ; 胆管癌 ; within_week rare chronic older +general_surgery ; right_upper_pain weight_loss > jaundice @viral_hepatitis belly_mass > poor_appetite
Oesophageal cancer: 食管癌 ; esophageal cancer, 食道癌 ; within_week rare chronic older +cardiothoracic_surgery ; dysphagia weight_loss > worsening > smoker alcohol
Pancreatic cancer: 胰腺癌 ; - ; within_week rare chronic older +general_surgery ; jaundice weight_loss > upper_pain to_back pale_stool dark_urine > itch
Sarcoma: 肉瘤 ; bone cancer, 骨肉瘤, 骨肿瘤 ; within_week rare chronic +orthopaedics ; bone_pain joint_lump > at_night worsening
Fever during chemotherapy: 化疗后发热 ; neutropenic fever, neutropenic sepsis ; emergency acute +haematology ; fever weak_immunity > chills > sore_throat cough fatigue
