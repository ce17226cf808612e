/** How to play, and every role and ruling, from the same text as the cards. */
import type { ComponentChildren } from "preact";
import { loadRules } from "../boards/load";
import { guides } from "../net/rulebook";
import { Link, OptionGroup } from "../parts/controls";
import { Fetched } from "../parts/Fetched";
import { RoleList } from "../parts/RoleList";
import { activateRules, type Rules } from "../room/board";
import { redirect } from "../router";
import { namesIn, t } from "../text/words";
import { Article } from "./Article";

interface Props {
  title: string;
  rules: string;
  addressFor(rules: string): string;
  children(loaded: Rules): ComponentChildren;
}

function ManualPage({ title, rules, addressFor, children }: Props) {
  async function load() {
    const loaded = await loadRules(rules);
    activateRules(loaded);
    return loaded;
  }
  return (
    <Fetched key={rules} load={load}>
      {(loaded) => (
        <Article title={title}>
          <OptionGroup
            legend={t("ui.setup.game")}
            help={t(`games.${rules}.pitch`)}
            values={guides.value.map(({ id }) => id)}
            chosen={rules}
            label={(id) => t(`games.${id}.name`)}
            onChoose={(id) => redirect(addressFor(id))}
          />
          {children(loaded)}
        </Article>
      )}
    </Fetched>
  );
}

export function HowToPlay({ rules }: { rules: string | null }) {
  return (
    <ManualPage
      title={t("ui.how.title")}
      rules={rules ?? guides.value[0]?.id ?? ""}
      addressFor={(id) => `/how-to-play?game=${id}`}
    >
      {({ board: { Primer }, rulebook: { guide } }) => (
        <>
          <Primer />
          <div class="buttons">
            <Link to={`/roles/${guide.id}`} class="button">
              {t("ui.roles.all")}
            </Link>
            <Link to={`/?game=${guide.id}`} class="button main">
              {t("ui.how.play")}
            </Link>
          </div>
        </>
      )}
    </ManualPage>
  );
}

export function Roles({ rules }: { rules: string }) {
  return (
    <ManualPage title={t("ui.roles.all")} rules={rules} addressFor={(id) => `/roles/${id}`}>
      {({ rulebook: { guide } }) => (
        <>
          <RoleList rulings roles={guide.roles.map((role) => [role, 1])} />
          <section class="stack">
            <h2 class="eyebrow ruled">{t("ui.roles.rulings")}</h2>
            {namesIn("rulings", "title").map((ruling) => (
              <div key={ruling} class="panel">
                <h3>{t(`rulings.${ruling}.title`)}</h3>
                <p>{t(`rulings.${ruling}.text`)}</p>
              </div>
            ))}
          </section>
        </>
      )}
    </ManualPage>
  );
}
