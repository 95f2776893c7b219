def is_balanced(part):
    while "()" in part:
        part = part.replace("()", "")
    return not part


s = input()
ends = range(len(s) + 1)
print(max(j - i for j in ends for i in range(j + 1) if is_balanced(s[i:j])))
