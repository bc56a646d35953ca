Anaemia: 贫血 ; anemia, anemic, anaemic, iron deficiency, 缺铁性贫血, 缺铁 ; within_week common ; pallor low_haemoglobin > fatigue dizzy breathless palpitations exertion > heavy_periods hair_loss cold_intolerance
Immune thrombocytopenia: 血小板减少性紫癜 ; thrombocytopenia, itp, 血小板减少症 ; within_day ; petechiae bruising > low_platelets gum_bleeding nosebleed > heavy_periods
Leukaemia: 白血病 ; leukemia, myelodysplastic, 骨髓增生异常 ; within_day rare +oncology ; bruising fatigue > white_cells fever pallor infections petechiae bone_pain > nodes gum_bleeding night_sweats weight_loss nosebleed
Lymphoma: 淋巴瘤 ; hodgkin ; within_week rare chronic +oncology ; nodes night_sweats > weight_loss fever neck_lump fatigue > itch
Myeloma: 多发性骨髓瘤 ; 骨髓瘤 ; within_week rare older chronic ; bone_pain low_haemoglobin > back_pain fatigue > creatinine foamy_urine
Thalassaemia: 地中海贫血 ; thalassemia, sickle cell, g6pd, 地贫, 蚕豆病, 溶血性贫血 ; within_week rare chronic ; pallor > low_haemoglobin jaundice fatigue
Haemophilia: 血友病 ; hemophilia, von willebrand, 凝血功能障碍 ; within_week rare ; bruising > joint_swelling nosebleed
Aplastic anaemia: 再生障碍性贫血 ; neutropenia, 再障, 粒细胞减少 ; within_week rare ; white_cells > low_platelets low_haemoglobin infections fatigue
