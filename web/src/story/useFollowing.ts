import { useCallback, useEffect, useRef, useState } from "react";

/** How far from the bottom, in pixels, still counts as being there. */
const SLACK = 16;
const UPWARD_KEYS = ["ArrowUp", "PageUp", "Home"];

/**
 * Keeps a scroller at its bottom as its content grows, until the reader scrolls away. While
 * `opening`, content that overflows is left at its top, to be read from its first word.
 */
export function useFollowing(opening: boolean) {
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
    let held = false;

    const pin = (value: boolean) => {
      pinned.current = value;
      setFollowing(value);
    };
    // The browser and the list also move the top, whenever something changes size. So a climb is the reader's
    // only under a finger or the mouse, or when it is a leap with no such change, as in a search of the page.
    const measure = () => {
      const now = { top: box.scrollTop, end: box.scrollHeight - box.clientHeight };
      const climb = last.top - now.top;
      const leapt = now.end === last.end && climb > box.clientHeight / 2;
      if (now.end - now.top <= (climb < 0 ? SLACK : 0)) pin(true);
      else if (leapt || (held && climb > 0)) pin(false);
      last = now;
    };
    const observer = new ResizeObserver(() => {
      measure();
      if (opening && box.scrollTop === 0 && last.end > SLACK) pin(false);
      if (!pinned.current) return;
      box.scrollTop = box.scrollHeight;
      last.top = box.scrollTop;
    });
    observer.observe(box);
    observer.observe(page);

    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    const leaveIf = (upward: boolean) => upward && box.scrollTop > 0 && pin(false);
    box.addEventListener("scroll", measure, options);
    box.addEventListener("wheel", ({ deltaY }) => leaveIf(deltaY < 0), options);
    box.addEventListener("keydown", ({ key }) => leaveIf(UPWARD_KEYS.includes(key)), options);
    for (const type of ["mousedown", "touchstart"]) box.addEventListener(type, () => (held = true), options);
    for (const type of ["mouseup", "touchend", "touchcancel"])
      addEventListener(type, () => (held = false), options);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [opening]);

  return { scroller, content, following, goDown };
}
