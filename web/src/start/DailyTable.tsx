import { useCallback } from "react";
import { api } from "../net/api";
import { useFetched } from "../net/requests";
import type { Daily } from "../protocol.gen";
import { useKeptPasses } from "../state/passes";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { Section } from "../ui/Section";

const SHOWN = 10;
const DAY_MS = 86_400_000;

/** The best few, and below them this browser's own results, wherever they came. */
function Results({ results }: Pick<Daily, "results">) {
  const own = useKeptPasses().map(({ result }) => result);
  if (results.length === 0)
    return <p className="note px-1 italic">Nobody has finished it yet. Be the first.</p>;
  const rows = results.map((row, index) => ({
    ...row,
    rank: index + 1,
    isOwn: own.some(
      (mine) => mine?.name === row.name && mine.score === row.score && mine.turns === row.turns,
    ),
  }));
  return (
    <table className="w-full text-left whitespace-nowrap [&_:is(td,th)]:px-1 [&_:is(td,th)]:py-0.5">
      <thead className="text-dim">
        <tr className="*:font-normal">
          <th className="w-full">Hero</th>
          <th>Class</th>
          <th>End</th>
          <th className="text-right">Turns</th>
          <th className="text-right">Score</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .filter(({ rank, isOwn }) => rank <= SHOWN || isOwn)
          .map(({ name, class: calling, status, turns, score, rank, isOwn }) => (
            <tr key={rank} aria-current={isOwn} className={isOwn ? "bg-raised" : undefined}>
              <td title={name} className="max-w-0 truncate">
                <span className="text-dim">{rank}.</span> <bdi>{name}</bdi>
              </td>
              <td className="text-dim">{calling ?? "none"}</td>
              <td className="text-dim">{status === "won" ? "escaped" : "fell"}</td>
              <td className="text-right">{turns}</td>
              <td className="text-right text-accent">{score}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Yesterday({ today }: { today: string }) {
  const day = new Date(Date.parse(today) - DAY_MS).toISOString().slice(0, 10);
  const { data } = useFetched(useCallback(() => api.daily(day), [day]));
  const best = data?.results[0];
  return (
    best && (
      <p className="note px-1 text-xs">
        Yesterday <bdi>{best.name}</bdi> led with {best.score}, on seed {data.seed}.
      </p>
    )
  );
}

export function DailyTable({ onPlay }: { onPlay: (title: string) => void }) {
  const { data: daily, error } = useFetched(useCallback(() => api.daily(), []));
  return (
    <Section title="Today's dungeon">
      <Problem missing={error} />
      {daily && (
        <>
          <button onClick={() => onPlay(daily.title)} className="row items-start gap-3 py-1.5">
            <Icon name="sun" className="mt-1 size-6 text-accent" />
            <span>
              <span className="block text-lead">{daily.title}</span>
              <span className="note block">
                The same halls for everyone today. Alone, with no undo, hints or saves.
              </span>
            </span>
          </button>
          <Results results={daily.results} />
          <p className="note px-1 text-xs">There are no accounts, so the table runs on trust.</p>
          <Yesterday today={daily.day} />
        </>
      )}
    </Section>
  );
}
