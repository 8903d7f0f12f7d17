// Usage: node bench/main.js [NAME…]. Each benchmark is a file here whose default export prints its figures.
import { runFolder } from './support/run-folder.js';

await runFolder(new URL('.', import.meta.url), 'benchmark');
