import { posix } from 'node:path';
import { type DottedName, type JavaSource, type JavaType, mentions, qualified } from './scan.ts';

/** The entries and every file that they lead to, so that a stale test or a backup copy never reaches the compiler. */
export function sourcesNeededBy(entries: readonly JavaSource[], sources: readonly JavaSource[]): JavaSource[] {
  const needed = new Set(entries);
  const declared = new Set(entries.flatMap(typesOf).map((type) => type.qualifiedName));
  for (const user of needed) {
    for (const source of nearestFirst(user, sources)) {
      const types = typesOf(source);
      if (!types.some((type) => !declared.has(type.qualifiedName) && refersTo(user, type, source))) continue;
      needed.add(source);
      for (const type of types) declared.add(type.qualifiedName);
    }
  }
  return [...needed];
}

export function usesJavaFx(sources: readonly JavaSource[]): boolean {
  const namesClass = ({ name }: DottedName): boolean => /^javafx\.(?:[a-z]+\.)+[A-Z*]/.test(name);
  return sources.some(({ dottedNames }) => dottedNames.some(namesClass)) || importsJavaFxModule(sources);
}

export function importsJavaFxModule(sources: readonly JavaSource[]): boolean {
  return sources.some(({ imports }) => imports.some(({ name, isModule }) => isModule && name.startsWith('javafx.')));
}

/** A file too broken to show a class stands for the one that its name promises, so that its own errors are shown. */
export function typesOf({ types, path, packageName }: JavaSource): readonly Pick<JavaType, 'name' | 'qualifiedName'>[] {
  const { name } = posix.parse(path);
  return types.length > 0 ? types : [{ name, qualifiedName: qualified(packageName, name) }];
}

function nearestFirst(user: JavaSource, sources: readonly JavaSource[]): JavaSource[] {
  const isBeside = ({ path }: JavaSource): boolean => posix.dirname(path) === posix.dirname(user.path);
  return [...sources.filter(isBeside), ...sources.filter((source) => !isBeside(source))];
}

function refersTo(user: JavaSource, type: Pick<JavaType, 'name' | 'qualifiedName'>, home: JavaSource): boolean {
  if (!user.words.has(type.name)) return false;
  if (home.packageName && mentions(user, type.qualifiedName)) return true;
  const imports = user.imports.map(({ name }) => name);
  const hiddenByImport = imports.some((name) => name.endsWith(`.${type.name}`));
  return !hiddenByImport && (home.packageName === user.packageName || imports.includes(`${home.packageName}.*`));
}
