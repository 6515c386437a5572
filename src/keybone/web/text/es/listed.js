// How far a tournament in a list has got.
export default {
  "listed.new": "Sin empezar",
  "listed.round": "Ronda {round}",
  "listed.over": "Terminado",
};
