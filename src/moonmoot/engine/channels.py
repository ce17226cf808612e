"""Who may speak and hear. The rooms keep the posts, and ask these marks and nothing else.

A channel's id is a kind, and perhaps a hyphen and a value: `den`, `day-2`, `house-s4`.
"""

from moonmoot.engine.marks import Mark

PUBLIC_CHANNELS: Mark[tuple[str, ...]] = Mark("public-channels", ())
"""On the table: the channels that everybody can read, spectators too."""
HEARS: Mark[tuple[str, ...]] = Mark("hears", ())
"""On a seat: the private channels that it hears now. A post is for those who hear it as it is made."""
SPEAKS: Mark[tuple[str, ...]] = Mark("speaks", ())
"""On a seat: the channels, public or private, that it may speak in now."""
UNNAMED: Mark[tuple[str, ...]] = Mark("unnamed", ())
"""On a seat: those of `SPEAKS` in which its posts carry no name."""
