#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../../core/config.ts';
import { packageRoot } from '../../core/package-root.ts';

interface Command {
  usage: string;
  does: string;
  /** Loaded on demand, so that a quick command does not wait for the server's code. */
  load(): Promise<{ run(args: string[]): Promise<number> }>;
}

const commands: Record<string, Command> = {
  demo: {
    usage: '[--port 3000] [--data DIR] [--catalogue DIR]',
    does: 'Serves the demo on loopback',
    load: () => import('./demo.ts'),
  },
  init: {
    usage: '--email ADDRESS [--name NAME] [--data DIR]',
    does: 'Creates the first Beheerder; asks for a password, or reads LAMEL_PASSWORD',
    load: () => import('./init.ts'),
  },
  serve: {
    usage: '[--port 3000] [--host 127.0.0.1] [--data DIR]',
    does: 'Runs the server',
    load: () => import('./serve.ts'),
  },
  check: { usage: 'DIR', does: 'Validates a catalogue', load: () => import('./check.ts') },
  configure: {
    usage: 'DIR SLUG [code=answer …] [--formulas]',
    does: 'Prints the next step, or the price, as JSON',
    load: () => import('./configure.ts'),
  },
  grid: {
    usage: 'FILE --unit cm|mm [--all]',
    does: 'Prints a price grid, or all, as JSON',
    load: () => import('./grid.ts'),
  },
  price: {
    usage: 'DIR FILE',
    does: 'Prints the prices and charges of an order as JSON',
    load: () => import('./price.ts'),
  },
  backup: {
    usage: 'FILE [--data DIR]',
    does: 'Saves the database and the files, also while the server runs',
    load: () => import('./backup.ts'),
  },
  restore: {
    usage: 'FILE [--data DIR] [--replace]',
    does: 'Restores a backup; --replace overwrites an installation that is in use',
    load: () => import('./restore.ts'),
  },
  export: {
    usage: 'DIR [--data DIR] [--version N]',
    does: 'Writes the live catalogue to a new folder',
    load: () => import('./export.ts'),
  },
  import: { usage: 'DIR [--data DIR]', does: 'Publishes a catalogue', load: () => import('./import.ts') },
};

const helpFor = ([name, { usage, does }]: [string, Command]): string => `  lamel ${name} ${usage}\n      ${does}`;
const help = (): string => `Usage:\n${Object.entries(commands).map(helpFor).join('\n')}\n  lamel --version`;

async function main([name = '--help', ...args]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') {
    console.log(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version);
    return 0;
  }
  if (['--help', '-h', 'help'].includes(name)) {
    console.log(help());
    return 0;
  }
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new SetupError(`Unknown command '${name}'.\n${help()}`);
  if (args.includes('--help') || args.includes('-h')) {
    console.log(`Usage:\n${helpFor([name, command])}`);
    return 0;
  }
  return (await command.load()).run(args);
}

process.exitCode = await main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const expected =
    error instanceof SetupError ||
    /^(Catalogue|Bucket)Error$/.test(error.name) ||
    error.code?.startsWith?.('ERR_PARSE_ARGS');
  console.error(expected ? error.message : error);
  return 1;
});
