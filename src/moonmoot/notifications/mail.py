"""Email: reading an address, writing a message, and handing it to the operator's mail server.

The libraries are slow to import, so they are imported when first used, and off the event loop.
"""

import asyncio
import re
from importlib import import_module
from typing import NamedTuple

from moonmoot.engine.facts import Refusal
from moonmoot.notifications.errors import AddressGone, ServiceTrouble, Undeliverable
from moonmoot.outbox.outlets import MailServer

TIMEOUT_SECONDS = 30
MOST_CONNECTIONS = 4
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_ROUTED_OR_ENCODED = re.compile(r"[%!]|=\?")
"""A mail server or a mail program could read such an address as somebody else's."""
_NO_SUCH_MAILBOX = re.compile(r"5\.(1\.(1|2|3|6|10)|2\.1)\b")
"""A server also answers a recipient with 5xx when it is the sender or the login that it objects to."""


class Mail(NamedTuple):
    id: str
    """It is the same for each try, so that a mailbox can tell a repeat."""
    to: str
    subject: str
    body: str
    unsubscribe: str


def plain_address(typed: str) -> str:
    """Takes an address as it is typed or pasted, such as `Ann <ann@example.org>`. It asks no name server."""
    from email_validator import EmailNotValidError, validate_email

    pasted = typed.strip().removeprefix("mailto:")
    try:
        read = validate_email(
            pasted, allow_smtputf8=False, allow_display_name=True, check_deliverability=False
        )
    except EmailNotValidError:
        raise Refusal("bad-email") from None
    if not read.ascii_email or _ROUTED_OR_ENCODED.search(read.ascii_email):
        raise Refusal("bad-email")
    return read.ascii_email


def mailbox_of(address: str) -> str:
    """One form for all the spellings that commonly reach one person, so that they share a limit."""
    name, _, domain = address.lower().rpartition("@")
    return f"{re.split('[+=]', name)[0].replace('.', '')}@{domain}"


def written(mail: Mail, sender: str) -> bytes:
    """It is plain text only, so no player's words can become markup."""
    from email import policy, utils
    from email.headerregistry import Address
    from email.message import EmailMessage

    message = EmailMessage()
    message["From"], message["To"] = Address("Moonmoot", addr_spec=sender), Address(addr_spec=mail.to)
    message["Subject"], message["Date"] = mail.subject, utils.formatdate(usegmt=True)
    message["Message-ID"] = f"<{mail.id}@{sender.rpartition('@')[2]}>"
    message["Auto-Submitted"] = "auto-generated"
    message["List-Unsubscribe"] = f"<{mail.unsubscribe}>"
    message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    message.set_content(mail.body, cte="quoted-printable")
    # At the usual length, a long link in a header is folded into encoded words, which mail programs ignore.
    return message.as_bytes(policy=policy.SMTP.clone(max_line_length=998))


class MailSender:
    def __init__(self, server: MailServer) -> None:
        self._server = server
        self._connections = asyncio.Semaphore(MOST_CONNECTIONS)

    async def send(self, mail: Mail) -> None:
        message = await asyncio.to_thread(written, mail, self._server.sender)
        await asyncio.to_thread(import_module, "aiosmtplib")
        async with self._connections:
            await self._hand_over(message, mail.to)

    async def _hand_over(self, message: bytes, recipient: str) -> None:
        import aiosmtplib

        server = self._server
        # A password never crosses a network in the clear. With none, STARTTLS is used if it is offered.
        start_tls = False if server.implicit_tls or server.host in _LOOPBACK else bool(server.user) or None
        try:
            await aiosmtplib.send(
                message,
                sender=server.sender,
                recipients=[recipient],
                hostname=server.host,
                port=server.port,
                username=server.user,
                password=server.password,
                use_tls=server.implicit_tls,
                start_tls=start_tls,
                local_hostname=server.sender.rpartition("@")[2],
                timeout=TIMEOUT_SECONDS,
            )
        except aiosmtplib.SMTPRecipientsRefused as refused:
            answer = refused.recipients[0]
            if _NO_SUCH_MAILBOX.match(answer.message):
                raise AddressGone from None
            raise ServiceTrouble(f"the mail server answered {answer.code} to a recipient") from None
        except aiosmtplib.SMTPAuthenticationError:
            raise ServiceTrouble("the mail server refused the user name or the password") from None
        except aiosmtplib.SMTPResponseException as answer:
            is_final = isinstance(answer, aiosmtplib.SMTPDataError) and answer.code >= 500
            failure = Undeliverable if is_final else ServiceTrouble
            raise failure(f"the mail server answered {answer.code}") from None
        except (aiosmtplib.SMTPException, OSError) as error:
            raise ServiceTrouble(f"the mail server can't be used ({error})") from None
