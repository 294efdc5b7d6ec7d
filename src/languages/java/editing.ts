import { BRACES, type Editing, oneOf, switchSource } from '../editing.ts';
import { childOf, type SyntaxNode } from '../syntax.ts';

/** Each file has its own. Drivers pass over a class with such a name, as they do over an anonymous one. */
const switchOf = (file: number): string => `Switch$${file}`;

export const editing: Editing = {
  ...BRACES,
  roles: {
    expression: oneOf(`identifier decimal_integer_literal true false (string|character)_literal method_invocation
      array_access field_access (binary|unary|ternary|parenthesized|cast|array_creation|object_creation)_expression`),
    inner: oneOf('argument_list dimensions_expr'),
    statement: oneOf('(expression|return|if|for|enhanced_for|while|do|break|continue|try)_statement'),
    block: oneOf('block constructor_body'),
    loop: oneOf('(for|enhanced_for|while|do)_statement'),
    function: oneOf('(method|constructor)_declaration'),
    call: oneOf('method_invocation'),
    subscript: oneOf('array_access'),
    member: oneOf('field_access'),
    number: oneOf('decimal_integer_literal'),
    string: oneOf('(string|character)_literal'),
    assignment: oneOf('assignment_expression'),
    declarator: oneOf('variable_declarator formal_parameter'),
  },
  declaration: (name, value) => `var ${name} = ${value};`,
  lengthOf: (array) => `${array}.length`,
  copiesOf: (grid) => [
    `java.util.Arrays.stream(${grid}).map(eachRow -> eachRow.clone()).toList().toArray(${grid}.clone())`,
    `${grid}.clone()`,
  ],
  deferral: {
    start: 'var afterwards = new java.util.ArrayList<Runnable>();',
    add: (kept, statements) =>
      `${kept.map((name) => `var ${name}Now = ${name}; `).join('')}afterwards.add(() -> { ${statements} });`,
    run: 'afterwards.forEach(Runnable::run);',
  },
  rewrites,
  mendings: (line) => [
    line.replace(/\.(length|size)\(\)/g, '.length'),
    line.replace(/\.(length|size)\b(?!\()/g, '.$1()'),
    line.replace(/\.length\b(\(\))?/g, '.size()'),
    line.replace(/\b((?:if|while)\b.*?[^=!<>])=(?!=)/, '$1=='),
  ],
  switching: {
    terms: (file) => ({
      chosen: `${switchOf(file)}.CHOSEN`,
      among: (first, last) => `${switchOf(file)}.among(${first}, ${last})`,
      turn: `${switchOf(file)}.turn()`,
    }),
    after: (file) => switchSource('Switch.java').replace('class Switch', () => `class ${switchOf(file)}`),
    adapt: (text, file) =>
      text.replace(/(?<![\w.])(?:System(?=\.exit\()|(?:Thread|TimeUnit\.\w+)(?=\.sleep\())/g, () => switchOf(file)),
  },
};

function rewrites(node: SyntaxNode): string[] {
  const [left, right] = [childOf(node, 'left'), childOf(node, 'right')];
  const sign = childOf(node, 'operator')?.type;
  if (right?.type !== 'string_literal' || (sign !== '==' && sign !== '!=')) return [];
  return [`${sign === '!=' ? '!' : ''}${left?.text}.equals(${right.text})`];
}
