/** The forum, with the lobby of a game whose roles a host can write. */
import type { Board } from "../../room/board";
import { forumBoard } from "../forum/forum";
import { ClockFields, type PostOptions, SignUpFields, TypedVotesField } from "../forum/setup/PostFields";
import { PlayerTools, Times } from "../forum/setup/PostSummary";
import { soloEdition } from "../nights/roles/edition";
import { roleLobby } from "../nights/roles/lobby";

const lobby = roleLobby<PostOptions>({
  Times,
  PlayerTools,
  MoreRules: TypedVotesField,
  Sections: (form) => (
    <>
      <ClockFields {...form} />
      <SignUpFields />
    </>
  ),
});

export const board: Board = { ...forumBoard({}), ...lobby, edition: soloEdition };
