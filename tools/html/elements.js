// Find elements, and make them. Text goes in only as text, never as markup.
/* exported one, several, make */
'use strict';

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent @param {string} selector @param {new () => T} [kind]
 * @returns {T}
 */
function one(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (found instanceof (kind ?? HTMLElement)) return /** @type {T} */ (found);
  throw new Error(`The page has no ${selector}.`);
}

/** One element for each selector. @param {ParentNode} parent @param {...string} selectors */
function several(parent, ...selectors) {
  return selectors.map(selector => one(parent, selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}
