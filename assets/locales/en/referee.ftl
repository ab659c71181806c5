### `satscope test`.
