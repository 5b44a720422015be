// Drives the address book, which stands for any resource in the tests of mock mode.
import { expect } from 'vitest';
import { button, chooseAction, dialogOf } from './browser';

export const LIST = '/accountSetting/addressAdmin';
export const PHONE = '13912345678';

export const rowsOf = (page) => page.locator('.ant-table-row');
export const countRows = (page) => expect.poll(() => rowsOf(page).count(), { timeout: 30_000 });
export const rowOf = (page, text) => rowsOf(page).filter({ hasText: text });

export async function openMocked(newPage, address) {
  const page = await newPage();
  await page.goto(address);
  await page.locator('.console-layout').waitFor();
  return page;
}

export async function addAddress(page, recipient) {
  await page.getByText('Add an address').first().click();
  await page.locator('#recipient').fill(recipient);
  await page.locator('#phone').fill(PHONE);
  for (const [level, name] of Object.entries({ Province: '北京市', City: '北京市', District: '朝阳区' })) {
    await page.getByRole('combobox', { name: level }).fill(name);
    await page
      .locator(`.ant-select-dropdown:visible .ant-select-item-option[title="${name}"]`)
      .last()
      .click();
  }
  await page.locator('#street').fill('建国路 8 号');
  await button(page, 'Save').click();
  await rowOf(page, recipient).waitFor();
}

export async function deleteRow(page, row) {
  await chooseAction(page, row, 'Delete');
  await button(dialogOf(page), 'Delete').click();
}
