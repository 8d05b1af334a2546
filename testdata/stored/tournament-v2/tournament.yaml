version: 2
title: Class 2A
language: en
pairing: all
duration: 3m0s
rules: gobble
dict: builtin
fingerprint: c9b2a7338ed5dc97
family: true
vocabulary: kids
players:
  - ann
rounds:
  - board: en:pers/latg/sine/ters
