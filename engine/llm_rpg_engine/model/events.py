"""What happened, as far as the party could see it. Fields that name someone or something hold ids."""

from typing import Literal

from msgspec import Struct

from .rulings import Aim, Appeal
from .state import StuntKind
from .world import Direction, Stance

Blow = Literal["plain", "heavy", "parting", "thrown"]


class Roll(Struct, frozen=True, gc=False):
    """One d20."""

    die: int
    need: int
    """The lowest face that succeeds, from 2 to 20."""

    @property
    def success(self) -> bool:
        return self.die >= self.need


class Happening(Struct, frozen=True, gc=False, tag_field="type"): ...


class Moved(Happening, frozen=True, tag="moved"):
    hero: str
    direction: Direction | None
    """None if the hero did not walk."""
    origin: str
    room: str
    first: bool
    """Nobody in the party had been there."""
    monsters: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    """The living monsters and the loose items that were there on arrival."""
    unnoticed: bool = False


class Took(Happening, frozen=True, tag="took"):
    hero: str
    item: str


class Dropped(Happening, frozen=True, tag="dropped"):
    hero: str
    item: str


class Equipped(Happening, frozen=True, tag="equipped"):
    hero: str
    item: str


class Unequipped(Happening, frozen=True, tag="unequipped"):
    hero: str
    item: str


class Consumed(Happening, frozen=True, tag="consumed"):
    hero: str
    item: str


class Opened(Happening, frozen=True, tag="opened"):
    hero: str
    feature: str
    key: str | None
    items: tuple[str, ...] = ()


class Unsealed(Happening, frozen=True, tag="unsealed"):
    """A door or a chest opened by itself."""

    feature: str
    items: tuple[str, ...] = ()


class Shut(Happening, frozen=True, tag="shut"):
    feature: str


class Searched(Happening, frozen=True, tag="searched"):
    hero: str
    feature: str | None
    items: tuple[str, ...] = ()


class Waited(Happening, frozen=True, tag="waited"):
    hero: str


class Defended(Happening, frozen=True, tag="defended"):
    hero: str


class Fled(Happening, frozen=True, tag="fled"):
    """A `Moved` follows, unless the roll failed and a parting blow felled the hero."""

    hero: str
    roll: Roll


class Struck(Happening, frozen=True, tag="struck"):
    """A blow by a hero or a monster. It hit if the roll succeeded."""

    attacker: str
    target: str
    roll: Roll
    damage: int
    hp: int
    """What the target has left."""
    weapon: str | None = None
    blow: Blow = "plain"
    guarded: bool = False
    """The target was defending."""
    shared: bool = False
    """Friends were fighting the same monster, so the blow does less."""


class Stunted(Happening, frozen=True, tag="stunted"):
    hero: str
    monster: str
    stunt: StuntKind
    roll: Roll
    interrupted: bool = False
    """It spoiled a heavy blow."""
    wary: bool = False
    """The monster had seen this trick before."""


class Faltered(Happening, frozen=True, tag="faltered"):
    """A monster lost its move."""

    monster: str
    status: str


class Recovered(Happening, frozen=True, tag="recovered"):
    who: str
    status: str
    cured: bool = False


class WoundUp(Happening, frozen=True, tag="wound_up"):
    monster: str
    hero: str


class Afflicted(Happening, frozen=True, tag="afflicted"):
    who: str
    status: str
    by: str = ""
    """The monster that did it."""


class Harmed(Happening, frozen=True, tag="harmed"):
    """A wound that was no blow."""

    who: str
    damage: int
    status: str = ""


class Healed(Happening, frozen=True, tag="healed"):
    who: str
    amount: int


class Fed(Happening, frozen=True, tag="fed"):
    """A monster healed on the wound that it dealt."""

    monster: str
    healed: int


class Turned(Happening, frozen=True, tag="turned"):
    monster: str
    stance: Stance


class Told(Happening, frozen=True, tag="told"):
    """An interaction's own words."""

    text: str


class Tried(Happening, frozen=True, tag="tried"):
    """An interaction's roll."""

    hero: str
    roll: Roll


class Received(Happening, frozen=True, tag="received"):
    hero: str
    item: str


class Spent(Happening, frozen=True, tag="spent"):
    hero: str
    item: str


class Shifted(Happening, frozen=True, tag="shifted"):
    """Something came into a hero's sight, or went out of it, by an interaction."""

    thing: str
    came: bool


class Followed(Happening, frozen=True, tag="followed"):
    """A hero kept up with a friend who passed where there may be no way back."""

    hero: str
    room: str


class Earned(Happening, frozen=True, tag="earned"):
    hero: str
    xp: int


class Improvised(Happening, frozen=True, tag="improvised"):
    hero: str
    aim: Aim
    target: str
    means: str
    roll: Roll
    clean: int
    """The lowest face on which it works at no cost."""
    damage: int = 0
    """What it stood to deal."""


class Scouted(Happening, frozen=True, tag="scouted"):
    hero: str
    ways: tuple[Direction, ...]
    """Those beyond which a monster waits."""
    hiding: tuple[str, ...]
    """The furniture here that holds something."""


class Appealed(Happening, frozen=True, tag="appealed"):
    hero: str
    monster: str
    appeal: Appeal
    roll: Roll
    offer: str = ""
    wanting: int = 0
    """How many more appeals have to work."""
    sore: bool = False
    deaf: bool = False
    """It will hear no more."""


class Yielded(Happening, frozen=True, tag="yielded"):
    monster: str
    items: tuple[str, ...] = ()


class Voiced(Happening, frozen=True, tag="voiced"):
    """Built-in content's own words, as a phrase whose slots these fill."""

    phrase: str
    hero: str
    monster: str = ""
    thing: str = ""
    deed: bool = False
    """It tells what the hero chose to do."""


class Shielded(Happening, frozen=True, tag="shielded"):
    """A monster stepped in front of a blow."""

    monster: str
    ward: str


class Resisted(Happening, frozen=True, tag="resisted"):
    monster: str


class Stole(Happening, frozen=True, tag="stole"):
    monster: str
    hero: str
    item: str


class Routed(Happening, frozen=True, tag="routed"):
    monster: str
    direction: Direction
    items: tuple[str, ...] = ()


class Rose(Happening, frozen=True, tag="rose"):
    monster: str


class Roused(Happening, frozen=True, tag="roused"):
    """These monsters have noticed the party."""

    monsters: tuple[str, ...]


class Sneaked(Happening, frozen=True, tag="sneaked"):
    hero: str
    roll: Roll
    leaving: bool
    """Past monsters, and not up to them."""
    staying: bool = False
    """The hero only handled something in their room."""


class Heard(Happening, frozen=True, tag="heard"):
    hero: str
    ways: tuple[tuple[Direction, str], ...]
    """What can be heard beyond each exit, where anything can."""


class Learnt(Happening, frozen=True, tag="learnt"):
    """A stunt turned out to be a monster's weakness."""

    monster: str
    stunt: StuntKind


class Spotted(Happening, frozen=True, tag="spotted"):
    hero: str
    trap: str


class Dodged(Happening, frozen=True, tag="dodged"):
    """A hero's roll to escape a trap or a monster's move."""

    hero: str
    roll: Roll


class Disarmed(Happening, frozen=True, tag="disarmed"):
    hero: str
    trap: str
    roll: Roll


class Rested(Happening, frozen=True, tag="rested"):
    hero: str
    price: str
    """The status that every monster has gained, if any."""


class Refreshed(Happening, frozen=True, tag="refreshed"):
    hero: str


class Chose(Happening, frozen=True, tag="chose"):
    hero: str
    perk: str


class Arrived(Happening, frozen=True, tag="arrived"):
    monster: str
    room: str
    direction: Direction
    """The exit that it came in by."""


class Left(Happening, frozen=True, tag="left"):
    monster: str
    direction: Direction
    fleeing: bool = False


class Died(Happening, frozen=True, tag="died"):
    monster: str
    hero: str
    xp: int
    items: tuple[str, ...] = ()


class Fell(Happening, frozen=True, tag="fell"):
    hero: str
    monster: str | None
    status: str = ""
    """What did it, if no monster did."""


class Revived(Happening, frozen=True, tag="revived"):
    hero: str
    friend: str
    hp: int


class Gave(Happening, frozen=True, tag="gave"):
    hero: str
    item: str
    friend: str


class Traded(Happening, frozen=True, tag="traded"):
    hero: str
    item: str
    sold: bool
    price: int
    purse: int
    """What the party has left."""


class Talked(Happening, frozen=True, tag="talked"):
    hero: str
    listener: str
    speech: str
    """The listener's answer."""
    items: tuple[str, ...] = ()
    """What a prisoner was keeping, now among the room's items."""


class Said(Happening, frozen=True, tag="said"):
    hero: str
    text: str


class Levelled(Happening, frozen=True, tag="levelled"):
    hero: str
    level: int
    healed: int = 0


class StepDone(Happening, frozen=True, tag="step_done"):
    step: str


class Won(Happening, frozen=True, tag="won"):
    xp: int
    items: tuple[str, ...] = ()


class Lost(Happening, frozen=True, tag="lost"):
    gave_up: bool = False


class Joined(Happening, frozen=True, tag="joined"):
    hero: str


class Departed(Happening, frozen=True, tag="departed"):
    """A hero left the party for good, and so is named rather than referred to."""

    name: str
    room: str
    items: tuple[str, ...] = ()


Event = (
    Moved | Took | Dropped | Equipped | Unequipped | Consumed | Opened | Unsealed | Shut | Searched | Waited
    | Defended | Fled | Struck | Stunted | Faltered | Recovered | WoundUp | Afflicted | Harmed | Healed | Fed
    | Turned | Told | Tried | Received | Spent | Shifted | Followed | Earned | Arrived | Left | Died | Fell
    | Revived | Gave | Traded | Talked | Said | Levelled | StepDone | Won | Lost | Joined | Departed
    | Improvised | Scouted | Appealed | Yielded | Voiced | Shielded | Resisted | Stole | Routed | Rose
    | Roused | Sneaked | Heard | Learnt | Spotted | Dodged | Disarmed | Rested | Refreshed | Chose
)  # fmt: skip
