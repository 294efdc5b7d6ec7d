import type { Declarations, Declared, DeclaredClass } from './declarations.ts';

/** What the file that is called can reach: its own declarations and those of its headers. */
export interface Outline {
  readonly functions: readonly Declared[];
  readonly classes: readonly OutlinedClass[];
  /** Names that may be functions, though no declaration of them is in reach. */
  readonly unread: readonly string[];
}

export interface OutlinedClass extends DeclaredClass {
  readonly ancestors: readonly string[];
  readonly constructors: readonly Declared[];
  /** Methods and fields, its own before those that it inherits. */
  readonly members: readonly ClassMember[];
}

export interface ClassMember extends Declared {
  /** The full name of the class that declares it. */
  readonly declaredIn: string;
}

/** A prototype counts only if one of the files defines it. Until then the student has not written that member. */
export function outlineOf(reached: readonly Declarations[], all: readonly Declarations[]): Outline {
  const definitions = all.flatMap(({ functions }) => functions).filter(({ isWhole }) => isWhole);
  const unread = all.flatMap((each) => each.unread);
  const classes = reached.flatMap((each) => each.classes);
  const written = (declared: Declared): Declared[] => {
    const { name, owner, parameters } = declared;
    if (declared.isWhole) return [declared];
    const definition = definitions.find(
      (each) =>
        each.name === name && (owner ?? each.owner) === each.owner && each.parameters?.length === parameters?.length,
    );
    if (!definition) return unread.includes(name) ? [declared] : [];
    const named = parameters?.map((each, at) => ({
      ...each,
      name: each.name || definition.parameters?.[at]?.name || '',
    }));
    return [{ ...declared, parameters: named }];
  };
  const lineageOf = (own: DeclaredClass): DeclaredClass[] => {
    const lineage = new Set([own]);
    for (const { bases } of lineage) for (const base of classes) if (bases.includes(base.name)) lineage.add(base);
    return [...lineage];
  };
  const constructorsOf = ({ name, members }: DeclaredClass): Declared[] => members.filter((each) => each.name === name);
  return {
    functions: reached
      .flatMap(({ functions }) => functions)
      .filter(({ owner }) => owner === undefined)
      .sort((one, other) => Number(other.isWhole) - Number(one.isWhole))
      .flatMap(written),
    classes: classes.map((own) => {
      const lineage = lineageOf(own);
      const implicit = { ...own, owner: own.name, parameters: [], isWhole: true, isStatic: false };
      const declared = constructorsOf(own).length > 0 ? constructorsOf(own) : [implicit];
      const inherited = own.inheritsConstructors ? lineage.slice(1).flatMap(constructorsOf) : [];
      return {
        ...own,
        ancestors: [...new Set(lineage.flatMap(({ bases }) => bases))],
        constructors: own.isAbstract ? [] : [...declared, ...inherited].flatMap(written).filter(isNoCopy),
        members: lineage.flatMap(({ name, fullName, members }) =>
          members
            .filter((each) => each.name !== name)
            .flatMap(written)
            .map((each) => ({ ...each, declaredIn: fullName })),
        ),
      };
    }),
    unread: [
      ...reached.flatMap((each) => each.unread),
      ...definitions.flatMap(({ name, owner }) => (owner ? [] : name)),
    ],
  };
}

function isNoCopy({ name, parameters = [] }: Declared): boolean {
  return !parameters.some(({ type }) => type.split(' ').includes(name));
}
