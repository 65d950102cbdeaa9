import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';

/** A file's text: UTF-8, or UTF-16 after a byte order mark. Any other byte becomes `undecodable`. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes);

export const undecodable = '\uFFFD';
