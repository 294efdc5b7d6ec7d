// Carries out the calls of one question, in order, until one fails.
import { Stopped } from './faults.mjs';
import { heard } from './streams.mjs';
import { encoded, isGrid, isMadeOf, MARKS, MAX_REPORTED_TEXT, sharing, whole } from './values.mjs';

/**
 * @typedef {import('../../src/languages/library.ts').Call} Call
 * @typedef {import('./loading.mjs').Loaded} Loaded
 */

/** A JavaScript function takes any number of arguments. */
const ANY_NUMBER = 99;

export class Caller {
  /** @type {unknown} */
  #held;
  /** @type {object} */
  #target;
  #student;
  #adapter;
  #values;
  #cell;
  #realmArray;

  /**
   * @param {Loaded} student
   * @param {Loaded | undefined} adapter
   * @param {string} argument
   * @param {unknown[]} values
   */
  constructor(student, adapter, argument, values) {
    this.#student = namespaceOf(student);
    this.#target = this.#student;
    this.#adapter = adapter && namespaceOf(adapter);
    this.#values = values;
    const plain = argument.endsWith('booleans') ? Boolean : Number;
    this.#cell = (/** @type {number} */ state) => MARKS[state] ?? plain(state);
    // `grid instanceof Array` holds only for arrays of the student's own realm.
    this.#realmArray = /** @type {ArrayConstructor} */ (student.evaluate('[].constructor'));
  }

  /** @param {Call[]} calls */
  carryOut(calls) {
    for (const call of calls) {
      if (call.verb === 'adapt') this.#adapt(call);
      else if (call.verb === 'look') this.#values.push(encoded(this.#held));
      else this.#values.push(call.verb === 'report' ? this.#report(call) : this.#valueOf(call));
      if (call.verb === 'next' && this.#held === undefined) return;
    }
  }

  /** @param {Call} call */
  #valueOf(call) {
    const name = call.name ?? '';
    const member = name ? Reflect.get(this.#target, name) : undefined;
    if (call.verb === 'members') return described(name ? Object(member.prototype) : this.#target);
    if (call.verb === 'get' && typeof member !== 'function') return encoded(member);
    const given = this.#argumentsOf(call);
    if (call.verb === 'hold') [this.#held] = given;
    else if (typeof member !== 'function') throw new Stopped('missing', name);
    else if (call.verb === 'get') return encoded(member.apply(this.#target, given));
    else if (call.verb === 'next') return this.#next(member.apply(this.#target, given), call.result);
    else if (call.verb === 'new') this.#target = Object(member.prototype ? new member(...given) : member(...given));
    else this.#follow(member.apply(this.#target, given));
    return null;
  }

  /** @param {Call} call */
  #report(call) {
    heard.text = call.printed ? '' : undefined;
    try {
      const member = Reflect.get(this.#target, call.name ?? '');
      const result = typeof member === 'function' ? member.apply(this.#target, this.#argumentsOf(call)) : member;
      const gave = whole(result);
      return { gave, printed: (heard.text ?? '').slice(0, MAX_REPORTED_TEXT), shares: sharing(result, this.#held) };
    } finally {
      heard.text = undefined;
    }
  }

  /**
   * An object that never changes returns its successor.
   * @param {unknown} result
   */
  #follow(result) {
    const Kind = this.#target.constructor;
    if (Kind.name !== 'Object' && result instanceof Kind) this.#target = Object(result);
  }

  /**
   * @param {unknown} result
   * @param {Call['result']} mode
   */
  #next(result, mode) {
    const inPlace = mode === 'in-place' || (mode === 'either' && (result === undefined || result === null));
    const next = inPlace ? this.#held : result;
    const grid = encoded(next);
    if (isGrid(grid)) this.#held = isMadeOf(next, typeof this.#cell(0)) ? next : this.#gridOf(grid);
    else this.#held = undefined;
    return { inPlace, grid };
  }

  /** @param {Call} call */
  #adapt(call) {
    const [grid, generations, cellType] = this.#argumentsOf(call);
    /** @type {(generation: unknown, board: unknown) => void} */
    const show = (generation, board) => {
      this.#values.push({ generation: encoded(generation), grid: encoded(board) });
    };
    Object(this.#adapter).run(this.#student, grid, generations, show, cellType);
  }

  /** @param {Call} call */
  #argumentsOf(call) {
    return (call.arguments ?? []).map((given) => {
      if (given === 'held') return this.#held;
      return typeof given === 'object' ? (Object(given).path ?? this.#gridOf(given)) : given;
    });
  }

  /** @param {readonly Iterable<string | number>[]} rows */
  #gridOf(rows) {
    return this.#realmArray.from(rows, (row) => this.#realmArray.from(row, (value) => this.#cell(Number(value))));
  }
}

/**
 * All that a file defines or exports, by name. A function may also sit in a class that is only a wrapper around it.
 * @param {Loaded} loaded
 * @returns {Record<string, unknown>}
 */
function namespaceOf({ module: { exports }, names, evaluate }) {
  const declared = names.map((name) => [name, evaluate(`try { ${name} } catch {}`)]);
  const main = Object(exports).default ?? exports;
  const exported = [
    ...methodsOf(main),
    ...Object.entries(Object(exports)),
    ...(typeof main === 'function' ? [['default', main]] : []),
  ];
  const classes = [...declared, ...exported].map(([, value]) => value).filter(isClass);
  const wrapped = classes.flatMap((Kind) => [
    ...namesOn(Kind.prototype).map((name) => [
      name,
      (/** @type {unknown[]} */ ...given) => new Kind()[name]?.(...given),
    ]),
    ...methodsOf(Kind),
  ]);
  return Object.fromEntries([...wrapped, ...declared, ...exported].filter(([, value]) => value !== undefined));
}

/** @param {unknown} owner */
function methodsOf(owner) {
  const fields = Object.entries(Object.getOwnPropertyDescriptors(Object(owner)));
  return fields.flatMap(([name, { value }]) =>
    typeof value === 'function' ? [[name, isClass(value) ? value : value.bind(owner)]] : [],
  );
}

/**
 * @param {unknown} value
 * @returns {value is new () => Record<string, Function>}
 */
function isClass(value) {
  return typeof value === 'function' && /^class\b/.test(Function.prototype.toString.call(value));
}

/** @param {object} target */
function described(target) {
  const chain = [];
  for (let link = target; Object.getPrototypeOf(link); link = Object.getPrototypeOf(link)) chain.push(link);
  const members = chain.flatMap((link) =>
    namesOn(link).map((name) => {
      const field = typeof Object.getOwnPropertyDescriptor(link, name)?.value !== 'function';
      return { name, field, least: 0, most: field ? 0 : ANY_NUMBER };
    }),
  );
  const kinds = new Set(chain.map((link) => link.constructor.name));
  return { members, ancestors: [...kinds].slice(1) };
}

/** @param {object} owner */
function namesOn(owner) {
  return Object.getOwnPropertyNames(owner).filter((name) => name !== 'constructor');
}
