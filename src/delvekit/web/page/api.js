// @ts-nocheck
// Talking to the server.

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function call(method, path, body, signal) {
  const raw = body instanceof Blob;
  const request = { method, signal };
  if (body) {
    request.headers = { "content-type": raw ? "application/octet-stream" : "application/json" };
    request.body = raw ? body : JSON.stringify(body);
  }
  const response = await fetch(path, request).catch(() => {
    signal?.throwIfAborted();
    throw new Refusal("Delvekit is not answering. Start it again with “delvekit serve”; every move shown is saved.", 0);
  });
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);
  return response.status === 204 ? null : response.json();
}

export const savePath = (id) => `/api/saves/${encodeURIComponent(id)}`;
export const playLink = (id) => `#/play/${encodeURIComponent(id)}`;

let known;
export const games = async () => (known ??= await call("GET", "/api/games"));
