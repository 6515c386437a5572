// Made from the server's own values by `make generate`. Do not edit.
// biome-ignore-all format: generated

export const LEVELS = ["random", "beginner", "regular", "expert", "champion"];

export const BOT_NAMES = {
  "jamaica": ["Delroy", "Pearl", "Winston", "Merle", "Clive"],
  "puerto-rico": ["Cheo", "Tita", "Papo", "Nilda", "Millo"],
};

export const PAUSES = {"slow": 2.4, "normal": 1.3, "fast": 0.6, "instant": 0.0};

export const REMEMBERED = 6;

export const REACTIONS = ["well-played", "thanks", "laugh", "ouch", "hurry", "good-game"];

export const LEANINGS = {
  "chance": {"deal": 8, "play": 4, "luck": 10, "most": 60},
  "net": {"deal": 8, "play": 4, "luck": 10, "most": 60},
  "points": {"deal": 2, "play": 1.5, "luck": 2, "most": 15},
};

export const COLOURS = 8;

export const MOST_FRIENDS = 1000;

export const MOST_BLUNDERS = 100;

export const ENTRIES_AT_ONCE = 50;

export const MAX_NAME = 20;

export const MAX_HANDS = 2000;

export const MAX_MATCHES = 100;

export const MAX_RECORD_BYTES = 4194304;
