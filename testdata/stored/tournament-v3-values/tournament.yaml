version: 3
language: en
duration: 3m0s
rules: ruzzle
values: e=5
dict: builtin
fingerprint: f11bd7afc3fc628a
seed: a
pairing: all
players:
  - ann
  - bob
rounds:
  - board: en:tat/xex/@d+e+-u=m:3w=3
