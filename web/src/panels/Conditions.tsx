export function Conditions({ of }: { of: string[] }) {
  return of.map((condition) => (
    <span key={condition} className="bg-wound/15 px-1.5 text-wound uppercase">
      {condition}
    </span>
  ));
}
