import type { Command } from 'commander';

export function addProducts(program: Command): void {
  program.name();
}
