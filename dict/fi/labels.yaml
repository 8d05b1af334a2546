# The kinds are explained in the English file.
name: [nimi, nimet, nimesi, etunimi, sukunimi, pelaaja, pelaajat]
person: [oppilas, osallistuja]
stand-in: [joukkue]
word: [sana, sanat, sanasi, vastaus]
round: [kierros, ruudukko]
total: [yhteensä]
other: [pisteet, kirjainta, aikaleima]
