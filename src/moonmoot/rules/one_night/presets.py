"""Single Night's ready-made decks. Each lists its cards in the order that they join as the table grows."""

from moonmoot.rules.one_night.roles import ROLES

PRESETS = {
    "first-game": """
        werewolf werewolf seer robber troublemaker villager villager insomniac mason minion drunk hunter
        werewolf villager apprentice-seer villager tanner werewolf villager beholder villager werewolf""",
    "classic": """
        werewolf werewolf seer robber troublemaker drunk insomniac minion tanner mason hunter werewolf
        villager apprentice-seer bodyguard dream-wolf prince villager beholder squire revealer villager""",
    "wolf-pack": """
        alpha-wolf mystic-wolf seer robber witch apprentice-seer insomniac revealer dream-wolf
        troublemaker bodyguard cursed beholder minion hunter dire-wolf aura-seer mason squire prince
        investigator drunk""",
    "tricksters": """
        werewolf mystic-wolf robber witch gremlin seer drunk troublemaker tanner insomniac minion
        aura-seer dire-wolf investigator apprentice-tanner revealer hunter alpha-wolf apprentice-seer
        squire beholder prince bodyguard""",
    "chaos": """
        alpha-wolf doppelganger copycat investigator witch mystic-wolf robber tanner gremlin seer cursed
        squire troublemaker hunter dire-wolf revealer drunk apprentice-tanner aura-seer dream-wolf
        bodyguard insomniac prince""",
}


def preset_deck(preset: str, cards: int) -> list[str]:
    deck: list[str] = []
    for role in PRESETS[preset].split():
        if len(deck) + ROLES[role].bundle <= cards:
            deck += [role] * ROLES[role].bundle
    return deck
