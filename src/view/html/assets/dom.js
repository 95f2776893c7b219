// Making elements. Text only ever enters the page as text nodes, so none of it can be markup.
/* global WORDS */
/* exported tr, html, svg, setAttributes, wantsMotion */

/** The text in the reader's language, with the values in place of {0}, {1} and so on. */
function tr(english, ...values) {
  return (WORDS[english] || english).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function html(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

function wantsMotion() {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
