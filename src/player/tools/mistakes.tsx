import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { commonExhibit, commonMistakesIn } from '../mistake/common.ts';
import type { Exhibit } from '../mistake/exhibit.ts';
import { type PlayerSession, shownStart } from '../session.ts';

interface Props {
  readonly session: PlayerSession;
  /** From results that have been opened. */
  readonly diagnosed: readonly Exhibit[];
  readonly shown: Exhibit | undefined;
  show(exhibit: Exhibit | undefined): void;
}

export function MistakeChoice({ session, diagnosed, shown, show }: Props): ComponentChildren {
  const { world, playable, timeline } = session;
  const common = useMemo(() => commonMistakesIn(world, playable.palette, timeline.cellType), [timeline.cellType]);
  const choose = (title: string): void => {
    const mistake = common.find((each) => each.title === title);
    show(
      mistake
        ? commonExhibit(mistake, shownStart(session), session.world)
        : diagnosed.find((each) => each.title === title),
    );
  };
  const options = (some: readonly { title: string }[]): ComponentChildren =>
    some.map(({ title }) => (
      <option key={title} value={title}>
        {title}
      </option>
    ));
  return (
    <section aria-label="Mistakes">
      <label for="mistake">Show a mistake</label>
      <select id="mistake" value={shown?.title ?? ''} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        <option value="">None</option>
        {diagnosed.length > 0 && <optgroup label="Diagnosed">{options(diagnosed)}</optgroup>}
        <optgroup label="Common">{options(common)}</optgroup>
      </select>
    </section>
  );
}
