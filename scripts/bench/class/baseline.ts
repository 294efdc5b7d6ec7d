import { readdir, readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Part } from '../../../src/assignment/assignment.ts';
import { findCourse } from '../../../src/assignment/course.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { inParallel } from '../../../src/classroom/parallel.ts';
import { packagePath } from '../../../src/host/package.ts';
import { QUICK_START } from '../../../src/languages/java/command.ts';
import { requireJavaFx } from '../../../src/languages/java/javafx.ts';
import { findJava } from '../../../src/languages/java/jdk.ts';
import { execute } from '../measure.ts';

/**
 * The script that assistants write: `javac`, then one `java` for each fixture, on all cores, with the flags that start
 * lifecheck's own JVMs quickly. It compares text only, with no sandbox and no generated cases.
 * Says of each submission whether it passes.
 */
export async function gradeByScript(submissions: readonly string[], classes: string): Promise<boolean[]> {
  const part = await classicPart();
  const jdk = await findJava(part);
  const { jars } = requireJavaFx(jdk);
  return inParallel([...submissions.entries()], availableParallelism(), async ([at, folder]) => {
    const out = join(classes, String(at));
    const classPath = [out, ...jars].join(delimiter);
    const sources = (await readdir(folder)).map((name) => join(folder, name));
    await execute([
      jdk.javac,
      ...QUICK_START.map((flag) => `-J${flag}`),
      '-cp',
      classPath,
      '-d',
      out,
      ...sources,
      packagePath('scripts/bench/class/Show.java'),
    ]);
    let wrong = 0;
    for (const { name, file = '', generations } of part.cases) {
      const shown = await execute([jdk.java, ...QUICK_START, '-cp', classPath, 'Show', file, String(generations)], {
        exitCodes: [0, 1],
      });
      if (!(await matchesGolden(shown, part, name))) wrong++;
    }
    return wrong === 0;
  });
}

export async function classicPart(): Promise<Part> {
  const [part] = (await loadAssignment(await findCourse(packagePath()), 'classic')).parts;
  if (!part) throw new Error('The classic assignment has no part.');
  return part;
}

export async function matchesGolden(shown: string, { expectedFolder }: Part, name: string): Promise<boolean> {
  const golden = await readFile(join(expectedFolder, name, 'generations.txt'), 'utf8');
  return shown.replace(/\s/g, '') === golden.replace(/\s/g, '');
}
