// Making elements. Strings always become text, so that no name or passage is ever read as markup.

/** @typedef {Node | string | false | undefined | ArrayLike<any>} Child */

/**
 * @param {string} tag with any classes, as in "p.box.caution"
 * @param {Record<string, any>} properties
 * @param {Child[]} children
 * @returns {any}
 */
function el(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split('.');
  const element = Object.assign(document.createElement(name), properties);
  element.classList.add(...classes);
  return fill(element, ...children);
}

/** @type {(parent: Element, ...children: Child[]) => Element} */
function fill(parent, ...children) {
  parent.replaceChildren();
  children.flat(2).forEach(child => child && parent.append(/** @type {Node | string} */ (child)));
  return parent;
}

/** @type {(id: string) => any} */
const byId = id => document.getElementById(id);

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/**
 * A choice is a value, or a value and its label.
 * @type {(properties: object, choices: (string | string[])[], chosen?: string) => HTMLSelectElement}
 */
const select = (properties, choices, chosen) => el('select', properties, choices.map(choice => {
  const [value, label = value] = [choice].flat();
  return el('option', { value, selected: value === chosen }, label);
}));

/** @type {(sentences: string[]) => HTMLElement} */
const bullets = sentences => el('ul', {}, sentences.map(sentence => el('li', {}, sentence)));

/** @type {(headings: (HTMLElement | HTMLElement[])[], rows: HTMLElement[][]) => HTMLElement} */
const table = (headings, rows) => el('div.scroll', {}, el('table', {},
  el('thead', {}, el('tr', {}, headings)), el('tbody', {}, rows.map(cells => el('tr', {}, cells)))));

/** @type {<T>(items: T[], key: (item: T) => string) => Map<string, T[]>} */
function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    groups.has(key(item)) ? groups.get(key(item)).push(item) : groups.set(key(item), [item]);
  }
  return groups;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element anew only if what it shows has changed. The control in use keeps the focus and what was typed into it.
 * @type {(parent: Element, shown: unknown, children: () => Child[]) => void}
 */
function draw(parent, shown, children) {
  const key = JSON.stringify(shown);
  if (drawn.get(parent) === key) return;
  drawn.set(parent, key);
  const inUse = /** @type {any} */ (parent.contains(document.activeElement) && document.activeElement);
  // Removing a field that is being typed into would count as changing it.
  if (inUse) inUse.onchange = null;
  fill(parent, children());
  const successor = inUse && inUse.id && byId(inUse.id);
  if (successor) {
    if (inUse.type === 'text' && inUse.value !== inUse.defaultValue) successor.value = inUse.value;
    successor.focus({ preventScroll: true });
  }
}
