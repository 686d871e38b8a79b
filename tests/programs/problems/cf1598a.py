for _ in range(int(input())):
    n = int(input())
    top, bottom = input(), input()
    blocked = any(top[i] == "1" and bottom[i] == "1" for i in range(n))
    print("NO" if blocked else "YES")
