"""Every frame and body. The client's TypeScript types are generated from this module."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from llm_rpg_engine.creation import MAX_SEED
from llm_rpg_engine.model.lines import Voicing
from llm_rpg_engine.model.stages import Mode
from llm_rpg_engine.model.state import Phase
from llm_rpg_engine.model.views import (
    Action,
    CampView,
    Companion,
    Die,
    HeroView,
    ItemView,
    MapRoom,
    QuestView,
    Recap,
    RoomView,
    View,
)
from llm_rpg_engine.model.world import Biome
from llm_rpg_engine.worlds.adventure.survey import Site, Stride

PROTOCOL = 1

Role = Literal["player", "spectator"]
Kind = Literal["start", "turn", "say", "aside", "join", "leave", "undo"]
Mark = Literal["", "checked", "unchecked", "withdrawn", "failed", "skipped"]
Weight = Literal["", "filler", "binding"]
Cue = Literal[
    "move", "hit", "miss", "hurt", "heal", "kill", "gain", "unlock", "warn", "step", "level", "win", "fall"
]
Code = Literal[
    "bad_frame", "bad_request", "bad_name", "bad_adventure", "too_large", "line_too_long", "hello_timeout",
    "bad_token", "bad_origin", "bad_password", "forbidden", "removed", "ranked",
    "not_found", "no_game", "no_adventure", "no_hero", "no_save", "bad_method",
    "party_full", "game_over", "too_many_saves", "too_many_sockets", "rate_limited", "too_slow",
    "store_failed", "storage_full", "damaged_save", "newer_save", "unavailable", "internal",
]  # fmt: skip

Token = Annotated[str, Meta(min_length=1, max_length=200)]
Seq = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Label = Annotated[str, Meta(max_length=200)]


class Body(Struct, gc=False): ...


class Frame(Struct, gc=False, tag_field="type"): ...


class Passage(Struct, frozen=True, array_like=True, gc=False):
    """How an update's narration ended. It is saved as an array, so a new field goes last."""

    text: str = ""
    """Empty if the engine's account stands."""
    mark: Mark = ""
    notice: str = ""


class Entry(Body):
    """One update, as the log keeps it."""

    seq: int
    kind: Kind
    actor_id: str
    input: str
    understood: tuple[str, ...]
    text: str
    narrating: bool
    narration: str | None
    """The final passage: empty if the text stands, null while it is still being told."""
    actor_name: str
    dice: tuple[Die, ...]
    tip: str
    place: str
    """The name of the room that this update brought the actor into, if it did."""
    room: str = ""
    """For a turn, the name of the room in which the actor began it."""
    alone: bool = False
    """The actor was the whole party, so the words call them "you"."""
    mark: Mark = ""
    """What became of the passage. Empty if none was asked for, or it is still being told."""
    notice: str = ""
    """What the game master could not do for this update, and why, in a player's words."""
    read: bool = False
    """A model read the line, so "not what I meant" takes the turn back while nobody has acted since."""
    voicing: Voicing = ""
    """For words that took no turn: what sort they were."""
    listener: str = ""
    """The name of whoever was spoken to, and answers."""
    weight: Weight = ""
    """How to show the text beside a passage. `filler` says only that nothing happened. `binding` quotes an
    author or a speaker, or wins the game, so it should stay in plain sight."""


class Patch(Body, omit_defaults=True):
    """The sections of a view that changed."""

    title: str | UnsetType = UNSET
    turn: int | UnsetType = UNSET
    status: Phase | UnsetType = UNSET
    hero: HeroView | UnsetType = UNSET
    inventory: tuple[ItemView, ...] | UnsetType = UNSET
    room: RoomView | UnsetType = UNSET
    map: tuple[MapRoom, ...] | UnsetType = UNSET
    quest: QuestView | UnsetType = UNSET
    party: tuple[Companion, ...] | UnsetType = UNSET
    actions: tuple[Action, ...] | UnsetType = UNSET
    recap: Recap | UnsetType | None = UNSET
    mode: Mode | UnsetType = UNSET
    floor: int | UnsetType = UNSET
    floors: int | UnsetType = UNSET
    coins: int | UnsetType | None = UNSET
    camp: CampView | UnsetType | None = UNSET
    language: str | UnsetType = UNSET


class Voice(Body):
    """Who is telling the story."""

    source: Literal["model", "builtin"]
    model: str
    reason: str
    """Why it is not a model, in a player's words."""


# Client to server.


class Hello(Frame, tag="hello"):
    token: Token
    after: Seq | None = None


class Command(Frame, tag="command"):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    text: str


class Follow(Frame, tag="follow"):
    hero_id: Label


ClientFrame = Hello | Command | Follow

# Server to client.


class Welcome(Frame, tag="welcome"):
    protocol: int
    role: Role
    hero_id: str
    seq: int
    view: View
    log: list[Entry]
    host_id: str
    ranked: bool
    narrator: Voice


class Update(Frame, tag="update", omit_defaults=True):
    seq: int
    kind: Kind
    actor_id: str
    input: str
    understood: tuple[str, ...]
    text: str
    narrating: bool
    patch: Patch
    actor_name: str
    id: str | None = None
    dice: tuple[Die, ...] = ()
    tip: str = ""
    place: str = ""
    cues: tuple[Cue, ...] = ()
    """What happened to or by the acting hero, for effects and sound."""
    room: str = ""
    alone: bool = False
    stopped: bool = False
    """The line was not carried out to its end."""
    read: bool = False
    voicing: Voicing = ""
    listener: str = ""
    weight: Weight = ""
    suggestions: tuple[str, ...] = ()
    """Lines with which the actor might go on, ready to send."""
    notice: str = ""
    """Why the model could not read the line, so that this is the grammar's reading."""


class Reply(Frame, tag="reply", omit_defaults=True):
    id: str
    understood: tuple[str, ...]
    text: str
    suggestions: tuple[str, ...] = ()
    """Lines that the player may have meant, ready to send."""
    seq: int | None = None
    """Set when this id was already applied, as that update."""
    stopped: bool = False
    """The line was not carried out: it was not understood, was refused, or needs an answer."""
    notice: str = ""
    """Why the model could not read the line, so that the answer is only the grammar's."""


class Narration(Frame, tag="narration"):
    seq: int
    offset: int
    text: str


class NarrationEnd(Frame, tag="narration_end"):
    seq: int
    text: str
    mark: Mark = ""
    notice: str = ""


class Narrator(Frame, tag="narrator"):
    """Who is telling the story has changed."""

    narrator: Voice


class Presence(Frame, tag="presence"):
    online: list[str]
    watching: int


class Heartbeat(Frame, tag="heartbeat"):
    seq: int


class Error(Frame, tag="error", omit_defaults=True):
    code: Code
    message: str
    retryable: bool
    id: str | None = None


ServerFrame = Welcome | Update | Reply | Narration | NarrationEnd | Narrator | Presence | Heartbeat | Error

# HTTP.


class Failure(Body):
    code: Code
    message: str


class AdventureCard(Body):
    name: str
    title: str
    description: str
    rooms: int


class ModeCard(Body):
    id: Mode
    name: str
    description: str


class AbilityCard(Body):
    name: str
    description: str
    uses: int


class ClassCard(Body):
    id: str
    name: str
    description: str
    abilities: list[AbilityCard]


class Info(Body):
    """GET /api/info"""

    version: str
    protocol: int
    narrator: Voice
    needs_password: bool
    can_draft: bool
    themes: list[str]
    adventures: list[AdventureCard]
    modes: list[ModeCard]
    classes: list[ClassCard]
    network_origin: str | None
    """Where others on its network reach the server, if they can. Only its own machine is told."""


class NewGame(Body):
    """POST /api/games, and POST /api/games/{game}/again"""

    name: Label | None = None
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None
    theme: Label | None = None
    adventure: Label | None = None
    source: str | None = None
    """The text of an adventure file."""
    daily: bool = False
    mode: Mode = "escape"
    """In The Descent, `theme` picks the nearest built-in one for the first floor."""
    password: Label | None = None
    calling: Label | None = field(default=None, name="class")
    backstory: str | None = None
    language: Label | None = None


class Upload(Body):
    """POST /api/adventures/check, which also takes the file itself as `application/toml`."""

    source: str


class Flaw(Body):
    line: int
    """From 1, and 0 when the whole file is at fault."""
    message: str


class Checked(Body):
    """The answer to an `Upload`. What cannot be known of a file with mistakes is empty or null."""

    mistakes: list[Flaw]
    """Empty when the adventure is proved."""
    title: str
    rooms: list[Site]
    """Those that exits join to the start, which comes first."""
    win: list[Stride] | None
    """A way to win. A fight is one command."""
    dead_end: list[Stride] | None
    """A way into a game that goes on, and can no longer be won."""


class Premise(Body):
    """POST /api/adventures/draft, which answers with a stream of `DraftEvent`."""

    premise: str
    """Up to 500 characters."""
    password: Label | None = None


DraftStage = Literal["writing", "proving", "playtesting"]


class Drafting(Frame, tag="drafting"):
    """Comes about once a second. Each event is one line: `data: ` and its JSON."""

    stage: DraftStage
    attempt: int
    attempts: int
    mistakes: int
    """How many of the last try's this one is mending."""
    words: int
    """Written so far in this try."""


class Drafted(Frame, tag="drafted"):
    """A proved adventure. Only its `source` gives anything away."""

    title: str
    opening: str
    rooms: int
    endings: int
    source: str


class Abandoned(Frame, tag="abandoned"):
    reason: str


DraftEvent = Drafting | Drafted | Abandoned


class Created(Body):
    game: str
    token: str
    invite: str
    watch: str


class Join(Body):
    """POST /api/games/{game}/join"""

    invite: Token
    name: Label
    id: Annotated[str, Meta(min_length=16, max_length=64)] | None = None
    """A random secret. Joining again with the same one gives the same seat."""
    calling: Label | None = field(default=None, name="class")
    backstory: str | None = None


class Seated(Body):
    token: str


class Summary(Body):
    """GET /api/games/{game}, with any of its tokens. Also answers POST .../links and PUT .../listing."""

    game: str
    title: str
    status: Phase
    turn: int
    seq: int
    party: tuple[Companion, ...]
    host_id: str
    hero_id: str | None
    ranked: bool
    public: bool
    invite: str | None
    """For the host."""
    watch: str | None
    """For players."""
    places: int
    """How many more heroes the party has room for."""
    unclaimed: list[str]
    """The heroes of a loaded save who still wait for a player to join under their name."""
    source: Literal["own", "lent"] | None
    """Set if an adventure file is stored with it. Any player may play it again, and read only their `own`."""
    biome: Biome
    """The look of the room that the host is in."""


class Listing(Body):
    """PUT /api/games/{game}/listing"""

    public: bool


class PublicGame(Body):
    game: str
    watch: str
    title: str
    status: Phase
    turn: int
    heroes: list[str]


class PublicGames(Body):
    """GET /api/public"""

    games: list[PublicGame]


class LogPage(Body):
    """GET /api/games/{game}/log?before=SEQ"""

    log: list[Entry]


class Moment(Body):
    entry: Entry
    patch: Patch


class ReplayPage(Body):
    """GET /api/games/{game}/replay?after=SEQ&hero_id=ID. The first patch of each page is a whole view."""

    moments: list[Moment]
    seq: int
    """The game's latest; ask again until a page reaches it."""


class NewSave(Body):
    """POST /api/games/{game}/saves"""

    name: Label


class Save(Body):
    id: str
    name: str
    seq: int
    turn: int
    room: str
    saved_at: int
    """Seconds since 1970."""


class Loading(Body):
    """POST /api/games/{game}/saves/{id}/load, which answers with a `Created`."""

    password: Label | None = None


class Saves(Body):
    """GET /api/games/{game}/saves"""

    saves: list[Save]


class Result(Body):
    name: str
    score: int
    turns: int
    status: Phase
    calling: str | None = field(default=None, name="class")


class Daily(Body):
    """GET /api/daily?day=YYYY-MM-DD; today (UTC) by default."""

    day: str
    title: str
    seed: int | None
    """Revealed once the day has ended."""
    results: list[Result]
