import { type JavaSource, scanSource } from './scan.ts';

const USUAL_PACKAGES = ['java.util', 'java.util.function', 'java.util.stream', 'java.math'];

/** An online judge puts these imports above a `Solution` class. The lines keep their numbers. */
export async function withJudgeImports(source: JavaSource): Promise<JavaSource> {
  const { path, text, types, imports, packageName } = source;
  // Another package that is imported whole may have a `List` of its own.
  const mayClash = imports.some(({ name }) => name.endsWith('*') && !/^java\.(util|math|io|lang)\./.test(name));
  if (packageName || mayClash || !types.some(({ name }) => name === 'Solution')) return source;
  return scanSource(path, `${USUAL_PACKAGES.map((name) => `import ${name}.*; `).join('')}${text}`);
}
