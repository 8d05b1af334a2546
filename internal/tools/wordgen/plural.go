package main

import "strings"

// The Kotus list has no inflection classes, so every rule that fits the end of a word is tried. Most of the proposed
// plurals are wrong, and Voikko picks the right ones.

// change rewrites the end of a word or stem.
type change struct{ from, to string }

// ending is a rule that turns a base form into its plural. gradation lists the ways in which the consonants before
// the ending may change.
type ending struct {
	change
	gradation []change
}

// weakening is consonant gradation from strong to weak: kukka, kukat.
var weakening = []change{
	{"kk", "k"}, {"pp", "p"}, {"tt", "t"}, {"gg", "g"}, {"bb", "b"},
	{"k", ""}, {"k", "j"}, {"k", "v"}, {"p", "v"}, {"t", "d"},
	{"nk", "ng"}, {"mp", "mm"}, {"lt", "ll"}, {"nt", "nn"}, {"rt", "rr"},
	{"ik", "j"}, // aika, poika
}

// strengthening is the reverse, for words that start out weak: rengas, renkaat.
var strengthening = reversed(weakening)

var endings = append(vowelEndings(), []ending{
	{change{"i", "et"}, weakening},          // lehti
	{change{"mpi", "mmat"}, nil},            // parempi
	{change{"mpi", "mmät"}, nil},            // lähempi
	{change{"si", "det"}, nil},              // käsi
	{change{"ksi", "hdet"}, nil},            // kaksi
	{change{"lsi", "llet"}, nil},            // jälsi
	{change{"nsi", "nnet"}, nil},            // kansi
	{change{"rsi", "rret"}, nil},            // varsi
	{change{"veli", "veljet"}, nil},         // veli
	{change{"nen", "set"}, nil},             // nainen
	{change{"nen", "net"}, nil},             // kymmenen
	{change{"an", "at"}, nil},               // kahdeksan
	{change{"än", "ät"}, nil},               // yhdeksän
	{change{"en", "emmat"}, nil},            // vasen
	{change{"en", "enet"}, strengthening},   // ien
	{change{"el", "elet"}, strengthening},   // nivel
	{change{"el", "eleet"}, strengthening},  // ommel
	{change{"al", "aleet"}, strengthening},  // taival
	{change{"er", "eret"}, strengthening},   // penger
	{change{"er", "ereet"}, strengthening},  // manner
	{change{"ar", "aret"}, strengthening},   // opettajatar
	{change{"är", "äret"}, strengthening},   // tytär
	{change{"ar", "areet"}, strengthening},  // piennar
	{change{"in", "imet"}, strengthening},   // soitin
	{change{"oin", "oimet"}, strengthening}, // kerroin
	{change{"un", "umet"}, strengthening},   // laidun
	{change{"n", "met"}, nil},               // sydän
	{change{"n", "mat"}, nil},               // alaston
	{change{"in", "immat"}, nil},            // alin
	{change{"in", "immät"}, nil},            // ylin
	{change{"in", "imät"}, strengthening},   // lämmin
	{change{"an", "amet"}, strengthening},   // hapan
	{change{"an", "amat"}, strengthening},   // hapan
	{change{"ton", "ttomat"}, nil},          // onneton
	{change{"tön", "ttömät"}, nil},          // työtön
	{change{"s", "kset"}, nil},              // vastaus
	{change{"s", "det"}, nil},               // kalleus
	{change{"s", "nnet"}, nil},              // kolmas
	{change{"s", "het"}, nil},               // mies
	{change{"ras", "rhaat"}, nil},           // paras
	{change{"t", "et"}, nil},                // olut
	{change{"t", "nnet"}, nil},              // tuhat
	{change{"ut", "eet"}, nil},              // kuollut
	{change{"yt", "eet"}, nil},              // väsynyt
	{change{"ät", "äät"}, nil},              // kevät
	{change{"", "it"}, nil},                 // golf
}...)

func vowelEndings() []ending {
	var list []ending
	for _, r := range "aeiouyäöé" {
		v := string(r)
		list = append(list,
			ending{change{v, v + "t"}, weakening},               // katu
			ending{change{v + "s", v + v + "t"}, strengthening}, // hammas
		)
	}
	return append(list,
		ending{change{"e", "eet"}, strengthening}, // sade
		ending{change{"i", "iit"}, nil},           // ori
		ending{change{"u", "uut"}, nil},           // kiiru
	)
}

func reversed(changes []change) []change {
	back := make([]change, len(changes))
	for i, c := range changes {
		back[i] = change{from: c.to, to: c.from}
	}
	return back
}

// pluralCandidates proposes nominative plurals for a base form.
func pluralCandidates(base string) wordSet {
	candidates := wordSet{}
	for _, e := range endings {
		stem, ok := strings.CutSuffix(base, e.from)
		if !ok {
			continue
		}
		candidates[stem+e.to] = true
		for _, g := range e.gradation {
			if root, ok := strings.CutSuffix(stem, g.from); ok {
				candidates[root+g.to+e.to] = true
			}
		}
	}
	return candidates
}
