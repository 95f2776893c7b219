// Asking the server.
/* global tr */
/* exported address, ask, post, Fault, Unanswered, Job, progressOf, session */

const SECRET = new URLSearchParams(location.search).get('secret') || '';

/** What lasts through a reload of this tab, and a change of its language, while the server runs. */
const session = {
  /** @param {string} name */
  get: (name) => JSON.parse(sessionStorage.getItem(`${SECRET} ${name}`) || 'null'),
  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    try {
      sessionStorage.setItem(`${SECRET} ${name}`, JSON.stringify(value));
    } catch (_) {
      // The storage is full. It holds nothing that was typed, so only a reload's comfort is lost.
    }
  },
};

/** The server has ended, or another has taken its place. */
class Unanswered extends Error {}

/** What went wrong in a job, with the buttons that lead to its remedies. */
class Fault extends Error {
  /** @param {FaultFound} found */
  constructor(found) {
    super(found.text);
    this.buttons = found.buttons_html;
  }
}

/**
 * @param {string} path
 * @param {Record<string, string|number>} fields
 */
function address(path, fields = {}) {
  const query = new URLSearchParams({ secret: SECRET, lang: document.documentElement.lang });
  for (const [name, value] of Object.entries(fields)) query.set(name, String(value));
  return `${path}?${query}`;
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<any>}
 */
async function request(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (response?.status === 401) {
    throw new Unanswered(tr("Open the whole address that upsolve serve has printed. It changes at each start."));
  }
  if (!response) {
    throw new Unanswered(tr("The server does not answer. Start upsolve serve again, and open its new address."));
  }
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/**
 * @param {string} path
 * @param {Record<string, string|number>} fields
 */
function ask(path, fields = {}) {
  return request(address(path, fields), {});
}

/**
 * @param {string} path
 * @param {object} fields
 */
function post(path, fields) {
  const headers = { 'Content-Type': 'application/json' };
  // Under the page's own policy, the browser would send the origin as "null".
  const referrerPolicy = 'same-origin';
  return request(address(path), { method: 'POST', headers, body: JSON.stringify(fields), referrerPolicy });
}

/** Work on the server, one piece at a time. Starting another cancels the last. */
class Job {
  constructor() {
    this.number = 0;
    this.turn = 0;
    this.isCancelled = false;
  }

  cancel() {
    if (this.number) post('/cancel', { job: this.number }).catch(() => {});
    this.isCancelled = true;
  }

  /** Cancels it, and hears no more of it. */
  abandon() {
    this.cancel();
    this.turn++;
  }

  /**
   * Starts a job, and returns its number. That is 0 if another was started meanwhile.
   * @param {string} path
   * @param {object} fields
   * @returns {Promise<number>}
   */
  async start(path, fields) {
    this.abandon();
    this.isCancelled = false;
    const { turn } = this;
    const { job } = await post(path, fields);
    if (turn !== this.turn || this.isCancelled) post('/cancel', { job });
    return turn === this.turn ? job : 0;
  }

  /**
   * Follows a job to its end, even one from before a reload. Throws what went wrong.
   * @param {number} job
   * @param {(news: News) => void} onNews Gets each result once.
   */
  async follow(job, onNews) {
    if (!job) return;
    this.number = job;
    const { turn } = this;
    let known = 0;
    let wantsEarly = true;
    for (;;) {
      /** @type {News} */
      const news = await ask('/job', wantsEarly ? { job, known, early: 1 } : { job, known });
      if (turn !== this.turn) return;
      known += news.results.length;
      wantsEarly = wantsEarly && !news.early;
      onNews(news);
      if (news.failure) throw new Fault(news.failure);
      if (news.done) return;
    }
  }
}

/** @param {News} news */
function progressOf(news) {
  if (news.done) return news.cancelled ? tr("Cancelled.") : '';
  /** @type {Record<string, string>} */
  const stages = {
    waiting: tr("Waiting for other checks…"),
    building: tr("Building…"),
    searching: tr("Searching: {0} inputs tried…", news.inputs),
    shrinking: tr("It fails. Making the input smaller…"),
    diagnosing: tr("Looking at the failures…"),
    sanitizing: tr("Looking for undefined behaviour…"),
    locating: tr("Looking for the faulty line: {0} runs…", news.runs),
  };
  return stages[news.stage] || news.stage;
}
