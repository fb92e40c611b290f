// Python opens and closes the dialog. Escape and a tap beside it are presses of its Close button.

export const topDialog = () => document.querySelector("dialog[open]");

function pressClose() {
  const close = topDialog()?.querySelector(".dialog-head [data-tool=close]");
  if (close instanceof HTMLElement) close.click();
}

export function forwardDialogClosing() {
  // Both ends of the click must be on the backdrop, or selecting text would close the dialog.
  let isOnBackdrop = false;
  addEventListener("pointerdown", ({ target }) => (isOnBackdrop = target instanceof HTMLDialogElement));
  addEventListener("click", ({ target }) => isOnBackdrop && target instanceof HTMLDialogElement && pressClose());
  addEventListener(
    "cancel",
    (event) => {
      if (!(event.target instanceof HTMLDialogElement)) return;
      event.preventDefault();
      pressClose();
    },
    true,
  );
}
