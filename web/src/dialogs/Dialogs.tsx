import { useGame } from "../state/game";
import { FriendsModal } from "./FriendsModal";
import { HelpModal } from "./HelpModal";
import { InventoryModal } from "./InventoryModal";
import { MonsterModal } from "./MonsterModal";
import { SaveModal } from "./SaveModal";
import { SettingsModal } from "./SettingsModal";

/** Whichever dialog is open. */
export function Dialogs() {
  const { dialog, isInventoryOpen } = useGame(({ uiState }) => uiState);
  const view = useGame(({ gameState }) => gameState);
  const pass = useGame((store) => store.pass);
  if (dialog === "settings") return <SettingsModal />;
  if (dialog === "help") return <HelpModal />;
  if (!view || !pass) return null;
  if (dialog === "save") return <SaveModal pass={pass} />;
  if (dialog === "friends") return <FriendsModal pass={pass} />;
  if (dialog === "monster") return <MonsterModal view={view} />;
  return isInventoryOpen && <InventoryModal view={view} />;
}
