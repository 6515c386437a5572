// The list of matches to go on with.
export default {
  unfinished: "Tus partidas",
  "unfinished.go-on": "Seguir: {name}",
  "unfinished.over": "Terminó: {name}",
  "unfinished.table": "tu mesa",
  "unfinished.hand": "Mano {n}",
  "unfinished.lobby": "Sin empezar",
  "unfinished.with": "con {names}",
  "unfinished.someone": "alguien",
  "unfinished.here": "en este aparato",
  "unfinished.more": "Ver {n} más",
  "unfinished.remove": "¿Quitar esta partida?",
  "unfinished.remove.text": "Dejas tu puesto para siempre. Si hay amigos jugando, lo toma un bot.",
  "unfinished.remove.here": "Esto termina la partida para siempre.",
};
