### Label and level files, and `satscope pairs`.

