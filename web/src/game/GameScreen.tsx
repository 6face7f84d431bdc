import { useEffect, useState, type ReactNode } from "react";
import { INPUT_ID } from "../input/draft";
import { useView } from "../state/game";
import { useSettings } from "../state/settings";
import { Announcer } from "../story/Announcer";
import { useMedia } from "../ui/useMedia";
import { Header } from "./Header";
import { Columns, Tabs } from "./Layouts";
import { ConnectionNotice } from "./Notices";
import { Recap } from "./Recap";
import { useBiome } from "./useBiome";
import { readAloud } from "./voice";

/** The width that three columns need. A media query's rem does not grow with the page's own text size. */
const COLUMNS_FROM = { small: 62.5, medium: 62.5, large: 70, huge: 82 };
/** The height in which the whole recap still leaves the story half of its column. */
const RECAP_FROM = { small: 40, medium: 44, large: 50, huge: 58 };
/** The height in which an upright phone has room for the scene above the story. */
const SCENE_FROM = { small: 30, medium: 34, large: 38, huge: 44 };
/** A touch screen with no more height than this, in pixels, has its keyboard up. */
const ABOVE_KEYBOARD = { upright: 480, sideways: 260 };

/** Safari slides a page under its keyboard instead of resizing it, so the screen follows what is visible. */
function useVisible() {
  const [visible, setVisible] = useState<{ height?: number; typing?: boolean }>({});
  useEffect(() => {
    const viewport = window.visualViewport;
    const fit = () => {
      if (viewport?.scale !== 1) return;
      // The focus is read only as the height changes, so that a tap which takes it moves nothing under the finger.
      setVisible({ height: viewport.height, typing: document.activeElement?.id === INPUT_ID });
      scrollTo(0, 0);
    };
    fit();
    viewport?.addEventListener("resize", fit);
    return () => viewport?.removeEventListener("resize", fit);
  }, []);
  return visible;
}

/** The screen of a game, whether it is played, watched or replayed. `children` go under the story. */
export function GameScreen({ children }: { children: ReactNode }) {
  const textSize = useSettings((settings) => settings.textSize);
  const wide = useMedia(`(min-width: ${COLUMNS_FROM[textSize]}rem)`);
  const tall = useMedia(`(min-height: ${RECAP_FROM[textSize]}rem)`);
  const sideways = useMedia("(min-width: 35rem) and (max-height: 30rem)") && !wide;
  const touched = useMedia("(pointer: coarse)");
  const { height, typing } = useVisible();
  const short =
    touched && typing && height !== undefined && height <= ABOVE_KEYBOARD[sideways ? "sideways" : "upright"];
  const recap = useView("recap");
  const cramped = useMedia(`(max-height: ${SCENE_FROM[textSize]}rem)`) && !sideways;
  const Layout = wide ? Columns : Tabs;
  useBiome(useView("room").biome);
  useEffect(readAloud, []);
  return (
    <div
      data-short={short || undefined}
      data-sideways={sideways || undefined}
      style={{ height }}
      className="masonry fixed inset-x-0 top-0 h-dvh pr-[env(safe-area-inset-right)] pl-[env(safe-area-inset-left)]"
    >
      <div className="mx-auto flex h-full max-w-[110rem] flex-col sideways:grid sideways:grid-cols-[39%_61%] sideways:grid-rows-[auto_minmax(0,1fr)_auto_auto]">
        <Header />
        <Layout cramped={cramped}>
          <ConnectionNotice />
          {recap && <Recap recap={recap} roomy={wide && tall} />}
          {children}
        </Layout>
      </div>
      <Announcer />
    </div>
  );
}
