import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { fraction } from '../../report/account/wording.ts';
import { MISTAKE_ITEM } from '../../result/class-statistics.ts';
import { rounded } from '../../result/score.ts';
import { groupedBy } from '../../support/groups.ts';
import { capitalised } from '../../support/words.ts';
import type { Change } from '../changes.ts';
import type { StudentData } from '../data.ts';
import { Hint } from './keys.tsx';
import { MarkForm, type MarkProps, markOf } from './mark-form.tsx';
import { useSession } from './session.ts';

/** The score, item by item. */
export function Score({ student }: { student: StudentData }): ComponentChildren {
  const { row, result, marks } = student;
  const { points, byHand = [] } = result;
  const others = marks.filter(({ item }) => !result.deductions?.some(({ key }) => item === MISTAKE_ITEM + key));
  // The due date gives these, and a row of the same name takes their place.
  const penalties = row.adjustments.filter(({ item }) => !markOf(marks, item));
  const firstToMark = row.toMark[0] ?? byHand[0];
  return (
    <section class="card" id="score">
      <h2>Score</h2>
      <ul class="rows">
        <Line
          text={marks.length > 0 ? 'The checks, as lifecheck scored them' : 'The checks'}
          value={row.automatic === undefined ? 'no score' : fraction(row.automatic, points)}
          button="Set the total"
          form={{ student, items: ['total'], name: 'total', label: `Points of ${points}`, shortcut: 't' }}
        />
        {[...groupedBy(result.deductions ?? [], ({ key }) => key)].map(([key, alike]) => {
          const [item, [{ label }]] = [MISTAKE_ITEM + key, alike];
          const cost = rounded((alike.reduce((sum, each) => sum + each.points, 0) * points) / result.maxScore);
          const mark = markOf(marks, item);
          return (
            <Line
              key={item}
              text={[
                <span class="soft">↳ </span>,
                label,
                mark && (
                  <span class="soft">
                    , was −{cost}: {mark.reason}
                  </span>
                ),
              ]}
              value={`−${mark?.points.replace('-', '') ?? cost}`}
              button="Change"
              form={{ student, items: [item], name: label, label: 'Points that it costs', usual: String(cost) }}
            >
              {mark && <Remove student={student} item={item} />}
            </Line>
          );
        })}
        {others.map(({ item, points, reason }) => (
          <Line
            key={item}
            text={[<b>{item}</b>, reason && <span class="soft">: {reason}</span>]}
            value={row.adjustments.find((applied) => applied.item === item)?.effect ?? `${points}, not applied`}
            button="Change"
            form={{ student, items: [item], name: item, label: 'Points' }}
          >
            <Remove student={student} item={item} />
          </Line>
        ))}
        {penalties.map(({ item, effect, reason }) => (
          <Line
            key={item}
            text={[<b>{item}</b>, <span class="soft">: {reason}</span>]}
            value={effect}
            button="Change"
            form={{ student, items: [item], name: item, label: 'Points', usual: effect }}
          />
        ))}
        <Line button="Add or take away points" form={{ student, name: 'points', label: 'Such as 2 or -10%' }} />
      </ul>
      {byHand.length > 0 && (
        <div class="by-hand">
          <h3>By hand</h3>
          {byHand.map(({ name, points }) => (
            <MarkForm
              key={name}
              student={student}
              items={[name]}
              name={name}
              label={`${capitalised(name)}, of ${rounded(points)}`}
              shortcut={name === firstToMark?.name ? 'm' : undefined}
            />
          ))}
        </div>
      )}
    </section>
  );
}

interface LineProps {
  readonly text?: ComponentChildren;
  readonly value?: string;
  readonly button: string;
  readonly form: MarkProps;
  readonly children?: ComponentChildren;
}

/** A line of a list, with a button that opens a form below it. */
export function Line({ text, value, button, form, children }: LineProps): ComponentChildren {
  const [isOpen, setOpen] = useState(false);
  const { shortcut, ...rest } = form;
  return (
    <li>
      {text && <span class="grow">{text}</span>}
      {value && <span class="number">{value}</span>}
      <button
        type="button"
        class="small"
        aria-label={text && !shortcut ? `${button} ${form.name}` : undefined}
        aria-expanded={isOpen}
        aria-keyshortcuts={shortcut}
        onClick={() => setOpen(!isOpen)}
      >
        {button}
        {shortcut && <Hint name={shortcut} />}
      </button>
      {children}
      {isOpen && <MarkForm {...rest} onClose={() => setOpen(false)} />}
    </li>
  );
}

function Remove({ student: { row, marks }, item }: { student: StudentData; item: string }): ComponentChildren {
  const { act } = useSession();
  const change: Change = { kind: 'adjustment', folder: row.folder, item, before: markOf(marks, item), after: null };
  const remove = (): unknown => act('save', { label: `${row.name}: ${item} removed`, changes: [change] });
  return (
    <button type="button" class="small" aria-label={`Remove ${item}`} title="Remove" onClick={remove}>
      ✕
    </button>
  );
}
