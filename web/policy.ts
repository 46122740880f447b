import { setNonce } from 'get-nonce';
import { z } from 'zod';

// What libraries must be told before they run, to keep within the content security policy.

export const NONCE = document.querySelector<HTMLScriptElement>('script[nonce]')?.nonce ?? '';

setNonce(NONCE);
z.config({ jitless: true });
