// What has been typed, as versions. A version belongs to one field of one problem, and only the tab
// that began it changes it, so tabs never erase each other's text. Each change goes to the browser's
// storage at once, and leaves it when the server has it. Any tab sends what it finds waiting there.
/* global html, button, tr, ask, post, debounced, download, Unanswered */
/* exported Drafts, newId */

const MILLISECONDS_BETWEEN_TRIES = 2000;

function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36)).join('-');
}

/**
 * Version 1 of the drafts was one object for the whole served folder.
 * @param {DraftOfVersion1} draft
 * @returns {Version[]}
 */
function versionsIn({ time = 0, problem = '', file = '', programs = {}, own }) {
  /** @type {[string, string, string, string?][]} */
  const texts = [['', 'choice', problem], [problem, 'file', file]];
  for (const [id, { code, language }] of Object.entries(programs)) texts.push([id, 'program', code, language]);
  if (own) {
    const hasSamples = own.samples.some(({ input, output }) => input || output);
    texts.push(['', 'settings', own.title && JSON.stringify({ title: own.title })], ['', 'format', own.format],
      ['', 'samples', hasSamples ? JSON.stringify(own.samples) : ''],
      ['', 'reference', own.brute.code, own.brute.language],
      ['', 'generator', own.generator.code, own.generator.language]);
  }
  return texts.filter(([, , text]) => text).map(([id, field, text, language = ''], index) =>
    ({ id: `old-${time}-${index}`, problem: id, field, text, language, base: '', tab: '', time }));
}

class Drafts {
  /** @param {string} folder The served one. */
  static async open(folder) {
    const drafts = new Drafts(folder);
    const key = `upsolve ${folder}`;
    const old = versionsIn(JSON.parse(localStorage.getItem(key) || '{}'));
    if (old.map((version) => drafts.put(version)).every(Boolean)) localStorage.removeItem(key);
    await drafts.load('');
    drafts.sendSoon();
    return drafts;
  }

  /** @param {string} folder */
  constructor(folder) {
    this.prefix = `upsolve-2 ${JSON.stringify(folder)} `;
    this.tab = sessionStorage.getItem('tab') || newId();
    sessionStorage.setItem('tab', this.tab);
    /** @type {Map<string, Version>} */
    this.versions = new Map();
    /** @type {Map<string, Version>} Those of this tab, whether or not the storage had room. */
    this.unsent = new Map();
    this.lastTime = 0;
    this.isSending = false;
    this.isStorageFull = false;
    this.warning = html('p', { class: 'notice unsent', role: 'alert', hidden: '' });
    this.sendSoon = debounced(300, () => this.send());
    setInterval(() => this.send(), MILLISECONDS_BETWEEN_TRIES);
    addEventListener('beforeunload', (event) => {
      if (this.isStorageFull && this.unsent.size > 0) event.preventDefault();
    });
  }

  /** @param {Version} version */
  learn(version) {
    const known = this.versions.get(version.id);
    if (!known || known.time < version.time) this.versions.set(version.id, version);
    this.lastTime = Math.max(this.lastTime, version.time);
  }

  /** @returns {Version[]} Of every tab. */
  waiting() {
    return Object.keys(localStorage).filter((key) => key.startsWith(this.prefix))
      .map((key) => JSON.parse(localStorage.getItem(key) || 'null')).filter(Boolean);
  }

  /** Learns all that any tab has typed for a problem. */
  async load(/** @type {string} */ problem) {
    // A version that is sent meanwhile has left the storage, and may be too late for the reply.
    this.waiting().forEach((version) => this.learn(version));
    const { versions, version_1: old = {} } = await ask('/drafts', { problem });
    for (const version of [...versions, ...versionsIn(old), ...this.waiting()]) this.learn(version);
  }

  /**
   * The newest first.
   * @param {string} problem
   * @param {string} field
   */
  of(problem, field) {
    return [...this.versions.values()].filter((version) => version.problem === problem && version.field === field)
      .sort((one, other) => other.time - one.time);
  }

  /** Later than every version that is known, even if the clock was set back. */
  now() {
    return Math.max(Date.now(), this.lastTime + 1);
  }

  /** Returns whether the browser's storage took it. */
  put(/** @type {Version} */ version) {
    this.learn(version);
    this.unsent.set(version.id, version);
    this.sendSoon();
    try {
      localStorage.setItem(this.prefix + version.id, JSON.stringify(version));
      return true;
    } catch (_) {
      this.isStorageFull = true;
      return false;
    }
  }

  async send() {
    if (this.isSending) return;
    this.isSending = true;
    const all = new Map([...this.waiting(), ...this.unsent.values()].map((version) => [version.id, version]));
    let failure = null;
    for (const version of [...all.values()].sort((one, other) => one.time - other.time)) {
      try {
        await post('/draft', version);
        const stored = JSON.parse(localStorage.getItem(this.prefix + version.id) || 'null');
        if (stored && stored.time <= version.time) localStorage.removeItem(this.prefix + version.id);
        if (this.unsent.get(version.id) === version) this.unsent.delete(version.id);
      } catch (error) {
        failure = error;
        if (error instanceof Unanswered) break;
      }
    }
    this.isSending = false;
    this.warn(failure);
  }

  /** @param {unknown} failure */
  warn(failure) {
    if (this.warning.hidden === !failure) return;
    this.warning.hidden = !failure;
    const kept = this.isStorageFull ? tr("What you type now is not kept. Download it before you leave.")
      : tr("What you type now is kept only in this browser, and returns when the server runs on port {0} again.",
        location.port);
    const texts = () => [...this.versions.values()].filter(({ id }) => this.unsent.has(id))
      .map(({ problem, field, text }) => `===== ${problem} ${field}\n${text}\n`).join('\n');
    this.warning.replaceChildren(failure instanceof Error ? failure.message : '', ` ${kept} `,
      button('rescue', tr("Download what was typed"), () => download('upsolve-drafts.txt', texts())));
  }
}
