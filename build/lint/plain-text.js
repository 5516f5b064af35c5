/** A lint rule that finds English written into the interface's code, where no translation could reach it. */

/** @typedef {{ type: string, parent: Node, [field: string]: Node | Node[] | object | string | null | undefined }} Node */
/** @typedef {{ report(problem: { node: object, message: string }): void }} Context */

/** The attributes and properties whose value the player reads or hears. */
const TEXT_FIELDS = /^(alt|aria-(label|description|valuetext)|hint|how|label|legend|placeholder|text|tip|title|why)$/;
const WORD = /\p{L}{2}/u;
/** A capitalised word and then a plain one, as in "Try again", which no id or class name looks like. */
const PROSE = /^[A-Z][a-z’]*,? [a-z]+\b/;

/** Whatever takes the value of an expression, looking past the choices that only pass it on. @param {Node} node @returns {Node} */
function receiverOf(node) {
  const { parent } = node;
  const isPassedOn =
    (parent.type === 'ConditionalExpression' && parent.test !== node) ||
    parent.type === 'LogicalExpression' ||
    parent.type === 'JSXExpressionContainer';
  return isPassedOn ? receiverOf(parent) : parent;
}

/** @param {unknown} identifier */
const nameOf = (identifier) => String(Reflect.get(Object(identifier), 'name'));

/** @param {Node} node @param {string} text */
function isPlainText(node, text) {
  const receiver = receiverOf(node);
  if (receiver.type === 'JSXElement' || receiver.type === 'JSXFragment') return WORD.test(text);
  // An error that is thrown with a string is for programmers.
  if (receiver.type === 'NewExpression' && nameOf(receiver.callee).endsWith('Error')) return false;
  if (receiver.type === 'JSXAttribute' && TEXT_FIELDS.test(nameOf(receiver.name))) return isWorded(text);
  if (receiver.type === 'Property' && TEXT_FIELDS.test(nameOf(receiver.key))) return isWorded(text);
  return PROSE.test(text);
}

/** A message's id, such as `pause.title`, may stand where text does. @param {string} text */
const isWorded = (text) => WORD.test(text) && !/^[a-z]\w*\.[\w.]*$/.test(text);

export const plainText = {
  /** @param {Context} context */
  create(context) {
    /** @param {Node} node @param {unknown} text */
    function check(node, text) {
      if (typeof text !== 'string' || !isPlainText(node, text)) return;
      context.report({ node, message: `"${text.trim()}" belongs in the catalogue, in assets/locales/en` });
    }
    return {
      /** @param {Node} node */
      JSXText: (node) => check(node, node.value),
      /** @param {Node} node */
      Literal: (node) => check(node, node.value),
      /** @param {Node & { quasis: { value: { raw: string } }[] }} node */
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join('')),
    };
  },
};
