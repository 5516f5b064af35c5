/** @import { NamespaceDeclaration, Parser, VariableStatement } from 'assemblyscript' */

import binaryen from 'assemblyscript/binaryen';
import { Transform } from 'assemblyscript/transform';

/** `CommonFlags.DefinitelyAssigned`, which is a `const enum` and so cannot be imported. */
const DEFINITELY_ASSIGNED = 16_384;

/** Does what AssemblyScript's `!` and `@inline` would, in places where TypeScript's tools could not parse them. */
export class KernelTransform extends Transform {
  /** The arrays in host.ts are imported, so they need no initial value. @override @param {Parser} parser */
  afterParse({ sources }) {
    const [host] = sources.filter(({ simplePath }) => simplePath === 'host');
    for (const group of /** @type {NamespaceDeclaration[]} */ (host.statements)) {
      for (const { declarations } of /** @type {VariableStatement[]} */ (group.members)) {
        for (const declaration of declarations) declaration.set(DEFINITELY_ASSIGNED);
      }
    }
  }

  /** A call has to save every vector register, which is slow, so all but the largest functions are inlined. @override @param {binaryen.Module} module */
  afterCompile(module) {
    binaryen.setAlwaysInlineMaxSize(600);
    // This drops the test for null that the compiler puts before each use of those arrays.
    binaryen.setTrapsNeverHappen(true);
    module.runPasses(['vacuum', 'inlining-optimizing']);
  }
}
