/** `ailments` are in the colour of wounds. */
export function Conditions({ of, ailments = [] }: { of: string[]; ailments?: string[] }) {
  return of.map((condition) => (
    <span
      key={condition}
      className={`px-1.5 uppercase ${ailments.includes(condition) ? "bg-wound/15 text-wound" : "bg-accent/12 text-accent"}`}
    >
      {condition}
    </span>
  ));
}
