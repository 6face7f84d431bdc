import { useLayoutEffect, useRef } from "react";
import { paint, type Art } from "./paint";

interface Props {
  art: Art;
  /** How many art pixels wide it is. CSS decides how large they are drawn. */
  size: number;
  className?: string;
}

export function Sprite({ art, size, className = "" }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    const picture = pen && paint(art, size);
    if (!picture) return;
    pen.clearRect(0, 0, size, size);
    pen.drawImage(picture, 0, 0);
  }, [art, size]);
  return <canvas ref={canvas} width={size} height={size} aria-hidden className={`pixels ${className}`} />;
}
