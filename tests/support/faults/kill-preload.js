// Preloaded into the built bin. KILL_AT="N,MS" kills it MS after its Nth file operation, or in the middle of it for 0.
import { half, watchDisk } from './disk.js';

const [n, ms] = process.env.KILL_AT.split(',').map(Number);
const die = () => process.kill(process.pid, 'SIGKILL');
let seen = 0;

watchDisk(process.cwd(), (operation, perform) => {
  if (!operation.writes || ++seen !== n) return perform();
  if (ms) {
    setTimeout(die, ms).unref();
    return perform();
  }
  if (['write', 'writeFile', 'appendFile'].includes(operation.name)) half(operation, perform);
  return die();
});
