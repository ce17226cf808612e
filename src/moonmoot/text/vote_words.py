"""The words with which people vote, and talk about voting, in English, Spanish and German.

A thread can mix languages, so all three are always read.
"""

import regex


def _any(*alternatives: str) -> str:
    return "(?:" + "|".join(alternatives) + ")"


def _words(words: str) -> str:
    return rf"(?<!\w){_any(*words.split())}(?!\w)"


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


NO_ONE_WORDS = _set(
    """noone nobody none nokill nolynch noelim noelimination noexecution noexe nohang sleep skip pass abstain
    nadie ninguno ninguna enblanco abstencion nolinchar niemand niemanden keiner keinen enthaltung"""
)
"""Folded, and with no spaces."""

EVERYDAY_WORDS = _set(
    """a i an the to for on of in is it be as at by or and but so if no not now me my us we you your he him
    his she her they them this that who what why one all any out off up with was will has had can count counts
    here there later again yet back first last day today someone anyone everyone people mod host town
    analysis history tally record totals list
    el la los las de del que por con un una en es se lo le mi yo ya si al y o todos hoy
    der die das den dem ein eine ich du er sie wir ihr mich dich ihn zu und mit von ist alle heute"""
)
"""One of these is never taken for a name without asking."""

_UNVOTE = _any(
    r"un-?vote|retract|desvoto|desvotar|entvote",
    r"(?:retiro|quito|anulo) (?:mi |el )?voto",
    r"(?:ich (?:ziehe|nehme) )?(?:meine )?stimme (?:\w+ )?zurück(?:gezogen|ziehen)?",
)
_LOOSE_UNVOTE = _any(
    r"unvoting|(?:remov|withdraw|retract|pull|rescind)(?:e|ing)? my vote(?! count)",
    r"tak(?:e|ing) (?:my vote (?:off|back)|back my vote)|(?:retirar|quitar) mi voto",
    r"(?:ziehe|nehme) ich meine stimme (?:\w+ )?zurück",
)
_LOOSE_VOTE = _any(
    r"(?:chang|switch|mov|put|putt|plac|cast|park)(?:e|ing)? (?:my |a )?vote"
    r" (?:back |over )?(?:to|on|onto|for)",
    r"my vote (?:goes|is going|will go) (?:to|on|for)|my vote is for|voting",
    r"(?:cambio|muevo) (?:mi |el )?voto|mi voto (?:va|es)|voy a votar",
    r"(?:ändere|wechsle|setze) meine stimme|meine stimme geht|(?:stimme|wähle|vote) ich",
)
VERB = regex.compile(
    r"(?:(?<![\w/])|(?<=unvote/))(?P<sigil>##? ?|[/!])?"
    + _any(
        rf"(?P<loose_unvote>{_LOOSE_UNVOTE})",
        rf"(?P<unvote>{_UNVOTE}|(?<=[/!#])(?:uv|unv))",
        rf"(?P<loose_vote>{_LOOSE_VOTE})",
        r"(?P<abstain>abstain|me abstengo|ich enthalte mich|enthalte ich mich)",
        r"(?P<vote>(?:re-?)?vote|voto|stimme(?=\s*(?:[:：=]|für|gegen))|wähle|(?<=[/!#])(?:v|votar|stimme))",
        r"(?P<synonym>elim|eliminate|lynch|hang|execute|hammer|linchar|lincho|votar|anklage|lynche)",
        r"(?P<slip>vtoe|voet|ovte|votte|vot|vite|vpte|votó|stime|v(?=:))",
    )
    + r"(?![\w'’])",
    regex.IGNORECASE,
)
"""The name of the group that matches says what kind of verb it is."""

FILLER = regex.compile(
    _words(
        """for to on against lynch kill eliminate elim execute hang out off from vote we
        a al por para contra für gegen an auf den die"""
    )
    + r"[\s:]*",
    regex.IGNORECASE,
)
"""What can come between the verb and the name."""

OPENING = regex.compile(
    r"(?:\P{L}|"
    + _words(
        """ok okay so and then now fine well anyway anyways alright also yeah yes oh right thus therefore
        confirm confirmed final official random i unvote lol ugh meh eh hmm
        pues bueno vale venga entonces y yo desvoto gut dann und na ich meine mi my"""
    )
    + ")*+",
    regex.IGNORECASE,
)
"""What can come before the verb without changing its sense."""

AFTER_UNVOTE = regex.compile(r"\W*(?:unvote|desvoto):? [\w ]{1,30}[,;] ", regex.IGNORECASE)

CLAUSE_BREAK = regex.compile(
    r"[,;…—–(]|\s-+\s|" + _words("so but therefore thus hence pero así aber also deshalb daher"),
    regex.IGNORECASE,
)

CONDITION = regex.compile(
    _words("if unless when whenever otherwise tomorrow si mañana cuando wenn falls sonst morgen"),
    regex.IGNORECASE,
)

HEDGE = regex.compile(
    r"\w(?:n['’]t|['’]d)(?!\w)|"
    + _words(
        r"""not never dont wont didnt cant would could should might may maybe why who did do does want wanted
        was were almost rather either please pls you your u he she they we his her their people everyone
        everybody anyone nobody let['’]?s us (?<!that\s|being\s)said says say wrote writes posted typed?
        typing told tell
        no nunca quizás? qué quieres dijo escribió su tu el ese este
        nicht nie kein keine würde vielleicht warum bitte du er sie seine ihre deine die sagte schrieb"""
    ),
    regex.IGNORECASE,
)
"""Before the verb, these make it a denial, a wish, advice, or a report."""

REPORTING = regex.compile(
    "(?<!that |being )" + _words("said says wrote writes posted typed dijo escribió sagte schrieb"),
    regex.IGNORECASE,
)
REPORT = regex.compile(rf"{REPORTING.pattern}[^\n:]{{0,30}}:\s*\Z", regex.IGNORECASE)

SPEAKER = regex.compile(
    _words("i i['’]m im i['’]ll ill me gonna yo ich") + r"(?:\s+\w+){0,7}\s*\Z", regex.IGNORECASE
)
"""The clause is about its own writer."""

INTENT = regex.compile(
    _words(
        r"""i i['’]?m i['’]?ll will shall must gonna going\sto have\sto got\sto gotta time\sto happy\sto
        let\sme for\snow voy\sa tengo\sque yo ich"""
    )
    + r"(?:\s+(?:am|just|now|still|also|therefore|hereby|go\sahead\sand))*\s*\Z",
    regex.IGNORECASE,
)
"""Just before the verb, these say that the writer is voting now."""
INFINITIVE = regex.compile(_words("to a de zu") + r"\s*\Z", regex.IGNORECASE)
"""Just before the verb, these make it part of a longer sentence, as in "I refuse to vote"."""
REASON = regex.compile(
    r"\s*"
    + _words(
        """because cause cuz bc for since until till as again now obviously obv then anyway instead
        btw lol fos while porque por hasta ya mientras weil wegen da denn bis erstmal"""
    ),
    regex.IGNORECASE,
)
"""After a name, these begin the reason for a vote."""

DENIAL = regex.compile(
    r"\W*" + _words(r"nicht zu(?=\W*$) not(?=\W*$) jk j/k just\skidding kidding es\sbroma scherz"),
    regex.IGNORECASE,
)

ALTERNATIVE = regex.compile(r"(?:[\s,/&+]|" + _words("or and o u y oder und") + ")+", regex.IGNORECASE)

ARTICLE = regex.compile(_words("the a that this those el un die eine") + r"\s*\Z", regex.IGNORECASE)
"""Just before the verb, these make it a noun."""

LABEL = regex.compile(r"\W*(?:(?:post|day|d)\W*)?\d+\W*|.{0,30}\d\W*[:–—-]\s*", regex.IGNORECASE)
"""The start of a line in a list of earlier votes, or of plans."""

AUDIENCE = regex.compile(
    _words("people guys everyone everybody folks all y['’]all please pls plz him her them gente leute bitte"),
    regex.IGNORECASE,
)
"""Soon after the verb, these make it advice to others."""

ARGUMENT = regex.compile(
    r"\s*"
    + _words(
        r"""and\s(?:we|you|the) is(?=\s(?:a|an|not|what|town|innocent|clear)\b) was would leads or
        y\sperdemos und\swir oder"""
    ),
    regex.IGNORECASE,
)
"""After a name, these show that the sentence is about a vote, and isn't one."""
