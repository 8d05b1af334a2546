# What printed pages say. The form is explained in the English file. Model-written, and not checked by a native speaker.
title: Caza de palabras
board: Tablero %d
name: Nombre
date: Fecha

howtoplay: Cómo se juega
touching: "Forma palabras con casillas que se toquen: en horizontal, en vertical o en diagonal."
once: Usa cada casilla solo una vez por palabra. Las tildes no cuentan.
shortest: Una palabra tiene al menos %d letras.
forms: Valen los plurales y las formas verbales, pero no los nombres propios.
twoletters: "%s cuenta como dos letras."
darkcells: Ninguna palabra pasa por una casilla oscura.
example: LETRAS
scoring: Puntuación
lettersrow: Letras
pointsrow: Puntos
perletter: "%d por letra"

targets: [Bien, Muy bien, Todas]
super: Genial
shortplanted: Se puntúa a partir de %d letras, pero una palabra del tema puede ser más corta.
findthese: Busca estas palabras
clues: Adivina las palabras y búscalas en el tablero
articles: "el, la, los, las, un, una, unos, unas"
nowords: Este tablero no tiene palabras.
mywords: Mis palabras
wordssum: Palabras
pointssum: Puntos

answers: Soluciones
continued: "%s, continuación"
plantedkey: "* palabra del tema"
startskey: A1, B2, etc. indican la casilla donde empieza una palabra del tema.
rarerkey: las palabras menos comunes van en cursiva
codes: Códigos de los tableros
codeisatend: El código está al final, en Códigos de los tableros.
inall: "%s (en total, %s)"

words: ["%d palabra", "%d palabras"]
commonwords: ["%d palabra común", "%d palabras comunes"]
letters: ["%d letra", "%d letras"]
points: ["%d punto", "%d puntos"]
planted: ["En este tablero se esconde %d palabra del tema.", "En este tablero se esconden %d palabras del tema."]

tiles:
  special: Una casilla con guion solo empieza o termina una palabra. A/B es una de las dos letras, y @ es cualquiera.
  values: Suma los valores de las casillas. 2L duplica un valor y 3W triplica la suma.
  pairbonus: Una casilla de dos letras (salvo Qu) da %d puntos más a la palabra.
  sum: suma

book:
  copyright: © %d %s
  rights: Todos los derechos reservados. No se puede copiar ninguna parte de este libro sin permiso.
  wordlist: "Lista de palabras: %s."
  levels: [Fácil, Medio, Difícil]
  puzzle: Reto %d
  puzzles: ["%d reto", "%d retos"]
  range: Retos del %d al %d
  contents: Índice
  solutions: Soluciones
  solutionon: Solución en la página %d
  page: página %d
  targetshelp: Cada reto tiene tres metas, que cuentan las palabras que encuentras.
  listscommon: Las soluciones dan las palabras comunes. Las demás también valen si están en tu diccionario.

terms:
  line: "reglas: %s; lista de palabras: %s"
  house: propias (%s)
  minlength: ", mínimo %d letras"
  penalty: ", −%d por palabra incorrecta"
  builtin: incluida
  kids: ", para niños"
  family: ", sin palabras bloqueadas"

event:
  round: Ronda %d
  time: Tiempo %s
  standingsafter: Clasificación tras %d de %d rondas
  tables: Reparto de mesas
  table: Mesa
  opponent: Rival
  opponents: Rivales
  penaltyrule: Una palabra que no esté en el tablero o en la lista resta %s.
  sharedrule: Una palabra no puntúa si alguien más de tu mesa también la tiene.

standings:
  rank: Puesto
  player: Nombre
  wins: Victorias
  points: Puntos
  words: Palabras
  bestword: Mejor palabra
  round: R
  win: G
  draw: E
  loss: P
  missing: falta
  bye: descansa
  waiting: en espera
  season: Temporada de %d torneos
  bestof: cuentan los %d mejores de cada participante
  handicap: Hándicap
  handicaplength: palabras de %d letras o más
  handicapkeep: conserva las palabras compartidas
  program: Programa
  wrong: Incorrectas
  missed: Omitidas
  seconds: Segundos

wiktionary: "#Spanish"

web:
  start: Empezar
  yourword: Traza o escribe una palabra
  enter: Enviar la palabra
  erase: Borrar una letra
  board: Tablero
  tile: "%s, fila %d, columna %d"
  controls: Arrastra el dedo por las casillas, tócalas una a una o escribe una palabra y pulsa Intro.
  whoplays: ¿Quién juega?
  choosepuzzle: Elige un tablero
  today: Hoy
  timeleft: Tiempo restante
  timeup: ¡Se acabó el tiempo!
  progress: Progreso
  morefor: ["%d palabra más para «%s»", "%d palabras más para «%s»"]
  left: "%d por encontrar"
  alreadyfound: ya la tienes
  tooshort: demasiado corta
  notonboard: no está en el tablero
  notaword: no está en la lista de palabras
  bonusword: ¡Palabra extra!
  bonuswords: Palabras extra
  allfound: ¡Las has encontrado todas!
  found: encontrada
  notfound: sin encontrar
  hint: Pista
  hinttext: Una palabra de %d letras empieza por %s.
  finish: Terminar
  finishquestion: ¿Terminar la partida y ver las palabras que faltan?
  missed: Sin encontrar
  choosemissed: Elige una palabra para ver su recorrido y su significado.
  playagain: Jugar otra vez
  againquestion: ¿Borrar tus palabras y empezar de nuevo?
  cancel: Cancelar
  close: Cerrar
  copywords: Copiar mis palabras
  me: Yo
  share: Compartir
  copy: Copiar
  copied: Copiado.
  copyyourself: Selecciona el texto y cópialo.
  notsaved: Este navegador no guarda tus palabras, así que no cierres la página.
  unsupported: Para jugar, abre este archivo en un navegador actualizado y con JavaScript.
  hints: ["%d pista", "%d pistas"]
  streak: ["%d día", "%d días seguidos"]
