// Runs `hangman` from a checkout, in this process, so that signals reach it directly.
import './setup.js';

await import(new URL('../dist/hangman.js', import.meta.url).href);
