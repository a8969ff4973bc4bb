import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a server program, and waits until its output says that it is ready. */
export async function startDaemon(program, args, ready, options = {}) {
  const child = spawn(program, args, {
    ...options,
    env: { ...process.env, LC_ALL: 'C' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  let output = '';
  await new Promise((resolve, reject) => {
    const read = (text) => {
      output = (output + text).slice(-4000);
      if (ready.test(output)) resolve();
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`${program} exited:\n${output}`)), reject);
  });
  return {
    child,
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      await exited;
    },
  };
}
