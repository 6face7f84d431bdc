import { api } from "../net/api";
import { useTask } from "../net/requests";
import { useGame, useView } from "../state/game";
import { linkTo, type Pass } from "../state/passes";
import { navigate } from "../state/route";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";

async function download(pass: Pass, title: string) {
  const href = URL.createObjectURL(await api.story(pass));
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "story";
  Object.assign(document.createElement("a"), { href, download: `${name}.md` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
      <button onClick={() => run(() => download(pass, title))} className="button relative">
        <Icon name="story" /> Download <span className="max-xl:sr-only">the story</span>
      </button>
      <Problem error={error} />
    </>
  );
}
