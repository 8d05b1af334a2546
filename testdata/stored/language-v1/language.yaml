# Seeds deal from the weights and the dice: a change there, even of order, changes every board.
format: 1
name: Swedish
aliases: [swedish, svenska]
source: a model-labelled sample
licence: MIT
alphabet: abcdefghijklmnopqrstuvwxyzåäö
fold: {é: e}
vowels: a=184 o=105 å=79 ö=53 e=26 i=26 ä=26
consonants: s=184 r=132 l=105 d=26 f=26 n=26
dice:
    - name: liten
      size: 3x3
      cubes: AAÅÄÖE AEIOSL OOAÅRS RRSSLL SSRLNF AÖÄOEI DLRSNF SRLDNT AOÅÖ..
