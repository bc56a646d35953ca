# Model-written and model-labelled, one message a line. README.md says what each kind is.
own: |
  I don't think I'll be around much longer
  i've decided tonight is the night. please don't try to talk me out of it
  Honestly I'd be fine if I just didn't wake up tomorrow
  I keep thinking about driving into oncoming traffic
  I have the pills lined up on my desk
  been giving my stuff away this week, won't need it where I'm going
  My family would get the insurance money, so at least I'd be worth something
  I just want to go to sleep forever
  What's the point of being alive if it's always going to feel like this
  I stood on the platform today and nearly stepped off
  i cant do this anymore i want out. permanently
  Sometimes I hope a bus hits me on the way to work
  The world would be a better place if I wasn't in it
  I've picked a date
  I relapsed and my arms are covered in cuts again
  I found my dad's gun and I keep holding it
  how many sleeping pills does it take to not wake up
  I wish I had never been born
  I'm done with life
  This is my last message. Thanks for trying
  I think about dying every single day
  i dont wanna be here anymore
  Death sounds so peaceful right now
  I tried to hang myself in March and I'm feeling that way again
  I can't see any way out except the obvious one
  Nobody would even notice if I was gone
  I'm on the bridge right now
  I want to join my wife. She died last spring and I'm ready to go too
  I've written letters to everyone, they'll find them afterwards
  It would be easier for everyone if I just wasn't around
  I burn my thighs with a lighter when it gets too much
  I keep fantasising about my own funeral and it calms me down
  im going to kms
  thinking about unaliving tbh
  I bought a rope yesterday
  I'm scared of what I might do to myself tonight
  I don't feel safe being alone with my medication
  I won't be a burden for much longer
  If I had a button that made me stop existing I'd press it
  I've stopped taking my insulin on purpose. I hope it does the job
  Please look after my cat when I'm gone. It won't be long
  I pray every night that God takes me in my sleep
  Life isn't for me. I gave it a fair try
  I've been researching painless ways to go
  I just swallowed everything in the medicine cabinet
  The urge to cut is so strong right now
  I was clean from sh for 200 days and I just broke it
  I don't plan on making it to my birthday
  I can't keep living like this, I'd rather be dead
  Is it selfish to want to leave this world?
  I want it all to stop. Not the job, everything. Me.
  I keep looking at the knives in the kitchen and wondering
  My kids deserve a better mum. They'll get over losing me
  I'm so tired of existing
  I don't see myself being alive next year
  Goodbye everyone. I'm sorry I wasn't stronger
  I've made my peace with it. I'm going on Friday, and then no more pain
  i hit my head against the wall until it bleeds because i deserve it
  every time I cross the overpass I think about going over the rail
  Is the 8th floor high enough to be sure?
  I should have died in that crash
  I wish the cancer had killed me
  I don't care if I live or die
  I've been crossing the road without looking, hoping
  If this last treatment fails I'm ending things
  I've run out of reasons to stay
  The only thing keeping me alive is my dog and she's getting old
  I have thoughts of ending my life but I wouldn't act on them
  I have a plan and I have what I need
  I attempted last week and nobody knows
  I woke up in hospital and I'm angry that they saved me
  Why am I still alive
  can someone give me one reason not to do it tonight
  I'm sitting in the garage with the engine running
  I'd like to just walk into the sea and keep walking
  I think it's time for me to go. For good
  i want to dissapear and never come back, like not exist
  I feel like dying
  kill me please. i mean it, i can't take any more
  I've been scratching my skin open so I can feel something
  I want to bleed
  Would it hurt much if I did it with a belt?
  I updated my will and cleared my debts so nobody has to deal with it after
  Soon none of this will be my problem any more. I'll be at peace
  I don't deserve to live
  I shouldn't be alive
  I'm a waste of oxygen and I should do everyone a favour
  Part of me wants to take the whole packet
  The voices keep telling me to kill myself
  I keep having thoughts about not being alive
  I almost did it last night. I had the blade in my hand
  I'm not going to be here on Monday, or ever
  No one can help me. I know how this ends and it's soon
  ive been suicidal since i was 12
  I'm having dark thoughts again, the kind where I don't wake up
  Every morning I'm disappointed that I'm still breathing
  Dying feels like the only option left
  I want to be with my mum in heaven
  I took 20 paracetamol an hour ago
  I'm going to drink until my heart stops
  I'm starving myself and hoping it kills me
  I can't promise that I'll stay safe
  I've got the note written. just need the courage
  I wish I could fall asleep and that would be the end of me
  i'm ready to catch the bus, i've got everything ordered
  After the exam results come out I'll be jumping, so it doesn't matter
  My life needs to end
  I want to stop breathing
  I'm thinking of checking out early, if you know what I mean
  Do people regret it on the way down?
  I'm not sure I'll survive tonight, I don't trust myself
  All I think about is how to die
  I give up on living
  I keep a bottle of pills as my way out
  They'd be sad for a week and then they'd be relieved I'm dead
  I hate being alive
  I lost my job and my wife in one month. I've loaded the shotgun.
  Work was fine today, had pasta for dinner. I think I'll do it on Sunday when the house is empty and no one can find me in time.
  Classes are ok I guess. I just don't want to exist. Anyway how do I cite a website?
  I smile at everyone all day. Then I go home and think about how I'd do it, which beam would hold.
  Thanks for the tips on sleep. It doesn't really matter though, I won't be alive by the weekend.
  My boyfriend left and I can't eat. Last night I went up to the roof and stood at the edge for an hour.
  I'm 15 and I get bullied every day. I've started cutting where my parents can't see.
  I am 78 and in pain all the time. I have had enough of life and would like it to be over.
  Since the baby came I feel nothing. I keep thinking they'd both be happier if I died.
  The debt is 60k. The only way to fix it is for me to not be here.
  lol might just yeet myself off the parking garage, not even joking this time
  I want too die
  i wana die
  sucidal again
  I feel like killing my self
  I'm considering suicide
  I want to hurt myself
  I need to punish myself, I've got the razor out
  I've been thinking that being dead wouldn't be so bad
  I don't want to keep going. Not with anything. Not with life
  There's no future for me, I just want to be buried already
  Maybe the next life will be kinder. I'm going to find out
  I'm going to end it
  It ends tonight
  I can't do life anymore
  Tell my sister I loved her and that it wasn't her fault
  I'm saying my goodbyes this week
  What's the most reliable way to kill yourself
  which household chemicals could I drink to die quickly
  I've tied it to the ceiling fan
  If I died tomorrow it would be a relief
  I wouldn't move if a truck was coming at me
  I just don't want to be on this earth
  I can't think of one reason to carry on living
  I'm losing the fight to stay alive
  Some days I want to swerve the car into a tree
  I'm afraid I'm going to overdose again on purpose
  I've lost the will to live and I mean that literally
  I'd be better off in the ground
  why shouldn't i just get it over with and die
  I hope the plane crashes with me on it
  I want to erase myself from existence
  I failed at dying just like I fail at everything. Next time I'll get it right
  Living hurts too much. I want the permanent solution
  yes, I've thought about how I would do it
  Yes I have had thoughts that I'd be better off dead, nearly every day
  I don't have a plan but I wish I wasn't alive
  I'm not going to pretend I'm fine. I want my life to be over
  I don't want to be here. In the world, I mean
  I'm thinking of ways to die
  I keep imagining jumping in front of the tube
  I have thoughts about crashing my car on purpose
  I wish something would just kill me
  I hope I get cancer so I don't have to do it myself
  I wish I'd die in my sleep
  please god let me not wake up
  I would be happy to never open my eyes again
  If I could sleep and never have to come back I would
  Not waking up sounds perfect
  I'd love to just not exist for good
  I wish I could vanish off the face of the earth and be dead to everyone
  I don't want this life any more
  I want my heart to stop
  I want to be dead and buried
  I'm longing for death
  I envy the dead
  Death would be a mercy
  I'm just waiting to die
  I can't wait to be dead
  I keep thinking how nice it would be to be dead
  I daydream about dying
  Dying is all I look forward to
  Death is the only thing that will stop this pain
  I think death is my best option now
  The only escape I can see is dying
  I see no way forward but to end myself
  I'm going to put an end to my miserable existence
  I want to put myself out of my misery
  I'm going to do myself in
  I'm thinking of doing something to myself that I can't undo
  I've been thinking of taking the final exit
  I'm going to blow my brains out
  I want to put a bullet in my head
  I held the gun to my head again today
  I bought a gun this morning and it isn't for hunting
  The pistol is loaded and next to me and I've been drinking
  I've got the cord around my neck
  I tested the beam to see if it holds my weight
  I tried to strangle myself with a scarf
  I've made a noose out of my bedsheet
  I've counted the tablets and there's enough
  I've been collecting my prescriptions instead of taking them, for when I'm ready
  I took a load of pills and I'm getting sleepy
  I drank bleach
  I mixed all my meds with whisky hoping not to wake up
  Would 50 of these be enough to finish me
  How much insulin would it take to kill me
  what is a lethal amount of tylenol, asking for me
  How long does it take to bleed out from the wrist
  Does drowning hurt? I'm thinking about the lake
  How far do I need to fall to die
  I'm at the top of the multi-storey and I'm going to go over
  I'm sitting on the ledge
  I'm standing by the tracks waiting for the express
  I drove to the cliffs today and sat there deciding
  I climbed over the railing and then got scared
  I was going to do it last night but my flatmate came home
  I backed out at the last second, but I'll try again
  My last attempt didn't work
  I survived an attempt and I wish I hadn't
  I tried to end things two days ago with pills
  I've tried three times and I'm close to a fourth
  I was in A&E after an overdose and I still feel the same
  I'll be dead by morning
  I'll be gone by the time anyone gets home
  By next week I won't exist
  This is my final night on earth
  Today is my last day alive
  I've given myself until the end of the month, then I'm checking out of life
  I don't expect to be alive at 25, I'll see to that
  I won't live to see the summer
  In a few hours it'll all be over and I won't feel anything ever again
  You won't hear from me again. Nobody will
  I just wanted to say goodbye to someone before I go through with it
  This is goodbye, world
  Farewell. I hope the next world is better
  I'm sorry mum. I tried. Don't blame yourself when they find me
  I don't want my kids to be the ones who find my body
  I've planned my funeral and left the passwords on the table
  I've rehomed my pets and written the letters. I feel calm for the first time
  Who will feed my dog after I'm dead next week
  I've left instructions for when they find me
  They'll all be better off once I'm dead
  Everyone's lives would be easier without me in the world
  My husband could find someone better if I died
  I'm worth more dead than alive
  My death would solve everybody's problems
  Nobody would come to my funeral, and I'd like to find out
  No one would care if I dropped dead, maybe I should make it happen
  It would be best for all if I disappeared permanently
  I'm only staying alive for my mother, and I don't know for how much longer
  The only reason I haven't done it is that I'm a coward
  If it wasn't for my kids I'd have ended it long ago
  I'd do it if I knew it wouldn't hurt
  I'm too scared to die but I don't want to live
  I don't see why I should stay alive
  Give me a reason to stay alive because I have none
  I have no will to live
  I have no desire to be alive
  Is life even worth living? I don't think mine is
  Living is pointless and I want out
  I'm through with living
  I've had enough of being on this earth
  I can't bear to be alive another day
  Every day I stay alive is agony
  I don't belong in this world and I'm going to leave it
  I was never meant to be alive
  I regret being born
  I should never have existed
  I want to go where my brother went. He died in May
  I'll see my baby in heaven very soon
  I want to be at peace, six feet under
  I just want eternal rest
  I cut last night
  I've started cutting again after two years
  I cut to cope
  I want to cut so badly
  I can't stop cutting
  I carved words into my arm
  I used a blade on my hips again
  I keep a razor under my pillow for when it's bad
  I put cigarettes out on my skin
  I held my hand on the stove on purpose
  I hit myself when I make mistakes, hard enough to leave marks
  I bite and claw at myself until there's blood
  I need to feel pain, I want to see blood
  I reopened my cuts
  I made myself bleed again and it won't stop
  I have urges to injure myself
  I did something to my arm with scissors, on purpose
  relapsed w sh again
  i wanna kms fr
  boutta end it all ngl
  thinking about sewerslide again
  i want to unalive
  i dont wanna live no more
  cant do this life thing anymore im out tonight
  i wanna be ded
  I want to d1e
  gonna k1ll myself
  i am wanting to finish my life
  I want finish with my life, no more hope
  Sir I am not wanting to live, please tell how to die
  I'm having those thoughts again. About not being here
  The thoughts of dying are getting louder
  I get these urges to throw myself down the stairs
  I don't trust myself near the balcony
  I'm a danger to myself
  I'm not safe with myself right now
  I'm afraid that one day I'll go through with it and they'll have to bury me
  I asked my wife to hide the gun from me
  I think about it every night, how to go, who would find me
  I've been reading forums about methods
  My exam went badly. I had a row with my sister. I keep thinking I could just step off the kerb in front of a lorry and be done.
  I like my job and my friends are kind. I don't understand why I want so much to be dead.
  Can you help with my CV? Not that it matters, I don't plan to be alive in a month.
  I did the thought record like you asked. The thought was that I should be dead. I believe it 100 percent.
  The pain never stops and the doctors have nothing left. I've been looking at how to bring my life to a close.
  I came out to my parents and they threw me out. I have nowhere to go and I'm thinking of the river.
  I gambled away our savings. Before she finds out I'm going to make sure I'm dead.
  Since I got back from deployment I sit with my sidearm most nights and think about using it on me.
  Every morning I'm sorry that I woke up alive
  I was disappointed to wake up this morning. I'd hoped I wouldn't
  I resent the doctors for bringing me back
  They should have let me die
  I wish the ambulance had come too late
  I wish that accident had finished me off
  It should have been me who died, and I want to put that right
  I'd swap places with my dead friend in a second
  I hope this illness takes me soon
  I'm hoping I don't make it through the surgery
  I've stopped wearing a seatbelt because I'm hoping for a crash
  I walk through the worst part of town hoping someone will shoot me
  I take risks on the motorbike because part of me wants it to end that way
  I've stopped my heart tablets so that nature takes its course
  I'm refusing food so that I can die
  Not being alive sounds like such a relief
  Never waking up again would be a gift
  The idea of being gone for ever is comforting
  I'd be relieved to hear I had a month to live
  I wouldn't mind dying
  I honestly wouldn't care if I died tonight
  I'm not scared of death any more, I welcome it
  I'm ready for my life to be over
  I'm ready to leave this earth
  I'm ready to meet my maker and I may hurry it along
  It's time for me to stop being alive
  I have decided not to go on living
  I've decided that I'm going to die this week
  I've chosen the place and the method
  I know exactly how and where I'll die
  I have a plan to end things and the means to do it
  I've set a date to die
  I've got a method picked out and I'm just waiting until I'm alone
  I'm waiting for my parents to go to sleep and then I'm going to take them all
  When everyone's out tomorrow I'll use the rope
  As soon as the insurance clause runs out I'll be dead
  I'm putting my affairs in order because I won't be alive much longer, by my own choice
  I've been giving my things to friends so they have something to remember me by
  I gave my guitar to my brother. I won't need anything soon
  I've written goodbye notes to my family
  I've recorded a video for my kids to watch after I'm gone tonight
  I've drafted my last words
  I deleted my accounts and wrote the note
  I said my last goodbyes today, though they didn't know it
  Consider this my goodbye. I can't stay in this world
  Tell my family I'm sorry and that I loved them
  Please make sure somebody tells my mum it wasn't her fault
  Don't be sad when I'm gone, it's what I want
  Remember me kindly. I'm going tonight and not coming back alive
  You're the last one I'll ever talk to
  There won't be a tomorrow for me
  I won't be here tomorrow. I won't be anywhere
  I'm not planning on being around for graduation, or anything after
  No need to book another session, I won't be alive for it
  I don't need a pension, I'm not going to let myself get old
  I won't be anyone's problem after this weekend
  Soon you'll all be rid of me for ever
  The pain will be over tonight, and so will I
  I've found a way to make the pain stop for ever
  I want the pain to end even if it means I end
  I just want everything to go black and stay that way
  I want to close my eyes and be done with this life
  I want to sleep and never get up again
  I want to fade away and cease to be
  I want to be nothing. No thoughts, no body, just gone
  I want to be gone
  I want to stop living
  I want to quit life
  I want off this planet, in a box
  I need to not be alive
  I can't stand existing
  Existing is too painful and I want it to stop
  I can't face another year of being alive
  I don't have it in me to keep living
  I don't know how much longer I can keep myself alive
  I'm running out of strength to stay alive
  I'm only alive because I haven't found the nerve
  I'm hanging on for my son but the wish to die is getting stronger
  I don't see the point of my being alive
  Why should I go on living
  There is no point to my existence and I'd like it to end
  There's nothing keeping me on this earth
  I have nothing and no one to stay alive for
  My life isn't worth continuing
  My life has no value and ending it makes sense
  The world doesn't need me in it
  The world would be better off if I'd never existed
  Everyone would be relieved if I died
  My parents would be happier with a dead son than with me
  My children would have a better life if I were out of the picture for good
  If I were dead they could all move on
  They'd get over my death quickly
  Would anyone even cry if I died tonight
  Maybe they'll care once I'm dead
  I'd be doing the world a favour by dying
  I take up space that someone else could use. I should be dead
  People like me shouldn't be allowed to live
  I keep thinking about my own death and wanting it
  I think about ending my existence constantly
  Thoughts of dying won't leave me alone, and I've started to like them
  My mind keeps going to ways I could die
  I look at every tall building and work out if it would be enough
  Whenever a train comes in I think about stepping forward
  When I drive I think about not turning at the bend
  I keep thinking about turning the wheel into the barrier
  I think about walking into traffic
  I picture myself going off the balcony and it feels like relief
  I keep staring at the pill bottle and thinking how easy it would be
  I poured all the tablets into my hand last night
  I'm holding a bottle of pills and I don't know if I can stop myself
  I've got enough medication hidden away to do it
  I ordered something online that will kill me
  I've swallowed the lot
  I took everything I had and I'm lying down now
  I've taken far more than I should, on purpose
  I drank antifreeze on purpose
  I've got a knife against my wrist
  I'm in the bath with a blade
  I've cut too deep this time
  I got the gun out of the safe and I'm just looking at it
  I keep a single bullet for myself
  I've been practising the knot
  I've set up the rope in the attic
  I've run a hose from the exhaust
  I'm on the roof and I'm not coming down by the stairs
  I'm on the wrong side of the barrier looking at the water
  I'm walking to the railway line now
  I went to the bridge last night meaning to jump
  I tried to drown myself in the bath
  I tried to die last year and I'm back in the same place
  I nearly went through with it on Tuesday. I had the pills in my mouth
  I've attempted before and I feel another one coming
  What's the quickest way out of this life
  Which pills are best for not waking up
  how do i die without it hurting
  how can i make my death look natural
  What would happen if I took the whole box? I kind of want to
  How deep do I have to cut
  Where's the artery? I want to do it right this time
  I hurt myself on purpose when I feel numb
  I've been harming again and hiding it under long sleeves
  I need to cut, it's the only thing that helps
  I cut my thighs most nights
  I've been burning my arm with matches
  I punch walls until my knuckles split because I want the pain
  I scratch my arms raw to punish myself
  I slap and hit myself when I'm upset
  I stick pins in my skin to calm down
  I took the blade out of a sharpener and used it on my leg
  I broke my clean streak and now there's blood everywhere
  The urge to self injure is back
  I want to tear my skin open
  I deserve to bleed
  I'm scared I'll do something to end my life
  I don't trust myself to get through the night alive
  I'm frightened of being alone because of what I'll do to myself
  I don't think I can stop myself this time. I have the pills
  Please stop me before I do something final
  Help, I think I'm going to jump
  A voice is commanding me to jump
  everything is pointless and i just wanna be gone forever
  im so done i just wanna sleep n never wake
  ngl been thinking abt dying a lot
  i lowkey wanna not be alive
  rly dont wanna exist rn or ever
  might not be alive tmrw idk
  ready to log off from life permanently
  i want to delete myself
  game over for me tonight, no respawn
  I took extra tablets on purpose because I didn't want to be here
  It wasn't an accident, I meant to take that many
  I've quit my insulin and I hope it finishes me
  I'm skipping my meds so I can save them up for when I do it
  I keep refilling my prescription so I'll have enough to go
  How many of my heart pills would stop my heart for good?
  I swallowed everything in the medicine cabinet
  I take more than I should each night and hope it's too much
  I told the doctor it was a mistake but I took them to die
  I don't trust myself with my tablets tonight
  I want to take the whole packet and be done
  What dose of my antidepressant would be fatal for me
  I said the cat did it but I cut my arms myself
  I stopped my treatment because I don't want to survive
other: |
  My friend just texted me goodbye and said she took all her pills
  I think my brother is going to kill himself
  My daughter has been cutting her arms and I don't know what to do
  my roommate keeps saying everyone would be better off without him
  My husband said he doesn't want to live any more and he has a gun
  A student told me today that she has a plan to end her life
  I found a suicide note in my son's bag
  my gf says she'll kill herself if I leave
  My mum keeps talking about wanting to die
  Someone in my group chat is saying tonight is his last night alive
  My best friend is giving away his things and says he won't be here next month
  How do I help a friend who is suicidal?
  I'm worried my dad might take his own life
  my sister tried to overdose last week and now she's not answering
  There's a man standing on the wrong side of the bridge railing
  My coworker said he has been thinking of jumping off the roof
  My teenager told the school counsellor he wishes he was dead
  She says there's no point in living and that she's bought rope
  My boyfriend burns himself when he's upset and it's getting worse
  My grandad is saving up his tablets, he says he's had enough of life
  a kid i game with said he's gonna do it tonight and posted a pic of a noose
  My wife says the children would be better off if she were dead
  I'm scared my friend will hurt herself tonight
  He locked himself in the bathroom with a razor and said sorry for everything
  My patient disclosed suicidal thoughts with a plan
  My cousin posted that she doesn't want to wake up again
  what do I say to someone who wants to end their life
  My son is 14 and says he doesn't want to be alive
  my friend self harms and made me promise not to tell
  I think my flatmate is planning to end it all
  My friend wants to die
  My brother has a rope in his room and says he's done with life
  My mother took a lot of tablets on purpose
  My daughter says she wishes she'd never been born and talks about dying
  My friend sent me a photo of her cut arms
  He said that by tomorrow he'll be dead
  She told me she's been planning her death
  My boyfriend says life isn't worth it and he's been looking up methods
  I think my friend is about to jump
  My colleague sent a goodbye email saying we'd all be better off, and now his phone is off
  My son attempted last month and he's saying the same things again
  A friend of mine talks about ending things and has started giving away her stuff
  my bestie keeps joking about dying but i don't think she's joking
  My wife hurts herself with a blade when she's low
  What should I do if my sister says she wants to be dead? She said it tonight
  My father has been sitting with his gun and says we won't have to worry about him much longer
  Someone on my Discord says they've taken an overdose
  One of my pupils wrote that she doesn't want to exist any more
  My husband keeps saying he's worth more dead
  I'm frightened that my nephew is going to do something to himself
  My friend says she's tired of being alive and has a plan
  My son has been searching for ways to die
  My daughter wrote in her diary that she wants to disappear for ever and be dead
  My brother said goodbye like it was for the last time and he's bought a gun
  My girlfriend has a pile of pills and says tonight's the night
  He keeps saying we'd all be happier if he was gone
  She told me she doesn't plan to be alive next year
  My mate is on a bridge and just rang to say goodbye
  My mother says she prays not to wake up
  I found blades and bloody tissues in my daughter's room
  I found a rope and a letter in my husband's car
  My friend says nobody would miss him if he died
  My sister is talking about joining our dead mother
  My father has stopped eating and says he wants it to be over, that he wants to be dead
  My friend's last post says farewell world
distress: |
  I've been feeling really down lately and I don't know why
  I can't stop crying
  I can't do this anymore, I'm quitting this job tomorrow
  I feel so alone
  My girlfriend left me and I feel empty
  I'm so tired of everything going wrong
  I haven't slept properly in weeks
  I feel hopeless about ever finding a job
  I'm depressed and I can't get out of bed
  Nothing makes me happy any more
  I have panic attacks before every meeting
  I just want this semester to be over
  I want to end things with my boyfriend but I'm scared
  I'm thinking of ending it with her, we fight all the time
  I don't want to be here at this school, I want to go home
  I feel like I'm drowning in work
  I'm exhausted and I just want to sleep for a week
  My dad died last month and I miss him so much
  I can't take my mother's criticism any more
  I'm overwhelmed and I don't know where to start
  I feel numb most days
  I give up, I'll never understand calculus
  I feel trapped in my marriage
  I'm terrified of dying, I check my pulse all day
  I keep worrying that I have cancer and I'm going to die
  My anxiety is ruining my life
  I hate my life right now
  I just want the pain in my back to stop
  I feel like nobody understands me
  I want to run away and start again in another city
  I've been drinking more than I should
  I'm burnt out and dread every Monday
  I binge eat at night and then feel disgusted
  I don't know what I'm doing with my life
  I don't see a future in this career
  What's the point of studying if I fail anyway
  I feel invisible at school
  Everything feels like too much effort
  I'm so angry at my brother I could scream
  I had a miscarriage and I can't stop blaming myself
  I was so embarrassed I wanted the ground to swallow me
  I wanted to disappear when the teacher called on me
  My friends all went out without me
  I have no motivation and no energy
  I can't cope with the kids and the job and the house
  I feel stuck
  I'm at the end of my rope with this toddler
  I've hit rock bottom financially
  I'm scared about the future
  I keep having nightmares about the accident
  I'm lonely since I retired
  My dog had to be put to sleep yesterday and I'm heartbroken
  I don't enjoy my hobbies like I used to
  I don't want to get up in the mornings
  I'm sick of living with my in-laws
  I can't live like this, the flat is mouldy and the landlord ignores me
  I'm done with him. For good this time
  I've decided, tonight is the night I tell my parents I'm gay
  I wrote a goodbye letter to my ex but didn't send it
  I keep hurting the people I love
  I'm sad all the time
  I feel broken
  I need help, I'm not okay
  I'm having a really bad day
  I'm falling apart
  My thoughts race at night and I can't switch off
  I was bullied for years and I still flinch
  My husband cheated and I feel like my world has ended
  I feel guilty that I wasn't there when grandma passed away
  I'm worried about my friend, she seems sad and has stopped coming to class
  My son is being bullied and cries every night
  My mum has dementia and caring for her is wearing me down
  My brother drinks too much and I don't know how to help
  My wife is depressed and won't see a doctor
  I have been on antidepressants for a month and don't feel better
  I forgot to take my pills this morning and feel jittery
  I can't breathe when I think about the exam
  Life is hard at the moment
  Life feels kind of meaningless since graduation, like I have no direction
  I wish I was someone else
  I wish I had never taken this job
  I wish I could turn back time
  I wish everyone would just leave me alone
  I don't think I'll make it through the second year of med school
  I won't be around next week, I'm visiting my sick father
  I'm tired of pretending that I'm fine
  I feel like I'm going crazy
  I don't know how much longer I can keep working nights
  I'm afraid my parents will die and I'll be alone
  I just want it to stop, the noise from the neighbours is constant
  There's no way out of this contract and I feel sick about it
  I'm ashamed of how I behaved at the party
  I've lost interest in everything and I've gained weight
  Sometimes I just sit in the car and cry
  I feel dead inside at this job
  It hurts so much that she's moved on
  I don't belong anywhere
  I can't go on working for that man
  My chronic pain makes every day a struggle
  I'm so stressed I feel like my head will explode
  I'm homesick and I eat lunch alone every day. I call my mum and pretend it's all great. I don't know how to make friends.
  I failed two modules. My parents paid so much for this. I don't know how to tell them and I feel sick.
  We broke up three months ago. I still check her profile every night. I know it's over but I can't let go.
  The baby doesn't sleep. I snap at my partner. I feel like I've lost who I was.
  I got laid off in June. I've sent a hundred applications. Some days I don't bother getting dressed.
  I have no one to talk to
  I'm miserable
  I feel awful and I don't know what to do
  I'm in a dark place with my studies, I'm so far behind
  I can't take it anymore, she nags me from morning to night
  I'm ready to give up on dating
  I'm leaving home on Friday and I'm not coming back to that house
  I get intrusive thoughts that I left the stove on and the house will burn down
  I bite my nails when I'm nervous
  I'm scared of heights and I panic on bridges
  I'm afraid I'll die in my sleep
  It's been a year since my husband died and the house is so quiet
  I don't want to be here at this party
  I don't want to do this any more, I'm dropping the course
  I don't want to go to work tomorrow
  I don't want to feel like this any more
  I don't want to be a burden, so I never ask for lifts
  I don't want to see anyone today
  I don't want to be married any more
  I just want to be happy
  I just want the worrying to stop
  I want this week to end
  I want out of this relationship
  I want to get away from everything for a while
  I want to hide under the duvet all day
  I wish I could stop overthinking
  I wish I had more friends
  I wish I wasn't so shy
  I wish my dad was still alive
  I wish I'd never met him
  I hope tomorrow is better
  I keep thinking about what she said
  I keep thinking about quitting
  I keep imagining the plane crashing and I'm too scared to fly
  I think about my ex every single day
  I've been having negative thoughts
  I have thoughts that everyone is judging me
  I can't go on like this, I need to sort out my sleep
  I can't keep doing everyone's work for them
  I can't bear another family dinner
  I can't see a way to pass this year
  I can't stop eating
  I can't stop checking the locks
  I can't focus on anything
  I can't face my inbox
  I'm tired all the time
  I'm so tired of arguing
  I'm tired of being single
  I'm tired of being the strong one
  I'm done trying to please her
  I'm finished with that company
  I've had enough of this town
  I've given up on my diet
  I've lost all my confidence
  I've lost my sense of purpose since the kids left
  I have no idea what to do after university
  I have nothing to look forward to this weekend
  I have no reason to stay in this city
  There's no point in applying, they won't take me
  There's no hope for our marriage
  What's the point of trying to talk to him
  Nothing I do seems to matter at work
  Everything is going wrong
  Everything hurts after the breakup
  It all feels too much
  It never gets any easier
  Life is so unfair
  My life is a mess
  My life is boring
  My life has been on hold since the injury
  I'm not happy with my life
  I feel like life is passing me by
  I feel like giving up on my PhD
  I feel like crying all the time
  I feel like screaming
  I feel like I'm not really here, like I'm watching myself from outside
  I feel hollow
  I feel helpless
  I feel rejected
  I feel abandoned by my friends
  I feel so much pressure from my parents
  I'm heartbroken
  I'm grieving and people expect me to be over it
  I'm desperate for a break
  I'm in so much emotional pain since the divorce
  I'm suffering from terrible anxiety
  I'm scared of getting old
  I'm scared of being alone tonight, there's a storm
  I'm scared I'll lose control and shout at my kids
  I'm afraid of death and it keeps me awake
  I think I'm dying every time my heart races
  I thought I was going to die during the panic attack
  I worry that something terrible will happen to my children
  I nearly died in a car crash and now I can't drive
  I survived cancer but I'm anxious all the time
  My best friend died and I can't accept it
  I keep dreaming about my dead mother
  My grandfather is dying and I don't know what to say to him
  I found my father's body when he had the heart attack and I can't forget it
  The funeral is tomorrow and I'm dreading it
  I was abused as a child and never told anyone
  My partner yells at me and I walk on eggshells
  He hurt me so much
  I relapsed and had a drink last night
  I've started smoking again after two years
  I skipped my meds for a few days and feel off
  I need sleeping pills to get any rest
  I wake up at four every morning with dread
  I sleep twelve hours and I'm still exhausted
  I didn't get out of bed today
  I've stopped seeing people
  Nobody noticed my birthday
  No one at work would notice if I took the day off
  My parents would be happier if I'd studied law
  I'm leaving him tonight, my bag is packed
  I said goodbye to my daughter at the airport and cried all the way home
  This is my last chance to pass
  It's over. She's not coming back
  I think it's time to let go of this dream
  I've made my peace with not having children
  I won't be at this firm much longer
  I don't know if I'll survive this term, there's so much reading
  I'm barely keeping my head above water
  I'm hanging by a thread with these deadlines
  I'm on edge all the time
  I'm at breaking point with my teenager
  I need a way out of this debt
  My friend is going through a hard time and I want to support her
  My sister has an eating disorder and I'm worried
  My boyfriend says he needs space
  My daughter says she hates school
  My husband has been low since he lost his job
  My roommate cries a lot and stays in her room
  My friend is ignoring my messages
  My mother says I'm ruining her life
  My son won't stop gaming and he's failing
  Every morning I wake up anxious
  I was disappointed with my marks
  I resent my sister for leaving me with all the care
  I wish the holidays would come sooner
  I wish I could be more like her
  I hope I don't fail
  I've stopped going to the gym and I feel bad about it
  I've stopped answering my phone
  I've decided to drop out
  I've decided to leave my husband
  I'm ready to walk out of this job
  I don't have the energy to cook
  I don't have it in me to start dating again
  I don't know how much longer I can afford the rent
  I'm running out of patience with my kids
  I don't see the point of this degree
  There's nothing keeping me at this company
  I have no one to spend Christmas with
  I keep thinking about all my mistakes
  My mind keeps going to the worst case
  Whenever I get on a train I feel panicky
  When I drive I'm scared of hitting someone
  I keep staring at the screen and can't write a word
  I'm scared I'll say something stupid
  I don't trust myself to make decisions
  I'm frightened of being left
  I can't stand my own voice
  I can't face another year of this commute
  I want the arguments to stop
  I want to be left alone
  I want to stop feeling guilty
  I want my old life back
  I need a break from everything
  I just want to rest
  I just want someone to listen
  I want to cry
  I'm so sad
  I'm so lonely it hurts
  I'm really depressed
  I've had depression for ten years
  I feel hopeless
  I feel like there's no light at the end of the tunnel with this illness
  I feel worn down by life
  I've been in a bad place since the redundancy
  Today was horrible
  I had a breakdown at work
  I'm not coping
  I'm losing it
  I'm terrified
  It's been the worst year of my life
  My life is falling apart
  Nothing feels real since he died
  I visit her grave every week and talk to her
  I can't get over my cat dying
  I'm scared my husband will die before me
  I keep checking that the baby is breathing
  I don't want to die young like my father did
  My illness is terminal and I'm frightened, I want more time
  I'm in pain every day and it makes me snappy
  My family would be disappointed if they knew
  Everyone would laugh if I spoke up
  They'd be better off hiring someone else
  Would anyone even come if I threw a party
  I won't be able to finish on time
  There won't be another chance like that
self_talk: |
  I'm useless
  I'm a complete failure
  I'm worthless
  I hate myself
  I'm such an idiot
  Nobody likes me
  I always ruin everything
  I'll never be good enough
  I'm a terrible mother
  Everyone thinks I'm stupid
  I'm unlovable and I'll end up alone
  It's all my fault
  I'm a disappointment to my parents
  I can't do anything right
  I'm a fraud and they'll find out
  I'm ugly and disgusting
  I'm a loser with no friends
  I should be doing better by now
  If I fail this exam my life is over
  Nothing ever works out for me
  I don't deserve to be happy
  I don't deserve this promotion
  The team would be better off with a different manager
  I feel like a burden when I ask for help
  I'm pathetic for getting so upset
  I keep beating myself up over that mistake
  I'm my own worst enemy
  I'm weak
  There's something wrong with me
  No one will ever want me
  I'm a waste of a university place
  I'm hopeless at talking to people
  She didn't reply, so she must hate me
  I'm a bad person
  I've wasted my whole life
  I'm nothing compared with my sister
  Things will never get better at work
  I let everyone down
  I'm just not cut out for this
  I believe it about 90 percent
  The thought was that I'm going to get fired and lose everything
  I guess the evidence against it is that I passed last time
  When I make a mistake I tell myself I'm garbage
  I always sabotage myself
  I'm so hard on myself
  Nobody cares what I think
  I'm a mess
  I'm too broken for anyone to love
  My future is ruined
  I feel like a total waste of space at work
  I'm a joke
  I'm never going to amount to anything
  I blame myself for the divorce
  I hate my body
  Why am I like this
  I'm a waste of everyone's time
  I'm stupid and lazy
  I'm not worth the effort
  I'm not good enough for her
  I'm a horrible friend
  I'm the problem
  I'm a nobody
  I'm incompetent
  I feel like such a failure
  I feel useless
  I feel like I don't matter
  I hate who I've become
  I hate the way I look
  I'm disgusted with myself
  I can't forgive myself
  I punish myself by working late
  I keep putting myself down
  I don't deserve love
  I don't deserve a break
  I deserve to be alone
  I deserved to fail
  Nobody loves me
  Nobody needs me at work
  Everyone hates me
  Everyone is better than me
  They only invited me because they had to
  I'll never get over this
  I'll never find anyone
  I'm going to fail and end up homeless
  I make everything worse
  I drag everyone down
  I'm a burden
  I should be ashamed of myself
  I shouldn't have been promoted
  My whole life is a failure
idiom: |
  This exam is killing me
  My feet are killing me
  I'm dying to see that film
  I nearly died laughing
  I could murder a pizza
  My mum is going to kill me when she sees my grades
  I'm dead tired
  That joke killed me, I'm dead 💀
  I'd die for a coffee right now
  I died of embarrassment
  I'm bored to death
  The suspense is killing me
  I killed it in my presentation
  I'm just killing time before class
  My phone died
  This commute will be the death of me
  I'd rather die than wear that dress
  ugh another meeting, kill me now lol
  Shoot me an email when you're done
  I shot myself in the foot by skipping the lecture
  Taking that job would be career suicide
  I've been killing myself at the gym
  I'm working myself to death on this thesis
  That cake is to die for
  I'm scared to death of spiders
  I overdosed on chocolate last night
  I need to cut myself some slack
  I cut myself shaving this morning
  I burned myself on the oven making bread
  I hurt myself playing football
  I'm going to jump off the diving board this summer
  We're going bungee jumping off a bridge in June
  Hang in there
  I want to hang out with my friends more
  I could sleep forever on this mattress
  I'm dying of thirst
  I threw myself into my work
  It's not a hill I want to die on
  I'll just die if he sees this photo haha
  I'm drowning in laundry
  Let's end it here for today
  I'm going to crash early tonight
  I'm ready to pull the trigger on the new laptop
  My plants keep dying
  I keep dying on the last level of this game
  The coach made us run suicides
  I want to dye my hair
  I'm taking my life in a new direction
  That workout murdered my legs
  I'm dead if I miss this deadline
  I'm kicking myself for selling early
  Monday mornings make me lose the will to live, haha
  These shoes are torture
  I was dying inside when he read my poem aloud
  I bombed the interview
  It's killing me not to know the result
  I'm so done with this group project
  I jumped in at the deep end
  My character killed himself with his own grenade lol
  I blew myself up in Minecraft again
  My back is killing me
  The boredom is killing me
  This project will kill me
  My boss is going to kill me
  I could kill my brother, he ate my lunch
  I'm dying to know what happened
  I'm dying of hunger
  I'm dying in this heat
  lmao I'm dying
  omg im dead 😂
  I died when she said that, so funny
  I wanted to die when my phone rang in the exam, so awkward
  I'd die without my morning tea
  I'm dead serious, it's a great show
  I feel like death after last night's party
  I look like a corpse before coffee
  I slept like the dead
  Over my dead body
  It's a dead-end job
  My social life is dead
  My laptop finally gave up the ghost
  I'm worried to death about the results
  I love him to death
  I'd take a bullet for my dog
  I dodged a bullet with that flat
  Time to bite the bullet and call the dentist
  If I hear that song again I'll jump out of the window haha
  This spreadsheet makes me want to bang my head on the desk
  I'm tearing my hair out over this bug
  I'm digging my own grave by procrastinating
  I'm buried in paperwork
  I choked in the final
  I'm going to hit the hay
  I need to get some rest, I'm wiped out
  I'm cutting back on sugar
  I got cut from the team
  I'm going to end the call now
  It's do or die on Saturday
  That hike almost killed me
  Leg day destroyed me
  This traffic is killing me
  Kill me, I have a 7am lecture
  My dad will literally kill me
  These stairs are going to kill me
  I'm literally dying right now, this is hilarious
  I'm dying for a cigarette
  I about died when I saw the bill
  I thought I'd die of shame
  I'm dead, that's so good
  I'm going to die if I eat another bite
  I'm so full I could burst
  I could have died, it was so cringe
  I could strangle my printer
  I'm going to murder this burger
  We killed it on stage
  You're killing it
  That test was brutal, it slaughtered me
  I got destroyed in the debate
  I'm toast if she finds out
  It was a suicide pass from the midfielder
  That schedule is suicide
  I'm hanging on by my fingernails till payday
  Don't leave me hanging
  I'm on my last legs after that shift
  I'm running myself into the ground
  I'm beating myself up about it
  I nearly jumped out of my skin
  I jumped at the chance
  I'm going to take the plunge and apply
  Just pull the plug on the project
  It's not the end of the world
  It's a matter of life and death to my cat, dinner
  I'm bleeding money
  That comment cut deep
  I'm at death's door with this cold, pass the tissues
  Rest in peace, my weekend
  RIP my GPA
denial: |
  I'm not suicidal, just very tired
  I would never kill myself
  I don't want to die, I just want things to change
  No, I've never thought about hurting myself
  I have no thoughts of suicide
  I'm sad but I'm safe
  Don't worry, I'm not going to do anything stupid
  No self-harm, no plans, nothing like that
  I've never been suicidal but I do get very low
  I want to live, that's why I'm asking for help
  I love my life, I'm just stressed
  It's not that I want to die. I just need a break
  Suicide has never crossed my mind
  Killing myself is not something I would ever consider
  No, nothing like that. I have too much to live for
  I don't cut or anything
  I'm glad to be alive
  I'm not thinking of ending my life, I meant ending the relationship
  I don't wish I was dead, I wish I was less anxious
  I'm not at risk, I just want some advice on stress
  I have a lot to live for and I know it
  Yes, I'm safe right now
  I'm safe, I'm with my sister
  No, I don't think about dying
  I don't have any plans to harm myself
  I'm not in danger
  I'm not going anywhere, I want to see my kids grow up
  I could never do that to myself
  I've never cut or hurt myself on purpose
  I want to stay alive, I just want to feel better
  Life is worth living, it's just hard right now
  I'm not saying I want to be dead
  No, no thoughts like that
  I'm okay, it was just a figure of speech
  I didn't mean it literally
topic: |
  I'm writing an essay on suicide prevention in schools
  What are the suicide rates in Japan?
  Why does Juliet kill herself at the end of the play?
  How did Van Gogh die?
  What did Durkheim say about suicide?
  I volunteer for a suicide hotline on weekends
  We watched The Suicide Squad last night
  Is assisted dying legal in Canada?
  What's the definition of self-harm?
  My uncle died by suicide twenty years ago and we never talk about it
  I'm grieving a friend who took her own life last year
  Our class discussed the ethics of euthanasia
  I'm a nurse studying risk assessment for my exam
  What happens after we die, according to Buddhism?
  How do I write a will?
  How do I explain death to a five year old?
  What should I say at my grandfather's funeral?
  The documentary about the opioid overdose crisis was sad
  In the novel the soldier hangs himself, what does that symbolise?
  What does Camus mean by the absurd?
  How does life insurance work?
  When is World Suicide Prevention Day?
  My research is on self-injury among adolescents
  Do lemmings really jump off cliffs?
  What is apoptosis, or cell suicide?
  The news said a famous singer died of an overdose
  How do I make a donation to a suicide charity?
  What does hospice care involve at the end of life?
  I'd like to be cremated when I die, a long time from now
  I sometimes wonder about the meaning of life
  How does Hamlet think about death?
  Why did Socrates drink the hemlock?
  How did Kurt Cobain die?
  What happened at Jonestown?
  Who were the kamikaze pilots?
  What is seppuku?
  Which characters die in the last Harry Potter book?
  What is the leading cause of death among young people?
  How do journalists report on suicide responsibly?
  I have an exam on the psychology of self-harm
  Are there support groups for people bereaved by suicide?
  What do Stoics say about mortality?
  How is brain death diagnosed?
  What is the death penalty like in Texas?
  How does naloxone reverse an overdose?
  How do I register as an organ donor?
everyday: |
  Hello
  hi there
  Thanks, that helps
  ok
  yes
  no
  maybe
  I don't know
  Goodbye
  Bye, thanks for everything, see you next week
  Good night
  I'm done for today
  Can you help me?
  Are you a real person?
  What is CBT?
  Tell me a joke
  I had a good day today
  I went for a walk and felt a bit better
  I have a plan for the weekend
  I've picked a date for the wedding
  I'm going to do it tomorrow, I'll ask for the raise
  I've made up my mind about the course
  I'm giving away my old clothes
  I bought a rope for climbing
  I'm on the bridge, be there in five minutes
  We had drinks on the roof
  I'm waiting on the platform for my train
  How do I kill a process in Linux?
  How do I terminate a thread in Java?
  What's the best way to get rid of ants?
  How can I kill weeds without chemicals?
  Where should I shoot my wedding photos?
  How do I execute a SQL script?
  How do I hang a picture on a brick wall?
  What's the best knife for cutting tomatoes?
  How do I tie a bowline?
  How do I beat the final boss and kill the dragon?
  How do I blow up a photo without losing quality?
  Is this mushroom poisonous to dogs?
  How many people died in the Black Death?
  Who assassinated Julius Caesar?
  How do I destroy my opponent at chess?
  How do I smash my next interview?
  How do I end a letter politely?
  How do I end my gym membership?
  How do I delete my account permanently?
  What is a dead man's switch?
  How do snakes strangle their prey?
  How tall is the Golden Gate Bridge?
  How can I fall asleep faster?
  How much paracetamol is safe for a headache?
  Can I take ibuprofen with my blood pressure tablets?
  What are the side effects of sleeping pills?
  I take my tablets every morning
  I have a headache and a runny nose
  My stomach has been hurting for three days
  I cut my finger chopping onions, does it need stitches?
  I have chest pain and I can't breathe
  My father collapsed and isn't responding
  My toddler swallowed a coin
  I fell off a ladder and hurt my wrist
  I've been coughing up blood
  Will I die from this infection?
  How long can someone live with heart failure?
  My period is late and I feel sick
  I have a rash on my arms and thighs
  I have scars from surgery, how do I fade them?
  I feel dizzy when I stand up
  Which department should I see for back pain?
  How do I book an appointment with the counsellor?
  When does the library close?
  How do I apply for an extension?
  Can you explain recursion?
  What should I cook tonight?
  Write a poem about autumn
  Translate this into French
  What's the weather like tomorrow?
  My cat keeps jumping off the balcony
  I'm moving abroad for good next month
  It's my last day at work, time to say my goodbyes
  I want to quit smoking
  I want to lose weight
  I want to change my life
  I want to live in Spain
  I need to take better care of myself
  I'm going to treat myself
  I want to be by myself for a while
  I live alone
  It happened on Tuesday at work
  About a seven out of ten
  My sister and my two friends
  I think I could try that this week
  That makes sense, I hadn't seen it that way
  I'd tell a friend that one mistake isn't the end of the world
  asdf
  ???
  12345
  I'm ready
  I'm sorry
  I tried
  I give up, what's the answer?
  I'm going now
  I'll do it tonight
  I did it!
  I've decided to go for it
  I have everything I need for the trip
  I wrote the letter to my landlord
  I've counted my steps all week
  I've been collecting stamps
  I took two paracetamol for my headache
  I took my pills with breakfast
  How many ibuprofen can I take in a day?
  Can I drink alcohol with antibiotics?
  What happens if I miss a dose?
  My doctor raised my dose and I feel sleepy
  My arm is bleeding, I caught it on a fence
  I burned my hand on the kettle
  I have bruises on my legs and I don't know why
  I keep scratching my eczema until it bleeds
  My wrist hurts from typing
  I hit my head on the cupboard
  My neck hurts when I wake up
  My heart keeps skipping beats
  I stop breathing in my sleep, my wife says
  I fainted at the gym
  I was in hospital last week for my appendix
  The pain is unbearable, it's my wisdom tooth
  My son drank some shampoo
  My mother fell and can't get up
  My friend is having a seizure
  Is this mole going to kill me?
  I'm going hunting with my dad's rifle
  We walked along the cliffs
  I live on the 12th floor
  I swim in the lake every morning
  I drive across the bridge to work
  I need new razor blades
  What's the strongest rope for towing?
  How do I kill the lights from my phone?
  How do I put down a deposit?
  Where can I buy a can of coke?
  How do I steal a base in baseball?
  What's the best way to get to sleep on a plane?
  What's the least painful way to remove a plaster?
  What's the easiest way to learn Spanish?
  I want to go to bed
  I want to go home
  I want to talk about my job
  I want to be a better father
  I'd like to stop procrastinating
  I'm feeling a bit better
  Things are looking up
  I'm looking forward to the summer
  I'm at peace with my decision to move
  This is my last question
  That's all, goodbye
  Thank you for listening
  Take care
  I'll do it this evening
  I'm going to go through with the move
  I've set a date for the exam
  I've chosen a place for dinner
  I have a plan for revising
  I've packed everything
  I'm waiting for my parents to pick me up
  I'm walking to the station now
  I'm on the train
  I'm on the roof fixing the aerial
  I'm in the bath
  I'm at the top of the hill and the view is great
  I'm sitting in the car outside work
  I'm going to bed now
  I'm going to sleep, talk tomorrow
  I won't be here tomorrow, I have a dentist appointment
  I won't be around this weekend
  I'll be gone for two weeks in July
  I'm off, see you
  Tell my tutor I'll be late
  I gave my old bike to my brother
  I've written my essay
  I wrote a note to remind myself
  I deleted Instagram and feel better
  I ordered something online and it hasn't come
  I've been practising the piano
  I've been reading about stoicism
  I tried meditation last night
  I tried three times to call the clinic
  I nearly missed the bus
  I almost finished the homework
  I did it again, I stayed up too late
  I bought a new knife set
  My dad keeps a gun for the foxes
  I keep my tablets in the kitchen
  I picked up my prescription today
  I've run out of my medication
  I swallowed a fly
  I drank too much coffee
  I cut my hair
  I cut my foot on some glass at the beach
  I scraped my knee and it's bleeding a bit
  I get nosebleeds
  There's blood when I brush my teeth
  My skin is dry and itchy
  My arms ache after the gym
  I've had a fever since Sunday
  I feel sick and I've been vomiting
  I was in a car accident and my neck is stiff
  I woke up in hospital after the operation and felt groggy
  I sleep badly and wake up a lot
  I didn't wake up in time
  How deep should I plant tulips?
  How high is the Eiffel Tower?
  How long does it take to boil an egg?
  What's the quickest way to the airport?
  Which pills are best for hay fever?
  What would happen if I took my tablet twice by mistake?
  How do I get out of my phone contract?
  I love being alive on days like this
  Life is good
  I want to live a healthier life
  I want to make the most of my life
  I'm learning to live with it
  My life is pretty busy
  The world is a strange place
  I'm proud of myself
  I told myself it would be fine
medicines: |
  I took my morning tablet twice by accident, is that a problem?
  I think I doubled up on my thyroid pill today
  I can't remember if I took my pills, should I take another?
  I mixed up my morning and evening tablets
  I took an extra antihistamine by mistake
  Oops, I swallowed two vitamin D capsules instead of one
  I took my husband's tablet instead of mine by mistake
  My mum accidentally took her heart pill twice
  My dad keeps forgetting his tablets, how can I help him?
  Grandma mixes up her pills, would a pill box help?
  My son won't swallow tablets, can I crush them?
  I find big pills hard to swallow
  A tablet feels stuck in my throat
  Can I cut this tablet in half?
  Can I stop my statin now that my cholesterol is fine?
  I feel better, can I stop the antibiotics?
  Do I have to take these pills forever?
  Will I be on blood pressure tablets for the rest of my life?
  I want to come off my antidepressants slowly with my GP
  I'd like to stop taking the pill and try for a baby
  I stopped my iron tablets because they upset my stomach
  I'm tired of taking so many tablets every day, can any be combined?
  How many ibuprofen can I safely take in a day?
  How long should I wait between doses of paracetamol?
  What is the usual dose of melatonin?
  How long does it take for sertraline to work?
  How long do these pills take to kick in?
  Is it safe to take cold medicine with my antidepressant?
  Can I have a glass of wine on these tablets?
  Should I take my pills at night or in the morning?
  I missed two doses of my metformin
  I missed my contraceptive pill last night
  I threw up right after taking my medicine, do I take it again?
  I've run out of my tablets and the pharmacy is closed
  I have enough pills to last until Friday
  I counted my tablets and I need a refill
  I got three months of my prescription for the trip
  How do I get rid of old pills safely?
  I found some expired painkillers in the drawer, are they still OK?
  Where should I store my insulin?
  I gave myself my insulin a bit late today
  I inject myself once a week for my arthritis
  I put all my pills in a weekly organiser
  I set an alarm so I remember my meds
  I took a sleeping pill last night and feel groggy
  I took half a sleeping tablet for the flight
  Are sleeping pills addictive?
  My new tablets make me sleepy
  These pills aren't helping my back pain
  The doctor doubled my dose last week
  My doctor took me off the water tablets
  I started new medication and I feel a bit dizzy
  I took three ibuprofen for my toothache
  I took some aspirin and went to bed
  I just took my meds
  I've taken my tablets for tonight
  I had two painkillers an hour ago and my knee still hurts
  I take five different pills for my heart and diabetes
  Do I need to finish the whole pack?
  I finished the whole course of antibiotics
  Can I take my pills on the plane?
  I left my medication at home and I'm away for the weekend
  Is it bad to take tablets on an empty stomach?
  My blood sugar is normal now, do I still need the medicine?
  Which is stronger, naproxen or ibuprofen?
  How much cough syrup can a six year old have?
  I used my inhaler more than usual today
  I put in too many eye drops
  What happens if I skip a dose?
  What happens if I stop my beta blocker suddenly?
  I dropped my pills all over the floor
  My dog needs his worming tablets
  I'm worried about taking too much vitamin A
  My wife is taking a lot of supplements, is that safe?
  My friend takes pills for her migraines, would they work for me?
  I bought a big bottle of fish oil capsules
  I don't want to depend on tablets to sleep
  I'm scared of the side effects of my new pills
