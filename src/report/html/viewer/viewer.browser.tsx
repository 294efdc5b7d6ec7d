import { render } from 'preact';
import type { Album } from './data.ts';
import { Viewer } from './viewer.tsx';

for (const section of document.querySelectorAll('.viewer')) {
  const album: Album = JSON.parse(section.querySelector('script')?.textContent ?? '');
  render(<Viewer album={album} />, section.appendChild(document.createElement('div')));
}
