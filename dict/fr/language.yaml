format: 1
name: French
aliases: [french, français, francais, fra]
source: an-array-of-french-words 2.0.0, from the Letterpress lists
licence: MIT, with additions under MPL 2.0 and CC BY-SA 4.0
alphabet: abcdefghijklmnopqrstuvwxyz
fold: {œ: oe, æ: ae}
strip-accents: true
tiles: [qu]

# What the letters are worth under the rules that score by value. Stored games are scored with these.
values:
  ruzzle: a=1 b=3 c=3 d=2 e=1 f=4 g=2 h=4 i=1 j=8 k=10 l=2 m=2 n=1 o=1 p=3 q=8 r=1 s=1 t=1 u=1 v=5 w=10 x=10 y=10 z=10
  wordblitz: a=1 b=4 c=2 d=3 e=1 f=4 g=4 h=4 i=1 j=8 k=10 l=2 m=2 n=1 o=2 p=3 q=6 r=1 s=1 t=1 u=2 v=4 w=10 x=8 y=6 z=4

# Seeds deal from everything below, so none of it may change, not even its order.
# The weights are per thousand letters in the words of 3 to 6 letters.
vowels: e=146 a=116 i=79 o=58 u=47 y=6
consonants: s=81 r=74 t=63 n=49 l=46 c=35 p=29 m=28 d=24 b=22 g=22 f=17 v=17 h=14 z=12 x=5 j=4 k=3 qu=3
dice:
  # These are derived from the weights, and give twice the words of the boxed cubes.
  - name: gobble
    size: 4x4
    cubes: >-
      EEEEEE EEEEEE EEAAAA AAAAAA AIIIII IIOOOO OUUUUY SSSSSS
      SSRRRR RRRTTT TTTNNN NNLLLL LCCCCP PPMMMD DBBGGF FVVHZX
  # The boxed game, as two public programs give it. No publisher's list was found.
  - name: box
    size: 4x4
    cubes: >-
      ETUKNO EVGTIN DECAMP IELRUW EHIFSE RECALS ENTDOS OFXRIA
      NAVEDZ EIOATA GLENYU BMAQuJO TLIBRA SPULTE AIMSOR ENHRIS
