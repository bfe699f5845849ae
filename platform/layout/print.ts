/** Makes the Print button work without an island. */
export function startPrinting(): void {
  document.querySelector("[data-print]")?.addEventListener("click", () => print());
}
