// Lets the keyboard scroll a page's tables and code blocks, whenever they are too wide for it.

function markScrollers() {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) {
    const scrolls = box.scrollWidth > box.clientWidth;
    if (!scrolls) box.removeAttribute("tabindex");
    else if (!box.hasAttribute("tabindex")) box.setAttribute("tabindex", "0");
  }
}

new ResizeObserver(markScrollers).observe(document.body);
// The theme wraps each table late, and on a touch screen it takes `tabindex` off code again.
new MutationObserver(markScrollers).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["tabindex"],
});

export {};
