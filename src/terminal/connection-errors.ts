import { errorCode, errorMessage, Failure } from '../errors.ts';
import { invocation } from '../invocation.ts';
import { type Address, formatAddress } from './address.ts';

export function serverVanished(address: Address): Failure {
  return new Failure(`The server at ${formatAddress(address)} closed the connection. Check that it is still running.`);
}

export function serverSilent(address: Address, timeoutMs: number): Failure {
  return new Failure(
    `No answer from ${formatAddress(address)} in ${timeoutMs} ms. Check that it is a Hangman server, or raise --timeout-ms.`,
  );
}

export function notHangman(address: Address): Failure {
  return new Failure(`The server at ${formatAddress(address)} does not speak Hangman. Check the port.`);
}

export function classicOnly(address: Address): Failure {
  return new Failure(
    `The server at ${formatAddress(address)} speaks only classic Hangman. Add --classic to play there.`,
  );
}

/** Puts a socket's error into words that a player can act on. */
export function connectionFailure(address: Address, error: unknown): Failure {
  if (error instanceof Failure) return error;
  const where = formatAddress(address);
  switch (errorCode(error)) {
    case 'ECONNREFUSED':
      return new Failure(
        `Nothing is listening at ${where}. Start a server with "${invocation('serve')}", or check the port.`,
      );
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EAI_FAIL':
      return new Failure(`Cannot find the host "${address.host}". Check its spelling and your network.`);
    case 'ECONNRESET':
    case 'ECONNABORTED':
    case 'EPIPE':
      return serverVanished(address);
    default:
      return new Failure(
        `Cannot reach ${where} (${errorCode(error) ?? errorMessage(error)}). Check the address and your network.`,
      );
  }
}
