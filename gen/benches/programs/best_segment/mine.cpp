#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    long long best = a[0], ending = 0;
    for (auto x : a) best = max(best, ending = max(ending, 0LL) + x);
    cout << best << "\n";
}
