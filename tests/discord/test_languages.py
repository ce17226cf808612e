"""The channel has one language, and each person their own."""

import re

import pytest

from moonmoot.text.catalogue import LANGUAGES, messages
from tests.discord.community import labels
from tests.discord.objects import Channel
from tests.support.games import NAMES


async def test_the_channel_follows_the_server_and_each_person_their_own_locale(village):
    village.fake.locale = "de"
    ann, bo, cy, *_ = people = [village.person(name) for name in NAMES[:9]]
    bo.locale, cy.locale = "es-419", "fr"
    assert "Sign-ups are open" in (await ann.use("moot new", game="manor")).text
    replies = [(await person.press(village.board, "Mitspielen")).text for person in people[1:]]
    assert "Ya estás dentro" in replies[0]
    assert "Du bist dabei" in replies[1]
    await village.restart()
    await ann.use("host start")
    assert village.thread.name == "Tag 1 · Herrenhaus"
    assert "You are playing as" in ann.dm.text
    assert "Te has unido" in bo.dm.texts[0]
    assert "Juegas como" in bo.dm.text
    assert "Du spielst als" in cy.dm.text
    assert "nadie" in await bo.complete("vote", player="")
    assert "Anotado" in (await bo.use("vote", player="nadie")).text
    assert "**Bo** stimmt für" in village.thread.texts[-1]
    assert "el anfitrión" in (await bo.use("host pause")).text
    await ann.use("host remove", player="Bo")
    await bo.type(village.thread, "¿Hola?")
    assert "no forma parte de la partida" in bo.dm.texts[-1]


async def test_the_host_changes_the_channels_language_and_it_is_kept(village, manor):
    ann, bo, *_ = manor
    assert "Only the host" in (await bo.use("moot language", language="es")).text
    assert "**Español**" in (await ann.use("moot language", language="es")).text
    assert labels(village.tally)[0] == "Votar"
    await village.restart()
    await bo.use("vote", player="Cy")
    assert "**Bo** vota a **Cy**" in village.thread.texts[-1]
    assert "Your move" in bo.prompt["content"]
    village.home = village.fake.channels[10**16] = Channel(10**16, "second")
    await village.fake.dispatch("CHANNEL_CREATE", village.home.data)
    await ann.use("host move-here")
    assert village.thread.name == "Día 1 · Mansión"


async def test_a_game_that_was_stored_with_no_language_goes_on_in_english(village, manor):
    (room,) = village.bot.directory.rooms
    await village.server.store.delete_room_value(room, "discord/languages")
    village.fake.locale = manor[0].locale = "de"
    await village.restart()
    assert "Notiert" in (await manor[0].use("vote", player="Bo")).text
    assert "**Ann** votes for **Bo**" in village.thread.texts[-1]


async def test_trouble_is_told_in_the_hosts_language(village, manor):
    manor[0].locale = "de"
    await manor[0].use("card")
    await village.delete(village.thread)
    assert "wurde gelöscht" in manor[0].dm.texts[-1]


@pytest.mark.parametrize("game", ["quick-night", "manor"])
@pytest.mark.parametrize("locale", ["de", "es-ES"])
async def test_a_whole_game_is_told_with_no_english_sentence(village, game, locale):
    village.fake.locale, host = locale, village.person("Ann")
    host.locale = locale
    await host.use("moot new", game=game)
    for _ in range(8):
        await host.use("host add-bot")
    await host.use("host start")
    while not (await village.state()).ending:
        for command in ("card", "notebook", "host end-phase"):
            await host.use(command)
    said = "\n".join(channel.text for channel in (*village.fake.channels.values(), host.screen))
    assert "🏁" in said
    assert re.findall(r"\b(?:the|and|you|your|is)\b", said, re.IGNORECASE) == []


async def test_every_description_is_localised(village):
    def described(part):
        return [part, *(it for option in part.get("options", []) for it in described(option))]

    for command in village.fake.commands:
        field = "description" if command["type"] == 1 else "name"
        for part in described(command):
            assert part[f"{field}_localizations"].keys() == {"de", "es-ES", "es-419"}, part["name"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_names_the_same_commands_and_keeps_its_markup(language):
    english, markup = messages(("discord",)), re.compile(r"`.*?`|\*\*|^-?#+ ", re.MULTILINE)
    for key, text in messages(("discord",), language).items():
        ours, theirs = (sorted(markup.findall(it)) for it in (text, english[key]))
        assert ours == theirs, key
