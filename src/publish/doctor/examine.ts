import { type Course, inPart, type Part } from '../../assignment/assignment.ts';
import { chooseAssignment, privateFolders } from '../../assignment/course.ts';
import { requireSoundGoldens } from '../../assignment/goldens/sound.ts';
import { loadAssignment } from '../../assignment/load.ts';
import type { Tool } from '../../languages/tool.ts';
import type { SandboxLevel } from '../../result/kinds.ts';
import { openSandbox, whyNoBubblewrap } from '../../sandbox/open.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { describeError, LifecheckError, MissingTool } from '../../support/errors.ts';
import { abilitiesOf } from './abilities.ts';

export interface Readiness {
  readonly sandbox: SandboxLevel;
  /** Why the best level does not apply, and how to mend that. */
  readonly sandboxLack: string | undefined;
  readonly assignments: readonly AssignmentReadiness[];
  readonly canGrade: boolean;
}

/** An assignment, or one part of it. */
export interface AssignmentReadiness {
  readonly name: string;
  /** What is wrong with its settings, fixtures or goldens. */
  readonly fault?: string;
  readonly abilities: readonly { name: string; isEssential: boolean; tools: readonly ToolStatus[] }[];
}

/** `text` is a version or a place, or else how to mend the lack. */
export interface ToolStatus {
  readonly name: string;
  readonly isPresent: boolean;
  readonly text: string;
}

/** Tries what the course needs, or what one assignment of it does, on this machine. */
export async function examineMachine(course: Course, only?: string): Promise<Readiness> {
  const names = only === undefined ? course.assignments : [chooseAssignment(course, only)];
  const sandbox = await openSandbox({ secrets: privateFolders(course) });
  const assignments: AssignmentReadiness[] = [];
  for (const name of names) assignments.push(...(await examineAssignment(course, name, sandbox)));
  return {
    sandbox: sandbox.level,
    sandboxLack: sandbox.level === 'bubblewrap' ? undefined : await whyNoBubblewrap(),
    assignments,
    canGrade: assignments.length > 0 && assignments.every(isGradable),
  };
}

export function isGradable({ fault, abilities }: AssignmentReadiness): boolean {
  return !fault && abilities.every(({ isEssential, tools }) => !isEssential || tools.every((tool) => tool.isPresent));
}

async function examineAssignment(course: Course, name: string, sandbox: Sandbox): Promise<AssignmentReadiness[]> {
  try {
    const assignment = await loadAssignment(course, name);
    await requireSoundGoldens(assignment);
    const parts: AssignmentReadiness[] = [];
    for (const part of assignment.parts) {
      const abilities = [];
      for (const ability of abilitiesOf(part)) {
        const tools: ToolStatus[] = [];
        for (const tool of ability.tools) tools.push(await lookFor(tool, part, sandbox));
        abilities.push({ ...ability, tools });
      }
      parts.push({ name: part.name === undefined ? name : inPart(assignment, part.name), abilities });
    }
    return parts;
  } catch (error) {
    if (!(error instanceof LifecheckError)) throw error;
    return [{ name, fault: describeError(error), abilities: [] }];
  }
}

async function lookFor({ name, find }: Tool, part: Part, sandbox: Sandbox): Promise<ToolStatus> {
  try {
    return { name, isPresent: true, text: await find(part, sandbox) };
  } catch (error) {
    if (!(error instanceof LifecheckError)) throw error;
    // Grading words a plain absence for the submission in hand, and there is none here.
    const cause = error instanceof MissingTool ? '' : error.message;
    return { name, isPresent: false, text: [cause, error.fix].filter(Boolean).join('\n') };
  }
}
