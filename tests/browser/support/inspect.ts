import { expect } from '@playwright/test';
import axe from 'axe-core';

/** axe, on the open dialog or else on the whole page. */
export async function expectAccessible(page, where) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // What is still fading in has no contrast yet.
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime <= 1000) animation.finish();
    const found = await window.axe.run([...document.querySelectorAll('dialog[open]')].at(-1) ?? document, {
      resultTypes: ['violations'],
    });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect.soft(violations, where).toEqual([]);
}

/** What can be pressed, and is smaller than a finger. */
export const tooSmall = (page) =>
  page.evaluate(() => {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    return [...root.querySelectorAll('button, a, select, textarea, input')]
      .map((element) => element.closest('label') ?? element)
      .filter(
        (element) =>
          element.checkVisibility({ visibilityProperty: true }) &&
          Math.min(element.offsetWidth, element.offsetHeight) < 44,
      )
      .map((element) => element.outerHTML.slice(0, 120));
  });

/** The texts in the topmost layer that are cut off, spill from their control, or run into another. */
export const misfits = (page) =>
  page.evaluate(() => {
    const SLACK_PX = 1.5;
    const menu = document.querySelector('nav:not([inert])');
    const root =
      [...document.querySelectorAll('dialog[open]')].at(-1) ?? (innerWidth <= 768 && menu ? menu : document.body);
    const isSeen = (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !element.closest('.for-readers, [inert], noscript, option, textarea');
    const found = new Set();
    const lines = [];

    function follow(node, glyphs) {
      // A font's box is taller than its letters.
      const inset = glyphs.height * 0.3;
      const line = {
        node,
        left: glyphs.left,
        right: glyphs.right,
        top: glyphs.top + inset,
        bottom: glyphs.bottom - inset,
      };
      for (let holder = node.parentElement; holder; holder = holder.parentElement) {
        const { overflowX, overflowY, position } = getComputedStyle(holder);
        const box = holder.getBoundingClientRect();
        const isControl = holder.matches('button, a, html');
        const isWide = line.left < box.left - SLACK_PX || line.right > box.right + SLACK_PX;
        const isTall = line.top < box.top - SLACK_PX || line.bottom > box.bottom + SLACK_PX;
        // A line of tabs scrolls sideways on a phone.
        if (isWide && overflowX === 'auto' && holder.querySelector(':scope > [role=tablist]')) return;
        if (isWide && (isControl || overflowX !== 'visible')) found.add(`too wide: ${node.data}`);
        if (isTall && /auto|scroll/.test(overflowY)) return;
        if (isTall && (holder.matches('button') || overflowY !== 'visible')) found.add(`too tall: ${node.data}`);
        if (position === 'sticky') line.layer = holder;
        if (position === 'fixed') break;
      }
      lines.push(line);
    }

    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (!node.data.trim() || !isSeen(node.parentElement)) continue;
      range.selectNode(node);
      for (const glyphs of range.getClientRects()) if (glyphs.width > 0) follow(node, glyphs);
    }
    for (const [place, one] of lines.entries())
      for (const other of lines.slice(place + 1)) {
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        if (one.node !== other.node && one.layer === other.layer && across > SLACK_PX && down > SLACK_PX)
          found.add(`“${one.node.data}” runs into “${other.node.data}”`);
      }

    const ruler = document.createElement('canvas').getContext('2d');
    for (const field of [...root.querySelectorAll('select, input[placeholder]')].filter(isSeen)) {
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
      const text = field.selectedOptions?.[0]?.text ?? field.placeholder ?? '';
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const roomPx = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      if (ruler.measureText(text).width > roomPx + SLACK_PX) found.add(`too wide for its field: ${text}`);
    }
    return [...found];
  });
