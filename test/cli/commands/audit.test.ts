import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { PartAudit } from '../../../src/diagnosis/audit/describe.ts';
import { lifecheck } from '../../helpers/command.ts';
import { type Files, scratch } from '../../helpers/scratch.ts';

const BLINKER = '0 5\n2 1\n2 2\n2 3\n';

function course(settings: string, fixtures: Files = { 'blinker.txt': BLINKER }): string {
  const files = Object.entries({ 'assignment.yaml': settings, ...fixtures });
  return scratch(Object.fromEntries(files.map(([name, content]) => [`fixtures/life/${name}`, content])));
}

async function audited(cwd?: string, ...args: string[]) {
  const { code, stdout } = await lifecheck(['audit', '--reporter', 'json', ...args], cwd ? { cwd } : {});
  const { audits }: { audits: PartAudit[] } = JSON.parse(stdout);
  const keys = audits.flatMap(({ survivors }) =>
    survivors.map(({ mistakes }) => mistakes.map(({ key }) => key).join(' ')),
  );
  return { code, audits, keys };
}

test('no wrong program gets through the built-in assignments', async () => {
  const { code, audits, keys } = await audited();
  expect([code, keys]).toEqual([0, []]);
  expect(audits.map(({ assignment }) => assignment)).toEqual(['classic', 'conrad', 'torus']);
  for (const { caught } of audits) expect(caught).toBeGreaterThan(400);
});

test('the blinker alone lets many through, and says which in plain words', async () => {
  const cwd = course('generated: { count: 5 }', { 'blinker.txt': BLINKER, 'twin.txt': BLINKER });
  const { code, stdout } = await lifecheck(['audit'], { cwd });
  expect(code).toBe(1);
  expect(Number(/(\d+) survivors/.exec(stdout)?.[1])).toBeGreaterThan(100);
  expect(stdout).toContain('Catching nothing that the other cases miss: twin.');
  expect(stdout).toContain('The board wraps round at');
  expect(stdout).toContain('audit --suggest -a life');
  expect(readdirSync(join(cwd, 'fixtures/life'))).toHaveLength(3);
});

test.each([
  ['another rule on four neighbours', 'world: { cells: B13/S012V, edges: torus }', BLINKER],
  ['a fixed rectangle, column first', 'world: { size: 6x9, order: column-first }', '0 6x9\n7 1\n'],
  ['several readings', 'world: { edges: [dead, torus], order: [row-first, column-first] }', BLINKER],
  ['parts', 'parts: { flat: {}, round: { world: { edges: torus } } }', BLINKER],
])('the suggested fixtures close every gap under %s', async (_, settings, board) => {
  const cwd = course(settings, { 'audit_1.txt': board });
  expect((await audited(cwd, '--suggest')).code).toBe(1);
  expect(await audited(cwd)).toMatchObject({ code: 0, keys: [] });
  expect(readFileSync(join(cwd, 'fixtures/life/audit_1.txt'), 'utf8')).toBe(board);
});

test('an accepted reading is no survivor', async () => {
  const wraps = 'edges/wrap:top,bottom,left,right';
  expect((await audited(course('world: { edges: dead }'))).keys).toContain(wraps);
  expect((await audited(course('world: { edges: [dead, torus] }'))).keys).not.toContain(wraps);
});

test('a case that is switched off catches nothing', async () => {
  const { audits } = await audited(course("checks: { 'blinker/*': 'off' }"));
  expect(audits[0]).toMatchObject({ caught: 0, cases: [] });
});

test('a suggestion says when it needs more generations', async () => {
  const { stdout } = await lifecheck(['audit', '--suggest'], { cwd: course('generations: 1') });
  expect(stdout).toMatch(/audit_\d+: \{ generations: 4 \}/);
});

test.for<[string, Files]>([
  ['clicks', {}],
  ['random', { 'blinker.txt': BLINKER }],
])('a window with the board from %s, which is given no fixture, gets no figure', async ([board, fixtures]) => {
  const cwd = course(`accepts: [window]\nwindow: { board: ${board}, colours: free }`, fixtures);
  const { code, stdout, stderr } = await lifecheck(['audit'], { cwd });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain('no fixture is audited');
});
