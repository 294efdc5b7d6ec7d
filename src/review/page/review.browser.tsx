import { render } from 'preact';
import { App } from './app.tsx';

const root = document.querySelector('#review');
if (root) render(<App first={JSON.parse(document.querySelector('#overview')?.textContent ?? '')} />, root);
