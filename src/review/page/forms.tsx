import type { ComponentChildren, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSession } from './session.ts';

interface FormProps {
  readonly name: string;
  readonly submit?: string;
  onSubmit(): unknown;
  /** It is also sent when the focus leaves it. */
  readonly isUnsaved?: boolean;
  onClose?: (() => void) | undefined;
  readonly children: ComponentChildren;
}

/** One that can be closed takes the focus as it opens, and gives it back. */
export function Form({ name, submit = 'Save', onSubmit, isUnsaved, onClose, children }: FormProps): ComponentChildren {
  const isSending = useRef(false);
  const form = useRef<HTMLFormElement>(null);
  useBorrowedFocus(form, onClose !== undefined);
  const onKeyDown = ({ key, ctrlKey, metaKey, target }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey)) form.current?.requestSubmit();
    if (key !== 'Escape') return;
    if (onClose) onClose();
    else if (target instanceof HTMLElement) target.blur();
  };
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    await onSubmit();
    isSending.current = false;
  };
  const onFocusOut = (event: FocusEvent): void => {
    const stays = event.relatedTarget instanceof Node && form.current?.contains(event.relatedTarget);
    if (isUnsaved && !stays && form.current?.checkValidity()) send(event);
  };
  return (
    <form ref={form} aria-label={name} onSubmit={send} onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      {children}
      <div class="buttons">
        <button type="submit" class={onClose && 'primary'}>
          {submit}
        </button>
        {onClose && (
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}

interface FieldProps {
  readonly label: string;
  readonly value: string;
  onInput(value: string): void;
  readonly isOptional?: boolean | undefined;
  readonly shortcut?: string | undefined;
}

export function PointsField({ label, value, onInput, isOptional, shortcut }: FieldProps): ComponentChildren {
  return (
    <label class="points">
      {label}
      <input
        value={value}
        required={!isOptional}
        autocomplete="off"
        aria-keyshortcuts={shortcut}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

/** Offers the reasons that staff have given so far. */
export function ReasonField({ value, onInput, isOptional }: Omit<FieldProps, 'label'>): ComponentChildren {
  const { reasons } = useSession().overview;
  const id = useId();
  return (
    <label class="reason">
      {isOptional ? 'Reason, if any' : 'Reason, which the student sees'}
      <input
        value={value}
        required={!isOptional}
        list={id}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <datalist id={id}>
        {reasons.map((reason) => (
          <option value={reason} />
        ))}
      </datalist>
    </label>
  );
}

/**
 * What is being typed over a stored value. `seen` is that value as it was when the typing began, so that a change from
 * elsewhere is not overwritten unseen. After a refusal has told of that change, `accept` lets the next try go through.
 */
export function useDraft<Draft, Stored>(
  stored: Stored,
  initial: Draft,
): { draft: Draft; seen: Stored; isFresh: boolean; type(draft: Draft): void; accept(): void; clear(): void } {
  const [typed, setTyped] = useState<{ draft: Draft; seen?: { stored: Stored } | undefined }>();
  return {
    draft: typed ? typed.draft : initial,
    seen: typed?.seen ? typed.seen.stored : stored,
    isFresh: typed?.seen !== undefined,
    type: (draft) => setTyped((old) => ({ draft, seen: old?.seen ?? { stored } })),
    accept: () => setTyped((old) => old && { draft: old.draft }),
    clear: () => setTyped(undefined),
  };
}

function useBorrowedFocus(form: RefObject<HTMLFormElement | null>, isWanted: boolean): void {
  useLayoutEffect(() => {
    if (!isWanted) return;
    const opener = document.activeElement;
    form.current?.querySelector<HTMLElement>('input, textarea')?.focus();
    form.current?.scrollIntoView({ block: 'nearest' });
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
}
