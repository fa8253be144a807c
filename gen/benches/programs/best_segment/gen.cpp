#include <bits/stdc++.h>
using namespace std;

int main(int, char **argv) {
    mt19937 random(atoi(argv[1]));
    int n = random() % 8 + 1;
    cout << n << "\n";
    while (n--) cout << int(random() % 2000000001) - 1000000000 << (n ? " " : "\n");
}
