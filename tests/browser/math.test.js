// Math as the browser lays it out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { originsOf, visit } from "./support/browser.js";
import { COURSE, build } from "./support/course.js";

const [[, base]] = await originsOf(build(COURSE));

test("a line break in display math shows as one", () =>
  visit(base, "blocks/math.html", async (page) => {
    const [three, four] = await Promise.all(["3", "4"].map((digit) => page.locator("mn", { hasText: digit }).boundingBox()));
    assert.ok(four.y >= three.y + three.height && four.x < three.x, JSON.stringify({ three, four }));
  }));
