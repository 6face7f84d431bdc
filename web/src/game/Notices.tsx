import { setUi, useGame } from "../state/game";
import { isTold, isFinished } from "../state/messages";
import { reconnect } from "../state/session";
import { Icon } from "../ui/Icon";

export function ConnectionNotice() {
  const lost = useGame(({ link }) => link === "lost");
  return (
    <div role="status">
      {lost && (
        <div className="mb-1 flex items-center gap-3 border-2 border-wound/60 bg-[#2a0f0e] py-0.5 pr-0.5 pl-3">
          <span className="blink size-2 shrink-0 bg-wound" />
          <p className="flex-1">
            <span className="text-wound">Connection lost.</span> Reconnecting; every turn is safe.
          </p>
          <button onClick={reconnect} className="button">
            Try now
          </button>
        </div>
      )}
    </div>
  );
}

/** Why the model's latest passage is not in the story. Nothing, if it is. */
export const useMishap = () =>
  useGame(({ messages }) => {
    const last = messages.findLast(
      (message) => isTold(message) && message.narrating && isFinished(message) && message.mark !== "skipped",
    );
    return last && isTold(last) && !last.narration ? last.notice : undefined;
  });

/** Who is telling the story. The help says more, such as why it is not a model. */
export function NarratorNotice() {
  const narrator = useGame((store) => store.narrator);
  const mishap = useMishap();
  if (!narrator) return null;
  const faltered = narrator.source === "model" && mishap;
  return (
    <button
      aria-haspopup="dialog"
      title={faltered || narrator.reason}
      onClick={() => setUi({ dialog: "help" })}
      className="note relative ml-auto flex min-h-6 min-w-6 items-center justify-center gap-1.5 text-xs hover:text-accent"
    >
      <Icon name="quill" className={`size-3.5 ${faltered ? "text-wound" : ""}`} />
      <span className="truncate max-sm:sr-only">
        {narrator.source !== "model"
          ? "Built-in narrator"
          : faltered
            ? "Built-in narrator stood in"
            : `Narrated by ${narrator.model}`}
      </span>
    </button>
  );
}
