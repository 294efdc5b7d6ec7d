import type { RunRequest } from '../assignment/assignment.ts';
import type { LayoutFault } from '../judge/shown.ts';
import type { Model } from '../model/model.ts';
import type { Counterexample, Diagnosis, Mistake } from '../result/schema.ts';
import { charged } from './charged.ts';
import { type Crash, findCrash } from './crash/find.ts';
import { provedIn } from './evidence/failures.ts';
import { isWellSupported } from './evidence/support.ts';
import { asCounted } from './fit/counted.ts';
import type { Fit } from './fit/shortlist.ts';
import { type DiagnosisInput, type Inquiry, openInquiry } from './inquiry.ts';
import { partialFindings } from './partial.ts';
import { Investigation } from './probe/investigation.ts';
import { findSharedRows, type SharedRows } from './probe/shared-rows.ts';
import { ASSUMES_SQUARE, failsOnOblongs, onSquares } from './probe/squares.ts';
import { counterexampleOf, faultIn } from './shrink/counterexample.ts';
import { demonstrate } from './shrink/demonstrate.ts';
import { smallestCrash, smallestFailure } from './shrink/on-program.ts';
import { layoutMistakes, mistakesOf, nameOf } from './words/mistakes.ts';
import { explainedMessage, sharedRowsMessage, squaresMessage, unexplainedMessage } from './words/verdict.ts';
import { forCell, mistakeOf, type Wording } from './words/wording.ts';

/** Names the mistakes that reproduce all that a program showed, and finds the smallest board that reveals them. */
export async function diagnose(input: DiagnosisInput): Promise<Diagnosis> {
  const inquiry = openInquiry(input);
  const diagnosis = await conclude(input, inquiry);
  const { cutShort } = inquiry.prober;
  return cutShort ? { ...diagnosis, message: `${diagnosis.message} ${CUT_SHORT}`, cutShort } : diagnosis;
}

const CUT_SHORT = 'The search for mistakes ran out of time. If you check the program again, it may find more.';

async function conclude(input: DiagnosisInput, inquiry: Inquiry): Promise<Diagnosis> {
  const shared = await findSharedRows(inquiry);
  if (shared) return withSharedRows(inquiry, shared);

  const findings = await investigate(inquiry);
  if (findings.mistakes.length > 0) return explained(inquiry, findings);

  const squares = await onSquares(input, inquiry);
  const partial = squares && (await investigate(squares));
  if (squares && partial?.fit && (await failsOnOblongs(inquiry, partial.fit))) {
    return explained(
      inquiry,
      { ...partial, mistakes: allMistakes(squares, partial.fit, partial.crash, [ASSUMES_SQUARE]) },
      'square',
    );
  }

  return unexplained(inquiry, findings, partial);
}

/** Says what is proved all the same: of every board, or failing that of the square ones. */
async function unexplained(inquiry: Inquiry, findings: Findings, ofSquares: Findings | undefined): Promise<Diagnosis> {
  const { evidence, best } = findings.investigation;
  const proved = ({ investigation }: Findings): Mistake[] =>
    investigation.isWidened ? partialFindings(inquiry, investigation.evidence) : [];
  const inAll = proved(findings);
  const inCells = inAll.length === 0 && ofSquares ? proved(ofSquares) : inAll;
  const mistakes = charged(inquiry, [...allMistakes(inquiry, undefined, findings.crash), ...inCells]);
  const counterexample = await plainCounterexample(inquiry);
  return {
    verdict: 'unexplained',
    mistakes,
    message: unexplainedMessage({ evidence, best, counterexample, isPartial: mistakes.length > 0 }),
    ...(counterexample && { counterexample }),
    probes: inquiry.prober.runs,
  };
}

async function withSharedRows(inquiry: Inquiry, { wording, evidence }: SharedRows): Promise<Diagnosis> {
  const counterexample = await plainCounterexample(inquiry);
  return {
    verdict: 'explained',
    mistakes: charged(inquiry, [...mistakeOf('update-order', [wording]), ...layoutMistakes(readersFaults(inquiry))], {
      isWhole: true,
    }),
    message: sharedRowsMessage(evidence),
    ...(counterexample && { counterexample }),
    probes: inquiry.prober.runs,
  };
}

interface Findings {
  readonly investigation: Investigation;
  /** Present only if it can be believed. */
  readonly fit: Fit | undefined;
  readonly crash: Crash | undefined;
  readonly demonstration: Counterexample | undefined;
  readonly mistakes: Mistake[];
}

async function investigate(inquiry: Inquiry): Promise<Findings> {
  const crash = await findCrash(inquiry);
  const isSafe = (request: RunRequest): boolean => !crash?.foresees(request);
  const investigation = new Investigation(inquiry, isSafe);
  await investigation.begin();
  const demonstration = await demonstrate(inquiry, investigation, isSafe);
  const { best, evidence, isConfirmed } = investigation;
  const fit =
    best && (isConfirmed || (!investigation.isWidened && isWellSupported(best, evidence)))
      ? asCounted(best, inquiry, evidence)
      : undefined;
  const mistakes = fit || inquiry.habits.media.length === 0 ? allMistakes(inquiry, fit, crash) : [];
  return { investigation, fit, crash, demonstration, mistakes };
}

async function explained(inquiry: Inquiry, findings: Findings, only?: 'square'): Promise<Diagnosis> {
  const { investigation, fit, crash, demonstration, mistakes } = findings;
  const { evidence, isConfirmed } = investigation;
  const counterexample = demonstration ?? (await plainCounterexample(inquiry, crash));
  const otherReadings = fit ? readingsBeside(fit, investigation.rivals(), inquiry) : [];
  return {
    verdict: 'explained',
    mistakes: charged(inquiry, mistakes, { fit, isWhole: true, takesForSquare: only === 'square' }),
    message: only
      ? squaresMessage(evidence, fit)
      : explainedMessage({
          evidence,
          mistakes,
          isConfirmed,
          otherReadings,
          isCrashExplained: crash !== undefined,
        }),
    ...(otherReadings.length > 0 && { otherReadings }),
    ...(counterexample && { counterexample }),
    ...(fit?.complexity && { model: asJson(fit.model), intended: asJson(fit.baseline.model) }),
    probes: inquiry.prober.runs,
  };
}

function allMistakes(
  inquiry: Inquiry,
  fit: Fit | undefined,
  crash: Crash | undefined,
  edges: Wording[] = [],
): Mistake[] {
  const { types } = inquiry.habits;
  const fitted = fit ? mistakesOf(fit.model, fit.baseline, { types, edges, layout: layoutFaults(inquiry, fit) }) : [];
  const modelled = [...fitted, ...provedIn(inquiry.shownRuns)];
  // A cell that is shifted off the board is what crashes such a program, so that is one mistake and not two.
  const isShifted = fit && (fit.model.placement.down !== 0 || fit.model.placement.right !== 0);
  if (!crash || (isShifted && crash.cause.key === 'starts-at-edge')) return modelled;
  const { cause, onlyType } = crash;
  const wording = onlyType === undefined ? cause : forCell(nameOf(onlyType, inquiry.baselines[0]), cause);
  return [...mistakeOf('crash', [wording]), ...modelled];
}

/** Each kind of fault once, as the reader first worded it. */
function readersFaults({ shownRuns }: Inquiry): LayoutFault[] {
  const faults = shownRuns.flatMap(({ text, pictures }) => [...text.layout, ...pictures.layout]);
  return faults.filter(({ key }, at) => faults.findIndex((other) => other.key === key) === at);
}

function layoutFaults(inquiry: Inquiry, fit: Fit): LayoutFault[] {
  const { shownRuns, part, world } = inquiry;
  const faults = readersFaults(inquiry);
  if (faults.length > 0) return faults;
  // The reader lets small things pass that a strict assignment does not.
  const verdicts =
    part.settings.text.strict && !fit.complexity ? shownRuns.map((each) => faultIn(inquiry, each, world)) : [];
  const inexact = verdicts.find((verdict) => verdict?.reason === 'layout');
  return inexact ? [{ key: 'inexact', message: inexact.message }] : [];
}

async function plainCounterexample(inquiry: Inquiry, crash?: Crash): Promise<Counterexample | undefined> {
  const shownRun = await (crash ? smallestCrash(inquiry, crash) : smallestFailure(inquiry));
  return shownRun && counterexampleOf(inquiry, shownRun, true);
}

function readingsBeside(fit: Fit, rivals: readonly Fit[], { habits: { types } }: Inquiry): string[] {
  const told = ({ model, baseline }: Fit): string[] =>
    mistakesOf(model, baseline, { types }).map(({ message }) => message);
  const readings = new Set(rivals.map((rival) => told(rival).join(' ')));
  readings.delete(told(fit).join(' '));
  return [...readings];
}

function asJson(model: Model): Diagnosis['model'] {
  return JSON.parse(JSON.stringify(model));
}
