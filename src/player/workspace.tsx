import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { requireBoardFileSize } from '../formats/board/parse.ts';
import type { Opening, Playable } from './data.ts';
import { useDroppedFile } from './drop.ts';
import { openBoard } from './files.ts';
import { readResultFile } from './mistake/diagnosed.ts';
import type { Exhibit } from './mistake/exhibit.ts';
import { MistakeStage } from './mistake/stage.tsx';
import { type Notifier, NotifierContext } from './notifier.ts';
import { PROGRAMS } from './programs/index.ts';
import { useSession } from './session.ts';
import type { Shelf } from './shelf.ts';
import { BoardTools } from './tools/board.tsx';
import { ColourTools } from './tools/colours.tsx';
import { MistakeChoice } from './tools/mistakes.tsx';
import type { CourseLink } from './tools/save-fixture.ts';
import { TimeTools } from './tools/time.tsx';
import { ViewTools } from './tools/view.tsx';
import { useDialog } from './widgets/dialog.tsx';
import { useNotice } from './widgets/notice.tsx';

interface Props {
  readonly playable: Playable;
  readonly opening: Opening | undefined;
  readonly course: CourseLink | undefined;
  readonly shelf: Shelf;
  /** The program was ended with Exit, and is opened again. */
  readonly afresh: boolean;
  exit(): void;
}

/** One assignment's program, with the tools that all three share. */
export function Workspace({ playable, opening, course, shelf, afresh, exit }: Props): ComponentChildren {
  const program = PROGRAMS[playable.program];
  const [diagnosed, setDiagnosed] = useState(opening?.exhibits ?? []);
  const [exhibit, setExhibit] = useState(diagnosed[0]);
  const beginning = { ...program, running: program.running && !exhibit, afresh };
  const session = useSession(playable, beginning, shelf, opening?.board);
  const [ask, dialog] = useDialog();
  const [attempt, notice] = useNotice();
  const fileInput = useRef<HTMLInputElement>(null);
  const notifier: Notifier = { ask, attempt, chooseFile: () => fileInput.current?.click() };

  const show = (next: Exhibit | undefined): void => {
    session.setRunning(false);
    setExhibit(next);
  };
  const open = async (file: File): Promise<string | undefined> => {
    requireBoardFileSize(file.name, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!/\.json$/i.test(file.name)) {
      const message = openBoard(bytes, file.name, session);
      show(undefined);
      return message;
    }
    const { exhibits } = readResultFile(bytes, file.name);
    setDiagnosed(exhibits);
    show(exhibits[0]);
    return undefined;
  };
  const openChosen = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) attempt(() => open(file));
    // Otherwise choosing the same file again, once it is mended, would be no change.
    input.value = '';
  };
  const fileIsHeld = useDroppedFile((file) => attempt(() => open(file)));

  return (
    <NotifierContext.Provider value={notifier}>
      <main class={fileIsHeld ? 'stage awaiting-drop' : 'stage'}>
        <div hidden={exhibit !== undefined}>
          <program.Window session={session} exit={exit} />
        </div>
        {exhibit && <MistakeStage exhibit={exhibit} session={session} close={() => show(undefined)} />}
      </main>
      <aside class="tools" aria-label="Tools">
        {!exhibit && <TimeTools session={session} />}
        {!exhibit && <ViewTools session={session} />}
        <ColourTools session={session} />
        {!exhibit && <BoardTools session={session} course={course} />}
        <MistakeChoice session={session} diagnosed={diagnosed} shown={exhibit} show={show} />
        <p class="soft help">
          Drop a board, RLE, .cells or result.json file on the page. Keys: <kbd>P</kbd> runs and stops, <kbd>B</kbd> and{' '}
          <kbd>F</kbd> step, <kbd>+</kbd> and <kbd>-</kbd> zoom, <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes.
        </p>
      </aside>
      <input
        ref={fileInput}
        type="file"
        aria-label="File to open"
        hidden
        onChange={(event) => openChosen(event.currentTarget)}
      />
      {notice}
      {dialog}
    </NotifierContext.Provider>
  );
}
