#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    long long best = a[0];
    for (int r = 1; r <= n; r++)
        for (int l = 0; l < r; l++) best = max(best, accumulate(&a[0] + l, &a[0] + r, 0LL));
    cout << best << "\n";
}
