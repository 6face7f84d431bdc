import type { Drafting } from "../protocol.gen";
import { Glyph } from "../ui/Glyph";
import { counted } from "../ui/words";

const STAGES = {
  writing: "Writing",
  proving: "Proving that it can be won",
  playtesting: "Trying its fights",
} satisfies Record<Drafting["stage"], string>;

export const stageOf = (progress: Drafting | null) => STAGES[progress?.stage ?? "writing"];

export function Progress({ progress }: { progress: Drafting | null }) {
  const stages = Object.values(STAGES);
  const now = stages.indexOf(stageOf(progress));
  const retry = progress && progress.attempt > 1 ? progress : null;
  return (
    <div className="flex flex-col gap-2">
      <ol className="flex flex-col gap-2">
        {stages.map((stage, index) => (
          <li key={stage} className={`flex items-center gap-2 ${index === now ? "text-accent" : "text-dim"}`}>
            <Glyph
              name={index < now ? "tick" : index === now ? "prompt" : "box"}
              className={index === now ? "blink" : ""}
            />
            {stage}
            {index === 0 && <span className="ml-auto text-dim">{counted(progress?.words ?? 0, "word")}</span>}
          </li>
        ))}
      </ol>
      <p role="status" className="note">
        <span className="sr-only">{stageOf(progress)}. </span>
        {retry
          ? `Try ${retry.attempt} of ${retry.attempts}${retry.mistakes ? `, to mend ${counted(retry.mistakes, "mistake")}` : ""}.`
          : "It takes a minute or two."}{" "}
        You can play something else meanwhile, as long as this page stays open.
      </p>
    </div>
  );
}
