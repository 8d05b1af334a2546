format: 1
name: Finnish
aliases: [finnish, fin, suomi]
source: Nykysuomen sanalista, by the Institute for the Languages of Finland (Kotus), with plurals added
licence: CC BY 3.0
alphabet: abcdefghijklmnopqrstuvwxyzåäö
fold: {š: s, ž: z}
strip-accents: true

# Seeds deal from everything below, so none of it may change, not even its order.
# The weights are per thousand letters in the words of 3 to 6 letters, less the
# letters of loanwords. Ä, ö and y are listed apart, which puts them on different
# cubes: vowel harmony makes words want them together.
vowels: ö=11 a=115 ä=37 u=66 o=59 y=24 i=101 e=57
consonants: t=114 k=66 s=60 l=49 r=46 n=40 p=38 m=31 h=29 v=23 j=14 d=10
