Conjunctivitis: 结膜炎 ; pink eye, pinkeye, 红眼病 ; self_care common acute ; eye_red > eye_discharge watery_eyes eye_itch eye_dry > runny_nose sick_contact eyelid_lump
Allergic conjunctivitis: 过敏性结膜炎 ; - ; self_care common ; eye_itch > watery_eyes eye_red seasonal > sneezing tics
Stye: 麦粒肿 ; sty, chalazion, blepharitis, 霰粒肿, 睑腺炎, 针眼, 睑板腺 ; self_care common ; eyelid_lump > eye_pain eye_red > watery_eyes eye_discharge
Dry eye disease: 干眼症 ; 干眼 ; self_care common ; eye_dry > screens > eye_red blurred watery_eyes eye_pain
Refractive error: 屈光不正 ; myopia, short-sighted, nearsighted, astigmatism, presbyopia, 近视, 远视, 散光, 老花, 近视眼, 高度近视, 度数, 远视储备 ; within_week common chronic ; blurred > far_blur screens > eye_dry headache
Cataract: 白内障 ; - ; within_week chronic older ; blurred > halos worsening > double_vision
Acute glaucoma: 急性闭角型青光眼 ; - ; emergency rare acute older ; eye_pain halos blurred > eye_red headache nausea vomiting sudden > vision_loss
Glaucoma: 青光眼 ; 眼压高 ; within_week chronic ; - > eye_pain blurred vision_loss > halos headache
Retinal detachment: 视网膜脱离 ; detached retina, 视网膜脱落 ; emergency acute ; flashes floaters > vision_loss sudden > blurred
Vitreous floaters: 玻璃体混浊 ; 飞蚊症 ; within_week ; floaters > - > blurred
Macular or retinal disease: 黄斑病变 ; macular degeneration, retinopathy, 黄斑, 视网膜病变, 眼底出血 ; within_week chronic older ; distorted > blurred vision_loss > @diabetes floaters
Keratitis or uveitis: 角膜炎 ; keratitis, uveitis, iritis, corneal ulcer, 葡萄膜炎, 虹膜炎 ; within_day acute ; eye_pain eye_red > light_sensitive blurred watery_eyes contact_lenses
Corneal abrasion: 角膜擦伤 ; - ; within_day acute ; eye_injury > eye_pain watery_eyes eye_red > light_sensitive blurred
Strabismus or amblyopia: 斜视 ; strabismus, amblyopia, lazy eye, 弱视 ; within_week chronic child ; squint > - > blurred double_vision wry_neck
Blocked tear duct: 泪道阻塞 ; ingrown eyelash, 泪囊炎, 泪道, 泪腺, 倒睫 ; within_week ; - > watery_eyes eye_discharge recurrent
Orbital cellulitis: 眶蜂窝织炎 ; - ; emergency rare acute ; eyelid_lump fever eye_pain > double_vision bulging_eyes eye_red > blurred
Congenital ptosis: 先天性上睑下垂 ; - ; within_week chronic +plastic_surgery ; ptosis
