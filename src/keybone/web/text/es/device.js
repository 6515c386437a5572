// Texts for the page about a device and its people.
export default {
  devices: "Aparatos y personas",
  "devices.nobody":
    "Nadie ha jugado todavía en este aparato. Keybone te recordará desde tu primera partida, sin registro.",
  "devices.unnamed": "Jugador sin nombre",

  "devices.people": "En este aparato",
  "devices.present": "Juega ahora",
  "devices.switch": "Cambiar",
  "devices.switched": "Ahora juega: {name}",
  "devices.add": "Añadir a alguien",
  "devices.add.text":
    "Tendrá sus propios puestos y partidas. Quien tenga este aparato puede cambiar de una persona a otra.",
  "devices.add.name": "Su nombre",
  "devices.add.taken":
    "Alguien en este aparato tiene ese nombre. Añade una inicial, para saber quién es quién.",
  "devices.add.blank": "Escribe un nombre, para saber quién es quién.",
  "devices.add.do": "Añadir y cambiar",
  "devices.off": "Quitarme",
  "devices.off.ask": "¿Salir de este aparato?",
  "devices.off.text":
    "{name}: tus puestos y partidas se conservan, pero este aparato ya no podrá abrirlos. Las hojas guardadas aquí se quedan hasta que las quites.",
  "devices.off.link": "Para volver, necesitarás tu enlace privado, o un código de otro de tus aparatos.",
  "devices.off.no-link":
    "No tienes enlace privado. Si no estás también en otro aparato, no tendrás cómo volver.",
  "devices.off.make": "Crear antes un enlace privado",
  "devices.off.do": "Quitar",
  "devices.off.done": "Ya no está en este aparato: {name}",

  "devices.go": "Jugar en otro lado",
  "devices.go.text":
    "Lleva tus puestos, hojas y partidas a otro aparato, a la app de la pantalla de inicio, o fuera del navegador de un chat.",
  "devices.code.get": "Pedir un código",
  "devices.code": "Tu código",
  "devices.code.left": "Un solo uso · quedan {time}",
  "devices.code.text":
    "Escanea esto con el otro aparato. O escribe allí el código, en «Aparatos y personas» o en {address}",
  "devices.code.local":
    "Escríbelo en otro navegador de esta computadora, en {address}. Otros aparatos no pueden abrir esa dirección.",
  "devices.code.private": "No se lo des a nadie: quien lo escriba puede jugar como tú.",
  "devices.code.expired": "Este código venció.",
  "devices.code.again": "Pedir otro código",
  "devices.link": "Enlace privado",
  "devices.link.text":
    "Un enlace privado te lleva a cualquier aparato, mientras lo conserves. Con él puedes volver si pierdes este.",
  "devices.link.old":
    "Ya tienes un enlace privado, y no se puede mostrar otra vez. Si lo perdiste, o alguien más lo vio, cámbialo. El anterior dejará de servir.",
  "devices.link.make": "Crear el enlace",
  "devices.link.sign-out": "Sacarme de mis otros aparatos",
  "devices.link.sign-out.hint":
    "Si perdiste un aparato, o alguien entró como tú. También dejan de servir los enlaces privados de tus puestos y hojas.",
  "devices.link.signed-out": "Ya no estás en tus otros aparatos.",
  "devices.link.keep": "Guárdalo ahora: solo se muestra una vez. Quien lo abra puede jugar como tú.",

  "devices.come": "Traer a un jugador",
  "devices.come.text": "¿Jugaste en otro lado? Abre allí esta página y elige «Pedir un código».",
  "devices.come.label": "Código o enlace privado",
  "devices.come.blank": "Escribe primero el código.",
  "devices.come.do": "Seguir",
  "devices.arrive": "¿Eres tú?",
  "devices.arrive.brings": "Del código o enlace",
  "devices.arrive.here": "Ya está en este aparato",
  "devices.arrive.brings.unnamed": "Quien creó el código o enlace",
  "devices.arrive.here.unnamed": "Quien ha jugado aquí",
  "devices.arrive.no-name": "Aún sin nombre",
  "devices.arrive.no-names": "Si lo creaste tú, y también jugaste aquí, los dos eres tú.",
  "devices.arrive.text":
    "Sigue solo si creaste tú este código o enlace. Quien lo creó verá todo lo que juegues aquí.",
  "devices.arrive.do": "Sí, jugar aquí",
  "devices.arrive.already": "Ya estás jugando aquí como esta persona.",
  "devices.arrive.merge": "¿La misma persona?",
  "devices.arrive.warning":
    "¿Te lo envió alguien? Entonces no los unas: tendría tus puestos y partidas, y vería tus fichas.",
  "devices.arrive.same": "Los dos soy yo: unirlos",
  "devices.arrive.same.hint": "Sus puestos, hojas y partidas pasan a un solo jugador. No se puede deshacer.",
  "devices.arrive.other": "Son dos personas: no unirlos",
  "devices.arrive.other.hint": "Ahora juega quien llega, y puedes volver a cambiar.",

  "error.no-pass":
    "Ese código o enlace no sirve. Puede estar mal escrito, usado, vencido o cambiado. Revísalo, o pide otro.",
  "error.no-player": "Esa persona ya no está en este aparato.",
  "error.device-full": "En este aparato no caben más personas. Quita a alguien primero.",
  "error.no-cookies":
    "Este navegador bloquea las cookies, así que Keybone no puede recordar quién eres. Aun así puedes jugar.",
};
