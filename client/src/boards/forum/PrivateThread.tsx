/** A private channel has its own search, so that what it finds stays under the privacy cover. */
import glass from "icon:lucide/search";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { useDraft } from "../../room/drafts";
import { t } from "../../text/words";
import { NOTES } from "../nights/seats";
import { isLine, requestedPost } from "./channels";
import { useForum } from "./context";
import { NO_QUERY, useNavigation } from "./navigation";
import { Search } from "./Search";
import { Thread, type ThreadProps } from "./Thread";

export function PrivateThread(props: ThreadProps) {
  const { game, channel } = props;
  const navigation = useNavigation(useDraft(`search/${channel}`, NO_QUERY));
  const { place, openSearch } = navigation;
  useLayoutEffect(() => {
    if (requestedPost.value?.channel !== channel) return;
    navigation.openThread(requestedPost.value);
    requestedPost.value = null;
  }, [requestedPost.value]);
  const title = t("ui.search.within", { name: channelName(channel) });
  const hasPosts = useForum().threads.length(channel) > 0;
  const tool = hasPosts && <IconButton icon={glass} label={title} onClick={() => openSearch()} />;
  const wordsOnly = channel === NOTES || isLine(channel);
  return (
    <>
      <Thread key={place?.visit} {...props} linked={place?.number} tool={tool} />
      <Search game={game} title={title} channels={[channel]} navigation={navigation} wordsOnly={wordsOnly} />
    </>
  );
}
