import { describe, expect, test, vi } from 'vitest';
import { describeWith, openjfx } from '../../helpers/needs.ts';
import { scratch } from '../../helpers/scratch.ts';
import {
  ALL,
  check,
  each,
  everywhere,
  FREDKIN,
  faults,
  grade,
  ofCases,
  ofCell,
  onFredkin,
  rightWith,
  STEP,
} from './classes-helpers.ts';

// These tests are about scores, and a diagnosis starts a JVM for each board on which the last one was killed.
vi.mock('../../../src/grading/explain.ts', () => ({ explain: async () => undefined }));

describeWith(['javac', openjfx], 'Java classes', () => {
  describe('code that does not compile', () => {
    test('in FredkinCell and GameOfLife costs their checks only', async () => {
      const result = await grade(
        rightWith({
          'FredkinCell.java': [['% 2 == 1;', '% 2 == 1']],
          'GameOfLife.java': [['board.step()', 'board.stpe()']],
        }),
      );
      expect(faults(result)).toEqual(
        each('build-failed', ofCases(FREDKIN, 'text', 'picture'), ofCell('fredkin'), 'class/game-of-life/compiles'),
      );
      expect(check(result, 'fredkin_corner/text').detail).toMatch(
        /^FredkinCell.java:\d+: error: ';' expected\n.*% 2 == 1\n +\^$/,
      );
      expect(check(result, 'class/game-of-life/compiles').detail).toContain('stpe');
    });

    test('in Board leaves the checks of the cells', async () => {
      const result = await grade(rightWith({ 'Board.java': [['generation++;', 'generations++;']] }));
      const ofBoard = ['class/board/cells', 'class/board/no-main', 'class/game-of-life/compiles'];
      expect(faults(result)).toEqual(each('build-failed', ofCases(ALL, 'text', 'picture'), ofBoard));
    });

    test('or a missing class, where every board is right, is worth a look', async () => {
      const { review } = await grade(rightWith({ 'GameOfLife.java': null }));
      expect(review).toMatchObject([{ cause: 'has right boards, but lacks something that was asked for' }]);
    });

    test('for want of Cell.java and Point.java says so', async () => {
      const result = await grade(rightWith({ 'Cell.java': null, 'Point.java': null }));
      expect(result.score).toBe(0);
      expect(check(result, 'conway_blinker/text').message).toMatch(/Nothing declares .*Cell.*Point.*not handed in/);
    });

    test('in a ConwayCell that FredkinCell extends is cited for both', async () => {
      const files = rightWith({
        'ConwayCell.java': [['return State.SAME;', 'return SAME;']],
        'FredkinCell.java': [['extends Cell', 'extends ConwayCell']],
      });
      const { checks } = await grade(files);
      for (const { message } of checks)
        expect(message).toMatch(/does not compile: ConwayCell.java:\d+: cannot find symbol/);
    });

    test('in the only file is still a compile error', async () => {
      const result = await grade({ 'Board.java': 'public class Board { int x = }' });
      expect(check(result, 'conway_blinker/text')).toMatchObject({ status: 'failed', reason: 'build-failed' });
    });

    test("is mended by the instructor's files, which join the student's package", async () => {
      const { 'Cell.java': cell = '', 'Point.java': point = '' } = rightWith();
      const java = { support: scratch({ 'Cell.java': cell, 'Point.java': point }), replace: ['Point'] };
      const files = rightWith({
        'Cell.java': null,
        'Point.java': null,
        'Board.java': [[/$/, 'final class Point { broken }']],
      });
      const result = await grade(everywhere(/^/, 'package life; ', files), { java });
      expect(faults(result)).toEqual({});
      expect(result.notes).toContainEqual(expect.stringMatching(/instructor's Cell.java and Point.java were used/));
    });
  });

  describe('a case that goes wrong fails alone', () => {
    const line = String(rightWith()['Board.java']).split('\n').indexOf(`  ${STEP}`) + 1;
    const checks = ['*/text', 'class/fredkin/born'];
    test.each([
      ['cells[-1][0].born();', 'crashed', `threw ArrayIndexOutOfBoundsException at Board.java:${line}: Index -1`],
      ['System.exit(0);', 'crashed', `called System.exit at Board.java:${line}`],
      ['Runtime.getRuntime().halt(0);', 'crashed', 'made Java exit'],
      ['step();', 'crashed', `StackOverflowError at Board.java:${line}`],
      ['while (size > 0) generation++;', 'timeout', `still running at Board.java:${line}`],
      ['while (size > 0) System.out.println("x".repeat(999));', 'output-limit', 'printed more than'],
      [
        'var all = new java.util.ArrayList<int[]>(); while (size > 0) all.add(new int[30_000_000]);',
        'memory-limit',
        'more than 512 MB',
      ],
    ])('%s', async (code, reason, message) => {
      const result = await grade(rightWith(onFredkin(code)), {
        checks,
        limits: { cpuSeconds: reason === 'timeout' ? 1 : 5 },
      });
      expect(faults(result)).toEqual({ 'fredkin_corner/text': reason });
      expect(check(result, 'fredkin_corner/text').message).toContain(message);
      expect(JSON.stringify(result.checks)).not.toMatch(/lifecheck\.(classes|common)|reflect/);
    });

    test('a cell method that hangs costs its own class check', async () => {
      const files = rightWith({
        'ConwayCell.java': [['getNewState(int liveNeighbors) {', '$& while (liveNeighbors == 8) setX(1);']],
      });
      expect(faults(await grade(files, { checks: ['class/*'], limits: { cpuSeconds: 1 } }))).toEqual({
        'class/conway/new-state': 'timeout',
      });
    });
  });
});
