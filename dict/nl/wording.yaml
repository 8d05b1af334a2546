# What printed pages say. The form is explained in the English file. Model-written, and not checked by a native speaker.
title: Woordenjacht
board: Bord %d
name: Naam
date: Datum

howtoplay: Zo speel je
touching: "Maak woorden van vakjes die elkaar raken: naast, boven, onder of schuin."
once: Gebruik elk vakje maar één keer per woord. De IJ is twee vakjes.
shortest: Een woord heeft minstens %d letters.
forms: Meervouden en werkwoordsvormen tellen, namen niet.
twoletters: "%s telt als twee letters."
darkcells: Geen woord loopt door een donker vakje.
example: WOORDE
scoring: Puntentelling
lettersrow: Letters
pointsrow: Punten
perletter: "%d per letter"

targets: [Goed, Heel goed, Alles]
super: Super
shortplanted: Punten krijg je vanaf %d letters, maar een themawoord kan korter zijn.
findthese: Zoek deze woorden
clues: Raad de woorden en zoek ze op het bord
articles: "de, het, een, 't, zich"
nowords: Op dit bord staan geen woorden.
mywords: Mijn woorden
wordssum: Woorden
pointssum: Punten

answers: Oplossingen
continued: "%s, vervolg"
plantedkey: "* themawoord"
startskey: A1, B2 enzovoort geven het vakje aan waar een themawoord begint.
rarerkey: zeldzamere woorden staan cursief
codes: Codes van de borden
codeisatend: De code staat achteraan, bij Codes van de borden.
inall: "%s (in totaal %s)"

words: ["%d woord", "%d woorden"]
commonwords: ["%d gewoon woord", "%d gewone woorden"]
letters: ["%d letter", "%d letters"]
points: ["%d punt", "%d punten"]
planted: ["Op dit bord is %d themawoord verstopt.", "Op dit bord zijn %d themawoorden verstopt."]

tiles:
  special: Een vakje met een streepje staat alleen aan het begin of eind van een woord. A/B is een van beide letters, en @ is elke letter.
  values: Tel de waarden van de vakjes op. 2L verdubbelt één waarde, en 3W verdrievoudigt de som.
  pairbonus: Een vakje met twee letters (behalve Qu) geeft het woord %d punten extra.
  sum: som

book:
  copyright: © %d %s
  rights: Alle rechten voorbehouden. Niets uit dit boek mag zonder toestemming worden gekopieerd.
  wordlist: "Woordenlijst: %s."
  levels: [Makkelijk, Gemiddeld, Moeilijk]
  puzzle: Puzzel %d
  puzzles: ["%d puzzel", "%d puzzels"]
  range: Puzzel %d tot en met %d
  contents: Inhoud
  solutions: Oplossingen
  solutionon: Oplossing op bladzijde %d
  page: blz. %d
  targetshelp: Elke puzzel heeft drie doelen. Ze tellen de woorden die je vindt.
  listscommon: De oplossingen geven de gewone woorden. Een zeldzamer woord telt ook als het in je woordenboek staat.

terms:
  line: "regels: %s; woordenlijst: %s"
  house: eigen (%s)
  minlength: ", minstens %d letters"
  penalty: ", −%d per fout woord"
  builtin: ingebouwd
  kids: ", voor kinderen"
  family: ", zonder geblokkeerde woorden"

event:
  round: Ronde %d
  time: Tijd %s
  standingsafter: Stand na %d van %d rondes
  tables: Tafelindeling
  table: Tafel
  opponent: Tegenstander
  opponents: Tegenstanders
  penaltyrule: Een woord dat niet op het bord of niet in de woordenlijst staat, kost %s.
  sharedrule: Een woord levert niets op als iemand anders aan je tafel het ook heeft.

standings:
  rank: Plaats
  player: Speler
  wins: Gewonnen
  points: Punten
  words: Woorden
  bestword: Beste woord
  round: R
  win: W
  draw: G
  loss: V
  missing: ontbreekt
  bye: vrij
  waiting: wacht
  season: Seizoen van %d toernooien
  bestof: per speler tellen de beste %d
  handicap: Handicap
  handicaplength: woorden vanaf %d letters
  handicapkeep: houdt gedeelde woorden
  program: Programma
  wrong: Fout
  missed: Gemist
  seconds: Seconden

wiktionary: "#Dutch"

web:
  start: Start
  yourword: Sleep of typ een woord
  enter: Woord invoeren
  erase: Letter wissen
  board: Bord
  tile: "%s, rij %d, kolom %d"
  controls: Sleep over de vakjes, tik ze een voor een aan, of typ een woord en druk op Enter.
  whoplays: Wie speelt er?
  choosepuzzle: Kies een puzzel
  today: Vandaag
  timeleft: Resterende tijd
  timeup: De tijd is om!
  progress: Voortgang
  morefor: ["nog %d woord voor ‘%s’", "nog %d woorden voor ‘%s’"]
  left: nog %d
  alreadyfound: al gevonden
  tooshort: te kort
  notonboard: staat niet op het bord
  notaword: staat niet in de woordenlijst
  bonusword: Bonuswoord!
  bonuswords: Bonuswoorden
  allfound: Je hebt ze allemaal gevonden!
  found: gevonden
  notfound: niet gevonden
  hint: Hint
  hinttext: Een woord van %d letters begint met %s.
  finish: Stoppen
  finishquestion: Stoppen en de gemiste woorden bekijken?
  missed: Gemiste woorden
  choosemissed: Kies een woord om het pad en de betekenis te zien.
  playagain: Opnieuw spelen
  againquestion: Je woorden wissen en opnieuw beginnen?
  cancel: Annuleren
  close: Sluiten
  copywords: Kopieer mijn woorden
  me: Ik
  share: Delen
  copy: Kopiëren
  copied: Gekopieerd.
  copyyourself: Selecteer de tekst en kopieer hem.
  notsaved: Deze browser bewaart je woorden niet, dus laat de pagina open.
  unsupported: Open dit bestand in een recente browser met JavaScript om te spelen.
  hints: ["%d hint", "%d hints"]
  streak: ["%d dag", "%d dagen op rij"]
