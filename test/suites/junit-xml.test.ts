import { expect, test } from 'vitest';
import { readJUnitXml } from '../../src/suites/junit-xml.ts';

const report = `<?xml version="1.0"?>
<testsuites><testsuite><testsuite>
  <testcase classname="a" name="1"/>
  <testcase name="x &gt; y"><failure message="one&#10;two"><![CDATA[<trace>]]></failure></testcase>
  <testcase name="bare"><error/></testcase>
  <testcase name="left out"><skipped/></testcase>
</testsuite></testsuite></testsuites>`;

test('reads every outcome, however deep the suites lie', () => {
  expect(readJUnitXml(report)).toMatchObject([
    { className: 'a', name: '1', outcome: 'passed' },
    { name: 'x > y', outcome: 'failure', message: 'one\ntwo', trace: '<trace>' },
    { outcome: 'error' },
    { outcome: 'skipped' },
  ]);
});

test('a report that was cut short passes no test', () => {
  expect(readJUnitXml(report.slice(0, report.indexOf('<failure')))).toEqual([]);
  expect(readJUnitXml('')).toEqual([]);
});
