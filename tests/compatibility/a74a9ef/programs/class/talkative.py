while True:
    print("0" * 9999)
