import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Meter } from '../../src/sandbox/job/meter.ts';
import { limits } from './jobs.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A job that has had one second of processor time, and has since been asleep or waiting for more. */
function after(seconds: number, isBusy: boolean, suspendedSeconds = 0) {
  const tree = {
    measure: () => ({ cpuSeconds: 1, threads: 1, holdsMoreThan: () => false }),
    isBusy: () => isBusy,
    awaitsInput: () => undefined,
    unlinkedBytes: () => 0,
    kill: () => false,
  };
  const meter = new Meter({ tree, fileBytes: () => 0, bytesBefore: 0, limits: { ...limits, wallSeconds: 15 } });
  const clock = performance.now.bind(performance);
  const suspended = vi.spyOn(performance, 'now').mockImplementation(() => clock() + suspendedSeconds * 1000);
  vi.advanceTimersByTime(seconds * 1000);
  suspended.mockRestore();
  return meter.finish(1);
}

test('waiting for a busy machine costs nothing', () => {
  expect(after(100, true)).toEqual({ exceeded: undefined, cpuSeconds: 1, seconds: 1 });
});

test('sleeping counts', () => {
  expect(after(13, false).exceeded).toBeUndefined();
  expect(after(16, false).exceeded).toBe('wallSeconds');
});

test('no job lasts for ever', () => {
  expect(after(301, true).exceeded).toBe('wallSeconds');
});

test('time in which lifecheck itself was suspended costs nothing', () => {
  expect(after(1, false, 1000).exceeded).toBeUndefined();
});
