Rheumatoid arthritis: 类风湿关节炎 ; rheumatoid, rheumatism, 类风湿, 风湿 ; within_week chronic ; knuckle_pain morning_stiff > many_joints joint_swelling wrist_pain joint_stiff hand_pain fatigue > knee_pain limb_swelling
Gout: 痛风 ; 痛风性关节炎 ; within_day +endocrinology 16-120 ; toe_pain > hot_joint joint_swelling uric_acid sudden > alcohol at_night ankle_pain foot_pain limb_swelling no_weight allergen knee_pain
Lupus: 系统性红斑狼疮 ; sle, 红斑狼疮, 狼疮, 狼疮性 ; within_week rare chronic ; butterfly > many_joints fatigue sun fever hair_loss mouth_ulcer > foamy_urine raynaud
Ankylosing spondylitis: 强直性脊柱炎 ; 强直, 骶髂关节炎, 脊柱关节炎 ; within_week chronic 12-55 +orthopaedics ; back_pain morning_stiff > hip_pain at_night > heel_pain eye_red
Sjögren's syndrome: 干燥综合征 ; sjogren's, sjogren ; within_week chronic ; dry_mouth eye_dry > joint_pain fatigue > jaw_swelling
Scleroderma: 硬皮病 ; raynaud's, dermatomyositis, vasculitis, behcet's, 雷诺, 皮肌炎, 血管炎, 白塞, 结缔组织病 ; within_week rare chronic ; raynaud > joint_pain limb_swelling > dysphagia
Fibromyalgia: 纤维肌痛 ; polymyalgia, 风湿性多肌痛 ; within_week chronic ; body_aches > fatigue many_joints insomnia morning_stiff > shoulder_pain inattention
Giant cell arteritis: 巨细胞动脉炎 ; temporal arteritis ; emergency rare 50-120 older ; headache jaw_pain > blurred vision_loss skin_pain > fever shoulder_pain
IgA vasculitis: 过敏性紫癜 ; henoch, 紫癜 ; within_day child +dermatology ; petechiae > rash belly_pain joint_pain > blood_urine
Food allergy: 食物过敏 ; allergy, allergies, 过敏, 过敏体质, 牛奶蛋白过敏, 蛋白过敏, 鸡蛋过敏 ; within_week background +dermatology ; allergen > hives itch rash > vomiting diarrhoea dairy
Anaphylaxis: 严重过敏反应 ; - ; emergency acute +emergency ; lip_swelling hives > breathless wheeze allergen throat_lump sudden insect_bite dizzy face_oedema > vomiting new_drug fainting itch
