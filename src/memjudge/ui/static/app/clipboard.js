// Browsers offer navigator.clipboard only on https and loopback pages, and may refuse it there.
export async function copy(text) {
  try {
    return await navigator.clipboard.writeText(text).then(() => true);
  } catch {}
  const put = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault(), event.stopImmediatePropagation());
  // Safari copies nothing unless something is selected.
  const selected = Object.assign(document.createElement("span"), { textContent: text, style: "position: fixed; opacity: 0; white-space: pre" });
  document.body.append(selected);
  getSelection().selectAllChildren(selected);
  addEventListener("copy", put, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", put, true);
  selected.remove();
  return isCopied;
}
