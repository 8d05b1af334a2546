format: 1
name: German
aliases: [german, deutsch, deu, ger]
source: german-pos-dict, by the LanguageTool project and others, from Morphy
licence: CC BY-SA 4.0
alphabet: abcdefghijklmnopqrstuvwxyzäöü
fold: {ß: ss}
strip-accents: true
tiles: [qu]

# What the letters are worth under the rules that score by value. Stored games are scored with these.
values:
  wordblitz: a=1 b=3 c=2 d=3 e=1 f=3 g=2 h=2 i=1 j=6 k=3 l=2 m=3 n=1 o=2 p=4 q=10 r=1 s=1 t=1 u=2 v=6 w=4 x=8 y=6 z=4

# Seeds deal from everything below, so none of it may change, not even its order.
# The weights are per thousand letters in the words of 3 to 6 letters, moved a
# little towards the letters of endings, without which German boards are poor.
vowels: e=178 a=68 i=52 u=34 o=32 ä=10 ü=10 ö=6
consonants: t=95 r=80 s=80 n=75 l=55 h=38 g=33 b=28 m=26 d=24 k=20 f=20 w=12 p=12 c=12 z=9 v=6 j=2 qu=1 x=1
dice:
  # The boxed cubes have no umlauts, and give German few words. These follow the weights, with the faces
  # swapped between cubes for as long as that gave richer boards.
  - name: gobble
    size: 4x4
    cubes: >-
      EEEEEE EEEEEE EEEEEE AAAAAA AIIIII OOUUUÄ TTTTTT SSSTTT
      ENSSSV NNNNNT RRRRRR LLLLRR HHHNPÜ BBGGGM DDFKMW CLRSZÖ
  # The boxed game, as two public programs give it. No publisher's list was found.
  - name: box
    size: 4x4
    cubes: >-
      ETUKNO EVGTIN DECAMP IELRUW EHIFSE RECALS ENTDOS OFXRIA
      NAVEDZ EIOATA GLENYU BMAQuJO TLIBRA SPULTE AIMSOR ENHRIS
