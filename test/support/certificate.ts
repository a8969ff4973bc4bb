import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratch } from './cli.ts';

/** A fresh self-signed certificate, and the paths of its two files. */
export function certificate(names = 'IP:127.0.0.1') {
  const folder = scratch();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test'.split(' ');
  execFileSync('openssl', [...request, '-addext', `subjectAltName=${names}`, '-out', cert, '-keyout', key], {
    stdio: 'ignore',
  });
  return { cert, key, args: ['--tls-cert', cert, '--tls-key', key] };
}
