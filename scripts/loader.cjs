// Loads the bundle's chunks from the V8 code caches beside them.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

// A command parses each schema a few times, so compiling them would cost more than it saves.
globalThis.__zod_globalConfig = { jitless: true };

/** A cache made by another Node, or on another kind of machine, is never read. */
const CACHE = `.${process.version}-${process.platform}-${process.arch}.v8`;
const modules = new Map();

function start(name) {
  if (!modules.has(name)) {
    const filename = join(__dirname, 'chunks', name);
    const cachedData = existsSync(filename + CACHE) ? readFileSync(filename + CACHE) : undefined;
    const body = new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext();
    const module = { exports: {} };
    modules.set(name, module);
    module.ready = body(module, load, loadLater, url);
  }
  return modules.get(name);
}

const url = pathToFileURL(__filename).href;
const load = (name) => (name.startsWith('./') ? start(name).exports : require(name));

async function loadLater(name) {
  const module = start(name);
  await module.ready;
  return module.exports;
}

module.exports = loadLater;
