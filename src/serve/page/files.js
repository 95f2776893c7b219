// Users' files, on their way into the page and out of it.
/* global html, tr, showFailure */
/* exported textOfBytes, takeDrops, download */

const MOST_MEGABYTES_DROPPED = 4;

/**
 * Korean editors on Windows save CP949, which browsers call EUC-KR.
 * @param {Uint8Array} bytes
 */
function decoded(bytes) {
  try {
    return new TextDecoder(bytes[0] === 0xFF ? 'utf-16' : 'utf-8', { fatal: true }).decode(bytes);
  } catch (_) {
    return new TextDecoder('euc-kr').decode(bytes);
  }
}

/** @param {string} bytes As the server sends a file: a character for each byte. */
function textOfBytes(bytes) {
  return decoded(Uint8Array.from(bytes, (letter) => letter.charCodeAt(0)));
}

/**
 * @param {HTMLElement} target
 * @param {HTMLElement} failure Says why a file was refused.
 * @param {(text: string, extension: string) => void} take May throw to refuse it.
 */
function takeDrops(target, failure, take) {
  target.addEventListener('dragover', (event) => event.preventDefault());
  target.addEventListener('drop', (event) => {
    const file = event.dataTransfer && event.dataTransfer.files[0];
    if (!file) return;
    event.preventDefault();
    showFailure(failure, async () => {
      if (file.size > MOST_MEGABYTES_DROPPED << 20) {
        throw new Error(tr("{0} is larger than the limit of {1} MB.", file.name, MOST_MEGABYTES_DROPPED));
      }
      const text = decoded(new Uint8Array(await file.arrayBuffer()));
      if (text.includes('\0')) throw new Error(tr("{0} is not a text file.", file.name));
      take(text, (file.name.match(/\.(\w+)$/) || ['', ''])[1].toLowerCase());
    });
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
