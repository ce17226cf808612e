/** The parts of the set-up that have a field for each card: the theme's names, and the cards that a moderator fixes. */
import { rulebook } from "../../net/rulebook";
import { Disclosure } from "../../parts/Disclosure";
import { useRoom } from "../../room/context";
import { nameIn, roleName, t } from "../../text/words";
import { InputField, SelectField } from "../nights/setup/fields";
import { CardIcon, categories } from "./Cards";
import { type ManorForm, type ThemeTable, withEntry } from "./options";

export function ThemeFields({ options: { theme }, change }: ManorForm) {
  const { guide, text } = rulebook();
  const tables: [ThemeTable, string[]][] = [
    ["categories", categories()],
    ["cards", guide.cards.map(({ id }) => id)],
    ["roles", guide.roles.map(({ id }) => id)],
  ];
  return (
    <Disclosure title={t("ui.set-up.theme")}>
      <p class="fine">{t("ui.set-up.theme-help")}</p>
      {(["place", "narrator"] as const).map((key) => (
        <InputField
          key={key}
          name={key}
          value={theme[key]}
          placeholder={text[`theme.${key}.name`]}
          onChange={(name) => change({ theme: { ...theme, [key]: name.trim() || null } })}
        />
      ))}
      {tables.map(([table, ids]) => (
        <Disclosure key={table} title={t(`ui.set-up.rename.${table}`)}>
          {ids.map((id) => (
            <InputField
              key={id}
              name={`${table}/${id}`}
              label={text[`${table}.${id}.name`] ?? id}
              value={theme[table][id] ?? null}
              onChange={(name) => change({ theme: { ...theme, [table]: withEntry(theme[table], id, name) } })}
            />
          ))}
        </Disclosure>
      ))}
    </Disclosure>
  );
}

export function FixedCards({ options: { ties, in_play }, change }: ManorForm) {
  const { guide } = rulebook();
  const all = guide.cards.map(({ id }) => id);
  const inPlay = in_play.length ? in_play : all;
  const roles = Object.fromEntries(guide.roles.map(({ id }) => [id, roleName(id)]));
  const toggle = (card: string) => {
    const left = all.filter((other) => inPlay.includes(other) !== (other === card));
    change({ in_play: left.length === all.length ? [] : left });
  };
  if (!useRoom().room.moderating) return <p class="fine">{t("refusals.needs-moderator")}</p>;
  return (
    <>
      <p class="fine">{t("ui.set-up.fixed-help")}</p>
      <Disclosure title={t("ui.set-up.in-play", { count: inPlay.length })}>
        <div class="offers">
          {all.map((card) => (
            <button
              key={card}
              type="button"
              aria-pressed={inPlay.includes(card)}
              onClick={() => toggle(card)}
            >
              <CardIcon of={card} />
              <bdi>{nameIn("cards", card)}</bdi>
            </button>
          ))}
        </div>
      </Disclosure>
      <Disclosure title={t("ui.set-up.ties", { count: Object.keys(ties).length })}>
        {all.map((card) => (
          <SelectField
            key={card}
            label={t("ui.set-up.carries", { card })}
            value={ties[card] ?? ""}
            names={{ "": t("ui.set-up.by-chance"), ...roles }}
            onChange={(role) => change({ ties: withEntry(ties, card, role) })}
          />
        ))}
      </Disclosure>
    </>
  );
}
