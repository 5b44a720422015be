#!/usr/bin/env node
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { enums } from '#generated/enums';
import { isDiskFull, StartupError, VERSION } from '../server';
import { addAccount, issueKey, resetAccount } from './commands/account';
import { attest } from './commands/attest';
import { audit } from './commands/audit';
import { backup, reopen, restore } from './commands/backup';
import { capture } from './commands/capture';
import { bindDevice, sendFolder } from './commands/device';
import { doctor } from './commands/doctor';
import { importLinks } from './commands/import';
import { importKey, listKeys, rotateKey, trust } from './commands/keys';
import { serve, work } from './commands/serve';
import { verify } from './commands/verify';
import { Interrupted } from './interrupt';
import { CommandError, exit, setExitCode, printToStderr, watchOutput, WRONG_USAGE } from './output';

/** An unset shell variable must not quietly select the default data folder or server. */
function notEmpty(value: string): string {
  if (value === '') throw new InvalidArgumentError('It is empty.');
  return value;
}

function portNumber(value: string): string {
  if (!/^\d+$/.test(value) || Number(value) > 65_535)
    throw new InvalidArgumentError('It must be a whole number up to 65535.');
  return value;
}

/** Ignoring --server would act on this machine's data folder, which is not what was asked. */
function refuseServer(command: Command) {
  if (command.optsWithGlobals().server)
    throw new CommandError(
      `\`${command.name()}\` works on a data folder, and does not take --server.`,
      WRONG_USAGE,
    );
}

const program = new Command('yinzheng')
  .description('Preserves electronic evidence so that a stranger can check it offline.')
  .version(VERSION)
  .option('--data <dir>', "the data folder (default: the user's data directory)", notEmpty)
  .option('--server <url>', 'use this server, with the key in YINZHENG_API_KEY', notEmpty)
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Run `yinzheng --help` to see the commands.')
  .exitOverride()
  .hook('preAction', (root, command) => {
    for (const [name, value] of Object.entries(root.opts())) command.setOptionValue(name, value);
  });

const OUT = ['--out <dir>', 'where to save the packages', notEmpty] as const;

const CASE = [
  '--case <case>',
  'file the evidence in this case: its name, case number or id',
  notEmpty,
] as const;

const withCaptureOptions = (command: Command) =>
  command
    .addOption(
      new Option('--type <type>', "the kind of page (default: by the link's site)").choices(
        enums.CaptureType,
      ),
    )
    .addOption(
      new Option('--device <device>', 'the browser to appear as (default: desktop)').choices(enums.Device),
    )
    .option('--print', 'also print each page to a PDF')
    .option('--no-open', 'leave each page as it first stands: open no tab, folded text or following page')
    .option(...CASE);

program
  .command('serve')
  .description('run the platform')
  .option('--port <n>', 'the port (default: 8642)', portNumber)
  .option('--no-jobs', 'leave the jobs and the captures to workers')
  .hook('preAction', refuseServer)
  .action(serve);

program
  .command('worker')
  .description('run jobs, captures and remote browsers for the servers of a cluster')
  .option('--port <n>', 'the port of its health and metrics (default: 8652)', portNumber)
  .hook('preAction', refuseServer)
  .action(work);

withCaptureOptions(program.command('capture <url...>'))
  .description('capture web pages, one package for each')
  .requiredOption(...OUT)
  .option('--json', 'print a line of JSON for each')
  .action(capture);

withCaptureOptions(program.command('import <file>'))
  .description("capture a spreadsheet's links")
  .option(OUT[0], 'where to save the packages and the result sheet', notEmpty)
  .option('--no-row-cases', "do not file rows by the sheet's columns for a case and a client")
  .option('--dry-run', 'print the rows as JSON, and capture nothing')
  .option('--json', 'print a line of JSON for each row')
  .action(importLinks);

program
  .command('attest <file...>')
  .description('attest files, one package for each')
  .requiredOption(...OUT)
  .option(...CASE)
  .option('--json', 'print a line of JSON for each')
  .action(attest);

program.command('trust').description("print this platform's public keys as a trust file").action(trust);

program
  .command('verify <packages...>')
  .description(
    'check packages or court bundles, zipped or unpacked, offline; exits 0 verified, 1 altered, 2 unreadable, 3 signer unknown or unconfirmed',
  )
  .option('--trust <file>', 'the keys that you trust')
  .option('--rpc <url>', "check the package's anchor with this EVM node")
  .option('--json', 'print each report as a line of JSON')
  .action(verify);

const device = program
  .command('device')
  .description("send a body camera's recordings, signed with its own key");
const withDeviceOptions = (command: Command) =>
  command
    .option('--key <file>', "the device's key (default: device.key in the data folder)", notEmpty)
    .option('--platform <id>', "the platform (default: the server's own for that address)", notEmpty);
withDeviceOptions(device.command('bind'))
  .description('make a key if there is none, and print a binding code')
  .option('--name <name>', "what the device is called (default: this computer's name)", notEmpty)
  .action(bindDevice);
withDeviceOptions(device.command('send <folder>'))
  .description('send each file under the folder, once')
  .option('--json', 'print a line of JSON for each')
  .action(sendFolder);

const account = program
  .command('account')
  .description("manage the data folder's accounts")
  .hook('preAction', refuseServer);
account
  .command('add <login>')
  .description('create an account holder, and print its password')
  .requiredOption('--name <name>', 'the name that its evidence is sealed under')
  .action(addAccount);
account
  .command('reset')
  .argument('[login]', 'the account', 'operator')
  .description(
    'print a new password, and remove its logins, API keys, webhooks, e-mail address and second factor',
  )
  .action(resetAccount);
account
  .command('key')
  .argument('[login]', 'the account', 'operator')
  .description('print a new API key')
  .action(issueKey);

const keys = program
  .command('keys')
  .description("manage the installation's signing keys")
  .hook('preAction', refuseServer);
keys
  .command('list')
  .description('list the keys, retired ones too')
  .option('--json', 'print a line of JSON for each')
  .action(listKeys);
keys
  .command('rotate')
  .addArgument(new Argument('<purpose>', 'the key').choices(enums.KeyPurpose))
  .description('retire a key, and make its successor')
  .action(rotateKey);
keys
  .command('import')
  .description('sign PDF certificates with your own certificate')
  .requiredOption('--certificate <file>', 'the chain as PEM, your own certificate first', notEmpty)
  .requiredOption('--key <file>', 'its private key as PEM, without a passphrase', notEmpty)
  .action(importKey);

program
  .command('backup <file>')
  .description('save the whole installation, keys included, in one new file; it may be running')
  .hook('preAction', refuseServer)
  .action(backup);

program
  .command('restore <file>')
  .description('restore a backup into an empty data folder, database and store')
  .option('--check', 'only check that the backup is whole')
  .hook('preAction', refuseServer)
  .action(restore);

program
  .command('reopen')
  .description('start a new log, before first serving from a copied folder or a rolled-back database')
  .hook('preAction', refuseServer)
  .action(reopen);

program
  .command('audit')
  .description('recheck every file, manifest and custody chain, the log and the ledger; exits 3 on damage')
  .option('--json', 'print a line of JSON for each fault, and one of totals')
  .action(audit);

program
  .command('doctor')
  .description('check the settings, disk, browser, store, database and keys; exits 1 on a problem')
  .option('--json', 'print the findings as JSON')
  .hook('preAction', refuseServer)
  .action(doctor);

/** From `verify`, 1 would say that the package was altered. */
const failureExitCode = () => (program.args[0] === 'verify' ? WRONG_USAGE : 1);

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  if (error instanceof CommandError || error instanceof Interrupted) {
    printToStderr(error.message);
    return error.exitCode;
  }
  if (error instanceof StartupError) error.message.split('\n').forEach(printToStderr);
  else if (isDiskFull(error))
    printToStderr('The disk of the data folder is full. Free some space, and try again.');
  // The system's refusals name the file and the reason. Anything else is a bug, and needs its stack.
  else if (error instanceof Error && 'syscall' in error) printToStderr(error.message);
  else console.error(error);
  return failureExitCode();
}

watchOutput();
await program.parseAsync().catch((error: unknown) => setExitCode(explain(error)));
await exit(failureExitCode());
