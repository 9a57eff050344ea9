// The secret of the link that opened this page. Every request for data carries it.

const query = new URLSearchParams(location.search);
const given = query.get("token");

/** A seat's secret stays in its address, so a bookmark works and each tab can have its own. */
export const isSeatPage = location.pathname === "/seat";

// Unlike a cookie, this storage is out of reach of the host's other ports.
if (given && !isSeatPage) {
  localStorage.setItem("secret", given);
  query.delete("token");
  history.replaceState(
    null,
    "",
    location.pathname + (query.size ? `?${query}` : "") + location.hash,
  );
}

export function secret() {
  return (isSeatPage ? given : localStorage.getItem("secret")) ?? "";
}
