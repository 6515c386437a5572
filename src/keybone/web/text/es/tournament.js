// What a tournament's desk and its hall both show.
export default {
  "error.no-tournament": "Ese torneo no existe. Verifica que tengas el enlace completo.",
  "format.swiss": "Sistema suizo",
  "format.round-robin": "Todos contra todos",
  "format.knockout": "Eliminación sencilla",
  "format.rotating": "Parejas rotativas",

  "tournament.unnamed": "Torneo de {name}",
  "tournament.round": "Ronda {number}",
  "tournament.quarter-finals": "Cuartos de final",
  "tournament.semi-finals": "Semifinales",
  "tournament.final": "Final",
  "tournament.withdrawn": "de baja",

  clock: "Tiempo restante",
  "clock.stopped": "Reloj detenido",
  "clock.time": "¡Tiempo! Terminen la mano.",

  standings: "Posiciones",
  "standings.final": "Posiciones finales",
  "standings.after": "Posiciones · {round}",
  "standings.during": "Posiciones parciales · {round}",
  "standings.place": "Lugar",
  "standings.name": "Nombre",
  "standings.wins": "Ganadas",
  "standings.beaten": "Superados",
  "standings.margin": "Efectividad",
  "standings.scored": "A favor",
  "standings.scored@points": "Puntos",
  "standings.penalty": "penalidad de {n}",
  "standings.key": "Efectividad: lo anotado menos lo del contrario, sin contar lo que pase de la meta.",
  "standings.key.table":
    "Superados: uno por cada rival que quedó detrás, y medio por cada empate. Efectividad: cuánto por encima del promedio de la mesa.",
  "standings.key.table@points":
    "Superados: uno por cada rival que quedó detrás, y medio por cada empate. Efectividad: cuánto por debajo del promedio de la mesa, pues conviene tener menos puntos.",
  "standings.key.knockout": "El lugar depende primero de hasta dónde se llegó en la eliminatoria.",
  "standings.key.penalty": "Las penalidades ya se restaron de la efectividad.",
};
