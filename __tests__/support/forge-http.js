// The shapes of the fake GitHub's REST answers.
export class Refusal extends Error {
  constructor(status, message, errors) {
    super(message);
    this.answer = { status, body: { message, errors, status: String(status) } };
  }
}

export function refuse(status, message, errors) {
  throw new Refusal(status, message, errors);
}

export const found = (value) => value || refuse(404, "Not Found");
export const invalid = (resource, message) => refuse(422, "Validation Failed", [{ resource, code: "custom", message }]);
export const created = (body) => ({ status: 201, body });
export const noContent = () => ({ status: 204 });

/** One page of a list: 30 items unless asked otherwise, 100 at most, and a Link header when there are more. */
export function page({ url, query }, items) {
  const size = Math.min(Number(query.per_page ?? 30), 100);
  const number = Number(query.page ?? 1);
  const last = Math.ceil(items.length / size);
  const link = (to, rel) =>
    `<${url.origin}${url.pathname}?${new URLSearchParams({ ...query, page: to })}>; rel="${rel}"`;
  const headers = number < last ? { link: `${link(number + 1, "next")}, ${link(last, "last")}` } : {};
  return { headers, body: items.slice((number - 1) * size, number * size) };
}
