#!/usr/bin/env node
import { launch } from './set-up/launch.js';
import { exitWith } from './set-up/shell.js';

await exitWith(() => launch(process.argv.slice(2)));
