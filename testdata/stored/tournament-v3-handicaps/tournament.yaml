version: 3
language: en
size: 4x4
duration: 3m0s
rules: gobble
dict: builtin
fingerprint: e6415d3e49b60e2a
rolled: true
pairing: all
players:
  - Mia
  - dad
rounds:
  - board: en:pers/latg/sine/ters
    handicaps:
      Mia: x2
      dad: min4
  - board: en:pers/latg/sine/ters
    handicaps:
      Mia: "+5"
  - board: ""
    handicaps:
      Mia: keep
      dad: "-1"
