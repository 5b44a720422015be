import {
  createAccount,
  createAccountKey,
  resetAccountPassword,
  type IssuedPassword,
} from '#generated/sdk/index';
import { withServer } from '../connection';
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
    printPassword(
      (await createAccount({ client, body: { loginName, displayName: name }, throwOnError: true })).data.data,
    );
  });

export const resetAccount = (loginName: string, { data }: Options) =>
  withServer({ data }, async (client) => {
    printPassword(
      (await resetAccountPassword({ client, body: { loginName }, throwOnError: true })).data.data,
    );
  });

export const issueKey = (loginName: string, { data }: Options) =>
  withServer({ data }, async (client) => {
    print((await createAccountKey({ client, body: { loginName }, throwOnError: true })).data.data.key);
  });
