import type { Refusal } from '../data.ts';

export interface Reply {
  readonly status: number;
  readonly type: string;
  readonly body: string | Buffer;
}

export function html(body: string | Buffer): Reply {
  return { status: 200, type: 'text/html', body };
}

export function plain(status: number, body: string | Buffer): Reply {
  return { status, type: 'text/plain', body };
}

export function json(value: unknown): Reply {
  return { status: value === undefined ? 204 : 200, type: 'application/json', body: JSON.stringify(value) ?? '' };
}

export function refusal(status: number, message: string): Reply {
  return { ...json({ message } satisfies Refusal), status };
}

export const NOT_FOUND: Reply = plain(404, 'There is no such page.\n');
