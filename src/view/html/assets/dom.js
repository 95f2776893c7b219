// Making elements. Text only ever enters the page as text nodes, so none of it can be markup.
/* global WORDS */
/* exported tr, html, svg, setAttributes, wantsMotion, present */

/**
 * The text in the reader's language, with the values in place of {0}, {1} and so on.
 * @param {string} english
 * @param {...(string|number)} values
 */
function tr(english, ...values) {
  return (WORDS[english] || english).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/**
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node|string)} children
 */
function html(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Node} children
 */
function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

/**
 * Tells the type checker that a look-up cannot fail, as TypeScript's `!` does.
 * @template Value
 * @param {Value|null|undefined} value
 */
function present(value) {
  return /** @type {Value} */ (value);
}

function wantsMotion() {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
