package langpack

// WebWording is the text of the playable web page. The page's script uses each text by its name here.
type WebWording struct {
	// These are on buttons, or are labels for a screen reader.
	Start, Enter, Erase, Hint, Finish, PlayAgain, CopyWords, Share, Copy, Cancel, Close string
	YourWord, Board, Tile, WhoPlays, ChoosePuzzle, TimeLeft, Progress, Found, NotFound  string
	// These answer a word.
	AlreadyFound, TooShort, NotOnBoard, NotAWord, BonusWord, AllFound string
	// These are headings and counters.
	Today, Left, BonusWords, Missed string
	// These are whole sentences.
	Controls, HintText, TimeUp, ChooseMissed, FinishQuestion, AgainQuestion string
	Copied, CopyYourself, NotSaved, Unsupported                             string
	// Me is the name of a player who has not given one.
	Me                     string
	Hints, Streak, MoreFor Plural
}
