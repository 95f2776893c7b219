// node scripts/lint-css.js FILE...: finds bad syntax, unknown properties, values that a property
// does not take, and variables that none of the files sets.
'use strict';

const fs = require('fs');
const css = require('css-tree');

const sheets = process.argv.slice(2).map((file) => ({ file, text: fs.readFileSync(file, 'utf8') }));
const isSet = (variable) => sheets.some(({ text }) => text.includes(`${variable}:`));

for (const { file, text } of sheets) {
  const complain = (line, message) => {
    console.error(`${file}:${line}: ${message}`);
    process.exitCode = 1;
  };
  const tree = css.parse(text, { positions: true, onParseError: (error) => complain(error.line, error.message) });
  for (const { property, value, loc } of css.findAll(tree, (node) => node.type === 'Declaration')) {
    const variables = css.generate(value).match(/--[\w-]+/g) || [];
    for (const variable of variables) if (!isSet(variable)) complain(loc.start.line, `${variable} is never set`);
    if (property.startsWith('--')) continue;
    // A value with a variable in it has no type until the page runs.
    const error = variables.length > 0
      ? css.lexer.checkPropertyName(property) : css.lexer.matchProperty(property, value).error;
    if (error) complain(loc.start.line, error.message);
  }
}
