print(len(b"x" * (3 << 30)))
