/** All that the rest of the page knows of the workshop, whose code is loaded only there. */
import { create } from "zustand";
import { navigate } from "../state/route";

/** An adventure file's text, and what to call it when asking whether it may replace the author's work. */
export interface Offer {
  name: string;
  text: string;
}

export const useOffer = create<{ offer: Offer | null }>(() => ({ offer: null }));

export const setOffer = (offer: Offer | null) => useOffer.setState({ offer });

export function openInWorkshop(offer: Offer) {
  setOffer(offer);
  navigate("/workshop");
}
