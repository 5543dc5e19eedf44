/**
 * Finds an element that the page's template always has.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} html
 * @returns {DocumentFragment} which is quicker to make than a document
 */
export function parse(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/**
 * Makes a node like another, which it uses up. What is the same already is left alone, and so is not laid out again.
 * @param {ChildNode} node
 * @param {ChildNode} model
 */
export function patch(node, model) {
  if (node.isEqualNode(model)) return;
  if (!(node instanceof Element && model instanceof Element) || node.tagName !== model.tagName) {
    return node.replaceWith(model);
  }
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const [have, want] = [[...node.childNodes], [...model.childNodes]];
  for (const [i, child] of have.entries()) {
    if (i < want.length) patch(child, want[i]);
    else child.remove();
  }
  node.append(...want.slice(have.length));
}

/**
 * Sets a text if it differs, since a screen reader would repeat one that was set again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  const line = element(id, HTMLElement);
  if (line.textContent !== text) line.textContent = text;
}
