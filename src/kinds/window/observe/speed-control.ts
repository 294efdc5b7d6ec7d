import type { App } from './app.ts';
import type { Description } from './description.ts';
import { answerDialogs } from './dialogs.ts';
import { type Box, KEYS, type Widget } from './driver/protocol.ts';
import { fill, press, slide, type } from './input.ts';
import { controlFor, isFor } from './labels.ts';

/** A caption that is further from a control than this belongs to something else. */
const NEAR_PIXELS = 60;
/** How often a button for the speed is pressed, from the speed at which the window opens to either end. */
const PRESSES = 4;
/** The ends of a slider are often a delay of nothing, or a rate of nothing. */
const SLIDER_MARGIN = 0.05;

/** Speeds run from 0 for the slowest to 1 for the fastest. False if the window has nothing to set it with. */
export async function changeSpeedOf(app: App, description: Description, wanted: number, from = 0.5): Promise<boolean> {
  await app.look();
  if (description.patterns.faster) return pressForSpeed(app, description, Math.round(2 * PRESSES * (wanted - from)));
  const [control, { speed }] = [speedControlIn(app.controls, description), description];
  if (!control || !speed) return false;
  const share = speed.fastest === 'lowest' ? 1 - wanted : wanted;
  const [low, high] = speed.values ?? [0, 0];
  const value = low + share * (high - low);
  const text = String(Number.isInteger(low) && Number.isInteger(high) ? Math.round(value) : Number(value.toFixed(2)));
  if (control.role !== 'field') await slide(app, control, SLIDER_MARGIN + share * (1 - 2 * SLIDER_MARGIN));
  else {
    await fill(app, control, text);
    await type(app, KEYS.enter);
    const apply = controlFor('apply', app.controls, description);
    if (apply) await press(app, apply);
  }
  await app.settle(0.2);
  await answerDialogs(app, { text });
  return true;
}

async function pressForSpeed(app: App, description: Description, presses: number): Promise<boolean> {
  const [faster, slower] = (['faster', 'slower'] as const).map((each) => controlFor(each, app.controls, description));
  if (!faster || !slower) return false;
  for (let count = 0; count < Math.abs(presses); count++) {
    await press(app, presses > 0 ? faster : slower);
    await app.settle(0.2);
  }
  return true;
}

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
  const bare = setters.filter((setter) => setter.role !== 'choice' && captionsOf(setter, controls).length === 0);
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
