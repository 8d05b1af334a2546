// Helpers for the document. Text is only ever added as text, so titles, names and clues cannot become markup.

/**
 * Returns the element with an id, and checks its type.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return found;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return typed(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Fills in the fixed texts and labels of page.html.
 * @param {Record<string, string>} say
 */
export function translate(say) {
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say[element.getAttribute("data-text") ?? ""];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say[element.getAttribute("data-label") ?? ""]);
  }
}

/**
 * Asks before an action that cannot be undone. The browser's own confirm() is blocked in many frames.
 * @param {string} question
 * @param {string} actionName
 * @param {() => void} action
 */
export function askBefore(question, actionName, action) {
  const dialog = typed("question", HTMLDialogElement);
  byId("question-text").textContent = question;
  byId("yes").textContent = actionName;
  byId("no").onclick = () => dialog.close();
  byId("yes").onclick = () => {
    dialog.close();
    action();
  };
  dialog.showModal();
}
