// All three kinds of party at once, as the operator, a visitor and a stranger with the command line see them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { encodeTrust } from '#proof';
import { PAGES } from '#rules/pages';
import { lacksAnvil, startAnvil } from '../support/anvil';
import { startAuthority } from '../support/authority';
import { runBin } from '../support/bin';
import { button, see, signIn, startBrowser } from '../support/browser';
import { demanding, packageOf, vouchedBy } from '../support/outside';
import { trustOf } from '../support/package';
import { startPlatform } from '../support/platform';
import { scratchFolder } from '../support/scratch';
import { lacks } from '../support/tools';

describe.skipIf(lacksAnvil || lacks('openssl'))('independent parties', async () => {
  if (lacksAnvil) return;
  const [authority, anvil] = [await startAuthority('示例时间戳中心'), await startAnvil()];
  const alone = await startPlatform();
  const record = await alone.operator.attest('sealed with nobody to vouch');
  const { logKeys } = await alone.operator.call('getIndependence');
  await alone.stop();
  const witness = await startPlatform({
    YINZHENG_WITNESS_NAME: 'witness.example',
    YINZHENG_WITNESSED_LOGS: logKeys.join(),
  });
  const { key, address } = (await witness.operator.call('getIndependence')).witnessing;
  const platform = await startPlatform({
    ...alone.settings,
    ...anvil.settings,
    YINZHENG_TIMESTAMP_AUTHORITIES: authority.setting,
    YINZHENG_WITNESSES: `${key}|${witness.url}${address}`,
  });
  const parties = [authority.name, 'witness.example', anvil.party];
  const newPage = await startBrowser();
  const folder = scratchFolder();
  const [zip, trustFile] = [join(folder, 'it.zip'), join(folder, 'trust.json')];
  const demand = async (require) =>
    writeFileSync(trustFile, encodeTrust(demanding(await trustOf(platform), require)));

  test('the operator sees each party, and timestamps existing evidence', async () => {
    const page = await newPage();
    await signIn(page, `${platform.url}/admin/independence`, platform.firstLogin ?? alone.firstLogin);
    await page.goto(`${platform.url}/admin/independence`);
    await see(page, 'Not asked yet');
    await button(page, 'Timestamp existing evidence').click();
    await button(page, 'OK').click();
    await see(page, 'Timestamps now awaited: 1');
    for (const party of parties)
      await page.getByRole('row').filter({ hasText: party }).getByText('Working').waitFor();
    expect(page.faults).toEqual([]);
  });

  test('a visitor sees each proof, and a demand that is not met', async () => {
    const { outsideProofs } = await vouchedBy(platform, record, ...parties);
    const page = await newPage();
    await page.goto(`${platform.url}${PAGES.query}?no=${record.no}`);
    expect(await page.getByRole('link', { name: 'block explorer' }).getAttribute('href')).toBe(
      outsideProofs[2].explorerUrl,
    );

    writeFileSync(zip, await packageOf(platform, record));
    await demand({ timestamps: 1, witnesses: 2 });
    await page.getByRole('tab', { name: 'By package' }).click();
    await page.getByLabel('Trust file (.json)').setInputFiles(trustFile);
    await page.getByLabel('Choose the ZIP file').setInputFiles(zip);
    await see(page, 'Intact, but not independently confirmed');
    await see(page, /Outside timestamp: 示例时间戳中心, .* \(Beijing time\)/);
    await page.getByText('Technical checks').click();
    await see(page, /Not checked against the chain.*\(Beijing time\)/);
    expect(page.faults).toEqual([]);
  });

  test('the command line checks the anchor only when it is given a node', async () => {
    const run = (...more) => runBin(['verify', zip, '--trust', trustFile, ...more]);
    expect(await run()).toMatchObject({ code: 3, stdout: expect.stringContaining('UNMET    Witnesses') });
    await demand({ timestamps: 1, witnesses: 1 });
    expect(await run()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Not checked against the chain'),
    });
    expect(await run('--rpc', anvil.url)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('ok       Chain anchor'),
    });
    expect(await run('--rpc', authority.url)).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('eth_chainId'),
    });
    expect((await run('--rpc', 'nowhere')).code).toBe(2);
  });
});
