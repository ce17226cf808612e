"""What one member is told by DM. It is made from their own view alone."""

from moonmoot.discord import dossier
from moonmoot.discord.boards import played_here
from moonmoot.discord.deliveries import Board, Cursor, Plan
from moonmoot.discord.messages import lines
from moonmoot.discord.narration import POSTS_AT_ONCE
from moonmoot.discord.prompts import question
from moonmoot.discord.words import Words, moment, own, plain
from moonmoot.engine.channels import HEARS, PUBLIC_CHANNELS
from moonmoot.engine.events import MODERATOR
from moonmoot.engine.marks import DEAD, ROLE
from moonmoot.engine.view import View
from moonmoot.protocol.messages import MemberView
from moonmoot.rooms.following import RoomSnapshot
from moonmoot.rooms.posts.permissions import NOTES

LONGEST_WARNING = 3 * 3_600_000
SHORTEST_WARNING = 30_000


def reminder_time(view: View) -> int | None:
    """A quarter of the phase before its deadline, the same for everybody."""
    clock = view.clock
    if clock is None or clock.deadline is None or not Words(view).guide.by_post:
        return None
    warning = min(clock.length // 4, LONGEST_WARNING)
    return clock.deadline - warning if warning >= SHORTEST_WARNING else None


async def whisper(
    plan: Plan, reading: RoomSnapshot, member: MemberView, tag: str, home: int, now: int
) -> None:
    game = reading.game
    if (plan.cursor.game, plan.cursor.seat) != (game and game.id, member.seat):
        plan.show(None)
        plan.cursor = Cursor(game.id if game else None, reading.room.games, member.seat)
    if game is None:
        return
    view = game.view(member.seat)
    words = Words(view)
    if not played_here(words.guide):
        return
    if member.seat:
        _news(plan, view, words, home)
    stood_in = member.seat in reading.room.stand_ins and not view.ending
    if stood_in and plan.first_time(f"stand-in-{view.phase.day}"):
        plan.send(own("card.stood-in"))
    _prompt(plan, view, tag, now)
    await _posts(plan, reading, member, view)


def _news(plan: Plan, view: View, words: Words, home: int) -> None:
    seat, told = view.seat or "", dossier.secrets(view)
    greeting = ""
    if plan.first_time("greeting"):
        name = own("card.moderator") if seat == MODERATOR else own("card.player", words.who(seat), home)
        greeting = lines(own("card.title", words.title), name)
    card = dossier.role_card(view) if not view.ending else ""
    news = [greeting, card if card and plan.first_time(card) else ""]
    news.append(dossier.findings(view, told[plan.cursor.told :]))
    plan.cursor.told = len(told)
    if greeting and not card and seat != MODERATOR and not view.get(ROLE, seat):
        news.append(own("card.untold"))
    if view.ending:
        if (verdict := view.ending.verdicts.get(seat)) and plan.first_time("verdict"):
            news.append(
                own("end.you-won" if verdict.won else "end.you-lost", words.say(verdict.reason), home)
            )
    elif seat != MODERATOR:
        if view.get(DEAD, seat) and plan.first_time("dead"):
            news.append(own("card.dead", words.name("roles", view.get(ROLE, seat))))
        for channel in view.get(HEARS, seat):
            if plan.first_time(channel):
                news.append(own("card.channel", plain(words.channel(channel))))
    plan.send(lines(*news))


async def _posts(plan: Plan, reading: RoomSnapshot, member: MemberView, view: View) -> None:
    passed, fresh = plan.cursor.posts, []
    for channel in reading.channels(member.id):
        if channel not in (NOTES, *view.get(PUBLIC_CHANNELS)):
            for post in await reading.posts(member.id, channel, passed.get(channel, 0), POSTS_AT_ONCE):
                passed[channel] = post.number
                if not (post.origin and post.member == member.id):  # they typed that one right here
                    fresh.append(post)
    plan.send(lines(*(dossier.relayed(view, post) for post in sorted(fresh, key=lambda post: post.at))))


def _prompt(plan: Plan, view: View, tag: str, now: int) -> None:
    asked = question(tag, plan.cursor.number, view)
    if asked is None:
        plan.show(None)
        return
    serial, known = view.phase.serial, plan.cursor.board
    name = f"{plan.cursor.number}/{view.seat}/phase-{serial}"
    plan.show(Board(name, asked.message(), lines(asked.words.heading(view)[0], asked.standing())))
    due, deadline = reminder_time(view), view.clock and view.clock.deadline
    if due and deadline and due <= now < deadline and plan.first_time(f"reminder-{serial}"):
        owed = any(not choice.aside for choice in asked.prompt.choices) and not asked.answer
        if owed and known and known.name == name:  # a prompt that has only just come is reminder enough
            plan.send(own("reminder", moment(deadline)), reply_to=name)
