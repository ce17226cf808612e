"""Manor with a clumsy thumb and a poor connection, and what its links mean after the next deal."""

from playwright.sync_api import expect

from tests.browser import forum
from tests.browser.manor import Party


def test_the_way_to_the_graveyard_leads_there_whichever_room_was_open_last(venue, extras):
    party = Party(extras)
    di = party.open("Di")
    forum.uncover(di, "Private")
    forum.composer(di).fill("A question for the host")
    forum.open_tab(di, "Talk")
    party.vote(["Ann"], "Di")
    venue.run_out()
    di.tap("You are dead. Go to the graveyard")
    di.sees("Only the dead hear this.")
    di.tap("The host")
    expect(forum.composer(di)).to_have_value("A question for the host")


def test_back_leads_to_todays_thread_and_nothing_typed_is_lost(venue, extras):
    party = Party(extras)
    party.say("Di", "The candlestick was warm.")
    ann = party.open("Ann")
    forum.uncover(ann, "Private")
    ann.tap("The host")
    forum.composer(ann).fill("A question")
    forum.look_away(ann)
    ann.tap("Break the seal")
    expect(forum.composer(ann)).to_have_value("A question")

    ann.page.go_back()
    forum.composer(ann).fill("I accuse")
    venue.run_out()
    forum.unfold(ann, "Your unsent post is kept for dawn")
    ann.sees("I accuse")
    forum.open_tab(ann, "Night")
    ann.tap("Kill")
    forum.pick(ann, "Di")
    ann.page.reload()
    forum.uncover(ann, "Night")
    expect(ann.button("Confirm: Kill Di")).to_be_enabled()

    party.skip_to("day")
    ann.tap("Search the threads")
    ann.fill("Words to find", "candle")
    ann.page.go_back()
    expect(ann.page.locator("dialog[open]")).to_have_count(0)
    ann.tap("Search the threads", "In context")
    expect(ann.page.locator(".linked")).to_contain_text("The candlestick was warm.")
    forum.open_tab(ann, "House")
    ann.page.go_back()
    expect(ann.page.locator(".linked")).to_be_visible()
    ann.page.go_back()
    expect(forum.composer(ann)).to_have_value("I accuse")


def test_a_post_and_a_vote_wait_for_the_server_and_are_made_once(venue, extras):
    party = Party(extras)
    cy = party.open("Cy")
    forum.uncover(cy, "Notebook")
    cy.tap("Notes")
    send = cy.page.locator(".forum-aside .post-composer .main")
    with forum.cut_off(cy):
        forum.composer(cy).fill("Just once")
        cy.double_tap(send)
        forum.vote(cy, "Ann")
        expect(cy.button("Vote for Ann")).to_have_attribute("aria-busy", "true")
        expect(cy.page.get_by_text("Your vote: Ann")).to_have_count(0)
        forum.open_tab(cy, "Notebook")
        cy.sees("Sending…")
        expect(send).to_be_disabled()
    expect(forum.composer(cy)).to_have_value("")
    expect(cy.page.locator(".forum-aside .forum-post")).to_have_count(1)

    forum.open_tab(cy, "Vote")
    cy.sees("Your vote: Ann")
    forum.pick(cy, "Bo")
    cy.sees("For now, your vote is still for Ann.")
    cy.double_tap("Vote for Bo", between=lambda: cy.sees("Your vote: Bo"))

    party.vote(party.plain[:6], "Ann")
    extras.run(party.guests["Lee"].do("leave"))
    venue.pass_shortest()
    expect(cy.page.locator(".player-picker button", has_text="Lee")).to_contain_text("Has left")
    cy.sees("It ends the day at once.")
    forum.vote(cy, "Ann")
    cy.sees("Yours would be the deciding vote.")
    cy.page.go_back()
    expect(cy.page.locator("dialog[open]")).to_have_count(0)
    assert extras.view(party.host).marks["vote"]["s3"] == "s2"
    cy.tap_and_confirm("Vote for Ann")
    cy.is_at("Night 1")
    forum.unfold(cy, "The final count")
    cy.sees("Didn't vote: Ann, Bo, Jo, Kit and Lee.")


def test_a_sealed_phone_shows_nothing_of_a_role_or_an_order(venue, extras):
    party = Party(extras)
    venue.run_out()
    phones = wolf, gatherer, idler = [party.open(name) for name in ("Ann", "Cy", "Di")]
    forum.order(wolf, "Kill", "Ed")
    forum.order(gatherer, "Gather info")
    forum.uncover(idler, "Night")
    idler.sees("Choose what to do")
    extras.act(party.guests["Bo"], "kill", party.seat("Flo"))
    party.say("Bo", "Flo is the better choice.", "den")
    wolf.sees("Your order no longer stands")

    for phone in phones:
        phone.tap("Hide my secrets")
    for tab in ("Talk", "Night", "Private", "Talk"):
        for phone in phones:
            forum.open_tab(phone, tab)
        assert len({phone.page.locator(".room").inner_text() for phone in phones}) == 1


def test_a_link_opens_its_own_games_post_after_the_next_deal(venue, extras):
    party = Party(extras)
    party.say("Di", "Said in the first game.")
    party.say("Bo", "Said in the den.", "den")
    cy = party.open("Cy")
    forum.open_tab(cy, "Talk")
    cy.tap("More for post 1", "Copy link")
    link = cy.copied()
    party.finish()
    cy.is_at("The Town wins")
    extras.deal(party.host)
    party.say("Di", "Said in the second game.")

    # Whoever is still at the result reads on.
    cy.tap("Read the threads", "The den")
    cy.sees("Said in the den.")
    cy.check_accessibility()

    di = party.open("Di")
    di.is_at("Day 1")
    di.visit(link)
    expect(di.page.locator(".linked")).to_contain_text("Said in the first game.")
    di.tap("The end")
    expect(di.page.get_by_role("link", name="Web page")).to_be_visible()

    # The first release's links name no game.
    for choice, words in (("Game 1, finished", "first"), ("Game 2, being played", "second")):
        di.visit(link.removesuffix("&game=1"))
        di.tap(choice)
        expect(di.page.locator(".linked")).to_contain_text(f"Said in the {words} game.")

    extras.run(party.host.do("to-lobby"))
    di.sees("Waiting for Mod to deal")
    di.page.wait_for_function("() => !history.state?.depth")  # the thread's entry has left the history
    di.visit(link.replace("game=1", "game=2"))
    di.sees("This post is from a game that was stopped before its end")
    di.visit(link)
    expect(di.page.locator(".linked")).to_contain_text("Said in the first game.")
