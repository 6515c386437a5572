// The help panel: hints, suits, clues and who has what.
export default {
  "panel.show": "Qué mostrar",
  "panel.hint": "Consejo",
  "panel.suits": "Palos",
  "panel.clues": "Pistas",
  "panel.holders": "Quién",
  "panel.over": "Esta mano acaba de terminar, así que ya no hay en qué ayudar.",
  "panel.offline": "El entrenador está en el servidor, y no hay conexión. Palos y Pistas no necesitan señal.",
  "panel.wait": "El consejo saldrá aquí cuando te toque. El entrenador solo ve lo que ves tú.",

  "hint.lay": "Juega el {move}.",
  "hint.pass": "Pasa.",
  "hint.draw": "Roba.",
  "hint.handover": "Cede la salida.",
  "hint.lay.match": "Por la partida, juega el {move}.",
  "hint.handover.match": "Por la partida, cede la salida.",
  "hint.only": "Es tu única jugada.",
  "hint.close": "Pero hay otra casi igual.",

  "suits.caption": "Fichas de cada número que faltan por salir",
  "suits.mine": "Tuyas",
  "suits.unseen": "Ocultas",

  "clue.passed": "{name} pasó a {suits}.",
  "clue.passed@draws": "{name} no lleva {suits}.",
  "clue.hard": "Punta firme: solo esta ficha pega en el {number}, y no es tuya.",
  "clue.hard#you": "Punta firme: solo esta ficha pega en el {number}, y es tuya.",
  "clue.dead": "Doble ahorcado: ya no se puede poner.",
  "clue.none":
    "Todavía no hay pistas. Aquí saldrán los pases, las puntas donde pega una sola ficha y los dobles ahorcados.",

  "holders.boneyard": "Pozo",
  "holders.note": "Quién tiene qué, calculado por las jugadas y los pases. Lo más probable va primero.",
};
