// Drop-down menus: a `[data-menu]` button and the element right after it, which CSS shows while
// the button is expanded. The `popover` attribute would do, but needs Safari 17 or Chrome 114.

/** The buttons of the open menus. There are two when one menu is inside another. */
function openButtons(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("[data-menu][aria-expanded=true]")];
}

/** The button of the menu that is open, if one is. */
export function openMenuButton(): HTMLElement | null {
  return openButtons()[0] ?? null;
}

export function startMenus(): void {
  document.addEventListener("click", ({ target }) => {
    // A link or a button in the menu has done what the menu was opened for.
    if (!(target as Element).closest?.("a, button")) return;
    const pressed = (target as Element).closest("[data-menu]");
    const opens = pressed?.ariaExpanded === "false";
    closeMenus(pressed);
    if (opens) pressed.ariaExpanded = "true";
  });
  // Not "click", which iOS does not send from a plain part of the page.
  document.addEventListener("pointerdown", ({ target }) => {
    // Its click closes the menu. Some controls show only while the menu is open.
    if (!(target as Element).closest?.("a, button")) closeMenus(target as Node);
  });
  // It stops here, or the page's own shortcuts would take the same Escape.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !openMenuButton()) return;
    event.preventDefault();
    openMenuButton()!.focus();
    closeMenus(null);
  });
}

/** Closes every menu but those that hold `kept`. */
function closeMenus(kept: Node | null): void {
  for (const button of openButtons()) {
    if (!button.nextElementSibling?.contains(kept)) button.ariaExpanded = "false";
  }
}
