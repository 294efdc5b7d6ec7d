import type { Part } from '../../../assignment/assignment.ts';
import { paletteOf } from '../../../assignment/settings/boards.ts';
import { type CellClass, State } from '../../../life/cell.ts';
import { FredkinCell } from '../../../life/fredkin-cell.ts';
import { lawsOf } from '../../../life/world.ts';
import { type Ruling, wrong } from '../../../result/verdict.ts';
import type { ProbedClasses } from '../observe/facts.ts';
import type { CellRole } from '../observe/roles.ts';
import { judgeGrids } from './board.ts';
import { judgeLooks, type Promised } from './looks.ts';
import { judgeNeighbours, PLACES } from './neighbours.ts';
import { judgeNewState } from './new-state.ts';
import { rule } from './ruling.ts';

type ClassCheck = (classes: ProbedClasses) => Promise<Ruling>;

/** One check for each promise of the classic handout, by id and in order. */
export function classChecks(part: Part): Map<string, ClassCheck> {
  const kinds = new Map<CellRole, CellClass>();
  for (const Kind of part.world.cells.values()) if (!kinds.has(roleOf(Kind))) kinds.set(roleOf(Kind), Kind);
  const cellChecks = [...kinds].flatMap(([role, Kind]) =>
    Object.entries(checksOfCell(role, Kind, part)).map(
      ([name, check]) => [`class/${role.replace('Cell', '').toLowerCase()}/${name}`, check] as const,
    ),
  );
  return new Map<string, ClassCheck>([
    ...cellChecks,
    ['class/board/cells', (classes) => checkCells(classes, part)],
    ['class/board/no-main', checkNoMain],
    [
      'class/game-of-life/compiles',
      async (classes) => classes.failureOf('GameOfLife') ?? { message: 'GameOfLife compiles.' },
    ],
  ]);
}

function roleOf(Kind: CellClass): CellRole {
  return Kind === FredkinCell ? 'FredkinCell' : 'ConwayCell';
}

function checksOfCell(role: CellRole, Kind: CellClass, part: Part): Record<string, ClassCheck> {
  const looks =
    (probe: 'default' | 'given' | 'born' | 'dies', ...promised: Promised[]): ClassCheck =>
    async (classes) =>
      rule(await classes.probeCell(role, probe), (facts) =>
        judgeLooks(facts.looks, promised, paletteOf(part.settings.picture)),
      );
  const edges = part.readings.map((reading) => reading.edges);
  return {
    'extends-cell': async (classes) =>
      rule(await classes.probeCell(role, 'ancestors'), ({ ancestors }) =>
        ancestors.includes('Cell') ? { message: `${role} extends Cell.` } : wrong(`${role} does not extend Cell.`),
      ),
    default: looks('default', [`A new ${role}`, State.DEAD]),
    'given-state': looks('given', [`A ${role} given DEAD`, State.DEAD], [`A ${role} given ALIVE`, State.ALIVE]),
    born: looks('born', [`After born(), a ${role}`, State.ALIVE]),
    dies: looks('dies', [`After dies(), a ${role}`, State.DEAD]),
    neighbours: async (classes) =>
      judgeNeighbours(await classes.probeCell(role, 'neighbours', { places: PLACES }), role, Kind, edges),
    'new-state': async (classes) => {
      const seen = await classes.probeCell(role, 'new-state', { most: new Kind().offsets.length });
      return rule(seen, (facts) => judgeNewState(facts, role, Kind));
    },
  };
}

async function checkCells(classes: ProbedClasses, { world }: Part): Promise<Ruling> {
  return rule(await classes.probeBoard(), ({ grids, start }) => {
    const cellClass = classes.nameOf(roleOf(lawsOf(world, start.cellType).cell));
    return judgeGrids(grids, start.grid, cellClass, classes.noGrid);
  });
}

async function checkNoMain(classes: ProbedClasses): Promise<Ruling> {
  const stillThere = wrong('Board still has a main method. The handout says to remove it.');
  return (
    classes.failureOf('Board') ?? (classes.boardHasMain() ? stillThere : { message: 'Board has no main method left.' })
  );
}
