// What has been typed. The server keeps it for the next start, and the browser for a sudden reload.
/* global ask, post, debounced */
/* exported Draft */

const MOST_PROGRAMS_KEPT = 50;

class Draft {
  /** @param {string} folder The served one. */
  static async load(folder) {
    const key = `upsolve ${folder}`;
    const copies = [await ask('/draft'), JSON.parse(localStorage.getItem(key) || '{}')];
    return new Draft(key, (copies[1].time || 0) > (copies[0].time || 0) ? copies[1] : copies[0]);
  }

  /** @returns {DraftedProblem} */
  static emptyProblem() {
    const typed = () => ({ code: '', language: '' });
    return { title: '', samples: [{ input: '', output: '' }], brute: typed(), generator: typed(), format: '' };
  }

  /**
   * @param {string} key
   * @param {Partial<Drafted>} saved
   */
  constructor(key, saved) {
    this.key = key;
    /** @type {Drafted} */
    this.typed = { time: 0, problem: '', file: '', programs: {}, own: Draft.emptyProblem(), ...saved };
    // Where the server is gone, the browser's copy remains.
    this.send = debounced(300, () => post('/draft', this.typed).catch(() => {}));
  }

  /** @param {Typed} program For the chosen problem. */
  keepProgram(program) {
    const { programs, problem } = this.typed;
    delete programs[problem];
    programs[problem] = program;
    for (const old of Object.keys(programs).slice(0, -MOST_PROGRAMS_KEPT)) delete programs[old];
    this.save();
  }

  save() {
    this.typed.time = Date.now();
    this.send();
    try {
      localStorage.setItem(this.key, JSON.stringify(this.typed));
    } catch (_) {
      // The browser's storage is full, and the server's copy remains.
    }
  }
}
