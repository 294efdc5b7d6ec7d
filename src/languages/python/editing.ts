import { type Editing, oneOf, switchSource } from '../editing.ts';
import { childOf, type SyntaxNode } from '../syntax.ts';

export const editing: Editing = {
  roles: {
    expression: oneOf(`identifier integer true false string call subscript attribute list tuple set dictionary
      expression_list \\w+_operator \\w+_comprehension (parenthesized|conditional)_expression`),
    inner: oneOf(`argument_list keyword_argument slice pair for_in_clause if_clause generator_expression
      interpolation list_splat`),
    statement: oneOf('(expression|return|if|for|while|break|continue|pass|try|with)_statement'),
    block: oneOf('block module'),
    loop: oneOf('for_statement while_statement'),
    function: oneOf('function_definition'),
    call: oneOf('call'),
    subscript: oneOf('subscript'),
    member: oneOf('attribute'),
    number: oneOf('integer'),
    string: oneOf('string'),
    assignment: oneOf('assignment augmented_assignment'),
    declarator: oneOf('parameters pattern_list tuple_pattern (typed_|default_|typed_default_)parameter'),
  },
  words: { and: 'and', or: 'or', not: 'not ', true: 'True', false: 'False', self: 'self.', end: '', elseIf: 'elif' },
  assignmentDeclares: true,
  choice: (condition, yes, no) => `(${yes} if ${condition} else ${no})`,
  branch(condition, yes, no, indent) {
    const deeper = (text: string): string => `\n${indent}${text}`.replaceAll(`\n${indent}`, `\n${indent}    `);
    return `if ${condition}:${deeper(yes)}${no === undefined ? '' : `\n${indent}else:${deeper(no)}`}`;
  },
  together: (statements, indent) => statements.join(`\n${indent}`) || 'pass',
  declaration: (name, value) => `${name} = ${value}`,
  lengthOf: (array) => `len(${array})`,
  copiesOf: (grid) => [`[list(row) for row in ${grid}]`, `${grid}.copy()`],
  deferral: {
    start: 'afterwards = []',
    add(kept, statements, indent) {
      const body = `\n${indent}${statements}`.replaceAll(`\n${indent}`, `\n${indent}    `);
      return `def change(${kept.map((name) => `${name}Now=${name}`).join(', ')}):${body}\n${indent}afterwards.append(change)`;
    },
    run: '[change() for change in afterwards]',
  },
  rewrites,
  mendings,
  switching: {
    terms: () => ({
      chosen: '_lifecheck.chosen',
      among: (first, last) => `${first} <= _lifecheck.chosen <= ${last} and _lifecheck.reach()`,
      turn: '_lifecheck.turn()',
    }),
    before: () => `${switchSource('switch.py')}\n`,
  },
};

function rewrites(node: SyntaxNode): string[] {
  const [left, sign, right] = node.children;
  // Every row of `[row] * n` is the same list.
  if (sign?.type === '*' && left?.type === 'list' && left.children[1]?.type !== 'integer')
    return [`[list(${left.text.slice(1, -1)}) for _ in range(${right?.text})]`];
  if (sign?.type === '/') return [`${left?.text} // ${right?.text}`];
  // Assigning to a parameter does not change the caller's list.
  if (node.type === 'assignment' && left?.type === 'identifier' && right?.type === 'identifier')
    return [`${left.text}[:] = ${right.text}`];
  // One character of a line, where a whole word was meant.
  if (node.type === 'subscript' && right?.type === 'integer' && node.parent?.parent?.text.startsWith('int('))
    return [`${left?.text}.split()[${Math.ceil(Number(right.text) / 2)}]`];
  const isCompared = node.parent?.type === 'comparison_operator' && /^(identifier|subscript)$/.test(node.type);
  const isRead = node.field === 'right' && /argv|input\(|split\(|readline\(/.test(node.text);
  if (isRead || isCompared) return [`int(${node.text})`];
  // A loop that changes the list that it walks through.
  if (node.field === 'right' && node.parent?.type === 'for_statement' && node.type !== 'call')
    return [`list(${node.text})`];
  if (childOf(node, 'function')?.text === 'print' && !/end *=|\(\)$/.test(node.text))
    return [`${node.text.slice(0, -1)}, end=" ")`];
  return childOf(node, 'function')?.text === 'range' ? rangesLike(childOf(node, 'arguments')) : [];
}

function rangesLike(given: SyntaxNode | undefined): string[] {
  const [first, second] = given?.children.filter(({ isNamed }) => isNamed) ?? [];
  return first?.text === '1' && second ? [`range(${second.text.replace(/\s*-\s*1$/, '')})`] : [];
}

function mendings(line: string, previous: string): string[] {
  const above = /^\s*/.exec(previous)?.[0] ?? '';
  const step = above.includes('\t') ? '\t' : '    ';
  const indents = Array.from({ length: above.length / step.length + 2 }, (_, depth) => step.repeat(depth));
  return [
    line.replace(/\bprint\s+(?![\s(])(.*?),\s*$/, 'print($1, end=" ")'),
    line.replace(/\bprint\s+(?![\s(])(.*)/, 'print($1)'),
    line.replace(/^(\s*(?:if|elif|else|for|while|def|class|try|except|with)\b[^#]*?)(?<![:\s])(\s*(?:#.*)?)$/, '$1:$2'),
    line.replace(/\belse\s+if\b/, 'elif'),
    line.replace(/^(\s*(?:if|elif|while)\b.*?[^=!<>])=(?!=)/, '$1=='),
    line.replaceAll('&&', 'and').replaceAll('||', 'or').replace('++', ' += 1'),
    ...[above, ...indents].map((indent) => indent + line.trimStart()),
  ];
}
