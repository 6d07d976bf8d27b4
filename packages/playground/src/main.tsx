import { render } from 'preact';
import { App } from './ui/app.js';

document.getElementById('fallback')?.remove();
render(<App />, document.body);
