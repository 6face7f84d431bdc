import type { ReactNode } from "react";
import { Glyph } from "../ui/Glyph";

interface Props {
  input: string;
  /** Named only in a party. */
  speaker?: string;
  understood?: string[];
  remark?: ReactNode;
}

/** What a player typed, and how it was understood when that is not obvious. */
export function PlayerLine({ input, speaker, understood = [], remark }: Props) {
  const reading = understood.join(", ");
  return (
    <p className="flex gap-1.5 text-accent">
      <Glyph name="prompt" className="mt-0.5 scale-75" />
      <span className="min-w-0">
        {speaker && (
          <span className="text-parchment">
            <bdi>{speaker}</bdi>:{" "}
          </span>
        )}
        <bdi>{input}</bdi>{" "}
        {reading && reading !== input.toLowerCase() && (
          <span className="ml-1 text-dim">
            <span className="sr-only">understood as </span>[{reading}]
          </span>
        )}
        {remark && <span className="ml-1 text-dim">{remark}</span>}
      </span>
    </p>
  );
}
