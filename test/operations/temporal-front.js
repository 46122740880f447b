import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createSecureServer } from 'node:http2';
import { join } from 'node:path';
import { temporaryDirectory } from '../support/service.js';

const UNAUTHENTICATED = '16';

/** An authority, and certificates from it for a server named temporal.test and for a client. */
function certificates() {
  const directory = temporaryDirectory();
  const issue = (name, ...flags) =>
    execFileSync(
      'openssl',
      [
        ...['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-days', '2'],
        ...['-subj', `/CN=${name}`, '-keyout', `${name}.key`, '-out', `${name}.pem`, ...flags],
      ],
      { cwd: directory, stdio: 'pipe' },
    );
  issue('ca');
  const leaf = ['-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', 'basicConstraints=CA:FALSE'];
  issue('server', ...leaf, '-addext', 'subjectAltName=DNS:temporal.test');
  issue('client', ...leaf);
  return (file) => join(directory, file);
}

function relay(stream, headers, upstream) {
  const onward = upstream.request({ ...headers, ':scheme': 'http' });
  let trailers = {};
  onward.on('response', (replied) => {
    if (stream.destroyed) return;
    // An error comes as headers alone.
    const bare = 'grpc-status' in replied;
    stream.respond(replied, { endStream: bare, waitForTrailers: !bare });
    if (bare) onward.resume();
    else onward.pipe(stream);
  });
  onward.on('trailers', (sent) => (trailers = sent)).on('error', () => stream.destroy());
  stream.on('wantTrailers', () => stream.sendTrailers(trailers)).on('close', () => onward.destroy());
  stream.pipe(onward);
}

/**
 * Stands before a Temporal server as Temporal Cloud's front does: it speaks TLS, and admits a caller that has
 * a client certificate or the API key. `admitted` holds how each call got in.
 */
export async function startFront(address, apiKey) {
  const pathOf = certificates();
  const [ca, cert, key] = ['ca.pem', 'server.pem', 'server.key'].map((file) => readFileSync(pathOf(file)));
  const upstream = connect(`http://${address}`);
  const server = createSecureServer({ ca, cert, key, requestCert: true, rejectUnauthorized: false });
  const admitted = [];
  server.on('stream', (stream, headers) => {
    stream.on('error', () => undefined);
    const byKey = headers.authorization === `Bearer ${apiKey}`;
    if (!byKey && !stream.session.socket.authorized) {
      const refusal = {
        'content-type': 'application/grpc',
        'grpc-status': UNAUTHENTICATED,
        'grpc-message': 'Refused',
      };
      return stream.respond(refusal, { endStream: true });
    }
    admitted.push({ by: byKey ? 'key' : 'certificate', call: headers[':path'].split('/').at(-1) });
    relay(stream, headers, upstream);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${server.address().port}`,
    pathOf,
    admitted,
    close() {
      server.close();
      upstream.destroy();
    },
  };
}
