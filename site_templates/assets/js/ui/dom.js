/** @typedef {string | boolean | null | undefined} AttributeValue true for a bare attribute; false for none */

/** The element that the templates promise. @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement[]} */
export function findAll(selector, within = document) {
  return Array.from(within.querySelectorAll(selector));
}

/**
 * A new element. Strings among its children are text, never markup.
 * @param {string} tag
 * @param {Record<string, AttributeValue>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(made, name, value);
  made.append(...children);
  return made;
}

/** A new button, on which a double tap acts once. @param {string} style @param {Node | string} label @param {() => void} act */
export function button(style, label, act) {
  const made = element("button", { class: style, type: "button", "data-once": true }, label);
  made.onclick = act;
  return made;
}

/** @param {Element} target @param {string} name @param {AttributeValue} value */
export function setAttribute(target, name, value) {
  if (typeof value !== "string") target.toggleAttribute(name, value === true);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/** Acts on plain clicks. A link opened in a new tab is left to the browser. @param {string} selector @param {(target: HTMLElement) => void} act */
export function onClick(selector, act) {
  for (const target of findAll(selector)) {
    target.addEventListener("click", (event) => {
      if (target.matches("a") && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      act(target);
    });
  }
}

/** @param {string} selector */
export function openDialog(selector) {
  /** @type {HTMLDialogElement} */ (find(selector)).showModal();
}

/** @param {string} selector */
export function closeDialogs(selector) {
  for (const dialog of findAll(selector)) /** @type {HTMLDialogElement} */ (dialog).close();
}

/**
 * Puts a notice at the top of the page.
 * @param {string} text
 * @param {HTMLElement} [action] by default, a button that dismisses it
 */
export function addNotice(text, action) {
  const dismiss = element("button", { class: "link", type: "button" }, "OK");
  const notice = element(
    "div",
    { class: "notice", role: !action && "alert" },
    element("p", {}, text),
    action ?? dismiss,
  );
  dismiss.onclick = () => notice.remove();
  find("main").prepend(notice);
  return notice;
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}
