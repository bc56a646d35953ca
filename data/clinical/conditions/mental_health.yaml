Depression: 抑郁症 ; 抑郁 ; within_week common background ; low_mood > no_interest insomnia fatigue hopeless poor_appetite > inattention worry irritable weight_loss stress postpartum memory school_refusal
Anxiety disorder: 焦虑症 ; generalized anxiety, 焦虑障碍, 神经官能症, 躯体化, 植物神经紊乱, 疑病 ; within_week common background ; worry > insomnia palpitations irritable stress > chest_tight inattention fatigue dizzy sweating tremor low_mood
Panic disorder: 惊恐障碍 ; - ; within_week ; panic > palpitations worry breathless sweating recurrent > chest_tight tremor dizzy numbness
Insomnia disorder: 失眠症 ; 神经衰弱 ; within_week common +neurology ; insomnia > fatigue stress at_night > worry inattention headache irritable dizzy memory
Bipolar disorder: 双相情感障碍 ; bipolar, 双相, 躁郁症, 躁狂 ; within_week ; elated > mood_swings irritable low_mood insomnia
Psychosis: 精神分裂症 ; schizophrenia, 精神分裂, 精神病 ; within_day ; voices paranoia > insomnia irritable withdrawn
Obsessive-compulsive disorder: 强迫症 ; ocd ; within_week chronic ; compulsions > worry
Post-traumatic stress disorder: 创伤后应激障碍 ; ptsd ; within_week ; flashbacks > worry insomnia > irritable
Social anxiety: 社交焦虑障碍 ; phobia, 恐惧症 ; within_week chronic ; social_fear > worry
ADHD: 注意缺陷多动障碍 ; 多动症 ; within_week chronic child +paediatrics ; inattention hyperactive > irritable
Autism: 孤独症 ; autistic, 自闭症, 自闭 ; within_week chronic child +paediatrics ; withdrawn > speech_delay > delay
Eating disorder: 进食障碍 ; anorexia nervosa, bulimia, 厌食症, 暴食症 ; within_week ; bingeing > weight_loss > missed_period low_mood
Addiction: 物质依赖 ; alcoholism, 酒精依赖 ; within_week chronic ; craving > alcohol tremor > insomnia sweating
Emotional problem of adolescence: 青少年情绪障碍 ; 心理问题 ; within_week 6-22 ; school_refusal > irritable mood_swings low_mood
Parasomnia: 睡行症 ; - ; within_week +neurology ; sleepwalking > flashbacks at_night
