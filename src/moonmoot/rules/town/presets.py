"""Ready-made role lists. Each is a ladder: a table takes as many rungs as it has houses.

A rung adds a role, and after a comma may change one that is there already, as `old>new`. `docs/bots.md` has
the balance of every size.
"""

PRESETS = {
    "classic": """
        werewolf  seer  framer  villager  villager
        villager  werewolf,framer>villager  villager  doctor,villager>framer,werewolf>mauler  jester
        werewolf,framer>villager,jester>villager  framer  lookout,framer>howler  jester  framer
        ravager,framer>villager  jailer,villager>framer  mason,villager>mason  werewolf  bodyguard
        archer  mauler  medium  villager
    """,
    "intrigue": """
        howler  seer  villager  jester  slanderer
        judge  ravager,slanderer>archer  coroner  slanderer  executioner
        doctor  mauler  lookout  werewolf,slanderer>medium  jailer
        slanderer  bodyguard  mason,villager>mason,slanderer>werewolf  villager  witch
        werewolf  villager  framer  survivor
    """,
    "wildfire": """
        werewolf  seer  villager  witch  framer
        villager  ravager,witch>villager,framer>survivor  coroner
        arsonist,survivor>firefighter,werewolf>mauler  framer
        werewolf,framer>archer  lookout  villager  howler  doctor
        mauler  witch  werewolf  villager  medium
        mauler  judge  jailer  bodyguard
    """,
    "surprise": """
        any-wolf  any-town  any-town  villager  villager
        any-neutral  any-wolf,villager>seer  any-town  any-lesser-evil  any-town
        any-wolf  any-town  any-wolf  any-town  any-lesser-evil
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
