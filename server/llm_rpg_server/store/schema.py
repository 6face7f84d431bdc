"""The tables, and the steps that bring an older database up to date."""

from collections.abc import Iterator

from ..faults import SetupError

# One entry for each schema version. A released entry never changes: add another.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, host TEXT NOT NULL, invite TEXT NOT NULL, watch TEXT NOT NULL,
            listing TEXT, day TEXT, owner TEXT, epoch BIGINT NOT NULL)""",
        "CREATE INDEX listed_games ON games (id) WHERE listing IS NOT NULL",
        "CREATE TABLE worlds (game TEXT PRIMARY KEY, world {blob} NOT NULL)",
        """CREATE TABLE updates (
            game TEXT NOT NULL, seq BIGINT NOT NULL, hero TEXT NOT NULL, command {blob}, at BIGINT NOT NULL,
            state {blob} NOT NULL, record {blob} NOT NULL, narration {blob}, PRIMARY KEY (game, seq))""",
        "CREATE UNIQUE INDEX commands ON updates (game, hero, command) WHERE command IS NOT NULL",
        "CREATE INDEX unfinished ON updates (game, seq) WHERE narration IS NULL",
        """CREATE TABLE seats (
            game TEXT NOT NULL, hero TEXT NOT NULL, token_hash TEXT NOT NULL, PRIMARY KEY (game, hero))""",
        """CREATE TABLE saves (
            game TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, seq BIGINT NOT NULL,
            turn BIGINT NOT NULL, room TEXT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (game, id))""",
        "CREATE TABLE days (day TEXT PRIMARY KEY, seed BIGINT NOT NULL)",
        """CREATE TABLE results (
            game TEXT PRIMARY KEY, day TEXT NOT NULL, name TEXT NOT NULL, score BIGINT NOT NULL,
            turns BIGINT NOT NULL, status TEXT NOT NULL)""",
        "CREATE INDEX results_by_day ON results (day, score)",
        """CREATE TABLE spending (
            account TEXT PRIMARY KEY, tokens_in BIGINT NOT NULL, tokens_out BIGINT NOT NULL,
            micro_usd BIGINT NOT NULL)""",
        """CREATE TABLE processes (
            id TEXT PRIMARY KEY, until DOUBLE PRECISION NOT NULL, figures {blob} NOT NULL)""",
    ),
    (
        # The address that created or loaded the game, and the bytes that the game may fill in its name.
        "ALTER TABLE games ADD COLUMN maker TEXT",
        "ALTER TABLE games ADD COLUMN reserved BIGINT NOT NULL DEFAULT 0",
        "CREATE INDEX games_by_maker ON games (maker)",
        # The adventure file that a game was made from, if it came in a request. `lent` is 1 where the host
        # had it from another's game, and may play it but not read it.
        "CREATE TABLE sources (game TEXT PRIMARY KEY, source {blob} NOT NULL, lent BIGINT NOT NULL)",
        # The hero's class, if they had one.
        "ALTER TABLE results ADD COLUMN calling TEXT",
    ),
)
SCHEMA_VERSION = len(MIGRATIONS)

# Those whose rows belong to the game in their column `game`, and are deleted with it.
GAME_TABLES = ("worlds", "sources", "updates", "seats", "saves")
# Everything that is worth keeping: `processes` only says who is running now.
TABLES = ("games", *GAME_TABLES, "days", "results", "spending")


def refuse_newer(version: int, place: str) -> None:
    if version > SCHEMA_VERSION:
        raise SetupError(
            f"The database {place} has schema version {version}, and this llm-rpg knows only up to "
            f"{SCHEMA_VERSION}. It was left untouched; upgrade llm-rpg."
        )


def upgrade(version: int, *, blob: str, place: str) -> Iterator[str]:
    """The statements that take a database from `version` (0: empty) to the latest, in one transaction."""
    refuse_newer(version, place)
    if version == 0:
        yield "CREATE TABLE schema_version (version BIGINT NOT NULL)"
        yield "INSERT INTO schema_version VALUES (0)"
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        yield from (statement.format(blob=blob) for statement in migration)
        yield f"UPDATE schema_version SET version = {number}"


class InUse(SetupError):
    def __init__(self, place: str) -> None:
        self.place = place
        super().__init__(
            f"Another llm-rpg process is using the database {place}. Stop it, choose another --db, "
            "or give every process the same --redis so that they can share it."
        )


def is_outdated(version: int) -> bool:
    return 0 < version < SCHEMA_VERSION


def upgrade_must_wait(place: str) -> SetupError:
    """A tool must not change the tables under a server of an older release."""
    return SetupError(
        f"An older llm-rpg is serving the database {place}. Stop it, so that this can upgrade it."
    )
