// What the page keeps in the browser. Each record is JSON with a version.

const recordVersion = 1;

/**
 * Holds the records that the browser refused to store, until the page is closed.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * Returns a stored record. A field that is missing or has the wrong type gets its default.
 * @template {Record<string, unknown>} T
 * @param {string} name
 * @param {T} defaults
 * @returns {T}
 */
export function load(name, defaults) {
  try {
    const record = JSON.parse(unsaved.get(name) ?? localStorage.getItem(`gobble:${name}`) ?? "{}");
    const fields = Object.entries(defaults).map(([field, value]) => {
      return [field, record[field]?.constructor === value?.constructor ? record[field] : value];
    });
    return Object.fromEntries(fields);
  } catch {
    return defaults;
  }
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} record
 */
export function save(name, record) {
  const text = JSON.stringify({ version: recordVersion, ...record });
  try {
    localStorage.setItem(`gobble:${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** @returns {boolean} */
export function isAllSaved() {
  return unsaved.size === 0;
}
