import type { Command } from 'commander';

export function addPeople(program: Command): void {
  program.name();
}
