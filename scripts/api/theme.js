// A theme for typedoc-plugin-markdown that gives an export a few lines, and each of its members one.
import { Converter, ReflectionKind } from 'typedoc';
import { MarkdownTheme, MarkdownThemeContext } from 'typedoc-plugin-markdown';

const NOTICE = '<!-- Generated from the doc comments in src by `npm run api`. Do not edit. -->';

/** A longer type is cut short, as it would hide the words beside it. */
const LONGEST_TYPE = 240;

const code = (text) => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
const paragraphs = (...parts) => parts.flat().filter(Boolean).join('\n\n');
const anchorOf = (title) => title.toLowerCase().replaceAll(',', '').replaceAll(' ', '-');
const nameOf = ({ name, flags }) =>
  `${flags.isRest ? '...' : ''}${name === '__namedParameters' ? 'options' : name}${flags.isOptional ? '?' : ''}`;

function typeText(type) {
  const text = String(type).replaceAll(/\s+/g, ' ');
  return text.length > LONGEST_TYPE ? `${text.slice(0, LONGEST_TYPE)}…` : text;
}

function callText(name, { typeParameters, parameters = [], type, writtenType }) {
  const generics = typeParameters ? `<${typeParameters.map(nameOf).join(', ')}>` : '';
  const list = parameters.map(
    (each) =>
      `${nameOf(each)}${each.defaultValue ? '?' : ''}: ${typeText(each.writtenType ?? each.type)}`,
  );
  return `${name}${generics}(${list.join(', ')}): ${typeText(writtenType ?? type)}`;
}

const isOnPage = (model) =>
  model?.parent.groups?.some(({ children }) => children.includes(model)) ?? false;

/** Its members, less those that the page gives under another type. */
function membersOf(model) {
  const { type } = model;
  const parts = type?.type === 'intersection' && type.types.map((part) => part.reflection);
  if (parts && parts.every((part) => part?.children)) return parts.flatMap(membersOf);
  const shape = (type?.name === 'Readonly' ? type.typeArguments[0] : type)?.declaration ?? model;
  const isFromBase = ({ inheritedFrom, implementationOf }) =>
    inheritedFrom ? isOnPage(inheritedFrom.reflection?.parent) : implementationOf !== undefined;
  return (shape.children ?? []).filter((member) => !isFromBase(member));
}

/** How it is written in code: one form, or one for each overload. */
function formsOf(model) {
  const name = nameOf(model);
  const signatures = model.signatures ?? model.type?.declaration?.signatures;
  if (model.kindOf(ReflectionKind.Constructor)) return signatures.map((s) => callText('new ', s));
  const isAlias = model.kindOf(ReflectionKind.TypeAlias);
  if (signatures && !isAlias) return signatures.map((signature) => callText(name, signature));
  const bases = model.extendedTypes?.filter((base) => isOnPage(base.reflection)).join(', ');
  if (bases) return [`${name} extends ${bases}`];
  const type = model.type ?? model.getSignature?.type;
  if (!type || membersOf(model).length > 0) return [];
  const isColor = /color$/i.test(model.name) && typeof type.value === 'number';
  const text = isColor ? `0x${type.value.toString(16).padStart(6, '0')}` : typeText(type);
  return [`${name}${isAlias ? ' =' : ':'} ${text}`];
}

class CompactContext extends MarkdownThemeContext {
  constructor(...args) {
    super(...args);
    this.templates.reflection = ({ model }) =>
      model.isProject() ? this.contents(model) : this.entryPoint(model);
  }

  contents(project) {
    const pages = project.children.map(({ name, groups }) => {
      const topics = groups.map(({ title }) => `[${title}](${name}.md#${anchorOf(title)})`);
      return `- [\`starwake/${name}\`](${name}.md): ${topics.join(' · ')}`;
    });
    return paragraphs(NOTICE, '# API reference', pages.join('\n'));
  }

  entryPoint({ name, groups }) {
    const contents = groups.map(({ title }) => `- [${title}](#${anchorOf(title)})`).join('\n');
    const topics = groups.map(({ title, children }) =>
      paragraphs(`## ${title}`, ...children.map((child) => this.exported(child))),
    );
    return paragraphs(NOTICE, `# starwake/${name}`, contents, topics);
  }

  exported(model) {
    const original = model.tryGetTargetReflectionDeep?.();
    const heading = `### ${code(model.name)}`;
    if (original) {
      const home = original.parent.name;
      return paragraphs(heading, `See [\`starwake/${home}\`](${home}.md).`);
    }
    const examples = this.commentOf(model)?.getTags('@example') ?? [];
    return paragraphs(
      heading,
      formsOf(model).map(code),
      this.summary(model),
      model.isUnexported && '_This type is not exported by name._',
      examples.map(({ content }) => this.helpers.getCommentParts(content)),
      this.memberLines(model, '').join('\n'),
    );
  }

  memberLines(model, indent) {
    return membersOf(model).flatMap((member) => {
      const forms = formsOf(member).map(code).join(', ') || code(nameOf(member));
      const summary = this.summary(member).replaceAll(/\s+/g, ' ');
      return [
        `${indent}- ${forms}${summary && ` — ${summary}`}`,
        ...this.memberLines(member, `${indent}  `),
      ];
    });
  }

  commentOf(model) {
    const signatures = model.signatures ?? model.type?.declaration?.signatures;
    return model.comment ?? signatures?.[0].comment ?? model.getSignature?.comment;
  }

  summary(model) {
    return this.helpers.getCommentParts(this.commentOf(model)?.summary ?? []);
  }
}

class CompactTheme extends MarkdownTheme {
  getRenderContext(page) {
    return new CompactContext(this, page, this.application.options);
  }
}

/** TypeDoc's way into a plugin. */
export function load(app) {
  app.renderer.defineTheme('compact', CompactTheme);
  // TypeDoc spells out an alias such as `Effect`, so a signature's types are kept as they were written.
  app.converter.on(Converter.EVENT_CREATE_SIGNATURE, (_context, signature, node) => {
    signature.writtenType = node?.type?.getText();
    for (const [i, parameter] of (signature.parameters ?? []).entries())
      parameter.writtenType = node?.parameters?.[i]?.type?.getText();
  });
}
