"""A phone opens a game whose history is too long for one welcome."""

from moonmoot.rooms.state.history import JOURNAL_PER_PAGE
from tests.browser import forum, manor
from tests.support.timeline import publish


def test_a_phone_fetches_the_rest_of_a_long_journal_and_only_what_it_missed(extras):
    party = manor.Party(extras)
    party.skip_to("day")
    for _ in range(JOURNAL_PER_PAGE // 2000 + 5):
        extras.run(publish(party.host, "hint", "word " * 400))

    phone, asked = party.venue.device("Ann"), []
    phone.page.on("websocket", lambda socket: socket.on("framesent", lambda it: asked.append(it)))
    ticket = party.guests["Ann"].ticket
    phone.visit(f"/room/{ticket['room']}#token={ticket['token']}")
    forum.open_tab(phone, "Talk")
    forum.post(phone, "I am here")
    phone.sees("I am here")
    with forum.cut_off(phone):
        party.say("Bo", "While you were away")
    phone.sees("While you were away")
    assert sum('"read-history"' in frame for frame in asked) == 1
