/** The project's own rules for the linter. */

import { relative, sep } from 'node:path';
import { ROOT } from '../set-up/shell.js';
import { layerProblem } from './layers.js';
import { plainText } from './plain-text.js';

/** @typedef {{ source?: { value?: unknown } | null }} Import */
/** @typedef {{ filename: string, report(problem: { node: object, message: string }): void }} Context */

const layers = {
  /** @param {Context} context */
  create(context) {
    const file = relative(ROOT, context.filename).replaceAll(sep, '/');
    /** @param {Import} node */
    const check = (node) => {
      const message = typeof node.source?.value === 'string' && layerProblem(file, node.source.value);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: 'encore' }, rules: { layers, 'no-plain-text': plainText } };
