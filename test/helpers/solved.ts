import { join } from 'node:path';
import { stringify } from 'yaml';
import { lifecheck, verify } from './command.ts';
import { type Files, scratch, writeFiles } from './scratch.ts';

const BOARD = 'OO.O.O\n.OOO..\nO.OO.O\n.OOOO.\nO..O.O\n';

/** A course of one case, `crowded`, whose assignment `hw` names a solution. It has been through `update`. */
export async function solvedCourse(settings: object, solution: Files, fixtures: Files = {}) {
  const folder = scratch();
  const usual = { generations: 2, picture: { shown: 'off' }, reference: { solution: 'solution' } };
  writeFiles(join(folder, 'solution'), solution);
  writeFiles(join(folder, 'fixtures', 'hw'), {
    'assignment.yaml': stringify({ ...usual, ...settings }),
    'crowded.cells': BOARD,
    ...fixtures,
  });
  const updated = await lifecheck(['update'], { cwd: folder });
  return {
    folder,
    updated,
    async grade(files: Files, options: string[] = [], env = {}) {
      const ran = await verify([scratch(files), '--no-lines', ...options], { cwd: folder, env });
      const check = (id: string) => ran.result.checks.find((each) => each.id === id);
      const lost = ran.result.checks.filter(({ status }) => status === 'failed' || status === 'error');
      return { ...ran, check, lost: lost.map(({ id }) => id) };
    },
  };
}
