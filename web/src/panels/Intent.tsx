import type { IntentView } from "../protocol.gen";
import { Icon, type IconName } from "../ui/Icon";

const SIGNS: Record<IntentView["kind"], [IconName, tone: string]> = {
  attack: ["attack", "text-wound"],
  heavy: ["heavy", "text-wound"],
  wind_up: ["wait", "text-accent"],
  aid: ["defend", "text-accent"],
  hex: ["hex", "text-wound"],
  flee: ["flee", "text-accent"],
  call: ["intimidate", "text-accent"],
  idle: ["idle", "text-dim"],
  unaware: ["rest", "text-dim"],
};

const inWords = ({ text, damage }: IntentView) => (damage > 0 ? `${text}, for ${damage} or more` : text);

/** What a foe means to do next, as a sign and the least that it would hurt. */
export function IntentSign({ intent, className = "" }: { intent: IntentView; className?: string }) {
  const [icon, tone] = SIGNS[intent.kind];
  return (
    <span
      role="img"
      aria-label={inWords(intent)}
      className={`flex shrink-0 items-center gap-1 ${tone} ${className}`}
    >
      <Icon name={icon} className={`size-3.5 ${intent.kind === "heavy" ? "blink" : ""}`} />
      {intent.damage > 0 && intent.damage}
    </span>
  );
}

export function IntentLine({ intent }: { intent: IntentView }) {
  const [icon, tone] = SIGNS[intent.kind];
  return (
    <p className={`note flex gap-1.5 text-xs/snug ${tone}`}>
      <Icon name={icon} className="mt-px size-3.5" />
      {inWords(intent)}
    </p>
  );
}
