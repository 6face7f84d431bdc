/* Generated from server/llm_rpg_server/protocol.py by `npm run types`. Do not edit. */

/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ClientFrame".
 */
export type ClientFrame = Hello | Command | Follow;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ServerFrame".
 */
export type ServerFrame =
  Welcome | Update | Reply | Narration | NarrationEnd | Narrator | Presence | Heartbeat | Error;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "DraftEvent".
 */
export type DraftEvent = Drafting | Drafted | Abandoned;

export interface Protocol {}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hello".
 */
export interface Hello {
  type: "hello";
  token: string;
  after?: number | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Command".
 */
export interface Command {
  type: "command";
  id: string;
  text: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Follow".
 */
export interface Follow {
  type: "follow";
  hero_id: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Welcome".
 */
export interface Welcome {
  type: "welcome";
  protocol: number;
  role: "player" | "spectator";
  hero_id: string;
  seq: number;
  view: View;
  log: Entry[];
  host_id: string;
  ranked: boolean;
  narrator: Voice;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "View".
 */
export interface View {
  title: string;
  turn: number;
  status: "lost" | "playing" | "won";
  hero: HeroView;
  inventory: ItemView[];
  room: RoomView;
  map: MapRoom[];
  quest: QuestView;
  party: Companion[];
  actions: Action[];
  recap: Recap | null;
  mode: "descent" | "escape";
  floor: number;
  floors: number;
  coins: number | null;
  camp: CampView | null;
  language: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "HeroView".
 */
export interface HeroView {
  id: string;
  name: string;
  hp: number;
  max_hp: number;
  attack: number;
  defense: number;
  level: number;
  xp: number;
  facing: "east" | "north" | "south" | "west";
  level_xp: number;
  next_xp: number;
  conditions: string[];
  revives: number;
  class: string | null;
  class_name: string;
  backstory: string;
  abilities: AbilityView[];
  perks: PerkView[];
  choice: PerkView[];
  rests: number;
  ailments: string[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "AbilityView".
 */
export interface AbilityView {
  name: string;
  description: string;
  left: number;
  uses: number;
  command: string;
  ready: boolean;
  chance: number | null;
  item: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PerkView".
 */
export interface PerkView {
  name: string;
  description: string;
  command: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ItemView".
 */
export interface ItemView {
  id: string;
  name: string;
  kind: "armor" | "consumable" | "key" | "weapon";
  modifiers: {
    [k: string]: number;
  };
  description: string;
  equipped: boolean;
  color: string;
  sort: "armor" | "charm" | "consumable" | "key" | "thing" | "weapon";
  effects: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RoomView".
 */
export interface RoomView {
  id: string;
  name: string;
  description: string;
  image: string;
  exits: ExitView[];
  items: ItemView[];
  monsters: MonsterView[];
  features: FeatureView[];
  corpses: CorpseView[];
  people: PersonView[];
  props: PropView[];
  scenery: string[];
  biome: "crypt" | "dungeon" | "station" | "wreck";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ExitView".
 */
export interface ExitView {
  direction: "down" | "east" | "north" | "south" | "up" | "west";
  locked: boolean;
  side: "back" | "down" | "left" | "middle" | "right" | "up";
  door: string | null;
  leads_to: string | null;
  heard: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "MonsterView".
 */
export interface MonsterView {
  id: string;
  name: string;
  hp: number;
  max_hp: number;
  winding_up: boolean;
  winding_at: string | null;
  description: string;
  breed: string;
  figure: string;
  trait: string;
  hit_chance: number;
  threat: number;
  conditions: string[];
  attack: number;
  defense: number;
  intent: IntentView | null;
  has_key: boolean;
}
/**
 * What a monster will do if this hero acts next, unless it is stopped.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "IntentView".
 */
export interface IntentView {
  kind: "aid" | "attack" | "call" | "flee" | "heavy" | "hex" | "idle" | "unaware" | "wind_up";
  text: string;
  damage: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "FeatureView".
 */
export interface FeatureView {
  id: string;
  name: string;
  kind: "chest" | "door" | "furniture" | "prisoner";
  locked: boolean;
  done: boolean;
  color: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "CorpseView".
 */
export interface CorpseView {
  id: string;
  name: string;
}
/**
 * Someone who is not fighting the party.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PersonView".
 */
export interface PersonView {
  id: string;
  name: string;
  description: string;
  figure: string;
  stance: "hostile" | "peaceful" | "wary";
  has_key?: boolean;
}
/**
 * A prop, a shrine, or a trap that has been found. The `actions` with this `target` use it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PropView".
 */
export interface PropView {
  id: string;
  name: string;
  sort: "prop" | "shrine" | "trap";
  figure: string;
  promise: string;
  spent: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "MapRoom".
 */
export interface MapRoom {
  id: string;
  name: string;
  x: number;
  y: number;
  exits: MapExit[];
  z: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "MapExit".
 */
export interface MapExit {
  direction: "down" | "east" | "north" | "south" | "up" | "west";
  locked: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "QuestView".
 */
export interface QuestView {
  title: string;
  description: string;
  steps: StepView[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "StepView".
 */
export interface StepView {
  description: string;
  done: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Companion".
 */
export interface Companion {
  id: string;
  name: string;
  hp: number;
  max_hp: number;
  room_id: string;
  level: number;
  class: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Action".
 */
export interface Action {
  label: string;
  command: string;
  group:
    | "ability"
    | "explore"
    | "fight"
    | "item"
    | "meta"
    | "move"
    | "party"
    | "perk"
    | "prop"
    | "sneak"
    | "stunt"
    | "talk"
    | "trade";
  chance?: number | null;
  target?: string;
  detail?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Recap".
 */
export interface Recap {
  text: string;
  seed: number | null;
  score: number;
  rooms: number;
  kills: number;
  ending: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "CampView".
 */
export interface CampView {
  trader: string;
  wares: Deal[];
  bids: Deal[];
  ways: WayDown[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Deal".
 */
export interface Deal {
  item: ItemView;
  price: number;
  command: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "WayDown".
 */
export interface WayDown {
  name: string;
  description: string;
  command: string;
  final: boolean;
}
/**
 * One update, as the log keeps it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Entry".
 */
export interface Entry {
  seq: number;
  kind: "aside" | "join" | "leave" | "say" | "start" | "turn" | "undo";
  actor_id: string;
  input: string;
  understood: string[];
  text: string;
  narrating: boolean;
  narration: string | null;
  actor_name: string;
  dice: Die[];
  tip: string;
  place: string;
  room?: string;
  alone?: boolean;
  mark?: "" | "checked" | "failed" | "skipped" | "unchecked" | "withdrawn";
  notice?: string;
  read?: boolean;
  voicing?: "" | "impossible" | "question" | "roleplay" | "speech";
  listener?: string;
  weight?: "" | "binding" | "filler";
}
/**
 * A roll as the player sees it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Die".
 */
export interface Die {
  label: string;
  die: number;
  need: number;
  success: boolean;
  damage?: number;
  stakes?: string;
}
/**
 * Who is telling the story.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Voice".
 */
export interface Voice {
  source: "builtin" | "model";
  model: string;
  reason: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Update".
 */
export interface Update {
  type: "update";
  seq: number;
  kind: "aside" | "join" | "leave" | "say" | "start" | "turn" | "undo";
  actor_id: string;
  input: string;
  understood: string[];
  text: string;
  narrating: boolean;
  patch: Patch;
  actor_name: string;
  id?: string | null;
  dice?: Die[];
  tip?: string;
  place?: string;
  cues?: (
    | "fall"
    | "gain"
    | "heal"
    | "hit"
    | "hurt"
    | "kill"
    | "level"
    | "miss"
    | "move"
    | "step"
    | "unlock"
    | "warn"
    | "win"
  )[];
  room?: string;
  alone?: boolean;
  stopped?: boolean;
  read?: boolean;
  voicing?: "" | "impossible" | "question" | "roleplay" | "speech";
  listener?: string;
  weight?: "" | "binding" | "filler";
  suggestions?: string[];
  notice?: string;
}
/**
 * The sections of a view that changed.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Patch".
 */
export interface Patch {
  title?: string;
  turn?: number;
  status?: "lost" | "playing" | "won";
  hero?: HeroView;
  inventory?: ItemView[];
  room?: RoomView;
  map?: MapRoom[];
  quest?: QuestView;
  party?: Companion[];
  actions?: Action[];
  recap?: Recap | null;
  mode?: "descent" | "escape";
  floor?: number;
  floors?: number;
  coins?: number | null;
  camp?: CampView | null;
  language?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Reply".
 */
export interface Reply {
  type: "reply";
  id: string;
  understood: string[];
  text: string;
  suggestions?: string[];
  seq?: number | null;
  stopped?: boolean;
  notice?: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Narration".
 */
export interface Narration {
  type: "narration";
  seq: number;
  offset: number;
  text: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NarrationEnd".
 */
export interface NarrationEnd {
  type: "narration_end";
  seq: number;
  text: string;
  mark?: "" | "checked" | "failed" | "skipped" | "unchecked" | "withdrawn";
  notice?: string;
}
/**
 * Who is telling the story has changed.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Narrator".
 */
export interface Narrator {
  type: "narrator";
  narrator: Voice;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Presence".
 */
export interface Presence {
  type: "presence";
  online: string[];
  watching: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Heartbeat".
 */
export interface Heartbeat {
  type: "heartbeat";
  seq: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Error".
 */
export interface Error {
  type: "error";
  code:
    | "bad_adventure"
    | "bad_frame"
    | "bad_method"
    | "bad_name"
    | "bad_origin"
    | "bad_password"
    | "bad_request"
    | "bad_token"
    | "damaged_save"
    | "forbidden"
    | "game_over"
    | "hello_timeout"
    | "internal"
    | "line_too_long"
    | "newer_save"
    | "no_adventure"
    | "no_game"
    | "no_hero"
    | "no_save"
    | "not_found"
    | "party_full"
    | "ranked"
    | "rate_limited"
    | "removed"
    | "storage_full"
    | "store_failed"
    | "too_large"
    | "too_many_saves"
    | "too_many_sockets"
    | "too_slow"
    | "unavailable";
  message: string;
  retryable: boolean;
  id?: string | null;
}
/**
 * Comes about once a second. Each event is one line: `data: ` and its JSON.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Drafting".
 */
export interface Drafting {
  type: "drafting";
  stage: "playtesting" | "proving" | "writing";
  attempt: number;
  attempts: number;
  mistakes: number;
  words: number;
}
/**
 * A proved adventure. Only its `source` gives anything away.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Drafted".
 */
export interface Drafted {
  type: "drafted";
  title: string;
  opening: string;
  rooms: number;
  endings: number;
  source: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Abandoned".
 */
export interface Abandoned {
  type: "abandoned";
  reason: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Failure".
 */
export interface Failure {
  code:
    | "bad_adventure"
    | "bad_frame"
    | "bad_method"
    | "bad_name"
    | "bad_origin"
    | "bad_password"
    | "bad_request"
    | "bad_token"
    | "damaged_save"
    | "forbidden"
    | "game_over"
    | "hello_timeout"
    | "internal"
    | "line_too_long"
    | "newer_save"
    | "no_adventure"
    | "no_game"
    | "no_hero"
    | "no_save"
    | "not_found"
    | "party_full"
    | "ranked"
    | "rate_limited"
    | "removed"
    | "storage_full"
    | "store_failed"
    | "too_large"
    | "too_many_saves"
    | "too_many_sockets"
    | "too_slow"
    | "unavailable";
  message: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "AdventureCard".
 */
export interface AdventureCard {
  name: string;
  title: string;
  description: string;
  rooms: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ModeCard".
 */
export interface ModeCard {
  id: "descent" | "escape";
  name: string;
  description: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "AbilityCard".
 */
export interface AbilityCard {
  name: string;
  description: string;
  uses: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ClassCard".
 */
export interface ClassCard {
  id: string;
  name: string;
  description: string;
  abilities: AbilityCard[];
}
/**
 * GET /api/info
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Info".
 */
export interface Info {
  version: string;
  protocol: number;
  narrator: Voice;
  needs_password: boolean;
  can_draft: boolean;
  themes: string[];
  adventures: AdventureCard[];
  modes: ModeCard[];
  classes: ClassCard[];
  network_origin: string | null;
}
/**
 * POST /api/games, and POST /api/games/{game}/again
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewGame".
 */
export interface NewGame {
  name?: string | null;
  seed?: number | null;
  theme?: string | null;
  adventure?: string | null;
  source?: string | null;
  daily?: boolean;
  mode?: "descent" | "escape";
  password?: string | null;
  class?: string | null;
  backstory?: string | null;
  language?: string | null;
}
/**
 * POST /api/adventures/check, which also takes the file itself as `application/toml`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Upload".
 */
export interface Upload {
  source: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Flaw".
 */
export interface Flaw {
  line: number;
  message: string;
}
/**
 * The answer to an `Upload`. What cannot be known of a file with mistakes is empty or null.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Checked".
 */
export interface Checked {
  mistakes: Flaw[];
  title: string;
  rooms: Site[];
  win: Stride[] | null;
  dead_end: Stride[] | null;
}
/**
 * A room, and what starts in it.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Site".
 */
export interface Site {
  id: string;
  name: string;
  line: number;
  x: number;
  y: number;
  z: number;
  exits: Passageway[];
  chests: Gate[];
  monsters: string[];
  people: string[];
  items: string[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Passageway".
 */
export interface Passageway {
  direction: "down" | "east" | "north" | "south" | "up" | "west";
  to: string;
  door: Gate | null;
}
/**
 * A door or a chest.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Gate".
 */
export interface Gate {
  name: string;
  line: number;
  lock: string;
  opener: string;
  color: string;
  stuck: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stride".
 */
export interface Stride {
  command: string;
  room: string;
}
/**
 * POST /api/adventures/draft, which answers with a stream of `DraftEvent`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Premise".
 */
export interface Premise {
  premise: string;
  password?: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Created".
 */
export interface Created {
  game: string;
  token: string;
  invite: string;
  watch: string;
}
/**
 * POST /api/games/{game}/join
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Join".
 */
export interface Join {
  invite: string;
  name: string;
  id?: string | null;
  class?: string | null;
  backstory?: string | null;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Seated".
 */
export interface Seated {
  token: string;
}
/**
 * GET /api/games/{game}, with any of its tokens. Also answers POST .../links and PUT .../listing.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Summary".
 */
export interface Summary {
  game: string;
  title: string;
  status: "lost" | "playing" | "won";
  turn: number;
  seq: number;
  party: Companion[];
  host_id: string;
  hero_id: string | null;
  ranked: boolean;
  public: boolean;
  invite: string | null;
  watch: string | null;
  places: number;
  unclaimed: string[];
  source: ("lent" | "own") | null;
  biome: "crypt" | "dungeon" | "station" | "wreck";
}
/**
 * PUT /api/games/{game}/listing
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Listing".
 */
export interface Listing {
  public: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PublicGame".
 */
export interface PublicGame {
  game: string;
  watch: string;
  title: string;
  status: "lost" | "playing" | "won";
  turn: number;
  heroes: string[];
}
/**
 * GET /api/public
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "PublicGames".
 */
export interface PublicGames {
  games: PublicGame[];
}
/**
 * GET /api/games/{game}/log?before=SEQ
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "LogPage".
 */
export interface LogPage {
  log: Entry[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Moment".
 */
export interface Moment {
  entry: Entry;
  patch: Patch;
}
/**
 * GET /api/games/{game}/replay?after=SEQ&hero_id=ID. The first patch of each page is a whole view.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ReplayPage".
 */
export interface ReplayPage {
  moments: Moment[];
  seq: number;
}
/**
 * POST /api/games/{game}/saves
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewSave".
 */
export interface NewSave {
  name: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Save".
 */
export interface Save {
  id: string;
  name: string;
  seq: number;
  turn: number;
  room: string;
  saved_at: number;
}
/**
 * POST /api/games/{game}/saves/{id}/load, which answers with a `Created`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Loading".
 */
export interface Loading {
  password?: string | null;
}
/**
 * GET /api/games/{game}/saves
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Saves".
 */
export interface Saves {
  saves: Save[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Result".
 */
export interface Result {
  name: string;
  score: number;
  turns: number;
  status: "lost" | "playing" | "won";
  class?: string | null;
}
/**
 * GET /api/daily?day=YYYY-MM-DD; today (UTC) by default.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Daily".
 */
export interface Daily {
  day: string;
  title: string;
  seed: number | null;
  results: Result[];
}
