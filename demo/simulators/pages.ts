import type { FastifyReply } from 'fastify';
import type { Values } from './world';

export const escapeHtml = (text: string) =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const sendPage = (reply: FastifyReply, title: string, body: string) =>
  reply.type('text/html; charset=utf-8').send(`<!doctype html><html lang="zh-CN"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${escapeHtml(title)}</title>
<style>body { margin: 0; font: 16px/1.7 system-ui, sans-serif } header { padding: 6px; background: #ffe9b8; text-align: center }
main { max-width: 720px; margin: auto; padding: 16px } input, button { padding: 6px 12px; font: inherit } pre { white-space: pre-wrap }</style>
<header>演示用的模拟页面，不是真实服务 · A simulated page for the demo, and no real service</header>
<main><h1>${escapeHtml(title)}</h1>${body}</main></html>`);

/** A sign-in provider's question. It posts `user`, or `refuse`, back to its own address. */
export const sendConsentPage = (reply: FastifyReply, title: string) =>
  sendPage(
    reply,
    title,
    `<form method="post"><label>用户 User <input name="user" value="demo-user" required></label>
<button>同意 Allow</button> <button name="refuse" value="yes">拒绝 Refuse</button></form>`,
  );

export const withQuery = (url: string, query: Values) => {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  return `${url}${url.includes('?') ? '&' : '?'}${new URLSearchParams(given).toString()}`;
};
