// Keeps Node.js warm, and runs one script in it for each command. supervisor/worker.hpp has the
// protocol.
//
// Each run gets a new context, and so its own globals and prototypes, with its own modules, timers,
// `process` and standard streams. It ends when the event loop is empty, as a process would. Node's
// own modules are shared, so a run that changes one ends the worker with the status of the run, and
// the supervisor starts another.
"use strict";
const EventEmitter = require("events");
const fs = require("fs");
const Module = require("module");
const path = require("path");
const stream = require("stream");
const timers = require("timers");
const url = require("url");
const util = require("util");
const vm = require("vm");

const COMMANDS = 3, REPORTS = 4;
const UNSETTLED_AWAIT = 13;
const SCRIPT = process.argv[2];

// Before Node.js 20.18, each use of a context's global is a slow call. So there, a script gets
// those that inner loops use as variables.
const PLAIN_GLOBALS = vm.constants && vm.constants.DONT_CONTEXTIFY;
const HOT_GLOBALS = PLAIN_GLOBALS ? "" : "Array, BigInt, Infinity, Map, Math, Number, Set, String, parseInt";

const bareGlobals = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodeGlobals = Object.getOwnPropertyNames(global).filter(name => !bareGlobals.has(name));

function cached(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

/** Gives the object properties that are made when they are first read. */
function defineLazily(object, makers) {
  for (const [name, make] of Object.entries(makers)) {
    let made = false, value;
    const set = given => { made = true; return value = given; };
    const get = () => made ? value : set(make());
    Object.defineProperty(object, name, {get, set, configurable: true, enumerable: true});
  }
}

// What runs share.

const sharedValues = new Map();

/** Leaves getters alone, since they load further modules. */
function valuesOf(object) {
  return Reflect.ownKeys(object).map(key => Object.getOwnPropertyDescriptor(object, key).value);
}

function share(object) {
  if (Object(object) !== object || sharedValues.has(object)) return object;
  sharedValues.set(object, valuesOf(object));
  share(object.prototype);
  return object;
}

function sharedObjectsAreIntact() {
  return [...sharedValues].every(([object, before]) => {
    const now = valuesOf(object);
    // A lazy getter turns into a value by itself.
    return now.length === before.length &&
      before.every((value, at) => value === undefined || Object.is(value, now[at]));
  });
}

const openDescriptors = () => fs.readdirSync("/proc/self/fd").map(Number);
const statusOf = descriptor => { try { return fs.fstatSync(descriptor); } catch (closed) { return null; } };
const standardStreams = () => [0, 1, 2].map(descriptor => (statusOf(descriptor) || {}).ino).join();
const ownDescriptors = openDescriptors().filter(statusOf);
const ownStreams = standardStreams();

function closeForgottenFiles() {
  for (const descriptor of openDescriptors()) {
    const status = !ownDescriptors.includes(descriptor) && statusOf(descriptor);
    if (status && status.isFile()) fs.closeSync(descriptor);
  }
}

// Loading.

const texts = new Map(), scripts = new Map(), resolvers = new Map();

const textOf = file => cached(texts, file, () => fs.readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
const resolverOf = file => cached(resolvers, file, () => Module.createRequire(file).resolve);

/** The file as a CommonJS script, which any context can run. Null for an ES module. */
function scriptOf(file) {
  return cached(scripts, file, () => {
    if (file.endsWith(".mjs")) return null;
    const text = file.endsWith(".json")
      ? `module.exports = JSON.parse(${JSON.stringify(textOf(file))})` : textOf(file).replace(/^#!/, "//");
    try {
      return new vm.Script(
        `((${HOT_GLOBALS}) => function (exports, require, module, __filename, __dirname) {\n${text}\n})` +
        `(${HOT_GLOBALS})`,
        {filename: file, lineOffset: -1, importModuleDynamically: name => run.import(name, file)});
    } catch (syntaxError) {
      return null;
    }
  });
}

class Run {
  constructor(programArguments) {
    this.status = null;  // Set once the program has exited.
    this.timers = new Map();
    this.commonModules = new Map();
    this.esModules = new Map();
    this.process = this.newProcess(programArguments);
    this.context = vm.createContext(PLAIN_GLOBALS || {});

    const globals = {};
    for (const name of nodeGlobals) globals[name] = () => share(global[name]);
    this.builtins = {process: this.process, timers: {...timers}};
    defineLazily(this.builtins, {console: () => new console.Console(this.process.stdout, this.process.stderr)});
    for (const kind of ["Timeout", "Interval", "Immediate"]) {
      const start = this.builtins.timers["set" + kind] = this.timerStarter(kind);
      globals["set" + kind] = () => start;
    }
    defineLazily(this.context, {
      ...globals,
      console: () => this.builtins.console,
      global: () => vm.runInContext("globalThis", this.context),
      process: () => this.process,
    });
  }

  newProcess(programArguments) {
    const own = Object.create(process);
    EventEmitter.call(own);
    const exit = code => {
      this.exit(code);
      throw new Error("the program has exited");
    };
    defineLazily(own, {
      argv: () => [process.execPath, SCRIPT, ...programArguments],
      env: () => ({...process.env}),
      exit: () => exit,
      exitCode: () => undefined,
      reallyExit: () => exit,
      stdin: () => this.newInput(),
      stdout: () => this.newOutput(1),
      stderr: () => this.newOutput(2),
    });
    return own;
  }

  /** As Node's own for a file, except that closing it leaves the descriptor open. */
  newInput() {
    const read = (...request) => { if (this.status === null) fs.read(...request); };
    return new fs.ReadStream(null, {fd: 0, autoClose: false, fs: {read, close: (unused, done) => done()}});
  }

  newOutput(fd) {
    const write = (bytes, unused, done) => {
      if (this.status === null) fs.writeFileSync(fd, bytes);
      done();
    };
    return Object.assign(new stream.Writable({write}), {fd});
  }

  timerStarter(kind) {
    const start = (callback, ...rest) => {
      const pending = this.timers;
      const timer = timers["set" + kind](typeof callback !== "function" ? callback : function (...values) {
        if (kind !== "Interval") pending.delete(timer);
        callback.apply(this, values);
      }, ...rest);
      if (this.status === null) this.timers.set(timer, timers["clear" + kind]);
      else timers["clear" + kind](timer);
      return timer;
    };
    start[util.promisify.custom] = timers["set" + kind][util.promisify.custom];
    return start;
  }

  require(name, parent) {
    const file = resolverOf(parent)(name);
    if (path.isAbsolute(file)) return this.commonModule(file).exports;
    return this.builtins[file.replace(/^node:/, "")] || share(require(file));
  }

  commonModule(file) {
    if (this.commonModules.has(file)) return this.commonModules.get(file);
    const module = {id: file, filename: file, exports: vm.runInContext("({})", this.context)};
    module.parent = file === SCRIPT ? null : this.commonModules.get(SCRIPT);
    this.commonModules.set(file, module);
    module.require = Object.assign(name => this.require(name, file),
      {main: this.commonModules.get(SCRIPT), resolve: resolverOf(file)});
    scriptOf(file).runInContext(this.context)
      .call(module.exports, module.exports, module.require, module, file, path.dirname(file));
    return module;
  }

  esModule(name, parent) {
    const file = resolverOf(parent)(name);
    // Unlike require, import guesses no extension.
    if (name.startsWith(".") && file !== path.resolve(path.dirname(parent), name)) {
      throw new Error(`${name} is not the whole name of a file`);
    }
    return cached(this.esModules, file, () => {
      const options = {context: this.context, identifier: file};
      if (path.isAbsolute(file) && scriptOf(file) === null) {
        return new vm.SourceTextModule(textOf(file), {
          ...options,
          initializeImportMeta: meta => { meta.url = url.pathToFileURL(file).href; },
          importModuleDynamically: wanted => this.import(wanted, file),
        });
      }
      const exported = this.require(name, parent);
      const names = [];
      for (const key in exported) if (key !== "default") names.push(key);
      return new vm.SyntheticModule(["default", ...names], function () {
        this.setExport("default", exported);
        for (const key of names) this.setExport(key, exported[key]);
      }, options);
    });
  }

  async import(name, parent) {
    const module = this.esModule(name, parent);
    if (module.status === "unlinked") await module.link((wanted, from) => this.esModule(wanted, from.identifier));
    await module.evaluate();
    return module;
  }

  start() {
    if (scriptOf(SCRIPT) !== null) {
      this.commonModule(SCRIPT);
      return;
    }
    this.awaiting = true;
    this.import(SCRIPT, SCRIPT).then(() => { this.awaiting = false; });
  }

  /** Code may still run after this, as in a catch block, but what it prints does not count. */
  exit(code) {
    if (this.status !== null) return;
    if (code !== undefined) this.process.exitCode = code;
    if (!this.exiting) {
      this.exiting = true;
      this.process.emit("exit", this.process.exitCode || 0);
    }
    this.status = this.process.exitCode & 0xFF;
    this.outputBytes = (statusOf(1) || {}).size;
    for (const [timer, clear] of this.timers) clear(timer);
  }

  fail(error, event) {
    if (this.status !== null) return;
    try {
      if (this.process.emit(event, error) || this.process.emit("uncaughtException", error)) return;
      this.exit(1);
    } catch (inHandler) {
      if (this.status !== null) return;
      this.exiting = true;
      this.exit(1);
    }
    const lines = util.inspect(error).split("\n").filter(line => !line.includes(__filename));
    fs.writeFileSync(2, `^\n\n${lines.join("\n")}\n\nNode.js ${process.version}\n`);
  }

  finish() {
    try {
      this.exit(this.awaiting && this.process.exitCode === undefined ? UNSETTLED_AWAIT : undefined);
    } catch (error) {
      this.fail(error, "uncaughtException");
      this.exit();
    }
  }
}

let run = null;

function serveNext() {
  if (run !== null) {
    run.finish();
    if (standardStreams() !== ownStreams) process.exit(run.status);
    fs.ftruncateSync(1, run.outputBytes);
    if (!sharedObjectsAreIntact()) process.exit(run.status);
    closeForgottenFiles();
  }
  fs.writeSync(REPORTS, Buffer.from([run === null ? 0 : run.status, 0]));
  const command = Buffer.alloc(4096);
  const length = fs.readSync(COMMANDS, command);
  if (length === 0) process.exit();
  run = new Run(command.toString("utf8", 1, length).split("\0").slice(0, -1));
  setImmediate(() => run.start());
}

process.on("uncaughtException", error => run.fail(error, "uncaughtException"));
process.on("unhandledRejection", error => run.fail(error, "unhandledRejection"));
process.on("beforeExit", serveNext);
