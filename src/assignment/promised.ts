import type { Size } from '../life/grid.ts';
import { MEDIA } from '../result/kinds.ts';
import type { Case, Part } from './assignment.ts';
import { checkSettingOf } from './settings/cases.ts';

export const PROPORTIONS = ['wide', 'tall', 'square'] as const;
export type Proportion = (typeof PROPORTIONS)[number];

export function proportionOf({ rows, columns }: Size): Proportion {
  if (rows === columns) return 'square';
  return columns > rows ? 'wide' : 'tall';
}

/** The fixtures that every program has to cope with. One that is extra credit, or switched off, promises nothing. */
export function requiredCases({ cases, settings }: Part): Case[] {
  const media = MEDIA.filter((medium) => settings[medium].shown !== 'off');
  const isRequired = (id: string): boolean => {
    const setting = checkSettingOf(settings.checks, id);
    return typeof setting === 'number' && setting > 0;
  };
  // A glob such as "bonus/text" leaves the picture at its default, which does not make the board a required one.
  const required = cases.filter(({ name }) => media.every((medium) => isRequired(`${name}/${medium}`)));
  return required.length > 0
    ? required
    : cases.filter(({ name }) => media.some((medium) => isRequired(`${name}/${medium}`)));
}
