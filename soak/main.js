// Usage: node soak/main.js [NAME…]. Each long proof is a file here whose default export throws when it fails.
import { runFolder } from '../bench/support/run-folder.js';

await runFolder(new URL('.', import.meta.url), 'proof');
