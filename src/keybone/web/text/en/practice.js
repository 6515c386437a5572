// How the drills have gone.
export default {
  "practice.title": "Your progress",
  "practice.by-level": "By level",
  "practice.by-kind": "By question",
  "practice.right": "{share} right",
  "practice.rounds": "{n} rounds. Your best: {best} of {of}.",
  "practice.rounds#one": "One round: {best} of {of}.",
  "practice.answers": "{right} of {n} questions.",
  "practice.kind.lacks": "Who lacks a number",
  "practice.kind.count": "Counting a suit",
  "practice.kind.hard": "Which end is hard",
  "practice.kind.holds": "Who holds a tile",
};
