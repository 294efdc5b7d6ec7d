import type { FaultyLine, SourceLine } from '../result/schema.ts';
import type { SourceFile } from '../submission/sources.ts';
import { type Patch, patched } from './edits/code.ts';

/** What one line of the student's has become. */
interface Slot extends SourceLine {
  readonly before: string;
  /** With its line end. Empty once an edit of several lines has taken it into an earlier slot. */
  readonly text: string;
  /** The line at fault, for whose sake this one was changed. */
  readonly owner?: number | undefined;
}

/** The student's files with some edits made. It remembers which line each came from. */
export class Draft {
  private constructor(
    private readonly slots: ReadonlyMap<string, readonly Slot[]>,
    readonly edits: number,
  ) {}

  static of(files: readonly SourceFile[]): Draft {
    const slotsOf = ({ path, text }: SourceFile): Slot[] =>
      text.split(/(?<=\n)/).map((before, index) => ({ file: path, line: index + 1, before, text: before }));
    return new Draft(new Map(files.map((file) => [file.path, slotsOf(file)])), 0);
  }

  get files(): SourceFile[] {
    return [...this.slots].map(([path, slots]) => ({ path, text: slots.map(({ text }) => text).join('') }));
  }

  /** The lines at fault, each with its edit. */
  get places(): FaultyLine[] {
    return [...this.slots.values()].flatMap((slots) =>
      slots
        .filter(
          (slot) =>
            slot.owner === slot.line && slots.some(({ owner, text, before }) => owner === slot.line && text !== before),
        )
        .map(({ file, line }) => {
          const changes = changesIn(slots, line);
          const { before, after } = changes.find((each) => each.line === line) ?? { before: '', after: '' };
          const others = changes.filter((each) => each.line !== line);
          return { file, line, edit: { before, after, ...(others.length > 0 && { others }) } };
        }),
    );
  }

  with(path: string, patches: readonly Patch[]): Draft {
    const slots = [...(this.slots.get(path) ?? [])];
    const starts: number[] = [];
    slots.reduce((start, { text }) => start + (starts.push(start) && text.length), 0);
    const slotAt = (offset: number): number =>
      Math.max(
        0,
        starts.findLastIndex((start, index) => start <= offset && slots[index]?.text !== ''),
      );
    const fault = slotAt(patches.find(({ isAid }) => !isAid)?.start ?? 0) + 1;
    const real = patches.filter(({ start, end, text }) => end > start || text !== '');
    for (const patch of real.toSorted((one, other) => other.start - one.start || other.end - one.end)) {
      const [first, last] = [slotAt(patch.start), slotAt(Math.max(patch.start, patch.end - 1))];
      const covered = slots.slice(first, last + 1);
      const text = patched(covered.map((slot) => slot.text).join(''), [patch], starts[first]);
      const owner = patch.isAid ? (slots[first]?.owner ?? fault) : first + 1;
      slots.splice(
        first,
        covered.length,
        ...covered.map((slot, index) => ({ ...slot, owner, text: index === 0 ? text : '' })),
      );
    }
    return new Draft(new Map(this.slots).set(path, slots), this.edits + 1);
  }

  without({ file, line }: SourceLine): Draft {
    const restored = this.slots
      .get(file)
      ?.map((slot) => (slot.owner === line ? { ...slot, text: slot.before, owner: undefined } : slot));
    return new Draft(new Map(this.slots).set(file, restored ?? []), this.edits);
  }
}

function changesIn(slots: readonly Slot[], owner: number): { line: number; before: string; after: string }[] {
  return slots.flatMap((slot, index) => {
    if (slot.owner !== owner || slot.text === '') return [];
    const next = slots.findIndex(({ text }, at) => at > index && text !== '');
    const before = slots
      .slice(index, next < 0 ? undefined : next)
      .map((each) => each.before)
      .join('');
    return { line: slot.line, before: before.replace(/\n$/, ''), after: slot.text.replace(/\n$/, '') };
  });
}
