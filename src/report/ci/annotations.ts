import type { Result } from '../../result/schema.ts';
import { clipped, printable } from '../../support/words.ts';
import { causesOf, checksNamed } from '../account/causes.ts';
import { diagnosesOf, type Outcome, resultsOf } from '../account/outcome.ts';
import { STANDING_NAMES, type Standing } from '../account/standing.ts';
import { headline, sidesOf } from '../account/wording.ts';
import { checkLines, diagnosisLines, placeLines } from '../terminal/failures.ts';
import { PLAIN_PEN } from '../terminal/pen.ts';
import { withoutLogCommands } from './log-commands.ts';

const LEVELS = ['error', 'warning', 'notice'] as const;

interface Annotation {
  readonly level: (typeof LEVELS)[number];
  readonly title: string;
  readonly lines: readonly string[];
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** GitHub drops a step's annotations past the tenth of a level. */
const MAX_OF_A_LEVEL = 10;
const MAX_MESSAGE = 4000;

/** Only the student's own faults are errors. */
const LEVEL_OF: Partial<Record<Standing, Annotation['level']>> = {
  wrong: 'error',
  broken: 'warning',
  undecided: 'warning',
  unearned: 'notice',
};

/** Workflow commands: one for each diagnosis, faulty line, cause and finding, and one for the score. */
export function annotations(outcome: Outcome): string {
  const all = resultsOf(outcome).flatMap(annotationsOf);
  return LEVELS.flatMap((level) => all.filter((annotation) => annotation.level === level).slice(0, MAX_OF_A_LEVEL))
    .map(command)
    .join('');
}

function annotationsOf(result: Result): Annotation[] {
  const diagnoses = diagnosesOf(result).map((found): Annotation => {
    const labels = found.diagnosis.mistakes.map(({ label }) => label).join('; ');
    const title = `${found.part ?? result.assignment}: ${labels || 'no known mistake fits'}`;
    return { level: 'error', title, lines: diagnosisLines(PLAIN_PEN, found) };
  });
  const places = diagnosesOf(result).flatMap(({ diagnosis }) =>
    (diagnosis.places ?? []).map((place): Annotation => {
      const { file, line } = place;
      return { level: 'error', title: 'Look at this line', lines: placeLines(PLAIN_PEN, place, diagnosis), file, line };
    }),
  );
  const causes = causesOf(result.checks).flatMap(({ standing, first, checks }): Annotation[] => {
    const level = LEVEL_OF[standing];
    const title = `${STANDING_NAMES[standing]}: ${checksNamed(checks, 2)}`;
    return level ? [{ level, title, lines: checkLines(PLAIN_PEN, first, sidesOf(result)) }] : [];
  });
  const findings = (result.findings ?? []).map(
    ({ message, file, line }): Annotation => ({
      level: 'notice',
      title: 'For staff to review',
      lines: [message],
      file,
      line,
    }),
  );
  return [
    { level: 'notice', title: 'lifecheck', lines: [headline(result)] },
    ...diagnoses,
    ...places,
    ...causes,
    ...findings,
  ];
}

function command({ level, title, lines, file, line }: Annotation): string {
  const properties = Object.entries({ file, line, title })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(String(value), /[%\n:,]/g)}`);
  return `::${level} ${properties.join(',')}::${escaped(clipped(lines.join('\n'), MAX_MESSAGE), /[%\n]/g)}\n`;
}

/** The runner prints the decoded message to the log too, so that is disarmed as well. */
function escaped(text: string, special: RegExp): string {
  return withoutLogCommands(printable(text)).replace(special, encodeURIComponent);
}
