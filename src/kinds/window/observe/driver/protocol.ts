import { inflateSync } from 'node:zlib';
import * as z from 'zod';
import type { Size } from '../../../../life/grid.ts';
import type { Painting } from '../../../../life/painting.ts';

/** What drivers/java/window/Main.java can be told. */
export type DriverRequest =
  | { do: 'start' | 'calm' | 'caught' | 'unwatch' }
  | { do: 'click'; xs: readonly number[]; ys: readonly number[]; millis: number }
  | { do: 'point'; x: number; y: number }
  | { do: 'type' | 'paste'; text: string }
  | { do: 'invoke'; widget: number }
  | { do: 'set'; widget: number; text: string }
  | { do: 'place'; widget: number; box: Box }
  | { do: 'capture'; box: Box }
  | { do: 'watch'; xs: readonly number[]; ys: readonly number[]; millis: number }
  | { do: 'shots' | 'windows'; millis: number };

export const KEYS = { selectAll: '\u0001', end: '\u0005', backspace: '\b', enter: '\n' } as const;

const box = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() });

const time = z.object({ at: z.number(), stalled: z.number(), delayed: z.number() });

const widget = z.object({
  id: z.int(),
  role: z.enum([
    'frame',
    'dialog',
    'file-dialog',
    'native-dialog',
    'menu',
    'item',
    'button',
    'field',
    'slider',
    'choice',
    'label',
    'grid',
    'cell',
  ]),
  text: z.string(),
  enabled: z.boolean(),
  bounds: box.optional(),
  get children() {
    return z.array(widget);
  },
});

export const answerSchema = z.object({
  value: z.unknown().optional(),
  fault: z.string().optional(),
  trace: z.string().nullable(),
  reading: z.boolean(),
  asked: time,
  /** The milliseconds between `asked` and `time` that the program's clock jumped over. */
  skipped: z.number(),
  time,
});

/** Null while the program's event thread is too busy to answer. */
export const windowsSchema = z.array(widget).nullable();

export const shotsSchema = z.array(z.object({ calm: z.boolean(), time, pixels: z.string().optional() }));

/** Pixels of the screen. */
export type Box = z.infer<typeof box>;
/** A window or a control. It has no bounds while it is not showing. For a window, `enabled` means resizable. */
export type Widget = z.infer<typeof widget>;
/** Milliseconds on the program's clock: `at` in all, `stalled` of them lost to a busy machine, and `delayed` lost by the program's threads. */
export type Time = z.infer<typeof time>;

export function unpacked(pixels: string, { rows, columns }: Size): Painting {
  const colours = new Int32Array(rows * columns);
  inflateSync(Buffer.from(pixels, 'base64'), { maxOutputLength: colours.byteLength }).copy(Buffer.from(colours.buffer));
  return { rows, columns, colours };
}
