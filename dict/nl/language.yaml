format: 1
name: Dutch
aliases: [dutch, nederlands, nld]
source: the OpenTaal word list 2.20
licence: CC BY 3.0, with additions under CC BY-SA 4.0
alphabet: abcdefghijklmnopqrstuvwxyz
fold: {ĳ: ij}
strip-accents: true
tiles: [qu]

# What the letters are worth under the rules that score by value. Stored games are scored with these.
values:
  wordblitz: a=1 b=3 c=5 d=2 e=1 f=4 g=3 h=4 i=1 j=4 k=3 l=3 m=3 n=1 o=1 p=3 q=10 r=2 s=2 t=2 u=4 v=4 w=5 x=8 y=8 z=4

# Seeds deal from everything below, so none of it may change, not even its order.
# The weights are per thousand letters in the words of 3 to 6 letters.
vowels: e=154 a=77 o=66 i=60 u=31 y=4
consonants: t=74 n=64 r=61 s=59 l=52 k=40 d=36 g=34 p=33 m=29 b=23 f=17 h=16 j=16 v=14 w=14 c=13 z=11 x=2
