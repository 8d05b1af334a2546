version: 3
language: en
size: 4x4
duration: 3m0s
rules: gobble
penalty: 1
dict: builtin
fingerprint: f11bd7afc3fc628a
dealing:
  seed: sunday
  include: [zebra]
  min-words: 40
rolled: true
pairing: all
players:
  - mum
  - dad
rounds:
  - board: en:qeza/sbrn/txao/wtea
