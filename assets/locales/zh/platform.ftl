### Links, and what differs in a browser.

