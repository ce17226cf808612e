"""What is said under a post whose typed vote wasn't cast: a remark, or a question that one tap settles."""

from functools import partial

from discord.utils import as_chunks

from moonmoot.discord.render.messages import (
    MOST_IN_ROW,
    MOST_OPTIONS,
    Button,
    Menu,
    MessageBody,
    Row,
    custom_id,
)
from moonmoot.discord.render.text import GameText, escape, phrase
from moonmoot.engine.marks import DEAD, NO_ONE
from moonmoot.engine.view import View
from moonmoot.protocol.posts import Post
from moonmoot.rules.many_nights.marks import ACCUSED, NEEDED
from moonmoot.text.votes import UNVOTE, offered

NOT_A_VOTE = "-"


def answer_label(words: GameText, choice: str) -> str:
    if choice == UNVOTE:
        return words.action_label(UNVOTE)
    return phrase("posts.vote-for", words.label("who", choice))


def outcome(view: View, post: Post, tag: str, game: int) -> MessageBody:
    assert post.echo
    words, choices = GameText(view), offered(post.echo)
    if choices is None:
        return MessageBody(phrase("posts.echo", words.say(post.echo)))

    def settle(choice: object) -> str:
        return custom_id("settle", tag, game, post.channel, post.number, choice)

    label = partial(answer_label, words)
    dismiss = Button(phrase("buttons.not-a-vote"), settle(NOT_A_VOTE))
    rows: list[Row] = [(*(Button(label(it), settle(it), "primary") for it in choices), dismiss)]
    if not 0 < len(choices) < MOST_IN_ROW:
        shares = enumerate(as_chunks(choices or _candidates(view, post.seat), MOST_OPTIONS))
        menus = (
            Menu(words.action_label("vote"), settle(n), {it: label(it) for it in share})
            for n, share in shares
        )
        rows = [*((menu,) for menu in menus), (dismiss,)]
    return MessageBody(phrase("posts.question", escape(post.name), words.say(post.echo)), tuple(rows))


def _candidates(view: View, voter: str | None) -> list[str]:
    """Whom the voter may vote for, as far as a spectator can tell.

    The room refuses any that the voter isn't offered.
    """
    living = [seat for seat in view.get(ACCUSED) or view.seats if not view.get(DEAD, seat)]
    return [*(seat for seat in living if seat != voter), NO_ONE] if view.get(NEEDED) else living


def settled(view: View, post: Post) -> MessageBody:
    """What is left of a question that can no longer be answered."""
    if post.hidden or not post.echo or offered(post.echo) is not None:
        return MessageBody(phrase("posts.unanswered"))
    return MessageBody(phrase("posts.settled", GameText(view).say(post.echo)))
