# Judith Beck's three families of core belief. The examples are thoughts that may spring from each, for the encoder.
helpless:
  I am incompetent: [I can't do anything properly., Everyone else manages this and I don't know how.]
  I am helpless: [I don't know what to do and nothing I try helps., There is no way for me to fix this.]
  I am powerless, weak, vulnerable: [I'm not strong enough to stand up to them., I could be hurt at any time and couldn't stop it.]
  I am a victim: [People always treat me badly., They did this to me and I have to suffer for it.]
  I am needy: [I can't manage without someone beside me., I keep asking for reassurance.]
  I am trapped: [I'm stuck here and can't get out., Whatever I choose I can't leave.]
  I am out of control: [I can't stop myself., My feelings take over and I'm losing my mind.]
  I am a failure, loser: [I have achieved nothing in my life., I fail at everything I start.]
  I am defective: [There is something wrong with me., I'm broken and not like normal people.]
unlovable:
  I am unlovable: [Nobody could really love me., If they knew me they wouldn't care for me.]
  I am unattractive: [I'm ugly., I hate the way my body looks.]
  I am undesirable, unwanted: [Nobody wants me around., They would rather be with someone else.]
  I am bound to be rejected: [They will turn me down., If I open up they will judge me and push me away.]
  I am bound to be abandoned: [Everyone leaves me in the end., My partner is going to leave me.]
  I am bound to be alone: [I will always be on my own., I will never have friends or a partner.]
worthless:
  I am worthless, waste: [I'm of no use to anyone., I don't matter at all.]
  I am immoral: [What I did was shameful and wrong., A decent person would not have such thoughts.]
  I am bad - dangerous, toxic, evil: [I hurt everyone who comes near me., I'm a terrible person and might harm someone.]
  I don't deserve to live: [I shouldn't be alive., The world would be better off without me.]
