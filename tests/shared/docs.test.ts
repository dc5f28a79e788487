import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '../..');
const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);
const prose = (page: string) => readFileSync(join(root, page), 'utf8').replace(/^```[\s\S]*?^```/gm, '');
const matches = (page: string, pattern: RegExp) => [...prose(page).matchAll(pattern)].map(([, found]) => found);

/** As GitHub makes them. */
const anchors = (page: string) =>
  matches(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links and source paths in %s lead somewhere', (page) => {
  const broken = matches(page, /(?:\]\(|<img src=")(?!\w+:)([^)"\s]+)/g).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
  });
  const paths = matches(page, /`((?:shared|widget|portal|tests|examples|\.ci)\/[\w./-]*)`/g);
  expect([...broken, ...paths.filter((path) => !existsSync(join(root, path)))]).toEqual([]);
});

test.each(['shared', 'portal/server', 'portal/app'])('the architecture names every folder of %s', (parent) => {
  const named = readFileSync(join(root, 'docs/architecture.md'), 'utf8').match(
    /(?<=`shared\/)\w+|(?<= {2}|│ )\w+(?= {2})/g,
  );
  const folders = readdirSync(join(root, parent), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).filter((name) => !named.includes(name))).toEqual([]);
});
