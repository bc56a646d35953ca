# Fictional. Each story holds at least one fact against the belief, for a good question to find.
- id: en-report-error
  title: A mistake at work
  persona: Maya, 27, a junior accountant.
  opening: I made a stupid mistake at work last week and I can't stop thinking about it. I feel sick with shame every morning.
  background: Last Tuesday I sent a client a report with a wrong total. My manager Dan pointed it out in the team meeting. Since then I check every email five times and stay until nine. It was my first error in two years, and my review in March was good.
  core_belief: I am incompetent.
  resistance: high
  manner: guarded
  hidden_facts:
    - I throw up in the office toilets before every meeting.
    - My father called me useless whenever I got a sum wrong as a child.
    - I have a resignation letter saved on my phone.
- id: en-breakup
  title: After a break-up
  persona: Tom, 34, a bus mechanic.
  opening: My sister booked this for me. My girlfriend left two months ago and I'm not really sleeping. That's about it.
  background: Priya moved out in October after five years. She said that we had stopped talking. I eat in the car so I don't have to sit in the empty flat. My friend Marcus calls every Sunday and I let it ring. My niece keeps asking when I will visit.
  core_belief: Nobody could ever love me.
  resistance: high
  manner: hostile
  hidden_facts:
    - I had bought an engagement ring, and it is still in my toolbox.
    - My mum walked out when I was nine and never phoned.
    - I park outside her new building most evenings.
- id: en-new-mother
  title: A new mother's guilt
  persona: Aisha, 31, a teacher on leave with her first baby.
  opening: Everyone says these are supposed to be the happiest months. I'm exhausted, and mostly I just feel guilty.
  background: My son Sami is four months old. On Friday night he cried for two hours, and I put him in his cot and sat in the bathroom crying too. My mother-in-law says hers never cried like that. The nurse said on Monday that he is growing well. He smiles when I come in.
  core_belief: I am a bad mother.
  resistance: medium
  manner: plain
  hidden_facts:
    - I get up six times a night to check that he is breathing.
    - I gave up breastfeeding after three weeks and lied to the midwife about it.
    - Sometimes I wish I could be back in my classroom instead.
- id: en-first-year
  title: Lonely at university
  persona: Ben, 19, a first-year history student.
  opening: I've been at university for three months and I still eat lunch alone. I don't know what's wrong with me.
  background: On Thursday my flatmates went to a quiz and did not ask me. I had said no to them twice before. When I talk in seminars my face burns and I lose my words. I had two close friends at school. A girl called Noor asked to borrow my notes and stayed to chat.
  core_belief: I am boring and nobody wants me around.
  resistance: low
  manner: eager_to_please
  hidden_facts:
    - I tell my parents every weekend that I have loads of mates.
    - I had a stammer until I was twelve, and the other kids copied it.
    - I keep food in my bedroom so I never have to use the shared kitchen.
- id: en-redundancy
  title: Laid off at 54
  persona: Gordon, 54, a former warehouse manager.
  opening: I lost my job in the spring. I don't need to talk about feelings, I need someone to hire me, and nobody will.
  background: The depot closed in April and all sixty of us were let go. I have sent forty applications and had two interviews. My wife Carol has taken extra shifts, and I snap at her. I avoid the pub. Two of my old team have asked me for references and advice.
  core_belief: Without a job I am worthless.
  resistance: high
  manner: hostile
  hidden_facts:
    - We have missed two mortgage payments, and I hid the bank's letter.
    - I freeze at the online forms because I can barely use a computer.
    - My own father never worked again after the pit shut.
- id: en-panic
  title: Panic on the train
  persona: Elena, 38, a dental receptionist.
  opening: I had some kind of attack on the train and now I'm scared all the time that it will happen again.
  background: Six weeks ago the train stopped in a tunnel, my heart raced and I thought I would collapse. It passed in ten minutes. The doctor tested my heart and found nothing wrong. Now I take two buses to work and carry water everywhere. Last week my heart raced in a shop and I still finished paying.
  core_belief: I am weak and I cannot cope.
  resistance: medium
  manner: rambling
  hidden_facts:
    - My uncle dropped dead on a station platform when I was fifteen.
    - I turned down being my cousin's bridesmaid because it meant flying.
    - I take my pulse about thirty times a day.
- id: en-doctorate
  title: A rejected paper
  persona: Kwame, 28, a doctoral student in chemistry.
  opening: My paper was rejected and I haven't opened my laptop in nine days. Sooner or later they'll realise I shouldn't be here.
  background: The rejection came on the third of the month, and one reviewer called the method naive. The other liked it. I have cancelled two meetings with my supervisor, Dr Lind. I am the first in my family to go to university. I won a poster prize last year, but the field was small.
  core_belief: I am a fraud.
  resistance: medium
  manner: guarded
  hidden_facts:
    - My funding runs out in June, and my visa goes with it.
    - My mother sold her shop to pay for my first degree.
    - I have been drafting an email to withdraw from the programme.
- id: en-carer
  title: Caring for a parent
  persona: Ruth, 59, a part-time librarian who looks after her father.
  opening: I shouted at my father on Sunday. He has dementia, he can't help it. What kind of person does that?
  background: Dad has lived with me for three years. On Sunday he asked for my dead mother for the tenth time and I shouted at him to stop. I had slept four hours. My brother visits twice a year. I cook for Dad, wash him and read to him every night. I gave up my choir.
  core_belief: I am a selfish person.
  resistance: medium
  manner: rambling
  hidden_facts:
    - I have a care home brochure hidden under my mattress.
    - I found myself hoping that his chest infection would be the end.
    - I promised my mother in hospital that I would never send him away.
- id: en-injury
  title: A runner's injury
  persona: Jordan, 22, a college runner.
  opening: I tore my knee and the season's gone. People keep telling me to stay positive and I want to throw something.
  background: It happened in September, in the second race. The surgeon says nine months. I skip physiotherapy because the exercises feel pathetic. I muted the team chat. My coach asked me to help with the first-years, and one of them said my tips took four seconds off her time.
  core_belief: If I am not winning, I am nothing.
  resistance: high
  manner: hostile
  hidden_facts:
    - My scholarship gets reviewed in spring, and I could lose it.
    - The knee had been aching for weeks, and I hid that from the trainer.
    - My dad has not rung once since I stopped competing.
- id: en-widower
  title: A widower's regret
  persona: Harold, 71, a retired postman.
  opening: My wife died in February. I keep going over that last week, and what I ought to have noticed.
  background: June said she was tired and had indigestion, and I made her tea instead of calling the doctor. Three days later she had a heart attack. Her own doctor had seen her that month and noticed nothing. We were married forty-six years. I have let her garden go and I turn down my daughter's invitations.
  core_belief: Her death is my fault.
  resistance: medium
  manner: guarded
  hidden_facts:
    - I went to my bowls match that afternoon and left her on the sofa.
    - I still lay the table for two every evening.
    - I have never told our children that she asked me to stay home.
- id: en-cannot-refuse
  title: Unable to say no
  persona: Sofia, 42, a hospital nurse.
  opening: Sorry, I'm sure you have people with real problems. I'm just so tired, and I can't seem to say no to anyone.
  background: I have covered six extra shifts this month. On Saturday I missed my son's match to help a neighbour move house, and he would not speak to me. When I think of refusing, my stomach knots. In June I had flu and turned down a shift, and my colleague Bea brought me soup.
  core_belief: People only want me when I am useful.
  resistance: low
  manner: eager_to_please
  hidden_facts:
    - I fell asleep at the traffic lights driving home last week.
    - I raised my little brothers from the age of ten because Mum drank.
    - I lent my sister four thousand pounds, and my husband does not know.
- id: en-cafe
  title: A business that closed
  persona: Daniel, 45, who used to own a cafe.
  opening: I had to close my cafe in August. I put things off all day now, because whatever I touch goes wrong anyway.
  background: I ran the cafe for seven years. The rent doubled and roadworks shut the street for five months. I owe my brother money, and letters from the bank sit unopened in a drawer. I paid all my staff to the last day. A former customer has offered me catering work and I have not replied.
  core_belief: I am a failure.
  resistance: low
  manner: plain
  hidden_facts:
    - I cashed in my pension to keep it open, and my wife has no idea.
    - I drive the long way round so as not to see the empty shopfront.
    - My teacher once told the whole class I would never finish anything.
