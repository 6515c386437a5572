// A table on this device.
export default {
  "local.instead": "No hay conexión con el servidor, así que esta partida se juega en tu aparato.",
  "local.here": "En este aparato",
  "local.champion": "Campeón juega en línea",
  "local.stand-in": "{standIn} sustituye a {levels}",
  "local.unsaved": "Sin guardar: no hay espacio o permiso. Sigue, pero no cierres esta página.",
  "local.back": "Ya hay conexión con tu otra mesa.",
  "local.back.go": "Volver a ella",
  "local.refused": "El servidor no aceptó tu partida de {name} para tu historial. Se queda en este aparato.",
  "local.damaged": "Había {n} partidas guardadas con daños, y se apartaron.",
  "local.damaged#one": "Había una partida guardada con daños, y se apartó.",
  "local.damaged.title": "Esta partida no se puede abrir",
  "local.damaged.text":
    "Lo que se guardó de ella está dañado, así que se apartó. Tus otras partidas siguen abriendo.",
  "local.missing.title": "Esta partida no está aquí",
  "local.missing.text":
    "Puede ser de otro navegador, o de otra persona que usa este. O se quitó, o no se pudo guardar.",
};
