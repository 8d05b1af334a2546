version: 1
title: Sample league
language: en
pairing: swiss
duration: 1m30s
rules: house
points: 3=1,5=4
dict: words.txt
fingerprint: 730fbfb12e562ba7
family: true
players:
  - ann
  - bob
  - ../x
  - Äijä
rounds:
  - board: en:pers/latg/sine/ters
    tables:
      - [bob, ann]
      - [../x]
    absent: [Äijä]
  - board: en:pers/latg/sine/ters
    tables:
      - [ann, ../x]
      - [bob, Äijä]
  - board: en:pers/latg/sine/ters
