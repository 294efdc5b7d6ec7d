import { expect, test } from 'vitest';
import { findCourse } from '../../../../../src/assignment/course.ts';
import { loadAssignment } from '../../../../../src/assignment/load.ts';
import { packagePath } from '../../../../../src/host/package.ts';
import { judgeMenu, judgeWording } from '../../../../../src/kinds/window/checks/torus/controls.ts';
import type { Widget } from '../../../../../src/kinds/window/observe/driver/protocol.ts';

test.for<[string[], string]>([
  [['Life', 'Save image'], 'mismatch'],
  [['Life', 'Save image', 'Leave'], 'needs-person'],
])('a menu of %j gives %s', async ([labels, reason]) => {
  const children = labels.map((text, id): Widget => ({ id, role: 'item', text, enabled: true, children: [] }));
  const menu: Widget = { id: 9, role: 'menu', text: 'File', enabled: true, children };
  const { parts } = await loadAssignment(await findCourse(packagePath()), 'torus');
  expect(parts.map((part) => judgeMenu({ title: '', controls: [menu] }, part).reason)).toEqual([reason]);
});

test('a button with a word of its own while the program runs is told to read Pause', async () => {
  const buttons = ['Start', 'Freeze', 'Start'].map(
    (text): Widget => ({ id: 0, role: 'button', text, enabled: true, children: [] }),
  );
  const { parts } = await loadAssignment(await findCourse(packagePath()), 'torus');
  expect(parts.map((part) => judgeWording({ controls: buttons.slice(0, 1), buttons }, part).message)).toEqual([
    '"Freeze" should read "Pause".',
  ]);
});
