import icons from "./ui.icons.json";

export type IconName = keyof typeof icons;

export const isIconName = (name: string): name is IconName => Object.hasOwn(icons, name);

export function Icon({ name, className = "size-4" }: { name: IconName; className?: string }) {
  return (
    <svg viewBox="0 0 512 512" aria-hidden className={`shrink-0 fill-current ${className}`}>
      <path d={icons[name]} />
    </svg>
  );
}
