# What printed pages say. The form is explained in the English file.
title: Sanajahti
board: Ruudukko %d
name: Nimi
date: Päivämäärä

howtoplay: Näin pelaat
touching: "Muodosta sanoja vierekkäisistä ruuduista: sivulle, ylös, alas tai vinoon."
once: Käytä ruutua vain kerran samassa sanassa.
shortest: Sanassa on oltava vähintään %d kirjainta.
forms: Vain perusmuodot ja monikot kelpaavat. Nimet eivät kelpaa.
twoletters: "%s on kaksi kirjainta."
darkcells: Tumman ruudun kautta ei voi kulkea.
example: KIRJAS
scoring: Pisteytys
lettersrow: Kirjaimia
pointsrow: Pisteitä
perletter: "%d / kirjain"

targets: [Hyvä, Loistava, Kaikki]
super: Huippu
shortplanted: Pisteitä saa vähintään %d kirjaimen sanoista, mutta teemasana voi olla lyhyempi.
findthese: Etsi nämä sanat
clues: Ratkaise vihjeet ja etsi sanat ruudukosta
articles: ""
nowords: Tässä ruudukossa ei ole sanoja.
mywords: Löytämäni sanat
wordssum: Sanoja
pointssum: Pisteitä

answers: Ratkaisut
continued: "%s, jatkoa"
plantedkey: "* teemasana"
startskey: A1, B2 jne. kertovat ruudun, josta teemasana alkaa.
rarerkey: harvinaiset sanat on kursivoitu
codes: Ruudukoiden koodit
codeisatend: Koodi on lopussa kohdassa Ruudukoiden koodit.
inall: "%s (kaikkiaan %s)"

words: ["%d sana", "%d sanaa"]
commonwords: ["%d yleinen sana", "%d yleistä sanaa"]
letters: ["%d kirjain", "%d kirjainta"]
points: ["%d piste", "%d pistettä"]
planted: [Ruudukkoon on piilotettu %d teemasana., Ruudukkoon on piilotettu %d teemasanaa.]

terms:
  line: "säännöt: %s; sanalista: %s"
  house: omat (%s)
  minlength: ", vähintään %d kirjainta"
  penalty: ", väärästä sanasta −%d"
  builtin: sisäänrakennettu
  kids: ", lapsille"
  family: ", ilman estettyjä sanoja"

tiles:
  special: Viivallinen ruutu käy vain sanan alkuun tai loppuun. A/B on jompikumpi kirjain, ja @ on mikä tahansa.
  values: Laske ruutujen arvot yhteen. 2L kaksinkertaistaa yhden arvon ja 3W kolminkertaistaa summan.
  pairbonus: Kahden kirjaimen ruutu (ei Qu) tuo sanalle %d lisäpistettä.
  sum: summa

book:
  copyright: © %d %s
  rights: Kaikki oikeudet pidätetään. Kirjaa tai sen osaa ei saa kopioida ilman lupaa.
  wordlist: "Sanalista: %s."
  levels: [Helppo, Keskitaso, Vaikea]
  puzzle: Tehtävä %d
  puzzles: ["%d tehtävä", "%d tehtävää"]
  range: Tehtävät %d–%d
  contents: Sisällys
  solutions: Ratkaisut
  solutionon: Ratkaisu sivulla %d
  page: sivu %d
  targetshelp: Joka tehtävässä on kolme tavoitetta. Ne tarkoittavat löytämiesi sanojen määrää.
  listscommon: Ratkaisuissa ovat yleiset sanat. Harvinaisempikin sana kelpaa, jos se on sanakirjassasi.

event:
  round: Kierros %d
  time: Aikaa %s
  standingsafter: Tilanne, %d/%d kierrosta pelattu
  tables: Pöytäjako
  table: Pöytä
  opponent: Vastustaja
  opponents: Vastustajat
  penaltyrule: Sanasta, jota ei ole ruudukossa tai sanalistassa, vähennetään %s.
  sharedrule: Sanasta ei saa pisteitä, jos se on myös toisella samassa pöydässä.

standings:
  rank: Sija
  player: Pelaaja
  wins: Voitot
  points: Pisteet
  words: Sanat
  bestword: Paras sana
  round: K
  win: V
  draw: T
  loss: H
  missing: puuttuu
  bye: vapaa
  waiting: odottaa
  season: Kausi, %d kilpailua
  bestof: kultakin lasketaan %d parasta
  handicap: Tasoitus
  handicaplength: sanoissa vähintään %d kirjainta
  handicapkeep: saa pitää yhteiset sanat
  program: Ohjelma
  wrong: Väärin
  missed: Puuttuu
  seconds: Sekunnit

wiktionary: "#Finnish"

web:
  start: Aloita
  yourword: Vedä tai kirjoita sana
  enter: Hyväksy sana
  erase: Poista kirjain
  board: Ruudukko
  tile: "%s, rivi %d, sarake %d"
  controls: Vedä sormea ruutujen yli, napauta niitä yksitellen tai kirjoita sana ja paina Enter.
  whoplays: Kuka pelaa?
  choosepuzzle: Valitse tehtävä
  today: Tänään
  timeleft: Aikaa jäljellä
  timeup: Aika loppui!
  progress: Edistyminen
  morefor: ["vielä %d sana: %s", "vielä %d sanaa: %s"]
  left: "%d jäljellä"
  alreadyfound: löydetty jo
  tooshort: liian lyhyt
  notonboard: ei ole ruudukossa
  notaword: ei ole sanalistassa
  bonusword: Bonussana!
  bonuswords: Bonussanat
  allfound: Löysit kaikki!
  found: löydetty
  notfound: ei löydetty
  hint: Vihje
  hinttext: "%d-kirjaimisen sanan alku on %s."
  finish: Lopeta
  finishquestion: Lopetetaanko peli ja näytetään puuttuvat sanat?
  missed: Löytämättä jääneet
  choosemissed: Valitse sana, niin näet sen reitin ja merkityksen.
  playagain: Pelaa uudelleen
  againquestion: Poistetaanko sanasi ja aloitetaan alusta?
  cancel: Peruuta
  close: Sulje
  copywords: Kopioi sanani
  me: Minä
  share: Jaa
  copy: Kopioi
  copied: Kopioitu.
  copyyourself: Valitse teksti ja kopioi se.
  notsaved: Tämä selain ei tallenna sanojasi, joten pidä sivu auki.
  unsupported: Avaa tämä tiedosto ajantasaisessa selaimessa, jossa JavaScript on käytössä.
  hints: ["%d vihje", "%d vihjettä"]
  streak: ["%d päivä", "%d päivää putkeen"]
