"""One guarded conversation for every system.

turn.py     what an agent is given, and `Agent` itself
system.py   `System`: where a conversation is kept, and the calls that pages and routes make
driver.py   a live turn from start to end: order, limits, saving, and help whatever fails
guard.py    the guard around one reply, in a live chat and in a simulation
bot.py      the agent that passes a conversation to someone's own bot
late.py     reports that the store could not take at once
"""
