import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findCourse } from '../../../src/assignment/course.ts';
import { requireSoundGoldens } from '../../../src/assignment/goldens/sound.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { packagePath } from '../../../src/host/package.ts';
import { courseCopy } from '../../../src/publish/export/course-copy.ts';
import { hiddenSummary } from '../../../src/publish/export/hidden.ts';
import { scratch } from '../../helpers/scratch.ts';
import { assignmentIn } from '../course.ts';

const examples = readdirSync(packagePath('examples', 'courses'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

test.each(examples)('the copy of the example course %s is whole, and has no solution', async (name) => {
  const original = await loadAssignment(await findCourse(packagePath('examples', 'courses', name)));
  const load = async (audience: 'staff' | 'students') => {
    const exportFiles = await courseCopy(original, audience);
    expect([...exportFiles.keys()].filter((path) => /^(solution|submissions)/.test(path))).toEqual([]);
    return loadAssignment(await findCourse(scratch(Object.fromEntries(exportFiles))));
  };
  expect((await load('staff')).hash).toBe(original.hash);
  await requireSoundGoldens(await load('students'));
});

const hiding = (key: string) =>
  scratch({
    'fixtures/hw/assignment.yaml': `parts: { one: }\ncases: { "${key}": { hidden: true } }`,
    'fixtures/hw/open.txt': '0 3\n',
    'fixtures/hw/one/trap.txt': '0 3\n',
  });

test('an export says when nothing is hidden, and names a key that hides nothing', async () => {
  expect(hiddenSummary(await assignmentIn(hiding('tarp')), 'students').join(' ')).toMatch(/^No case is hidden.*"tarp"/);
});
