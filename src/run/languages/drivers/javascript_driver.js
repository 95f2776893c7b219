// Calls a solution that is a function. functions/driver.hpp has the protocol.
//
// A module's names are its own, so one line is appended to the solution, which hands its function
// and its node classes over in the global `upsolve_driver`.
"use strict";
const fs = require("fs");

const [, NAME, RESULT, ...PARAMETERS] = process.env.UPSOLVE_FUNCTION.split(" ");
const PATH = "./" + process.env.UPSOLVE_SOURCE;

const LINKS = {ListNode: ["next"], TreeNode: ["left", "right"]};
const JSON_TYPES = {int: "number", long: "number", double: "number", bool: "boolean", char: "string", string: "string"};

globalThis.ListNode = function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
};

globalThis.TreeNode = function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
};

function stop(message) {
  fs.writeFileSync(2, message + "\n");
  process.exit(1);
}

// Arguments.

function hasType(value, kind) {
  if (kind in JSON_TYPES) return typeof value === JSON_TYPES[kind];
  if (kind === "any") return true;
  if (!Array.isArray(value)) return false;
  if (kind === "ListNode") return !value.includes(null);
  let places = 1;
  if (kind === "TreeNode") return value.every(item => item === null ? (places--, true) : places++ > 0);
  const inner = kind.slice(0, -2), type = JSON_TYPES[inner];
  return value.every(type ? item => typeof item === type : item => hasType(item, inner));
}

function readArguments() {
  const lines = fs.readFileSync(0, "utf8").split("\n").filter(line => line.trim() !== "");
  if (lines.length !== PARAMETERS.length) stop(`\n@upsolve-arguments count ${lines.length}`);
  return lines.map((line, at) => {
    try {
      const value = JSON.parse(line);
      if (hasType(value, PARAMETERS[at])) return value;
    } catch (malformed) {
      // It is refused like a value of another type.
    }
    return stop(`\n@upsolve-arguments type ${at + 1}`);
  });
}

function argument(value, kind, classes) {
  if (!kind.includes("Node")) return value;
  if (kind.endsWith("[]")) return value.map(item => argument(item, kind.slice(0, -2), classes));
  const nodes = value.map(item => item === null ? null : new classes[kind](item));
  let child = 1;
  for (const node of nodes) {
    if (node !== null) for (const link of LINKS[kind]) node[link] = nodes[child++] || null;
  }
  return nodes[0] || null;
}

// The result.

/** Brent's method along each path, since a tree may well hold one subtree twice. */
function requireNoCycle(root, links) {
  for (const stack = [[root, null, 0]]; stack.length > 0;) {
    const [node, mark, depth] = stack.pop();
    if (node === mark) stop(`The returned ${links.length === 1 ? "list" : "tree"} has a cycle.`);
    for (const link of links) {
      if (node[link]) stack.push([node[link], (depth & (depth + 1)) === 0 ? node : mark, depth + 1]);
    }
  }
}

function valuesOfNodes(root, links) {
  requireNoCycle(root, links);
  const nodes = [root];
  for (const node of nodes) if (node) for (const link of links) nodes.push(node[link]);
  while (!nodes[nodes.length - 1]) nodes.pop();
  return nodes.map(node => node ? node.val : null);
}

/** Like the judge, it takes a number for a truth. */
function written(value, kind) {
  if (kind === "bool" && (value === null || typeof value === "number")) return String(Boolean(value));
  if (value === null || value === undefined) return kind in LINKS ? "[]" : "null";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object") return String(value);
  if ("val" in value) return written(valuesOfNodes(value, "left" in value ? LINKS.TreeNode : LINKS.ListNode), "any");
  if (!(Symbol.iterator in value)) return JSON.stringify(value);
  if (Array.isArray(value) && kind !== "bool[]" && value.every(Number.isFinite)) return JSON.stringify(value);
  const inner = kind.endsWith("[]") ? kind.slice(0, -2) : "any";
  return `[${Array.from(value, item => written(item, inner)).join()}]`;
}

function answer(values) {
  const found = globalThis.upsolve_driver;
  const given = values.map((value, at) => argument(value, PARAMETERS[at], found));
  let result = (0, found[NAME])(...given), kind = RESULT;
  if (kind === "void") [result, kind] = [given[0], PARAMETERS[0]];
  if (result === null && kind.startsWith("any") && PARAMETERS.some(one => one in LINKS)) result = [];
  fs.writeFileSync(1, written(result, kind) + "\n");
}

const values = readArguments();
Object.defineProperty(process, "stdout", {get: () => process.stderr, configurable: true});
if (PATH.endsWith(".mjs")) {
  import(PATH).then(() => answer(values));
} else {
  require(PATH);
  answer(values);
}
