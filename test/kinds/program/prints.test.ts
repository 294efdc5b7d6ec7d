import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { lifecheck, run } from '../../helpers/command.ts';
import { contentsOf } from '../../helpers/course.ts';
import { describeWith } from '../../helpers/needs.ts';
import { scratch, writeFiles } from '../../helpers/scratch.ts';
import { solvedCourse } from '../../helpers/solved.ts';

const LIFE = readFileSync(packagePath('examples', 'python', 'right', 'life.py'), 'utf8');
const printing = (code: string) => ({ 'life.py': `${LIFE}\nimport os, sys\n${code}\n` });
const SIZE = 'print("The file has", os.path.getsize(sys.argv[1]), "bytes")';
const SQUARE = { 'crowded.cells': 'OO.O\n.OO.\nO.OO\n.O..\n' };
const settings = { accepts: ['program'], prints: { size: { lines: 'file has' } } };

describeWith(['python3'], 'what else a program prints', () => {
  test('may differ in spacing, letter case and stream, and is checked in a starter repository', async () => {
    const hiding = { ...settings, cases: { okapi: { hidden: true } } };
    const course = await solvedCourse(hiding, printing(SIZE), { ...SQUARE, 'okapi.cells': 'OO.\nO..\n...\n' });
    const loose = SIZE.replace('The file has', ' the  FILE has ').replace('"bytes"', '"bytes\\n", file=sys.stderr');
    expect((await course.grade(printing(loose))).result.status).toBe('passed');

    expect(contentsOf(course.folder)['expected/hw/solution.json']).not.toContain('okapi');
    const starter = scratch();
    await lifecheck(['export', 'student', '--out', starter], { cwd: course.folder });
    writeFiles(starter, printing(''));
    const { stdout } = await run('node', ['.lifecheck/verify.mjs', '--no-lines'], { cwd: starter });
    expect(stdout.replace(/\s+/g, ' ')).toContain('On the board crowded, the lines with "file has" are missing.');

    const revealed = contentsOf(course.folder)['fixtures/hw/assignment.yaml'].replace('hidden: true', 'hidden: false');
    writeFiles(join(course.folder, 'fixtures/hw'), { 'assignment.yaml': revealed });
    expect((await lifecheck(['verify', starter], { cwd: course.folder })).stderr).toContain('older than');
  });

  test.each([
    ['does not print alike each time', 'print("The file has", os.urandom(8).hex())'],
    ['prints no such line', ''],
  ])('is refused where the solution %s', async (message, code) => {
    const { updated } = await solvedCourse(settings, printing(code), SQUARE);
    expect(updated).toMatchObject({ code: 2, stderr: expect.stringContaining(`prints.size: the solution ${message}`) });
  });
});
