// Opening a record, and all that can be wrong with one. A record's own keys are English in every language.
export default {
  "record.title": "Repasar una partida",
  "record.lead":
    "Abre un registro para volver a ver cada mano y saber si fueron las fichas o el juego. Si la jugaste aquí, toca Repasar al terminar una mano.",
  "record.file": "Abrir un archivo .keybone",
  "record.text": "O pega un registro",
  "record.open": "Repasarlo",
  "record.example": "Usar un ejemplo",
  "record.empty": "Primero pega un registro, o usa el ejemplo.",
  "record.reading": "Leyendo…",
  "record.earlier": "Abiertos en este aparato",
  "record.hands": "{n} manos",
  "record.hands#one": "Una mano",
  "record.forget": "Quitar {name}",
  "record.date": "Fecha: {text}",
  "record.event": "Evento: {text}",
  "record.round": "Ronda: {text}",
  "record.table": "Mesa: {text}",
  "record.line": "Línea {line}",
  "record.line.hand": "Línea {line}, mano {hand}",
  "record.in-file": "En el archivo {file}",
  "record.whole": "No se abrió el registro",
  "record.legal": "Le tocaba a {letter}, y las jugadas válidas eran: {legal}.",
  "record.another":
    "Si aquí empieza otra partida, pon cada una en su propio archivo. La hoja puede exportar una sola partida, en Manos.",
  "record.no-letters": "Escribe las jugadas sin las letras de los jugadores.",
  "record.poser": "Si {poser} tenía salida libre, escribe «Poser: {poser}» antes de la primera mano.",
  "record.won": "La mano fue para {names}.",
  "record.show": "Ir a la línea",

  "fault.record-too-large": "El registro pesa más de 4 MiB.",
  "fault.not-text": "Keybone no puede leer esto como texto. Guárdalo en UTF-8 y prueba otra vez.",
  "fault.too-many-hands": "En un registro caben hasta {most} manos.",
  "fault.title-too-long":
    "Las primeras {most} líneas no tienen ninguna clave como «Game:». ¿Es un registro de Keybone?",
  "fault.misspelt-key": "«{text}» no empieza con una clave. ¿Quisiste decir «{meant}»?",
  "fault.unknown-key": "«{text}» no empieza con una clave conocida. Si es un comentario, empiézalo con #.",
  "fault.repeated-key": "«{key}:» aparece dos veces.",
  "fault.outside-a-hand": "«{key}:» va debajo de un encabezado como «Hand 1».",
  "fault.inside-a-hand": "«{key}:» va antes de la primera mano.",
  "fault.unknown-format": "Eso no es un formato. Escribe «Format: keybone 1».",
  "fault.later-format": "El formato {format} es de una versión de Keybone más nueva que esta.",
  "fault.no-game": "Antes de las manos tiene que ir una línea «Game:». Los juegos son: {games}.",
  "fault.unknown-game": "No existe el juego «{game}». Los juegos son: {games}.",
  "fault.not-a-number": "«{text}» no es un número entero.",
  "fault.wrong-seat-count": "Ese juego no puede tener ese número de puestos. Puede tener: {allowed}.",
  "fault.no-such-seat": "Este juego no tiene ese puesto.",
  "fault.unknown-poser": "«{text}» no señala un solo puesto. Escribe su letra, como en «Poser: B».",
  "fault.unknown-rule": "No existe la regla «{rule}». Las reglas de la casa son: {rules}.",
  "fault.rule-not-for-game": "La regla «{rule}» no aplica a este juego.",
  "fault.boneyard-needs-two": "La regla «boneyard» (con pozo) es solo para dos puestos.",
  "fault.rules-clash": "Estas reglas no se pueden combinar: {rules}.",
  "fault.bad-target": "La meta tiene que ser de {least} a {most} manos, como en «target=4».",
  "fault.bad-target@pips": "La meta tiene que ser de {least} a {most} puntos, como en «target=300».",

  "fault.unknown-end": "«{text}» no es una forma de terminar. Escribe «Ended: at time» o quita la línea.",
  "fault.level-at-time":
    "Nadie va adelante tras la última mano, así que la partida no pudo terminar por tiempo.",
  "fault.hand-in-play": "La última mano está sin terminar, así que la partida no pudo terminar por tiempo.",
  "fault.match-over": "La partida terminó en la mano {hands}, así que no puede seguir otra.",
  "fault.hand-out-of-order": "Aquí debería venir la mano {expected}.",
  "fault.unfinished-hand":
    "Las jugadas paran antes de que termine la mano. Solo la última mano puede quedar sin terminar.",
  "fault.empty-hand": "Esta mano no tiene reparto ni resultado.",
  "fault.deal-and-result":
    "Las jugadas paran antes de que termine la mano, así que no se puede comprobar «{key}:». Escribe todas las jugadas, o el resultado sin el reparto.",
  "fault.missing-line": "Al reparto de esta mano le falta la línea «{key}:».",
  "fault.not-a-tile": "«{text}» no es una ficha. Escríbela así: 6-2.",
  "fault.no-such-tile": "No hay {tile} en un dominó de doble seis.",
  "fault.tile-dealt-twice": "El {tile} está repartido dos veces.",
  "fault.tile-left-out": "El {tile} se saca en este juego.",
  "fault.wrong-tile-count": "«{holder}:» debería tener {expected} fichas, y tiene {given}.",

  "fault.not-a-move":
    "«{text}» no es una jugada. Escribe una ficha como 6-2, o paso, draw o handover. Si es una nota, empiézala con #.",
  "fault.tile-not-held": "{letter} no tiene el {move}.",
  "fault.tile-does-not-fit": "El {move} no pega por ninguna punta.",
  "fault.pose-is-forced": "La salida es obligada, así que no puede ser el {move}.",
  "fault.wrong-arm": "{move} indica una punta por la que la ficha no pega. Solo pega por la otra.",
  "fault.cannot-hand-over": "Solo se puede ceder una salida libre en Parejas de Jamaica, y una sola vez.",
  "fault.nothing-to-draw": "No hay nada que robar.",
  "fault.must-play": "{letter} tiene una ficha que pega, así que tiene que jugar.",
  "fault.hand-is-over": "«{move}» viene después de terminada la mano.",
  "fault.after-the-dots": "No puede ir nada después de «...».",

  "fault.result-differs": "Las jugadas terminan en «{result}», no en «{text}».",
  "fault.pips-differ": "Las jugadas dejan las cuentas {pips}, no {text}.",
  "fault.no-result": "A estas cuentas o puntos les falta la línea «Result:».",
  "fault.not-a-result":
    "«{text}» no es un resultado. Escribe uno como: C out, C key, C either-end, B won, tie, blocked o B blocked.",
  "fault.not-a-result@pips":
    "«{text}» no es un resultado. Escribe uno como: C out, C capicu, C chuchazo, B won, tie, blocked o B blocked.",
  "fault.bonus-on-block":
    "«{text}» le da un bono a una mano en la que nadie dominó. Solo lo gana quien domina.",
  "fault.needs-out-or-block": "En Gallinazo hay que decir quién dominó o quién trancó.",
  "fault.tie-has-no-seat": "Un empate no es de nadie. Escribe solo «tie».",
  "fault.needs-seat": "Di de quién fue, como en «A out».",
  "fault.needs-blocker": "En Gallinazo hay que decir quién trancó, como en «A blocked».",
  "fault.needs-pips": "Este resultado necesita una línea «Pips:» con la cuenta de cada puesto.",
  "fault.wrong-count-number": "Tiene que haber {seats} cuentas, una por puesto.",
  "fault.impossible-count": "La cuenta de {letter} tiene que ser de 0 a {most}.",
  "fault.out-with-pips": "{letter} dominó, así que su cuenta tiene que ser 0.",
  "fault.too-many-pips": "Las cuentas suman más que los {most} puntos que pueden quedar.",
  "fault.pair-too-heavy": "A una pareja no le pueden quedar más de {most} puntos.",
  "fault.too-many-zeros":
    "Hay demasiadas cuentas en 0. Solo queda en 0 quien domina o quien tiene nada más el 0-0.",
  "fault.pips-not-a-tie": "Estas cuentas no son un empate.",
  "fault.pips-not-a-win": "Con estas cuentas no gana {letter}.",
  "fault.won-or-out":
    "Una cuenta de 0 puede ser de quien dominó, y eso puede valer más que un tranque. Escribe «out» o «blocked», no «won».",
  "fault.needs-points":
    "Este resultado necesita una línea «Points:» con los puntos que cuentan, o una línea «Pips:» con la cuenta de cada puesto.",
  "fault.not-points":
    "«{text}» no es un solo número entero. Escribe los puntos que cuentan, sin premio ni bono.",
  "fault.impossible-points":
    "Los puntos tienen que ser de 1 a {most}, lo más que puede quedar. No incluyas premio ni bono.",
  "fault.points-differ":
    "Esta mano vale {points} antes de cualquier premio o bono, y eso tiene que decir «Points:».",
  "fault.points-not-for-game":
    "Este juego no lleva la línea «Points:». Es para los juegos en que quien gana se anota los puntos que quedan.",
  "fault.block-needs-winner":
    "Los puntos no dicen quién ganó el tranque. Di quién ganó, como en «B won», o da la cuenta de cada puesto.",
};
