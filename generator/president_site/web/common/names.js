/**
 * Without what can't be seen, or would reorder the text round it. Joiners and tags stay, as emoji
 * and Persian need them.
 * @param {string} name A person's, as typed or pasted.
 */
export const tidyName = (name) =>
  name
    .normalize()
    .replace(/(?![\p{Join_Control}\p{Emoji_Component}])\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
