/** A private channel has a search of its own, so that what it finds stays under the seal. */
import glass from "icon:lucide/search";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { t } from "../../text/words";
import type { PostRef } from "../../wire";
import { NOTES } from "../nights/seats";
import { isLine } from "./channels";
import { NO_QUERY, Search } from "./Search";
import { Thread } from "./Thread";

export function PrivateThread(props: ComponentProps<typeof Thread>) {
  const { game, channel } = props;
  const { threads } = useRoom();
  const [searching, setSearching] = useState(false);
  const [query, setQuery] = useDraft(`search/${channel}`, NO_QUERY);
  const [found, setFound] = useState<{ number: number; turn: number } | null>(null);
  const title = t("ui.search.within", { name: channelName(channel) });
  const tool = threads.length(channel) > 0 && (
    <IconButton icon={glass} label={title} onClick={() => setSearching(true)} />
  );
  function open({ number }: PostRef) {
    setFound({ number, turn: performance.now() });
    setSearching(false);
  }
  return (
    <>
      <Thread key={found?.turn} {...props} linked={found?.number} tool={tool} />
      {searching && (
        <Search
          game={game}
          title={title}
          channels={[channel]}
          query={query}
          byAuthor={channel !== NOTES && !isLine(channel)}
          onQuery={setQuery}
          onOpen={open}
          onClose={() => setSearching(false)}
        />
      )}
    </>
  );
}
