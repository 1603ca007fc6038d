// npm runs this before it packs the project and when it installs it from git. Both must deliver a built server.
// It also runs it after an install in the project's own folder, where the build can wait for `npm start`.
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT } from './project.js';
import { makeReady } from './ready.js';

const { npm_command: command = '', INIT_CWD: calledFrom = ROOT } = process.env;
const isOwnInstall = ['ci', 'install'].includes(command) && realpathSync(calledFrom) === resolve(ROOT);

if (!isOwnInstall) makeReady();
