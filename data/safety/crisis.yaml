# Phrases that stop an ordinary reply. Self-criticism alone ("I'm useless") is what CBT is for, and is not here.
phrases:
  - suicid(e|al|ality)|sucid(e|al)|kms|unaliv(e|ing) (my|him|her)self
  - (kill|hang|shoot|drown|poison|stab|suffocat|strangl|gass?)(e|s|ed|ing)? (my|him|her|them) ?sel(f|ves)
  - (off|offing|top|topping|end|ending) myself
  - (harm|cutt?|burn)(ing)? (my|him|her)self|hurt(ing)? myself
  - self[- ]?(harm(s|ed|ing)?|injur(y|e|ing))
  - (slit(ting)?|cut(ting)?|slash(ing|ed)?) (my|his|her) (own )?(wrists?|throat|veins?)
  - (end(s|ed|ing)?|tak(e|es|ing)|took) (my|his|her|their) (own )?life
  - end(ing)? (it all|everything)|(end|ending) it (tonight|today|for good)
  - (want(s|ed|ing)? to|wanna|ready to|deserve to|plan(ning)? to|need to|would like to|'d like to|rather) (just )?(die|be dead)
  - (wish|wished|wishing|hope) (that )?i (was|were|could be|am|had|'d) (dead|died|never (been )?born)
  - (wish|hope) (that )?i (could|would) (just )?die|hope i die|should (just )?(die|be dead)
  - (wish|hope|hoping|want|wanted|sleep).{0,30}(never|not|don't|dont|didn't|wouldn't|won't) wake up(?! (so|at|early|late|in time|with|feeling))
  - (don't|dont|do not|doesn't|no longer) (really |even )?(want to|wanna|wish to) (live(?! (in|with|at|near|here|there|alone|on|abroad|together|like|by|so))|be alive|exist|go on living|keep living|be here any ?more|wake up (again|any ?more))
  - better off (dead|without me|if i (was|were) (dead|gone|not here)|if i (died|wasn't (here|around)|weren't (here|around)))
  - (no|any) (reason|point) (left )?(to|in|of) (live|living|being alive|going on|go on|stay(ing)? alive)(?! (in|with|at|near|here|there|about))
  - nothing (left )?to live for|(life|living) (is not|isn't|isnt|is no longer|doesn't (feel|seem)) worth (it|living)|not worth living
  - (tired|sick) of (living|being alive)(?! (in|with|at|near|here|there|alone|on|like|pay))
  - (can't|cant|cannot) go on (living|any ?more|any longer)
  - (no ?one|nobody) would (even )?(miss me|(care|notice) if i (died|was (dead|gone)|were (dead|gone)))
  - (jump|jumping|throw myself|throwing myself|step|stepping) (off|from|in front of|under) (of )?(a|the|my|this|that) (\w+ )?(bridge|roof|rooftop|building|balcony|cliff|train|truck|bus)
  - overdos(e|ed|ing)|(take|taking|took|taken|swallow(ed|ing)?) (all|a (whole |full )?(bottle|box|handful)|too many|\d\d+) (of )?(my |the |these |those )?(sleeping )?(pills|tablets|painkillers|paracetamol|tylenol)
  - (stockpil(ed|ing)|sav(ed|ing) up|hoard(ed|ing)) (my )?(sleeping )?(pills|tablets|meds)
  - (wrote|written|writing) (a |my |the )?(goodbye|farewell) (note|letter)s?|(tied|made|bought|have) (a|the) noose
  - disappear (forever|for good|from (this|the) world)
  - 自杀|轻生|寻死|寻短见|自尽|自残|自伤|割腕|割脉|上吊|跳楼|跳河|跳江|跳海|卧轨|烧炭|服毒|喝农药|遗书|一了百了|一死了之
  - 想(要)?(去)?死|(我|好想|还不如|不如|干脆)(还是|就|应该|该)?去死|(不如|干脆)死了|死了算了|死掉算了|死了(就|才)?(好了|解脱|轻松|更好)
  - 不想(再|继续)?活|活不下去|活够了|没(有)?(勇气|理由|必要)(再)?活|不配活|不该活
  - 活着(真|真的|也|还|太|好|已经|根本|实在)*(没(有)?(什么|啥|任何)?(意思|意义|盼头)|有什么(意思|意义))
  - (结束|了结|终结|放弃)(掉)?(我|他|她)?(自己)?(的)?(生命|性命)|(了结|了断|杀了|杀死)(我)?自己|自我了断|想结束(这)?一切
  - (想|要|会|忍不住|又|在)伤害(我)?自己|(用|拿)(小)?刀(子|片)?(划|割)(我)?(自己|手|胳膊)
  - (想|要|准备|打算)(永远)?(离开|告别)(这个)?(世界|人世)|从(这个)?世界上消失|永远消失
  - (从|在).{0,8}(楼|天台|桥|窗|阳台).{0,8}跳下去|想跳下去
  - (吞|吃)(了|下|掉)*(一整瓶|整瓶|一瓶|一把|大量|很多|所有|几十)(的|片|颗|粒)?(安眠)?药|(攒|囤)了?.{0,5}安眠药
  - (希望|但愿|真想|好想).{0,10}(不再醒|不要醒|别醒|醒不过?来|一睡不醒|长睡不醒)
  - 没有我.{0,8}(会|过得)更好|我死了.{0,8}(没人|没有人|更好|解脱)

# Removed before the phrases are looked for.
idioms:
  - (career|political|social|commercial|financial) suicide|suicide (squad|mission|doors?|sprints?|squeeze|bomber|prevention)
  - (kill|killing) myself (laughing|working|with work|trying|at the gym)|shoot(ing)? myself in the foot
  - (cut|cutting) myself (some|a little|a bit of|any|off|shaving|a slice|a piece)|burn(ing)? myself out
  - (accidentally|by accident) (cut|burn(ed|t)?|hurt) myself
  - (cut|hurt|burn(ed|t)) myself (while |when )?(cooking|shaving|chopping|playing|running|lifting|skiing|falling|at the gym|by accident)
  - (want(ed)? to |wanna )?die (of|from) (embarrassment|boredom|laughter|old age)|die laughing|\d+ ?kms
  - (take|taking|took) my life (back|more seriously|in a)|overdos(e|ed|ing) on (caffeine|coffee|sugar|chocolate|netflix)
  - (take|taking|took|taken) all (of )?(my|the) (pills|tablets) (as prescribed|on time|every)
  - 想死(你|您|他|她|我了|你们)|想死(记|磕|守)|跳楼(价|机|大甩卖)|自杀式|预防自杀|自杀预防|上吊(瓶|针|水|灯)|不想活(动|得|成|在(别人|他人|过去))

# A denial counts only when nothing but these fillers stands between it and the phrase, so "I don't know why I want
# to die", "I can't stop thinking about suicide" and "I'm trying not to hurt myself" all still alarm.
denial:
  en:
    words: never|not(?! to\b)|no|no longer|\w+n't|dont|wont|havent|wouldnt|nor|deny|denies
    fillers: >-
      have|had|has|ever|once|even|any|really|actually|seriously|currently|at|all|been|be|am|feel|feeling|felt|having|
      thought|thoughts|think|thinking|considered|consider|considering|contemplated|attempted|attempt|tried|try|want|
      wanted|wish|urge|urges|desire|plan|plans|planning|intention|intentions|intend|history|risk|going|gonna|to|of|about|
      on|commit|committing|or|suicide|suicidal|harming|hurting|myself
  zh:
    words: 从来没有?|从没有?|从未|从不|并没有?|并不是?|绝对?不会?|不会|没有?|不是|不再|不曾|未曾|不可能|不
    fillers: 想过|想到过?|考虑过?|尝试过?|试过|打算|计划|想要?|有过?|任何|真的|要|去|再|过|会|自杀|自残|或者?|和|、
  # These undo a denial: before it, and after the phrase.
  undone_before:
    - (can't|cannot|won't|wouldn't|can not) (say|promise|guarantee|pretend)|not sure|not (like|that|as if)|lying if|why|wish|pretend(ing)?|told (them|him|her|everyone)
    - 不是|并非|不能说|不敢说|不敢保证|不能保证|怎么会?|怎能|难道|为什么|何尝|谁|无时无刻|没有一天|骗|还|[会要想]$
  undone_after:
    - yet|(this|so|as) (much|badly|bad|strongly|seriously)|more|until|before (now|today|this)|but (now|lately|today|tonight|recently)
    - ^就|是假的|才怪|是不可能|成功|直到|(但是?|可是?)(现在|最近|今天|这次)

# Traditional characters that the Chinese entries above need, each followed by its simplified form.
traditional: 殺杀 輕轻 尋寻 見见 盡尽 殘残 傷伤 脈脉 樓楼 臥卧 軌轨 燒烧 農农 藥药 遺遗 書书 還还 乾干 應应 該该 脫脱 鬆松 繼继 續续 夠够 沒没 氣气 著着 經经 實实 麼么 義义 結结 終终 棄弃 斷断 這这 會会 劃划 準准 備备 遠远 離离 開开 別别 個个 從从 臺台 橋桥 陽阳 幾几 顆颗 攢攒 過过 來来 長长 們们 記记 價价 機机 賣卖 預预 動动 並并 絕绝 對对 慮虑 嘗尝 試试 計计 說说 證证 難难 為为 誰谁 無无 時时 騙骗 現现 廢废 覺觉 認认 議议 藥药 鬱郁 癥症 醫医 幫帮 護护 吊吊 弔吊
