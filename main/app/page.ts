/** Serves the page from the app's own files, and keeps it from reaching anything else. */

import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol, session } from 'electron';

const SCHEME = 'encore';

/** Set by `npm run dev`, whose server reloads the page as files change. A package ignores it. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = DEV_SERVER ? `${DEV_SERVER}/` : `${SCHEME}://game/`;

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // Sounds are fetched.
  "connect-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.ogg': 'audio/ogg',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export const isOurPage = (url: string): boolean => url.startsWith(PAGE_URL);

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

async function respond(folder: string, url: string): Promise<Response> {
  try {
    const { pathname } = new URL(url);
    const path = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    const type = CONTENT_TYPES[extname(path)];
    if (!isOurPage(url) || !path.startsWith(folder + sep) || !type) return new Response(null, { status: 403 });
    const headers = { 'Content-Type': type, 'Content-Security-Policy': CONTENT_POLICY };
    return new Response(new Uint8Array(await readFile(path)), { headers });
  } catch {
    return new Response(null, { status: 404 });
  }
}

function isAllowed(url: string): boolean {
  if (isOurPage(url) || url.startsWith('data:image/')) return true;
  return DEV_SERVER !== undefined && (isOurPage(url.replace(/^ws/, 'http')) || url.startsWith('devtools:'));
}

export function servePage(folder: string): void {
  const { defaultSession } = session;
  protocol.handle(SCHEME, ({ url }) => respond(folder, url));
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isAllowed(url) }));
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // Left on, the spelling checker downloads its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      if (event.url !== contents.getURL()) event.preventDefault();
    });
  });
}
