### Logs and decks in the window.

