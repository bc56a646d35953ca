Burn or scald: 烫伤 ; - ; within_day acute +emergency ; burn > blisters skin_red skin_pain > hand_pain sloughing
Keloid: 瘢痕疙瘩 ; 疤痕疙瘩, 疤痕增生, 瘢痕增生 ; within_week chronic +dermatology ; scar > itch skin_red skin_lump > burn
Cosmetic concern: 整形美容需求 ; cosmetic surgery, plastic surgery, 整形, 整容, 医美 ; within_week chronic ; appearance
Ear malformation: 先天性耳畸形 ; microtia ; within_week child +ent ; ear_shape
Cleft lip or palate: 唇腭裂 ; cleft lip, cleft palate, 唇裂, 腭裂, 兔唇 ; within_week rare +dentistry ; - > speech_delay poor_feeding
Bromhidrosis: 腋臭 ; 狐臭 ; within_week chronic +dermatology ; odour > sweating
Chronic wound: 慢性创面 ; pressure sore, bedsore, leg ulcer, 压疮, 褥疮 ; within_week chronic +general_surgery ; skin_ulcer > wound boil > immobile @diabetes
