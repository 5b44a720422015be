import {
  createAccount,
  createAccountKey,
  resetAccountPassword,
  type IssuedPassword,
} from '#generated/sdk/index';
import { dataOf, withServer } from '../connection';
import { print } from '../output';

// These use the data folder's operator login, so whoever can read that folder can run them.
interface Options {
  data?: string;
}

function printPassword({ loginName, password }: IssuedPassword) {
  print(`Login name: ${loginName}`);
  print(`Password: ${password}`);
}

export const addAccount = (loginName: string, { data, name }: Options & { name: string }) =>
  withServer({ data }, async (client) => {
    printPassword(await dataOf(createAccount({ client, body: { loginName, displayName: name } })));
  });

export const resetAccount = (loginName: string, { data }: Options) =>
  withServer({ data }, async (client) => {
    printPassword(await dataOf(resetAccountPassword({ client, body: { loginName } })));
  });

export const issueKey = (loginName: string, { data }: Options) =>
  withServer({ data }, async (client) => {
    print((await dataOf(createAccountKey({ client, body: { loginName } }))).key);
  });
