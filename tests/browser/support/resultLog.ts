/** A page script. It notes every state of the Result list. */
export function keepLog() {
  window.log = [];
  new MutationObserver(() => {
    const list = document.querySelector('[aria-label=Result]');
    const state = { busy: list?.ariaBusy === 'true', text: list?.textContent ?? '' };
    const last = window.log.at(-1) ?? { busy: false, text: '' };
    if (last.busy !== state.busy || last.text !== state.text) window.log.push(state);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

export const takeLog = (page) => page.evaluate(() => window.log.splice(0));
