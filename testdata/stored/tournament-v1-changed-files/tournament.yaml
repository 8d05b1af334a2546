version: 1
language: en
pairing: all
duration: 3m0s
rules: gobble
dict: builtin
fingerprint: 73efffd23b9721ef
players:
  - ann
rounds:
  - board: en:pers/latg/sine/ters
