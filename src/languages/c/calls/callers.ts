import type { Declared, Parameter } from './declarations.ts';
import type { ClassMember, Outline, OutlinedClass } from './outline.ts';

/** One way to call one declaration. A parameter with a default gives two. */
export interface Caller {
  readonly declared: Declared | ClassMember;
  readonly parameters: readonly Parameter[];
  /** The class whose object it makes or uses. */
  readonly of?: OutlinedClass | undefined;
  readonly isConstructor?: boolean;
}

/** Every file of ours that lies among the student's starts with this. */
export const OURS = 'lifecheck-';

/**
 * C and C++ have no reflection, so a caller is written out, the compiler describes its types, and the driver fills them.
 * Callers for what the settings name, and for the fields of its classes. Anything else may need a library that is not
 * here, or have a type that cannot be described.
 */
export function callersFor({ functions, classes }: Outline, isNamed: (name: string) => boolean): Caller[] {
  const asked = ({ name }: { name: string }): boolean => isNamed(name);
  const named = classes.filter(asked);
  const wrappers = classes.filter(({ members }) => members.some((each) => each.parameters && asked(each)));
  return [
    ...functions.filter(asked).flatMap((declared) => ways({ declared })),
    ...[...new Set([...named, ...wrappers])].flatMap((of) => [
      ...of.constructors.flatMap((declared) => ways({ declared, of, isConstructor: true })),
      ...of.members
        .filter((member) => (member.parameters ? asked(member) : named.includes(of) && !member.isStatic))
        .flatMap((declared) => ways({ declared, of })),
    ]),
  ];
}

function ways(caller: Omit<Caller, 'parameters'>): Caller[] {
  const { parameters = [] } = caller.declared;
  const least = parameters.filter(({ isOptional }) => !isOptional).length;
  return Array.from({ length: parameters.length - least + 1 }, (_, more) => ({
    ...caller,
    parameters: parameters.slice(0, least + more),
  }));
}

const FIRST_LINE = 7;

export function callerAtLine(line: number): number {
  return line - FIRST_LINE;
}

/**
 * The file that is compiled in place of the student's. It includes that one, so static functions can be reached. Each
 * caller has a line to itself, by which one that the compiler refuses is known. The macros are in drivers/c/calls.
 */
export function callersText(path: string, callers: readonly (Caller | undefined)[], isCpp: boolean): string {
  const lines = callers.map((caller, index) => caller && (isCpp ? inCpp : inC)(caller, `lifecheck_caller_${index}`));
  return [
    `#include "${OURS}calls.${isCpp ? 'hpp' : 'h'}"`,
    '#ifdef LIFECHECK_JUDGE',
    `#include "${OURS}judge.h"`,
    '#endif',
    `#include "${path}"`,
    '#undef int',
    ...lines.map((line) => line?.text ?? ''),
    `void (*const lifecheck_callers[])(void) = {${[...lines.map((line) => line?.address ?? 0), 0].join(', ')}};`,
    `const int lifecheck_caller_count = ${callers.length};`,
    `#include "${OURS}flush.h"\n`,
  ].join('\n');
}

interface Line {
  readonly text: string;
  readonly address: string;
}

function inC({ declared, parameters }: Caller, name: string): Line {
  const declarations = parameters.map(({ name: own, type }, index) => {
    const isLength = parameters.slice(index + 1).some((later) => later.type.split(' ').includes(own));
    const variable = isLength ? ` long ${own} = lifecheck_number(${index});` : '';
    return `LIFECHECK_PARAMETER(${index}, ${type.replace('[ ]', '[0]')})${variable}`;
  });
  const call = `LIFECHECK_CALL(${declared.name}(${argumentList(parameters)}))`;
  return { text: `static void ${name}(void) { ${declarations.join(' ')} ${call} }`, address: name };
}

/** It stands in the declaration's namespace and extends its class, where the types mean what the student meant. */
function inCpp({ declared, parameters, of, isConstructor }: Caller, name: string): Line {
  const { namespaces } = of ?? declared;
  const scope = ['', ...namespaces.filter(Boolean)].join('::');
  const given = argumentList(parameters);
  const callee =
    'declaredIn' in declared
      ? `LIFECHECK_OBJECT(${declared.declaredIn})->${declared.name}`
      : `${scope}::${declared.name}`;
  const body = [
    `typedef ${of?.fullName ?? '::lifecheck::no_class'} lifecheck_own;`,
    ...parameters.map(({ type }, index) => `LIFECHECK_PARAMETER(${index}, ${type})`),
    isConstructor ? `LIFECHECK_NEW(${given})` : `LIFECHECK_CALL(${callee}${declared.parameters ? `(${given})` : ''})`,
  ];
  const base = of && !of.isFinal ? ` : ${of.fullName}` : '';
  const struct = `struct ${name}${base} { static void lifecheck_call() { ${body.join(' ')} } };`;
  return {
    text: namespaces.reduceRight((inner, each) => `namespace ${each} { ${inner} }`, struct),
    address: `${scope}::${name}::lifecheck_call`,
  };
}

function argumentList(parameters: readonly Parameter[]): string {
  return parameters.map((_, index) => `LIFECHECK_ARGUMENT(${index})`).join(', ');
}
