// Made from engine/ and bots/ by `make generate`. Do not edit.
// biome-ignore-all format: generated

export const SHAPES = {"facts": [2963, 64], "middle": [64, 32], "bias": [2, 32], "out": [1, 32]};

export const HANDOVER_LEAD = 1.25;

export const FIRST_ROWS = 2208;

export const ROW = {
  "covered": 1,
  "shown": 352,
  "standing": 703,
  "counts": 1054,
  "room": 1246,
  "rack": 1381,
  "poser": 1456,
  "stakes": 1472,
  "house": 1497,
  "handover": 1515,
  "kind": 1516,
  "answers": 1594,
  "spread": 1642,
  "openings": 1834,
  "pips_left": 1870,
  "totals": 1894,
  "replies": 1915,
  "stuck": 1965,
  "lead": 2145,
  "opened_by": 2208,
  "prospect": 2343,
  "welcome": 2703,
  "suit_held": 2865,
  "pips_held": 2881,
  "shape": 2899,
};

export const NUMBER_ROW = {"holding": 0, "double": 48, "posed": 69, "own_mark": 78, "their_mark": 105};

export const FAVOURS = [0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0];

export const LACKS = 2;

export const USUAL = {"goes_out": 0.77, "earns_bonus": 0.12, "all_pips": [34, 17], "losers_pips": [22, 11]};
