import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { packagePath } from '../../host/package.ts';

const namesSchema = z.object({
  /** The Java that was compared with Java 17. */
  release: z.int(),
  /** All of its packages. */
  packages: z.array(z.string()),
  /** Its classes that Java 17 lacks. */
  classes: z.array(z.string()),
  /** For each older class, the members and supertypes that it has gained, with spaces between. */
  members: z.record(z.string(), z.string()),
  /** For each package that a student may use, all of its classes, with spaces between. */
  everyday: z.record(z.string(), z.string()),
});

let names: z.infer<typeof namesSchema> | undefined;

/** What a real JDK says of itself. `scripts/JdkNames.java` writes the file, so that a machine without that JDK knows it too. */
export function jdkNames(): z.infer<typeof namesSchema> {
  names ??= namesSchema.parse(JSON.parse(readFileSync(packagePath('drivers', 'java', 'jdk-names.json'), 'utf8')));
  return names;
}
