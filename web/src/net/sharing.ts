import { api } from "./api";
import { useFetched } from "./requests";

/** Null where the server listens on this computer alone. */
async function findOrigin(): Promise<string | null> {
  const onThisComputer = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return onThisComputer ? (await api.info()).network_origin : location.origin;
}

/** Links that are copied are for other devices, to which "localhost" would mean themselves. */
export function useSharing() {
  const { data: origin } = useFetched(findOrigin);
  return {
    shared: (link: string) => (origin ? link.replace(location.origin, origin) : link),
    reachable: origin !== null,
  };
}
