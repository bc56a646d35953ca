# `<name>` in a finding's wordings stands for one of these.
terms:
  my: my|his|her|their|the|your|a|an|one
  cannot: can'?t|cannot|can not|couldn'?t|could not|unable to|not (?:been )?able to|\w+n't been able to|can (?:barely|hardly)
  hard: can'?t|cannot|couldn'?t|unable to|can (?:barely|hardly)|(?:trouble|difficulty|difficulties|problems?|hard time)( with| in)?|(?:hard|difficult|struggl\w+) to

# A named condition is being followed up, and is not starting now.
follow_up:
  - follow-? ?up|check-?up|review|recover\w*|rehab\w*|refill|chronic|after (my |the |a |his |her )?(surgery|operation)
  - 复查|复诊|术后|手术后|后遗症|康复|恢复|慢性|陈旧|出院|病史|治疗后|开药|调药|多发|腔隙|习惯性|复位后
# Something has happened within the last day or so, however old the complaint is.
recent:
  - today|tonight|this (morning|afternoon|evening)|yesterday|last night|overnight|(minutes|hours?) ago|just now|since (breakfast|lunch|dinner)
  - 今[天早晚]|昨[天晚夜]|刚才|刚刚|(分钟|小时)前
# Words that say nothing of what is wrong, or that fill a slot.
filler:
  - i|i'?m|i'?ve|he|she|he's|she's|it|it's|my|his|her|me|an?|the|and|also|too|but|or|is|am|are|was|has|have|had|got|been|having|feels?|feeling|keeps?|in|on|of|for|since|with|after|about|out|there|some|bit|very|really|quite|bad|worse|hi|hello|please|sorry|actually|yes|no|not|don't|other|symptoms|medical|history|years?|old|days?|weeks?|male|female|man|woman|son|daughter|child|baby|mother|father|mild|moderate|today|yesterday|started
  - 我|他|她|你好|医生|孩子|宝宝|有点|有些|感觉|觉得|一直|最近|今天|昨天|开始|大概|没有|症状|伴随|既往史|轻微|[的了也还又和有很在是更岁男女天分]
# Words that only keep the talk going. The learned reader never sees them.
chatter:
  - u+[hm]+|e+r+m+|hi|hello|hey|so|well(?=,)|ok(ay)?(?=,)|please|pls|plz|thanks?( you)?|basically|honestly|actually|literally|anyway|you know|i mean|i guess|to be honest|tbh|lol|sorry|(?<=, )like(?=,)|^like|doctor(?=,)|what (should|do|can|shall) (i|we) do( now)?|any (advice|ideas|thoughts)
  - 你好|您好|请问|麻烦|谢谢|医生(?=,)|那个|就是说?|嗯+|呃+|[啊呀呢吧哦啦]|(该|应该|要)?(怎么办|咋办)
reassuring:
  - fine|normal(ly)?|well|ok(ay)?|good|clear|healthy|better|helps?|easily|alert|can(?!'t| ?not| hardly| barely)|able to(?<!n't been able to)|if|used to|ago
  - 正常|还好|还行|可以|好转|如果|以前
severity:
  2:
    - mild(ly)?|slight(ly)?|minor|not (too |that |very |so )?(bad|severe|serious)|bearable
    - 轻微|轻度|不(太|算|是很|怎么)?(严重|厉害)|一点点|隐隐
  5:
    - moderate(ly)?|medium
    - 中等|中度|还能忍
  8:
    - severe(ly)?|awful pain|horrible pain|terrible|intense|excruciating|unbearable|agoni[sz]ing|agony|worst(?! (when|in|at|on|with|after|first|during))|extreme(ly)? pain\w*|(really|very|so) (bad|painful)|doubled over|killing me
    - 剧烈|剧痛|(很|非常|特别|比较)严重|(很|非常|特别)(疼|痛)|[疼痛]得(厉害|受不了|不行|要命|睡不着|打滚)|难以忍受|难忍|[疼痛]死
# Durations with no number, in days.
since:
  0.3:
    - (since )?this (morning|afternoon|evening)|today|tonight|just (now|started)|all day
    - 今天|今早|今晚|刚才|刚刚|早上开始
  1:
    - (since )?(yesterday|last night)|overnight
    - 昨天(?!的)|昨晚|昨夜|昨日
  2: [day before yesterday|night before last, '前天|前晚']
  3: [大前天]
  4:
    - (since|on|last) (mon|tues|wednes|thurs|fri|satur|sun)day|the weekend|for days
    - 这几天|前几天|这两天
  8: [(last|past) week, 上周|上个?星期|上个?礼拜]
  14: [week before last, 上上个?(周|星期|礼拜)]
  30: [(last|past) month|for weeks, 上个月]
  365:
    - (last|past) year|for (months|years|ages|a long time)|since (childhood|birth)
    - 去年|多年|从小|很久|好久|长期|常年|好多年
# Looser times, which are durations only as the answer to "how long?".
lasting:
  0.05: ['just (now|started|began)|a moment|minutes|not long ago', '刚|一会儿?']
  0.3: ['woke|got up|breakfast|lunch\w*|dinner|tea ?time|midday|noon|\d ?[ap]m|o.clock|hours|morning|afternoon|earlier', '早上|上午|中午|下午|起床|醒来|[早午晚]饭|半夜|凌晨|点多?(开始|起)']
  1: ['yday|last ni\w+|all night', '夜里|一[夜晚]|昨']
  4: ['(mon|tues?|wed(nes)?|thur?s?|fri|sat(ur)?|sun)(day)?|weekend|days|this week|start of the week', '(周|星期|礼拜)[一二三四五六日天末]|这周|[几两些]天']
  21: ['weeks|a (good |little |fair )?while|some time', '一阵子?|一段时间|有些?日子|月初']
  90: ['months|new year|christmas|easter|summer|winter|spring|autumn|(jan|febr)uary|march|april|june|july|august|(septem|octo|novem|decem)ber', '过年|春节|国庆|[暑寒]假|开学|入[春夏秋冬]|年初']
  365: ['years|ages|forever|always|all my life|as long as i can remember|i was (a kid|little)', '老毛病|一直都|记事']
# As the answer to "what age and sex?".
sex:
  female: ['f|fem\w*|woman|girl|lady|gal|she|her|daughter|wife|m[ou]m|mother|nan|grandma', 女|她|妈|奶奶]
  male: ["m(?<!'m)|male|man|boy|bloke|guy|dude|lad|he|him|son|husband|dad|father|grandad|grandpa", 男|他|爸|儿子|爷]

person:
  infant: ["(my|our|the) (baby|infant|newborn)|baby (boy|girl)", 宝宝|婴儿|新生儿|男宝|女宝|宝贝|小宝|满月(?!脸)|男婴|女婴|月龄|早产儿]
  child:
    - (my|our) (little |young )?(child|kid|son|daughter|toddler|boy|girl|grandson|granddaughter|little one)|toddler|the little one
    - (?<![生要怀带])(?<!没有)(?<!要不上)(孩子|小孩)|儿子|女儿|闺女|孙子|孙女|小朋友|儿童|幼儿|小儿|患儿|男孩|女孩|娃
  older:
    - elderly|(my|our) (grand(mother|father|ma|pa|d?ad)|granny|nan)
    - 老人|爷爷|奶奶|外公|外婆|姥姥|姥爷
  female:
    - ^\d\d ?f|female|old (daughter|mother|wife)|woman|girl|lady|my (daughter|wife|mother|mom|mum|sister|girlfriend|grandmother|grandma)(,| has| is| was| had| keeps)|she
    - (?<![男子])女(?!朋友|友)|老婆|妻子|(?<![叫喊爸])妈妈|母亲|我妈|奶奶|外婆|姥姥|她
  male:
    - ^\d\d ?m|male|old (son|father|husband)|man|boy|gentleman|my (son|husband|father|dad|brother|boyfriend|grandfather|grandpa)(,| has| is| was| had| keeps)|he
    - 男(?!朋友|友|女)|儿子|(?<![叫喊])爸爸|父亲|我爸|爷爷|外公|姥爷
  pregnant:
    - (?<!get )(?<!getting )(?<!become )pregnant|weeks'? (of )?gestation|weeks along|(i'?m|i am) \d\d? weeks(?! (post|out|after|into|late|sober|clean|on|off|old))|(?<=woman )at \d\d? weeks|primigravida|multigravida|g\dp\d at|(first|second|third) trimester|(my|her) pregnancy
    - (?<![想备要能])(?<!打算)(?<!准备)(?<!计划)(?<!影响)怀孕(?!前)|孕妇|(?<![备不避])孕[\d一二三四五六七八九十]+|孕[早中晚]?期|妊娠(?!纹)|早孕|胎儿|胎动
