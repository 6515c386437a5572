// Made from the tournaments' own values by `make generate`. Do not edit.
// biome-ignore-all format: generated

export const MAX_ROUNDS = 64;

export const MAX_TITLE = 60;

export const MAX_MINUTES = 600;

export const MAX_PENALTY = 10000;

export const MAX_REASON = 80;

export const FORMATS = {
  "partner": {"4": {"swiss": 2, "round-robin": 2, "knockout": 2, "rotating": 1}},
  "cut-throat": {
    "2": {"swiss": 1, "round-robin": 1, "knockout": 1},
    "3": {"swiss": 1},
    "4": {"swiss": 1},
  },
  "chiva": {"4": {"swiss": 2, "round-robin": 2, "knockout": 2, "rotating": 1}},
  "gallinazo": {"4": {"swiss": 1}},
  "quinientos": {"4": {"swiss": 2, "round-robin": 2, "knockout": 2, "rotating": 1}},
  "doscientos": {"4": {"swiss": 2, "round-robin": 2, "knockout": 2, "rotating": 1}},
};
