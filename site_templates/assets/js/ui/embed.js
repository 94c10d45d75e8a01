// In an article's frame, every link to another page opens in a new tab, so that the frame keeps its puzzle.

addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (link && link.pathname !== location.pathname) link.target = "_blank";
});
