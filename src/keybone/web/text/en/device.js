// Texts for the page about a device and its people.
export default {
  devices: "Devices and people",
  "devices.nobody":
    "Nobody has played on this device yet. Keybone will remember you from your first game, with no sign-up.",
  "devices.unnamed": "Player with no name",

  "devices.people": "On this device",
  "devices.present": "Playing now",
  "devices.switch": "Switch",
  "devices.switched": "Now playing: {name}",
  "devices.add": "Add somebody",
  "devices.add.text":
    "They get their own seats and matches. Anybody who has this device can switch between you.",
  "devices.add.name": "Their name",
  "devices.add.taken":
    "Somebody on this device has that name. Add an initial, so that you can tell who is who.",
  "devices.add.blank": "Type a name, so that you can tell who is who.",
  "devices.add.do": "Add and switch",
  "devices.off": "Take me off",
  "devices.off.ask": "Leave this device?",
  "devices.off.text":
    "{name}: your seats and matches are kept, but this device can no longer open them. Score sheets that are stored here stay until you remove them.",
  "devices.off.link":
    "To come back, you will need your private link, or a code from another of your devices.",
  "devices.off.no-link":
    "You have no private link. Unless you are on another device too, you will have no way back.",
  "devices.off.make": "Make a private link first",
  "devices.off.do": "Take off",
  "devices.off.done": "No longer on this device: {name}",

  "devices.go": "Play somewhere else",
  "devices.go.text":
    "Take your seats, sheets and matches to another device, to the home-screen app, or out of a chat’s own browser.",
  "devices.code.get": "Get a code",
  "devices.code": "Your code",
  "devices.code.left": "Works once · {time} left",
  "devices.code.text":
    "Scan this with the other device. Or type the code there, under “Devices and people” or at {address}",
  "devices.code.local":
    "Type it in another browser on this computer, at {address}. Other devices cannot open that address.",
  "devices.code.private": "Give it to nobody else: whoever enters it can play as you.",
  "devices.code.expired": "This code has run out.",
  "devices.code.again": "Get a new code",
  "devices.link": "Private link",
  "devices.link.text":
    "A private link brings you to any device, for as long as you keep it. It is your way back if you lose this one.",
  "devices.link.old":
    "You have a private link, which cannot be shown again. If it is lost, or somebody else has seen it, replace it. The old one then stops working.",
  "devices.link.make": "Make the link",
  "devices.link.sign-out": "Sign out my other devices",
  "devices.link.sign-out.hint":
    "If a device is lost, or somebody got in as you. The private links of your seats and sheets stop working too.",
  "devices.link.signed-out": "Your other devices are signed out.",
  "devices.link.keep": "Save it now: it is shown only once. Whoever opens it can play as you.",

  "devices.come": "Bring a player here",
  "devices.come.text": "Played somewhere else? Open this page there, and choose “Get a code”.",
  "devices.come.label": "Code or private link",
  "devices.come.blank": "Type the code first.",
  "devices.come.do": "Continue",
  "devices.arrive": "Is this you?",
  "devices.arrive.brings": "From the code or link",
  "devices.arrive.here": "Already on this device",
  "devices.arrive.brings.unnamed": "Whoever made the code or link",
  "devices.arrive.here.unnamed": "Whoever has played here",
  "devices.arrive.no-name": "No name yet",
  "devices.arrive.no-names": "If you made it, and you have played here too, both are you.",
  "devices.arrive.text":
    "Go on only if you made this code or link yourself. Whoever made it will see all that you play here.",
  "devices.arrive.do": "Yes, play here",
  "devices.arrive.already": "You are already playing as this person here.",
  "devices.arrive.merge": "The same person?",
  "devices.arrive.warning":
    "Did somebody send you this? Then do not merge: they would get your seats and matches, and see your tiles.",
  "devices.arrive.same": "Both are me: merge them",
  "devices.arrive.same.hint": "Their seats, sheets and matches become one player’s. It cannot be undone.",
  "devices.arrive.other": "Two people: keep them apart",
  "devices.arrive.other.hint": "The newcomer plays now, and you can switch back.",

  "error.no-pass":
    "That code or link does not work. It may be mistyped, used, expired or replaced. Check it, or get a new one.",
  "error.no-player": "That person is no longer on this device.",
  "error.device-full": "This device has as many people as it can hold. Take somebody off first.",
  "error.no-cookies":
    "This browser is blocking cookies, so Keybone cannot remember who you are. You can still play.",
};
