import { readdir, readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { findCourse } from '../../../src/assignment/course.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { inParallel } from '../../../src/classroom/parallel.ts';
import { packagePath } from '../../../src/host/package.ts';
import { requireJavaFx } from '../../../src/languages/java/javafx.ts';
import { findJava } from '../../../src/languages/java/jdk.ts';
import { execute } from '../measure.ts';

/**
 * The script that assistants write: `javac`, then one `java` for each fixture, on all cores. It compares text only, with
 * no sandbox and no generated cases. Says of each submission whether it passes.
 */
export async function gradeByScript(submissions: readonly string[], classes: string): Promise<boolean[]> {
  const [part] = (await loadAssignment(await findCourse(packagePath()), 'classic')).parts;
  if (!part) throw new Error('The classic assignment has no part.');
  const jdk = await findJava(part);
  const { jars } = requireJavaFx(jdk);
  return inParallel([...submissions.entries()], availableParallelism(), async ([at, folder]) => {
    const out = join(classes, String(at));
    const classPath = [out, ...jars].join(delimiter);
    const sources = (await readdir(folder)).map((name) => join(folder, name));
    await execute([jdk.javac, '-cp', classPath, '-d', out, ...sources, packagePath('scripts/bench/class/Show.java')]);
    let wrong = 0;
    for (const { name, file = '', generations } of part.cases) {
      const shown = await execute([jdk.java, '-cp', classPath, 'Show', file, String(generations)], {
        exitCodes: [0, 1],
      });
      const golden = await readFile(join(part.expectedFolder, name, 'generations.txt'), 'utf8');
      if (shown.replace(/\s/g, '') !== golden.replace(/\s/g, '')) wrong++;
    }
    return wrong === 0;
  });
}
