import { invalid } from '../core/http/errors.ts';
import { texts } from './texts.ts';

const MAX_DEPTH = 50;
const EXCERPT = 200;
const OWN_PICTURE = /^\/storage\/picture\/[\w-]+\.webp$/;
const OWN_PAGE = /^\/(?![/\\])[^\s\\]*$/;
const ELSEWHERE = /^(https?:\/\/|mailto:|tel:)\S+$/i;

/** A path of the portal, or a web, mail or phone address. */
export function isSafeLink(link: string): boolean {
  return OWN_PAGE.test(link) || (ELSEWHERE.test(link) && URL.canParse(link));
}

/**
 * Keeps of staff's HTML what their editor can make: text, headings, lists, links and uploaded pictures.
 * Every HTML that is stored passes here, which is why the portal may show it as it is.
 */
export async function sanitise(field: string, html: string): Promise<string> {
  // Only staff need it, so a server starts without.
  const { default: sanitizeHtml } = await import('sanitize-html');
  let depth = 0;
  const clean = sanitizeHtml(html, {
    allowedTags: 'p br h2 h3 strong em u s a ul ol li blockquote hr img'.split(' '),
    allowedAttributes: { a: ['href', 'target', 'rel'], img: ['src', 'alt'], ol: ['start'] },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    nonTextTags: ['script', 'style', 'textarea', 'option', 'title', 'xmp'],
    transformTags: {
      b: 'strong',
      i: 'em',
      h1: 'h2',
      h4: 'h3',
      a(tagName, { href = '' }) {
        if (!isSafeLink(href)) return { tagName: 'span', attribs: {} };
        const newTab = /^(https?:|\/storage\/)/i.test(href);
        return { tagName, attribs: { href, ...(newTab && { target: '_blank', rel: 'noopener noreferrer' }) } };
      },
      img: (tagName, { src = '', alt = '' }) => ({ tagName, attribs: { src, alt } }),
    },
    // A picture from elsewhere would tell that site who reads the page.
    exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !OWN_PICTURE.test(attribs.src ?? ''),
    onOpenTag() {
      if (++depth > MAX_DEPTH) throw invalid(field, texts.tooDeep);
    },
    onCloseTag: () => void depth--,
  }).replaceAll('<p></p>', '');
  if (!plainText(clean) && !clean.includes('<img')) throw invalid(field, texts.noText);
  return clean;
}

const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** The words of sanitised HTML. */
export function plainText(html: string): string {
  return html
    .replace(/<\/?(?:strong|em|u|s|a)\b[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(?:lt|gt|quot|amp);/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}

export function excerptOf(html: string): string {
  const letters = [...plainText(html).slice(0, 2 * EXCERPT + 2)];
  return letters.length <= EXCERPT ? letters.join('') : `${letters.slice(0, EXCERPT).join('').replace(/ \S*$/, '')}…`;
}
