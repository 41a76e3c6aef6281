// A dashboard's tab holds a copy of the kernel's drafts, so that unsent text outlasts a reload.

/** @import { Values } from "./kernel.js" */

const DRAFTS = "pizzabattle-drafts";

/** @returns {Values} */
export function draftValues() {
  try {
    return { drafts: sessionStorage[DRAFTS] ?? "" };
  } catch {
    return {};
  }
}

/** @param {string} text */
export function storeDrafts(text) {
  try {
    sessionStorage[DRAFTS] = text;
  } catch {} // The kernel still has them.
}

/**
 * At each key, since the kernel hears only at a pause.
 * @param {string} form
 * @param {Values} values
 */
export function noteTyping(form, values) {
  try {
    storeDrafts(JSON.stringify({ ...JSON.parse(sessionStorage[DRAFTS] || "{}"), [form]: values }));
  } catch {}
}
