import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { comparable } from '../../support/words.ts';
import type { Change, Mark } from '../changes.ts';
import type { StudentData } from '../data.ts';
import { Form, PointsField, ReasonField, useDraft } from './forms.tsx';
import { useSession } from './session.ts';

export interface MarkProps {
  readonly student: StudentData;
  /** A row is written for each. Without any, the form asks for one. */
  readonly items?: readonly string[];
  /** What is being set, such as "the total". */
  readonly name: string;
  readonly label: string;
  readonly usual?: string;
  /** Added to points that lack it. */
  readonly unit?: '%';
  readonly shortcut?: string | undefined;
  onClose?: () => void;
}

/** Writes rows of `adjustments.csv` for one student. A form that is always open needs no reason. */
export function MarkForm(props: MarkProps): ComponentChildren {
  const { student, name, label, usual = '', unit = '', shortcut, onClose } = props;
  const { act } = useSession();
  const [ownItem, setOwnItem] = useState('');
  const items = props.items ?? [ownItem];
  const present = props.items && markOf(student.marks, items[0] ?? '');
  const { draft, seen, isFresh, type, accept, clear } = useDraft(
    student.marks,
    present ?? { points: usual, reason: '' },
  );
  const save = async (): Promise<void> => {
    const after = { ...draft, points: draft.points.trim().endsWith(unit) ? draft.points : draft.points + unit };
    const { folder, name: who } = student.row;
    const changes = items.map(
      (item): Change => ({ kind: 'adjustment', folder, item, before: props.items ? markOf(seen, item) : null, after }),
    );
    const saving = act('save', { label: `${who}: ${ownItem || name}, ${after.points}`, changes });
    if (!onClose) leaveForm(name);
    if (await saving) (onClose ?? clear)();
    else accept();
  };
  return (
    <Form name={name} onSubmit={save} isUnsaved={!onClose && isFresh} onClose={onClose}>
      {!props.items && (
        <label class="reason">
          What it is for
          <input required value={ownItem} onInput={({ currentTarget }) => setOwnItem(currentTarget.value)} />
        </label>
      )}
      <PointsField
        label={label}
        value={draft.points}
        shortcut={shortcut}
        onInput={(points) => type({ ...draft, points })}
      />
      <ReasonField value={draft.reason} isOptional={!onClose} onInput={(reason) => type({ ...draft, reason })} />
    </Form>
  );
}

export function markOf(marks: StudentData['marks'], item: string): Mark | null {
  const found = marks.find((mark) => comparable(mark.item) === comparable(item));
  return found ? { points: found.points, reason: found.reason } : null;
}

/** After the last part the focus leaves the forms, so that `j` goes on to the next student. */
function leaveForm(name: string): void {
  const focused = document.activeElement;
  const form = focused?.closest('form');
  if (form?.getAttribute('aria-label') !== name) return;
  const next = form.nextElementSibling?.querySelector('input');
  if (next) next.focus();
  else if (focused instanceof HTMLElement) focused.blur();
}
