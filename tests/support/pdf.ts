import { extractText, getDocumentProxy } from 'unpdf';

/** The text of each page, with every run of white space (a no-break space too) as one space. */
export async function pdfPages(pdf: Uint8Array): Promise<string[]> {
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((page) => page.replace(/\s+/g, ' ').trim());
}

export async function pdfText(pdf: Uint8Array): Promise<string> {
  return (await pdfPages(pdf)).join(' ');
}

/** Where each piece of text stands, in points from the bottom left of its page. */
export async function pdfBoxes(pdf: Uint8Array) {
  const document = await getDocumentProxy(new Uint8Array(pdf));
  const boxes = [];
  for (let page = 1; page <= document.numPages; page++) {
    for (const item of (await (await document.getPage(page)).getTextContent()).items) {
      if (!('str' in item) || !item.str.trim()) continue;
      const [, skew, , , x, y] = item.transform;
      boxes.push({ page, text: item.str, x, y, width: item.width, height: item.height, level: Math.abs(skew) < 0.01 });
    }
  }
  return boxes;
}

/** The pixel sizes of the embedded pictures, smallest first. Read from their dictionaries: PDF.js cannot paint on Node 20. */
export function pdfImageSizes(pdf: Uint8Array): [width: number, height: number][] {
  const dictionaries =
    Buffer.from(pdf)
      .toString('latin1')
      .match(/\/Subtype \/Image\b.*?stream/gs) ?? [];
  return dictionaries
    .map((text): [number, number] => [Number(/\/Width (\d+)/.exec(text)[1]), Number(/\/Height (\d+)/.exec(text)[1])])
    .sort((a, b) => a[0] - b[0]);
}
