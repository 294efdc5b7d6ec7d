import type { Refusal } from '../data.ts';

const GONE = 'lifecheck review does not answer. If it was stopped, start it again and open the address that it prints.';

/** Paths are relative, so that the secret in the page's address goes with them. Undefined stands for no news. */
export function ask<Answer>(route: string, query: Record<string, string> = {}): Promise<Answer | undefined> {
  return answerOf(fetch(`api/${route}?${new URLSearchParams(query)}`));
}

export function post<Answer>(route: string, body: object): Promise<Answer | undefined> {
  const headers = { 'content-type': 'application/json' };
  return answerOf(fetch(`api/${route}`, { method: 'POST', headers, body: JSON.stringify(body) }));
}

async function answerOf<Answer>(request: Promise<Response>): Promise<Answer | undefined> {
  const response = await request.catch(() => Promise.reject(new Error(GONE)));
  if (response.status === 204) return undefined;
  if (response.ok) return response.json();
  const refusal: Refusal = await response.json().catch(() => ({ message: GONE }));
  throw new Error(refusal.message);
}
