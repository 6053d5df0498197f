// Path data for `icon` and `iconButton`.
export const SIGNS = {
  home: "M19.5 12h-15M11 5.5L4.5 12l6.5 6.5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4.5 20.5a7.5 5.5 0 0115 0",
  people: "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20a6.5 5 0 0113 0M16 5.5a3.2 3.2 0 010 6M18.5 15.5q3 1.5 3 4.5",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
};
