"""The agent that adds nothing: the conversation goes to someone's own bot, or to a model, as it was said."""

from dataclasses import replace

from pipelines.base.calls import Message, Request
from pipelines.conversation.turn import Agent, Turn
from pipelines.dialogue.history import as_messages
from pipelines.dialogue.transcript import Utterance
from pipelines.models.errors import LoadFailed


class BotAgent(Agent):
    roles = ("BASELINE",)
    takes_prompt = True

    async def reply(self, turn: Turn) -> Utterance:
        if (model := await turn.model(self.roles[0])) is None:
            raise LoadFailed(
                "This arm's model is not ready, or does not speak this language. Nothing stands in for it."
            )
        own = [Message(role="system", content=turn.prompt)] if turn.prompt else []
        conversation = (turn.outside_id or turn.scope.id) if model.profile.bot else None
        messages = (*own, *as_messages(turn.history, "therapist"))
        request = Request(messages=messages, seed=turn.seed, conversation=conversation)
        text = await replace(model, caution="").ask(request, lambda reply: reply.text.strip(), turn.on_text)
        return Utterance(role="therapist", content=text, engine=model.engine)


BOT = BotAgent()
