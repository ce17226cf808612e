/** The parts of the set-up that go card by card: the theme's names, and what a moderator fixes. */
import { rulebook } from "../../net/rulebook";
import { useRoom } from "../../room/context";
import { nameIn, roleName, t } from "../../text/words";
import { ClueIcon, categories } from "./Cards";
import { Entry, Pick } from "./fields";
import { type Form, type ThemeTable, withEntry } from "./options";
import { Fold } from "./Pane";

export function Theme({ options: { theme }, change }: Form) {
  const { guide, text } = rulebook();
  const tables: [ThemeTable, string[]][] = [
    ["categories", categories()],
    ["cards", guide.cards.map(({ id }) => id)],
    ["roles", guide.roles.map(({ id }) => id)],
  ];
  return (
    <Fold title={t("ui.set-up.theme")}>
      <p class="fine">{t("ui.set-up.theme-help")}</p>
      {(["place", "narrator"] as const).map((key) => (
        <Entry
          key={key}
          name={key}
          label={t(`ui.set-up.${key}`)}
          value={theme[key]}
          placeholder={text[`theme.${key}.name`]}
          onChange={(name) => change({ theme: { ...theme, [key]: name.trim() || null } })}
        />
      ))}
      {tables.map(([table, ids]) => (
        <Fold key={table} title={t(`ui.set-up.rename.${table}`)}>
          {ids.map((id) => (
            <Entry
              key={id}
              name={`${table}/${id}`}
              label={text[`${table}.${id}.name`] ?? id}
              value={theme[table][id] ?? null}
              onChange={(name) => change({ theme: { ...theme, [table]: withEntry(theme[table], id, name) } })}
            />
          ))}
        </Fold>
      ))}
    </Fold>
  );
}

export function FixedCards({ options: { ties, in_play }, change }: Form) {
  const { guide } = rulebook();
  const all = guide.cards.map(({ id }) => id);
  const inPlay = in_play.length ? in_play : all;
  const roles = {
    "": t("ui.set-up.by-chance"),
    ...Object.fromEntries(guide.roles.map(({ id }) => [id, roleName(id)])),
  };
  const toggle = (card: string) => {
    const left = all.filter((other) => inPlay.includes(other) !== (other === card));
    change({ in_play: left.length === all.length ? [] : left });
  };
  if (!useRoom().room.moderating) {
    return (
      <Fold title={t("ui.set-up.fixed")}>
        <p class="fine">{t("refusals.needs-moderator")}</p>
      </Fold>
    );
  }
  return (
    <Fold title={t("ui.set-up.fixed")}>
      <p class="fine">{t("ui.set-up.fixed-help")}</p>
      <Fold title={t("ui.set-up.in-play", { count: inPlay.length })}>
        <div class="offers">
          {all.map((card) => (
            <button
              key={card}
              type="button"
              aria-pressed={inPlay.includes(card)}
              onClick={() => toggle(card)}
            >
              <ClueIcon of={card} />
              <bdi>{nameIn("cards", card)}</bdi>
            </button>
          ))}
        </div>
      </Fold>
      <Fold title={t("ui.set-up.ties", { count: Object.keys(ties).length })}>
        {all.map((card) => (
          <Pick
            key={card}
            label={t("ui.set-up.carries", { card })}
            value={ties[card] ?? ""}
            names={roles}
            onChange={(role) => change({ ties: withEntry(ties, card, role) })}
          />
        ))}
      </Fold>
    </Fold>
  );
}
