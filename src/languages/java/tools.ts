import type { Tool } from '../tool.ts';
import { prepareDriver } from './helpers.ts';
import { requireJavaFx } from './javafx.ts';
import { findJava, newestJava } from './jdk.ts';

export const OPENJFX: Tool = { name: 'OpenJFX', find: async (part) => requireJavaFx(await findJava(part)).folder };

/** Building the drivers proves that it compiles, and leaves them in the cache for the first submission. */
export function jdk(...drivers: string[]): Tool {
  return {
    name: 'JDK',
    // Any Java submission may turn out to import JavaFX.
    apt: ['openjdk-25-jdk|openjdk-21-jdk|openjdk-17-jdk', 'openjfx'],
    async find(part) {
      const [java, newest] = [await findJava(part), await newestJava(part)];
      for (const driver of ['compiler', ...drivers]) await prepareDriver(java, driver, { willBeReused: true });
      return newest === java ? java.version : `${java.version}, and ${newest.version} for code that needs it`;
    },
  };
}
