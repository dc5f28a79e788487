import { endLogins, listLogins } from '../../../../../../shared/api/accounts/account.ts';
import { owned } from '../entries.ts';

export default [
  owned(endLogins, async ({ server }) => {
    const logins = await (await server.as('adviseur'))(listLogins, {});
    return { id: logins.find(({ current }) => current).id };
  }),
];
