import { isAbsolute } from 'node:path';
import type { PartSettings } from '../../assignment/settings/schema.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { TOOLCHAIN_PACKAGES } from '../../languages/others.ts';
import { type Ability, essential, onPath, type Tool } from '../../languages/tool.ts';
import { wordsOf } from './observe/command/words.ts';

export function needs(settings: PartSettings): Ability[] {
  const { build, run, tools = [] } = settings.program;
  const commands = [build, run].filter((command) => command !== undefined);
  const started = commands.flatMap(startedBy);
  // A makefile or a script may go on to use any of the languages.
  const isIndirect = started.length === 0 || started.some((name) => /^(c?make|(ba)?sh)$/.test(name));
  return [
    ...(commands.length + tools.length > 0
      ? [essential("the assignment's own command", [...started, ...tools].map(toolFor))]
      : []),
    ...(run === undefined || isIndirect ? LANGUAGES.flatMap((language) => language.needs(settings)) : []),
  ];
}

export function toolsStartedBy(command: string, further: readonly string[]): Tool[] {
  return [...startedBy(command), ...further].map(toolFor);
}

/** A name that the build mentions may be its own product. */
function startedBy(command: string): string[] {
  return wordsOf(command)
    .filter(({ role, needsShell }) => role === 'program' && !needsShell)
    .map(({ text }) => text)
    .filter((name) => isAbsolute(name) || !/[\\/{]|\.(sh|py|exe)$/.test(name));
}

function toolFor(command: string): Tool {
  return (
    new Map(LANGUAGES.flatMap(({ commands }) => Object.entries(commands))).get(command) ??
    onPath(command, TOOLCHAIN_PACKAGES.get(command))
  );
}
