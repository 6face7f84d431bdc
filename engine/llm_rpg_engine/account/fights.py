"""Blows, stunts and what comes of them."""

from functools import lru_cache

from llm_rpg_engine.english.names import the
from llm_rpg_engine.model import events as ev
from llm_rpg_engine.model.world import Monster
from llm_rpg_engine.rules.statuses import bonus

from .states import afflicted, warn_if_weak
from .teller import Teller, points

_NATURAL_WEAPONS = {
    figure: weapon
    for weapon, figures in {
        "teeth": "bat beetle dragon eel fish frog leech lizard rat snake spider vampire wolf worm",
        "claws": "bear bird crab demon ghoul imp troll",
        "sting": "scorpion wasp",
        "tendrils": "fungus plant slime squid",
        "chill": "ghost",
        "shock": "drone",
    }.items()
    for figure in figures.split()
}
_WEAPON_WORDS = {
    "hit_edge": ("sword", "blade", "dagger", "knife", "shiv", "saber", "sabre", "cutlass", "axe", "rapier"),
    "hit_blunt": ("maul", "hammer", "mace", "club", "cudgel", "staff", "wrench", "anchor", "bar", "spade"),
}


def struck(teller: Teller, event: ev.Struck) -> None:
    if event.attacker in teller.world.monsters:
        _struck_hero(teller, event)
    else:
        _struck_monster(teller, event)


def _struck_monster(teller: Teller, event: ev.Struck) -> None:
    foe, roll = teller.world.monsters[event.target], event.roll
    weapon = teller.world.items[event.weapon] if event.weapon else None
    if event.blow == "thrown":
        key = "threw_wide" if not roll.success else "threw" if event.damage else "threw_burst"
    elif (
        not roll.success and teller.world.balance.stunts["trip"] in teller.before.state.foes[foe.id].statuses
    ):
        key = "missed_prone"
    elif not roll.success:
        key = "fumbled" if roll.die == 1 else "glanced" if "armored" in foe.tags else "missed"
    else:
        key = "perfect_hit" if roll.die == 20 else _hit_with(weapon.name) if weapon else "punched"
    teller.say_of_foe(key, foe.id, event.attacker, weapon=weapon and the(weapon), damage=event.damage)
    if weapon and event.blow == "thrown" and not (roll.success and weapon.bursts):
        teller.say_of_thing("landed", weapon)
    if 0 < event.hp * 4 <= foe.max_hp < (event.hp + event.damage) * 4:
        teller.say_of_foe("failing", foe.id)
    elif event.shared and event.hp and teller.before.hero(event.attacker).fighting != foe.id:
        teller.say_of_foe("outnumbered", foe.id)


def _struck_hero(teller: Teller, event: ev.Struck) -> None:
    foe, outcome = teller.world.monsters[event.attacker], "hit" if event.roll.success else "missed"
    if event.blow == "heavy":
        key = f"heavy_guarded_{outcome}" if event.guarded else f"heavy_{outcome}"
    elif event.blow == "parting":
        key = f"parting_{outcome}"
    elif event.guarded:
        key = f"guarded_{outcome}"
    else:
        weapon = _weapon_of(teller, foe)
        described = outcome == "hit" or weapon in ("weapon", "teeth", "claws")
        key = f"foe_{outcome}_{weapon}" if described else "foe_missed"
    teller.say_of_foe(key, foe.id, event.target, damage=event.damage)
    if reeling := teller.take_if(ev.Afflicted, lambda later: later.who == foe.id):
        afflicted(teller, reeling)
    if event.damage:
        warn_if_weak(teller, event.target)


def _weapon_of(teller: Teller, foe: Monster) -> str:
    if foe.armed and not _disarmed(teller, foe.id):
        return "weapon"
    return _NATURAL_WEAPONS.get(foe.figure, "fists")


def _disarmed(teller: Teller, monster_id: str) -> bool:
    """Whether it lacked its weapon at any point in this update."""
    return teller.world.balance.stunts["disarm"] in teller.before.state.foes[monster_id].statuses or any(
        isinstance(event, ev.Stunted) and event.stunt == "disarm" and event.roll.success
        for event in teller.events
    )


@lru_cache(maxsize=256)
def _hit_with(weapon: str) -> str:
    return next((key for key, words in _WEAPON_WORDS.items() if weapon.lower().endswith(words)), "hit")


def stunted(teller: Teller, event: ev.Stunted) -> None:
    teller.say_of_foe(
        event.stunt if event.roll.success else f"{event.stunt}_failed", event.monster, event.hero
    )
    if event.roll.success:
        # That the monster loses this move is plain from the stunt.
        teller.take_later(ev.Faltered(event.monster, teller.world.balance.stunts[event.stunt]))
    if event.interrupted:
        teller.say("interrupted")
    if event.wary and not event.roll.success:
        teller.say_of_foe("wary", event.monster)


def defended(teller: Teller, event: ev.Defended) -> None:
    teller.say("defended", event.hero)


def fled(teller: Teller, event: ev.Fled) -> None:
    teller.say("fled" if event.roll.success else "fled_badly", event.hero)


def wound_up(teller: Teller, event: ev.WoundUp) -> None:
    # By a boss's second phase, the answer to a wind-up is old news.
    enraged = bonus(teller.world, teller.before.state.foes[event.monster], "haste")
    teller.say_of_foe("wound_up_enraged" if enraged else "wound_up", event.monster, event.hero)


def fed(teller: Teller, event: ev.Fed) -> None:
    teller.say_of_foe("fed", event.monster, points=points(event.healed))


def died(teller: Teller, event: ev.Died) -> None:
    teller.pace("died", sum(foe.hp <= 0 for foe in teller.before.state.foes.values()))
    is_boss = teller.world.monsters[event.monster].boss
    teller.say_of_foe("boss_died" if is_boss else "died", event.monster)
    teller.say_of_all("loot", teller.items(event.items))
    if event.xp:
        teller.say("party_earned" if teller.party else "earned", event.hero, xp=event.xp)


def fell(teller: Teller, event: ev.Fell) -> None:
    if event.monster:
        teller.say_of_foe("fell", event.monster, event.hero)
    else:
        teller.say_of_status("fell", event.hero, event.status)
