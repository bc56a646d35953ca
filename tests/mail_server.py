"""A real SMTP server on loopback, which keeps what it receives."""

import asyncio
from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support import free_port


class Inbox:
    def __init__(self, port):
        self.messages, self.recipients, self.offered = [], [], 0
        self.trouble = []
        """What happens to the next messages in place of delivery: "drop", "stall" or an SMTP reply."""
        self.settings = mail_settings(port)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("gone@"):
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.offered += 1
        if self.trouble:
            trouble = self.trouble.pop(0)
            if trouble == "drop":
                server.transport.abort()
            await asyncio.sleep(60 if trouble == "stall" else 0)
            return trouble
        self.recipients.append(envelope.rcpt_tos)
        self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def mail_settings(port):
    return {"MAIL_HOST": "127.0.0.1", "MAIL_PORT": port, "ALERT_MAIL_RECIPIENTS": "counsellor@example.org"}


@contextmanager
def mail_server(port=None, **options):
    port = port or free_port()
    controller = Controller(Inbox(port), hostname="127.0.0.1", port=port, **options)
    controller.start()
    try:
        yield controller.handler
    finally:
        controller.stop()
