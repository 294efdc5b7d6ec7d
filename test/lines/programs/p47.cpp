#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

typedef vector<vector<bool>> Grid;
const int dy[] = {-1, 1, 0, 0, -1, -1, 1, 1};
const int dx[] = {0, 0, -1, 1, -1, 1, -1, 1};

int liveNear(const Grid& g, int y, int x, int directions) {
    int live = 0, n = g.size();
    for (int d = 0; d < directions - 1; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny >= 0 && ny < n && nx >= 0 && nx < n && g[ny][nx]) live++;
    }
    return live;
}

Grid nextGrid(const Grid& g, bool isFredkin) {
    Grid h = g;
    for (size_t y = 0; y < g.size(); y++) {
        for (size_t x = 0; x < g.size(); x++) {
            int live = liveNear(g, y, x, isFredkin ? 4 : 8);
            if (isFredkin)
                h[y][x] = live % 2;
            else if (g[y][x])
                h[y][x] = live > 2 && live <= 3;
            else
                h[y][x] = live == 3;
        }
    }
    return h;
}

int main(int argc, char** argv) {
    ifstream fin(argv[1]);
    int kind, n, y, x;
    fin >> kind >> n;
    Grid g(n, vector<bool>(n));
    while (fin >> y >> x) g[y][x] = true;
    for (int t = 0; t <= stoi(argv[2]); t++) {
        cout << "generation " << t << ":" << endl;
        for (auto& row : g) {
            for (int i = 0; i < n; i++) cout << (i ? " " : "") << (row[i] ? '@' : '.');
            cout << endl;
        }
        g = nextGrid(g, kind == 1);
    }
}
