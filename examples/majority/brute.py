for _ in range(int(input())):
    n = int(input())
    votes = input().split()
    print(next((vote for vote in votes if 2 * votes.count(vote) > n), -1))
