// What the coach says about a move, in a review and in a hint.
export default {
  "coach.warming": "El entrenador está calentando, y contesta enseguida.",
  "coach.busy": "El entrenador está atendiendo a otros. Esperando turno…",
  "coach.thinking": "El entrenador está pensando…",

  "coach.options.chance": "Probabilidad de ganar la mano (empates repartidos)",
  "coach.options.points": "Puntos esperados (menos es mejor)",
  "coach.options.net": "Promedio de puntos en esta mano, a favor (+) o en contra (−)",
  "coach.margin": "más o menos {margin}",
  "coach.on": "por el {on}",
  "coach.move.on": "{tile} por el {on}",
  "coach.move.handover": "ceder la salida",
  "coach.sign.pass": "Paso",
  "coach.sign.draw": "Robo",
  "coach.sign.handover": "Ceder",
  "coach.played": "se jugó",
  "coach.for-match": "mejor para la partida",
  "coach.partner": "Su pareja",
  "coach.partner#you": "Tu pareja",

  "suit.0": "blancos",
  "suit.1": "unos",
  "suit.2": "doses",
  "suit.3": "treses",
  "suit.4": "cuatros",
  "suit.5": "cincos",
  "suit.6": "seises",

  // In Cut Throat a stuck player may have drawn instead of passing.
  "reason.makes-pass": "{name} pasó a {suits}: con el {better} tiene que pasar.",
  "reason.makes-pass#you": "Pasaste a {suits}: con el {better} tienes que pasar.",
  "reason.makes-pass@draws": "{name} no lleva {suits}: con el {better} tiene que pasar.",
  "reason.makes-pass@draws#you": "No llevas {suits}: con el {better} tienes que pasar.",
  "reason.passes-partner":
    "{partner}, {name}, pasó a {suits}. Con el {worse} tendría que volver a pasar, si antes no cambian las puntas.",
  "reason.passes-partner#you":
    "Tú, su pareja, pasaste a {suits}. Con el {worse} tendrías que volver a pasar, si antes no cambian las puntas.",
  "reason.blocks": "El {better} tranca el juego, con una cuenta de {count} en la mano.",
  "reason.blocks@pips":
    "El {better} tranca el juego, con una cuenta de {count} en la mano. Los otros tres suman {others}.",
  "reason.avoids-block":
    "El {worse} tranca con una cuenta de {count} en la mano; el {better} deja el juego abierto.",
  "reason.avoids-block@pips":
    "El {worse} tranca con una cuenta de {count} en la mano; el {better} deja el juego abierto. Los otros tres suman {others}.",
  "reason.kills-double": "Con el {worse}, el {tile} queda ahorcado: ya no se puede poner.",
  "reason.holds-hard-end":
    "El {better} deja un {number} abierto y guarda la única ficha que pega ahí: una punta firme.",
  "reason.plays-double": "El {better} suelta el doble a tiempo: solo quedan otros {left} {suits}.",
  "reason.plays-double#one": "El {better} suelta el doble a tiempo: solo queda otra ficha con un {number}.",
  "reason.keeps-pass-open": "{name} pasó a {suits}, y el {better} deja un {number} abierto.",
  "reason.keeps-pass-open#you": "Pasaste a {suits}, y el {better} deja un {number} abierto.",
  "reason.keeps-pass-open@draws": "{name} no lleva {suits}, y el {better} deja un {number} abierto.",
  "reason.keeps-pass-open@draws#you": "No llevas {suits}, y el {better} deja un {number} abierto.",
  "reason.spares-partner":
    "{name} puso el {number} que está en la punta. El {worse} mata esa punta, que es de la pareja; el {better} la respeta.",
  "reason.spares-partner#you":
    "Tú pusiste el {number} que está en la punta. El {worse} mata tu punta; el {better} la respeta.",
  "reason.covers-opponent":
    "{name} puso el {number} que está en la punta. El {better} mata esa punta; el {worse} se la deja.",
  "reason.covers-opponent#you":
    "Tú pusiste el {number} que está en la punta. El {better} mata tu punta; el {worse} te la deja.",
  "reason.keeps-a-move":
    "Con el {worse} no queda en la mano ninguna ficha que pegue. Con el {better}, {tiles}.",
  "reason.keeps-a-move#one":
    "Con el {worse} no queda en la mano ninguna ficha que pegue. Con el {better}, una.",
  "reason.long-suit": "El {better} deja abierto un palo largo, con {tiles} {suits} más en la mano.",
  "reason.sheds-pips": "El {better} suelta {pips} puntos más que el {worse}.",
  "reason.keeps-capicu":
    "Con el {better}, la última ficha pega por las dos puntas: si no cambian, el {tile} es capicú y vale {bonus} más.",
  "reason.keeps-chuchazo":
    "El {better} guarda el doble blanco: dominar con él es chuchazo y vale {bonus} más.",

  "stake.figures": "{one} con {better}, y {other} con {worse}",
  "stake.on-love":
    "Para la partida conviene que {name} siga en cero. La probabilidad de que gane la mano es {figures}.",
  "stake.on-love#you":
    "Para su partida conviene que tú sigas en cero. La probabilidad de que ganes la mano es {figures}.",
  "stake.bruk":
    "Solo {name} sigue en cero, y es quien menos amenaza: si gana, se rompe el marcador. La probabilidad de eso es {figures}.",
  "stake.bruk#you":
    "Solo tú sigues en cero, y eres quien menos amenaza: si ganas, se rompe el marcador. La probabilidad de eso es {figures}.",
  "stake.threat":
    "Con {wins} en el marcador, {name} es a quien hay que parar. La probabilidad de que gane la mano es {figures}.",
  "stake.threat#you":
    "Con {wins} en el marcador, tú eres a quien hay que parar. La probabilidad de que ganes la mano es {figures}.",
  "stake.lesser-threat":
    "Para la partida, {name} es quien menos amenaza. La probabilidad de que gane la mano es {figures}.",
  "stake.lesser-threat#you":
    "Para su partida, tú eres quien menos amenaza. La probabilidad de que ganes la mano es {figures}.",
  "stake.key-bone": "La ficha llave vale doble. La probabilidad de ganar así es {figures}.",
  "stake.their-key-bone": "La ficha llave vale doble. La probabilidad de perder así es {figures}.",
  "stake.either-end": "El capicú vale doble. La probabilidad de ganar así es {figures}.",
  "stake.their-either-end": "El capicú vale doble. La probabilidad de perder así es {figures}.",
  "stake.target":
    "Esta pareja está a {points} de ganar la partida, y pasarse no añade nada. La probabilidad de llegar en esta mano es {figures}.",
  "stake.their-target":
    "La otra pareja está a {points} de ganar la partida. La probabilidad de que llegue en esta mano es {figures}.",
  "stake.place": "Esta última mano decide los puestos. El puesto promedio es {figures}.",
};
