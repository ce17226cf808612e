/** The three ways to keep a set-up with its roles: as a file, as a link, and in this browser. */
import bin from "icon:lucide/trash-2";
import { useEffect } from "preact/hooks";
import { setUpLink } from "../../../net/setUpLinks";
import { CopyLink } from "../../../parts/CopyLink";
import { askToConfirm } from "../../../parts/confirm";
import { Button, IconButton } from "../../../parts/controls";
import { useRoom } from "../../../room/context";
import { commaList, roleName, t } from "../../../text/words";
import { unanswered } from "../setup/form";
import { SetupFile } from "../setup/SetupFile";
import { asToml } from "../setup/toml";
import type { RoleSetUp } from "./context";
import { forget, keep, keptSetUps, setAside } from "./kept";

/** Remembers the set-up whenever it holds something of the host's own making, and could be loaded again. */
export function useAutosave(read: RoleSetUp | null): void {
  const { room } = useRoom();
  const own = read && (read.options.deck || read.options.variants || Object.keys(read.options.roles).length);
  const file =
    own && !read.setUp.faults.length && !unanswered.value && asToml(room.rules, read.setUp.written);
  useEffect(() => {
    if (!read || !file) return;
    const { roles = {} } = read.setUp.written as Partial<RoleSetUp["options"]>;
    const names = Object.keys(roles).map((id) => read.setUp.wording[`roles.${id}.name`] ?? roleName(id));
    keep({ rules: room.rules, file, names, players: read.lists[0]?.length ?? 0, room: room.id });
  }, [file]);
}

export function SavingOptions({ setUp: { written } }: RoleSetUp) {
  const { room } = useRoom();
  const file = asToml(room.rules, written);
  const others = keptSetUps.value.filter((it) => it.rules === room.rules && it.file !== file);
  return (
    <SetupFile options={written} onReplace={() => setAside(room.id)}>
      {(load) => (
        <>
          <CopyLink
            link={setUpLink(new URL(room.link).origin, room.rules, file)}
            label={t("ui.lists.share")}
          />
          {others.length > 0 && <h3 class="eyebrow ruled">{t("ui.lists.kept")}</h3>}
          {others.map(({ file, names, players }) => (
            <div key={file} class="own-deck">
              <Button look="row" onClick={() => load(new File([file], `${room.rules}.toml`))}>
                <bdi>{commaList([t("ui.lists.players", { count: players }), ...names])}</bdi>
              </Button>
              <IconButton
                icon={bin}
                label={t("ui.lists.forget")}
                onClick={async () => (await askToConfirm({ title: t("ui.lists.forget") })) && forget(file)}
              />
            </div>
          ))}
        </>
      )}
    </SetupFile>
  );
}
