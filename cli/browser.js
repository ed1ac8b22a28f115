// Finds and starts a Chrome that is already installed. The package downloads none.
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const ON_PATH = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();

const inEach = (folders, names) => names.flatMap((name) => folders.filter(Boolean).map((each) => join(each, name)));

function findBrowser(chosen = process.env.CHROME_PATH) {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const searchPath = PATH.split(delimiter);
  if (chosen) {
    const path = [chosen, ...inEach(searchPath, [chosen])].find(isFile);
    if (!path) throw new Error(`there is no browser at ${chosen}.`);
    return path;
  }
  const path = [
    ...inEach(searchPath, ON_PATH),
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...inEach([PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA], ON_WINDOWS),
  ].find(isFile);
  if (!path) throw new Error('no Chrome, Chromium or Edge was found. Install one, or give its path with --browser.');
  return path;
}

async function loadPuppeteer() {
  try {
    return (await import('puppeteer-core')).default;
  } catch (cause) {
    if (cause.code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new Error('this command needs puppeteer-core. Install it with: npm install --save-dev puppeteer-core', {
      cause,
    });
  }
}

export async function launch({ browser, viewport, scale }) {
  const executablePath = findBrowser(browser);
  const puppeteer = await loadPuppeteer();
  const options = {
    executablePath,
    defaultViewport: { ...viewport, deviceScaleFactor: scale },
    // A pipe opens no debugging port.
    pipe: true,
    // A long clip is one long call.
    protocolTimeout: 0,
    args: [
      // Without a graphics card, WebGL needs Chrome's software renderer.
      '--enable-unsafe-swiftshader',
      // An emulated pixel ratio alone would leave the tags at one pixel for each CSS pixel.
      `--force-device-scale-factor=${scale}`,
      '--force-color-profile=srgb',
      '--disable-lcd-text',
      // Chrome refuses to start as root with its sandbox, and containers often run as root.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  };
  return puppeteer.launch(options).catch((cause) => {
    throw new Error(`${executablePath} did not start: ${cause.message.trim()}`, { cause });
  });
}
