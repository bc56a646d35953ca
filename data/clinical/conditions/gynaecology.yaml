Vaginal thrush: 霉菌性阴道炎 ; yeast infection, thrush, 念珠菌 ; self_care common female ; vulva_itch > curd discharge > dysuria painful_sex new_drug
Vaginitis: 阴道炎 ; bacterial vaginosis, trichomoniasis, 外阴炎, 妇科炎症, 滴虫 ; within_week common female ; discharge > vulva_itch > painful_sex dysuria unprotected_sex
Pelvic inflammatory disease: 盆腔炎 ; 附件炎, 盆腔积液, 子宫内膜炎 ; within_day female 13-60 ; pelvic_pain > discharge fever painful_sex back_pain > vaginal_bleeding unprotected_sex
Menstrual disorder: 月经失调 ; 内分泌失调 ; within_week common female 9-56 ; irregular_periods > missed_period heavy_periods > stress vaginal_bleeding
Dysmenorrhoea: 痛经 ; dysmenorrhea ; self_care common female 9-56 ; period_pain > pelvic_pain belly_pain > back_pain nausea recurrent
Endometriosis: 子宫内膜异位症 ; adenomyosis, 腺肌症, 腺肌病, 巧克力囊肿 ; within_week chronic female 15-55 ; period_pain > painful_sex pelvic_pain worsening heavy_periods > no_conception
Fibroids: 子宫肌瘤 ; fibroid, 肌瘤, 内膜息肉, 内膜增厚, 宫腔息肉, 子宫息肉 ; within_week chronic female 18-70 ; heavy_periods > pelvic_pain > belly_mass frequency low_haemoglobin fatigue vaginal_bleeding
Polycystic ovary syndrome: 多囊卵巢综合征 ; pcos, polycystic ovaries, 多囊卵巢, 多囊 ; within_week chronic female 12-50 +endocrinology ; irregular_periods > hirsutism weight_gain pimples missed_period no_conception
Ovarian cyst: 卵巢囊肿 ; 畸胎瘤, 附件囊肿 ; within_week female ; pelvic_pain > - > bloating irregular_periods belly_mass
Ovarian torsion: 卵巢囊肿蒂扭转 ; 黄体破裂 ; emergency rare acute female ; pelvic_pain sudden vomiting > nausea @ovarian_cyst right_lower_pain left_lower_pain
Ectopic pregnancy: 异位妊娠 ; 宫外孕 ; emergency acute female 12-55 ; missed_period pelvic_pain vaginal_bleeding > belly_pain dizzy @pregnancy right_lower_pain left_lower_pain > fainting shoulder_pain sudden
Cervical disease: 宫颈病变 ; cervicitis, hpv, abnormal smear, 宫颈炎, 宫颈糜烂, 宫颈息肉, 宫颈囊肿, cin, 宫颈癌前病变, 宫颈癌筛查, 纳囊, 纳氏囊肿 ; within_week female 16-120 ; vaginal_bleeding > discharge > painful_sex
Gynaecological cancer: 宫颈癌 ; cervical cancer, ovarian cancer, endometrial cancer, 卵巢癌, 子宫内膜癌 ; within_week rare older female +oncology ; vaginal_bleeding > bloating weight_loss pelvic_pain > discharge early_full
Menopause: 更年期综合征 ; perimenopause, 更年期, 绝经, 卵巢早衰 ; within_week female 38-65 ; hot_flushes > night_sweats irregular_periods insomnia irritable sweating > palpitations mood_swings missed_period
Infertility: 不孕症 ; 不孕, 不孕不育, 输卵管堵塞 ; within_week chronic female 18-50 ; no_conception > - > irregular_periods
Prolapse or vulval cyst: 子宫脱垂 ; bartholin, prolapse, 前庭大腺囊肿, 巴氏腺, 外阴白斑 ; within_week female ; vulva_lump > - > incontinence vulva_itch
Premenstrual syndrome: 经前期综合征 ; pms ; self_care female 12-55 ; premenstrual > irritable mood_swings bloating breast_pain > headache
