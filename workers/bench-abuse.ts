// The process of the misbehaving clients in `hangman bench abuse`.
import { misbehave } from '../bench/abuse/pests.ts';

misbehave(JSON.parse(process.argv[2] ?? ''));
