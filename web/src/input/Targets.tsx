import { IntentSign } from "../panels/Intent";
import type { View } from "../protocol.gen";
import { Icon } from "../ui/Icon";
import { sentence } from "../ui/words";
import { returnToInput } from "./draft";
import { choose, isFoe, targetsOf, type Being } from "./focus";

/** There is a choice of target, or a conversation to end. */
export const hasTargets = (view: View, focus: Being | undefined): focus is Being =>
  focus !== undefined && (!isFoe(focus) || targetsOf(view).length > 1);

/** A tab for each foe and person here. The actions under it are aimed at the one that is lit. */
export function Targets({ view, focus }: { view: View; focus: Being }) {
  const fighting = view.room.monsters.length > 0;
  const leave = () => {
    choose(null);
    returnToInput();
  };
  return (
    <div
      role="group"
      aria-label={fighting ? "Target" : "Talking to"}
      className="flex flex-wrap gap-1 short:hidden"
    >
      {targetsOf(view).map((being) => (
        <button
          key={being.id}
          data-repeats
          data-target={being.id}
          aria-pressed={being === focus}
          title={isFoe(being) ? `${sentence(being.name)}. ${being.intent?.text ?? ""}` : undefined}
          onClick={() => choose(being.id)}
          className={`target ${fighting ? "flex-1" : ""}`}
        >
          {!isFoe(being) && <Icon name="talk" className="size-3.5" />}
          <span className="flex-1 py-0.5 leading-none wrap-break-word">{sentence(being.name)}</span>
          {isFoe(being) && (
            <>
              <span className="sr-only">
                , {being.hp} of {being.max_hp} hit points,
              </span>
              {being.intent && <IntentSign intent={being.intent} />}
              <span className="absolute inset-x-2 bottom-1 h-0.5 bg-rule">
                <span
                  style={{ width: `${(100 * being.hp) / being.max_hp}%` }}
                  className="block h-full bg-wound/80 transition-[width]"
                />
              </span>
            </>
          )}
        </button>
      ))}
      {!fighting && (
        <button onClick={leave} className="button quiet my-0 ml-auto pointer-coarse:min-h-9">
          Done
        </button>
      )}
    </div>
  );
}
