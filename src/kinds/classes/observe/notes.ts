import { posix } from 'node:path';
import type { JavaSource } from '../../../languages/java/scan.ts';
import { listed } from '../../../support/words.ts';
import type { ClassesBuild } from './build.ts';

/** The choices that were made for the student, so that they can see what was graded. */
export function notesOn({ build, roles }: ClassesBuild, sources: readonly JavaSource[]): string[] {
  const used = build.sources.filter((source) => sources.includes(source));
  const support = used.filter((source) => source.support).map(({ path }) => posix.basename(path));
  const renamed = Object.entries(roles).filter(([role, cast]) => cast && cast.name !== role);
  return [
    ...(support.length > 0 ? [`The instructor's ${listed(support)} ${support.length > 1 ? 'were' : 'was'} used.`] : []),
    ...renamed.map(([role, cast]) => `The class ${cast.name} was used as the handout's ${role}.`),
    ...used.flatMap((source) => copiesOf(source, sources)),
  ];
}

function copiesOf(used: JavaSource, sources: readonly JavaSource[]): string[] {
  const sharesClass = ({ types }: JavaSource): boolean =>
    types.some(({ name }) => used.types.some((type) => type.name === name));
  const others = sources.filter((other) => other.text !== used.text && sharesClass(other)).map(({ path }) => path);
  return others.length > 0 ? [`${used.path} was graded, and not ${listed(others.slice(0, 3), 'or')}.`] : [];
}
