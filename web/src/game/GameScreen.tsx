import { useEffect, type ReactNode } from "react";
import { useView } from "../state/game";
import { useSettings } from "../state/settings";
import { Announcer } from "../story/Announcer";
import { useMedia } from "../ui/useMedia";
import { Header } from "./Header";
import { Columns, Tabs } from "./Layouts";
import { ConnectionNotice } from "./Notices";
import { Recap } from "./Recap";

/** The width that three columns need. A media query's rem does not grow with the page's own text size. */
const COLUMNS_FROM = { small: 62.5, medium: 62.5, large: 70, huge: 82 };

/** Safari slides a page under its keyboard instead of resizing it, so the screen follows what is visible. */
function fitAboveKeyboard() {
  const viewport = window.visualViewport;
  const fit = () => {
    if (viewport?.scale !== 1) return;
    document.documentElement.style.setProperty("--visible-height", `${viewport.height}px`);
    document.documentElement.toggleAttribute("data-short", viewport.height <= 480);
    scrollTo(0, 0);
  };
  fit();
  viewport?.addEventListener("resize", fit);
  return () => viewport?.removeEventListener("resize", fit);
}

/** The screen of a game, whether it is played, watched or replayed. `children` go under the story. */
export function GameScreen({ children }: { children: ReactNode }) {
  const textSize = useSettings((settings) => settings.textSize);
  const Layout = useMedia(`(min-width: ${COLUMNS_FROM[textSize]}rem)`) ? Columns : Tabs;
  const recap = useView("recap");
  useEffect(fitAboveKeyboard, []);
  return (
    <div className="masonry fixed inset-x-0 top-0 h-(--visible-height,100dvh)">
      <div className="mx-auto flex h-full max-w-[110rem] flex-col">
        <Header />
        <Layout>
          <ConnectionNotice />
          {recap && <Recap recap={recap} />}
          {children}
        </Layout>
      </div>
      <Announcer />
    </div>
  );
}
