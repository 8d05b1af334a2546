version: 3
language: en
duration: 3m0s
rules: gobble
dict: builtin
vocabulary: common-words.txt
region: uk
fingerprint: f11bd7afc3fc628a
pairing: all
players:
  - ann
rounds:
  - board: en:mond/cyaz/atmz
