import { apache } from './apache.ts';
import { caddy } from './caddy.ts';
import type { HeaderSender, Server } from './config.ts';
import { cloudflare, netlify, nextConfig, vercel } from './hosts.ts';
import { nginx } from './nginx.ts';

export const servers: readonly Server[] = [nginx, apache, caddy];
export const headerSenders: readonly HeaderSender[] = [...servers, netlify, cloudflare, vercel, nextConfig];
