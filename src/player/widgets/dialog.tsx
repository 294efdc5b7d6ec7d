import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Question {
  readonly title: string;
  readonly text?: string | undefined;
  /** Without a field, the question is one of yes or no. */
  readonly field?: Field;
  /** Radio buttons under the field. The first is chosen at the start. */
  readonly choices?: readonly Choice[];
  /** The text of the button that agrees. */
  readonly accept?: string;
}

interface Choice {
  readonly label: string;
  choose(): void;
}

interface Field {
  readonly label: string;
  readonly initial: string;
  /** Why an answer will not do. While there is one, the dialog asks again. */
  objection(answer: string): string | undefined;
}

interface Asking {
  readonly question: Question;
  answer(text: string | undefined): void;
}

/** A function that asks, and the dialog to put on the page. */
export function useDialog(): [(question: Question) => Promise<string | undefined>, ComponentChildren] {
  const [asking, setAsking] = useState<Asking>();
  const ask = (question: Question): Promise<string | undefined> =>
    new Promise((resolve) => {
      const answer = (text: string | undefined): void => {
        setAsking(undefined);
        resolve(text);
      };
      setAsking({ question, answer });
    });
  return [ask, asking && <Dialog key={asking} {...asking} />];
}

function Dialog({ question: { title, text, field, choices, accept = 'OK' }, answer }: Asking): ComponentChildren {
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [objection, setObjection] = useState<string>();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    input.current?.select();
  }, []);

  const finish = (reply?: string): void => {
    // Closing it, before it leaves the page, hands the focus back to where it was.
    dialog.current?.close();
    answer(reply);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const reply = input.current?.value.trim() ?? '';
    const found = field?.objection(reply);
    setObjection(found);
    if (found === undefined) finish(reply);
    else input.current?.select();
  };

  return (
    <dialog ref={dialog} aria-label={title} onCancel={() => finish()}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        {field && (
          <label>
            {field.label}
            <input ref={input} type="text" defaultValue={field.initial} aria-invalid={objection !== undefined} />
          </label>
        )}
        {choices?.map(({ label, choose }, index) => (
          <label key={label} class="choice">
            <input type="radio" name="choice" defaultChecked={index === 0} onChange={choose} /> {label}
          </label>
        ))}
        {text && <p class={field && 'soft'}>{text}</p>}
        {objection && (
          <p class="objection" role="alert">
            {objection}
          </p>
        )}
        <div class="row end">
          <button type="button" onClick={() => finish()}>
            Cancel
          </button>
          <button type="submit" class="primary">
            {accept}
          </button>
        </div>
      </form>
    </dialog>
  );
}
