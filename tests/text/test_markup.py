from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moonmoot.text.markup import as_html, plain_text
from moonmoot.text.structure import DEEPEST, MOST_MARKS

LINK = '<a rel="noopener noreferrer nofollow" target="_blank" href="https://example.org">'
SPOILER = '<details class="spoiler"><summary>Spoiler</summary>'


@pytest.mark.parametrize(
    ("post", "html"),
    [
        ("**so** [it](https://example.org)", f"<p><strong>so</strong> {LINK}it</a></p>"),
        ("[B]a[/B][i]b[/i][u]c[/u][s]d[/s]", "<p><strong>a</strong><em>b</em><u>c</u><s>d</s></p>"),
        ("[b]a[i]b[/b]c[/i]", "<p><strong>a<em>b</em></strong><em>c</em></p>"),
        ("[b]a\n\nb[/b]", "<p><strong>a</strong></p><p><strong>b</strong></p>"),
        ("a[i] and [Blank]", "<p>a[i] and [Blank]</p>"),
        ("__a__ ~~b~~", "<p><u>a</u> <s>b</s></p>"),
        ("-# a\nb", "<p><small>a</small><br>b</p>"),
        ("a\n>>> b\n\nc", "<p>a</p><blockquote><p>b</p><p>c</p></blockquote>"),
        ("> a\nb", "<blockquote><p>a<br>b</p></blockquote>"),
        (
            '[quote="Ann, post: 4"]\n[quote]a[/quote]\nb\n[/quote]\nc',
            "<blockquote><cite>Ann</cite><blockquote><p>a</p></blockquote><p>b</p></blockquote><p>c</p>",
        ),
        ("[quote=Bo post_id=3]a", "<blockquote><cite>Bo</cite><p>a</p></blockquote>"),
        ("> [quote]a\n\nb", "<blockquote><blockquote><p>a</p></blockquote></blockquote><p>b</p>"),
        ("a ||b|| c || d", f'<div class="paragraph">a {SPOILER}<span>b</span></details> c || d</div>'),
        ("[spoiler]a[/spoiler]", f"{SPOILER}<p>a</p></details>"),
        ("[code][b]*a*[/b][/code]", "<pre><code>[b]*a*[/b]</code></pre>"),
        ("```a b```c", "<pre><code>a b</code></pre><p>c</p>"),
        ("`[code]` a", "<p><code>[code]</code> a</p>"),
        ("[url]https://example.org[/url]", f"<p>{LINK}https://example.org</a></p>"),
        ("[url=https://example.org]a[/url]", f"<p>{LINK}a</a></p>"),
        ("[color=#00f]a[/color][color=black]b[/color]", '<p><span class="colour-blue">a</span>b</p>'),
        ("[size=150]a[/size][size=1]b[/size]", '<p><span class="large">a</span><small>b</small></p>'),
        ("[list]\n[*]a\n[*]b\n[/list]", "<ul><li>a</li><li>b</li></ul>"),
        ("3. a\n4. b", '<ol start="3"><li>a</li><li>b</li></ol>'),
        ("[v]Bo[/v] now", '<p><strong class="vote-tag">Vote: Bo</strong> now</p>'),
    ],
)
def test_a_post_is_drawn(post, html):
    assert as_html(post).replace("\n", "") == html


@pytest.mark.parametrize(
    "post",
    [
        "<script>alert(1)</script>",
        "[x](javascript:alert(1))",
        "[url=javascript:alert(1)]x[/url]",
        "![x](data:image/png;base64,AA)",
        "<img src=x>",
        '[color=x" onclick="y]a[/color]',
        "&#xFDD0;7&#xFDD1;",
    ],
)
def test_a_post_cannot_bring_markup_of_its_own(post):
    assert as_html(post).count("<") == len(["<p>", "</p>"])


class Checker(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = []

    def handle_starttag(self, tag, attrs):
        assert {name for name, _ in attrs} <= {"class", "start", "rel", "target", "href"}
        assert dict(attrs).get("href", "http").lower().startswith("http")
        self.open += [] if tag in ("br", "hr") else [tag]

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


NAMES = ["b", "quote", "spoiler", "list", "code", "url", "v", "size"]
PIECES = [
    *(form.format(name) for name in NAMES for form in ("[{}]", "[/{}]", '[{}=https://a"<i>]')),
    *("[*]", "||", "**", "__", "`", "```", "> ", ">>> ", "- ", "-# ", "\n", "\n\n", "a", "[", "](https://a)"),
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=25).map("".join))
def test_any_post_is_drawn_as_well_formed_html(post):
    checker = Checker()
    checker.feed(as_html(post))
    assert checker.open == []


@pytest.mark.parametrize(
    "post",
    ["|a" * 200 + "\n" + "|-" * 200 + "\n" + "a\n" * 200, f"[a]: https://{'x' * 999}\n\n" + "[a] " * 200],
    ids=["table", "references"],
)
def test_a_post_does_not_swell(post):
    assert len(as_html(post)) < 3 * len(post)


@pytest.mark.parametrize("opener", ["[quote]", "> "])
def test_deep_quotations_keep_their_words_and_stay_quoted(opener):
    post = opener * 300 + "deep"
    assert DEEPEST <= as_html(post).count("<blockquote>") <= DEEPEST + 1
    assert (plain_text(post), plain_text(post, quotes=False)) == ("deep", "")


def test_a_post_with_too_many_marks_is_shown_as_typed():
    assert "<strong>" in as_html("[" * (MOST_MARKS - 2) + "**a**")
    assert as_html("[" * MOST_MARKS + "**a**") == f"<p>{'[' * MOST_MARKS}**a**</p>\n"


def test_plain_text_has_the_words_without_the_markup():
    post = "[quote=Ann]No.[/quote]**Bo** is [i]shif[/i]ty\n\n- ||very||"
    assert plain_text(post) == "No.\nBo is shifty\nvery"
    assert plain_text(post, quotes=False) == "Bo is shifty\nvery"
