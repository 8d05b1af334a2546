# What printed pages say. The form is explained in the English file. Model-written, and not checked by a native speaker.
title: Chasse aux mots
board: Grille %d
name: Nom
date: Date

howtoplay: Comment jouer
touching: "Forme des mots avec des cases qui se touchent par un côté ou par un coin."
once: Chaque case ne sert qu’une fois par mot. Les accents ne comptent pas.
shortest: Un mot a au moins %d lettres.
forms: Les pluriels et les verbes conjugués comptent, pas les noms propres.
twoletters: "%s compte pour deux lettres."
darkcells: Aucun mot ne passe par une case foncée.
example: LIVRES
scoring: Barème
lettersrow: Lettres
pointsrow: Points
perletter: "%d par lettre"

targets: [Bien, Très bien, Tous]
super: Super
shortplanted: Il faut %d lettres pour marquer, mais un mot du thème peut être plus court.
findthese: Trouve ces mots
clues: Devine les mots, puis trouve-les dans la grille
articles: "le, la, les, l', un, une, des, du, de la, de l', se, s'"
nowords: Cette grille ne contient aucun mot.
mywords: Mes mots
wordssum: Mots
pointssum: Points

answers: Solutions
continued: "%s, suite"
plantedkey: "* mot du thème"
startskey: A1, B2, etc. indiquent la case où commence un mot du thème.
rarerkey: les mots plus rares sont en italique
codes: Codes des grilles
codeisatend: Le code est à la fin, sous Codes des grilles.
inall: "%s (en tout, %s)"

words: ["%d mot", "%d mots"]
commonwords: ["%d mot courant", "%d mots courants"]
letters: ["%d lettre", "%d lettres"]
points: ["%d point", "%d points"]
planted: ["%d mot du thème est caché dans cette grille.", "%d mots du thème sont cachés dans cette grille."]

tiles:
  special: Une case avec un tiret ne peut que commencer ou finir un mot. A/B vaut l’une des deux lettres, et @ n’importe laquelle.
  values: Additionne les valeurs des cases. 2L double une valeur, et 3W triple la somme.
  pairbonus: Une case de deux lettres (sauf Qu) ajoute %d points au mot.
  sum: somme

book:
  copyright: © %d %s
  rights: Tous droits réservés. Aucune partie de ce livre ne peut être reproduite sans autorisation.
  wordlist: "Liste de mots : %s."
  levels: [Facile, Moyen, Difficile]
  puzzle: Grille %d
  puzzles: ["%d grille", "%d grilles"]
  range: Grilles %d à %d
  contents: Sommaire
  solutions: Solutions
  solutionon: Solution page %d
  page: page %d
  targetshelp: Chaque grille a trois objectifs, en nombre de mots trouvés.
  listscommon: Les solutions donnent les mots courants. Un mot plus rare compte aussi s’il est dans le dictionnaire.

terms:
  line: "règles : %s ; liste de mots : %s"
  house: maison (%s)
  minlength: ", au moins %d lettres"
  penalty: ", −%d par mot faux"
  builtin: intégrée
  kids: ", pour enfants"
  family: ", sans les mots bloqués"

event:
  round: Manche %d
  time: Durée %s
  standingsafter: Classement, manches jouées %d sur %d
  tables: Plan des tables
  table: Table
  opponent: Adversaire
  opponents: Adversaires
  penaltyrule: Un mot absent de la grille ou de la liste coûte %s.
  sharedrule: Un mot ne rapporte rien si quelqu’un d’autre à ta table l’a aussi.

standings:
  rank: Rang
  player: Nom
  wins: Victoires
  points: Points
  words: Mots
  bestword: Meilleur mot
  round: M
  win: V
  draw: "N"
  loss: D
  missing: manque
  bye: exempt
  waiting: en attente
  season: Saison de %d tournois
  bestof: les %d meilleurs de chacun comptent
  handicap: Handicap
  handicaplength: mots de %d lettres ou plus
  handicapkeep: garde les mots en commun
  program: Programme
  wrong: Faux
  missed: Oubliés
  seconds: Secondes

wiktionary: "#French"

web:
  start: Commencer
  yourword: Trace ou écris un mot
  enter: Valider le mot
  erase: Effacer une lettre
  board: Grille
  tile: "%s, ligne %d, colonne %d"
  controls: Glisse sur les cases, touche-les une à une, ou écris un mot et appuie sur Entrée.
  whoplays: Qui joue ?
  choosepuzzle: Choisir une grille
  today: Aujourd’hui
  timeleft: Temps restant
  timeup: Le temps est écoulé !
  progress: Progression
  morefor: ["encore %d mot pour « %s »", "encore %d mots pour « %s »"]
  left: "%d à trouver"
  alreadyfound: déjà trouvé
  tooshort: trop court
  notonboard: absent de la grille
  notaword: absent de la liste de mots
  bonusword: Mot bonus !
  bonuswords: Mots bonus
  allfound: Tu les as tous trouvés !
  found: trouvé
  notfound: pas trouvé
  hint: Indice
  hinttext: Un mot de %d lettres commence par %s.
  finish: Terminer
  finishquestion: Terminer la partie et voir les mots manqués ?
  missed: Mots manqués
  choosemissed: Choisis un mot pour voir son chemin et son sens.
  playagain: Rejouer
  againquestion: Effacer tes mots et recommencer cette grille ?
  cancel: Annuler
  close: Fermer
  copywords: Copier mes mots
  me: Moi
  share: Partager
  copy: Copier
  copied: Copié.
  copyyourself: Sélectionne le texte et copie-le.
  notsaved: "Ce navigateur ne garde pas tes mots : laisse la page ouverte."
  unsupported: Pour jouer, ouvre ce fichier dans un navigateur à jour, avec JavaScript activé.
  hints: ["%d indice", "%d indices"]
  streak: ["%d jour", "%d jours de suite"]
