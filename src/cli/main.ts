#!/usr/bin/env node
import { CommanderError } from 'commander';
import colours from 'picocolors';
import { Fault, InputError, Outage } from '../domain/errors.js';
import { EXIT, printable } from './output.js';
import { createProgram } from './program.js';

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no error. The work goes on, so that the exit code is true.
  if (code === 'EPIPE') return;
  console.error(colours.red('error:'), `standard output: ${message}`);
  process.exit(EXIT.error);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  const ours = error instanceof InputError || error instanceof Fault || error instanceof Outage;
  if (!(error instanceof CommanderError))
    console.error(colours.red('error:'), ours ? printable(error.message) : error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.error;
}
