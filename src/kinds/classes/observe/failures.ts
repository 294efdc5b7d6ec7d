import { namesIn } from '../../../languages/code.ts';
import { sourcesNeededBy } from '../../../languages/java/needed.ts';
import type { JavaSource } from '../../../languages/java/scan.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Workspace } from '../../../sandbox/sandbox.ts';
import { excerptOf } from '../../../submission/outcome.ts';
import type { ClassesBuild } from './build.ts';
import { standInMark } from './stand-in.ts';

export const NO_TO_STRING: Failure = { reason: 'missing', message: 'Board has no method toString().' };

/** Puts the cause in place of a crash in a stand-in, and adds to any other crash what was printed before it. */
export function explained(
  failure: Failure,
  printed: string,
  { roles, failures }: ClassesBuild,
  workspace: Workspace,
): Failure {
  if (failure.reason !== 'crashed') return failure;
  for (const role of ['FredkinCell', 'ConwayCell'] as const) {
    if (failure.error?.includes(standInMark(roles[role]?.name ?? role))) return failures[role] ?? failure;
  }
  // A Board often catches the exception that matters, prints it, and only then crashes on something else.
  const said = excerptOf(printed.replace(/^\s+at (lifecheck\.|java\.base\/).*$/gm, ''), workspace);
  return said ? { ...failure, detail: `${failure.detail ?? ''}\n\nIt had printed:\n${said}`.trim() } : failure;
}

function mayHoldCells({ tokens, declarations }: JavaSource): boolean {
  const isHeld = namesIn(tokens, '_ [|>|>>|>>>').some((name) => /Cell$|^(Object|Rectangle|Node)$/.test(name));
  return isHeld || declarations.some(({ parent = '' }) => /(Pane|Group)$/.test(parent));
}

/** For a Board in which no grid of cells is found. If it declares no container of them it has none to hide. */
export function whyNoGrid({ roles, build }: ClassesBuild): Failure {
  const sources = roles.Board ? sourcesNeededBy([roles.Board.source], build.sources) : [];
  return sources.some(mayHoldCells)
    ? { reason: 'needs-person', message: 'lifecheck cannot find an array or a list of cells in Board.' }
    : { reason: 'missing', message: 'Board holds no Cell objects. The handout asks for an N×N array of them.' };
}
