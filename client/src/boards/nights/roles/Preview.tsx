/** A role's card as it is being made, in any of the server's languages. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../../net/api";
import { wordCard } from "../../../net/cards";
import { fetchRulebook, rulebook } from "../../../net/rulebook";
import { DrawnCard } from "../../../parts/Card";
import { language, languages, ownName } from "../../../text/language";
import { Catalogue, type Entries } from "../../../text/template";
import { commonWords, type Fact, inEdition, ruleWords, t } from "../../../text/words";
import type { RoleCard } from "../../../wire";

interface CardLanguage {
  tag: string;
  say(fact: Fact): string;
  teamName(team: string): string;
  picker: ComponentChildren;
}

export function useCardLanguage(wording: Entries): CardLanguage {
  const [wanted, want] = useState(language.value);
  const [other, setOther] = useState<{ tag: string; entries: Entries } | null>(null);
  useEffect(() => {
    if (wanted === language.value) return;
    let current = true;
    const { guide, chosen } = rulebook();
    Promise.all([api.text(wanted), fetchRulebook(guide.id, chosen, wanted)]).then(
      ([common, { text }]) => current && setOther({ tag: wanted, entries: { ...common, ...text } }),
      () => current && want(language.value),
    );
    return () => {
      current = false;
    };
  }, [wanted]);
  const own = { tag: language.value, entries: { ...commonWords.value, ...ruleWords.value } };
  const { tag, entries } = other?.tag === wanted ? other : own;
  const words = new Catalogue({ ...entries, ...inEdition(entries, wording.edition), ...wording }, {}, tag);
  return {
    tag,
    say: ([kind, ...values]) =>
      words
        .fill(`card.${kind}`, values)
        .map(({ text }) => text)
        .join(""),
    teamName: (team) => words.name("teams", team),
    picker: (
      <select
        aria-label={t("ui.editor.language")}
        value={wanted}
        onChange={({ currentTarget }) => want(currentTarget.value)}
      >
        {languages.value.map((it) => (
          <option key={it} value={it}>
            {ownName(it)}
          </option>
        ))}
      </select>
    ),
  };
}

export function LiveCard({
  card,
  name,
  cardLanguage,
}: {
  card: RoleCard;
  name: string;
  cardLanguage: CardLanguage;
}) {
  const text = { ...wordCard(card, cardLanguage.say), team: cardLanguage.teamName(card.team) };
  return (
    <div class="editor-card" lang={cardLanguage.tag}>
      <DrawnCard name={name} icon={card.icon} team={card.team} text={text} />
    </div>
  );
}

/** A phone has no room for the card beside the form, so its sentences go in the sheet's foot. A new one glows. */
export function LiveWords({
  card: { power, wins },
  cardLanguage,
}: {
  card: RoleCard;
  cardLanguage: CardLanguage;
}) {
  const box = useRef<HTMLParagraphElement>(null);
  const sentences = [...power, ...(wins ? [wins] : [])].map(cardLanguage.say);
  const before = useRef(sentences);
  useLayoutEffect(() => {
    const fresh = box.current?.children[sentences.findIndex((it) => !before.current.includes(it))];
    if (fresh instanceof HTMLElement) box.current?.scrollTo({ top: fresh.offsetTop });
    before.current = sentences;
  }, [sentences.join()]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <p class="live-words" ref={box} lang={cardLanguage.tag} role="status" tabIndex={0}>
      {sentences.map((sentence, at) => (
        <span key={`${sentence} ${sentences.slice(0, at).filter((it) => it === sentence).length}`}>
          {sentence}{" "}
        </span>
      ))}
    </p>
  );
}
