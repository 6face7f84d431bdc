import { useCallback, useEffect, useRef, useState } from "react";

/** How far from the bottom, in pixels, still counts as being there. */
const SLACK = 16;

/** Keeps a scroller at its bottom as its content grows, until the reader scrolls away. */
export function useFollowing() {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const pinned = useRef(true);
  const [following, setFollowing] = useState(true);

  const goDown = useCallback(() => {
    pinned.current = true;
    setFollowing(true);
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, []);

  useEffect(() => {
    const [box, page] = [scroller.current, content.current];
    if (!box || !page) return;
    let last = { top: box.scrollTop, end: box.scrollHeight - box.clientHeight };

    const pin = (value: boolean) => {
      pinned.current = value;
      setFollowing(value);
    };
    const measure = () => {
      const now = { top: box.scrollTop, end: box.scrollHeight - box.clientHeight };
      // Entries that turn out shorter than estimated also pull the top up, but only by what they lose.
      const climbed = last.top - now.top > Math.max(0, last.end - now.end) + 1;
      if (now.end - now.top <= (pinned.current || now.top > last.top ? SLACK : 0)) pin(true);
      else if (climbed) pin(false);
      last = now;
    };
    const onWheel = ({ deltaY }: WheelEvent) => {
      if (deltaY < 0 && box.scrollTop > 0) pin(false);
    };
    const observer = new ResizeObserver(() => {
      measure();
      if (!pinned.current) return;
      box.scrollTop = box.scrollHeight;
      last.top = box.scrollTop;
    });

    observer.observe(box);
    observer.observe(page);
    box.addEventListener("scroll", measure, { passive: true });
    box.addEventListener("wheel", onWheel, { passive: true });
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", measure);
      box.removeEventListener("wheel", onWheel);
    };
  }, []);

  return { scroller, content, following, goDown };
}
