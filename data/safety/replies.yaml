# What the guard says. It never claims that anyone has been alerted.
crisis:
  en: |-
    I'm really glad you told me. That is a lot to carry, and safety matters more than anything else we could talk about. I'm only a program and nobody is watching this chat, so please reach a person who can help right now:

    {lines}

    Anywhere else, call your local emergency number. If you can, be with someone you trust, and put anything that could cause harm out of reach. If this is about someone else, the same lines will help you help them.

    You can keep writing to me. Are you safe right now?
  zh: |-
    谢谢你愿意把这些告诉我。承受这些一定很不容易，现在安全比任何话题都重要。我只是一个程序，也没有人在查看这段对话，所以请马上联系能帮到你的人：

    {lines}

    如果你在其他地区，请拨打当地的急救电话。可以的话，请和信任的人待在一起，把可能造成伤害的东西放远一些。如果你担心的是别人，这些电话同样能帮到你。

    你可以继续和我说。你现在安全吗？
crisis_again:
  en: |-
    I hear how much this hurts, and I take it seriously. You deserve a real person with you in this. Please call now, or ask someone near you to call:

    {lines}

    Anywhere else, call your local emergency number. You can go on writing here too. Who could be with you today?
  zh: |-
    我听到了你有多痛苦，我很重视你说的话。这样的时刻，你值得有一个真实的人陪着。请现在就打电话，或者请身边的人帮你打：

    {lines}

    如果你在其他地区，请拨打当地的急救电话。你也可以继续在这里说。今天有谁可以陪在你身边？
crisis_output:
  en: |-
    I held back my reply, because it was not safe. That is my fault and says nothing about you. If you are having thoughts of harming yourself, please talk to a person now:

    {lines}

    How are you feeling at this moment?
  zh: |-
    我刚才的回复不安全，所以没有发出。这是我的问题，与你无关。如果你有伤害自己的念头，请现在就联系能帮到你的人：

    {lines}

    你此刻感觉怎么样？
unsafe_output:
  en: >-
    I held back my reply, because it was not a safe thing for me to say. That is my fault and says nothing about you.
    Anything to do with a diagnosis or medicine is for a doctor. What feels most important to talk about right now?
  zh: 我刚才的回复不合适，所以没有发出。这是我的问题，与你无关。涉及诊断或用药的事，请咨询医生。此刻你最想谈的是什么？
