import { posix } from 'node:path';
import { sourcesIn } from '../../submission/sources.ts';
import type { SubmissionFiles } from '../../submission/submission.ts';
import { clipped, printable } from '../../support/words.ts';
import type { EntryPoint } from '../language.ts';
import type { Program, RunContext, Unbuilt } from '../program.ts';
import { importedPath, nodeProgram, resolveImport, scriptsIn } from './program.ts';

const ending = /(?<!\.d)\.[cm]?ts$/;
const needsModules = /\bimport\.meta\b|^(?![\s/*]|.*\basync\b).*\bawait\b/m;
const namespace = /^\s*(export\s+)?namespace\s+\w+\s*\{/m;

export function typescriptEntries(handedIn: SubmissionFiles): EntryPoint[] {
  return scriptsIn(handedIn, ending).map((script) => ({
    ...script,
    build: (context) => prepare(script.path, context),
  }));
}

/** Types are stripped and not checked, as tsx does. */
async function prepare(entry: string, context: RunContext): Promise<Program | Unbuilt> {
  const { stripTypes, SUCRASE_VERSION } = await import('./strip-types.ts');
  const texts = new Map(sourcesIn(context.handedIn, ending).map(({ path, text }) => [path, text]));
  const paths = new Set(texts.keys());
  const asModules = [...texts.values()].some((text) => needsModules.test(text));
  const suffix = asModules ? '.mjs' : '.cjs';
  const needed = new Set([entry]);
  for (const path of needed) {
    const text = texts.get(path) ?? '';
    if (namespace.test(text)) {
      const message = `${path} has a namespace, which only tsc can compile. Build it with program.build, or use --command.`;
      return { failure: { reason: 'needs-person', message } };
    }
    const code = stripTypes(text, asModules, context.part.settings.limits.buildSeconds);
    if (typeof code !== 'string') {
      const detail = printable(`${path}: ${clipped(code.mistake, 500)}`);
      return { failure: { reason: 'build-failed', message: 'The program has a syntax error.', detail } };
    }
    const linked = code.replace(importedPath, (whole, start: string, specifier: string) => {
      const target = resolveImport(path, specifier, paths);
      if (target) needed.add(target);
      return target ? `${start}./${posix.relative(posix.dirname(path), target)}${suffix}` : whole;
    });
    await context.workspace.write(path + suffix, `${linked}\n//# sourceURL=${path.replace(/\s/g, '_')}\n`);
  }
  return {
    ...nodeProgram(entry + suffix, context),
    toolchain: { node: process.versions.node, sucrase: SUCRASE_VERSION },
  };
}
