/* Generated from engine/llm_rpg_engine/content/verbs.toml by `npm run types`. Do not edit. */

export const VERBS = [
  {
    "name": "sneak",
    "usage": "sneak north",
    "group": "Explore"
  },
  {
    "name": "go",
    "usage": "go north",
    "group": "Explore"
  },
  {
    "name": "take",
    "usage": "take X",
    "group": "Things"
  },
  {
    "name": "drop",
    "usage": "drop X",
    "group": "Things"
  },
  {
    "name": "equip",
    "usage": "equip X",
    "group": "Things"
  },
  {
    "name": "unequip",
    "usage": "unequip X",
    "group": "Things"
  },
  {
    "name": "use",
    "usage": "use X",
    "group": "Things"
  },
  {
    "name": "open",
    "usage": "open X",
    "group": "Explore"
  },
  {
    "name": "search",
    "usage": "search X",
    "group": "Explore"
  },
  {
    "name": "listen",
    "usage": "listen",
    "group": "Explore"
  },
  {
    "name": "rest",
    "usage": "rest",
    "group": "Explore"
  },
  {
    "name": "spring",
    "usage": "spring X on Y",
    "group": "Fight"
  },
  {
    "name": "choose",
    "usage": "choose X",
    "group": "Free"
  },
  {
    "name": "attack",
    "usage": "attack X",
    "group": "Fight"
  },
  {
    "name": "wait",
    "usage": "wait",
    "group": "Fight"
  },
  {
    "name": "defend",
    "usage": "defend",
    "group": "Fight"
  },
  {
    "name": "flee",
    "usage": "flee",
    "group": "Fight"
  },
  {
    "name": "throw",
    "usage": "throw X at Y",
    "group": "Fight"
  },
  {
    "name": "give",
    "usage": "give X to Y",
    "group": "Friends"
  },
  {
    "name": "revive",
    "usage": "revive Y",
    "group": "Friends"
  },
  {
    "name": "trip",
    "usage": "trip Y",
    "group": "Stunts"
  },
  {
    "name": "blind",
    "usage": "blind Y",
    "group": "Stunts"
  },
  {
    "name": "disarm",
    "usage": "disarm Y",
    "group": "Stunts"
  },
  {
    "name": "intimidate",
    "usage": "intimidate Y",
    "group": "Stunts"
  },
  {
    "name": "talk",
    "usage": "talk to Y",
    "group": "Explore"
  },
  {
    "name": "persuade",
    "usage": "persuade Y",
    "group": "Talk"
  },
  {
    "name": "bluff",
    "usage": "bluff Y",
    "group": "Talk"
  },
  {
    "name": "browbeat",
    "usage": "browbeat Y",
    "group": "Talk"
  },
  {
    "name": "bribe",
    "usage": "bribe Y with X",
    "group": "Talk"
  },
  {
    "name": "confront",
    "usage": "confront Y",
    "group": "Talk"
  },
  {
    "name": "buy",
    "usage": "buy X",
    "group": "Things"
  },
  {
    "name": "sell",
    "usage": "sell X",
    "group": "Things"
  },
  {
    "name": "give up",
    "usage": "give up",
    "group": "Friends"
  },
  {
    "name": "look",
    "usage": "look",
    "group": "Free"
  },
  {
    "name": "examine",
    "usage": "examine X",
    "group": "Free"
  },
  {
    "name": "inventory",
    "usage": "inventory",
    "group": "Free"
  },
  {
    "name": "map",
    "usage": "map",
    "group": "Free"
  },
  {
    "name": "quest",
    "usage": "quest",
    "group": "Free"
  },
  {
    "name": "help",
    "usage": "help",
    "group": "Free"
  },
  {
    "name": "say",
    "usage": "say TEXT",
    "group": "Friends"
  },
  {
    "name": "hint",
    "usage": "hint",
    "group": "Free"
  },
  {
    "name": "undo",
    "usage": "undo",
    "group": "Free"
  },
  {
    "name": "again",
    "usage": "again",
    "group": "Explore"
  }
];
