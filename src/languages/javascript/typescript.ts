import { posix } from 'node:path';
import { sourcesIn } from '../../submission/sources.ts';
import type { Context } from '../../submission/submission.ts';
import { clipped, printable } from '../../support/words.ts';
import { codeIn, contentOf, says } from '../code.ts';
import type { EntryPoint } from '../language.ts';
import type { Program, RunContext, Unbuilt } from '../program.ts';
import { nodeProgram, resolveImport, scriptsIn } from './program.ts';
import { needsModule, scriptIn, specifiersIn } from './scan.ts';

const ending = /(?<!\.d)\.[cm]?ts$/;

export async function typescriptEntries(context: Context): Promise<EntryPoint[]> {
  return (await scriptsIn(context, ending)).map((script) => ({
    ...script,
    build: (running) => prepare(script.path, running),
  }));
}

/** Types are stripped and not checked, as tsx does. */
async function prepare(entry: string, context: RunContext): Promise<Program | Unbuilt> {
  const { stripTypes, SUCRASE_VERSION } = await import('./strip-types.ts');
  const sources = new Map(sourcesIn(context.handedIn, ending).map((source) => [source.path, source]));
  const paths = new Set(sources.keys());
  const asModules = (await Promise.all([...sources.values()].map(scriptIn))).some(needsModule);
  const suffix = asModules ? '.mjs' : '.cjs';
  const needed = new Set([entry]);
  for (const path of needed) {
    const source = sources.get(path) ?? { path, text: '' };
    if (says((await scriptIn(source)).tokens, 'namespace _ {')) {
      const message = `${path} has a namespace, which only tsc can compile. Build it with program.build, or use --command.`;
      return { failure: { reason: 'needs-person', message } };
    }
    const code = stripTypes(source.text, asModules, context.part.settings.limits.buildSeconds);
    if (typeof code !== 'string') {
      const detail = printable(`${path}: ${clipped(code.mistake, 500)}`);
      return { failure: { reason: 'build-failed', message: 'The program has a syntax error.', detail } };
    }
    let linked = code;
    for (const literal of specifiersIn((await codeIn({ text: code }, 'typescript')).tokens).toReversed()) {
      const target = resolveImport(path, contentOf(literal) ?? '', paths);
      if (!target) continue;
      needed.add(target);
      const specifier = JSON.stringify(`./${posix.relative(posix.dirname(path), target)}${suffix}`);
      linked = linked.slice(0, literal.start) + specifier + linked.slice(literal.end);
    }
    await context.workspace.write(path + suffix, `${linked}\n//# sourceURL=${path.replace(/\s/g, '_')}\n`);
  }
  return {
    ...nodeProgram(entry + suffix, context),
    toolchain: { node: process.versions.node, sucrase: SUCRASE_VERSION },
  };
}
