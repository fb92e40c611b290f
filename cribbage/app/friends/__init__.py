"""Friends' games while they are off the screen too, and the parts that several screens show of them."""
