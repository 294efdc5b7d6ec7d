import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

const KEYS = [
  ['j', 'The next that is left in the queue'],
  ['k', 'The one before'],
  ['d', 'Looked at: let the score stand, and go on'],
  ['t', 'Set the total'],
  ['m', 'Mark the parts by hand'],
  ['c', 'Comment on the whole work'],
  ['l', 'Go to the code. ↑ and ↓ move, and Enter comments on the line'],
  ['u', 'Undo'],
  ['?', 'This list'],
  ['Ctrl+Enter', 'Save a comment'],
  ['Esc', 'Close a form'],
] as const;

/** Each key works the first control that names it in `aria-keyshortcuts`, so no key does what no control can. */
export function Keys(): ComponentChildren {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOn, setOn] = useState(true);
  useEffect(() => {
    if (isOn) addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [isOn]);
  return (
    <>
      <button type="button" class="wide-only" aria-keyshortcuts="?" onClick={() => dialog.current?.showModal()}>
        Keys
      </button>
      <dialog ref={dialog} aria-labelledby="keys-title">
        <h2 id="keys-title">Keys</h2>
        <dl>
          {KEYS.map(([key, meaning]) => [
            <dt>
              <kbd>{key}</kbd>
            </dt>,
            <dd>{meaning}</dd>,
          ])}
        </dl>
        <div class="buttons">
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
          <label>
            <input type="checkbox" checked={isOn} onChange={() => setOn(!isOn)} /> Use the keys of one letter
          </label>
        </div>
      </dialog>
    </>
  );
}

/** Shown on a control. Its name stays its words alone. */
export function Hint({ name }: { name: string }): ComponentChildren {
  return (
    <span class="hint wide-only" aria-hidden="true">
      {name}
    </span>
  );
}

function press(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  const isTyping = target instanceof Element && target.closest('form, dialog, input, textarea, select');
  // A key that is held down may move through the queue, but must not save again and again.
  if (isTyping || ctrlKey || metaKey || altKey || (repeat && !'jk'.includes(key))) return;
  const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches('input, .line-number')) control.focus();
  else control.click();
}
