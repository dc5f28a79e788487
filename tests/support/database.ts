import { randomUUID } from 'node:crypto';
import pg from 'pg';

async function execute(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** With TEST_DATABASE_URL set, a PostgreSQL database of the test's own; otherwise no URL, which means SQLite. */
export async function testDatabase(template = 'template1') {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return { url: undefined, drop: async () => {} };
  const name = `lamel_${randomUUID().replaceAll('-', '')}`;
  await execute(serverUrl, `create database ${name} template ${template}`);
  const url = Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
  return { name, url, drop: () => execute(serverUrl, `drop database ${name} with (force)`) };
}
