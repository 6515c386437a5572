// Playing a hand on against bots, from a review or a puzzle.
export default {
  "retry.bots": "Nivel de los bots",
  "retry.again": "Otra vez",
  "retry.restart": "Empezar de nuevo",
  "retry.stand-in": "No se pudo cargar el nivel Experto, así que juega el nivel Aficionado.",
};
