import { useLayoutEffect } from "react";

/** Dresses the whole page, dialogs included, for the room that is shown. */
export function useBiome(biome: string | undefined) {
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    if (biome) dataset.biome = biome;
    return () => {
      delete dataset.biome;
    };
  }, [biome]);
}
