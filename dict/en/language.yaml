format: 1
name: English
aliases: [english, eng, englanti]
source: SCOWL 2020.12.07, by Kevin Atkinson and others
licence: SCOWL's permissive terms, with the UK Advanced Cryptics Dictionary notice
alphabet: abcdefghijklmnopqrstuvwxyz
strip-accents: true
tiles: [qu]

# What the letters are worth under the rules that score by value. Stored games are scored with these.
values:
  ruzzle: a=1 b=4 c=4 d=2 e=1 f=4 g=3 h=4 i=1 j=10 k=5 l=1 m=3 n=1 o=1 p=4 q=10 r=1 s=1 t=1 u=2 v=4 w=4 x=8 y=4 z=8
  wordament: a=2 b=5 c=3 d=3 e=1 f=5 g=4 h=4 i=2 j=10 k=6 l=3 m=4 n=2 o=2 p=4 q=8 r=2 s=2 t=2 u=4 v=6 w=6 x=9 y=5 z=8
  wordblitz: a=1 b=3 c=3 d=2 e=1 f=4 g=2 h=4 i=1 j=8 k=5 l=1 m=3 n=1 o=1 p=3 q=10 r=1 s=1 t=1 u=1 v=4 w=4 x=8 y=4 z=10

# Seeds deal from everything below, so none of it may change, not even its order.
# The weights are per thousand letters in the words of 3 to 6 letters.
vowels: e=113 a=88 o=65 i=62 u=39
consonants: >-
  s=93 r=67 l=53 t=53 n=51 d=41 c=32 p=31 m=31 g=28 h=26
  y=25 b=25 k=19 f=16 w=14 v=10 z=6 j=4 x=4 qu=2
dice:
  # Sold since 1987.
  - name: new
    size: 4x4
    cubes: >-
      AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
      DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQuU HLNNRZ
  # Sold from 1976 to 1986.
  - name: classic
    size: 4x4
    cubes: >-
      AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BFIORX
      DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW
  # The Master and Deluxe editions.
  - name: master
    size: 5x5
    cubes: >-
      AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ
      CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT
      EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU
  # The 1979 edition. Descriptions differ on whether DHLNOR or DHHLOR is doubled.
  - name: big
    size: 5x5
    cubes: >-
      AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ
      CCENST CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT
      EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU
  # The 2012 edition. The descriptions found may all rest on one source.
  - name: superbig
    size: 6x6
    cubes: >-
      AnErHeInQuTh AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU
      AEGMNN AEILMN AEINOU AFIRSY BBJKXZ CCENST CDDLNN CEIITT CEIPST
      CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO...
      EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU
