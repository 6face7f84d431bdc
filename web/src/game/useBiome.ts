import { useLayoutEffect } from "react";
import { useView } from "../state/game";

/** Dresses the whole page, dialogs included, for the room that is shown. */
export function useBiome() {
  const { biome } = useView("room");
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.biome = biome;
    return () => void delete dataset.biome;
  }, [biome]);
}
