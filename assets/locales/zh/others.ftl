### The shapes around the pair, in the window.

