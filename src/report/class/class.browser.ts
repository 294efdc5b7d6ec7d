import { enableTable } from './sort-and-search.ts';

// A browser may put its own memory of the search box back, up to this event.
addEventListener('pageshow', enableTable(document));
