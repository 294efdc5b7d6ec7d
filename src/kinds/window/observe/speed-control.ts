import type { Description } from './description.ts';
import type { Box, Widget } from './driver/protocol.ts';
import { isFor } from './labels.ts';

/** A caption that is further from a control than this belongs to something else. */
const NEAR_PIXELS = 60;

/** Sliders, lists and fields. */
export function settersIn(controls: readonly Widget[]): Widget[] {
  return controls.filter(({ role }) => role === 'slider' || role === 'choice' || role === 'field');
}

/** The control for the speed: the one with an accepted caption, or the only one where the settings give no words. */
export function speedControlIn(controls: readonly Widget[], description: Description): Widget | undefined {
  const { speed } = description;
  if (!speed) return undefined;
  const setters = settersIn(controls);
  const captioned = setters.filter((setter) =>
    captionsOf(setter, controls).some((caption) => isFor('speed', caption, description)),
  );
  const bare = setters.filter(
    (setter) => setter.role !== 'choice' && (description.byElimination || captionsOf(setter, controls).length === 0),
  );
  const candidates = captioned.length > 0 || speed.labels !== undefined || setters.length > 1 ? captioned : bare;
  const usable = candidates.filter(({ role }) => role !== 'field' || speed.values);
  // A field beside a slider shows the same number.
  const sliders = usable.filter(({ role }) => role === 'slider');
  const [found, ...others] = sliders.length > 0 ? sliders : usable;
  return others.length === 0 ? found : undefined;
}

/** Its own title or hint, and the label that is read before it. Where there is none, the one that comes after it. */
function captionsOf(setter: Widget, controls: readonly Widget[]): string[] {
  const isWorded = ({ text }: Widget): boolean => /\p{L}{2}/u.test(text);
  const others = controls.filter((each) => each.role !== 'label' || isWorded(each));
  const place = others.indexOf(setter);
  const beside = (other: Widget | undefined): Widget[] =>
    other?.role === 'label' && gapBetween(other.bounds, setter.bounds) <= NEAR_PIXELS ? [other] : [];
  const [before, after] = [beside(others[place - 1]), beside(others[place + 1])];
  const leadsToNext = settersIn(others.slice(place + 2, place + 3)).length > 0;
  const label = before.length > 0 || leadsToNext ? before : after;
  return [setter, ...label].filter(isWorded).map(({ text }) => text);
}

function gapBetween(one: Box | undefined, other: Box | undefined): number {
  if (!one || !other) return Infinity;
  const across = Math.max(one.x - other.x - other.width, other.x - one.x - one.width);
  return Math.max(across, one.y - other.y - other.height, other.y - one.y - one.height);
}
