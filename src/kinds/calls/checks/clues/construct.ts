import type { Signature } from '../../../../assignment/settings/signature.ts';
import type { Clue } from '../../../../result/clue.ts';
import type { Ruling } from '../../../../result/verdict.ts';
import { callText, lossOfBoard } from '../construct.ts';
import type { Evidence } from '../evidence.ts';
import { memberMistake, stoppage } from './words.ts';

const LOCALS = 'a local variable that has the name of a field, or a size that is never stored';

export async function constructClue(evidence: Evidence, ruling: Ruling): Promise<Clue> {
  if (!ruling.reason) return {};
  const { survey } = evidence;
  const call = callText(evidence, survey.shape.construct);
  const made = await survey.runs('made');
  if (made.some(({ failure }) => failure)) {
    const mistake = stoppage('constructor', 'the constructor', call, ruling);
    // If some boards can be made, the cases tell which ones cannot.
    return survey.shape.canBeMade ? { mistake, yieldsTo: ['crash', 'edges'] } : { mistake, passesFor: 'any' };
  }
  const told = (label: string, message: string, lookFor: string): Clue => ({
    mistake: memberMistake('constructor', label, message, lookFor),
  });
  const loss = await lossOfBoard(evidence);
  if (loss === 'never-made') {
    const message = `After ${call} the object has no board: the methods that need one find nothing.`;
    return {
      ...told('the constructor makes no board', message, `an array that is never created, or ${LOCALS}`),
      passesFor: 'any',
    };
  }
  if (loss === 'emptied') {
    const lookFor = `cells that are never copied, or are put in another array than the one that is read; ${LOCALS}`;
    return {
      ...told('loses the grid given to the constructor', `The grid that is given to ${call} is lost.`, lookFor),
      passesFor: 'any',
    };
  }
  const message = `A new object does not hold the grid that was given to ${call}.`;
  return {
    ...told(
      'the constructor changes its grid',
      message,
      'a loop that copies too little, or rows and columns exchanged',
    ),
    yieldsTo: ['orientation', 'layout', 'edges'],
  };
}

export async function otherConstructorClue(evidence: Evidence, ruling: Ruling, signature: Signature): Promise<Clue> {
  if (!ruling.reason) return {};
  const { survey } = evidence;
  const call = callText(evidence, signature);
  const role = `the ${signature.parameters.join(' and ') || 'default'} constructor`;
  const { failure } = await survey.runEmpty(signature, 'made');
  if (failure) return { mistake: stoppage('constructor', role, call, failure), standsAlone: true };
  // A board that cannot be seen after any constructor says nothing about this one.
  const seen = [...(await survey.runs('read')), ...(await survey.runs('stepped'))];
  if (seen.every(({ boards }) => boards.length === 0)) return { follows: 'object/read' };
  const does = ruling.reason === 'mismatch' ? 'makes a wrong board' : 'makes no board';
  const lookFor = `an array that this constructor never creates, or ${LOCALS}`;
  return { mistake: memberMistake('constructor', `${role} ${does}`, `${call} ${does}.`, lookFor), standsAlone: true };
}

export async function extendsClue(_: Evidence, { reason, message }: Ruling): Promise<Clue> {
  if (!reason) return {};
  const label = 'does not extend the class that is asked for';
  return { mistake: memberMistake('inheritance', label, message, 'the first line of the class'), standsAlone: true };
}
