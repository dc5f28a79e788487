import { endpoint } from '../endpoint.ts';
import { Download, Nothing } from '../fields.ts';

export const getAppManifest = endpoint({
  method: 'GET',
  path: '/manifest.webmanifest',
  summary: "What a browser needs to install the portal, under the site's name",
  access: 'open',
  input: Nothing,
  output: Download,
});
