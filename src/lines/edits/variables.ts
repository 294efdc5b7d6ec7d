import { childOf, type SyntaxNode } from '../../languages/syntax.ts';
import { groupedBy } from '../../support/groups.ts';
import { ancestorsOf, type Code, holds, partsOf } from './code.ts';

interface Definition {
  readonly name: SyntaxNode;
  readonly scope: SyntaxNode;
}

const COPIES = /copy|clone|slice|\[:\]|^list\(|^\[.* for /i;

/** What can be told of a file's variables without types. A name means one thing in the whole file. */
export class Variables {
  /** Where a variable is read or set. `self.size` is one name. */
  readonly uses: readonly SyntaxNode[];
  /** Each variable that is given a value, with that value. */
  readonly settings: readonly [target: SyntaxNode, value: SyntaxNode][];
  readonly grids = new Set<string>();
  private readonly definitions: Map<string, Definition[]>;
  private readonly usesOf: Map<string, SyntaxNode[]>;
  private readonly habits = new Map<string, Set<string>>();

  constructor(private readonly code: Code) {
    const names = code.nodes.filter((node) => this.isName(node));
    const defined = names.filter((name) => this.defines(name));
    this.definitions = groupedBy(
      defined.map((name) => ({ name, scope: this.scopeOf(name) })),
      ({ name }) => name.text,
    );
    this.uses = names.filter((name) => code.isTarget(name) || !defined.includes(name));
    this.usesOf = groupedBy(this.uses, ({ text }) => text);
    for (const [name, uses] of this.usesOf) this.habits.set(name, new Set(uses.map(habitOf)));
    this.settings = this.findSettings();
    this.findGrids(names);
  }

  private findSettings(): [SyntaxNode, SyntaxNode][] {
    return this.code.nodes.flatMap((node) => {
      const isSetting =
        this.code.is(node, 'assignment', 'declarator') && node.children.some(({ type }) => type === '=');
      const [target, value] = [partsOf(node)[0], partsOf(node).at(-1)];
      return isSetting && target && value ? [[target, value] satisfies [SyntaxNode, SyntaxNode]] : [];
    });
  }

  visibleAt(node: SyntaxNode): string[] {
    const home = this.code.around(node, 'function') ?? this.code.root;
    const isVisible = ({ name, scope }: Definition): boolean =>
      holds(scope, node) &&
      ((name.start < node.start && !holds(name.parent ?? name, node)) ||
        !holds(home, scope) ||
        /comprehension|generator/.test(scope.type));
    const isInherited = (name: string): boolean => this.isOwn(name) || this.grids.has(name);
    return [...new Set([...this.definitions.keys(), ...this.usesOf.keys()])].filter(
      (name) => this.definitions.get(name)?.some(isVisible) ?? isInherited(name),
    );
  }

  /** Setting any other would make a new local variable, and so change the program even while the edit is off. */
  canSet(name: string, at: SyntaxNode): boolean {
    if (!this.code.editing.assignmentDeclares || this.isOwn(name)) return true;
    const home = this.code.around(at, 'function') ?? this.code.root;
    return this.definitions.get(name)?.some(({ scope }) => scope === home) ?? false;
  }

  /** The variables that may have been meant in place of this one, the likeliest first. */
  peersOf(use: SyntaxNode): string[] {
    const { text } = use;
    const likeness = (other: string): number => {
      const [mine, theirs] = [this.habits.get(text) ?? new Set(), [...(this.habits.get(other) ?? [])]];
      const shared = theirs.filter((habit) => mine.has(habit)).length;
      const apart = Math.abs(this.lineOf(text, use) - this.lineOf(other, use));
      return shared / (mine.size + theirs.length - shared || 1) + 1 / (2 + apart) + (theirs.length === 0 ? 0.5 : 0);
    };
    return this.visibleAt(use)
      .filter((other) => other !== text && this.shapeOf(other) === this.shapeOf(text))
      .filter((other) => !this.code.isTarget(use) || this.canSet(other, use))
      .map((other) => ({ other, likeness: likeness(other) }))
      .sort((one, other) => other.likeness - one.likeness)
      .map(({ other }) => other);
  }

  /** Where the variable was last brought in before this place. */
  private lineOf(name: string, at: SyntaxNode): number {
    const places = this.definitions.get(name)?.map((each) => each.name) ?? this.usesOf.get(name)?.slice(0, 1) ?? [];
    return (places.findLast(({ line }) => line <= at.line) ?? places[0])?.line ?? 0;
  }

  private shapeOf(name: string): string {
    if (this.grids.has(name)) return 'grid';
    const { name: defined } = this.definitions.get(this.bare(name))?.[0] ?? {};
    const declared = childOf(defined?.parent, 'type') ?? childOf(defined?.parent?.parent, 'type');
    if (declared && !/^(var|auto|size_t|int)$/.test(declared.text) && !this.code.editing.assignmentDeclares)
      return declared.text;
    const isHolder = (use: SyntaxNode): boolean =>
      this.code.is(use.parent, 'subscript', 'member', 'call') && use.parent?.start === use.start;
    return this.usesOf.get(name)?.some(isHolder) ? 'holder' : 'plain';
  }

  private findGrids(names: readonly SyntaxNode[]): void {
    const { code, grids } = this;
    for (const cell of code.all('subscript')) {
      const [array, ...indices] = partsOf(cell);
      grids.add((code.cellOf(cell)?.[0] ?? (indices.length === 2 ? array : undefined))?.text ?? '');
    }
    for (const name of names) {
      const type = childOf(name.parent, 'type') ?? childOf(name.parent?.parent, 'type');
      if (name.field === 'name' && /\[\]\s*\[\]/.test(type?.text ?? '')) grids.add(name.text);
    }
    const { settings } = this;
    for (const [target, value] of [...settings, ...settings].filter(([target]) => names.includes(target))) {
      const isCopy = COPIES.test(value.text) && names.some((name) => holds(value, name) && grids.has(name.text));
      if (grids.has(value.text) || isCopy || /^\[\s*\[/.test(value.text)) grids.add(target.text);
      if (grids.has(target.text) && names.includes(value)) grids.add(value.text);
    }
    for (const { text } of names) if (grids.has(this.bare(text))) grids.add(text);
    for (const grid of grids) if (!names.some(({ text }) => text === grid)) grids.delete(grid);
  }

  private isName(node: SyntaxNode): boolean {
    const { parent, field, text } = node;
    const isCalled = field === 'function' || (field === 'name' && !this.code.is(parent, 'declarator', 'loop'));
    if (isCalled || `${text}.` === this.code.editing.words.self) return false;
    if (this.code.is(node, 'member')) return this.isOwn(text) && /^\w+$/.test(this.bare(text));
    const isMemberName = this.code.is(parent, 'member') && parent?.start !== node.start;
    return (
      node.type === 'identifier' &&
      !isMemberName &&
      !/import|dotted|scoped|function_declarator|switch_label|enum_constant/.test(parent?.type ?? '')
    );
  }

  private defines(name: SyntaxNode): boolean {
    const { parent, field } = name;
    if (name.type !== 'identifier') return false;
    if (/^parameters?$/.test(field ?? '') || /parameters$/.test(parent?.type ?? '')) return true;
    if (this.code.is(parent, 'declarator')) return field !== 'value' && field !== 'size';
    if (this.code.is(parent, 'loop') || parent?.type === 'for_in_clause') return field === 'left' || field === 'name';
    return this.code.editing.assignmentDeclares && this.code.isTarget(name);
  }

  private scopeOf(name: SyntaxNode): SyntaxNode {
    const { code } = this;
    const isScope = (node: SyntaxNode): boolean =>
      /comprehension|generator/.test(node.type) ||
      code.is(node, 'function') ||
      (!code.editing.assignmentDeclares && code.is(node, 'block', 'loop'));
    return ancestorsOf(name).find(isScope) ?? code.root;
  }

  private isOwn(name: string): boolean {
    return name.startsWith(this.code.editing.words.self);
  }

  private bare(name: string): string {
    return this.isOwn(name) ? name.slice(this.code.editing.words.self.length) : name;
  }
}

/** How a variable is used here. Those that are used alike are the ones that get mixed up. */
function habitOf({ parent, field }: SyntaxNode): string {
  return `${parent?.type} ${field} ${parent?.children.find(({ isNamed }) => !isNamed)?.type}`;
}
