"""Ready-made role lists. Each is a ladder: a table takes as many rungs as it has houses.

A rung adds a role, and after a comma may change one that is there already, as `old>new`. `docs/bots.md` has
the balance of every size.
"""

PRESETS = {
    "classic": """
        werewolf  seer  framer  villager  villager
        villager  werewolf,framer>villager  doctor,villager>framer  villager,werewolf>mauler  villager
        werewolf,framer>villager  framer  lookout,framer>howler  jester  framer
        jailer,framer>ravager  mason,villager>mason  framer  werewolf,framer>villager  bodyguard
        framer  archer,framer>mauler  medium  coroner
    """,
    "intrigue": """
        howler  seer  villager  jester  slanderer
        judge  ravager,slanderer>archer  coroner  slanderer  executioner
        doctor  mauler  medium  werewolf  lookout
        witch  werewolf  mason,villager>mason  villager  werewolf
        jailer  framer  bodyguard,framer>mauler  survivor
    """,
    "wildfire": """
        werewolf  seer  villager  witch  survivor
        framer,survivor>villager  ravager,witch>villager,framer>survivor  coroner
        arsonist,survivor>firefighter,werewolf>mauler  villager
        werewolf  villager  lookout  howler  doctor
        werewolf  villager  archer  werewolf  medium
        jailer  mauler  judge  bodyguard
    """,
    "surprise": """
        any-wolf  any-town  any-town  villager  villager
        any-neutral  any-wolf,villager>seer  any-town  any-lesser-evil  any-town
        any-wolf  any-town  any-wolf  any-town  any-town
        any-wolf  any-town  any-neutral  any-wolf  any-town
        any-town  any-wolf  any-town  any-evil
    """,
}


def preset_list(preset: str, houses: int) -> list[str]:
    entries: list[str] = []
    for rung in PRESETS[preset].split()[:houses]:
        added, *changes = rung.split(",")
        for old, new in (change.split(">") for change in changes):
            entries[entries.index(old)] = new
        entries.append(added)
    return entries
