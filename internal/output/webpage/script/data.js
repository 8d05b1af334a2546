// The puzzles and their answers, as data.go writes them.

/**
 * @typedef {object} Data
 * @property {Puzzle[]} puzzles
 * @property {Record<string, Language>} languages by code
 * @property {number} seconds the length of a timed game, or 0
 * @property {boolean} lowercase
 */

/**
 * @typedef {object} Language
 * @property {Record<string, string>} folds the letters of the alphabet that each typed character stands for
 * @property {Record<string, string>} meanings by the word's key
 * @property {Record<string, string>} say the page's texts, in which %d and %s stand for values
 * @property {Record<string, [string, string]>} counts the singular and the plural of each text that has a count
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id identifies the puzzle in the browser's storage
 * @property {string} code the board's code
 * @property {string} language
 * @property {string} title
 * @property {string} name tells the puzzle from the others in the chooser
 * @property {string} [player]
 * @property {string} [date] as 2027-01-31
 * @property {number} columns
 * @property {Tile[]} tiles
 * @property {number} minLength
 * @property {Word[]} words the longest first
 * @property {{name: string, count: number}[]} targets
 * @property {boolean} targetsCountBonus true if the targets cannot be reached without bonus words
 * @property {boolean} offersRare true if rare words are listed among the missed ones
 * @property {{key: string, prompt: string}[]} bank the theme words, with what is shown until each is found
 * @property {string[]} help
 */

/**
 * @typedef {object} Tile
 * @property {string} face is empty for a blocked cell
 * @property {string[]} reads the texts that the tile can add to a word
 * @property {"start" | "end"} [only] where in a word the tile must be
 * @property {string} [value]
 * @property {string} [bonus] such as 3L
 * @property {boolean} [onWord] true if the bonus multiplies the whole word
 */

/**
 * @typedef {object} Word
 * @property {string} key the word's folded letters
 * @property {string} [spelling] is left out if it equals the key
 * @property {number} points
 * @property {"expected" | "rare" | "unfit"} kind an unfit word scores, but is never offered
 * @property {number[]} path
 */

/**
 * Unpacks the data, which is gzipped JSON in base 64.
 * @param {string} packed
 * @returns {Promise<Data>}
 */
export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * Turns what a player typed into a key. Spaces, hyphens and apostrophes are dropped, as they are from planted words.
 * @param {Language} language
 * @param {string} text
 * @returns {string}
 */
export function fold(language, text) {
  const characters = [...text.normalize("NFC").replace(/[\s\p{P}]/gu, "")];
  return characters.map((character) => language.folds[character] ?? character).join("");
}

/**
 * @param {Word} word
 * @returns {string}
 */
export function spellingOf(word) {
  return word.spelling ?? word.key;
}

/**
 * @param {string} key
 * @returns {number}
 */
export function lengthOf(key) {
  return [...key].length;
}

/**
 * Puts values in the places of a text's %d and %s.
 * @param {string} text
 * @param {...(string | number)} values
 * @returns {string}
 */
export function format(text, ...values) {
  return text.replace(/%[ds]/g, () => String(values.shift()));
}

/**
 * @param {[string, string]} forms the singular and the plural
 * @param {number} count
 * @param {...string} others the values that follow the count
 * @returns {string}
 */
export function formatCount(forms, count, ...others) {
  return format(forms[count === 1 ? 0 : 1], count, ...others);
}
