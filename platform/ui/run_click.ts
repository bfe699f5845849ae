// Click handlers for the buttons that start and stop a run.

type ClickHandler = (event: MouseEvent) => void;

/** Ignores the second click of a double one, which finds Stop where Play was, or the reverse. */
export function singleClick(handle: ClickHandler): ClickHandler {
  return (event) => {
    if (event.detail <= 1) handle(event);
  };
}

/**
 * Starts a run, unless a field in the `data-run-fields` element around the button has refused what
 * was typed: then it shows that field. A field in a form belongs to that form's own button.
 */
export function startClick(start: () => void): ClickHandler {
  return singleClick(({ currentTarget }) => {
    const refused = (currentTarget as Element).closest("[data-run-fields]")
      ?.querySelector<HTMLElement>("[aria-invalid=true]:not(form *)");
    if (!refused) return start();
    refused.closest("details")?.setAttribute("open", "");
    refused.focus();
  });
}
