version: 2
title: Rolled evening
language: en
rolled: true
size: 4x4
pairing: swiss
table-size: 3
duration: 3m0s
rules: gobble
penalty: 1
dict: builtin
fingerprint: 73efffd23b9721ef
players:
  - Ann
  - Bob
  - Cy
  - Dee
  - Robo
rounds:
  - board: en:pers/latg/sine/ters
    tables:
      - [Robo, Ann, Dee]
      - [Bob, Cy]
    boards:
      2: en:pers/latg/sine/terz
    totals:
      Bob: 3
      Cy: 0
      Dee: 2
  - board: ""
    tables:
      - [Ann, Bob, Dee]
      - [Robo, Cy]
