import { createHash } from 'node:crypto';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { browserAsset } from '../../host/browser-assets.ts';
import { printable } from '../../support/words.ts';

export interface Page {
  readonly title: string;
  readonly body: ComponentChildren;
  /** Names of browser assets. The base styles are always there. */
  readonly styles?: readonly string[];
  readonly scripts?: readonly string[];
  /** The page's script may talk to the server that it came from. */
  readonly callsHome?: boolean;
}

interface Asset {
  readonly text: string;
  /** Its entry in a content security policy. */
  readonly source: string;
}

const assets = new Map<string, Promise<Asset>>();

/**
 * One self-contained file. Its policy lets only the named assets run, by their hashes, and loads nothing but `data:`
 * images. So `style` attributes have no effect: use classes, or SVG's own attributes.
 */
export async function htmlPage({ title, body, styles = [], scripts = [], callsHome }: Page): Promise<string> {
  const sheets = await Promise.all(['base.css', ...styles].map(hashedAsset));
  const programs = await Promise.all(scripts.map(hashedAsset));
  const allowed = (some: Asset[]): string => some.map(({ source }) => source).join(' ') || "'none'";
  const policy = [
    "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:",
    `style-src ${allowed(sheets)}`,
    `script-src ${allowed(programs)}`,
    ...(callsHome ? ["connect-src 'self'"] : []),
  ].join('; ');
  return [
    '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    markup(<title>{title}</title>),
    ...sheets.map(({ text }) => `<style>${text}</style>`),
    `</head><body>${markup(body)}`,
    ...programs.map(({ text }) => `<script>${text}</script>`),
    '</body></html>\n',
  ].join('\n');
}

/** Data for a page's script, which reads it with `JSON.parse`. It never runs, and cannot close its own element. */
export function PageData({ id, value }: { id?: string; value: unknown }): ComponentChildren {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return <script type="application/json" id={id} dangerouslySetInnerHTML={{ __html: json }} />;
}

export function markup(children: ComponentChildren): string {
  // biome-ignore lint/complexity/noUselessFragments: the renderer takes one node
  return printable(renderToString(<>{children}</>).replaceAll('\r\n', '\n'));
}

/** Hashed once, however many students' pages are written. */
function hashedAsset(name: string): Promise<Asset> {
  const asset =
    assets.get(name) ??
    browserAsset(name).then((text) => ({
      text,
      source: `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
    }));
  assets.set(name, asset);
  return asset;
}
