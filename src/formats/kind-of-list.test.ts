import { expect, test } from 'vitest';
import { kindOfList } from './kind-of-list.ts';
import { combined } from './testing/log-lines.ts';

const URLSET = '<urlset><url><loc>https://a.com/</loc></url></urlset>';

test.each([
  [combined, 'a log'],
  [URLSET, 'a sitemap'],
  [`<?xml version="1.0"?><?xml-stylesheet href="/s.xsl"?><!-- made today -->${URLSET}`, 'a sitemap'],
  ['Page,Clicks\n/a,1\n', 'a table of URLs'],
  ['Najpopularniejsze strony,Kliknięcia\nhttps://a.com/,10\n', 'a table of URLs'],
  ['URL\nhttps://a.com/a\nhttps://a.com/b\n', 'a list of URLs'],
  ['"https://a.com/a",10\n"https://a.com/b",3\n', 'a list of URLs'],
  ['https://a.com/sitemap.xml\n', null],
  ['/admin/\n/cart/\n', null],
  ['<!doctype html><title>Not found</title>\n', null],
])('%j is %s', (head, kind) => expect(kindOfList(head)).toBe(kind));
