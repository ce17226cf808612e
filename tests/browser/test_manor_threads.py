"""Reading and writing Manor's threads."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import forum, manor
from tests.browser.device import SMALL_PHONE

UNREAD = "[data-tab=talk] .badge"
HOSTILE_NAME = "[b]*<u>@all"
HOSTILE = [
    "<img src=x onerror=alert(1)> <script>alert(1)</script>",
    "[click](javascript:alert(1)) ![](http://moonmoot.test/spy.png)",
    "{0:who} {name} \u202egnirts",
    "W" * 600,
    "```\n" + "wide " * 80 + "\n```",
]


@pytest.fixture
def party(extras):
    """Day 1: the moderator, Ann at a browser, and the other players."""
    host, ann, *guests = extras.gather("manor", "Mod", "Ann", HOSTILE_NAME, *manor.EXTRAS).values()
    extras.run(host.do("set-moderating", moderating=True))
    extras.run(host.do("configure", rules="manor", options={"missed_kill": "none"}))
    extras.venue.fix_deal({"Kit": "card-cop", "Lee": "recruiter"})
    extras.deal(host)
    ann = extras.device(ann, "Ann", SMALL_PHONE)
    ann.tap("Break the seal", "Join the other guests")
    return host, ann, guests


def test_a_new_deal_comes_under_a_new_seal(party, extras):
    host, ann, _ = party
    extras.deal(host)
    expect(ann.button("Break the seal")).to_be_visible()


def test_hostile_text_stays_text(party, extras):
    host, ann, (rogue, *_) = party
    for text in HOSTILE:
        extras.say(rogue, text)
    expect(forum.post_card(ann, 1).locator(".prose")).to_have_text(HOSTILE[0])
    expect(forum.post_card(ann, 3).locator(".prose")).to_have_text(HOSTILE[2])
    expect(forum.post_card(ann, 5).locator(".name")).to_have_text(HOSTILE_NAME)
    expect(ann.page.locator(".forum-post :is(img, script, u, [href^=javascript])")).to_have_count(0)
    assert ann.page.locator(".forum-post").evaluate_all(
        "all => all.every(it => it.scrollWidth <= it.clientWidth)"
    )

    ann.tap("More for post 1", "Quote")
    forum.post(ann)
    expect(forum.post_card(ann, 6).locator("blockquote strong")).to_have_text(HOSTILE_NAME)
    ann.check_accessibility()

    moderator = extras.device(host, "Mod")
    moderator.tap("More for post 1")
    moderator.tap_and_confirm("Hide")
    expect(forum.post_card(ann, 1)).to_contain_text("The moderator has hidden post 1")

    forum.vote(ann, HOSTILE_NAME)
    ann.sees("1 of 6")
    ann.tap("Markdown")
    assert "- **\\[b\\]\\*\\<u\\>@\u200ball** (1): Ann\n" in ann.copied("Tally copied.")
    ann.tap("BBCode")
    assert "[*][b]\uff3bb\uff3d*<u>@\u200ball[/b] (1): Ann\n" in ann.copied("Tally copied.")


def test_a_draft_with_a_mention_outlives_a_reload_and_a_quoted_vote_is_no_vote(party, extras):
    _, ann, (_, di, *_) = party
    extras.say(di, "@ann is hiding something.\n\nVote: Ed")
    expect(forum.post_card(ann, 1)).to_contain_text("Mentions you")
    ann.tap("More for post 1", "Quote")
    expect(forum.composer(ann)).to_be_focused()
    ann.page.keyboard.type("Ask @fl")
    ann.tap("Flo")
    ann.page.reload()
    ann.sees("Replying to Di, #1")
    forum.post(ann)
    expect(forum.post_card(ann, 2).locator("p > mark").last).to_have_text("@Flo")
    expect(forum.post_card(ann, 2).locator(".reply-to")).to_contain_text("Di #1")
    expect(forum.post_card(ann, 2).locator(".typed-vote")).to_have_count(0)
    forum.post(ann, "Vote: Gsu")
    expect(forum.post_card(ann, 3).locator(".typed-vote")).to_contain_text("No vote was recorded")


def test_a_private_post_is_quoted_and_found_only_where_it_was_made(party, extras):
    host, ann, _ = party
    forum.open_tab(ann, "Private")
    ann.tap("The host")
    forum.post(ann, "Am I the Doctor?")
    ann.tap("More for post 1")
    expect(ann.button("Copy link")).to_have_count(0)
    ann.check_accessibility()
    ann.tap("Quote it here")
    expect(forum.composer(ann)).to_have_value("> **Ann** wrote:\n> Am I the Doctor?\n\n")
    forum.open_tab(ann, "Talk")
    expect(forum.composer(ann)).to_have_value("")
    moderator = extras.device(host, "Mod")
    forum.uncover(moderator, "Private")
    moderator.sees("Am I the Doctor?")

    forum.post(moderator, "I can't say.")
    moderator.tap("Search: Ann and the host")
    moderator.fill("Words to find", "doctor")
    moderator.sees("One result.")
    moderator.check_accessibility()
    moderator.tap("In context")
    expect(moderator.page.locator(".linked")).to_contain_text("Am I the Doctor?")
    ann.tap("Search the threads")
    ann.fill("Words to find", "doctor")
    ann.sees("Nothing fits.")


def wait_until_read(device, number):
    """A post counts as read only once it has stayed in sight for a moment."""
    expect(forum.post_card(device, number)).to_be_in_viewport()
    expect(device.page.locator(UNREAD)).to_have_count(0)


def test_a_long_thread_opens_where_it_was_left_and_is_searched_and_linked(party, extras):
    host, ann, guests = party
    extras.say(guests[1], "The candlestick was warm.")
    wait_until_read(ann, 1)
    ann.tap("More for post 1", "Copy link")
    link, room = ann.copied(), ann.page.url
    ann.visit("/")
    for number in range(2, 82):
        extras.say(guests[number % len(guests)], f"Remark {number}")

    ann.visit(room)
    expect(ann.page.locator(".new-from + .forum-post")).to_contain_text("Remark 2")
    expect(forum.post_card(ann, 2)).to_be_in_viewport()
    expect(forum.post_card(ann, 81)).to_have_count(0)
    ann.tap(re.compile("^Go to the latest post"))
    expect(forum.post_card(ann, 81)).to_be_in_viewport()
    expect(ann.page.locator(UNREAD)).to_have_text(re.compile(r"^7\d"))

    for phase in ("night", "day"):
        extras.run(host.skip_to(phase))
    ann.is_at("Day 2")
    ann.tap("Search the threads")
    ann.page.get_by_label("By whom").select_option(label="By Di")
    ann.sees("9 results")
    ann.fill("Words to find", "CANDLE")
    ann.sees("One result.")
    ann.check_accessibility()
    ann.tap("In context")
    expect(ann.page.locator(".linked")).to_contain_text("The candlestick was warm.")

    moderator = extras.device(host, "Mod")
    moderator.visit(link)
    expect(moderator.page.locator(".linked")).to_be_in_viewport()
    expect(moderator.page.locator(".linked")).to_contain_text("The candlestick was warm.")


def test_posts_that_came_while_a_phone_slept_are_not_scrolled_past(party, extras):
    _, ann, guests = party
    extras.say(guests[1], "Good night.")
    wait_until_read(ann, 1)
    with forum.cut_off(ann):
        for number in range(2, 22):
            extras.say(guests[number % len(guests)], f"Remark {number}")
    expect(ann.page.locator(".new-from + .forum-post")).to_contain_text("Remark 2")
    expect(forum.post_card(ann, 21)).not_to_be_in_viewport()


def test_notes_outlive_a_reload(party):
    _, ann, _ = party
    forum.open_tab(ann, "Notebook")
    ann.tap("Notes")
    forum.post(ann, "Ed is **odd**")
    expect(forum.post_card(ann, 1)).to_be_visible()
    ann.page.reload()
    forum.uncover(ann, "Notebook")
    expect(forum.post_card(ann, 1).locator(".prose strong")).to_have_text("odd")


def test_the_record_keeps_a_leavers_vote_and_quotes_several_posts(party, extras):
    host, ann, (_, di, ed, *others) = party
    extras.say(di, "**Ed** is being shifty.\n\nVote: Ed")
    for guest in others[:4]:
        extras.act(guest, "vote", "s3")
    extras.say(ed, "Not I. ||It was Flo.||")
    (substitute,) = extras.join(host.ticket["code"], "Zoe")
    extras.run(host.do("substitute", seat="s3", member=substitute.id))
    ann.sees("Zoe takes over from Di.")
    forum.unfold(ann, "4 votes")
    ann.sees("Flo voted for Di")

    ann.tap("More for post 1", "Quote with others", "More for post 2", "Quote with others")
    ann.tap("Quote the 2 chosen posts")
    forum.post(ann)
    expect(forum.post_card(ann, 4).locator("blockquote")).to_have_count(2)
    expect(forum.post_card(ann, 4).locator(".typed-vote")).to_have_count(0)
    expect(forum.post_card(ann, 4).get_by_text("It was Flo.")).to_be_hidden()

    ann.tap("More for post 1", "Tally here", "BBCode")
    assert "at post 1[/b]\n[list]\n[*][b]Ed[/b] (1): Di\n[*]Not voting" in ann.copied("Tally copied.")
    ann.page.go_back()
    ann.tap("Search the threads")
    ann.fill("Words to find", "shift ed")
    expect(ann.front.locator("mark.found").last).to_have_text("Ed")
    ann.fill("Words to find", "flo")
    ann.page.get_by_label("What kind").select_option(label="Votes")
    ann.sees("One result.")
    ann.tap("In context")
    expect(ann.page.locator(".linked")).to_contain_text("Flo voted for Di")


def test_a_doubtful_vote_is_previewed_asked_about_and_settled(party, extras):
    _, ann, (_, di, *_) = party
    extras.say(di, "I saw ||*the butler*|| leave.")
    secret = ann.page.get_by_text("the butler")
    expect(forum.post_card(ann, 1).locator("summary")).to_be_visible()
    expect(secret).to_be_hidden()
    forum.post_card(ann, 1).locator("summary").press("Enter")
    expect(secret).to_be_visible()

    ann.page.locator(".post-composer textarea").fill("I'm voting Gus")
    ann.sees("You will be asked whether this is a vote for Gus.")
    forum.post(ann, "I'm voting Gus")
    ann.double_tap("Vote for Gus")
    ann.sees("Vote recorded: Gus.")
    ann.page.reload()
    ann.sees("Vote recorded: Gus.")
    expect(ann.page.locator(".vote-answers")).to_have_count(0)
