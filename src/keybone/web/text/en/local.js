// A table on this device.
export default {
  "local.instead": "The server cannot be reached, so this match is dealt on your device.",
  "local.here": "On this device",
  "local.champion": "Champion is playing online",
  "local.stand-in": "{standIn} stands in for {levels}",
  "local.unsaved": "Not saved: storage is full or blocked. Play on, but keep this page open.",
  "local.back": "Your other table can be reached again.",
  "local.back.go": "Go back to it",
  "local.refused": "The server would not add your match of {name} to your history. It stays on this device.",
  "local.damaged": "{n} saved matches were damaged, and have been set aside.",
  "local.damaged#one": "A saved match was damaged, and has been set aside.",
  "local.damaged.title": "This match cannot be opened",
  "local.damaged.text":
    "What was saved of it is damaged, so it has been set aside. Your other matches still open.",
  "local.missing.title": "This match is not here",
  "local.missing.text":
    "It may belong to another browser, or to another player of this one. Or it was removed, or could not be saved.",
};
