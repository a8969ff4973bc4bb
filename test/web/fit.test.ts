import { expect } from 'vitest';
import { startServer } from '../support/server.ts';
import { DESKTOP, newDevice, test } from './browser.ts';

async function expectInView(page, ...locators) {
  for (const locator of locators) {
    const { y, height } = await locator.boundingBox();
    const bottom = y + height + (await page.evaluate(() => scrollY));
    expect.soft(bottom, String(locator)).toBeLessThanOrEqual(page.viewportSize().height);
  }
}

test('the smallest phone shows where to type the code, without scrolling', async () => {
  const page = await newDevice((await startServer()).url, { viewport: { width: 320, height: 568 } });
  await page.signIn('Maximiliana');
  await expectInView(page, page.getByLabel('Room code'), page.getByRole('button', { name: 'Play solo' }));
});

test('a small projector shows a whole class, and then the standings and the way in', async () => {
  const server = await startServer({ args: ['--public-url', 'http://192.168.100.120:4080'] });
  const host = await newDevice(server.url, { viewport: DESKTOP });
  await host.signIn('Ms Lee');
  await host.tap('Play with others');
  await host.tap('New race');
  await host.getByRole('radio', { name: 'only host' }).check();
  await host.tap('Open the room');
  const code = await host.locator('.code').textContent();
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, n) => server.player(`Charlotte ${n}`)));
  for (const pupil of pupils) await pupil.must('room.join', { code });
  await host.shows('30 players');
  await expectInView(host, host.locator('.names'));

  await host.setViewportSize({ width: 1024, height: 768 });
  await host.tap('Start the race');
  await host.shows('0 of 30 solved');
  for (const pupil of pupils.slice(0, 10)) await pupil.guess('assume');
  await host.shows('10 of 30 solved');
  await expectInView(host, host.getByRole('table'), host.locator('.invitation'));
});
