import { type Case, inPart, isModelled, type Part } from '../assignment/assignment.ts';
import { extraCheckIds } from '../assignment/goldens/recording.ts';
import { checkSettingOf } from '../assignment/settings/cases.ts';
import type { Kind } from '../kinds/kind.ts';
import { MEDIA, type Medium } from '../result/kinds.ts';
import type { Worth } from '../result/score.ts';
import { matchesGlob } from '../support/glob.ts';

/** The user's `--case` and `--check` globs. */
export interface Filter {
  readonly cases?: readonly string[] | undefined;
  readonly checks?: readonly string[] | undefined;
}

export interface SelectedCase {
  readonly testCase: Case;
  readonly media: readonly Medium[];
}

/** The cases with a check that is switched on and passes the filter. */
export function selectCases(part: Part, cases: readonly Case[], filter: Filter): SelectedCase[] {
  const media = MEDIA.filter(
    (medium) => part.settings[medium].shown !== 'off' && (medium === 'text' || isModelled(part)),
  );
  return cases
    .filter(({ name }) => passes(part, name, filter.cases))
    .map((testCase) => ({
      testCase,
      media: media.filter((medium) => isWanted(part, `${testCase.name}/${medium}`, filter)),
    }))
    .filter(({ media }) => media.length > 0);
}

/** A kind's own checks belong to no case, so `--case` alone leaves them out. */
export function selectOwnChecks(part: Part, kind: Pick<Kind, 'checkIds'>, filter: Filter): string[] {
  return withoutCase(part, kind.checkIds?.(part) ?? [], filter);
}

export function selectExtraChecks(part: Part, filter: Filter): string[] {
  return withoutCase(part, extraCheckIds(part), filter);
}

function withoutCase(part: Part, ids: readonly string[], filter: Filter): string[] {
  return filter.cases?.length && !filter.checks?.length ? [] : ids.filter((id) => isWanted(part, id, filter));
}

/** Undefined for a check that the assignment switches off. */
export function worthOf({ settings }: Part, id: string): Worth | undefined {
  const setting = checkSettingOf(settings.checks, id);
  if (setting === 'off') return undefined;
  return typeof setting === 'number' ? { points: setting, extra: false } : { points: setting.extra, extra: true };
}

function isWanted(part: Part, id: string, filter: Filter): boolean {
  return worthOf(part, id) !== undefined && passes(part, id, filter.checks);
}

function passes(part: Part, name: string, globs: readonly string[] = []): boolean {
  return globs.length === 0 || globs.some((glob) => matchesGlob(name, glob) || matchesGlob(inPart(part, name), glob));
}
