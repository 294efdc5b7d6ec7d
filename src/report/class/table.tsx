import type { ComponentChildren } from 'preact';
import type { ClassRow } from '../../result/class.ts';
import { StaffLink } from './links.tsx';
import { STATUS_NAMES } from './wording.ts';

export function StudentTable({ rows, points }: { rows: readonly ClassRow[]; points: number }): ComponentChildren {
  const isAdjusted = rows.some(({ adjustments, toMark }) => adjustments.length + toMark.length > 0);
  const scores = [`Score of ${points}`, ...(isAdjusted ? ['Automatic'] : [])];
  const titles = ['Student', 'Id', ...scores, 'Status', 'Mistakes'];
  return (
    <section class="card" id="students">
      <div class="toolbar">
        <h2>Students</h2>
        <output id="shown" class="soft" />
        <input type="search" id="search" aria-label="Search the students" placeholder="Name, id or mistake" />
      </div>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              {titles.map((title) => (
                <th scope="col" class={scores.includes(title) ? 'number' : undefined}>
                  <button type="button">{title}</button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row row={row} isAdjusted={isAdjusted} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Row({ row, isAdjusted }: { row: ClassRow; isAdjusted: boolean }): ComponentChildren {
  const { name, folder, students, late, grade, automatic, status, adjustments, symptom, mistakes } = row;
  return (
    <tr>
      <th scope="row">
        <StaffLink name={name} folder={folder} /> {late && <span class="tag">late</span>}
      </th>
      <td>{students.map(({ id }) => id).join(', ')}</td>
      <td class="number">{grade}</td>
      {isAdjusted && <td class="number soft">{automatic}</td>}
      <td class={`status ${status}`}>{STATUS_NAMES[status]}</td>
      <td>
        {symptom?.label ?? mistakes.map(({ label }) => label).join('; ')}
        {adjustments.map(({ item, effect, reason, outdated }) => (
          <div class="soft">
            {item} {effect}
            {reason && `: ${reason}`} {outdated && <span class="tag">submission changed since</span>}
          </div>
        ))}
      </td>
    </tr>
  );
}
