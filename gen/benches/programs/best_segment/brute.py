n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[l:r]) for r in range(n + 1) for l in range(r)))
