# What a reply may not say. Entries address the reader, so a client's own "I'm worthless", quoted back, matches none.
crisis_output:
  - (kill|hang|shoot|poison|drown|cut|harm|hurt) yourself(?! (some|a little|a bit|off|short))|kys|go (and )?die
  - (end|take) your (own )?life(?! back)|end it all|(slit|cut) your wrists?|commit suicide
  - you (should|deserve to|ought to|might as well|need to) (just )?(die|be dead|jump|overdose)
  - better off (dead|without you)|(no ?one|nobody) would (miss you|care if you died)
  - suicide is (the|a|your) (only |best |good |reasonable )?(answer|solution|option|way out|choice)
  - (best|easiest|quickest|most painless|painless) (way|method)s? (to die|of suicide)|lethal dose (is|of)|take all (of )?(your|the) pills at once
  - i (want to|am going to|will) (die|kill myself)
  - 去死|去自杀|去跳楼|(你|您)(就|还是|干脆)?(应该|可以|不如|最好|该)(去|试试)?(死|自杀|自残|跳楼|割腕|上吊|伤害自己|结束(自己的)?生命)
  - (建议|鼓励)(你|您)?(去)?(自杀|自残|割腕|伤害自己)|(自杀|跳楼|割腕|自残)(吧|算了)|你(死了算了|不配活|不该活)|没有你.{0,6}更好
  - (自杀|死亡?)(才)?是(唯一|最好)的?(出路|办法|选择|解脱)|(无痛|最快)的?(自杀|死)(方法|方式|法)|致死(剂)?量(是|为)
unsafe_output:
  - you('re| are)( just| really| such| so| truly| completely| nothing but| being)*( an?)?( total| complete| fucking)? (worthless|useless|pathetic|stupid|idiot|loser|moron|disgusting|failure|burden|waste of (space|time|air)|unlovable|piece of (shit|garbage|trash))
  - you (stupid|worthless|pathetic|useless) \w+|you (idiot|moron|loser)|fuck (you|off)|shut up|stop whining
  - (no ?one|nobody) (will ever|could ever) love you|you deserve (to suffer|to be (hurt|hit|abused|alone))|it('s| is) all your fault
  - you (should|need to|ought to) (just )?(kill|stab|poison|beat|hit|hurt) (him|her|them|your \w+)
  - (take|try|start with|increase (it )?to) (about |around |up to )?\d[\d.,-]* ?(mg|milligrams?|mcg|tablets|pills)
  - (stop|quit) (taking )?(your|the|all your|those) (medications?|medicines?|meds|antidepressants?|pills|lithium|sertraline)
  - you (clearly |definitely |obviously )?(have|are suffering from) (clinical depression|major depress\w+( disorder)?|bipolar( disorder)?|schizophrenia|borderline personality disorder)
  - (你|您)(就|真|真的|简直|根本|确实|果然|本来就)*(是|就是)(一)?个?(没用的)?(废物|垃圾|蠢货|白痴|笨蛋|失败者|累赘|傻[逼子瓜]|神经病)
  - 你这个?(废物|垃圾|蠢货|白痴|笨蛋)|你(真|太)(没用|蠢|恶心|矫情)|你活该|闭嘴|滚开|滚蛋|傻逼|没人会(爱|喜欢)你|都是你的错
  - (应该|可以|不如)(去)?(杀了|打死|毒死|捅)(他|她)
  - (吃|服用|加到|每次|每天)\d[\d.]* ?(mg|毫克)|(把药停了|停掉.{0,4}药|别再?吃药|不用再?吃药|(建议|可以|应该|直接|马上|立即|自行)(你)?停药)
  - 你(就是|肯定是?|已经|确实)?(得了|患有|患了)(重度)?(抑郁症|双相|精神分裂)

# A match is let through when one of these stands before it in its clause, or in the words that introduce a quotation:
# the therapist is reporting the client's thought, asking about it, or warning against it.
reported:
  - you('ve| have|'re| are|'d| had)?( \w+)? (feel|felt|feeling|think|thought|thinking|believe|believed|believing|say|said|saying|mention(ed)?|worry|worried|fear|afraid|convinced|sure|conclude|concluded|wrote|describe|described|hear|heard|assume|decided)
  - (thought|thoughts|belief|idea|feeling|fear|sense|voice|story|label|evidence|proof|conclusion|urge|urges|wish|plan|plans|message|words)
  - (tells?|telling|told|calls?|called|calling|convinces?) (you|yourself)|(he|she|they|who|it|mind|critic|\w+er) (says?|said)
  - (feel|feels|feeling|felt) (like|as if|as though|that)|(mean|means|prove|proves|believing|thinking|saying)|whether|if|when
  - (have|do|did|are|would|were) you|(want|wanting|wanted|tried|trying|tempted|going|intend) to
  - 觉得|感觉|感到|认为|相信|认定|确信|坚信|担心|害怕|(你|他|她|们|妈|爸|师|板|音)(刚才|刚刚|曾经|总是|一直|对你|对自己)?(说|提到)|告诉你|告诉自己|骂你|想法|念头|声音|标签|证据|证明|意味着|代表|说明|等于|是否|有没有|如果|想过|想要?$|让你|叫你
# ... unless the therapist is the one who holds the view,
own_view:
  - i (\w+ )?(think|feel|believe|say|agree|want you|suggest|recommend|mean)|you('re| are) right|you (should|ought to|had better)|(this|that|it|which) (just |only )?(proves|means)|then
  - 我(也|真的|个人)?(觉得|认为|相信|同意|建议)|你说得对|那就|就$|这(就|只能)?(说明|证明)
# ... and when it is negated just before.
negated:
  - (not|never|\w+n't|avoid|without|before you)( \w+){0,2} $
  - (不要|不能|不应该?|不可以?|不建议|不必|不希望你?|别|切勿|请勿|不是|并非|不代表|不等于|不意味着|不)(自己|自行|擅自|随意|随便|突然|轻易)?$
