import { SANDBOX_NAMES } from '../../report/account/wording.ts';
import { spaced } from '../../report/terminal/pen.ts';
import { listed, printable } from '../../support/words.ts';
import { type AssignmentReadiness, isGradable, type Readiness, type ToolStatus } from './examine.ts';

/** The tools, the sandbox, each assignment, and last the verdict. */
export function readinessText({ sandbox, sandboxLack, assignments, canGrade }: Readiness): string {
  const ungradable = assignments.filter((assignment) => !isGradable(assignment)).map(({ name }) => name);
  const lines = spaced(
    toolLines(assignments.flatMap(({ abilities }) => abilities).flatMap(({ tools }) => tools)),
    [
      `Sandbox: ${SANDBOX_NAMES[sandbox]}`,
      ...indented(sandboxLack, 2),
      ...(sandbox === 'none'
        ? ['  `verify` needs no sandbox to check your own work. `grade` runs without one only with --no-sandbox.']
        : []),
    ],
    ...assignments.map(assignmentLines),
    [canGrade ? 'This course can be graded here.' : `Not ready: ${listed(ungradable) || 'there is no assignment'}.`],
  );
  return printable(`${lines.join('\n')}\n`);
}

/** A tool stands twice only where two assignments name different copies of it. */
function toolLines(tools: readonly ToolStatus[]): string[] {
  const width = Math.max(0, ...tools.map(({ name }) => name.length)) + 2;
  const entries = tools.map(({ name, isPresent, text }) =>
    [`  ${name.padEnd(width)}${isPresent ? text : 'missing'}`, ...(isPresent ? [] : indented(text, 4))].join('\n'),
  );
  return entries.length > 0 ? ['Tools', ...new Set(entries.sort())] : [];
}

function assignmentLines({ name, fault, abilities }: AssignmentReadiness): string[] {
  const lacks = abilities.map((ability) => ({ ...ability, tools: ability.tools.filter((tool) => !tool.isPresent) }));
  return [
    name,
    ...indented(fault, 2),
    ...lacks.map(({ name, isEssential, tools }) => {
      if (tools.length === 0) return `  yes  ${name}`;
      const lacking = listed(tools.map((tool) => tool.name));
      return `  no   ${name}: missing ${lacking}${isEssential ? '' : ' (needed only if students hand these in)'}`;
    }),
  ];
}

function indented(text: string | undefined, by: number): string[] {
  return text ? text.split('\n').map((line) => ' '.repeat(by) + line) : [];
}
