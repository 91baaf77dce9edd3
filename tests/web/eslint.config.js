'use strict';
const { configs } = require('@eslint/js');
const globals = require('globals');

module.exports = [
  configs.recommended,
  {
    languageOptions: { sourceType: 'script', globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', 100],
      'no-var': 'error',
      'prefer-const': 'error',
      // A reader's input must never be taken for markup or for code.
      'no-eval': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map(property => ({ property }))
      ]
    }
  },
  // The pages' scripts share one scope, in which TypeScript checks every name.
  { ignores: ['tests/**'], rules: { 'no-undef': 'off' } },
  { files: ['tests/**'], languageOptions: { sourceType: 'commonjs', globals: globals.node } }
];
