// The text of one field of one problem. Typing goes on in one version until it would destroy text:
// then it begins another, and the one before stays among the earlier versions.
/* global html, tr, newId */
/* exported Slot, versionPicker, NOTHING */

/** @type {Typed} */
const NOTHING = { text: '', language: '' };
const MOST_LETTERS_ERASED_IN_A_VERSION = 20;

/**
 * How many letters of a text an edit has deleted or replaced.
 * @param {string} before
 * @param {string} after
 */
function lettersLost(before, after) {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < most && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return before.length - start - end;
}

class Slot {
  /**
   * Starts with what this tab typed last, or else with what any tab did.
   * @param {Drafts} drafts
   * @param {string} problem
   * @param {string} field
   * @param {Typed} given What the field holds where nothing was typed.
   * @param {string} base The stamp of that. What was typed over another text is out of date.
   */
  constructor(drafts, problem, field, given = NOTHING, base = '') {
    this.drafts = drafts;
    this.problem = problem;
    this.field = field;
    this.base = base;
    const versions = drafts.of(problem, field);
    const last = versions.find(({ tab }) => tab === drafts.tab) || versions[0];
    /** @type {Typed} */
    this.value = last && last.base === base ? { text: last.text, language: last.language } : given;
    /** The id of the version that typing goes on in. Empty for none. */
    this.open = '';
    this.erased = 0;
  }

  /** @param {Typed} value */
  write(value) {
    const { text } = this.value;
    const lost = lettersLost(text, value.text);
    // Korean is typed by replacing the last letter again and again, which erases nothing.
    if (value.text.length < text.length) this.erased += lost;
    if (lost > 1 || this.erased > MOST_LETTERS_ERASED_IN_A_VERSION) this.seal();
    if (!this.open) this.keep(this.value);
    this.open = this.open || newId();
    this.value = value;
    this.store(this.open, value);
  }

  /** The text as it is now stays an earlier version. */
  seal() {
    this.open = '';
    this.erased = 0;
  }

  /** Writes a text that was not typed, as a version of its own. */
  replace(/** @type {Typed} */ value) {
    this.seal();
    this.write(value);
    this.seal();
  }

  /**
   * Takes the user's change of a field.
   * @param {Typed} value
   * @param {boolean} isWhole A paste or a drop has replaced all of the text.
   */
  change(value, isWhole) {
    if (isWhole) this.replace(value);
    else this.write(value);
  }

  /** Makes a text one of the versions, unless it is. The next write comes after it. */
  keep(/** @type {Typed} */ value) {
    const isKnown = this.drafts.of(this.problem, this.field).some(({ text }) => text === value.text);
    if (value.text && !isKnown) this.store(newId(), value);
  }

  /** Takes the text along to the problem that was made of it. */
  moveTo(/** @type {string} */ problem) {
    const { value } = this;
    if (value.text) this.replace(NOTHING);
    this.problem = problem;
    this.seal();
    if (value.text) this.replace(value);
  }

  /**
   * @param {string} id
   * @param {Typed} value
   */
  store(id, { text, language }) {
    const { drafts, problem, field, base } = this;
    drafts.put({ id, problem, field, text, language, base, tab: drafts.tab, time: drafts.now() });
  }

  /** Each other text that the field has had in any tab, the newest first. */
  earlier() {
    const seen = new Set([this.value.text]);
    return this.drafts.of(this.problem, this.field)
      .filter(({ text }) => text.trim() && !seen.has(text) && seen.add(text));
  }
}

/**
 * @param {Slot} slot
 * @param {(value: Typed) => void} restore
 */
function versionPicker(slot, restore) {
  const title = tr("Earlier versions");
  const list = html('select', { class: 'versions', 'aria-label': title }, html('option', { value: '' }, title));
  let shown = '';
  const fill = () => {
    const versions = slot.earlier();
    if (versions.map(({ id }) => id).join() === shown && list.length > 1) return;
    shown = versions.map(({ id }) => id).join();
    const now = new Set(slot.value.text.split('\n'));
    list.length = 1;
    for (const { id, time, text } of versions) {
      const lines = text.trim().split('\n');
      const telling = (lines.find((line) => !now.has(line)) || lines[0]).trim().slice(0, 40);
      const when = new Date(time).toLocaleString(document.documentElement.lang,
        { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' });
      list.append(html('option', { value: id }, `${when} · ${telling}`));
    }
    if (versions.length === 0) list.append(html('option', { disabled: '' }, tr("There are none yet.")));
  };
  for (const event of ['focus', 'pointerenter']) {
    list.addEventListener(event, () => {
      fill();
      slot.drafts.load(slot.problem).then(fill, () => {});
    });
  }
  list.addEventListener('change', () => {
    const version = slot.drafts.versions.get(list.value);
    list.value = '';
    if (version) restore({ text: version.text, language: version.language });
    fill();
  });
  return list;
}
