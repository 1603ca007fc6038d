import { useEffect } from 'react';

/** What opens from a control, and closes again. A question that is asked in place marks itself with `data-question`. */
const LAYER = '[role="dialog"], [role="menu"], [data-question]';
const CONTROL = 'a[href], button, input, select, textarea';

/** The element, then what lies ever further around it within its dialog or page. A row's neighbours come before its table. */
function placesAround(element: Element | null): Element[] {
  if (!element || element === document.body) return [];
  if (element.matches(LAYER)) return [element];
  const rows = element.matches('tr, li') ? [element.nextElementSibling, element.previousElementSibling] : [];
  const neighbours = rows.flatMap((row) => row?.querySelector(CONTROL) ?? []);
  return [element, ...neighbours, ...placesAround(element.parentElement)];
}

function takesFocus(place: Element): boolean {
  if (!(place instanceof HTMLElement) || !place.isConnected) return false;
  if (place.tabIndex < 0) place.tabIndex = -1;
  place.focus({ preventScroll: true });
  return document.activeElement === place;
}

/**
 * When the focused control goes, with its row or its dialog, the browser drops the focus, and a keyboard user starts
 * again at the top. This moves it to the nearest thing that is left: the next row, or what opened the dialog.
 */
export function useFocusKeeper(): void {
  useEffect(() => {
    const openedFrom = new WeakMap<Element, Element[]>();
    let places: Element[] = [];
    /** Holds the focus while a better place is disabled, as a button is while it works. */
    let standIn: Element | undefined;
    let usesKeyboard = false;
    let isRestoring = false;

    function remember(target: EventTarget | null): void {
      if (isRestoring || !(target instanceof Element)) return;
      const layer = target.closest(LAYER);
      if (layer && !openedFrom.has(layer)) openedFrom.set(layer, places);
      places = [...placesAround(target), ...((layer && openedFrom.get(layer)) ?? [])];
      standIn = undefined;
    }

    function restore(): void {
      if (!usesKeyboard || (document.activeElement !== document.body && document.activeElement !== standIn)) return;
      isRestoring = true;
      standIn = places.find(takesFocus);
      isRestoring = false;
      if (standIn && standIn === places.find(({ isConnected }) => isConnected)) remember(standIn);
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const noteInput = ({ type }: Event): void => {
      usesKeyboard = type === 'keydown';
    };
    addEventListener('focusin', ({ target }) => remember(target), options);
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, noteInput, options);
    const changes = new MutationObserver(restore);
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    return () => {
      listening.abort();
      changes.disconnect();
    };
  }, []);
}
