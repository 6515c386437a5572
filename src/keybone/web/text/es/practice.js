// How the drills have gone.
export default {
  "practice.title": "Tu progreso",
  "practice.by-level": "Por nivel",
  "practice.by-kind": "Por pregunta",
  "practice.right": "{share} bien",
  "practice.rounds": "{n} rondas. La mejor: {best} de {of}.",
  "practice.rounds#one": "Una ronda: {best} de {of}.",
  "practice.answers": "{right} de {n} preguntas.",
  "practice.kind.lacks": "Quién no lleva un número",
  "practice.kind.count": "Contar un palo",
  "practice.kind.hard": "Qué punta es firme",
  "practice.kind.holds": "Quién lleva una ficha",
};
