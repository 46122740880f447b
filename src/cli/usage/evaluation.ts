import type { Command } from 'commander';

export function addEvaluation(program: Command): void {
  program.name();
}
