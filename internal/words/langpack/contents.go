package langpack

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/system/storage"
)

// Contents holds everything in a language's folder.
type Contents struct {
	Manifest Manifest
	Language *language.Language
	Words    *lexicon.Lexicon
	// These are nil, and Notice is empty, if the folder has no such file.
	Blocked, Unfit, Kids *lexicon.Lexicon
	Notice               string
	// Wording and Spellings are the contents of WordingFile and SpellingsFile, or empty.
	Wording, Spellings []byte
}

// Read reads a whole folder. It does not read LexiconFile, but compiles the word lists again.
func Read(code string, folder fs.FS) (c Contents, err error) {
	if c.Manifest, err = ReadManifest(folder); err != nil {
		return Contents{}, err
	}
	if c.Language, err = c.Manifest.Language(code); err != nil {
		return Contents{}, err
	}
	if c.Words, err = Compile(c.Language, folder); err != nil {
		return Contents{}, err
	}
	for name, list := range c.optionalLists() {
		if *list, err = ReadOptional(c.Language, folder, name); err != nil {
			return Contents{}, err
		}
	}
	for name, data := range c.optionalFiles() {
		if *data, err = fs.ReadFile(folder, name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return Contents{}, err
		}
	}
	c.Notice, err = ReadNotice(folder)
	return c, err
}

func (c *Contents) optionalLists() map[string]**lexicon.Lexicon {
	return map[string]**lexicon.Lexicon{BlockedFile: &c.Blocked, UnfitFile: &c.Unfit, KidsFile: &c.Kids}
}

func (c *Contents) optionalFiles() map[string]*[]byte {
	return map[string]*[]byte{WordingFile: &c.Wording, SpellingsFile: &c.Spellings}
}

// ReadOptional compiles one of the ShortLists. It returns nil if the file is missing or has no words.
func ReadOptional(lang *language.Language, folder fs.FS, name string) (*lexicon.Lexicon, error) {
	list, err := ReadList(lang, folder, name, false)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && list.Len() == 0) {
		return nil, nil
	}
	return list, err
}

// ReadNotice returns a folder's credits and licences, or "" if there are none.
func ReadNotice(folder fs.FS) (string, error) {
	text, err := fs.ReadFile(folder, NoticeFile)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(text), err
}

// Write writes the language into an empty folder, and waits until the files are on the disk.
func (c Contents) Write(dir string) error {
	files := map[string]func(io.Writer) error{
		ManifestFile: c.Manifest.Write,
		WordsFile:    func(w io.Writer) error { return WriteList(w, c.Language, c.Words) },
		LexiconFile:  func(w io.Writer) error { _, err := w.Write(c.Words.Marshal()); return err },
	}
	if c.Words.HasCommon() {
		files[CommonFile] = func(w io.Writer) error { return WriteList(w, c.Language, c.Words.CommonOnly()) }
	}
	for name, list := range c.optionalLists() {
		if *list != nil {
			files[name] = func(w io.Writer) error { return WriteList(w, c.Language, *list) }
		}
	}
	if c.Notice != "" {
		files[NoticeFile] = func(w io.Writer) error { _, err := io.WriteString(w, c.Notice); return err }
	}
	for name, data := range c.optionalFiles() {
		if len(*data) > 0 {
			files[name] = func(w io.Writer) error { _, err := w.Write(*data); return err }
		}
	}
	for name, write := range files {
		file, err := os.Create(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
			return err
		}
	}
	return nil
}

// Write writes the content of ManifestFile.
func (m Manifest) Write(w io.Writer) error {
	const heading = "# Seeds deal from the weights and the dice: a change there, even of order, changes every board.\n"
	text, err := yaml.Marshal(m)
	if err == nil {
		_, err = io.WriteString(w, heading+string(text))
	}
	return err
}

// WriteList writes words in alphabetical order, one on each line.
func WriteList(w io.Writer, lang *language.Language, words *lexicon.Lexicon) error {
	out := bufio.NewWriterSize(w, 64<<10)
	for word := range words.Words() {
		if _, err := out.Write(append(lang.AppendWord(out.AvailableBuffer(), word), '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}

// Received is a folder that may have come from anybody. As an fs.FS, it opens only ordinary files.
type Received string

// maxFileSize is far more than the longest permitted word list needs.
const maxFileSize = 256 << 20

// Open opens a file, unless it is a link, a special file, or too large to read into memory.
func (dir Received) Open(name string) (fs.File, error) {
	info, err := fs.Lstat(os.DirFS(string(dir)), name)
	switch {
	case err != nil:
		return nil, err
	case !storage.IsOrdinary(info):
		return nil, fmt.Errorf(
			"%s is not a plain file; no link in a language's folder is followed, so put the file itself there", name)
	case info.Size() > maxFileSize:
		return nil, fmt.Errorf("%s is over the limit of %d MiB", name, maxFileSize>>20)
	}
	return os.DirFS(string(dir)).Open(name)
}

// Unpacking is a folder whose WordsFile and CommonFile are gzipped. As an fs.FS, it unpacks them as they are read.
type Unpacking struct{ FS fs.FS }

// Open opens a file by the name that it has when it is unpacked.
func (u Unpacking) Open(name string) (fs.File, error) {
	if name != WordsFile && name != CommonFile {
		return u.FS.Open(name)
	}
	file, err := u.FS.Open(name + Packed)
	if err != nil {
		return nil, err
	}
	text, err := gzip.NewReader(file)
	return gzipFile{file, text}, err
}

type gzipFile struct {
	fs.File
	text io.Reader
}

func (f gzipFile) Read(data []byte) (int, error) { return f.text.Read(data) }
