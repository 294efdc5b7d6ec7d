import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { describeError, LifecheckError } from '../../support/errors.ts';
import { conflictsIn, type Problem } from './conflicts.ts';
import { type AssignmentSettings, assignmentSettings, partSettings } from './schema.ts';
import { type IdleSetting, idleIn } from './scopes.ts';

type Path = readonly PropertyKey[];
type Mapping = Record<string, unknown>;

const MAX_PROBLEMS_SHOWN = 5;

export function parseSettings(text: string, fileName: string): AssignmentSettings {
  return readSettings(text, fileName).settings;
}

/**
 * Reads `assignment.yaml`. Each error names the file, the line and the key. So does each line of `idle`, which tells of
 * a setting that has no effect but must not stop a course that worked.
 */
export function readSettings(text: string, fileName: string): { settings: AssignmentSettings; idle: string[] } {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const [syntaxError] = document.errors;
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const refusal = (message: string): LifecheckError => new LifecheckError(message, adviceOn(text, lineAt));
  if (syntaxError) throw refusal(`${fileName}:${lineAt(syntaxError.pos[0])}: ${syntaxError.message}.`);

  const parsed = assignmentSettings.safeParse(withPartsFilledIn(valuesOf(document, fileName)), { reportInput: true });
  const lineFor = ({ path, message }: Problem): string => {
    const written = whereWritten(document, path);
    return `${fileName}:${lineAt(written.offset)}: ${written.path.join('.') || 'settings'}: ${message}.`;
  };
  const idle = parsed.success ? idleOf(parsed.data, document) : [];
  const problems = parsed.success
    ? [...conflictsOf(parsed.data), ...idle.filter(({ wasIgnored }) => !wasIgnored)]
    : parsed.error.issues.flatMap((issue) => problemsOf(issue));
  if (parsed.success && problems.length === 0) return { settings: parsed.data, idle: [...new Set(idle.map(lineFor))] };
  throw refusal([...new Set(problems.map(lineFor))].slice(0, MAX_PROBLEMS_SHOWN).join('\n'));
}

/** What parts inherit is idle only if none of them has a use for it. */
function idleOf(settings: AssignmentSettings, document: Document): IdleSetting[] {
  if (!settings.parts) return idleIn(settings, settings);
  const parts = Object.entries(settings.parts).map(([name, part]) => ({ name, idle: idleIn(part, settings) }));
  return parts.flatMap(({ name, idle }) =>
    idle.flatMap((each) => {
      const isOwn = (part: string): boolean => document.hasIn(['parts', part, ...each.path]);
      const isUsed = parts.some(
        (heir) => !isOwn(heir.name) && !heir.idle.some(({ path }) => String(path) === String(each.path)),
      );
      return isUsed && !isOwn(name) ? [] : { ...each, path: ['parts', name, ...each.path] };
    }),
  );
}

/** For slips that YAML's own messages do not explain. */
function adviceOn(text: string, lineAt: (offset: number) => number): string | undefined {
  // Settings pasted from a web page hold these, and they look just like the spaces that YAML wants.
  const pasted = text.search(/(?<=^ *|:)\u00a0/m);
  if (pasted >= 0) return `Line ${lineAt(pasted)} holds a no-break space. Type a plain one in its place.`;
  // The usual symbols for cells, colours and globs all mean something else to YAML.
  const bare =
    /(?<=^[^#\n]{0,200}\b(?:alive|dead|born|died|separator): +)(?:[@*#|&,-][^\s,}]*|\d{6})|(?<=^ *)\*\S*(?=:)/m.exec(
      text,
    );
  return bare ? `Line ${lineAt(bare.index)} needs quotes: write "${bare[0]}".` : undefined;
}

function valuesOf(document: Document, fileName: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch (error) {
    throw new LifecheckError(`${fileName}: ${describeError(error)}.`);
  }
}

/** A part inherits before it is checked, so a section may be begun at the top and completed in each part. */
function withPartsFilledIn(values: unknown): unknown {
  if (!isMapping(values) || !isMapping(values.parts)) return values;
  const shared = Object.fromEntries(Object.entries(values).filter(([key]) => key in partSettings.shape));
  const parts = Object.entries(values.parts).map(([name, part]) => [name, merged(shared, part ?? {})] as const);
  const first = parts[0]?.[1];
  const completed = Object.keys(shared).map((key) => [
    key,
    isMapping(first) && key !== 'limits' ? first[key] : shared[key],
  ]);
  return { ...values, ...Object.fromEntries(completed), parts: Object.fromEntries(parts) };
}

function merged(base: unknown, change: unknown): unknown {
  if (!isMapping(base) || !isMapping(change)) return change;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(change).map(([key, value]) => [key, merged(base[key], value)])),
  };
}

function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function conflictsOf(settings: AssignmentSettings): Problem[] {
  if (!settings.parts) return conflictsIn(settings);
  if (Object.keys(settings.parts).length === 0) return [{ path: ['parts'], message: 'name at least one part' }];
  return Object.entries(settings.parts).flatMap(([name, part]) =>
    conflictsIn(part).map(({ path, message }) => ({ path: ['parts', name, ...path], message })),
  );
}

function problemsOf(issue: z.core.$ZodIssue, parent: Path = []): Problem[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ path: [...path, key], message: 'unknown key' }));
  if (issue.code === 'invalid_union') {
    // The choice that has the right type says best what is wrong with the value.
    const fitting =
      issue.errors.find((inner) => inner.every(({ path }) => path.length > 0)) ??
      issue.errors.find((inner) => inner.every(({ code, path }) => code !== 'invalid_type' || path.length > 0));
    if (fitting)
      return fitting.flatMap((inner) => problemsOf({ input: issue.input, ...inner } as z.core.$ZodIssue, path));
  }
  const message = issue.message
    .replace(/^Invalid (input|option): /, '')
    .replace(/^Invalid input$/, 'this value is not allowed');
  const isQuotable = issue.code !== 'invalid_type' && ['string', 'number', 'boolean'].includes(typeof issue.input);
  return [{ path, message: isQuotable ? `${message}, but it is ${JSON.stringify(issue.input)}` : message }];
}

/** Inheritance copies values between the top and the parts, so a problem is shown where its key really stands. */
function whereWritten(document: Document, path: Path): { path: Path; offset: number } {
  const parts = document.get('parts');
  const firstPart = isMap(parts) ? [['parts', String(parts.items[0]?.key), ...path]] : [];
  const candidates = [path, ...(path[0] === 'parts' ? [path.slice(2)] : firstPart)];
  const exact =
    candidates.find((candidate) => candidate.length > 0 && locate(document, candidate).depth === candidate.length) ??
    path;
  return { path: exact, offset: locate(document, exact).offset };
}

/** The deepest key of the path that is written down. */
function locate(document: Document, path: Path): { depth: number; offset: number } {
  let node: unknown = document.contents;
  let offset = 0;
  for (const [depth, key] of path.entries()) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
      : undefined;
    const written = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(written)) return { depth, offset };
    offset = written.range?.[0] ?? offset;
    node = pair ? pair.value : written;
  }
  return { depth: path.length, offset };
}
