// The Effect Lab: a gallery, a preview and a panel round one session.

import '@fontsource-variable/oxanium/index.css';
import './styles/index.css';
import { installOffline } from '../app/boot/offline.ts';
import { messageOf } from '../stage/errors.ts';
import { html, withAttributes } from '../ui/kit/dom.ts';
import { createGallery } from './gallery/gallery.ts';
import { FIRST } from './gallery/shelves.ts';
import { Thumbnails } from './gallery/thumbnails.ts';
import { createHeader } from './header.ts';
import { button, group, setPressed } from './kit.ts';
import { Notices } from './notices.ts';
import { createInspector } from './panel/inspector.ts';
import { createHandles } from './preview/handles.ts';
import { Preview } from './preview/preview.ts';
import { ScenePlayer } from './preview/scene-player.ts';
import { createTools } from './preview/tools.ts';
import { createTransport } from './preview/transport.ts';
import { openExport } from './transfer/export-dialog.ts';
import { listenForImports } from './transfer/import-sources.ts';
import { Importer } from './transfer/importer.ts';
import { createMissingImagesBanner } from './transfer/missing-images.ts';
import { Drafts } from './work/drafts.ts';
import { Session } from './work/session.ts';

const root = document.getElementById('ui')!;
const notices = new Notices();

/** Opens the work that was last in hand, and keeps every change to it. */
async function resume(): Promise<{ session: Session; drafts: Drafts }> {
  let hasFailed = false;
  const drafts = new Drafts(() => {
    if (!hasFailed)
      notices.refuse(
        'Your work is not being saved, as this browser’s storage is blocked or full. Export it to keep it.',
      );
    hasFailed = true;
  });
  const session = new Session((await drafts.load()) ?? FIRST);
  let kept = session.work;
  session.watch(() => {
    if (session.work !== kept) void drafts.keep((kept = session.work));
  });
  return { session, drafts };
}

/** On a narrow screen, the gallery and the panel take turns under the preview. */
function createTabs(): HTMLElement {
  const show = (chosen: string): void => {
    root.dataset.tab = chosen;
    for (const tab of tabs) setPressed(tab, tab.textContent === chosen);
  };
  const tabs = ['Gallery', 'Edit'].map((name) => button('label', () => show(name), name));
  show('Gallery');
  return group('tabs', 'Below the preview', ...tabs);
}

async function startPreview(screen: HTMLElement, session: Session): Promise<void> {
  const onFailure = (error: unknown): void => notices.refuse(messageOf(error));
  // Low power would take the tier that has no bloom, and mislead. The governor trims a slow picture.
  const player = await ScenePlayer.open(screen, {
    lowPower: false,
    manual: matchMedia('(prefers-reduced-motion: reduce)').matches,
    onFailure,
    onLoss: () => preview.redraw(),
    onWarning: (news) => notices.tell(news),
  });
  const preview = new Preview(player, session, notices);
  new ResizeObserver(() => preview.redraw()).observe(screen);
  screen.append(createHandles(player, session));
  screen.after(createTransport(preview, notices));
}

async function start(): Promise<void> {
  const { session, drafts } = await resume();
  const importer = new Importer(session, notices);
  const thumbnails = new Thumbnails();
  const screen = html('div', 'screen');
  const viewer = html(
    'main',
    'viewer',
    createTools(session, notices),
    screen,
    html('div', 'messages', createMissingImagesBanner(session, importer), notices.element),
    createTabs(),
  );
  root.replaceChildren(
    createHeader(session, importer, notices, () => openExport(root, session.work, thumbnails)),
    withAttributes(viewer, { 'aria-label': 'Preview' }),
    createInspector(session, importer, notices),
    thumbnails.element,
  );
  listenForImports(root, importer);
  await startPreview(screen, session).catch((error: unknown) =>
    notices.refuse(
      `Nothing can be drawn here, but you can still edit and export. ${messageOf(error)}`,
    ),
  );
  // Its pictures come after the preview's first, which they would hold up.
  viewer.before(createGallery(session, drafts, thumbnails, notices));
  await installOffline(() => {}, '../sw.js');
}

void start();
