# Given a year, print 1 if it is a leap year and 0 if not.
year = int(input())
print(int(year % 4 == 0 and year % 100 != 0))
