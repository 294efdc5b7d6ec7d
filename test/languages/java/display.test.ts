import { expect, test } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { describeWith, openjfx } from '../../helpers/needs.ts';
import { observed } from '../../kinds/program/programs.ts';

const swing = (body: string) => ({
  'Life.java': `import javax.swing.*; public class Life { public static void main(String[] args) { ${body} } }`,
});

describeWith(['javac', openjfx], 'a window that is run as a program', () => {
  test.each([
    ['JavaFX', packagePath('examples', 'window', 'classic-javafx')],
    ['AWT', swing('new java.awt.Frame();')],
    ['Swing, on its own thread', swing('SwingUtilities.invokeLater(JFrame::new);')],
    [
      'Swing, with the exception caught',
      swing('try { new JFrame(); } catch (Exception e) { System.out.println("Sorry"); }'),
    ],
    ['a dialog', swing('JOptionPane.showInputDialog("Which file?");')],
  ])('waits for a person: %s', async (_, files) => {
    expect((await observed(files)).failure).toMatchObject({ reason: 'needs-person', cause: 'no display' });
  });

  test('is graded as any other while it opens none', async () => {
    const optional = 'if (args.length == 0) new JFrame();';
    expect((await observed(swing(`${optional} System.out.print(".....\\n".repeat(5));`))).failure).toBeUndefined();
    expect((await observed(swing(`${optional} args[9].trim();`))).failure?.reason).toBe('crashed');
  });
});
