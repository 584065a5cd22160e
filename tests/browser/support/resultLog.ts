/** A page script. It notes every state of the Result list. */
export function keepLog() {
  window.log = [];
  let last = { busy: false, text: '' };
  new MutationObserver(() => {
    const list = document.querySelector('[aria-label=Result]');
    const state = { busy: list?.ariaBusy === 'true', text: list?.textContent ?? '' };
    if (last.busy !== state.busy || last.text !== state.text) window.log.push((last = state));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

export const takeLog = (page) => page.evaluate(() => window.log.splice(0));
