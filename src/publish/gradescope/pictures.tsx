import type { ComponentChildren } from 'preact';
import { encodePng } from '../../formats/picture/encode.ts';
import type { Grid } from '../../life/grid.ts';
import type { Painting } from '../../life/painting.ts';
import { cropRemark, type Evidence, type Exhibit, exhibitOf, startName } from '../../report/account/exhibit.ts';
import { STUDENT_SIDES } from '../../report/account/wording.ts';

const ROOM = { rows: 12, columns: 12 };
/** Pixels to a cell, with its line. */
const PITCH = 20;
const LINE = 0x8a919c;
const MARK = 0xe6007e;
const MARK_WIDTH = 3;

/** The boards around the first wrong cell, as PNGs, which need no script, style sheet or SVG. */
export function Pictures({ evidence }: { evidence: Evidence }): ComponentChildren {
  const exhibit = exhibitOf(evidence, ROOM);
  if (!exhibit) return undefined;
  const { start, expected, actual, wrong } = exhibit;
  const panels = [
    ...(start ? [{ name: startName(exhibit), grid: start }] : []),
    { name: STUDENT_SIDES.expected, grid: expected },
    { name: STUDENT_SIDES.actual, grid: actual },
  ];
  return (
    <>
      <table cellpadding="6">
        <tr>
          {panels.map(({ name }) => (
            <th>{name}</th>
          ))}
        </tr>
        <tr>
          {panels.map(({ name, grid }) => (
            <td>
              <Png base64={Buffer.from(encodePng(drawn(grid, exhibit), 1)).toString('base64')} name={name} />
            </td>
          ))}
        </tr>
      </table>
      <p>
        The first wrong cell of generation {wrong.generation} has a frame around it. {cropRemark(exhibit)}
      </p>
    </>
  );
}

export function Png({ base64, name }: { base64: string; name: string }): ComponentChildren {
  return <img src={`data:image/png;base64,${base64}`} alt={name} />;
}

/** One entry to a pixel. */
function drawn(grid: Grid, { rows, columns, wrong, comparison }: Exhibit): Painting {
  const palette = comparison.legend.map(({ colour }) => Number.parseInt(colour.slice(1), 16) || 0);
  const [height, width] = [rows.length * PITCH + 1, columns.length * PITCH + 1];
  const colours = new Int32Array(height * width).fill(LINE);
  const square = (down: number, across: number, inset: number, colour: number): void => {
    for (let y = down * PITCH + inset; y <= (down + 1) * PITCH - inset; y++) {
      colours.fill(colour, y * width + across * PITCH + inset, y * width + (across + 1) * PITCH - inset + 1);
    }
  };
  for (const [down, row] of rows.entries()) {
    for (const [across, column] of columns.entries()) {
      const isWrong = row === wrong.row && column === wrong.column;
      if (isWrong) square(down, across, 0, MARK);
      square(down, across, isWrong ? MARK_WIDTH : 1, palette[grid.cells[row * grid.columns + column] ?? 0] ?? LINE);
    }
  }
  return { rows: height, columns: width, colours };
}
