// The rules pages. A key with no game after it is for Partner, and for any game that has no text of its own.
export default {
  "guide.games": "Juegos",
  "guide.learn": "Jugar una mano guiada",
  "guide.play": "Jugar",
  "guide.aim":
    "Tú y quien tienes enfrente son pareja. Ganen seis manos antes de que la otra pareja gane una.",
  "guide.aim@cut-throat":
    "Cada cual juega solo. Gana seis manos mientras al menos otro jugador no haya ganado ninguna.",
  "guide.aim@chiva":
    "Tú y quien tienes enfrente son pareja. Ganen cuatro manos antes de que la otra pareja gane una.",
  "guide.aim@gallinazo":
    "Cada cual juega solo, y los puntos son malos. Tras siete manos, el total más alto paga la ronda.",
  "guide.here.title": "En esta mesa",
  "guide.here": "Estas reglas de la casa están activas y cambian lo que sigue.",
  "guide.target": "Con esas manos se gana la partida.",
  "guide.deal.title": "El reparto",
  "guide.deal":
    "Cuatro jugadores toman siete fichas cada uno, de un juego de 28. Quien tiene el doble seis lo pone para empezar: esa es la salida.",
  "guide.deal@cut-throat":
    "De un juego de 28, cuatro jugadores toman siete fichas cada uno, tres toman nueve (sin el doble blanco), o dos toman catorce. Quien tiene el doble seis lo pone para empezar: esa es la salida.",
  "guide.turn.title": "Tu turno",
  "guide.turn":
    "Se juega hacia la derecha. Pon una ficha que pegue con una de las dos puntas. Si puedes jugar, tienes que hacerlo. Si no puedes, pasas, y todos se enteran de qué números no llevas.",
  "guide.turn.picture":
    "Las puntas son 2 y 5: pega cualquier ficha con un 2 o un 5. Los dobles van atravesados.",
  "guide.out.title": "Dominar",
  "guide.out": "Si pones tu última ficha, tu pareja y tú ganan la mano.",
  "guide.out@alone": "Si pones tu última ficha, ganas la mano.",
  "guide.out@gallinazo":
    "Si pones tu última ficha, se acaba la mano. Tú no anotas nada. Los demás anotan su cuenta: los puntos de las fichas que les quedan.",
  "guide.block.title": "El tranque",
  "guide.block":
    "Cuando nadie puede jugar, cada cual cuenta los puntos que le quedan. La cuenta individual más baja gana para su pareja, tenga lo que tenga el compañero. Si la comparten dos rivales, hay empate.",
  "guide.block@alone":
    "Cuando nadie puede jugar, cada cual cuenta los puntos que le quedan. Gana la cuenta más baja. Si la comparten, hay empate.",
  "guide.block@chiva":
    "Cuando nadie puede jugar, cada pareja suma los puntos que le quedan. Gana la que suma menos. Si suman igual, hay empate.",
  "guide.block@gallinazo":
    "Cuando nadie puede jugar, todos anotan su cuenta. Pero quien puso la última ficha anota la suya por cuatro, a menos que sea más baja que todas las demás.",
  "guide.block.picture": "Tu 3 es la cuenta más baja, así que ganan ustedes, aunque tu pareja tenga 17.",
  "guide.block.picture@alone": "Tu 3 es la cuenta más baja, así que ganas.",
  "guide.block.picture@chiva": "Ustedes suman 20 y ellos 15. Ganan ellos, aunque tu cuenta sea la más baja.",
  "guide.block.picture@gallinazo": "Si trancaste tú, anotas 3. Si trancó el de tu derecha, anota 7 × 4 = 28.",
  "guide.seat.0": "Tú",
  "guide.seat.1": "Derecha",
  "guide.seat.2": "Enfrente",
  "guide.seat.3": "Izquierda",
  "guide.match.title": "El seis a cero",
  "guide.match.title@chiva": "La chiva",
  "guide.match.title@gallinazo": "Totales secretos",
  "guide.match":
    "Cada mano vale uno. En cuanto las dos parejas han ganado una mano, el juego se rompe: las dos vuelven a cero. Seis a cero gana la partida.",
  "guide.match@cut-throat":
    "Cada mano vale uno. En cuanto todos han ganado una mano, el juego se rompe: todos vuelven a cero. Gana el primero en llegar a seis, aunque no sean seguidas.",
  "guide.match@chiva":
    "Cada mano vale uno. En cuanto las dos parejas han ganado una mano, se rompe la chiva: las dos vuelven a cero. Cuatro a cero gana la partida.",
  "guide.match@gallinazo":
    "Los puntos de cada mano se ven al terminarla, pero los totales son secretos. Se cantan antes de la séptima y última mano. Al final gana el total más bajo, y el más alto paga la ronda.",
  "guide.match.picture": "La mano que rompe la racha se borra con ella.",
  "guide.pose.title": "Quién sale después",
  "guide.pose":
    "Quien ganó la mano sale en la próxima, con cualquier ficha. Tras ver sus fichas nuevas, puede cederle la salida a su pareja, que puede pedirla sin nombrar ninguna ficha. Tras un empate, o si se rompe el juego, sale el doble seis.",
  "guide.pose@alone":
    "Quien ganó la mano sale en la próxima, con cualquier ficha. Tras un empate, o si se rompe el juego, sale el doble seis.",
  "guide.pose@chiva":
    "Quien dominó sale en la próxima, con cualquier ficha. Tras un tranque sale la cuenta más baja de la pareja ganadora. Tras un empate, o si se rompe la chiva, sale el doble seis.",
  "guide.pose@gallinazo": "Todas las manos empiezan con el doble seis.",
  "guide.choices.title": "Donde cada mesa es distinta",
  "guide.choices":
    "Las reglas publicadas no lo aclaran, así que escogimos. Un empate no rompe la racha. Si una pareja comparte la cuenta más baja, gana, y sale el primero de los dos en el orden de juego, contando desde quien trancó. Ninguna mano vale más de dos.",
  "guide.choices@alone":
    "Las reglas publicadas no lo aclaran, así que escogimos. Un empate no rompe la racha. Ninguna mano vale más de dos. Con pozo sale el doble más alto o, si no hay, la ficha de más puntos.",
  "guide.choices@chiva":
    "Las reglas publicadas no lo aclaran, así que escogimos. Sumas iguales empatan, y un empate no rompe la chiva. La salida sigue el juego jamaicano; si los dos de la pareja tienen la misma cuenta, sale el primero en el orden de juego, contando desde quien trancó. Ninguna mano vale más de dos.",
  "guide.choices@gallinazo":
    "Las reglas publicadas no lo aclaran, así que escogimos. El doble seis sale en las siete manos. Los totales iguales comparten el lugar.",
  "guide.house.title": "Reglas de la casa",
  "guide.house": "Todas están apagadas hasta que las actives en las opciones del juego.",
  "guide.words": "Palabras",

  "word.tile": "Ficha",
  "word.tile.is": "Una pieza del dominó, con dos números.",
  "word.double": "Doble",
  "word.double.is": "Una ficha con el mismo número en las dos mitades.",
  "word.pose": "Salida",
  "word.pose.is": "La primera ficha de una mano, y el derecho a ponerla.",
  "word.end": "Punta",
  "word.end.is": "Uno de los dos números con los que debe pegar la próxima ficha.",
  "word.pass": "Paso",
  "word.pass.is": "Un turno perdido porque ninguna ficha pega.",
  "word.out": "Dominar",
  "word.out.is": "Poner tu última ficha.",
  "word.block": "Tranque",
  "word.block.is": "El final de una mano en la que nadie puede jugar.",
  "word.blocker": "El que tranca",
  "word.blocker.is": "Quien puso la última ficha de un tranque, quisiera o no.",
  "word.count": "Cuenta",
  "word.count.is": "Los puntos de las fichas que te quedan.",
  "word.hard": "Punta firme",
  "word.hard.is": "Una punta en la que solo pega una de las fichas que quedan.",
  "word.dead": "Doble ahorcado",
  "word.dead.is": "Un doble que ya no se puede poner, porque el resto de su número está tapado.",
  "word.love": "En cero",
  "word.love.is": "Sin haber ganado ninguna mano.",
  "word.bruk": "Romper",
  "word.bruk@chiva": "Romper la chiva",
  "word.bruk.is": "Que todos vuelvan a cero, cuando cada lado ha ganado una mano.",
  "word.shutout": "Seis a cero",
  "word.shutout@chiva": "Chiva",
  "word.shutout.is": "La partida que termina con un perdedor en cero. No cuenta si se acortó la partida.",
};
