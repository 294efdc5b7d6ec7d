import { BRACES, type Editing, oneOf, switchSource } from '../editing.ts';

export const editing: Editing = {
  ...BRACES,
  words: { ...BRACES.words, self: 'this->' },
  roles: {
    expression: oneOf(`identifier true false (number|string|char)_literal
      (call|subscript|field|binary|unary|conditional|parenthesized|cast|pointer)_expression`),
    inner: oneOf('(subscript_)?argument_list'),
    statement: oneOf('(expression|return|if|for|while|do|break|continue)_statement for_range_loop'),
    block: oneOf('compound_statement'),
    loop: oneOf('(for|while|do)_statement for_range_loop'),
    function: oneOf('function_definition'),
    call: oneOf('call_expression'),
    subscript: oneOf('subscript_expression'),
    member: oneOf('field_expression'),
    number: oneOf('number_literal'),
    string: oneOf('(string|char)_literal'),
    assignment: oneOf('assignment_expression'),
    declarator: oneOf('(init|array|pointer|reference)_declarator (parameter_)?declaration'),
  },
  declaration: (name, value) => `auto ${name} = ${value};`,
  // A vector is copied by assigning it, and a C array by no expression at all.
  copiesOf: (grid) => [grid],
  switching: {
    terms: () => ({
      chosen: 'lifecheck_chosen()',
      among: (first, last) => `lifecheck_among(${first}, ${last})`,
      turn: 'lifecheck_turn()',
    }),
    before: () => switchSource('switch.h'),
  },
};
