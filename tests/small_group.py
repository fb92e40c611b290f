from cribbage.friend.dealing import Group

# Far too small to hide anything, and a thousand times quicker than the real one.
SMALL_GROUP = Group(prime=13985996636741744963, generator=4, exponent_bits=24)
