"""The language that the bot is speaking. Each interaction, message and queue is a task, and sets its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import discord
from babel import Locale

from moonmoot.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES

LANGUAGE = ContextVar("language", default=DEFAULT_LANGUAGE)


def language_of(locale: discord.Locale | None) -> str | None:
    """The catalogue's language for one of Discord's locales, such as `es-419`, if it has one."""
    tag = str(locale.value) if locale else ""
    return next((it for it in (tag, tag.partition("-")[0]) if it in LANGUAGES), None)


def own_name(language: str) -> str:
    return str(Locale.parse(language, sep="-").display_name).capitalize()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = LANGUAGE.set(language)
    try:
        yield
    finally:
        LANGUAGE.reset(token)
