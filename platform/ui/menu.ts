// Drop-down menus: a `[data-menu]` button and the element right after it, which CSS shows while
// the button is expanded. The `popover` attribute would do, but needs Safari 17 or Chrome 114.

/** The button of the menu that is open, if one is. */
export function openMenuButton(): HTMLElement | null {
  return document.querySelector("[data-menu][aria-expanded=true]");
}

export function startMenus(): void {
  document.addEventListener("click", ({ target }) => {
    const [pressed, open] = [(target as Element).closest?.("[data-menu]"), openMenuButton()];
    // A link or a button in the menu has done what the menu was opened for.
    if ((target as Element).closest?.("a, button")) closeMenu();
    if (pressed && pressed !== open) pressed.ariaExpanded = "true";
  });
  // Not "click", which iOS does not send from a plain part of the page.
  document.addEventListener("pointerdown", ({ target }) => {
    // Its click closes the menu. Some controls show only while the menu is open.
    if ((target as Element).closest?.("a, button")) return;
    const button = openMenuButton();
    if (![button, button?.nextElementSibling].some((part) => part?.contains(target as Node))) {
      closeMenu();
    }
  });
  // It stops here, or the page's own shortcuts would take the same Escape.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !openMenuButton()) return;
    event.preventDefault();
    openMenuButton()!.focus();
    closeMenu();
  });
}

function closeMenu(): void {
  openMenuButton()?.setAttribute("aria-expanded", "false");
}
