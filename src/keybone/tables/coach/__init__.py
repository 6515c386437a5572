"""The coach at work: positions as clients send them, and the queue that reviews them."""
