"""A club's tournament. Pairing and standings are pure functions, with a room around them."""
