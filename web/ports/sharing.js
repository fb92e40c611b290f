// The clipboard and the device's share sheet.

export const sharingPort = {
  /** @param {{text: string}} details */
  async copy({ text }) {
    // Selected, it can be copied by hand. Plain HTTP and most frames allow only the older way of copying.
    const field = [...document.querySelectorAll("textarea")].find(({ value }) => value === text);
    field?.select();
    if (!(field && document.execCommand("copy"))) await navigator.clipboard.writeText(text);
  },

  /** @param {{text: string}} details */
  share: ({ text }) => navigator.share({ text }),
};
