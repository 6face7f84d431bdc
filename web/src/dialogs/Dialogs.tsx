import { closeDialogs, useGame } from "../state/game";
import { FriendsModal } from "./FriendsModal";
import { HelpModal } from "./HelpModal";
import { HeroModal, PerksModal } from "./HeroModal";
import { InventoryModal } from "./InventoryModal";
import { MonsterModal } from "./MonsterModal";
import { MovesModal } from "./MovesModal";
import { PropModal } from "./PropModal";
import { SaveModal } from "./SaveModal";
import { SettingsModal } from "./SettingsModal";
import { StairsModal } from "./StairsModal";
import { TradeModal } from "./TradeModal";

/** Whichever dialog is open. */
export function Dialogs() {
  const { dialog, isInventoryOpen } = useGame(({ uiState }) => uiState);
  const view = useGame(({ gameState }) => gameState);
  const pass = useGame((store) => store.pass);
  if (dialog === "settings") return <SettingsModal />;
  if (dialog === "help") return <HelpModal />;
  if (!view || !pass) return null;
  switch (dialog) {
    case "save":
      return <SaveModal pass={pass} />;
    case "friends":
      return <FriendsModal pass={pass} />;
    case "monster":
      return <MonsterModal view={view} />;
    case "prop":
      return <PropModal view={view} />;
    case "moves":
      return <MovesModal view={view} />;
    case "hero":
      return <HeroModal view={view} />;
    case "perks":
      return <PerksModal hero={view.hero} />;
    case "trade":
      return view.camp && <TradeModal camp={view.camp} coins={view.coins ?? 0} />;
    case "stairs":
      return <StairsModal view={view} />;
    case null:
      return isInventoryOpen && <InventoryModal view={view} />;
  }
}

// A friend can take the party downstairs at any time, and a window about the floor above goes with it.
useGame.subscribe(({ gameState: now, uiState: { dialog } }, { gameState: before }) => {
  const moved = now?.floor !== before?.floor || !now?.camp !== !before?.camp;
  if (moved && (dialog === "trade" || dialog === "stairs" || dialog === "prop")) closeDialogs();
});
