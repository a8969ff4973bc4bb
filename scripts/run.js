// Runs `hangman` from a checkout, in this process, so that signals reach it directly.
import './setup.js';

// npm passes a signal only to its shell, and some shells die without passing it on, leaving a server on the port.
if (process.env.npm_lifecycle_event) {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 1000).unref();
}

// npm starts scripts in the checkout's root, but the user's paths are relative to where they are.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(new URL('../dist/hangman.js', import.meta.url).href);
