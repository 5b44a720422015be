// The moments that users mark in a record's videos, and what a bundle prints of them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { stillKeyOf } from '../../src/rules/exhibits';
import { attestations } from '../../src/server/modules/evidence/tables';
import { purgeDeleted } from '../../src/server/privacy/personal-data';
import { foundInDatabase } from '../support/accounts';
import { build, bundleOf, jpegsIn, pageKeysOf, shareOf } from '../support/bundles';
import { firmWithCase } from '../support/firm';
import { pagesOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { codeOf, faultyFields } from '../support/replies';
import { scratchFolder } from '../support/scratch';
import { lacks, shell } from '../support/tools';

const platform = await startPlatform();
const { main, writer, reader, caseId } = await firmWithCase(platform);
const LONGEST = `<b>{time}&${'很长的说明'.repeat(20)}`.slice(0, 99).concat('完');

/** Upright, as a phone records. Each colour lasts a second. */
function filmOf(...colours) {
  const folder = scratchFolder();
  const inputs = colours.map((colour) => `-f lavfi -i color=${colour}:s=180x390:d=1:r=5`).join(' ');
  shell(`ffmpeg -v error ${inputs} -filter_complex concat=n=${colours.length} -c:v libvpx film.webm`, folder);
  return readFileSync(join(folder, 'film.webm'));
}

async function printed(bundle) {
  const { id, status, problem, contents } = await build(main, bundle, { isPreview: true });
  expect([status, problem]).toEqual(['ready', undefined]);
  const pdf = await main.call('getBundleFile', { id, path: '2-证据册-01.pdf' });
  return { id, pdf, text: pagesOf(pdf).join(), exhibit: contents.exhibits[0] };
}

describe.skipIf(lacks('ffmpeg', 'pdftotext'))('noted stills', () => {
  let record, id, early, late;
  const save = (user, key, note) => user.send('saveNotedStill', { id, key, note });
  const listed = async (user = reader) => (await user.call('listNotedStills', { id })).list;

  beforeAll(async () => {
    const fileIds = [];
    for (const content of [filmOf('red'), filmOf('lime', 'blue')])
      fileIds.push((await main.call('uploadFile', { name: `录屏${fileIds.length}.webm`, content })).id);
    ({ id } = (await main.call('attestFiles', { fileIds, caseId, asOne: true })).list[0]);
    record = await main.settled(id);
    await pageKeysOf(main, record);
    [early, late] = [stillKeyOf(record.files[0].id, 0.3), stillKeyOf(record.files[1].id, 1.7)];
  });

  test('are written by those who write in the case, and say who wrote them', async () => {
    await save(main, late, '初稿');
    await save(writer, late, LONGEST);
    // Sent again after a lost reply, and without the video's name.
    for (const key of [early, 'at-0.30']) await save(main, key, ' 对方的微信号 ');
    expect(await listed()).toMatchObject([
      { key: early, seconds: 0.3, note: '对方的微信号', actorName: main.account.displayName },
      { key: late, videoId: record.files[1].id, note: LONGEST, actorName: writer.account.displayName },
    ]);
    expect(await codeOf(save(reader, early, '改'))).toBe('403 403801');
    expect(await codeOf(reader.send('deleteNotedStill', { id, key: early }))).toBe('403 403801');
    for (const key of ['at-9', 'at-0.5-00000000'])
      expect(await codeOf(save(main, key, '无'))).toBe('409 409756');
    for (const note of [' ', `${LONGEST}多`])
      expect(await faultyFields(save(main, early, note))).toEqual(['note']);
  });

  test('are printed by default, each from its own video, and a changed one makes the build out of date', async () => {
    const side = (page) => ({ exhibitId: id, page });
    const comparisons = [{ own: side(early), accused: side(late), remark: '相同' }];
    const bundle = await main.call(
      'createBundle',
      bundleOf([record], { comparisons, screenshotsPerPage: 3 }),
    );
    const { id: previewId, text, exhibit } = await printed(bundle);
    expect(text).toMatch(
      /录像0:00\.3处的画面。提交人的说明：对方的微信号.*第2段录像0:01\.7处的画面。提交人的说明/,
    );
    expect(text).toContain(LONGEST);
    expect([exhibit.package, exhibit.notes.at(-1).zh]).toEqual([
      expect.any(String),
      expect.stringContaining('未经封存'),
    ]);
    expect((await main.call('listExhibitPages', { id })).list.at(-1)).toMatchObject({
      key: late,
      note: LONGEST,
    });

    await save(main, early, '对方的头像');
    expect((await main.call('getBundleEdition', { id: previewId })).isCurrent).toBe(false);
    await main.call('deleteNotedStill', { id, key: early });
    expect((await build(main, bundle, { isPreview: true })).problem.zh).toContain('页面已经变化');
    await save(main, early, '对方的微信号');
  });

  test('can be left out, and one with a mask loses its note', async () => {
    const marks = [{ kind: 'mask', page: late, area: { x: 0, y: 0, width: 1, height: 0.1 } }];
    const { pdf, text } = await printed(
      await main.call('createBundle', bundleOf([[record, { pages: [late], marks }]])),
    );
    expect(text).toContain('第2段录像0:01.7处的画面');
    expect(text).not.toMatch(/很长的说明|微信号/);
    expect(await shareOf([0, 0, 255], (await jpegsIn(pdf))[0])).toBeGreaterThan(0.8);
  });

  test('are at most 24, and go when their record is purged', async () => {
    for (let count = 2; count < 24; count++) await save(main, `at-0.${count + 50}`, '多');
    expect(await codeOf(save(main, 'at-0.99', '多'))).toBe('409 409760');
    expect([(await save(main, early, '不应留下的说明')).status, (await listed()).length]).toEqual([200, 24]);
    await main.call('deleteAttestation', { id });
    await platform.db
      .update(attestations)
      .set({ purgeAt: new Date(0) })
      .where(eq(attestations.id, id));
    await purgeDeleted(platform.db);
    expect(await foundInDatabase(platform, '不应留下的说明')).toEqual([]);
  });

  test('of a video that the server cannot decode are printed as words, and declared', async () => {
    const film = filmOf('red');
    const broken = await main.attest(
      Buffer.from(film.toString('latin1').replace('V_VP8', 'V_XYZ'), 'latin1'),
      '坏.webm',
    );
    await main.call('saveNotedStill', { id: broken.id, key: 'at-0.4', note: '店铺的执照' });
    const { text, exhibit } = await printed(await main.call('createBundle', bundleOf([broken])));
    expect(text).toContain('录像0:00.4处的画面，提交人的说明：店铺的执照');
    expect(exhibit.notes.at(-1).zh).toContain('有 1 个无法从录像中截取');
  });
});
