import { api } from "../net/api";
import { useTask } from "../net/requests";
import { useGame, useView } from "../state/game";
import { linkTo, type Pass } from "../state/passes";
import { navigate } from "../state/route";
import { download } from "../ui/download";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";

/** The story so far, to watch again or to keep. */
export function StoryLinks({ pass }: { pass: Pass }) {
  const title = useView("title");
  const replaying = useGame(({ role }) => role === "replay");
  const { run, error } = useTask();
  return (
    <>
      {!replaying && (
        <button onClick={() => navigate(linkTo(pass, "/replay"))} className="button">
          <Icon name="play" /> Replay
        </button>
      )}
      <button
        onClick={() => run(async () => download(await api.story(pass), title, "md"))}
        className="button relative"
      >
        <Icon name="story" /> Download <span className="max-xl:sr-only">the story</span>
      </button>
      <Problem error={error} />
    </>
  );
}
