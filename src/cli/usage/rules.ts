import type { Command } from 'commander';

export function addRules(program: Command): void {
  program.name();
}
