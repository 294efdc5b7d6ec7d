import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { commentPlace } from '../../report/class/wording.ts';
import type { ClassRow, Comment } from '../../result/class.ts';
import { clipped } from '../../support/words.ts';
import type { Change } from '../changes.ts';
import { Form } from './forms.tsx';
import { Hint } from './keys.tsx';
import { useSession } from './session.ts';

const MOST_OFFERED = 5;

type Place = Pick<Comment, 'file' | 'line'>;

/** All of a student's comments, wherever they are. */
export function Comments({ row }: { row: ClassRow }): ComponentChildren {
  const [isWriting, setWriting] = useState(false);
  return (
    <section class="card" id="student-comments">
      <div class="toolbar">
        <h2>Comments</h2>
        <button type="button" class="small" aria-keyshortcuts="c" onClick={() => setWriting(true)}>
          Comment on the whole work
          <Hint name="c" />
        </button>
      </div>
      {row.comments.length === 0 && !isWriting && <p class="soft">To comment on a line, press its number.</p>}
      {row.comments.map((comment) => (
        <Said key={JSON.stringify([comment.file, comment.line])} row={row} comment={comment} showsPlace />
      ))}
      {isWriting && <CommentForm row={row} place={{}} onClose={() => setWriting(false)} />}
    </section>
  );
}

export function Said({
  row,
  comment,
  showsPlace,
}: {
  row: ClassRow;
  comment: Comment;
  showsPlace?: boolean;
}): ComponentChildren {
  const { act } = useSession();
  const [isEditing, setEditing] = useState(false);
  const { text, ...place } = comment;
  if (isEditing) return <CommentForm row={row} place={place} text={text} onClose={() => setEditing(false)} />;
  const short = clipped(text, 30);
  return (
    <div class="said">
      <p class="grow">
        {showsPlace && place.file && <b>{commentPlace(comment)}: </b>}
        {text}
      </p>
      <button type="button" class="small" aria-label={`Edit the comment ${short}`} onClick={() => setEditing(true)}>
        Edit
      </button>
      <button
        type="button"
        class="small"
        aria-label={`Remove the comment ${short}`}
        title="Remove"
        onClick={() => act('save', saving(row, place, text, null))}
      >
        ✕
      </button>
    </div>
  );
}

interface CommentProps {
  readonly row: ClassRow;
  readonly place: Place;
  readonly text?: string;
  onClose(): void;
}

/** Below the box stand the comments given so far that hold the words typed. */
export function CommentForm({ row, place, text, onClose }: CommentProps): ComponentChildren {
  const { overview, act } = useSession();
  const [seen] = useState(text ?? null);
  const [draft, setDraft] = useState(text ?? '');
  const box = useRef<HTMLTextAreaElement>(null);
  const words = draft.toLowerCase().split(/\s+/);
  const offered = overview.comments
    .filter((other) => other !== draft && words.every((word) => other.toLowerCase().includes(word)))
    .slice(0, MOST_OFFERED);
  const save = async (): Promise<void> => {
    if (await act('save', saving(row, place, seen, draft))) onClose();
  };
  const reuse = (other: string): void => {
    setDraft(other);
    box.current?.focus();
  };
  const name = `Comment on ${commentPlace({ ...place, text: '' }) || 'the whole work'}`;
  return (
    <Form name={name} onSubmit={save} onClose={onClose}>
      <label class="whole">
        {name}
        <textarea
          ref={box}
          required
          rows={3}
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
      </label>
      {offered.length > 0 && (
        <fieldset class="whole reuse">
          <legend>Use again</legend>
          {offered.map((other) => (
            <button type="button" class="small" onClick={() => reuse(other)}>
              {clipped(other, 120)}
            </button>
          ))}
        </fieldset>
      )}
    </Form>
  );
}

function saving({ name, folder }: ClassRow, place: Place, before: string | null, after: string | null): object {
  const change: Change = { kind: 'comment', folder, ...place, before, after };
  const what = after === null ? 'comment removed' : 'comment';
  return { label: `${name}: ${what}, “${clipped(after ?? before ?? '', 60)}”`, changes: [change] };
}
