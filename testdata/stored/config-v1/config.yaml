# The club's settings.
version: 1
language: fi
duration: 1:30
size: 5
rules: classic
min-length: 4
points: 3=1,5=4
dict.fi: [builtin, murre.txt]
allow:
  en: house.txt
deny.fi: none
family: on
paper: letter
bell: off
