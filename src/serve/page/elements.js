// Making elements. Users' text only ever enters the page as text nodes.
/* global WORDS, Fault */
/* exported tr, html, button, labelled, fromServer, debounced, showFailure, remedyButton, pause */

/**
 * The text in the reader's language, with the values in place of {0}, {1} and so on.
 * @param {string} english
 * @param {...(string|number)} values
 * @returns {string}
 */
function tr(english, ...values) {
  return (WORDS[english] || english).replace(/\{(\d)\}/g, (_, index) => values[index].toLocaleString('en'));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node|string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} name Its class.
 * @param {string} text
 * @param {() => unknown} act
 */
function button(name, text, act) {
  const element = html('button', { class: name, type: 'button' }, text);
  element.addEventListener('click', act);
  return element;
}

/**
 * @param {string} text
 * @param {HTMLElement} field
 */
function labelled(text, field) {
  return html('label', {}, text, field);
}

/**
 * Part of a report, in which the server has escaped all that users wrote.
 * @param {string} markup
 */
function fromServer(markup) {
  const { body } = new DOMParser().parseFromString(markup, 'text/html');
  for (const remedy of body.querySelectorAll('[data-remedy]')) remedy.removeAttribute('hidden');
  return [...body.childNodes];
}

/**
 * The workbench acts on a press of any such button.
 * @param {string} remedy
 * @param {string} text
 */
function remedyButton(remedy, text) {
  return html('button', { type: 'button', 'data-remedy': remedy }, text);
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/**
 * Acts once the calls have stopped for a while.
 * @param {number} milliseconds
 * @param {() => unknown} act
 * @returns {() => void}
 */
function debounced(milliseconds, act) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  };
}

/**
 * Runs an action, and shows in `place` why it failed.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} act
 */
async function showFailure(place, act) {
  place.textContent = '';
  try {
    await act();
  } catch (error) {
    place.textContent = error instanceof Error ? error.message : String(error);
    if (error instanceof Fault) place.append(...fromServer(error.buttons));
  }
}
