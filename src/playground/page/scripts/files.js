// A command's file options: the file is chosen when the line is sent.

import { byId } from "./dom.js";
import { isFile } from "./line.js";
import { upload } from "./server.js";

/** @returns {Promise<File | undefined>} */
function chooseFile() {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  return new Promise((resolve) => {
    input.value = "";
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/**
 * Asks for each file that the command needs, and adds its id to the values.
 * @param {Command | undefined} command
 * @param {Values} values
 * @returns {Promise<string | undefined>} Why the command can't be sent.
 */
export async function attachFiles(command, values) {
  for (const option of command?.options.filter((each) => isFile(each) && each.required) ?? []) {
    const file = await chooseFile();
    if (!file) return `The option ${option.name} needs a file.`;
    const id = await upload(file);
    if (!id) return "That file could not be uploaded. The most is 10 MB.";
    values[option.name] = id;
  }
  return undefined;
}
