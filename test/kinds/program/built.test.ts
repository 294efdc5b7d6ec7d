import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { verify } from '../../helpers/command.ts';
import { scratch } from '../../helpers/scratch.ts';
import { tinyCourse } from '../../sandbox/course.ts';
import { tarOf, zipOf } from '../../submission/unpack/archives.ts';

test('the built command finds the libraries that it loads late: for zip, tar and TypeScript', async () => {
  const inner = await tarOf({ 'my life.ts': readFileSync(packagePath('examples/typescript/right/life.ts')) });
  const cwd = scratch({
    ...tinyCourse({ memoryMegabytes: 512, processes: 64 }),
    'work.zip': zipOf({ 'a.tgz': inner }),
  });
  expect((await verify(['work.zip'], { cwd })).result).toMatchObject({ status: 'passed' });
});
