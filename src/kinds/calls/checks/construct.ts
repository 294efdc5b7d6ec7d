import type { Signature } from '../../../assignment/settings/signature.ts';
import { looseName } from '../../../languages/library.ts';
import { population, sameGrid, sizeName } from '../../../life/grid.ts';
import { errorKindOf } from '../../../result/error-kind.ts';
import type { Ruling } from '../../../result/verdict.ts';
import { listed } from '../../../support/words.ts';
import type { Run } from '../observe/object/run.ts';
import { isFailure } from '../observe/values.ts';
import { faultInOwnBoard, faultInStepping } from './construct-stepped.ts';
import { type Evidence, firstFault, introduced } from './evidence.ts';
import { countsAreRight, countsNothing } from './neighbours.ts';

/** The board can be seen only through other members, so the constructor is blamed only when none of them finds it. */
export async function judgeConstruct(evidence: Evidence): Promise<Ruling> {
  const { survey, settings } = evidence;
  const call = callText(evidence, survey.shape.construct);
  const failure = (await survey.runs('made')).at(-1)?.failure;
  if (failure) return failure;
  const passed = { message: `${call} makes an object.` };
  const read = await survey.runs('read');
  const fault = firstFault(read, evidence);
  if (fault && (await lossOfBoard(evidence)) === 'never-made')
    return { ...fault, message: `After ${call}, no method finds a board. ${fault.message}` };
  if (fault?.reason !== 'mismatch') return passed;
  const stepped = await survey.runs('stepped');
  const counted = settings.neighbours ? await survey.runs('counted') : [];
  const firstSteps = stepped.map((run) => ({ ...run, boards: run.boards.slice(0, 1) }));
  const isHeld = !firstFault(firstSteps, evidence) || (counted.length > 0 && countsAreRight(counted, evidence));
  if (isHeld) return passed;
  if (settings.checkGenerationZero) return introduced(fault, `${call} does not keep the board that it is given.`);
  if (!(await lossOfBoard(evidence))) return passed;
  const message = `The board given to ${call} is lost: no method shows a live cell, before a step or after one.`;
  return { reason: 'mismatch', message };
}

/** How every member fails to find the board, if they all do. */
export async function lossOfBoard({ survey, settings }: Evidence): Promise<'emptied' | 'never-made' | undefined> {
  const [read, stepped] = [await survey.runs('read'), await survey.runs('stepped')];
  const counted = settings.neighbours ? await survey.runs('counted') : [];
  if ([...read, ...stepped].every(showsNoLife) && counted.every(countsNothing)) return 'emptied';
  const givesNoGrid = ({ failure }: Run): boolean => failure?.reason === 'unreadable';
  if ([...read, ...stepped].every(givesNoGrid) && counted.length > 0 && counted.every(countsNothing))
    return 'never-made';
  const findsNull = ({ failure }: Run): boolean =>
    failure?.reason === 'crashed' && errorKindOf(failure) === 'never-made';
  // A getter that crashes would do so after a step too, so only one that returns counts as a second witness.
  const isUnseen = read.every(({ failure }) => failure?.reason === 'unreadable' || (counted.length > 0 && failure));
  return isUnseen && [...stepped, ...counted].every(findsNull) ? 'never-made' : undefined;
}

/** One that is given a size makes an empty board of that size. One that is given nothing need have no board. */
export async function judgeOtherConstructor(evidence: Evidence, signature: Signature): Promise<Ruling> {
  const { survey, settings } = evidence;
  const call = callText(evidence, signature);
  const { failure } = await survey.runEmpty(signature, 'made');
  if (failure) return failure;
  const isSized = signature.parameters.some((word) => /^(size|rows|grid|file)/.test(word));
  const isReadable = !isFailure(survey.shape.member('read')) || survey.shape.fieldToRead;
  if (!isReadable) return { message: `${call} makes an object.` };
  if (!isSized) return (await faultInOwnBoard(evidence, signature, call)) ?? { message: `${call} makes an object.` };
  const fresh = await survey.runEmpty(signature, 'read');
  const run = fresh.failure && !settings.checkGenerationZero ? await survey.runEmpty(signature, 'stepped') : fresh;
  const shown = run.boards[0]?.grid;
  if (!shown && fresh.failure) return { ...fresh.failure, message: `After ${call}: ${fresh.failure.message}` };
  if (shown && sameGrid(shown, run.start.grid))
    return (
      (await faultInStepping(evidence, signature, call)) ?? { message: `${call} makes an empty board of that size.` }
    );
  const instead = shown && `a ${sizeName(shown)} board with ${population(shown) > 0 ? 'live' : 'no live'} cells`;
  return {
    reason: 'mismatch',
    message: `${call} should make an empty ${sizeName(run.start.grid)} board, but makes ${instead}.`,
  };
}

export async function judgeExtends({ survey: { shape }, settings }: Evidence): Promise<Ruling> {
  const accepted = [settings.extends ?? []].flat();
  const parent = shape.ancestors.find((name) => accepted.some((each) => looseName(each) === looseName(name)));
  if (parent) return { message: `${shape.kind.label} extends ${parent}.` };
  return { reason: 'missing', message: `${shape.kind.label} does not extend ${listed(accepted, 'or')}.` };
}

export function showsNoLife({ boards }: Run): boolean {
  return boards.length > 0 && boards.every(({ grid }) => population(grid) === 0);
}

export function callText({ survey }: Evidence, { parameters }: Signature): string {
  return `${survey.shape.kind.label}(${parameters.join(', ')})`;
}
