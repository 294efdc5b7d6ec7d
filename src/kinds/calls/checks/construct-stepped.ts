import type { Signature } from '../../../assignment/settings/signature.ts';
import { emptyGrid, sameSize } from '../../../life/grid.ts';
import type { Ruling } from '../../../result/verdict.ts';
import type { Run } from '../observe/object/run.ts';
import { type Evidence, firstFault } from './evidence.ts';

/** A constructor can make a board that reads well, and leave out something that the step needs. */
export async function faultInStepping(
  evidence: Evidence,
  signature: Signature,
  call: string,
): Promise<Ruling | undefined> {
  for (const start of evidence.survey.startsFor(signature)) {
    const run = await evidence.survey.runOn(start, signature, 'stepped');
    const fault = await ownFault(run, knowsRule(evidence, signature), evidence, call);
    if (fault) return fault;
  }
  return undefined;
}

/** One that is given no size may make any board, or none. If the object shows one, it must be able to step it. */
export async function faultInOwnBoard(
  evidence: Evidence,
  signature: Signature,
  call: string,
): Promise<Ruling | undefined> {
  const { survey, settings } = evidence;
  const read = survey.shape.member('read');
  // A board that is read cell by cell does not tell its size.
  if ('parameters' in read && read.parameters.includes('row')) return undefined;
  const run = await survey.runEmpty(signature, 'readAndStepped');
  const [first, ...boards] = run.boards;
  if (!first) return undefined;
  const start = { ...run.start, grid: settings.checkGenerationZero ? first.grid : emptyGrid(first.grid) };
  const areCellsKnown = settings.checkGenerationZero && knowsRule(evidence, signature);
  return ownFault({ ...run, start, boards }, areCellsKnown, evidence, call);
}

/** The same board goes through the main constructor. What is wrong there too is the step's fault, and costs only once. */
async function ownFault(
  run: Run,
  areCellsKnown: boolean,
  evidence: Evidence,
  call: string,
): Promise<Ruling | undefined> {
  const { survey } = evidence;
  const isBroken = ({ failure, boards, start }: Run): boolean =>
    failure !== undefined || boards.some(({ grid }) => !sameSize(grid, start.grid));
  const fault = isBroken(run) || areCellsKnown ? firstFault([run], evidence) : undefined;
  if (!fault) return undefined;
  const control = await survey.runOn(run.start, survey.shape.construct, 'stepped');
  if (isBroken(run) ? isBroken(control) : firstFault([control], evidence)) return undefined;
  return { ...fault, message: `An object made by ${call} does not step as it should. ${fault.message}` };
}

/** Among several types of cell, an object that is not told which may follow any. */
function knowsRule({ world }: Evidence, { parameters }: Signature): boolean {
  return world.cells.size === 1 || parameters.includes('type');
}
