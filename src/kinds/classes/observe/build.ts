import { type Build, compileJava } from '../../../languages/java/compile.ts';
import { buildFailure } from '../../../languages/java/compile-errors.ts';
import { sourcesNeededBy } from '../../../languages/java/needed.ts';
import type { JavaSource } from '../../../languages/java/scan.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Context } from '../../../submission/submission.ts';
import type { CellRole, Role, Roles, StudentClass } from './roles.ts';
import { standInFor } from './stand-in.ts';

/** As many of the handout's classes as compile together. */
export interface ClassesBuild {
  readonly build: Build;
  readonly roles: Roles;
  /** Why a class is not in the build. */
  readonly failures: Readonly<Partial<Record<Role, Failure>>>;
}

const ROLES: readonly Role[] = ['Board', 'ConwayCell', 'FredkinCell', 'GameOfLife'];
const TWINS: readonly (readonly [CellRole, CellRole])[] = [
  ['FredkinCell', 'ConwayCell'],
  ['ConwayCell', 'FredkinCell'],
];

/** Compiles everything at once, which is all that most submissions need, and again without what was to blame. */
export async function buildClasses(
  context: Context,
  roles: Roles,
  sources: readonly JavaSource[],
): Promise<ClassesBuild> {
  const failures: Partial<Record<Role, Failure>> = {};
  for (const role of ROLES.filter((each) => !roles[each])) {
    failures[role] = { reason: 'missing', message: `No class ${role} was handed in.` };
  }
  for (;;) {
    const standing = new Map(ROLES.flatMap((role) => (roles[role] && !failures[role] ? [[role, roles[role]]] : [])));
    const available = await withStandIns(sources, roles, standing);
    const build = await compileJava(
      context,
      [...new Set([...standing.values()].map(({ source }) => source))],
      available,
    );
    if (!build.failure || standing.size === 0 || context.trial) return { build, roles, failures };
    Object.assign(failures, blame(build, standing, available));
  }
}

/** The name under which the JVM knows a class of the build. */
export function binaryName({ build, roles }: ClassesBuild, role: Role): string {
  const { name = role, source } = roles[role] ?? {};
  const prefix = source?.packageName ? `${source.packageName}.` : '';
  const nested = [...build.classes.keys()].find((each) => each.startsWith(prefix) && each.endsWith(`$${name}`));
  // A file with no class has a class's name, but what plays the role is a class inside it.
  return build.classes.has(prefix + name) && !source?.isCompact ? prefix + name : (nested ?? name);
}

async function withStandIns(
  sources: readonly JavaSource[],
  roles: Roles,
  standing: ReadonlyMap<Role, StudentClass>,
): Promise<JavaSource[]> {
  let available = [...sources];
  for (const [role, twinRole] of TWINS) {
    const twin = standing.get(twinRole);
    const standIn = twin && !standing.has(role) && (await standInFor(roles[role]?.name ?? role, twin));
    if (standIn) available = [standIn, ...available.filter((source) => source !== roles[role]?.source)];
  }
  return available;
}

/** Never empty, so each round leaves fewer classes standing. */
function blame(
  { errors = [], failure, sources }: Build,
  standing: ReadonlyMap<Role, StudentClass>,
  available: readonly JavaSource[],
): Partial<Record<Role, Failure>> {
  const errorsIn = (files: readonly JavaSource[]) =>
    errors.filter((error) => files.some(({ path }) => path === error.path));
  for (const [role, twinRole] of TWINS) {
    const [source, twin] = [standing.get(role)?.source, standing.get(twinRole)?.source];
    if (!source || !twin || source.types.length > 1 || source === standing.get('Board')?.source) continue;
    if (twin.words.has(standing.get(role)?.name ?? role)) continue;
    const own = errorsIn([source]);
    if (own.length > 0 && errorsIn([twin]).length === 0) return { [role]: buildFailure(own, sources) };
  }
  const blamed = [...standing].flatMap(([role, { source }]) => {
    const needed = errorsIn(sourcesNeededBy([source], available));
    const students = needed.filter(({ path }) => !path.startsWith('(stand-in)'));
    return students.length > 0 ? [[role, buildFailure(students, sources)]] : [];
  });
  return Object.fromEntries(blamed.length > 0 ? blamed : [...standing.keys()].map((role) => [role, failure]));
}
