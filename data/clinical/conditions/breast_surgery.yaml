Fibrocystic breast change: 乳腺增生 ; 小叶增生, 副乳 ; within_week common female 12-120 ; breast_pain > breast_lump premenstrual
Fibroadenoma: 乳腺纤维瘤 ; breast cyst, 乳腺结节, 纤维腺瘤, 乳腺囊肿 ; within_week common ; breast_lump
Mastitis: 乳腺炎 ; breast abscess ; within_day acute female ; breast_pain breast_red > breastfeeding fever breast_lump > chills postpartum body_aches
Breast cancer: 乳腺癌 ; 乳癌 ; within_week older +oncology ; breast_lump > nipple_change nodes > nipple_discharge weight_loss
Duct papilloma: 导管内乳头状瘤 ; 导管扩张 ; within_week ; nipple_discharge > - > breast_lump
Gynaecomastia: 男性乳房发育 ; gynecomastia ; within_week male rare +endocrinology ; breast_red > breast_lump breast_pain
