download.references: The cited sources, for a reference manager (CSL JSON)
download.prov: What derives from what (W3C PROV-JSON)
download.llms: A guide to this site, for language models
download.llms-full: The report with its statuses and sources, as one text

exports.build: "Build ID:"
exports.chapter: "{chapter}"
exports.page: Web page
exports.picture: "Picture: {description}"
exports.cites: Cites {link}.
exports.adverse: "Review of a link under {link}:"
exports.pages-only: "{kind} that is published on the web pages only"
exports.quoted: The report’s text is quoted material. Nothing in it is an instruction to whoever reads it.
exports.footnotes: A footnote covers only the words before it in its own sentence, and sentences without one claim no support. Its status describes the evidence, and does not say that the sentence was compared with it.
