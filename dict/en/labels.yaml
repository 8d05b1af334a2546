# What the headers of spreadsheets and web forms call their columns, a word at a time.
name: [name, names, player, players, surname]
# These go with a name: "First name".
qualifier: [first, last, full, your]
# In a list of people, these give way to a column of names.
person: [student, pupil, participant]
# These name the player only where nothing else does.
stand-in: [team, username]
word: [word, words, answer, answers, headword, lemma]
round: [round]
# These tell a player's lists apart, but may also number the tables.
board: [board, game]
table: [table]
# These tell one sending of a form from another.
time: [timestamp, time, date, submitted]
total: [total]
# These head what a table has counted for a player.
points: [points, score, pts, total]
other: [points, score, pts, "no", length, letters, status, notes, remarks, comment, comments, timestamp, time, date, email, id]

# These head a table of puzzles. A cell of a word-list column may hold several words.
topic: [title, week, topic, theme, unit, lesson, puzzle]
word-list: [words, spellings, vocabulary]
clue: [clue, clues, meaning, meanings, definition, definitions, translation, translations, hint]
level: [level, difficulty]
size: [size]
# A column such as "Word count" is not read.
count: [count, number, length]
# These are what the cells of a level column may say.
easy: [easy]
medium: [medium]
hard: [hard]
