// Sends files and text out of the page, as downloads or to the clipboard.

const MEDIA_TYPES: Record<string, string> = {
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
  gif: "image/gif",
};
/** Safari asks before it downloads, and needs the address until then. */
const KEEP_MILLISECONDS = 600_000;
/** A small file is ready between the two clicks of a double click. */
const DOUBLE_CLICK_MILLISECONDS = 1000;

let lastDownload = { name: "", size: 0, time: 0 };

/** Any other type, such as text/plain, would make a phone add its own extension to the name. */
export function blobOf(name: string, content: BlobPart): Blob {
  const extension = name.split(".").pop() ?? "";
  return new Blob([content], { type: MEDIA_TYPES[extension] ?? "application/octet-stream" });
}

export function download(name: string, content: BlobPart): void {
  const blob = blobOf(name, content);
  const time = performance.now();
  const isTheSameFile = name === lastDownload.name && blob.size === lastDownload.size;
  if (isTheSameFile && time < lastDownload.time + DOUBLE_CLICK_MILLISECONDS) return;
  lastDownload = { name, size: blob.size, time };

  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/** Over plain http there is no `navigator.clipboard`, but the older command works everywhere. */
export function copyText(text: string): boolean {
  let isFilled = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isFilled = event.clipboardData !== null;
  };
  document.addEventListener("copy", fill);
  const isAllowed = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isAllowed && isFilled;
}

/** Safari allows this only during a click, so the picture is passed as a promise before it is made. */
export async function copyPicture(picture: Promise<Blob>): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    return true;
  } catch {
    return false;
  }
}
