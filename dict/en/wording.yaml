# What printed pages say. %d and %s stand for a number and a text. A pair is for one, and for any other number.
title: Word Hunt
board: Board %d
name: Name
date: Date

howtoplay: How to play
touching: "Make words from tiles that touch: sideways, up, down or diagonally."
once: Use a tile only once in each word.
shortest: A word needs at least %d letters.
forms: Plurals and verb forms count, but names do not.
twoletters: "%s counts as two letters."
darkcells: No word crosses a dark tile.
# A word of five letters, and then a letter for the tile that it leaves.
example: WORDSE
scoring: Scoring
lettersrow: Letters
pointsrow: Points
perletter: "%d per letter"

targets: [Good, Great, All]
super: Super
shortplanted: A word needs %d letters to score, but a theme word may be shorter.
findthese: Find these words
clues: Solve the clues, and find each word on the board
# These are shown before a theme word, but are not planted.
articles: "a, an, the, to"
nowords: This board has no words.
mywords: My words
wordssum: Words
pointssum: Points

answers: Answers
continued: "%s, continued"
plantedkey: "* theme word"
startskey: A1, B2 and so on give the tile where a theme word starts.
rarerkey: rarer words are in italics
codes: Board codes
codeisatend: The code is at the end, under Board codes.
inall: "%s (in all %s)"

words: ["%d word", "%d words"]
commonwords: ["%d common word", "%d common words"]
letters: ["%d letter", "%d letters"]
points: ["%d point", "%d points"]
planted: ["%d theme word is hidden on this board.", "%d theme words are hidden on this board."]

tiles:
  special: A tile with a hyphen only starts or ends a word. A/B is either letter, and @ is any letter.
  values: Add up the values on the tiles. 2L doubles one value, and 3W triples the sum.
  pairbonus: A word that uses a two-letter tile other than Qu gains %d points.
  sum: sum

book:
  copyright: Copyright © %d %s
  rights: All rights reserved. No part of this book may be copied without permission.
  wordlist: "Word list: %s."
  levels: [Easy, Medium, Hard]
  puzzle: Puzzle %d
  puzzles: ["%d puzzle", "%d puzzles"]
  range: Puzzles %d to %d
  contents: Contents
  solutions: Solutions
  solutionon: Solution on page %d
  page: page %d
  targetshelp: Each puzzle has three targets. They count the words that you find.
  listscommon: The solutions list the common words. A rarer word counts too, if it is in your dictionary.

# With no line, the footer has the rules and the word list as a terminal shows them. A line has a %s for each.
terms:
  line: ""
  house: house (%s)
  minlength: ", words of %d+ letters"
  penalty: ", %d off for each wrong word"
  builtin: built in
  kids: ", for children"
  family: ", without blocked words"

event:
  round: Round %d
  time: Time %s
  standingsafter: Standings, %d of %d rounds played
  tables: Who sits where
  table: Table
  opponent: Opponent
  opponents: Opponents
  penaltyrule: A word that is not on the board or not in the word list costs %s.
  sharedrule: A word scores nothing if somebody else at your table has it too.

standings:
  rank: Rank
  player: Player
  wins: Wins
  points: Points
  words: Words
  bestword: Best word
  round: R
  win: W
  draw: D
  loss: L
  missing: missing
  bye: bye
  waiting: waiting
  season: Season of %d events
  bestof: counting each player's best %d
  handicap: Handicap
  handicaplength: words of %d+ letters
  handicapkeep: keeps shared words
  program: Program
  wrong: Wrong
  missed: Missed
  seconds: Seconds

# What the playable web page says.
web:
  start: Start
  yourword: Drag or type a word
  enter: Enter the word
  erase: Erase a letter
  board: Board
  tile: "%s, row %d, column %d"
  controls: Drag across the tiles, tap them one by one, or type a word and press Enter.
  whoplays: Who is playing?
  choosepuzzle: Choose a puzzle
  today: Today
  timeleft: Time left
  timeup: Time is up!
  progress: Progress
  morefor: ["%d more word for %s", "%d more words for %s"]
  left: "%d left"
  alreadyfound: already found
  tooshort: too short
  notonboard: not on the board
  notaword: not in the word list
  bonusword: Bonus word!
  bonuswords: Bonus words
  allfound: You found them all!
  found: found
  notfound: not found
  hint: Hint
  hinttext: A word of %d letters starts with %s.
  finish: Finish
  finishquestion: End the game and see the words that you missed?
  missed: Missed words
  choosemissed: Choose a word to see its path and its meaning.
  playagain: Play again
  againquestion: Erase your words and start this puzzle again?
  cancel: Cancel
  close: Close
  copywords: Copy my words
  me: Me
  share: Share
  copy: Copy
  copied: Copied.
  copyyourself: Select the text and copy it.
  notsaved: This browser does not store your words, so keep the page open.
  unsupported: To play, open this file in an up-to-date web browser, with JavaScript turned on.
  hints: ["%d hint", "%d hints"]
  streak: ["%d day", "%d days in a row"]
