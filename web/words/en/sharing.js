export default /** @type {const} */ ({
  "share.title": "Share",
  "share.asChallenge": "As a challenge: it opens in Play, with no route shown",
  "share.writing": "Writing the link…",
  "share.link": "Link",
  "share.tooLarge":
    "This board is too large for a link. Save it as a file and send that. A file opens with its solution shown.",
  "share.fileShowsSolution": "A file opens with its solution shown.",
  "share.saveFile": "Save as a text file",
  "share.long":
    "It has {count} characters, and some chat programs cut a message at {most}. A file is safer.",
  "share.local":
    "This page is on your computer, so others cannot follow the link. They can paste it into Import in their own Cornice.",
  "link.notOpened": "This link did not open: {reason}.",
});
