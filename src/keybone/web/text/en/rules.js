// The rules pages. A key with no @ is for Partner, and for any game that has no text by its name or traits.
export default {
  "guide.games": "Games",
  "guide.learn": "Take a guided hand",
  "guide.play": "Play",
  "guide.aim": "You and the player opposite are a side. Win six hands before the other side wins one.",
  "guide.aim@cut-throat": "Everyone plays alone. Win six hands while at least one other player has won none.",
  "guide.aim@chiva": "You and the player opposite are a side. Win four hands before the other side wins one.",
  "guide.aim@gallinazo":
    "Everyone plays alone, and points are bad. After seven hands, the highest total buys the round.",
  "guide.here.title": "At this table",
  "guide.here": "These house rules are on, and change what follows.",
  "guide.target": "That many wins take the match.",
  "guide.deal.title": "The deal",
  "guide.deal":
    "Four players take seven tiles each from a set of 28. Whoever holds the double six lays it to begin: that is the pose.",
  "guide.deal@cut-throat":
    "From a set of 28, four players take seven tiles each, three take nine (the double blank stays out), or two take fourteen. Whoever holds the double six lays it to begin: that is the pose.",
  "guide.turn.title": "Your turn",
  "guide.turn":
    "Play goes to the right. Lay one tile so that it matches either end of the line. If you can play, you must. If you cannot, you pass, and everyone learns which numbers you lack.",
  "guide.turn.picture": "The ends are 2 and 5, so any tile with a 2 or a 5 fits. Doubles lie across.",
  "guide.out.title": "Going out",
  "guide.out": "Lay your last tile, and your side wins the hand.",
  "guide.out@alone": "Lay your last tile, and you win the hand.",
  "guide.out@gallinazo":
    "Lay your last tile, and the hand ends. You score nothing. The others each score their count: the pips that they still hold.",
  "guide.block.title": "A block",
  "guide.block":
    "When nobody can play, each player counts the pips that they hold. The lowest single count wins for that player’s side, whatever the partner holds. If opponents share it, the hand is a tie.",
  "guide.block@alone":
    "When nobody can play, each player counts the pips that they hold. The lowest count wins. If it is shared, the hand is a tie.",
  "guide.block@chiva":
    "When nobody can play, partners add up the pips that they hold. The side with the lower total wins. Equal totals are a tie.",
  "guide.block@gallinazo":
    "When nobody can play, everyone scores their count. But whoever laid the last tile scores four times their own, unless it is lower than all the others.",
  "guide.block.picture": "Your 3 is the lowest count, so your side wins, even with your partner on 17.",
  "guide.block.picture@alone": "Your 3 is the lowest count, so you win.",
  "guide.block.picture@chiva":
    "Your side holds 20 and theirs 15. They win, although your own count is the lowest.",
  "guide.block.picture@gallinazo":
    "If you blocked, you score 3. If the player on your right blocked, they score 7 × 4 = 28.",
  "guide.seat.0": "You",
  "guide.seat.1": "Right",
  "guide.seat.2": "Opposite",
  "guide.seat.3": "Left",
  "guide.match.title": "Six-love and the bruk",
  "guide.match.title@chiva": "The chiva",
  "guide.match.title@gallinazo": "Secret totals",
  "guide.match":
    "A hand is worth one. As soon as both sides have won a hand, the game is bruk: both go back to zero. Six to nothing wins the match.",
  "guide.match@cut-throat":
    "A hand is worth one. As soon as every player has won a hand, the game is bruk: all go back to zero. The first to six wins, and the wins need not be in a row.",
  "guide.match@chiva":
    "A hand is worth one. As soon as both sides have won a hand, the chiva is broken: both go back to zero. Four to nothing wins the match.",
  "guide.match@gallinazo":
    "Each hand’s points are shown as it ends, but the totals stay secret. They are announced before the seventh and last hand. Then the lowest total wins, and the highest buys the round.",
  "guide.match.picture": "The win that breaks a run is wiped with it.",
  "guide.pose.title": "Who poses next",
  "guide.pose":
    "The player who won the hand has the next pose, with any tile. After seeing the new tiles, they may hand it to their partner, who may signal but names no tile. After a tie or a bruk, the double six poses.",
  "guide.pose@alone":
    "The player who won the hand poses next, with any tile. After a tie or a bruk, the double six poses.",
  "guide.pose@chiva":
    "The player who went out poses next, with any tile. After a block it is the lower count on the winning side. After a tie or a broken chiva, the double six poses.",
  "guide.pose@gallinazo": "Every hand begins with the double six.",
  "guide.choices.title": "Where tables differ",
  "guide.choices":
    "Published rules leave these open, so we chose. A tie does not break a run. Partners who share the lowest count win, and the pose goes to the first of them in order of play, starting at the blocker. No hand is worth more than two.",
  "guide.choices@alone":
    "Published rules leave these open, so we chose. A tie does not break a run. No hand is worth more than two. With a boneyard, the highest double poses, or else the heaviest tile.",
  "guide.choices@chiva":
    "Published rules leave these open, so we chose. Equal totals tie, and a tie does not break a run. Who poses follows the Jamaican game; between partners with equal counts it is the first in order of play, starting at the blocker. No hand is worth more than two.",
  "guide.choices@gallinazo":
    "Published rules leave these open, so we chose. The double six poses in all seven hands. Equal totals share the place.",
  "guide.house.title": "House rules",
  "guide.house": "All are off until you turn them on in a game’s options.",
  "guide.words": "Words",

  "word.tile": "Tile, bone",
  "word.tile@puerto-rico": "Tile (ficha)",
  "word.tile.is": "One domino. Its dots are pips.",
  "word.double": "Double",
  "word.double.is": "A tile with the same number on both halves.",
  "word.pose": "Pose",
  "word.pose@puerto-rico": "Pose (salida)",
  "word.pose.is": "The first tile of a hand, and the right to lay it.",
  "word.end": "End",
  "word.end.is": "One of the two numbers that the next tile must match.",
  "word.pass": "Pass, knock",
  "word.pass.is": "A turn missed because no tile fits.",
  "word.out": "Go out",
  "word.out.is": "To lay your last tile.",
  "word.block": "Block",
  "word.block@puerto-rico": "Block (tranque)",
  "word.block.is": "The end of a hand in which nobody can play.",
  "word.blocker": "Blocker",
  "word.blocker.is": "Whoever laid the last tile of a blocked hand, by choice or not.",
  "word.count": "Count",
  "word.count.is": "The pips on the tiles that you still hold.",
  "word.hard": "Hard end",
  "word.hard.is": "An end that only one unplayed tile fits.",
  "word.dead": "Dead double",
  "word.dead.is": "A double that can never be laid, because the rest of its number is covered.",
  "word.love": "Love",
  "word.love.is": "A score of zero.",
  "word.bruk": "Bruk",
  "word.bruk@chiva": "Broken chiva",
  "word.bruk.is": "The return of all scores to zero, once every side has won a hand.",
  "word.shutout": "Six-love",
  "word.shutout@chiva": "Chiva",
  "word.shutout.is": "A match that ends with a loser still on zero. A shortened match does not count.",
};
