import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { NamedBoard, Playable, PlayerData } from './data.ts';
import { Shelf } from './shelf.ts';
import { Workspace } from './workspace.tsx';

/** The whole page. The address's fragment names the assignment, so that a course site can link to one. */
export function App({ playables: given, opening, token, noCourse }: PlayerData): ComponentChildren {
  const [playables, setPlayables] = useState(given);
  const [exited, setExited] = useState<string>();
  const [restarted, setRestarted] = useState<string>();
  const shelf = useShelf();
  const fragment = useFragment();
  useLayoutEffect(() => setRestarted(undefined), [fragment]);
  const playable =
    playables.find(({ name }) => linkTo(name) === fragment) ?? playables.find(({ name }) => name === opening.playable);
  if (!playable) return undefined;

  const { name } = playable;
  const onSaved = (fixture: NamedBoard): void =>
    setPlayables((all) => all.map((each) => (each.name === name ? withFixture(each, fixture) : each)));
  return (
    <div class="player">
      <header>
        <b>lifecheck</b>
        <nav aria-label="Assignments">
          {playables.map((each) => (
            <a key={each.name} href={linkTo(each.name)} aria-current={each === playable ? 'page' : undefined}>
              {each.name}
            </a>
          ))}
        </nav>
      </header>
      {exited === name ? (
        <Exited restart={() => setExited(undefined)} />
      ) : (
        <Workspace
          key={name}
          playable={playable}
          opening={name === opening.playable ? opening : undefined}
          course={token === undefined ? undefined : { token, onSaved, noCourse }}
          shelf={shelf}
          afresh={restarted === name}
          exit={() => {
            setExited(name);
            setRestarted(name);
          }}
        />
      )}
    </div>
  );
}

/** A page may not close its own tab, so this is what Exit leaves. */
function Exited({ restart }: { restart(): void }): ComponentChildren {
  return (
    <main class="stage">
      <section class="card">
        <h1>The program has exited</h1>
        <p>You can close this tab.</p>
        <button type="button" ref={(button) => button?.focus()} onClick={restart}>
          Open it again
        </button>
      </section>
    </main>
  );
}

/** Where the browser cannot keep unsaved work, it asks before the page is left. */
function useShelf(): Shelf {
  const [shelf] = useState(() => new Shelf());
  useLayoutEffect(() => {
    addEventListener('beforeunload', (event) => shelf.store() || event.preventDefault());
    // A phone may end a page that is out of sight, without a word.
    document.addEventListener('visibilitychange', () => shelf.store());
  }, []);
  return shelf;
}

function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setFragment(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return fragment;
}

function linkTo(name: string): string {
  return `#${encodeURI(name)}`;
}

function withFixture(playable: Playable, fixture: NamedBoard): Playable {
  return { ...playable, fixtures: [...playable.fixtures.filter(({ name }) => name !== fixture.name), fixture] };
}
