// Asking the server.
/* global tr */
/* exported address, ask, post, Job, progressOf */

const SECRET = new URLSearchParams(location.search).get('secret') || '';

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
  const response = await fetch(url, options).catch(() => {
    throw new Error(tr("The server does not answer. Start upsolve serve again, and open its new address."));
  });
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
 * @param {boolean} keepalive The request outlives the page. Its body must be small.
 */
function post(path, fields, keepalive = false) {
  const headers = { 'Content-Type': 'application/json' };
  // Under the page's own policy, the browser would send the origin as "null".
  const referrerPolicy = 'same-origin';
  return request(address(path), { method: 'POST', headers, body: JSON.stringify(fields), keepalive, referrerPolicy });
}

/** Work on the server, one piece at a time. Starting another cancels the last, and so does leaving. */
class Job {
  constructor() {
    this.number = 0;
    this.turn = 0;
    addEventListener('pagehide', () => this.cancel());
  }

  cancel() {
    if (this.number) post('/cancel', { job: this.number }, true).catch(() => {});
    this.isCancelled = true;
  }

  /**
   * Throws what went wrong.
   * @param {string} path
   * @param {object} fields
   * @param {(news: News) => void} onNews Gets each result once.
   */
  async run(path, fields, onNews) {
    this.cancel();
    this.isCancelled = false;
    const turn = ++this.turn;
    const { job } = await post(path, fields);
    if (turn !== this.turn || this.isCancelled) post('/cancel', { job });
    if (turn === this.turn) this.number = job;
    let known = 0;
    let wantsEarly = true;
    while (turn === this.turn) {
      /** @type {News} */
      const news = await ask('/job', wantsEarly ? { job, known, early: 1 } : { job, known });
      if (turn !== this.turn) return;
      known += news.results.length;
      wantsEarly = wantsEarly && !news.early;
      onNews(news);
      if (news.failure) throw new Error(news.failure);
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
