# What printed pages say. The form is explained in the English file. Model-written, and not checked by a native speaker.
title: Wörterjagd
board: Gitter %d
name: Name
date: Datum

howtoplay: So wird gespielt
touching: "Bilde Wörter aus Feldern, die sich berühren: waagerecht, senkrecht oder schräg."
once: Benutze jedes Feld nur einmal pro Wort. Für ß nimmst du SS.
shortest: Ein Wort hat mindestens %d Buchstaben.
forms: Mehrzahl und gebeugte Formen zählen, Namen nicht.
twoletters: "%s zählt als zwei Buchstaben."
darkcells: Kein Wort führt über ein dunkles Feld.
example: WORTES
scoring: Wertung
lettersrow: Buchstaben
pointsrow: Punkte
perletter: "%d je Buchstabe"

targets: [Gut, Sehr gut, Alle]
super: Spitze
shortplanted: Punkte gibt es ab %d Buchstaben, aber ein Themenwort kann kürzer sein.
findthese: Finde diese Wörter
clues: Errate die Wörter und finde sie im Gitter
articles: "der, die, das, ein, eine, sich"
nowords: In diesem Gitter steckt kein Wort.
mywords: Meine Wörter
wordssum: Wörter
pointssum: Punkte

answers: Lösungen
continued: "%s, Fortsetzung"
plantedkey: "* Themenwort"
startskey: A1, B2 usw. nennen das Feld, auf dem ein Themenwort beginnt.
rarerkey: seltenere Wörter sind kursiv
codes: Codes der Gitter
codeisatend: Der Code steht am Ende unter Codes der Gitter.
inall: "%s (insgesamt %s)"

words: ["%d Wort", "%d Wörter"]
commonwords: ["%d geläufiges Wort", "%d geläufige Wörter"]
letters: ["%d Buchstabe", "%d Buchstaben"]
points: ["%d Punkt", "%d Punkte"]
planted: ["In diesem Gitter ist %d Themenwort versteckt.", "In diesem Gitter sind %d Themenwörter versteckt."]

tiles:
  special: Ein Feld mit Strich steht nur am Anfang oder Ende eines Worts. A/B ist einer der beiden Buchstaben, @ ein beliebiger.
  values: Zähle die Werte der Felder zusammen. 2L verdoppelt einen Wert, 3W verdreifacht die Summe.
  pairbonus: Ein Feld mit zwei Buchstaben (außer Qu) bringt dem Wort %d Punkte mehr.
  sum: Summe

book:
  copyright: © %d %s
  rights: Alle Rechte vorbehalten. Kein Teil dieses Buches darf ohne Erlaubnis vervielfältigt werden.
  wordlist: "Wortliste: %s."
  levels: [Leicht, Mittel, Schwer]
  puzzle: Rätsel %d
  puzzles: ["%d Rätsel", "%d Rätsel"]
  range: Rätsel %d bis %d
  contents: Inhalt
  solutions: Lösungen
  solutionon: Lösung auf Seite %d
  page: Seite %d
  targetshelp: Jedes Rätsel hat drei Ziele. Sie zählen die Wörter, die du findest.
  listscommon: Die Lösungen nennen die geläufigen Wörter. Ein selteneres zählt auch, wenn es im Wörterbuch steht.

terms:
  line: "Regeln: %s; Wortliste: %s"
  house: eigene (%s)
  minlength: ", mindestens %d Buchstaben"
  penalty: ", −%d je falsches Wort"
  builtin: eingebaut
  kids: ", für Kinder"
  family: ", ohne gesperrte Wörter"

event:
  round: Runde %d
  time: Zeit %s
  standingsafter: Stand nach %d von %d Runden
  tables: Wer sitzt wo
  table: Tisch
  opponent: Gegner
  opponents: Gegner
  penaltyrule: Ein Wort, das nicht im Gitter oder nicht in der Wortliste steht, kostet %s.
  sharedrule: Ein Wort bringt keine Punkte, wenn es noch jemand an deinem Tisch hat.

standings:
  rank: Platz
  player: Name
  wins: Siege
  points: Punkte
  words: Wörter
  bestword: Bestes Wort
  round: R
  win: S
  draw: U
  loss: "N"
  missing: fehlt
  bye: spielfrei
  waiting: wartet
  season: Saison mit %d Turnieren
  bestof: gewertet werden jeweils die besten %d
  handicap: Handicap
  handicaplength: Wörter ab %d Buchstaben
  handicapkeep: behält gemeinsame Wörter
  program: Programm
  wrong: Falsch
  missed: Übersehen
  seconds: Sekunden

wiktionary: "#German"

web:
  start: Start
  yourword: Wort ziehen oder tippen
  enter: Wort eingeben
  erase: Buchstaben löschen
  board: Spielfeld
  tile: "%s, Zeile %d, Spalte %d"
  controls: Ziehe über die Felder, tippe sie einzeln an oder schreibe ein Wort und drücke Enter.
  whoplays: Wer spielt?
  choosepuzzle: Rätsel wählen
  today: Heute
  timeleft: Verbleibende Zeit
  timeup: Die Zeit ist um!
  progress: Fortschritt
  morefor: ["noch %d Wort bis „%s“", "noch %d Wörter bis „%s“"]
  left: noch %d
  alreadyfound: schon gefunden
  tooshort: zu kurz
  notonboard: nicht auf dem Spielfeld
  notaword: nicht in der Wortliste
  bonusword: Bonuswort!
  bonuswords: Bonuswörter
  allfound: Du hast alle gefunden!
  found: gefunden
  notfound: nicht gefunden
  hint: Tipp
  hinttext: Ein Wort mit %d Buchstaben beginnt mit %s.
  finish: Beenden
  finishquestion: Das Spiel beenden und die fehlenden Wörter ansehen?
  missed: Nicht gefunden
  choosemissed: Wähle ein Wort, um seinen Weg und seine Bedeutung zu sehen.
  playagain: Noch einmal
  againquestion: Deine Wörter löschen und von vorn beginnen?
  cancel: Abbrechen
  close: Schließen
  copywords: Wörter kopieren
  me: Ich
  share: Teilen
  copy: Kopieren
  copied: Kopiert.
  copyyourself: Markiere den Text und kopiere ihn.
  notsaved: Dieser Browser speichert deine Wörter nicht. Lass die Seite geöffnet.
  unsupported: Öffne diese Datei zum Spielen in einem aktuellen Browser mit JavaScript.
  hints: ["%d Tipp", "%d Tipps"]
  streak: ["%d Tag", "%d Tage in Folge"]
