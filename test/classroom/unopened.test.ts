import { expect, test, vi } from 'vitest';
import { describeWith } from '../helpers/needs.ts';
import { IN_PLACE, smallClass } from './small-class.ts';

vi.mock('../../src/diagnosis/diagnose.ts', () => import('../helpers/no-diagnosis.ts'));

describeWith(['python3'], 'an archive that would not open', () => {
  test('is put before staff, by its name alone, in every run', async () => {
    const room = await smallClass({ 'class/ann/more.zip': 'PK broken', 'class/bo.zip': 'PK broken' });
    room.write({ 'class/ann/life.py': IN_PLACE });
    for (const said of [': 5\n', ': 5 (unchanged)\n']) {
      expect((await room.grade()).stderr).toContain(said);
      expect(room.gradebook()).toMatchObject([
        { status: 'failed', notes: expect.stringMatching(/^more\.zip: cannot be unpacked/) },
        { status: 'needs-person', notes: expect.stringMatching(/^bo\.zip: cannot be unpacked/) },
      ]);
    }
  });
});
