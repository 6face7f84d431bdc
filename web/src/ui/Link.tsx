import type { ComponentProps } from "react";
import { navigate } from "../state/route";

/** A link to another screen, followed without loading the page again. */
export function Link({ href, ...anchor }: ComponentProps<"a"> & { href: string }) {
  return (
    <a
      {...anchor}
      href={href}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        navigate(href);
      }}
    />
  );
}
