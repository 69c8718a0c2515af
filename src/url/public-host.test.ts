import { expect, test } from 'vitest';
import { isPublicHost } from './public-host.ts';

const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`
    0.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 127.1 0x7f000001 169.254.0.1 172.16.0.0 172.31.255.255
    192.168.0.1 198.19.0.1 224.0.0.1 255.255.255.255 :: ::1 [::1] fe80::1 fe80::1%eth0 fd00::1 ff02::1 ::10.0.0.1
    ::ffff:10.0.0.1 0:0:0:0:0:ffff:7f00:1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:c0a8:1:: 2002:a00::1
    203.0.113.1 2001:db8::1 localhost LOCALHOST. app.localhost intranet printer.local db.internal`),
)('%s is private', (host) => expect(isPublicHost(host)).toBe(false));

test.each(
  words(`
    11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 192.169.0.0 223.255.255.255
    2600::1 [2600::1] ::ffff:11.0.0.1 64:ff9b::11.0.0.1 example.com example.com.
    localhost.example.com`),
)('%s is public', (host) => expect(isPublicHost(host)).toBe(true));
