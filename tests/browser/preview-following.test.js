// The preview ends on the last save, in every tab, at the right address and at the author's place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertText } from "./support/browser.js";
import { previewing, shows } from "./support/preview.js";

const lesson = (words) => `# 돌 가져가기\n\n${words}\n`;
const COURSE = { "content/a.md": lesson("처음 글") };

const long = (first, last = "끝") => {
  const sections = ["가", "나", "다", "라", "마", "바"].map((name) => `## ${name}\n\n${`${name}절의 글입니다.\n\n`.repeat(20)}`);
  const puzzle = '```puzzle\nid = "q"\ngame = "nim"\nposition = [1, 2]\nask = "move"\nanswer = [1, 1]\n```\n\n';
  return `# 긴 수업\n\n${first}\n\n${sections[0]}${puzzle}${sections.slice(1).join("")}${last}\n`;
};

test("a second save is not lost while the first one's page is still loading", () =>
  previewing(COURSE, "a.html", async (page, preview) => {
    const secondSave = async (route) => {
      const response = await route.fetch();
      assert.match(await response.text(), /첫째 저장/);
      preview.save("content/a.md", lesson("둘째 저장"));
      await preview.serves("a.html", "둘째 저장");
      await route.fulfill({ response });
    };
    await page.route("**/a.html", secondSave, { times: 1 });
    preview.save("content/.a.md.swp", lesson("첫째 저장"));
    preview.rename("content/.a.md.swp", "content/a.md");
    await shows(page, "둘째 저장");
  }));

test("it ends on the later of two saves, however far apart they are", () =>
  previewing(COURSE, "a.html", async (page, preview) => {
    for (const gap of [0, 10, 20, 40, 80, 150, 200, 250, 300]) {
      preview.save("content/a.md", lesson("먼저 한 저장"));
      await page.waitForTimeout(gap);
      preview.save("content/a.md", lesson(`나중 저장 ${gap}ms`));
      await shows(page, `나중 저장 ${gap}ms`);
    }
  }));

test("a reload that is cancelled is tried again", () =>
  previewing(COURSE, "a.html", async (page, preview) => {
    await page.route("**/a.html", (route) => route.abort("aborted"), { times: 1 });
    preview.save("content/a.md", lesson("끊긴 뒤에"));
    await shows(page, "끊긴 뒤에");
  }));

test("ten tabs all load and follow", () =>
  previewing(COURSE, "a.html", async (page, preview) => {
    const tabs = [page];
    while (tabs.length < 10) {
      tabs.push(await page.context().newPage());
      await tabs.at(-1).goto(`${preview.base}a.html`);
      await shows(tabs.at(-1), "처음 글");
    }
    preview.save("content/a.md", lesson("모두에게"));
    for (const tab of tabs) await shows(tab, "모두에게");
  }));

test("a tab says that the server is gone, and catches up with what was saved meanwhile", () =>
  previewing(COURSE, "a.html", async (page, preview) => {
    // Stopped while the tab is still connecting, it would make the browser log an error of another kind.
    await assertText(page.locator(".pilseung-opener"), /No problems/);
    await preview.stop();
    await assertText(page.getByRole("alert"), /may be out of date/);
    preview.save("content/a.md", lesson("꺼진 사이에"));
    await preview.start();
    await shows(page, "꺼진 사이에");
    await assertText(page.locator(".pilseung-opener"), /No problems/);
  }));

test("a tab says that the folder is gone, and follows the one that replaces it", () =>
  previewing(COURSE, "a.html", async (page, preview) => {
    preview.remove("");
    await shows(page, "folder cannot be read");
    for (const words of ["새 폴더", "새 폴더의 저장"]) {
      preview.save("content/a.md", lesson(words));
      await shows(page, words);
    }
  }));

test("a tab follows its lesson through renames of the file and of its folder", () =>
  previewing({ "content/1-부/1-님.md": lesson("옮길 글"), ...COURSE }, "부/님.html", async (page, preview) => {
    const reaches = async (path) => {
      await page.waitForURL((url) => decodeURI(url.pathname) === path);
      await shows(page, "옮길 글");
    };
    preview.rename("content/1-부/1-님.md", "content/1-부/1-돌.md");
    await reaches("/부/돌.html");
    preview.rename("content/1-부", "content/1-장");
    await reaches("/장/돌.html");
    preview.remove("content/1-장/1-돌.md");
    await shows(page, "There is no page at this address");
    preview.save("content/b.md", lesson("옮길 글\n\n덧붙인 글"));
    await reaches("/b.html");
  }));

test("the place and an open solution outlast an edit above them, an error, an emptied file and a rename", () =>
  previewing({ "content/a.md": long("처음") }, "a.html", async (page, preview) => {
    await shows(page, "처음");
    await page.locator("#q .solution > summary").click();
    await page.evaluate(() => document.fonts.ready);
    await page.locator("#라").evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top - 120));
    const isInPlace = async (text) => {
      await shows(page, text);
      await page.waitForFunction(() => Math.abs(document.getElementById("라")?.getBoundingClientRect().top - 120) < 2);
      assert.equal(await page.locator("#q .solution").evaluate((details) => details.open), true);
    };
    preview.save("content/a.md", long("늘어난 글\n\n".repeat(9)));
    await isInPlace("늘어난 글");

    preview.save("content/a.md", long("처음", "1 + 1 = 3"));
    await shows(page, "is 2, not 3");
    await page.waitForFunction(() => {
      const { top, bottom } = document.querySelector(".pilseung-listing .pilseung-card").getBoundingClientRect();
      return top > 0 && bottom < innerHeight;
    });
    preview.save("content/a.md", long("고친 글"));
    await isInPlace("고친 글");

    preview.save("content/a.md", "짧은 글");
    await shows(page, "짧은 글");
    await page.waitForLoadState();
    preview.save("content/a.md", long("되살린 글"));
    await isInPlace("되살린 글");

    preview.rename("content/a.md", "content/b.md");
    await page.waitForURL("**/b.html");
    await isInPlace("되살린 글");
  }));
