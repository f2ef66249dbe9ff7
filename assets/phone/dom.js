// Elements are made one by one and never from markup, so a name or a pack's text can only ever be text.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @param {string} tag
 * @param {Record<string, string | false | undefined>} attributes One that starts with `--` is a CSS variable.
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value !== "string") continue;
    if (name.startsWith("--")) made.style.setProperty(name, value);
    else made.setAttribute(name, value);
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * Changes only what differs, which keeps the focus, the scrolling and a screen reader's place.
 * @param {Element} shown
 * @param {Element} wanted
 * @returns {void}
 */
export function patchChildren(shown, wanted) {
  const children = [...wanted.childNodes];
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
  children.forEach((child, at) => {
    const old = shown.childNodes[at];
    if (!old) shown.append(child);
    else if (old instanceof HTMLElement && child instanceof HTMLElement && isSame(old, child)) patch(old, child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
}

/**
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 * @returns {boolean}
 */
function isSame(one, other) {
  return one.tagName === other.tagName && one.dataset["key"] === other.dataset["key"];
}

/**
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 * @returns {void}
 */
function patch(shown, wanted) {
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) === value) continue;
    // The page's security policy forbids setting it as an attribute.
    if (name === "style") shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
  patchChildren(shown, wanted);
}
