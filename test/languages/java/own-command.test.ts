import { expect, test } from 'vitest';
import { jdk17 } from '../../helpers/jdks.ts';
import { describeWith } from '../../helpers/needs.ts';
import { observed } from '../../kinds/program/programs.ts';

const BUILT = 'javac Life.java && java Life';
const inMain = (body: string) => `public class Life { public static void main(String[] args) { ${body} } }`;

describeWith([jdk17], "Java that a user's command starts", () => {
  test.each([
    ['a file with no class', 'java Life.java', 'void main() {}', 'needs-person'],
    ['an instance main', BUILT, 'class Life { void main() {} }', 'needs-person'],
    ['a library', BUILT, inMain('org.apache.commons.io.FileUtils.current();'), 'needs-person'],
    ['a window', BUILT, inMain('javax.swing.SwingUtilities.invokeLater(javax.swing.JFrame::new);'), 'needs-person'],
    ['a slip that javac calls a package', undefined, inMain('system.out.println();'), 'build-failed'],
    ['a slip', BUILT, inMain('int n = 1'), 'build-failed'],
  ])('%s', async (_, command, text, reason) => {
    expect((await observed({ 'Life.java': text }, { command })).failure?.reason).toBe(reason);
  });
});
