import type { Command } from 'commander';

export function addAsking(program: Command): void {
  program.name();
}
