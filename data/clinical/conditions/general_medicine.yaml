Tiredness without a clear cause: 疲劳状态 ; chronic fatigue, 亚健康, 气血不足, 湿气重, 肾虚, 上火 ; within_week common ; fatigue > stress unwell > sleepy poor_appetite dizzy sweating insomnia cold_intolerance night_sweats
Unexplained weight loss: 不明原因消瘦 ; - ; within_week +endocrinology ; weight_loss > fatigue poor_appetite
Hangover: 宿醉 ; hungover ; self_care acute 16-120 ; alcohol headache > nausea thirst fatigue > vomiting dizzy
Motion sickness: 晕动症 ; car sick, seasick, 晕车, 晕船 ; self_care rare +ent ; - > - > nausea dizzy vomiting
Swelling without a clear cause: 特发性水肿 ; - ; within_week +nephrology ; - > oedema leg_swelling face_oedema swelling
