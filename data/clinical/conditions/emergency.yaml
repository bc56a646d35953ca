Heat illness: 中暑 ; heat exhaustion ; within_day acute ; heat_exposure > dizzy sweating headache nausea fatigue > cramps thirst fever
Heatstroke: 热射病 ; - ; emergency rare acute ; heat_exposure confusion > fever sun fainting > seizure vomiting
Animal bite: 动物致伤 ; rabies, 狂犬 ; within_day acute +general_surgery ; animal_bite > wound graze
Tetanus-prone wound: 污染伤口 ; tetanus shot, 破伤风 ; within_day acute +general_surgery ; dirty_wound > foot_pain
Shock: 休克 ; - ; emergency rare acute ; shock > pallor sweating fast_pulse confusion dizzy
Respiratory failure: 呼吸衰竭 ; - ; emergency rare acute +respiratory ; low_oxygen hard_breathing > breathless fast_breathing confusion
Delirium: 谵妄 ; - ; emergency acute +neurology ; confusion > sudden drowsy > voices fever
