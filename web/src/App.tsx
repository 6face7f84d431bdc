import { Component, lazy, Suspense, type ReactNode } from "react";
import { Dialogs } from "./dialogs/Dialogs";
import { GameContainer } from "./game/GameContainer";
import { ReplayContainer } from "./replay/ReplayContainer";
import { Interlude, Shut } from "./start/Interlude";
import { JoinScreen } from "./start/JoinScreen";
import { StartScreen } from "./start/StartScreen";
import { useRoute } from "./state/route";

const Workshop = lazy(() => import("./workshop/Workshop"));

function Screen() {
  const route = useRoute();
  if (route.page === "start") return <StartScreen />;
  if (route.page === "workshop")
    return (
      <Suspense fallback={<Interlude title="Workshop" />}>
        <Workshop />
      </Suspense>
    );
  const { page, pass } = route;
  if (!pass) {
    return <Shut reason="This address lacks the part after # that opens the game. Ask for the whole link." />;
  }
  if (pass.kind === "invite") return <JoinScreen key={pass.token} invite={pass} />;
  const Container = page === "replay" ? ReplayContainer : GameContainer;
  return <Container key={pass.token} pass={pass} />;
}

/** A bug in the page leaves a way back in, not a blank window. */
export class App extends Component {
  state = { broken: false };

  static getDerivedStateFromError = () => ({ broken: true });

  render(): ReactNode {
    if (!this.state.broken) {
      return (
        <>
          <Screen />
          <Dialogs />
        </>
      );
    }
    return (
      <Interlude title="The torch went out">
        <p className="prose">Something broke in the page. Your game is saved.</p>
        <button onClick={() => location.reload()} className="button primary min-h-10 self-center px-5">
          Reload
        </button>
      </Interlude>
    );
  }
}
