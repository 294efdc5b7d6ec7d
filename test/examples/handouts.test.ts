import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { findCourse } from '../../src/assignment/course.ts';
import { loadAssignment } from '../../src/assignment/load.ts';
import { verifySubmission } from '../../src/grading/verify.ts';
import { packagePath } from '../../src/host/package.ts';
import { idsWith, lifecheck, run } from '../helpers/command.ts';
import { contentsOf } from '../helpers/course.ts';
import { describeWith, junit } from '../helpers/needs.ts';
import { scratch, writeFiles } from '../helpers/scratch.ts';

const SCREEN_LINES = 30;
/** Some cells are still alive in the last generation, so that a wrong count shows. */
const BOARD = '.O..OO\n..O.OO\nOOO...\n......\nO..OOO\n';

/** Each folder of handouts/ is a course with a right solution. A slip is put into that, and costs just the checks it names. */
const SHAPES = [
  {
    name: 'empty-grid',
    needs: ['python3'],
    slips: [['[[0] * columns for _ in range(rows)]', '[[0] * columns] * rows', 'member/empty_grid']],
  },
  {
    name: 'flags',
    needs: ['gcc'],
    slips: [
      ['100.0 * alive', '1.0 * alive', 'flat/prints/statistics'],
      ['fail("The file is too short")', 'break', 'flat/refuses/short-file'],
      ['    free(grid);\n    grid', '    grid', 'flat/memory/leaks'],
    ],
  },
  { name: 'fixed-files', needs: ['gcc'], slips: [['r - 1, c - 1', 'c - 1, r - 1', 'prints/changes']] },
  {
    name: 'ppm',
    needs: ['gcc'],
    slips: [
      ['p, p + 1, p + 2', 'p, p + 2, p + 1', 'conway/prints/loader'],
      ['free(old.pixels);', '', 'conway/memory/leaks'],
    ],
  },
  {
    name: 'schedule',
    needs: ['g++'],
    boardIn: 'conway',
    slips: [
      ["!= '*'", "== '*'", 'conway/prints/own-tests'],
      ["cell == '1'", "cell == '2'", 'mixed/bend/text'],
    ],
  },
  {
    name: 'dead-ring',
    needs: ['python3'],
    slips: [
      ['1 - board[r][c]', 'board[r][c] - 1', 'member/inner_reverse'],
      ['inside(board, lambda r, c: board[r][c])', 'board', 'member/copy'],
    ],
  },
  { name: 'ragged-file', needs: ['javac'], slips: [["'*' : ' '", "' ' : '*'", 'member/print']] },
  {
    name: 'file-constructor',
    needs: ['javac'],
    slips: [['visit(seen, (r + rows) % rows, (c + columns) % columns)', 'false', 'member/countGroups']],
  },
  {
    name: 'subclass',
    needs: ['javac', junit],
    prepare: packKit,
    slips: [
      ['column >= cells[0].length', 'column == cells[0].length', 'member/isAlive-2'],
      ['< 0.5', '< 0.1', 'test/fillsHalf'],
    ],
  },
  { name: 'threads', needs: ['gcc'], slips: [['n", alive', 'n", count', 'prints/count']] },
  { name: 'events', needs: ['go'], slips: [['key == "s"', 'key == "S"', 'prints/keys']] },
  {
    name: 'menu',
    needs: ['g++'],
    slips: [['std::puts("That file', 'error("That file', 'refuses/bad-name']],
  },
  { name: 'judge', needs: ['python3'], slips: [['line[:] =', 'line =', 'crowded/text']] },
  { name: 'judge', right: 'in-cpp', needs: ['g++'], slips: [['>>& board', '>> board', 'crowded/text']] },
];

async function packKit(course: string): Promise<void> {
  await run('javac', ['-d', '.', 'kit/Habitat.java'], { cwd: course });
  const jar = zipSync({ 'kit/Habitat.class': readFileSync(join(course, 'kit', 'Habitat.class')) });
  writeFiles(course, { 'fixtures/hw/lib/kit.jar': jar });
}

for (const { name, needs, slips, right = 'solution', boardIn = '.', prepare } of SHAPES) {
  describeWith(needs, `the handout ${name}`, () => {
    it(`passes ${right}/, and charges each slip to its own check`, async () => {
      const cwd = scratch({ [`fixtures/hw/${boardIn}/crowded.cells`]: BOARD });
      cpSync(packagePath('test', 'examples', 'handouts', name), cwd, { recursive: true });
      const settings = readFileSync(join(cwd, 'fixtures', 'hw', 'assignment.yaml'), 'utf8');
      expect(settings.trimEnd().split('\n').length).toBeLessThanOrEqual(SCREEN_LINES);
      await prepare?.(cwd);
      const updated = await lifecheck(['update'], { cwd });
      expect(updated.code, updated.stderr).toBe(0);
      const assignment = await loadAssignment(await findCourse(cwd));
      // The other checks are seen to pass beside the slips.
      const checks = slips.map(([, , id]) => id).sort();
      expect(idsWith(await verifySubmission(assignment, join(cwd, right), { checks }), 'passed').sort()).toEqual(
        checks,
      );

      const slipped = Object.entries(contentsOf(join(cwd, right))).map(([path, code]) => [
        path,
        slips.reduce((text, [good, bad]) => text.replace(good, bad), code),
      ]);
      const result = await verifySubmission(assignment, scratch(Object.fromEntries(slipped)));
      expect(idsWith(result, 'failed').sort()).toEqual(checks);
      expect(idsWith(result, 'error')).toEqual([]);
    });
  });
}
