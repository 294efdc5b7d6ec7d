import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Prose } from '../../report/html/prose.tsx';
import { describeError } from '../../support/errors.ts';
import { groupedBy } from '../../support/groups.ts';
import { capitalised, clipped, counted } from '../../support/words.ts';
import type { Proposal, Treatment } from '../changes.ts';
import type { Effect, Group } from '../data.ts';
import { post } from './client.ts';
import { Effects } from './effects.tsx';
import { Form, PointsField, ReasonField } from './forms.tsx';
import { hrefOf } from './route.ts';
import { useSession } from './session.ts';

const TREATMENTS: Readonly<Record<Treatment, { name: string; label?: string; usual?: string }>> = {
  deduct: { name: 'Change what it costs', label: 'Points that it costs' },
  accept: { name: 'Accept it: give back the points of its checks', label: 'Share of the points', usual: '100%' },
  add: { name: 'Add or take away points', label: 'Such as 2 or -10%' },
  total: { name: 'Set the total', label: 'Points' },
  stand: { name: 'Let the scores stand, and mark them as looked at' },
};

/** Everyone with the same mistake or cause, to be changed at once. */
export function Groups({ chosen }: { chosen: string | undefined }): ComponentChildren {
  const { groups } = useSession().overview;
  return (
    <div class="narrow">
      <h1>Groups</h1>
      <p class="soft">
        Change the scores of all who have one mistake or cause. You see whose scores move before they do.
      </p>
      {groups.length === 0 && <p class="card">Nobody has a mistake.</p>}
      {[...groupedBy(groups, ({ heading }) => heading)].map(([heading, alike]) => (
        <section>
          <h2 class="section">{heading}</h2>
          {alike.map((group) => (
            <div class="card group" key={group.id}>
              <h3>
                <a
                  href={hrefOf({ view: 'groups', ...(group.id !== chosen && { group: group.id }) })}
                  aria-expanded={group.id === chosen}
                >
                  <span class="count">{counted(group.folders.length, 'submission')}:</span>{' '}
                  <Prose text={capitalised(group.label)} />
                </a>
              </h3>
              {group.id === chosen && <GroupForm group={group} />}
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}

function GroupForm({ group }: { group: Group }): ComponentChildren {
  const { act } = useSession();
  const blank = (treatment: Treatment): Pick<Proposal, 'treatment' | 'points'> => ({
    treatment,
    points: TREATMENTS[treatment].usual ?? '',
  });
  const [proposal, setProposal] = useState({ ...blank(group.treatments[0] ?? 'add'), reason: '' });
  const [preview, setPreview] = useState<{ of: object; effects?: readonly Effect[] | undefined; error?: string }>();
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => void box.current?.closest('.card')?.scrollIntoView({ block: 'nearest' }), []);
  const { name, label } = TREATMENTS[proposal.treatment];
  const show = (): unknown =>
    post<Effect[]>('preview', { group: group.id, ...proposal }).then(
      (effects) => setPreview({ of: proposal, effects }),
      (error) => setPreview({ of: proposal, error: describeError(error) }),
    );
  const apply = async (effects: readonly Effect[]): Promise<void> => {
    const what = `${name}${label ? `, ${proposal.points}` : ''}`;
    const who = `${counted(effects.length, 'submission')} (${clipped(group.label, 60)})`;
    const isSaved = await act('save', { label: `${who}: ${what}`, changes: effects.flatMap(({ changes }) => changes) });
    if (isSaved) setPreview(undefined);
    else show();
  };
  // A preview of other values than those in the form must not be applied.
  const { effects, error } = preview?.of === proposal ? preview : { effects: undefined, error: undefined };
  return (
    <>
      <Form name={group.label} submit="Show whose scores move" onSubmit={show}>
        <fieldset class="whole choices" ref={box}>
          <legend>What to do</legend>
          {group.treatments.map((treatment) => (
            <label>
              <input
                type="radio"
                name="treatment"
                checked={treatment === proposal.treatment}
                onChange={() => setProposal({ ...proposal, ...blank(treatment) })}
              />{' '}
              {TREATMENTS[treatment].name}
            </label>
          ))}
        </fieldset>
        {label && [
          <PointsField
            label={label}
            value={proposal.points}
            onInput={(points) => setProposal({ ...proposal, points })}
          />,
          <ReasonField value={proposal.reason} onInput={(reason) => setProposal({ ...proposal, reason })} />,
        ]}
      </Form>
      {error && (
        <p class="fault" role="alert">
          {error}
        </p>
      )}
      {effects && <Effects effects={effects} onApply={apply} />}
    </>
  );
}
