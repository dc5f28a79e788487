/** The source files that describe the elements. */
export interface ManifestSources {
  types: string;
  base: string;
  elements: string[];
}

interface Described {
  name: string;
  description: string;
}

/** The documented members of an interface, each with what follows its name. */
function membersOf(types: string, name: string): (Described & { signature: string })[] {
  const body = new RegExp(`interface ${name}\\b.*\\{\\n([\\s\\S]*?)\\n\\}`).exec(types)?.[1] ?? '';
  return [...body.matchAll(/^ {2}\/\*\* (.*) \*\/\n {2}'?([\w-]+)'?([\s\S]*?);(?=\n {2}\/\*\*|$(?![\s\S]))/gm)].map(
    ([, description = '', member = '', signature = '']) => ({
      name: member,
      description,
      signature: signature.replace(/\s+/g, ' '),
    }),
  );
}

/** The lines `@tag name - description` of a doc comment. */
function tagged(source: string, tag: string): Described[] {
  return [...source.matchAll(new RegExp(`@${tag} (\\S+) - (.*)`, 'g'))].map(([, name = '', description = '']) => ({
    name,
    description,
  }));
}

function declarationOf(
  source: string,
  { types, base }: ManifestSources,
): { name: string; tagName: string } & Record<string, unknown> {
  const first = (pattern: RegExp): string => pattern.exec(source)?.[1] ?? '';
  const name = first(/implements (\w+)/);
  const members = [...membersOf(types, 'LamelElement'), ...membersOf(types, name)];
  const fields = members
    .filter(({ signature }) => signature.startsWith(':'))
    .map(({ signature, ...field }) => ({ ...field, type: { text: signature.slice(2) } }));
  const methods = members
    .filter(({ signature }) => signature.startsWith('('))
    .map(({ signature, ...method }) => ({
      ...method,
      parameters: [...signature.matchAll(/(\w+): (\w+)/g)].map(([, name, text]) => ({ name, type: { text } })),
      return: { type: { text: signature.split('): ')[1] } },
    }));
  const fired = first(/@fires (.*)/).split(' ');
  return {
    kind: 'class',
    customElement: true,
    name,
    tagName: first(/@tag (\S+)/),
    description: first(/\/\*\*\n \* (.*)/),
    attributes: fields.map((field) => ({ ...field, fieldName: field.name })),
    members: [
      ...fields.map((field) => ({ kind: 'field', ...field })),
      ...methods.map((method) => ({ kind: 'method', ...method })),
    ],
    events: membersOf(types, 'LamelDetails')
      .filter((event) => fired.includes(event.name))
      .map(({ signature, ...event }) => ({ ...event, type: { text: `CustomEvent<${signature.slice(2)}>` } })),
    slots: tagged(source, 'slot'),
    cssParts: tagged(source, 'csspart'),
    cssProperties: tagged(base, 'cssproperty'),
  };
}

/** The custom-elements manifest, from the typings and the doc comments beside the classes. */
export function manifestOf(sources: ManifestSources): object {
  const declarations = sources.elements.map((source) => declarationOf(source, sources));
  const exports = declarations.map(({ name, tagName }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name },
  }));
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path: 'dist/widget.mjs', declarations, exports }],
  };
}
