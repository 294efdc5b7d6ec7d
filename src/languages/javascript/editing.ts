import { BRACES, type Editing, oneOf, switchSource } from '../editing.ts';
import type { SyntaxNode } from '../syntax.ts';

export const editing: Editing = {
  ...BRACES,
  roles: {
    expression: oneOf(`identifier number true false string template_string array
      (call|subscript|member|binary|unary|ternary|parenthesized|new|non_null|as)_expression`),
    inner: oneOf('arguments template_substitution spread_element'),
    statement: oneOf('(expression|return|if|for|for_in|while|do|break|continue|try)_statement'),
    block: oneOf('statement_block program'),
    loop: oneOf('(for|for_in|while|do)_statement'),
    function: oneOf('function_(declaration|expression) method_definition arrow_function'),
    call: oneOf('call_expression'),
    subscript: oneOf('subscript_expression'),
    member: oneOf('member_expression'),
    number: oneOf('number'),
    string: oneOf('string'),
    assignment: oneOf('(augmented_)?assignment_expression'),
    declarator: oneOf('variable_declarator formal_parameters required_parameter (array|rest)_pattern'),
  },
  declaration: (name, value) => `const ${name} = ${value};`,
  lengthOf: (array) => `${array}.length`,
  copiesOf: (grid) => [`${grid}.map((row) => row.slice())`, `${grid}.slice()`],
  rewrites,
  switching: {
    terms: (file) => ({
      chosen: `lifecheck${file}.chosen`,
      among: (first, last) => `lifecheck${file}.among(${first}, ${last})`,
      turn: `lifecheck${file}.turn()`,
    }),
    before: (file) => switchSource('switch.mjs').replace('export const lifecheck', `const lifecheck${file}`),
  },
};

function rewrites({ type, text, field }: SyntaxNode): string[] {
  // `fill` puts the one array in every row.
  if (type === 'call_expression' && /\.fill\(.*(Array|\[).*\)$/s.test(text))
    return [`${text}.map((row) => row.slice())`];
  return field === 'value' && /argv\[|split\(/.test(text) ? [`Number(${text})`, `${text}.map(Number)`] : [];
}
