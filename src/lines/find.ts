import { isModelled } from '../assignment/assignment.ts';
import { languageOf, SOURCE_ENDINGS } from '../languages/index.ts';
import type { FaultyLine, SourceLine } from '../result/schema.ts';
import type { Verdict } from '../result/verdict.ts';
import { type SourceFile, sourcesIn } from '../submission/sources.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { endsInPath } from '../support/paths.ts';
import { remembered } from '../support/remembered.ts';
import { Draft } from './draft.ts';
import { FAILED, isFailed, probesFor } from './measure.ts';
import { provedLines } from './proof.ts';
import { distinctAmong, Search, totalOf } from './search.ts';
import type { Subject } from './subject.ts';
import { Trials } from './trials.ts';
import { cureOfBuild } from './unloadable.ts';

export interface FoundLines {
  readonly places: readonly FaultyLine[];
  /** One edit that ends a crash, or lets the program be built. */
  readonly cure?: { readonly of: 'crash' | 'build'; readonly draft: Draft } | undefined;
}

/** A solution is a few hundred lines. What is much longer is a library, or a test. */
const MOST_CHARACTERS = { file: 30_000, all: 80_000 };
const MOST_CRASHES = 3;
/** How many single edits that leave the program wrong are diagnosed. */
const MOST_PARTIAL = 3;
const CONTEXT_LINES = 2;
const CONTEXT_COLUMNS = 200;

/** The parts of an assignment often share code, and so its slips. */
const learned = new WeakMap<SubmissionFiles, Set<string>>();

/** The lines that are proved to be at fault. */
export async function findLines(subject: Subject): Promise<FoundLines> {
  const all = sourcesIn(subject.context.handedIn, SOURCE_ENDINGS);
  const failed = [...subject.verdicts, ...subject.ownVerdicts].filter(isFailed);
  const crashes = placesOf(
    failed.filter(({ reason }) => reason === 'crashed'),
    all,
  ).slice(0, MOST_CRASHES);
  const draft = Draft.of(editable(all));
  const unbuilt = failed.filter(({ reason }) => reason === 'build-failed');
  if (unbuilt.length > 0) {
    const cured = await cureOfBuild(draft, placesOf(unbuilt, all)[0], subject);
    const places = cured?.isRight ? cured.draft.places.map((place) => withContext(place, all)) : [];
    return { places, cure: cured && { of: 'build', draft: cured.draft } };
  }
  const canSearch = isModelled(subject.context.part) && subject.evidence.length > 0 && draft.files.length > 0;
  const { places, isRight, cure } = canSearch
    ? await searched(draft, crashes, subject)
    : { places: [], isRight: false };
  const isOpen = (crash: SourceLine): boolean =>
    !isRight &&
    !places.some(({ file, line, kind }) => kind === 'crash' || (file === crash.file && line === crash.line));
  const shown = [...places, ...crashes.filter(isOpen).map((crash) => ({ ...crash, kind: 'crash' as const }))];
  return {
    places: shown.map((place) => withContext(place, all)),
    cure: cure && failed.some(({ reason }) => reason === 'crashed') ? { of: 'crash', draft: cure } : undefined,
  };
}

async function searched(
  start: Draft,
  crashes: readonly SourceLine[],
  subject: Subject,
): Promise<{ places: FaultyLine[]; isRight: boolean; cure?: Draft | undefined }> {
  const mistakes = subject.diagnosis?.mistakes ?? [];
  const promising = remembered(learned, subject.context.handedIn, () => new Set());
  const trials = new Trials(subject);
  const search = new Search(
    trials,
    probesFor(subject),
    { kinds: mistakes.map(({ kind }) => kind), crashes },
    promising,
  );
  const best = (): typeof search.improved => search.improved.toSorted((one, other) => totalOf(one) - totalOf(other));
  const cure = (): Draft | undefined =>
    best().find(({ draft, distances }) => draft.edits === 1 && Math.max(...distances) < FAILED)?.draft;
  for await (const draft of search.from(start)) {
    const places = await provedLines(draft, subject, trials);
    if (places.length > 0) return { places, isRight: true, cure: draft.edits === 1 ? draft : cure() };
  }
  // Of drafts that are still wrong, the best one, and the best single edits.
  const distinct = distinctAmong(best());
  const single = distinct.filter(({ draft }) => draft.edits === 1).slice(0, MOST_PARTIAL);
  const far = distinct.slice(0, 1).filter((each) => single.every((one) => totalOf(each) < totalOf(one) / 2));
  for (const { draft } of mistakes.length > 0 ? [...far, ...single] : []) {
    // One diagnosis for the draft, and one to show that each of its lines is needed.
    if (trials.diagnosesLeft < (draft.places.length === 1 ? 1 : draft.places.length + 1)) continue;
    const places = await provedLines(draft, subject, trials);
    if (places.length > 0) return { places, isRight: false, cure: cure() };
  }
  return { places: [], isRight: false, cure: cure() };
}

function editable(sources: readonly SourceFile[]): SourceFile[] {
  let room = MOST_CHARACTERS.all;
  return sources.filter(({ path, text }) => {
    // A notebook's lines are not those of its file.
    const isOwn =
      !/\.ipynb$|(^|[/_.-])tests?[/_.-]|Tests?\.\w+$|(^|\/)Test[A-Z]/.test(path) &&
      languageOf(path) &&
      text.length <= MOST_CHARACTERS.file &&
      !text.includes('\0');
    if (isOwn) room -= text.length;
    return isOwn && room >= 0;
  });
}

/** Runtimes name a file in their own ways, some without its folder. */
function placesOf(verdicts: readonly Verdict[], sources: readonly SourceFile[]): SourceLine[] {
  const places = verdicts.flatMap(({ place, reason, detail = '' }) => {
    const [, file = '', line] =
      (reason === 'build-failed' &&
        /^\s*(?:File ")?([^\n:"]+)(?:", line |:)(\d+)\b(?!: (?:warning|note))/m.exec(detail)) ||
      [];
    const told = place ?? { file, line: Number(line) };
    const named = sources.filter(({ path }) => endsInPath(path, told.file));
    const source = named.find(({ path }) => path === told.file) ?? (named.length === 1 ? named[0] : undefined);
    return source && told.line >= 1 && told.line <= source.text.split('\n').length
      ? { file: source.path, line: told.line }
      : [];
  });
  return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()];
}

function withContext(place: FaultyLine, sources: readonly SourceFile[]): FaultyLine {
  const firstLine = Math.max(1, place.line - CONTEXT_LINES);
  const lines =
    sources
      .find(({ path }) => path === place.file)
      ?.text.trimEnd()
      .split('\n') ?? [];
  const shown = lines.slice(firstLine - 1, place.line + CONTEXT_LINES).map((line) => line.slice(0, CONTEXT_COLUMNS));
  return { ...place, context: { firstLine, lines: shown } };
}
