Hand, foot and mouth disease: 手足口病 ; hand foot and mouth, herpangina, 手足口, 疱疹性咽峡炎 ; self_care acute 0-12 child +infectious_disease ; hand_foot_rash > mouth_ulcer fever blisters poor_appetite > sore_throat drooling crying
Croup: 小儿急性喉炎 ; - ; within_day acute 0-8 child +ent ; barking_cough > hoarse stridor fever at_night > runny_nose
Roseola: 幼儿急疹 ; - ; self_care acute 0-3 child ; fever rash > high_fever > crying
Febrile seizure: 热性惊厥 ; febrile convulsion, 高热惊厥 ; emergency acute 0-6 child +neurology ; seizure fever > high_fever
Kawasaki disease: 川崎病 ; kawasaki ; emergency rare 0-8 child +cardiology ; fever eye_red sandpaper > rash lip_dry limb_swelling nodes high_fever
Newborn jaundice: 新生儿黄疸 ; 母乳性黄疸 ; within_day common 0-1 child ; jaundice > - > poor_feeding sleepy
Infant colic: 婴儿肠绞痛 ; colic, 肠绞痛, 肠胀气 ; self_care common 0-1 child ; crying > bloating at_night > spitting_up insomnia
Infant reflux: 婴儿溢乳 ; - ; self_care 0-1 child ; spitting_up > after_meals crying > vomiting
Teething: 出牙不适 ; 长牙 ; self_care 0-3 child +dentistry ; drooling > crying gum_swelling
Feeding problem: 喂养困难 ; malnutrition, 营养不良 ; within_week common 0-14 child ; - > picky poor_appetite poor_gain poor_feeding > short_stature constipation
Rickets: 佝偻病 ; vitamin d deficiency, 缺钙, 缺锌, 枕秃 ; within_week 0-6 child ; - > night_sweats crying leg_shape sweating > chest_shape insomnia
Developmental delay: 全面发育迟缓 ; 早产儿, 脑发育不良, 发育障碍 ; within_week chronic 0-12 child +neurology ; - > delay speech_delay > withdrawn
Mesenteric adenitis: 肠系膜淋巴结炎 ; 肠系膜淋巴结 ; within_week 2-14 child +gastroenterology ; belly_pain > recurrent fever > vomiting sore_throat
