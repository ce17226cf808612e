/** What a player knows: their role, what they did and learned each night, and their own notes. */

import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import { useDraft } from "../../room/drafts";
import { FactText, formatFact, t } from "../../text/words";
import type { View } from "../../wire";
import { NOTES } from "../nights/seats";
import { dayOf, latestThread } from "./channels";
import { sortChoices } from "./choices";
import { useForum } from "./context";
import { type LogPage, logPages } from "./log";
import { OtherChoices } from "./OtherChoices";
import { PageTabs } from "./PageTabs";
import { Pane } from "./Pane";
import { PrivateThread } from "./PrivateThread";
import { RoleSummary } from "./RoleSummary";
import { useRoleRead } from "./reminders";
import { useSlots } from "./slots";
import { turnsOf } from "./turns";

export function RolePane({ game }: { game: View }) {
  const { RolePage } = useSlots();
  const { openTab } = useForum();
  const [page, setPage] = useDraft("role-page", "summary");
  const { never, outdated, markRead } = useRoleRead(game);
  const [firstLook] = useState(never);
  useEffect(markRead, [outdated]);

  const label = (it: string) => t(`ui.role.page.${it}`);
  const head = (
    <PageTabs pages={["summary", "log", "notes"]} chosen={page} label={label} onChoose={setPage} />
  );
  if (page === "notes") {
    const about = <p class="aside-note fine">{t("ui.role.about-notes")}</p>;
    return <PrivateThread game={game} channel={NOTES} head={head} opening={about} />;
  }
  const log = logPages(game);
  if (page === "log") return <Pane head={head}>{log.map(drawLogPage)}</Pane>;
  const onward = (
    <div class="when-narrow">
      <Button look="main" onClick={() => openTab("talk")}>
        {t("ui.role.onward")}
      </Button>
    </div>
  );
  const lastNight = turnsOf(game).turnOfDay(dayOf(latestThread(game))) - 1;
  const results = log.filter(({ turn }) => turn > 0 && turn === lastNight).map(drawLogPage);
  return (
    <Pane head={head} foot={firstLook && onward}>
      {RolePage ? (
        <RolePage game={game}>{results}</RolePage>
      ) : (
        <>
          <RoleSummary game={game} />
          {results}
          {log.filter(({ turn }) => turn === 0).map(drawLogPage)}
        </>
      )}
      <OtherChoices game={game} choices={sortChoices(game).plays} secret />
    </Pane>
  );
}

const drawLogPage = ({ turn, chapter, facts, remark }: LogPage) => (
  <section key={turn} class="paper log-page">
    <h2>{formatFact(chapter)}</h2>
    {facts.map((fact, index) => (
      <p key={index}>
        <FactText fact={fact} />
      </p>
    ))}
    {remark && <p class="fine">{t(`ui.role.${remark}`)}</p>}
  </section>
);
