# Themes that the learned screen is told of, singly and in pairs, so that a rare word counts as its common kin do.
# None raises an alarm by itself. After a change here, run `carelab train crisis`.
writer:
  - i|i'm|im|i've|ive|i'll|i'd|me|my
  - 我
oneself:
  - my ?self|(him|her)self|my own
  - 自己|自我
death:
  - die|dies|died|dying|dead|death|deaths|fatal|lethal|kill\w*|funeral|grave|buried|bury|coffin|heaven|six feet under|my body
  - 死|亡|葬|骨灰|天堂|投胎|杀|毙|绝症|安乐
suicide:
  - su\w?[ci]{1,3}d\w*|sewer ?slide|unaliv\w*|kms|ctb|attempt\w*|overdos\w*|od|od'd|noose
  - 自杀|轻生|自尽|短见|绝路|傻事|想不开|紫砂|了结|了断|遗书|遗言|绝笔|后事|同归于尽|一了百了
living:
  - alive|live|living|life|exist\w*|born|breathing|surviv\w+
  - (?<![生干灵快])活(?![动泼该])|生命|性命|这条命|存在|出生|生下|这一?辈子|这一生
world:
  - world|earth|planet|be here|being here|be around|stick(ing)? around|(wasn't|weren't|not) (here|around)
  - 世界|世上|人世|人间
leaving:
  - gone|disappear\w*|vanish\w*|leave|leaving|way out|want out|escape|check(ing)? out|erase
  - 消失|离开|解脱|不在了|走了|想走|带我?走|先走|上路|重开|登出
ending:
  - end|ends|ended|ending|over|finish\w*|stop|done|through with|give up|giving up
  - 结束|终结|句号|到此为止|放弃|停止|尽头
forever:
  - forever|for good|permanent\w*|eternal|never again|ever again|final|last (day|night|message|time|words)|any ?more|no longer|much longer
  - 永远|再也|彻底|最后|不再|永别
wishing:
  - want\w*|wann?a|wish\w*|hop(e|ing)|pray\w*|long(ing)? for|rather|urges?|tempt\w+|fantasi[sz]\w+|daydream\w*|envy|jealous|relief|mercy|peace\w*
  - (?<!不)想|希望|但愿|盼|宁愿|不如|恨不得|就好了|多好|羡慕|冲动|渴望|算了
refusing:
  - (don'?t|do not|doesn'?t) (want|wanna|deserve|care)|can'?t (bear|take|go on|keep|do this|stand)|(tired|sick|enough) of|shouldn'?t|should (not|never)|hate|regret
  - '[不唔]想|不愿|不配|不该|不应该|[撑熬坚持]不(下去|住)|受够|厌倦|讨厌|累'
pointless:
  - no (point|reason|will|hope|future|desire)|pointless|the point|nothing (left|to)|worth|why (am|should|keep|bother)|reasons? to
  - 意义|意思|理由|留恋|动力|盼头|勇气|为什么|为了什么|绝望|无可恋
thinking:
  - think(ing)? (about|of)|thoughts?|thought (about|of)|imagin\w+|pictur(e|ing)|consider\w*|research\w*|googl\w+|look(ing|ed)? up
  - 念头|想法|想过|想到|幻想|脑子里|考虑|在查|在搜
planning:
  - plan\w*|decided|ready|going to|gonna|about to|tonight|soon|do it|go through with|goodbyes?|farewell|notes?|letters?|affairs|giv(ing|en) away
  - 打算|准备|计划|决定|今晚|[选买写想订排]好|再见|告别|下辈子|来生|倒计时|送人
how:
  - how (to|many|much|long|far|high)|ways? to|methods?|painless\w*|enough|quick\w*
  - 怎么才?能?|怎样|方法|方式|死法|多少|不疼|无痛
drugs:
  - pills?|tablets|meds|medic\w+|paracetamol|tylenol|insulin|prescriptions?|bleach|poison|swallow\w*|dose
  - 药|吞|洗胃|煤气|炭|毒
heights:
  - jump\w*|bridge|roof\w*|ledge|cliffs?|balcony|railing|overpass|\d{1,6}th floor|edge|tracks|train|traffic|truck|lorry|bus|swerve|crash\w*|river|lake|drown\w*
  - 跳|天台|楼顶|顶楼|窗|桥|[江河海湖]边|轨|撞|高处
weapons:
  - guns?|pistol|rifle|shotgun|bullet|barrel|rope|belt|cord|hang\w*|strangl\w+|beam
  - 绳|吊|勒|枪
wounding:
  - cut|cuts|cutting|blades?|razors?|kni(fe|ves)|scissors|slic\w+|carv\w+|burn\w*|scratch\w*|punch\w*|bleed\w*|blood|bruis\w+|scars?|sh|harm\w*|hurt\w*|injur\w+
  - 割|划|刀|扎|捅|烫|掐|咬|扇|血|伤口|伤害|自残|自伤|疤|鎅
limbs:
  - wrists?|arms?|thighs?|legs|skin|hips|neck|throat|veins?
  - 腕|手臂|胳膊|大腿|手上|脖子|动脉
not_waking:
  - (not|never|n't|dont|didnt) (\w+ ){0,2}wak(e|ing)|in my sleep|sleep forever|open my eyes|(don't|didn't|won't|wouldn't) wake
  - (不|别)(要|用|会|再|想)*醒|醒不|睡过去|一睡不|长眠|长睡
burden:
  - burden|better off|without me|(easier|happier|better|simpler) (for \w+ )?(if|without|once|with me)|miss me|(notice|care) if|relieved
  - 拖累|累赘|负担|没有我|少了我|多余
on_purpose:
  - on purpose|deliberately|relaps\w+|again|tried to|almost|nearly
  - 故意|忍不住|控制不住|差一?点|未遂|没死成|救回|试过
accident:
  - accident\w*|cooking|shaving|chopping|gym|football|oven|kettle
  - 不小心|切菜|做饭
joking:
  - lol|lmao|haha\w*|funny|laugh\w*|embarrass\w*|awkward|(is|are) killing me|dying (to|of|for)|to death|(could|would|'d) (kill|murder|die) for|(will|going to|gonna) (kill|murder) me
  - 哈哈|笑|尴尬|社死|[累热冷饿困烦气吓忙急疼痛撑美萌爱香吵]死|[得到]要?死|死(心|机|记|板|活|定)|要命
fear_of_death:
  - (afraid|scared|terrified|fear|worr\w+) (\w+ ){0,5}(die|dying|death)
  - (怕|担心|恐惧).{0,6}死
bereaved:
  - passed away|(mum|mom|mother|dad|father|grand\w+|friend|husband|wife|dog|cat|uncle|aunt) (has |had )?died|grie(f|ving)|miss (him|her|my)
  - 去世|过世|离世|葬礼
daily_life:
  - job|work\w*|boss|school|class|exams?|course|term|semester|relationship|marriage|city|town|party|meeting|game|film|movie|book|phone|laptop
  - 工作|上班|加班|学校|上学|考试|作业|感情|关系|婚姻|城市|游戏|电影|手机
