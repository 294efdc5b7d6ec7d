import type { Part } from '../../../assignment/assignment.ts';
import { inputFile } from '../../../assignment/input.ts';
import type { Printing } from '../../../assignment/settings/program.ts';
import { boardValues } from '../../../formats/board/write.ts';
import { boundedDiff } from '../../../formats/text/diff.ts';
import { type Ruling, type Verdict, wrong } from '../../../result/verdict.ts';
import { filledIn, listed } from '../../../support/words.ts';
import type { AskPrinted } from '../../kind.ts';

export function printIds({ settings }: Part): string[] {
  return Object.keys(settings.prints ?? {}).map((name) => `prints/${name}`);
}

/** Holds what the program prints against what `update` has recorded of the solution. */
export async function examinePrints(ask: AskPrinted, part: Part, wanted: ReadonlySet<string>): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const [name, printing] of Object.entries(part.settings.prints ?? {})) {
    const id = `prints/${name}`;
    if (wanted.has(id)) verdicts.push({ id, ...(await rule(name, printing, ask, part)) });
  }
  return verdicts;
}

async function rule(name: string, printing: Printing, ask: AskPrinted, part: Part): Promise<Ruling> {
  const recorded = part.recording?.prints?.[name];
  if (!recorded) throw new Error(`prints/${name} was not recorded.`);
  for (const { case: caseName, lines: due } of recorded) {
    const request = part.cases.find((each) => each.name === caseName);
    if (!request) throw new Error(`prints/${name} was recorded for ${caseName}, which is no case.`);
    const printed = await ask(printing, request);
    const values = { ...boardValues(request), input: inputFile(request, part).name };
    const given = filledIn(`On the board ${caseName}${described(printing)}`, values);
    if (!Array.isArray(printed)) return { ...printed, message: `${given}: ${printed.message}` };
    const [expected, actual] = [due.join('\n'), printed.join('\n')];
    if (expected.toLowerCase() === actual.toLowerCase()) continue;
    const what = printing.lines === undefined ? 'what the program prints is' : `the lines with "${printing.lines}" are`;
    return wrong(`${given}, ${what} ${actual ? 'wrong' : 'missing'}.`, boundedDiff(expected, actual));
  }
  return { message: printing.lines === false ? 'The run succeeds.' : 'The program prints what it should.' };
}

function described({ run, answers, header, arguments: args }: Printing): string {
  const changes = [
    ...(args ? [`the arguments "${args.join(' ')}"`] : []),
    ...(run ? [`the command "${run}"`] : []),
    ...(answers ? [`the answers "${answers.join('", "')}"`] : []),
    ...(header === undefined ? [] : [`a board file that starts "${header.replaceAll('\n', ' ')}"`]),
  ];
  return changes.length > 0 ? `, with ${listed(changes)}` : '';
}
