import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Prose } from '../../report/html/prose.tsx';
import { counted } from '../../support/words.ts';
import type { Source, StudentData } from '../data.ts';
import { CommentForm, Said } from './comments.tsx';
import { useAnswer } from './session.ts';

const MOST_TABS = 8;
const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, PageUp: -20, PageDown: 20 };

/** The files that were graded. It opens at the first line at fault. */
export function Code({ student }: { student: StudentData }): ComponentChildren {
  const { files, faults, row, gradedAt } = student;
  const [chosen, choose] = useState('');
  const file = files.includes(chosen) ? chosen : files[0];
  if (file === undefined) return <p class="card soft">There are no files to show.</p>;
  const nameOf = (path: string): string => {
    const count = faults.filter((fault) => fault.file === path).length;
    return count > 0 ? `${path} (${counted(count, 'fault')})` : path;
  };
  return (
    <section class="card code" aria-label="Source">
      <div class="files">
        {files.length > MOST_TABS ? (
          <select aria-label="File" value={file} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {files.map((path) => (
              <option value={path}>{nameOf(path)}</option>
            ))}
          </select>
        ) : (
          files.map((path) => (
            <button type="button" class="small" aria-pressed={path === file} onClick={() => choose(path)}>
              {nameOf(path)}
            </button>
          ))
        )}
      </div>
      <File key={`${row.folder}/${file}/${gradedAt}`} student={student} file={file} />
    </section>
  );
}

function File({ student: { row, faults, gradedAt }, file }: { student: StudentData; file: string }): ComponentChildren {
  const { answer, error } = useAnswer<Source>('source', { folder: row.folder, file }, gradedAt);
  const own = faults.filter((fault) => fault.file === file);
  const [writing, setWriting] = useState<number>();
  // Only one number is a stop for Tab, and the arrows move among them.
  const [stop, setStop] = useState(own[0]?.line ?? 1);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const first = box.current?.querySelector<HTMLElement>('.faulty');
    if (box.current && first) box.current.scrollTop = first.offsetTop - box.current.clientHeight / 3;
  }, [answer]);
  if (!answer) return <p class="lines soft">{error}</p>;
  const { lines, picture, notice } = answer;
  const move = (event: KeyboardEvent, from: number): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const to = Math.max(1, Math.min(lines.length, from + step));
    box.current?.querySelectorAll<HTMLElement>('.line-number')[to - 1]?.focus();
  };
  return (
    <div class="lines" ref={box}>
      {picture && <img src={`data:image/png;base64,${picture}`} alt={file} />}
      {lines.map((spans, at) => {
        const line = at + 1;
        const messages = own.filter((fault) => fault.line === line);
        const comments = row.comments.filter((comment) => comment.file === file && comment.line === line);
        const isStop = line === Math.min(stop, lines.length);
        return (
          <div class={messages.length > 0 ? 'line faulty' : 'line'}>
            <button
              type="button"
              class="line-number"
              aria-label={`Comment on line ${line}`}
              aria-keyshortcuts={isStop ? 'l' : undefined}
              tabIndex={isStop ? 0 : -1}
              onFocus={() => setStop(line)}
              onKeyDown={(event) => move(event, line)}
              onClick={() => setWriting(line)}
            >
              {line}
            </button>
            <code>{spans.map(([text, role]) => (role ? <span class={`as-${role}`}>{text}</span> : text))}</code>
            {messages.map(({ message }) => (
              <p class="fault">
                ✗ <Prose text={message} />
              </p>
            ))}
            {comments.map((comment) => (
              <Said row={row} comment={comment} />
            ))}
            {writing === line && <CommentForm row={row} place={{ file, line }} onClose={() => setWriting(undefined)} />}
          </div>
        );
      })}
      {notice && (
        <p class="soft">
          {notice}{' '}
          <a
            download={file.split('/').at(-1)}
            href={['staff', row.folder, 'submission', ...file.split('/')].map(encodeURIComponent).join('/')}
          >
            Save the file
          </a>
        </p>
      )}
    </div>
  );
}
