import type { ComponentChildren } from 'preact';
import type { MarkedFile, ShownPair, Stretch } from '../../result/similarity.ts';
import { htmlPage } from '../html/shell.tsx';
import type { Named } from './links.tsx';
import { NO_PROOF } from './similar.tsx';

/** The ids of a side's passages start with `own`. */
interface Anchors {
  readonly own: string;
  readonly other: string;
}

/** Two submissions side by side. Each side scrolls by itself, and needs no script. */
export function pairPage(pair: ShownPair, [left, right]: readonly [MarkedFile[], MarkedFile[]]): Promise<string> {
  const { first, second, similarity, mistakes } = pair;
  return htmlPage({
    title: `${first.name} and ${second.name}, side by side`,
    styles: ['pair.css'],
    body: (
      <main>
        <header>
          <p class="soft">
            For staff only · <a href="../index.html#similar">the class</a>
          </p>
          <h1>Similarity {similarity.toFixed(2)}</h1>
          {mistakes.length > 0 && <p>Both make a mistake that is rare in this class: {mistakes.join('; ')}.</p>}
          <p class="soft">
            The marked passages are in both, apart from names, comments and layout. Starter code, and what most of the
            class has, is not marked. {NO_PROOF}
          </p>
        </header>
        <div class="sides">
          <Side student={first} files={left} anchors={{ own: 'first', other: 'second' }} />
          <Side student={second} files={right} anchors={{ own: 'second', other: 'first' }} />
        </div>
      </main>
    ),
  });
}

function Side(props: { student: Named; files: readonly MarkedFile[]; anchors: Anchors }): ComponentChildren {
  const { student, files, anchors } = props;
  const isMarked = ({ stretches }: MarkedFile): boolean => stretches.some(({ shared }) => shared);
  return (
    <section class="card">
      <h2>
        <a href={`../staff/${encodeURIComponent(student.folder)}/index.html`}>
          <bdi>{student.name}</bdi>
        </a>
      </h2>
      <div class="files">
        {files.map((file) => (
          <details open={isMarked(file)}>
            <summary>{file.path}</summary>
            {file.stretches.map((stretch) => (
              <Lines stretch={stretch} anchors={anchors} />
            ))}
          </details>
        ))}
      </div>
    </section>
  );
}

function Lines({ stretch, anchors }: { stretch: Stretch; anchors: Anchors }): ComponentChildren {
  const { firstLine, lines, shared } = stretch;
  return (
    <div class={shared && 'shared'} id={shared && `${anchors.own}-${shared.number}`}>
      {shared?.twin !== undefined && <a href={`#${anchors.other}-${shared.twin}`}>find in the other</a>}
      {lines.map((line, at) => (
        <code data-line={firstLine + at}>{line}</code>
      ))}
    </div>
  );
}
