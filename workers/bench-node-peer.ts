// The process of the peer with no workers in `hangman bench --peers`.
import { serveOnOneThread } from '../bench/peers/node.ts';

serveOnOneThread();
