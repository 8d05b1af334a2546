# Seeds deal from the weights and the dice: a change there, even of order, changes every board.
format: 1
name: Italian
aliases: [italian, italiano]
source: italian.txt
licence: unknown
alphabet: abcdefghijklmnopqrstuvwxyz
fold: {à: a}
strip-accents: true
vowels: a=214 o=143 i=71
consonants: c=143 t=143 d=71 m=71 n=71 s=71
