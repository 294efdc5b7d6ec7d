import { XMLParser } from 'fast-xml-parser';
import * as z from 'zod';

/** One `<testcase>` of a report. */
export interface Reported {
  readonly className: string;
  readonly name: string;
  readonly outcome: 'passed' | 'failure' | 'error' | 'skipped';
  readonly message: string;
  readonly trace: string;
  /** Its `<system-out>`. */
  readonly printed: string;
  readonly seconds: number;
}

const element = z.object({ '@message': z.string().default(''), '#text': z.string().default('') });
const elements = z.array(element).optional();

const testCase = z.object({
  '@classname': z.string().default(''),
  '@name': z.string(),
  '@time': z.string().optional(),
  failure: elements,
  error: elements,
  skipped: elements,
  'system-out': elements,
});

const suite = z.object({
  testcase: z.array(testCase).default([]),
  get testsuite() {
    return z.array(suite).optional();
  },
  get testsuites() {
    return z.array(suite).optional();
  },
});

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  parseTagValue: false,
  alwaysCreateTextNode: true,
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

/** Text that is no whole report tells of no test. */
export function readJUnitXml(text: string): Reported[] {
  try {
    return casesIn(suite.parse(parser.parse(text, true)));
  } catch {
    return [];
  }
}

function casesIn({ testcase, testsuite = [], testsuites = [] }: z.infer<typeof suite>): Reported[] {
  const own = testcase.map((each): Reported => {
    const outcome = (['failure', 'error', 'skipped'] as const).find((name) => each[name]);
    const said = outcome && each[outcome]?.[0];
    return {
      className: each['@classname'],
      name: each['@name'],
      seconds: Number(each['@time']),
      outcome: outcome ?? 'passed',
      message: said?.['@message'] ?? '',
      trace: said?.['#text'] ?? '',
      printed: (each['system-out'] ?? []).map((out) => out['#text']).join('\n'),
    };
  });
  return [...own, ...[...testsuites, ...testsuite].flatMap(casesIn)];
}
