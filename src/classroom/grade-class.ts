import { findCourse, privateFolders } from '../assignment/course.ts';
import { loadAssignment } from '../assignment/load.ts';
import { Grader } from '../grading/grader.ts';
import { idleWarnings } from '../grading/idle-settings.ts';
import { createScratchFolder } from '../host/cleanup.ts';
import type { Scoring } from '../result/kinds.ts';
import { whyNoBubblewrap } from '../sandbox/open.ts';
import { LifecheckError } from '../support/errors.ts';
import { counted, listed, printable } from '../support/words.ts';
import { type Compiled, compileReport } from './compile.ts';
import type { Unpack } from './download/assemble.ts';
import { type Entry, entriesNamed, namingProblem } from './entry.ts';
import { type ClassRun, gradeOne, keepCopy, type OwnOptions, passOver } from './grade-one.ts';
import { usualJobs } from './parallel.ts';
import { showOnly, showProgress } from './progress.ts';
import { type GradeOptions, requestOf } from './request.ts';
import { inShard } from './shard.ts';
import { starterOfCourse } from './similarity/starter.ts';
import type { Places } from './store/layout.ts';
import { withLock } from './store/lock.ts';
import { type Manifest, manifestToReplace, requireSameAssignment } from './store/manifest.ts';
import type { GradeRecord } from './store/record.ts';
import { requireApart, type Survey, surveyClass } from './survey.ts';
import { ungradedResult } from './ungraded.ts';

/** Grades a download into a report folder, or carries on where an earlier run stopped. Progress goes to `log`. */
export async function gradeClass(download: string, options: GradeOptions, log: NodeJS.WriteStream): Promise<Compiled> {
  const { reportDir: report } = options;
  await requireApart(download, report);
  return withLock(report, async () => {
    const before = await manifestToReplace(report);
    return withSurvey(download, options, before, (survey, grader) => {
      for (const warning of idleWarnings(grader.assignment)) log.write(`${printable(warning)}\n`);
      log.write(`${printable(announcement(survey, grader.assignment.settings.scoring))}\n`);
      return gradeAll({ survey, before, grader, options }, log);
    });
  });
}

/** Lends the unpacked download, and a grader that keeps it from students' programs. */
export async function withSurvey<Value>(
  download: string,
  options: GradeOptions,
  before: Manifest | undefined,
  use: (survey: Survey, grader: Grader) => Promise<Value>,
): Promise<Value> {
  const { reportDir: report } = options;
  const request = requestOf(download, options, before);
  const assignment = await loadAssignment(await findCourse(request.inputs.course), request.assignment);
  requireSameAssignment(report, before, assignment.name);
  const scratch = createScratchFolder();
  const { download: source, roster, gradebook, adjustments } = request.inputs;
  const secrets = [source, scratch.folder, report, roster, gradebook, adjustments].filter((path) => path !== undefined);
  return Grader.with(assignment, { secrets }, async (grader) => {
    const { level } = grader.sandbox;
    if (level === 'none' && options.sandbox) throw await noSandbox();
    return use(await surveyClass({ request, assignment, level, report, before }, scratch.folder), grader);
  }).finally(scratch.remove);
}

export function classRunOf({ manifest, download }: Survey, grader: Grader): Omit<ClassRun, 'own' | 'afresh'> {
  // The instructor's solution may be one student's own file, so only the course's folders are left out.
  const without = privateFolders(grader.assignment.course);
  const unpackFor =
    (own: string | undefined): Unpack =>
    (path, name) =>
      grader.unpack(path, own || manifest.terms.command || undefined, { without, name });
  return { grader, manifest, download: download.folder, unpackFor };
}

interface Run {
  readonly survey: Survey;
  readonly before: Manifest | undefined;
  readonly grader: Grader;
  readonly options: GradeOptions;
}

async function gradeAll({ survey, before, grader, options }: Run, log: NodeJS.WriteStream): Promise<Compiled> {
  const { manifest, download } = survey;
  const entries = inShard(manifest.entries, manifest.shard);
  const starter = await starterOfCourse(grader.assignment, options.starter);
  const chosen = chosenEntries(options, entries);
  const { command, choose }: OwnOptions = chosen ? options : {};
  const run = {
    ...classRunOf(survey, grader),
    own: { command, choose },
    afresh: chosen !== undefined,
    lines: options.lines ? undefined : options.lines,
  };
  const mended = options.replace === undefined ? undefined : await run.unpackFor(command)(options.replace);
  const handIns = new Map(download.handIns.map((handIn) => [handIn.key, handIn]));
  const recordOf = async (entry: Entry, places: Places, stored: GradeRecord | undefined): Promise<GradeRecord> => {
    const handIn = handIns.get(entry.key);
    if (!handIn || (chosen && !chosen.includes(entry))) {
      return handIn && stored ? passOver(handIn, places, stored, run) : notYetGraded(entry, manifest);
    }
    if (mended) await keepCopy(mended, places.replacement);
    return gradeOne(handIn, places, stored, run);
  };
  const folders = new Map(manifest.folders);
  const progress = chosen
    ? showOnly(
        chosen.map(({ key }) => folders.get(key)),
        log,
      )
    : showProgress(entries.length, log);
  try {
    const jobs = options.jobs ?? usualJobs(grader.assignment.settings.limits.memoryMegabytes);
    return await compileReport({ report: options.reportDir, manifest, before, jobs, progress, recordOf, starter });
  } finally {
    progress.stop();
    await mended?.remove();
  }
}

async function noSandbox(): Promise<LifecheckError> {
  return new LifecheckError(
    "There is no sandbox here, so students' programs could read and change your files. It takes bubblewrap.",
    `${await whyNoBubblewrap()}\nTo take that risk instead, add: --no-sandbox`,
  );
}

function announcement(
  { manifest: { entries, shard, source, terms }, download: { ignored } }: Survey,
  set: Scoring,
): string {
  return [
    `This is ${source}, with ${counted(entries.length, 'submission')}.`,
    ...(ignored.length > 0 ? [`Left out: ${listed(ignored)}.`] : []),
    ...(shard ? [`Shard ${shard.index}/${shard.count} takes ${inShard(entries, shard).length}.`] : []),
    `Assignment: ${terms.assignment}. Sandbox: ${terms.sandbox}.`,
    ...(set === terms.scoring
      ? []
      : [`This report folder is scored by ${terms.scoring}. To change that, add: --scoring ${set}`]),
  ].join(' ');
}

/** Those whom `--student` names. A command may suit several of them, but a file is one student's. */
function chosenEntries(options: GradeOptions, entries: readonly Entry[]): Entry[] | undefined {
  if (!options.student) return undefined;
  const chosen = [...new Set(options.student.map((typed) => onlyEntry(typed, entries)))];
  const forOne = (['replace', 'choose'] as const).find((name) => options[name]);
  if (!forOne || chosen.length === 1) return chosen;
  throw new LifecheckError(
    `--${forOne} is for one student, but --student names ${chosen.length}.`,
    'Run the command once for each of them.',
  );
}

function onlyEntry(typed: string, entries: readonly Entry[]): Entry {
  const found = entriesNamed(typed, entries);
  const [entry, another] = found;
  if (entry && !another) return entry;
  throw new LifecheckError(`--student: ${namingProblem(typed, found)}`, 'Use an id from gradebook.csv.');
}

/** Stands in for someone whom `--student` passes over, and who has no result yet. */
function notYetGraded({ name }: Entry, manifest: Manifest): GradeRecord {
  const { terms } = manifest;
  const message = 'Not graded yet. Grade the class without --student.';
  const result = ungradedResult(name, { reason: 'needs-person', message, hash: '' }, manifest);
  return { terms, gradedAt: new Date().toISOString(), adjusted: {}, earlier: [], result };
}
