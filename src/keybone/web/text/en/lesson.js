// The guided first hand.
export default {
  "chapter.pose": "Pose",
  "chapter.pass": "Pass",
  "chapter.block": "Block",
  "chapter.score": "Score",

  "lesson.title": "Your first hand",
  "lesson.start": "Start",
  "lesson.next": "Go on",
  "lesson.leave": "Leave the lesson",
  "lesson.learner": "Learner",
  "lesson.review": "Review it",
  "lesson.practise": "Practise",
  "lesson.play": "Play a match",

  "lesson.welcome":
    "This is Partner: two against two. You play with {partner}, across the table. If either of you lays all seven tiles first, you both win the hand.",
  "lesson.pose":
    "The first tile is called the pose. A match starts with the double six, and you have it. Tap it.",
  "lesson.round":
    "Play goes round to your right. Each player lays one tile, matching a number at either end of the line.",
  "lesson.watch": "Watch the line grow. The numbers in circles are its two open ends.",
  "lesson.match":
    "The ends are now {left} and {right} (a blank half is 0). Your lit tiles match one of them. Tap whichever you like.",
  "lesson.race":
    "Good. It is a race to run out of tiles: the number beside each name is how many that player has left.",
  "lesson.must":
    "Whoever has a tile that fits must play it. A double lies across the line, but opens no new end.",
  "lesson.their-pass":
    "{name} has no {left} and no {right}, and so must pass. Good players remember a pass: it shows what someone lacks.",
  "lesson.your-pass":
    "You have no {left} and no {right} either. There is nothing to draw in this game, so tap Pass.",
  "lesson.closing":
    "Each number is on only seven tiles. Once they are all down, nobody can match that number again.",
  "lesson.which-end":
    "Your lit tile fits both ends. Tap it, then tap the place on the table where it should go.",
  "lesson.block":
    "Both ends are {left}, and all seven tiles with a {left} are down. Nobody can play, so the hand is blocked, and everyone shows their tiles.",
  "lesson.count":
    "Each player counts the pips they still hold. The lowest count wins for that side: {partner} has {count}, so you two score one.",
  "lesson.score":
    "Win six hands while they are on love (zero) to take the match. If they win one first, it is bruk: both sides go back to zero.",
};
