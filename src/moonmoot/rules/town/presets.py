"""Ready-made role lists. Each is a ladder: a table takes as many rungs as it has houses."""

PRESETS = {
    "classic": """
        werewolf seer villager villager villager   villager doctor werewolf lookout villager
        jailer mauler mason mason jester   howler bodyguard archer serial-killer medium
        ravager coroner judge framer
    """,
    "intrigue": """
        howler seer judge villager jester   archer slanderer doctor ravager coroner
        executioner lookout witch medium mauler   jailer bodyguard mason mason werewolf
        framer villager survivor werewolf
    """,
    "wildfire": """
        werewolf seer doctor villager villager   villager arsonist firefighter ravager coroner
        lookout jailer mauler survivor archer   bodyguard serial-killer howler medium witch
        mason mason werewolf judge
    """,
    "surprise": """
        any-wolf seer any-town any-town villager   any-neutral any-town any-town any-wolf any-town
        any-lesser-evil any-town any-evil any-town any-wolf   any-town any-town any-neutral any-town any-wolf
        any-town any-town any-lesser-evil any-wolf
    """,
}


def preset_list(preset: str, houses: int) -> list[str]:
    entries = PRESETS[preset].split()[:houses]
    return ["villager" if entry == "mason" and entries.count(entry) == 1 else entry for entry in entries]
