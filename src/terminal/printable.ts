export { printable } from '../client/printable.ts';
