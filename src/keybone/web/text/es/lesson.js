// The guided first hand.
export default {
  "chapter.pose": "Salida",
  "chapter.pass": "Paso",
  "chapter.block": "Tranque",
  "chapter.score": "Marcador",

  "lesson.title": "Tu primera mano",
  "lesson.start": "Empezar",
  "lesson.next": "Seguir",
  "lesson.leave": "Salir de la lección",
  "lesson.learner": "Aprendiz",
  "lesson.review": "Repasarla",
  "lesson.practise": "Practicar",
  "lesson.play": "Jugar una partida",

  "lesson.welcome":
    "Se juega dos contra dos. Tu pareja es {partner}, que está enfrente. Si uno de ustedes pone primero sus siete fichas, ganan la mano los dos.",
  "lesson.pose":
    "La primera ficha es la salida. La partida empieza con el doble seis, y lo tienes tú. Tócalo.",
  "lesson.round":
    "El turno va hacia tu derecha. Cada cual pone una ficha con el mismo número que una de las dos puntas.",
  "lesson.watch": "Mira cómo crece la fila. Los números en círculos son sus dos puntas.",
  "lesson.match":
    "Ahora las puntas son {left} y {right} (el blanco es 0). Tus fichas iluminadas pegan en alguna. Toca la que quieras.",
  "lesson.race":
    "Bien. Se trata de quedarse sin fichas: el número al lado de cada nombre dice cuántas le quedan.",
  "lesson.must":
    "Quien tiene una ficha que pega tiene que jugar. Un doble va atravesado, pero no abre otra punta.",
  "lesson.their-pass":
    "{name} no lleva {left} ni {right}, así que pasa. Los buenos jugadores recuerdan cada pase: dice qué le falta a alguien.",
  "lesson.your-pass": "Tú tampoco llevas {left} ni {right}. En este juego no se roba, así que toca Paso.",
  "lesson.closing":
    "Cada número está en solo siete fichas. Cuando salen todas, ya nadie puede jugar por ese número.",
  "lesson.which-end":
    "Tu ficha iluminada pega por las dos puntas. Tócala, y luego toca en la mesa dónde la quieres.",
  "lesson.block":
    "Las dos puntas son {left}, y ya salieron las siete fichas con {left}. Nadie puede jugar: es un tranque, y todos enseñan sus fichas.",
  "lesson.count":
    "Cada cual cuenta los puntos que le quedan. Gana la pareja de quien tenga menos: {partner} tiene {count}, así que ustedes anotan una.",
  "lesson.score":
    "Ganen seis manos con ellos en cero, y la partida es suya. Si antes ellos ganan una, se rompe: todos vuelven a cero.",
};
