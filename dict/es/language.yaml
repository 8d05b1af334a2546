format: 1
name: Spanish
aliases: [spanish, español, espanol, castellano, spa]
source: an-array-of-spanish-words 2.0.0, from the Letterpress lists
licence: MIT, with additions under MPL 2.0 and CC BY-SA 4.0
alphabet: abcdefghijklmnñopqrstuvwxyz
strip-accents: true
tiles: [qu]

# What the letters are worth under the rules that score by value. Stored games are scored with these.
values:
  wordblitz: a=1 b=3 c=3 d=2 e=1 f=4 g=2 h=4 i=1 j=8 l=1 m=3 n=1 o=1 p=3 q=5 r=1 s=1 t=1 u=1 v=4 x=8 y=4 z=10 ñ=8

# Seeds deal from everything below, so none of it may change, not even its order.
# The weights are per thousand letters in the words of 3 to 6 letters.
vowels: a=169 e=107 o=90 i=64 u=39
consonants: r=73 s=72 n=50 l=45 c=44 t=39 d=33 m=28 p=27 b=23 g=18 f=13 h=13 j=13 v=12 z=10 ñ=7 y=6 x=2 qu=2
