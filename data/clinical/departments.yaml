# `named` is how people and hospitals name a department. `topics` are diseases, tests, procedures, drugs and organs
# that point to it, beyond the graph's own conditions. Where two overlap in a text, the longer one counts.
paediatrics:
  name: {en: Paediatrics, zh: 儿科}
  named: paediatrics, pediatrics, paediatrician, pediatrician, 小儿科, 小儿内科, 新生儿科, 儿保科, 儿童保健科, 儿科综合
  topics: >-
    well-baby, baby check, childhood vaccination, weaning, formula milk, 儿保, 辅食, 奶粉, 母乳, 喂养, 微量元素, 预防针, 生长发育, 足跟血, 感统, 补钙, 维生素d, 早产,
    新生儿筛查, 满月体检, 儿童体检, 入园体检, 断奶, 夜奶, 奶量, 囟门, 肋缘, 维生素ad, 鱼肝油, 补锌, 钙剂, 低出生体重, 缺氧缺血, 吸入性肺炎, 苯丙酮尿症, 甲基丙二酸, 遗传代谢, 染色体异常, 发育评估, 康复训练
gynaecology:
  name: {en: Gynaecology, zh: 妇科}
  named: gynaecology, gynecology, gynaecologist, gynecologist, 妇产科, 生殖科, 生殖医学科, 生殖中心, 计划生育科, 不孕不育科
  topics: >-
    uterus, uterine, womb, ovary, ovaries, ovarian, cervix, fallopian, pap smear, smear test, colposcopy, hysteroscopy, hysterectomy, iud, coil, contraception, birth control,
    morning-after pill, abortion, miscarriage, ivf, fertility, ovulation, my period, periods, menstrual, 子宫, 卵巢, 宫颈, 输卵管, 附件区, 宫腔, 内膜, 宫腔镜, 阴道镜, tct, 月经, 例假, 大姨妈, 经期,
    排卵, 卵泡, 性激素, 避孕, 节育环, 上环, 取环, 人流, 药流, 流产, 清宫, 刮宫, 胎停, 试管, 人工授精, 备孕, 孕前, 促排, 不想要, 打胎, 生化妊娠, 盆底, 处女膜, 初潮, 黄体酮, amh,
    妇科检查, 妇科b超, 阴超, 白带常规, 宫颈筛查, 锥切, leep, 宫腔粘连, 宫寒, 子宫憩室, 纵隔子宫, 葡萄胎, 黄体, 雌激素, 雌二醇, 孕前检查, 想要孩子, 要二胎, 胚胎, 取卵, 移植胚胎, 生殖, 阴唇粘连, 阴道松弛, 紧急避孕, 皮埋, 曼月乐, 优思明, 达英, 输卵管造影, 终止妊娠, 意外怀孕,
    侧附件, 附件包块
obstetrics:
  name: {en: Obstetrics, zh: 产科}
  named: obstetrics, obstetrician, midwife, maternity, 产前诊断科
  topics: >-
    antenatal, prenatal, fetus, foetus, fetal, placenta, amniocentesis, due date, breech, trimester, nipt, 产检, 孕检, 建档, 建卡, 胎儿, 胎心, 胎动, 胎盘, 胎位, 胎芽, 孕囊, 羊水, 脐带, 唐筛, 唐氏,
    无创dna, 羊穿, 四维, 大排畸, 排畸, 糖耐, 预产期, 保胎, 分娩, 待产, 引产, 孕酮, hcg, nt, 产前, 双胞胎, 产后复查,
    胎心监护, 双顶径, 股骨长, 脐绕颈, 臀位, 羊膜, 绒毛, 宫颈机能, 胎膜, 无痛分娩, 催产, 产前诊断, 产前筛查, 小排畸, 三维彩超, 胎儿心脏, 生孩子, 二胎
neurology:
  name: {en: Neurology, zh: 神经内科}
  named: neurology, neurologist, 神经科, 神内
  topics: >-
    eeg, emg, nerve conduction, brain mri, brain scan, brain, nerve, ataxia, dystonia, 脑电图, 肌电图, 脑血管, 脑白质, 脑部, 大脑, 小脑, 头颅ct, 头颅核磁, 神经, 共济失调, 植物神经, 丙戊酸, 左乙拉西坦, 奥卡西平, 德巴金, 美多芭,
    脑电, 棘波, 尖波, 脑神经, 面神经, 末梢神经, 神经元, 肌张力障碍, 舞蹈病, 肌病, 肌酸激酶, 缺血灶, 脑软化, 脑损伤, 脑发育, 颈动脉, 椎动脉, 基底动脉, 脑动脉, 经颅多普勒, 卡马西平, 拉莫三嗪, 开浦兰, 结节性硬化, 肝豆状核
neurosurgery:
  name: {en: Neurosurgery, zh: 神经外科}
  named: neurosurgery, neurosurgeon, 脑外科, 神外
  topics: >-
    craniotomy, shunt, chiari, pituitary, spinal cord, gamma knife, 开颅, 颅内, 颅骨, 颅脑, 垂体, 鞍区, 脊髓, 脑室, 分流术, 伽马刀, 头皮血肿, 颅缝, 松果体, 小脑扁桃体,
    脑外, 脑挫伤, 硬膜外, 硬膜下, 蛛网膜, 室管膜, 髓母, 神经鞘瘤, 椎管内, 脑疝, 脑干, 颅底, 透明隔, 枕大池, 骶尾部凹陷, 藏毛窦, 微血管减压, 脑起搏器, 舟状头, 扁头
orthopaedics:
  name: {en: Orthopaedics, zh: 骨科}
  named: orthopaedics, orthopedics, orthopedist, orthopaedic, orthopedic, 骨外科, 脊柱外科, 关节外科, 手外科, 足踝外科, 运动医学科, 疼痛科, 骨伤科, 创伤骨科
  topics: >-
    ligament, tendon, cartilage, vertebra, disc, knee replacement, hip replacement, arthroscopy, plaster cast, femur, tibia, 韧带, 肌腱, 软骨, 椎体, 关节置换, 关节镜, 石膏, 钢板, 钢钉, 内固定, 股骨, 胫骨, 腓骨,
    肱骨, 桡骨, 尺骨, 跟骨, 跖骨, 掌骨, 指骨, 骨盆, 髋臼, 骨骺, 腰间盘, 劳损, 矫形, 支具,
    骨髓水肿, 骨挫伤, 骨痂, 骨不连, 骨赘, 骨膜炎, 骨软骨, 骨纤维, 关节积液, 关节腔, 肩峰, 桡骨小头, 髁上, 距骨, 舟骨, 副舟骨, 胫骨结节, 寰枢, 骶骨, 半椎体, 压缩性骨折, 克氏针, 髓内钉, 夹板, 打石膏, 臂丛, 断指, 骨头, 颈椎, 腰椎, 盂唇, 梨状肌, 臀肌挛缩, physiotherapy, spine surgery
general_surgery:
  name: {en: General surgery, zh: 普外科}
  named: general surgery, general surgeon, colorectal surgeon, vascular surgeon, 外科, 普通外科, 肝胆外科, 胃肠外科, 肛肠科, 肛肠外科, 血管外科, 甲状腺外科, 头颈外科, 小儿外科, 甲乳外科
  topics: >-
    gallbladder, appendix, bile duct, spleen, stoma, stitches, dressing change, thyroidectomy, bariatric, 胆囊, 胆管, 胆总管, 胆道, 阑尾, 脾脏, 胰腺, 造口, 造瘘, 拆线, 换药, 减重手术, 直肠, 瘘管, 血栓, 鳃裂, 肛门闭锁, 腹膜后,
    肠套, 肠扭转, 肠旋转不良, 肠闭锁, 肠重复, 梅克尔, 肠切除, 无肛, 肛窦, 肛乳头, 肠瘘, 腹壁, 脐尿管, 肝脓肿, 肝切除, 肝移植, 脾切除, 胆囊切除, 保胆, 甲状腺手术, 甲状腺穿刺, ti-rads, tirads, 淋巴结活检, 动静脉瘘, 下肢动脉, 下肢静脉, 输液港, 伤口感染, 切口,
    低回声, 甲状腺左叶, 甲状腺右叶, 甲状腺双侧
breast_surgery:
  name: {en: Breast surgery, zh: 乳腺外科}
  named: breast surgery, breast clinic, breast surgeon, 乳腺科
  topics: >-
    mammogram, mammography, mastectomy, lumpectomy, bi-rads, birads, tamoxifen, brca, 钼靶, 乳腺, 保乳, 他莫昔芬, 回奶, 通乳,
    乳腺彩超, 乳腺b超, 乳腺钙化, 乳管, 浆细胞性, 积乳, 麦默通, 乳头皲裂
cardiothoracic_surgery:
  name: {en: Cardiothoracic surgery, zh: 心胸外科}
  named: cardiothoracic surgery, thoracic surgery, cardiac surgery, heart surgeon, 胸外科, 心外科, 心脏外科, 心血管外科, 胸心外科
  topics: >-
    bypass surgery, heart bypass, valve replacement, lobectomy, thymus, aorta, 搭桥, 换瓣, 瓣膜置换, 肺叶切除, 胸腔镜, 胸腺, 主动脉, 膈疝, 肺囊腺瘤, 隔离肺,
    肺手术, 肺叶, 肺段, 楔形切除, 脓胸, 食管闭锁, 食管裂孔, 膈膨升, 肺动脉狭窄, 肺动脉瓣, 封堵, 开胸, 心脏手术, 黏液瘤,
    缺损
plastic_surgery:
  name: {en: Plastic surgery, zh: 整形外科}
  named: plastic surgeon, burns unit, 整形科, 烧伤科, 美容科, 整形美容科
  topics: >-
    rhinoplasty, nose job, facelift, liposuction, breast implant, breast augmentation, breast reduction, tummy tuck, botox, filler, skin graft, hair transplant, 双眼皮, 隆鼻, 隆胸, 丰胸, 吸脂, 抽脂, 玻尿酸, 肉毒素, 瘦脸, 除皱, 植皮, 植发, 开眼角, 祛疤, 脂肪填充, 假体, 美容,
    疤痕修复, 激光, 点痣, 祛痣, 去痣, 纹身, 磨骨, 下颌角, 隆下巴, 鼻综合, 鼻整形, 线雕, 拉皮, 热玛吉, 水光针, 缩胸, 耳再造, 耳模, 扩张器, 皮瓣, 美容缝合
gastroenterology:
  name: {en: Gastroenterology, zh: 消化内科}
  named: gastroenterology, gastroenterologist, 肝胆内科, hepatologist, 消化科, 肝病科, 脾胃科, 肠胃科
  topics: >-
    endoscopy, gastroscopy, colonoscopy, liver, bowel, colon, intestine, oesophagus, esophagus, digestion, stool, omeprazole, 胃镜, 肠镜, 胃肠镜, 呼气试验, 碳13, 碳14, 食管, 食道, 十二指肠, 结肠, 肠道, 肝脏, 肝功能, 消化, 大便, 排便, 奥美拉唑, 胃窦, 贲门, 脾胃,
    胃肠功能, 肠道菌群, 益生菌, 胃黏膜, 胃粘膜, 胃动力, 胃下垂, 胃痉挛, 胆汁反流, 巴雷特, 胃蛋白酶, 胶囊内镜, 便常规, 肝酶, 保肝, 胆汁淤积, 自身免疫性肝, 雷贝拉唑, 四联, 幽门, hp
dentistry:
  name: {en: Dentistry, zh: 口腔科}
  named: dentistry, dentist, orthodontist, 牙科, 口腔颌面外科, 正畸科, 牙周科
  topics: >-
    braces, root canal, denture, dental implant, crown, filling, teeth cleaning, whitening, tartar, 拔牙, 补牙, 洗牙, 镶牙, 种牙, 种植牙, 根管, 牙套, 正畸, 假牙, 牙冠, 烤瓷, 窝沟封闭, 涂氟, 乳牙, 恒牙, 换牙, 咬合, 颌骨, 牙周, 牙齿, 舌苔,
    牙髓, 牙釉质, 牙菌斑, 牙片, 牙胚, 缺牙, 掉牙, 残根, 贴面, 嵌体, 保持器, 隐形矫正, 氟斑牙, 四环素牙, 唇系带, 口腔黏膜, 口腔粘膜, 颌面, 下颌骨, 上颌骨, 正颌, 舌癌, 舌裂
urology:
  name: {en: Urology, zh: 泌尿外科}
  named: urology, urologist, andrology, 泌尿科, 男科
  topics: >-
    prostate, psa, circumcision, vasectomy, cystoscopy, ureter, lithotripsy, catheter, sperm, semen, 前列腺, 包皮, 输尿管, 膀胱镜, 碎石, 结石, 精索, 输精管, 精囊, 导尿, 双j管, 泌尿, 阴茎, 睾丸, 小便, 排尿, 手淫, 性欲, 重复肾,
    泌尿系, 肾盂, 肾上腺肿瘤, 肾切除, 马蹄肾, 尿道狭窄, 尿流, 残余尿, 神经源性膀胱, 割包皮, 包皮环切, 包皮垢, 包皮粘连, 血精, 生精, 睾酮, 结扎, 性生活
nephrology:
  name: {en: Nephrology, zh: 肾内科}
  named: nephrology, nephrologist, 肾病科, 肾脏科, 肾脏内科
  topics: >-
    dialysis, kidney function, kidney biopsy, creatinine, egfr, urinalysis, 透析, 血透, 腹透, 肾功能, 肾穿, 肾小球, 肾小管, 肌酐, 尿素氮, 尿常规, 尿检, 潜血, 隐血, 肾脏, 肾,
    肾小球滤过, 尿微量, 微量白蛋白, 尿红细胞, 管型, 胱抑素, 肾性, 肾萎缩, 肾损伤, 肾移植, 内瘘, 肾活检, 薄基底膜
cardiology:
  name: {en: Cardiology, zh: 心血管内科}
  named: cardiology, cardiologist, 心内科, 心血管科, 心脏科
  topics: >-
    ecg, ekg, echocardiogram, holter, stent, pacemaker, angiogram, ablation, heart, blood pressure, statin, amlodipine, 心电图, 心脏彩超, 心超, 支架, 起搏器, 冠脉, 冠状动脉, 射频消融, 心肌, 心室, 心房, 窦性, st段, t波, 血压, 降压药, 心率, 心脏, 他汀, 肺动脉高压,
    心脏病史, 心血管, 心肌酶, 肌钙蛋白, 心肌桥, 心肌损害, 心肌供血, 心脏造影, 动态心电, 动态血压, 平板试验, 射血分数, 房速, 室速, 束支, qt, 动脉硬化, 硝酸甘油, 倍他乐克, 美托洛尔, 硝苯地平, 氨氯地平, 缬沙坦, 速效救心丸, troponin, stress test, beta blocker
infectious_disease:
  name: {en: Infectious disease, zh: 感染科}
  named: infectious disease, infectious diseases, fever clinic, 传染科, 传染病科, 发热门诊
  topics: >-
    hbv, antiviral, cytomegalovirus, 两对半, 表面抗原, 抗病毒, 恩替卡韦, 替诺福韦, 巨细胞病毒, 弓形虫, 传染,
    肝功两对半, 病毒载量, 病毒量, e抗原, 核心抗体, 干扰素, 母婴阻断, 阻断药, 出血热, 包虫, 肝吸虫, 血吸虫, 猫抓病, 腺病毒, 合胞病毒
dermatology:
  name: {en: Dermatology, zh: 皮肤科}
  named: dermatology, dermatologist, 性病科, 皮肤性病科
  topics: >-
    skin, keratosis, pemphigus, chilblain, isotretinoin, 皮肤, 皮肤病, 毛孔, 毛囊, 角化, 苔藓, 天疱疮, 冻疮, 痒疹, 糠疹, 脂肪粒, 汗管瘤, 激光祛斑, 药膏, 异维a酸,
    皮肤镜, 皮损, 斑疹, 丘疹, 红斑, 色素, 毛周, 鸡皮, 皮赘, 丝状疣, 软疣, 粟丘疹, 肉芽肿, 激素脸, 敏感肌, 红血丝脸, 出油, 甲癣, 头癣, 花斑癣, 真菌, 螨虫, 皲裂, 妊娠纹, 冷冻, 炉甘石, 他克莫司, 白发
haematology:
  name: {en: Haematology, zh: 血液科}
  named: haematology, hematology, haematologist, hematologist, 血液内科
  topics: >-
    bone marrow, platelet, blood count, clotting, polycythaemia, polycythemia, neutrophil, 骨髓, 骨穿, 血小板, 白细胞, 红细胞, 血红蛋白, 血常规, 凝血, 粒细胞, 淋巴细胞, 造血, 血液病, 噬血,
    血象, 三系, 网织, 嗜酸, 中性粒, 单核细胞, 铁蛋白, 铁剂, 补铁, 巨幼, 溶血, 凝血因子, d-二聚体, 骨髓纤维化, 干细胞移植, 输血, 组织细胞, 急淋, 慢粒
rheumatology_allergy:
  name: {en: Rheumatology and allergy, zh: 风湿免疫与过敏科}
  named: rheumatology, rheumatologist, allergist, immunologist, 风湿科, 风湿免疫科, 免疫科, 过敏科, 过敏反应科, 变态反应科
  topics: >-
    autoimmune, ana, allergy test, methotrexate, hla-b27, immunodeficiency, 抗核抗体, 类风湿因子, 血沉, 抗o, 自身免疫, 免疫缺陷, 过敏原, 过敏源, 脱敏, 甲氨蝶呤, 羟氯喹, 抗磷脂, 幼年特发性关节炎,
    免疫球蛋白, 免疫功能, 免疫系统, 补体, 抗ccp, b27, ige, 生物制剂, 来氟米特, 柳氮, 产后风, 游走性, 风湿热, 斯蒂尔, 大动脉炎, 不耐受,
    ssa, ssb
ent:
  name: {en: "Ear, nose and throat", zh: 耳鼻喉科}
  named: ent, otolaryngology, otolaryngologist, 耳鼻咽喉科, 五官科, 耳科, 鼻科
  topics: >-
    hearing test, hearing aid, audiogram, cochlear, tonsillectomy, grommet, laryngoscopy, 听力, 助听器, 耳蜗, 喉镜, 鼻内镜, 鼻咽, 鼻中隔, 鼻甲, 会厌, 中耳, 扁桃体, 喉软骨,
    耳内镜, 电测听, 声导抗, 耳聋基因, 前庭, 乳突, 鼻窦ct, 鼻前庭, 鼻黏膜, 洗鼻, 咽鼓管, 淋巴滤泡, 悬雍垂, 扁桃体结石, 喉返, 嗓音, 睡眠监测
ophthalmology:
  name: {en: Ophthalmology, zh: 眼科}
  named: ophthalmology, ophthalmologist, eye doctor, optometrist, optician, 视光
  topics: >-
    glasses, eye test, eye exam, lasik, retina, cornea, pterygium, eyesight, vision, optic nerve, 视力, 验光, 配镜, 眼镜, 散瞳, 眼底, 眼压, 眼轴, 角膜, 视网膜, 视神经, 晶体, 玻璃体, 瞳孔, 胬肉, ok镜, 全飞秒, 眼药水, 色盲, 色弱, 睫毛,
    查眼睛, 屈光, 视功能, 视野, 角膜塑形, 阿托品, 离焦, 晶状体, 人工晶体, 虹膜, 巩膜, 脉络膜, 泪小管, 泪点, 睑内翻, 睑缘, 早产儿视网膜, 眼底筛查, 半飞秒, 近视手术, 义眼, 眼球
respiratory:
  name: {en: Respiratory medicine, zh: 呼吸内科}
  named: respiratory medicine, pulmonology, pulmonologist, chest clinic, 呼吸科, 肺科
  topics: >-
    lung, spirometry, bronchoscopy, chest x-ray, chest ct, inhaler, sarcoidosis, 肺, 肺部, 肺功能, 支气管, 气管镜, 胸片, 胸部ct, 雾化, 呼吸道, 支原体, 戒烟, 肺纹理,
    肺不张, 肺气, 肺脓肿, 肺心病, 肺间质, 胸膜, 气道, 激发试验, 呼出气一氧化氮, 布地奈德, 孟鲁司特, 顺尔宁, 舒利迭, 信必可, 止咳, 制氧, 呼吸机
endocrinology:
  name: {en: Endocrinology, zh: 内分泌科}
  named: endocrinology, endocrinologist, 内分泌代谢科
  topics: >-
    thyroid, tsh, hba1c, insulin, metformin, levothyroxine, blood sugar, hormone, cortisol, parathyroid, 甲状腺, 甲功, 促甲状腺, 甲状旁腺, 优甲乐, 血糖, 胰岛素, 二甲双胍, 糖化, 内分泌, 骨龄, 生长激素, 身高, 皮质醇, 低钾, 尿崩, 代谢,
    t3, t4, 甲状腺抗体, 过氧化物酶, 甲巯咪唑, 赛治, 碘131, c肽, 糖耐量, 降糖, 空腹血糖, 餐后血糖, 黑棘皮, 骨密度, 激发实验, 性发育, 性腺, 特纳, 肢端肥大, 低钙, 高钙, 垂体功能
oncology:
  name: {en: Oncology, zh: 肿瘤科}
  named: oncology, oncologist, 肿瘤内科, 肿瘤外科, 放疗科
  topics: >-
    cancer, tumour, tumor, carcinoma, malignant, metastasis, metastatic, radiotherapy, radiation therapy, chemo, immunotherapy, tumour marker, tumor marker, pet scan, 癌, 癌症, 肿瘤, 恶性, 转移, 放疗, 化疗, 靶向, 免疫治疗, 肿瘤标志物, 癌胚抗原, 甲胎蛋白, 母细胞瘤, 占位,
    晚期, 放化疗, 抗癌, 癌痛, 癌细胞, 腺癌, 鳞癌, 低分化, 免疫组化, 基因检测, pd-1, pet-ct, ca125, ca199, ca19-9, cea, 姑息, palliative
mental_health:
  name: {en: Mental health, zh: 精神心理科}
  named: psychiatry, psychiatrist, psychologist, mental health, 精神科, 心理科, 心理医生, 心理咨询
  topics: >-
    antidepressant, sertraline, fluoxetine, counselling, counseling, personality disorder, self-harm, 心理, 情绪, 抗抑郁, 舍曲林, 氟西汀, 奥氮平, 安眠药, 人格障碍, 自残, 精神异常, 学习困难,
    心理疏导, 心理测试, 心理评估, 精神状态, 精神障碍, 心境障碍, 情感障碍, 行为问题, 对立违抗, 咬指甲, 拔头发, 阿斯伯格, 草酸艾司, 帕罗西汀, 喹硫平, 利培酮, 阿立哌唑, 碳酸锂, 专注达, 阿普唑仑, 佐匹克隆, therapist, grief
emergency:
  name: {en: Emergency department, zh: 急诊科}
  named: emergency medicine, 急诊内科, 急诊外科
  topics: poisoning, overdose, 中毒, 误食, 误服, 误吞
general_medicine:
  name: {en: General medicine, zh: 全科（综合内科）}
  named: general medicine, internal medicine, family medicine, 全科, 内科, 综合内科, 普通内科, 体检科, 中医科, 老年科
  topics: check-up, checkup, physical exam, health check, sick note, vaccination, 做体检, 全身体检, 全身检查, 入职体检, 健康证, 调理, 中医, 体质, 疫苗
