import { expect, test } from 'vitest';
import { findCourse } from '../../src/assignment/course.ts';
import { loadAssignment } from '../../src/assignment/load.ts';
import { audit } from '../../src/diagnosis/audit/audit.ts';
import { graded, rightStep } from '../helpers/called.ts';
import { courseWith } from '../helpers/course.ts';

const stepping = (ring: string) => ({
  'life.py': `${rightStep.python}
def advance(g):
    new = following(g)
    inside = lambda r, c: 0 < r < len(g) - 1 and 0 < c < len(g[0]) - 1
    return [[new[r][c] if inside(r, c) else ${ring} for c in range(len(g[0]))] for r in range(len(g))]
`,
});
const under = (edges: string) => ({
  accepts: ['function'],
  function: { name: 'advance' },
  world: { edges },
  generated: { count: 1 },
  scoring: 'mistakes',
});

test.each([
  ['dead-ring', '0'],
  ['dead-ring', 'g[r][c]'],
  ['frozen-ring', 'g[r][c]'],
])('under %s, a ring of %s is right', async (edges, ring) => {
  expect((await graded(under(edges), stepping(ring))).status).toBe('passed');
});

test.each([
  ['dead-ring', 'new[r][c]', 'updates the outer ring'],
  ['frozen-ring', '0', 'clears the outer ring'],
])('under %s, a ring of %s is one light slip', async (edges, ring, label) => {
  const { diagnosis, score, maxScore } = await graded(under(edges), stepping(ring), {}, { lines: false });
  expect(diagnosis?.mistakes.map((mistake) => mistake.label)).toEqual([label]);
  expect(diagnosis?.counterexample).toMatchObject({
    confirmed: true,
    explanation: expect.stringContaining('outer ring'),
  });
  expect((score ?? 0) / maxScore).toBeCloseTo(0.85);
});

test('a member that counts is not asked about the ring', async () => {
  const code = `${stepping('0')['life.py']}
class Life:
    def __init__(self, g):
        self.g = g
    def step(self):
        self.g = advance(self.g)
    def count(self, r, c):
        return sum(self.g[r + i][c + j] for i in (-1, 0, 1) for j in (-1, 0, 1)) - self.g[r][c]
`;
  const object = { class: 'Life', step: 'step', read: 'g', neighbours: 'count' };
  expect(
    (await graded({ accepts: ['object'], object, world: { edges: 'dead-ring' } }, { 'life.py': code })).lost,
  ).toEqual([]);
});

test('the audit misses a board on which the ring could come to life, and takes no kept ring for wrong', async () => {
  const settings = 'accepts: [function]\nfunction: { name: f }\nworld: { edges: dead-ring }\npicture: { shown: off }';
  const course = await courseWith(settings, { 'blinker.txt': '0 7\n3 2\n3 3\n3 4\n' });
  const [part] = (await loadAssignment(await findCourse(course))).parts;
  const labels =
    part &&
    audit(part)
      .survivors.flatMap(({ mistakes }) => (mistakes.length === 1 ? mistakes : []))
      .map(({ label }) => label);
  expect(labels).toContain('updates the outer ring');
  expect(labels).not.toContain('never updates the outer ring');
});
