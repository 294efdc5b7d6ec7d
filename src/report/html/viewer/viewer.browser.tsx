import { render } from 'preact';
import type { ViewerData } from './data.ts';
import { Viewer } from './viewer.tsx';

for (const section of document.querySelectorAll('.viewer')) {
  const viewerData: ViewerData = JSON.parse(section.querySelector('script')?.textContent ?? '');
  render(<Viewer viewerData={viewerData} />, section.appendChild(document.createElement('div')));
}
