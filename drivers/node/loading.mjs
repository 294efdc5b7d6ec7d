// Runs a student's files one top-level statement at a time, so that a test that fails there stops nothing else.
// Each file has a realm of its own, whose global scope stands for the scope of a module.
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, posix, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { createContext, runInContext } from 'node:vm';
import { faultOf, OWN, Stopped } from './faults.mjs';
import { hear } from './streams.mjs';
import { watched } from './watchdog.mjs';

/**
 * @typedef {import('../../src/languages/javascript/modules.ts').PreparedModule} PreparedModule
 * @typedef {{ module: { exports: unknown }, names: readonly string[], evaluate(code: string): unknown }} Loaded
 */

const MAX_SKIPPED = 20;

/** Once one statement has used a whole case's time, later ones get this share of it. */
const IMPATIENCE = 0.1;

const ENDINGS = ['', '.js', '.mjs', '.cjs', '.ts', '.mts', '.cts', '/index.js', '/index.ts'];
const LENT = ['process', 'Buffer', 'URL', 'TextEncoder', 'TextDecoder', 'structuredClone', 'performance'];
const TIMERS = ['setTimeout', 'setInterval', 'setImmediate', 'clearTimeout', 'clearInterval', 'queueMicrotask'];

// Where `npm install --global` puts packages.
const requireInstalled = createRequire(
  join(dirname(process.execPath), process.platform === 'win32' ? '' : '../lib', '_'),
);

export class Loader {
  /** @type {ReturnType<typeof faultOf>[]} */
  skipped = [];
  /** @type {Map<string, Loaded>} */
  #loaded = new Map();
  /** Statements that are known not to end, and are not waited for again. */
  #endless = new Set();
  #modules;
  #cpuSeconds;

  /**
   * @param {Record<string, PreparedModule>} modules
   * @param {number} cpuSeconds
   */
  constructor(modules, cpuSeconds) {
    this.#modules = new Map(Object.entries(modules));
    this.#cpuSeconds = cpuSeconds;
  }

  forget() {
    this.#loaded.clear();
    this.skipped = [];
  }

  /**
   * @param {string} path
   * @param {boolean} [strictly]
   * @returns {Loaded}
   */
  load(path, strictly = false) {
    const known = this.#loaded.get(path);
    if (known) return known;
    const { statements = [], names = [], error } = this.#modules.get(path) ?? {};
    if (error) throw new Stopped('syntax', error.message, ` at ${OWN}${path}:${error.line}:1`);
    const module = { exports: {}, parent: {} };
    const realm = createContext(this.#globals(path, module));
    runInContext('globalThis.global = globalThis', realm);
    const loaded = { module, names, evaluate: (/** @type {string} */ code) => runInContext(code, realm) };
    this.#loaded.set(path, loaded);
    for (const statement of statements.filter((each) => !this.#endless.has(each))) {
      const place = { filename: OWN + path, lineOffset: statement.line - 1, displayErrors: false };
      try {
        watched(this.#cpuSeconds * (this.#endless.size > 0 ? IMPATIENCE : 1), () =>
          runInContext(statement.code, realm, place),
        );
      } catch (thrown) {
        if (strictly) throw thrown;
        const fault = faultOf(thrown);
        if (fault.kind === 'timeout') this.#endless.add(statement);
        if (fault.frames.length === 0) fault.frames.push({ file: path, line: statement.line });
        if (this.skipped.length < MAX_SKIPPED || fault.absentPackage) this.skipped.push(fault);
      }
    }
    return loaded;
  }

  /**
   * @param {string} path
   * @param {{ exports: unknown }} module
   */
  #globals(path, module) {
    const file = resolve(path);
    return {
      ...Object.fromEntries(LENT.map((name) => [name, Reflect.get(globalThis, name)])),
      ...Object.fromEntries(TIMERS.map((name) => [name, () => 0])),
      console: { ...Object.fromEntries(Object.keys(console).map((name) => [name, () => undefined])), log, info: log },
      module,
      exports: module.exports,
      require: (/** @type {string} */ name) => this.#required(name, path),
      __filename: file,
      __dirname: dirname(file),
      __importMeta: { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) },
    };
  }

  /**
   * @param {string} name
   * @param {string} from
   */
  #required(name, from) {
    if (!name.startsWith('.')) return installed(name);
    const base = posix.join(posix.dirname(from), name);
    // TypeScript imports name the file that would be compiled from them.
    const paths = [...ENDINGS.map((ending) => posix.normalize(base + ending)), base.replace(/js$/, 'ts')];
    const path = paths.find((each) => this.#modules.has(each));
    return path ? this.load(path).module.exports : createRequire(resolve(from))(name);
  }
}

/** @param {unknown[]} given */
function log(...given) {
  hear(() => `${format(...given)}\n`);
}

/** @param {string} name */
function installed(name) {
  if (!isBuiltin(name)) {
    const absentPackage = /^(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? name;
    try {
      requireInstalled.resolve(name);
    } catch {
      throw Object.assign(new Error(`Cannot find package '${name}'`), { absentPackage });
    }
  }
  return requireInstalled(name);
}
