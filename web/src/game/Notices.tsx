import { setUi, useGame } from "../state/game";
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

/** Who is telling the story. The help says more, such as why it is not a model. */
export function NarratorNotice() {
  const narrator = useGame((store) => store.narrator);
  if (!narrator) return null;
  return (
    <button
      aria-haspopup="dialog"
      title={narrator.reason}
      onClick={() => setUi({ dialog: "help" })}
      className="note relative ml-auto flex min-h-6 min-w-6 items-center justify-center gap-1.5 text-xs hover:text-amber"
    >
      <Icon name="quill" className="size-3.5" />
      <span className="truncate max-sm:sr-only">
        {narrator.source === "model" ? `Narrated by ${narrator.model}` : "Built-in narrator"}
      </span>
    </button>
  );
}
