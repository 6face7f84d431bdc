import { useCallback, useEffect, useLayoutEffect, useState } from "react";
import { GameScreen } from "../game/GameScreen";
import { api } from "../net/api";
import { useFetched } from "../net/requests";
import { useSharing } from "../net/sharing";
import type { Entry } from "../protocol.gen";
import { Interlude, Shut } from "../start/Interlude";
import { resetGame, useGame } from "../state/game";
import { linkTo, type Pass } from "../state/passes";
import { announcementOf, binds } from "../story/announcements";
import { Choice } from "../ui/Choice";
import { CopyLink } from "../ui/CopyLink";
import { Icon, type IconName } from "../ui/Icon";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { loadReel, type Reel } from "./reel";

/** An update stays for about as long as it takes to skim. */
function lingering(entry: Entry): number {
  const { input, text, narration } = entry;
  const words = `${input}${narration}${!narration || binds(entry) ? text : ""}`;
  return Math.min(6000, 700 + words.length * 14);
}

function Key({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button
      aria-label={label}
      data-repeats={icon === "previous" || icon === "next" || undefined}
      onClick={onClick}
      className={`button ${icon === "play" || icon === "pause" ? "primary w-12" : ""}`}
    >
      <Icon name={icon} />
    </button>
  );
}

function Scrubber({ reel, at, onSeek }: { reel: Reel; at: number; onSeek: (at: number) => void }) {
  const last = reel.views.length - 1;
  const [wanted, setWanted] = useState(false);
  const playing = wanted && at < last;

  useEffect(() => {
    const entry = reel.messages[at];
    if (!playing || !entry) return;
    const timer = setTimeout(() => onSeek(at + 1), lingering(entry));
    return () => clearTimeout(timer);
  }, [playing, at, reel, onSeek]);

  const seek = (to: number) => {
    setWanted(false);
    onSeek(Math.max(0, Math.min(last, to)));
  };
  const toggle = () => {
    if (at === last) onSeek(0);
    setWanted(!playing);
  };

  return (
    <div className="flex items-center gap-1 border-t-2 border-rule pt-2">
      <Key icon="previous" label="Step back" onClick={() => seek(at - 1)} />
      <Key icon={playing ? "pause" : "play"} label={playing ? "Pause" : "Play"} onClick={toggle} />
      <Key icon="next" label="Step forward" onClick={() => seek(at + 1)} />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`${at + 1} of ${last + 1}`}
        max={last}
        value={at}
        onChange={({ target }) => seek(target.valueAsNumber)}
        className="scrubber mx-2 min-w-0 flex-1"
      />
      <span
        aria-hidden
        style={{ width: `${2 * `${last + 1}`.length + 1.5}ch` }}
        className="shrink-0 text-right whitespace-nowrap text-dim"
      >
        {at + 1}/{last + 1}
      </span>
    </div>
  );
}

/** Shows a game's stored updates on the game's own screen. */
export function ReplayContainer({ pass }: { pass: Pass }) {
  const [heroId, setHeroId] = useState<string>();
  const [at, setAt] = useState(0);
  const { data: reel, error } = useFetched(useCallback(() => loadReel(pass, heroId), [pass, heroId]));
  const summary = useFetched(useCallback(() => api.summary(pass), [pass])).data;
  const { shared } = useSharing();
  const ready = useGame((store) => store.role === "replay" && store.gameState !== null);

  useLayoutEffect(() => resetGame({ pass, role: "replay" }), [pass]);
  useLayoutEffect(() => {
    const [entry, gameState] = [reel?.messages[at], reel?.views[at]];
    if (!reel || !entry || !gameState) return;
    const announcements = [announcementOf(entry, gameState)];
    useGame.setState({ gameState, seq: entry.seq, messages: reel.messages.slice(0, at + 1), announcements });
  }, [reel, at]);

  if (error && !reel) return <Shut reason={error.message} />;
  if (!reel || !ready) return <Interlude title="Remembering" biome={null} />;
  // A link to share must never carry a seat.
  const watch = pass.kind === "watch" ? pass.token : summary?.watch;
  return (
    <GameScreen>
      <Problem missing={error} />
      <Scrubber reel={reel} at={at} onSeek={setAt} />
      {reel.heroes.size > 1 && (
        <Choice
          label="Following"
          options={[...reel.heroes]}
          value={heroId ?? reel.views.at(-1)?.hero.id ?? ""}
          onChange={setHeroId}
        />
      )}
      <div className="flex items-center gap-1">
        <div className="min-w-0 flex-1">
          {watch && (
            <CopyLink
              label="Replay link"
              link={shared(linkTo({ ...pass, kind: "watch", token: watch }, "/replay"))}
            />
          )}
        </div>
        <Link href={linkTo(pass)} className="button quiet">
          To the game
        </Link>
      </div>
    </GameScreen>
  );
}
