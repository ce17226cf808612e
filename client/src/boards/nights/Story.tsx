import moon from "icon:game-icons/moon";
import quill from "icon:game-icons/quill-ink";
import sun from "icon:game-icons/sun";
import grave from "icon:game-icons/tombstone";
import { useEffect, useRef, useState } from "preact/hooks";
import { isFact } from "../../net/facts";
import { RoleToken } from "../../parts/Card";
import { Button } from "../../parts/controls";
import { IconToken } from "../../parts/Icon";
import { formatFact, NamesThen, t } from "../../text/words";
import type { Scene } from "../../wire";
import { emphasisOf, idleLast } from "./emphasis";
import { FactOrHint } from "./Hints";

function SceneIcon({ scene: { fact, role, chapter } }: { scene: Scene }) {
  const emphasis = emphasisOf(fact);
  if (role && (!emphasis || emphasis === "idle")) return <RoleToken of={role} />;
  const timeOfDay = isFact(chapter, "chapter-day") ? sun : moon;
  return <IconToken of={emphasis === "death" ? grave : emphasis === "amended" ? quill : timeOfDay} />;
}

const READING_TIME = 12_000;
/** How much of its height the story scrolls by. The overlap keeps a line from being lost at the edge. */
const SCREENFUL = 0.8;

/** What really happened, a chapter at a time. If `unattended`, it pages by itself until one is tapped. */
export function Story({ scenes, unattended }: { scenes: Scene[]; unattended?: boolean }) {
  const chapters = [...new Set(scenes.map(({ chapter }) => formatFact(chapter)))];
  const [page, setPage] = useState(Math.min(1, chapters.length - 1));
  const [turning, setTurning] = useState(unattended);
  const top = useRef<HTMLElement>(null);
  useEffect(() => {
    const frame = top.current;
    if (!turning || !frame) return;
    frame.scrollTo(0, 0);
    const timer = setInterval(() => {
      const more = frame.scrollTop + frame.clientHeight < frame.scrollHeight - 1;
      if (more) frame.scrollBy({ top: frame.clientHeight * SCREENFUL, behavior: "smooth" });
      else setPage((page + 1) % chapters.length);
    }, READING_TIME);
    return () => clearInterval(timer);
  }, [turning, page]);
  const next = chapters[page + 1];
  const turnTo = (index: number) => {
    setTurning(false);
    setPage(index);
  };
  const readOn = () => {
    turnTo(page + 1);
    top.current?.scrollIntoView();
  };
  return (
    <section class="story stack" ref={top}>
      <h2 class="eyebrow ruled">{t("ui.story.title")}</h2>
      <div class="chips">
        {chapters.map((chapter, index) => (
          <button key={chapter} type="button" aria-pressed={index === page} onClick={() => turnTo(index)}>
            {chapter}
          </button>
        ))}
      </div>
      <ol key={page} class="story-scenes">
        {scenes
          .filter(({ chapter }) => formatFact(chapter) === chapters[page])
          .sort((one, other) => idleLast(one.fact, other.fact))
          .map((scene, index) => (
            <li key={index} class={emphasisOf(scene.fact)} style={{ "--turn": Math.min(index, 12) }}>
              <SceneIcon scene={scene} />
              <NamesThen names={scene.names ?? {}}>
                <FactOrHint fact={scene.fact} />
              </NamesThen>
            </li>
          ))}
      </ol>
      {next && !turning && <Button onClick={readOn}>{t("ui.story.next", { chapter: next })}</Button>}
    </section>
  );
}
