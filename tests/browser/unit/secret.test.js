import assert from "node:assert/strict";
import test from "node:test";
import { secretIn, secretOf } from "../../../src/keybone/web/device/secret.js";

test("a code may be typed with spaces, dashes and lower case", () => {
  for (const typed of ["ABCD2345", " abcd 2345\n", "ab-cd–23—45", "\u200eABCD\u00a02345"])
    assert.equal(secretOf(typed), "ABCD2345");
  assert.equal(secretOf(" - "), "");
});

test("a pasted link gives its secret as it is", () => {
  assert.equal(secretOf("Me: https://example.org/dominoes/device#pass=aB-c_9 "), "aB-c_9");
  assert.equal(secretIn("#pass="), "");
  assert.equal(secretIn("#seat=abc"), undefined);
});
