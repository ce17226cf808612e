"""A game of Manor, as a player who dies, its moderator, a watcher and the table screen see it."""

from tests.engines.targets import css, key

ROLES = ["medium", "card-cop", "recruiter", "bomb", "tracker"]
LONG_STORY = "Der Sturm hatte die Brücke fortgerissen, und im Salon wurde es sehr still. " * 26
POST = "Ich war den **ganzen** Abend in der Bibliothek, und das kann der Butler bezeugen."
KEYBOARD_UP = (320, 320)
# A story of 2,000 letters fits no table screen, so that part of it turns its own pages.
SELF_TURNING = {"cut": ".auto-scroll, .table-screen .story"}
YES = css(".confirm-yes")


def tab(name):
    return css(f"[data-tab={name}]")


def offer(name):
    return css(".offers button", name)


class Game:
    """The first player and the moderator have browsers. The second and third are the wolves."""

    def __init__(self, tour):
        self.tour, self.extras, self.stage = tour, tour.extras, tour.stage
        self.names = tour.names("manor")
        self.mod, self.ann = tour.person("Montgomery"), tour.person(self.names[0])
        self.guests = {}

    def seat(self, index):
        return f"s{index + 1}"

    def enter(self, person):
        return self.extras.run(self.extras.visitors.enter(person.ticket))

    def vote(self, voters, target):
        for voter in voters:
            self.extras.act(self.guests[voter], "vote", self.seat(target))

    def look(self, person, stop, **options):
        """At a stop whose layout is the same at any table."""
        if self.tour.largest:
            person.look(stop, **options)


def tour_manor(tour):
    game = Game(tour)
    _set_up(game)
    _first_day(game)
    _at_the_desk(game)
    _first_night(game)
    _among_the_dead(game)
    _the_end(game)


def _set_up(game):
    mod, ann = game.mod, game.ann
    game.code = mod.open_room("manor")
    mod.tap("ui.part.choice.true")
    mod.sees("ui.part.help.true")
    ann.join(game.code)
    game.guests = dict(enumerate([game.enter(ann), *game.extras.join(game.code, *game.names[1:])]))
    game.host, game.screen = game.enter(mod), game.tour.table_screen(game.code)
    game.extras.run(game.host.do("configure", rules="manor", options={"missed_kill": "none"}))
    ann.sees(css(".people", game.names[-1]))
    ann.look("lobby")
    game.screen.look("lobby")
    ann.tap("ui.invitation.persona")
    ann.sees("ui.invitation.take-name")
    game.look(ann, "persona", sizes=["small"])
    ann.close_sheet()

    mod.tap("ui.setup.title", "ui.set-up.clock")
    mod.type(key("ui.set-up.day_seconds", inside=".entry"), "9999")
    mod.press("Enter")
    mod.sees("ui.set-up.out-of-range")
    game.look(mod, "set-up")
    mod.tap("ui.set-up.undo-field", "ui.done")
    seed = 0 if game.tour.largest else 6  # with which the Bomb takes a bystander
    game.stage.fix_deal(ROLES + ["vanilla"] * (len(game.names) - len(ROLES)), seed=seed)
    mod.tap("ui.lobby.start")


def _first_day(game):
    mod, ann, screen, extras = game.mod, game.ann, game.screen, game.extras
    ann.sees("ui.cover.open")
    game.look(ann, "seal")
    ann.tap("ui.cover.open")
    ann.sees("ui.notebook.unknown")
    game.look(ann, "notebook")
    ann.tap("ui.role.onward")
    screen.sees(css(".forum-table"))
    game.look(screen, "arrival")

    extras.say(game.guests[1], f"@{game.names[0]} {POST}\n\nVote: {game.names[3]}")
    ann.tap(key("ui.post.more", number=1))
    ann.sees("ui.post.link")
    game.look(ann, "a post")
    ann.tap("ui.bookmarks.add")
    ann.tap("ui.post.tally")
    ann.sees("ui.vote.paste")
    game.look(ann, "the tally at a post", sizes=["small"])
    ann.back()
    ann.tap("ui.quotes.add")
    ann.sees(css(".collected-quotes"))
    game.look(ann, "a chosen post", sizes=["small"])
    ann.tap(css(".collected-quotes .button"))
    ann.sees("ui.compose.replying")
    game.look(ann, "composer", sizes=["small", KEYBOARD_UP, "laptop"])
    ann.double_tap(css(".post-composer .main"))
    ann.sees(css(".forum-post.mine"))
    ann.type(
        "ui.compose.in.day", f"[quote=Bo][b]Nein[/b][/quote] Ich war ||allein||.\nStimme: {game.names[3]}?"
    )
    ann.sees(css(".post-preview .alarm"))
    game.look(ann, "a preview", sizes=["small", KEYBOARD_UP], covering=".catch-up-tool")
    ann.tap(css(".post-composer .main"))
    ann.sees("ui.typed.not-a-vote")
    game.look(ann, "a question")
    ann.tap("ui.typed.not-a-vote")
    ann.tap("ui.search.title")
    ann.type("ui.search.words", "Butler")
    ann.sees("ui.post.open")
    game.look(ann, "search")
    ann.back()
    ann.sees_no("ui.search.words")

    game.stage.advance(60)
    mod.tap(tab("desk"), "ui.cover.open", "actions.story.name")
    mod.type("ui.choice.words", LONG_STORY)
    mod.tap(css("dialog .button.main"), YES)
    ann.sees(css(".told-story"))
    game.look(ann, "a long story")

    # Every kind of absence, and votes that are scattered.
    last = len(game.names) - 1
    (substitute,) = extras.join(game.code, "Ingeborg")
    extras.run(game.host.do("substitute", seat=game.seat(last), member=substitute.id))
    extras.run(game.guests[last - 1].do("leave"))
    game.vote([2], 3)
    for voter in range(4, last - 1):
        game.vote([voter], 4 + (voter - 3) % 5)
    ann.tap(css(".catch-up-tool button"))
    ann.sees("ui.catch-up.vote")
    ann.look("catching up")
    ann.tap("ui.catch-up.page.bookmarks")
    ann.sees(css(".bookmark"))
    game.look(ann, "bookmarks", sizes=["small"])
    ann.back()
    ann.tap(tab("act"), offer(game.names[3]))
    ann.look("vote")
    screen.look("a scattered vote", excused=SELF_TURNING)
    mod.tap(tab("players"), "ui.players.page.list", key("ui.host.more", name=game.names[1]))
    mod.sees("ui.seat.substitute")
    mod.look("guests")

    game.stage.pass_shortest()
    needed = len(game.names) // 2 + 1
    game.vote(range(4, needed + 1), 3)
    ann.sees(key("ui.vote.of", count=needed - 1, needed=needed))
    ann.tap("ui.vote.for")
    ann.sees("ui.vote.end-day")
    game.look(ann, "the deciding vote")
    ann.tap(YES)
    ann.sees("facts.died-by-bomb")
    ann.look("twilight")
    ann.tap("ui.vote.final")
    ann.sees("ui.vote.abstained")
    game.look(ann, "final count", sizes=["small"])
    screen.look("twilight", excused=SELF_TURNING)


def _at_the_desk(game):
    mod = game.mod
    mod.tap(tab("desk"), "ui.moderate.page.rooms", "ui.rooms.new")
    mod.type("ui.rooms.name", "Die Billardgesellschaft")
    mod.tap(offer(game.names[1]), offer(game.names[3]))
    mod.sees("ui.rooms.mixed")
    game.look(mod, "a new room", sizes=["small"])
    mod.tap("ui.rooms.open")
    mod.sees("ui.rooms.read")
    game.look(mod, "rooms", sizes=["small"])
    mod.tap("ui.moderate.page.schedule", "ui.schedule.new", "ui.schedule.when.time")
    mod.type("ui.choice.words", POST)
    game.look(mod, "scheduling", sizes=["small"])
    mod.tap("ui.schedule.when.night", "ui.schedule.save")
    mod.sees("ui.schedule.edit")
    game.look(mod, "scheduled posts", sizes=["small"])
    mod.tap("ui.schedule.cancel", YES, "ui.moderate.page.quiet")
    mod.sees("ui.quiet.by-night.true")
    game.look(mod, "quiet players", sizes=["small", "laptop"])
    mod.tap("ui.moderate.page.game")


def _first_night(game):
    mod, ann, extras = game.mod, game.ann, game.extras
    dead = extras.view(game.host).marks["dead"]
    assert not {"s1", "s2", "s3"} & set(dead), "The tour needs a seed with which the blast takes a bystander."
    ann.tap(tab("act"), "actions.target.name", offer(game.names[1]))
    ann.look("order")
    ann.tap("ui.night.confirm")
    ann.sees("ui.night.receipt")
    extras.act(game.guests[1], "kill", game.seat(0))
    extras.say(game.guests[1], POST, "den")

    mod.tap(tab("private"), "channels.den.name")
    mod.sees(css(".forum-aside .forum-post"))
    game.look(mod, "den")
    game.stage.run_out()
    mod.tap(tab("desk"))
    mod.sees("actions.continue.name")
    game.look(mod, "review")
    mod.tap("actions.grant.name", "roles.doctor.name")
    game.look(mod, "grant a role")
    mod.back()
    ann.sees("ui.review.reading")
    game.look(ann, "before dawn", sizes=["small"])
    mod.tap("actions.continue.name", YES)
    game.screen.sees(key("ui.phase.day", day=2))
    game.look(game.screen, "dawn")


def _among_the_dead(game):
    ann, extras = game.ann, game.extras
    ann.tap("ui.talk.dead")
    ann.type(css(".forum-aside .post-composer textarea"), POST)
    game.look(ann, "graveyard", sizes=["small", KEYBOARD_UP, "laptop"])
    ann.tap(css(".forum-aside .post-composer .main"))
    ann.sees(css(".forum-aside .forum-post"))
    ann.tap(tab("players"))
    ann.sees(css(".turned"))
    ann.look("cards")

    game.vote([2], 1)
    game.stage.run_out()
    ann.sees(key("ui.phase.night", day=2))
    ann.tap(tab("act"))
    ann.type("ui.message.label", POST)
    game.look(ann, "seance")
    ann.tap(tab("role"), "ui.role.page.log")
    ann.sees("ui.role.silence")
    game.look(ann, "diary", sizes=["small"])
    extras.run(game.host.skip_to("day"))

    # The moderator's browser has done its part, and goes on as a watcher's.
    (watcher,) = extras.join(game.code, "Zoë")
    game.mod.remember(tickets=[watcher.ticket])
    game.mod.visit(f"/{game.code}")
    game.mod.sees("ui.talk.watching")
    game.look(game.mod, "watching")


def _the_end(game):
    ann, screen = game.ann, game.screen
    dead = game.extras.view(game.host).marks["dead"]
    game.vote([next(index for index in range(4, 7) if game.seat(index) not in dead)], 2)
    game.stage.run_out()
    for person in (ann, screen):
        person.sees("facts.town-wins")
        person.look("the end", excused=SELF_TURNING)
    ann.tap("ui.cards.every")
    ann.aim(css(".card-board .turned"))
    game.look(ann, "every card")

    ann.visit(ann.copy("ui.again.share"))
    ann.tap(key("facts.chapter-day", **{"0": 1}))
    ann.aim(css(".story-scenes li", nth=2))
    ann.look("replay")
    ann.tap("ui.record.open")
    ann.sees(css(".forum-post"))
    game.look(ann, "record")
    ann.tap("channels.graveyard.name")
    ann.sees(css(".forum-post", game.names[0]))
    ann.back()
    ann.sees("facts.town-wins")

    # After the next deal, a link that names no game asks which one it means.
    game.stage.fix_deal()
    game.extras.deal(game.host)
    ann.visit(f"/{game.code}#post=day-1.1")
    ann.sees("ui.earlier-post.which")
    game.look(ann, "which game", sizes=["small"])
    ann.tap("ui.earlier-post.finished")
    ann.sees(css(".linked", game.names[1]))
