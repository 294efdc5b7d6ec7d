import type { ComponentChildren } from 'preact';
import { doesNotFit, placed } from '../../formats/board/pattern.ts';
import { emptyGrid, MAX_SIDE, type Size } from '../../life/grid.ts';
import { LifecheckError } from '../../support/errors.ts';
import { saveBoard } from '../files.ts';
import { useNotifier } from '../notifier.ts';
import { unpacked } from '../packed.ts';
import type { PlayerSession } from '../session.ts';
import { lastDrawn } from '../timeline.ts';
import { WholeNumberField } from '../widgets/whole-number.tsx';
import { type CourseLink, saveFixture } from './save-fixture.ts';
import { UndoTools } from './undo.tsx';

export function BoardTools({ session, course }: { session: PlayerSession; course?: CourseLink }): ComponentChildren {
  const notifier = useNotifier();
  return (
    <section aria-label="Board">
      <UndoTools session={session} />
      <FixtureChoice session={session} />
      {!session.world.size && <SizeFields session={session} />}
      <div class="row even">
        <button type="button" onClick={notifier.chooseFile}>
          Open…
        </button>
        <button type="button" onClick={() => notifier.attempt(() => saveBoard(session, notifier))}>
          Download…
        </button>
        <button type="button" onClick={() => session.replace(emptyGrid(session.timeline.now.grid))}>
          Clear
        </button>
      </div>
      {course && (
        <button type="button" onClick={() => notifier.attempt(() => saveFixture(session, notifier, course))}>
          Save as fixture…
        </button>
      )}
    </section>
  );
}

function FixtureChoice({ session }: { session: PlayerSession }): ComponentChildren {
  const { fixtures } = session.playable;
  const choose = (name: string): void => {
    const fixture = fixtures.find((each) => each.name === name);
    if (!fixture) return;
    session.setRunning(false);
    session.load(unpacked(fixture), name);
  };
  // A fixture that was drawn on is no longer that fixture, and can be chosen again.
  const { name: boardName, unsaved } = session.history.present;
  const isFixture = !unsaved && fixtures.some(({ name }) => name === boardName);
  return (
    <div class="field wide">
      <label for="fixture">Fixture</label>
      <select
        id="fixture"
        value={isFixture ? boardName : ''}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="" disabled>
          Choose one
        </option>
        {fixtures.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A new size keeps what is drawn, in the middle. */
function SizeFields({ session }: { session: PlayerSession }): ComponentChildren {
  const { grid } = lastDrawn(session.timeline);
  const { rows, columns } = grid;
  const resize = (size: Size): void => {
    const resized = placed(grid, size);
    if (!resized) throw new LifecheckError(`The size stays as it is: ${doesNotFit(grid, size)}.`, 'Clear it first.');
    session.replace(resized);
  };
  return (
    <div class="row spread">
      <WholeNumberField
        label="Rows"
        value={rows}
        range={[1, MAX_SIDE]}
        onChange={(rows) => resize({ rows, columns })}
      />
      <WholeNumberField
        label="Columns"
        value={columns}
        range={[1, MAX_SIDE]}
        onChange={(columns) => resize({ rows, columns })}
      />
    </div>
  );
}
