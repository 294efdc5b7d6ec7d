import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { installAdvice } from '../../host/programs.ts';
import { HEADLESS, javaCommand } from '../../languages/java/command.ts';
import { writeClasses } from '../../languages/java/compile.ts';
import { simpleNameOf } from '../../languages/java/scan.ts';
import { jdk } from '../../languages/java/tools.ts';
import type { Tool } from '../../languages/tool.ts';
import { stemOf } from '../../submission/sources.ts';
import { MissingTool } from '../../support/errors.ts';
import type { Runner } from '../runner.ts';
import { buildTests } from './junit-build.ts';

const JUNIT: Tool = { name: 'JUnit 5', apt: ['junit5'], find: async () => junitJar() };

export const junit: Runner = {
  tools: [jdk(), JUNIT],
  absences: [],
  startSeconds: 5,
  async prepare(context) {
    const { workspace } = context;
    const jar = junitJar();
    const { build, testClasses, unbuilt } = await buildTests(context, jar);
    if (!build) return { unbuilt, launch: () => undefined };
    // The student's folder is not on the class path, so no file of theirs configures JUnit or adds to it.
    const classPath = [jar, ...(await writeClasses(build, workspace, 'lifecheck-classes'))];
    const inPackage = (selector = ''): string => {
      const owner = testClasses.find((name) => simpleNameOf(name) === selector.split(/[$#]/)[0]) ?? '';
      return owner.slice(0, owner.lastIndexOf('.') + 1) + selector;
    };
    return {
      unbuilt,
      launch(report, limits, only) {
        const chosen = only ? [`-m=${inPackage(only.selector)}`] : testClasses.map((name) => `-c=${name}`);
        const options = ['--disable-banner', '--details=none', '--include-engine=junit-jupiter', '-n=.*'];
        const { command, readable } = javaCommand(build.java, {
          main: 'org.junit.platform.console.ConsoleLauncher',
          args: [...options, '--reports-dir', dirname(report), ...chosen],
          options: ['-ea', ...HEADLESS],
          javafx: build.usesJavaFx,
          ...{ classPath, limits, workspace },
        });
        return { command, readable: [...readable, jar] };
      },
    };
  },
  identify({ className, name, printed }, { files }) {
    // Tests follow the student's classes into whatever package those are in.
    const owner = simpleNameOf(className);
    const short = name.replace(/\(.*?\)/, '');
    const method = /^unique-id: .*\[(?:method|test-template|test-factory):(.*?)\](?:\/|$)/m.exec(printed)?.[1];
    return {
      key: `${owner} ${name}`,
      names: [short, `${owner}.${short}`, `${owner}.${name}`],
      file: [...files.keys()].find((path) => path.endsWith('.java') && stemOf(path) === owner.split('$')[0]),
      selector: method && `${owner}#${decodeURIComponent(method)}`,
    };
  },
};

function junitJar(): string {
  const jar = resolve(process.env.LIFECHECK_JUNIT || '/usr/share/java/junit-platform-console-standalone.jar');
  if (existsSync(jar)) return jar;
  const otherwise = "Get JUnit 5's junit-platform-console-standalone jar, and put its path in LIFECHECK_JUNIT.";
  throw new MissingTool(
    `The tests need JUnit 5, and there is no ${jar}.`,
    process.env.LIFECHECK_JUNIT ? otherwise : installAdvice({ apt: 'junit5', otherwise }),
  );
}
