import type { View } from "../protocol.gen";
import { VERBS } from "../verbs.gen";

/** These win a tie with a verb that begins alike. */
const COMMONEST = ["examine", "inventory", "defend", "use"];

/** Each verb as far as its first name. A trailing space means that a name follows. */
const OPENINGS = [...VERBS.filter(({ name }) => COMMONEST.includes(name)), ...VERBS].map(({ name, usage }) =>
  usage === name ? name : `${/^[a-z ]+(?= [A-Z])/.exec(usage)?.[0] ?? name} `,
);

function visibleNames({ room, inventory, party, map }: View): string[] {
  const things = [...room.monsters, ...room.items, ...room.features, ...room.people, ...room.props];
  const names = [...things, ...inventory, ...party, ...map].map(({ name }) => name);
  return [...names, ...room.scenery, ...room.exits.map(({ direction }) => direction)];
}

/** The rest of the first candidate that starts with `typed`; nothing if `typed` is one of them already. */
function restOf(typed: string, candidates: string[]): string | undefined {
  const matches = candidates.filter((candidate) => candidate.toLowerCase().startsWith(typed));
  if (matches.some((match) => match.length === typed.length)) return "";
  return matches[0]?.slice(typed.length);
}

/** What Tab would add to the draft: a verb, what makes sense after that verb here, or a name in sight. */
export function completion(draft: string, view: View): string {
  if (/^\s*say\s/i.test(draft)) return "";
  const clause = (
    draft
      .toLowerCase()
      .split(/[.,;]|\b(?:and|then) /)
      .at(-1) ?? ""
  ).trimStart();
  if (!clause) return "";
  if (!clause.includes(" ")) return restOf(clause, OPENINGS) ?? "";
  const offered = restOf(
    clause,
    view.actions.map(({ command }) => command),
  );
  if (offered) return offered;
  const words = clause.split(" ");
  const names = visibleNames(view);
  for (let first = 1; first < words.length && words[first]; first++) {
    const rest = restOf(words.slice(first).join(" "), names);
    if (rest !== undefined) return rest;
  }
  if (!words.at(-1)) return "";
  // "gua" is on its way to "goblin guard" too.
  return (
    restOf(
      words.at(-1) ?? "",
      names.flatMap((name) => name.split(" ")),
    ) ?? ""
  );
}
