import type * as P from "../protocol.gen";

/** One game, and a token that opens it. */
export interface Access {
  game: string;
  token: string;
}

export class ApiError extends Error {
  readonly code: P.Failure["code"] | "unreachable";

  constructor(code: ApiError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export const failedWith = (thrown: unknown, ...codes: ApiError["code"][]) =>
  thrown instanceof ApiError && codes.includes(thrown.code);

async function request(
  method: string,
  path: string,
  body?: object,
  token?: string,
  signal?: AbortSignal,
): Promise<Response> {
  const response = await fetch(path, {
    method,
    signal,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new ApiError("unreachable", "The server cannot be reached. Check your connection and try again.");
  });
  if (response.ok) return response;
  // A proxy in front of the server answers with a page of its own, not with a Failure.
  const failure = (await response.json().catch(() => null)) as Partial<P.Failure> | null;
  throw new ApiError(
    failure?.code ?? "unavailable",
    failure?.message ?? `The server answered with status ${response.status}. Try again in a moment.`,
  );
}

const json = async <T>(response: Promise<Response>) => (await (await response).json()) as T;

const inGame = ({ game, token }: Access, method: string, path: string, body?: object) =>
  request(method, `/api/games/${encodeURIComponent(game)}${path}`, body, token);

export const api = {
  /** Whether the server itself answers, and not only a proxy in front of it. */
  isUp: (patienceMs: number) =>
    fetch("/api/info", { signal: AbortSignal.timeout(patienceMs) }).then(
      ({ status }) => status < 500,
      () => false,
    ),
  info: () => json<P.Info>(request("GET", "/api/info")),
  daily: (day?: string) => json<P.Daily>(request("GET", day ? `/api/daily?day=${day}` : "/api/daily")),
  publicGames: () => json<P.PublicGames>(request("GET", "/api/public")),
  create: (body: P.NewGame) => json<P.Created>(request("POST", "/api/games", body)),
  again: (at: Access, body: P.NewGame) => json<P.Created>(inGame(at, "POST", "/again", body)),
  check: (source: string) => json<P.Checked>(request("POST", "/api/adventures/check", { source })),
  draft: (body: P.Premise, signal: AbortSignal) =>
    request("POST", "/api/adventures/draft", body, undefined, signal),
  join: (game: string, body: P.Join) =>
    json<P.Seated>(inGame({ game, token: body.invite }, "POST", "/join", body)),
  summary: (at: Access) => json<P.Summary>(inGame(at, "GET", "")),
  deleteGame: (at: Access) => inGame(at, "DELETE", ""),
  renewLinks: (at: Access) => json<P.Summary>(inGame(at, "POST", "/links")),
  list: (at: Access, listing: P.Listing) => json<P.Summary>(inGame(at, "PUT", "/listing", listing)),
  removeHero: (at: Access, hero: string) => inGame(at, "DELETE", `/heroes/${encodeURIComponent(hero)}`),
  log: (at: Access, before: number) => json<P.LogPage>(inGame(at, "GET", `/log?before=${before}`)),
  replay: (at: Access, after: number, hero?: string) =>
    json<P.ReplayPage>(
      inGame(at, "GET", `/replay?after=${after}${hero ? `&hero_id=${encodeURIComponent(hero)}` : ""}`),
    ),
  story: async (at: Access) => (await inGame(at, "GET", "/story")).blob(),
  source: async (at: Access) => (await inGame(at, "GET", "/source")).blob(),
  saves: (at: Access) => json<P.Saves>(inGame(at, "GET", "/saves")),
  save: (at: Access, save: P.NewSave) => json<P.Save>(inGame(at, "POST", "/saves", save)),
  deleteSave: (at: Access, id: string) => inGame(at, "DELETE", `/saves/${encodeURIComponent(id)}`),
  loadSave: (at: Access, id: string, password: string | null) =>
    json<P.Created>(inGame(at, "POST", `/saves/${encodeURIComponent(id)}/load`, { password })),
};

export const asError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));
