#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>

using Pos = std::pair<int, int>;

struct Pond {
    int rule;
    int size;
    std::set<Pos> fish;
}

void swim(Pond &pond) {
    std::map<Pos, int> visits;
    for (Pos f : pond.fish)
        for (int a = -1; a < 2; ++a)
            for (int b = -1; b < 2; ++b)
                if ((a || b) && !(pond.rule == 1 && a && b))
                    ++visits[{f.first + a, f.second + b}];
    std::set<Pos> young;
    for (auto [p, k] : visits) {
        if (p.first < 0 || p.second < 0 || p.first >= pond.size || p.second >= pond.size) continue;
        if (pond.rule == 1 ? k % 2 : k == 3 || (k == 2 && pond.fish.count(p))) young.insert(p);
    }
    pond.fish = young;
}

int main(int, char *argv[]) {
    Pond pond;
    FILE *f = fopen(argv[1], "r");
    fscanf(f, "%d %d", &pond.rule, &pond.size);
    for (int r, c; fscanf(f, "%d %d", &r, &c) == 2;) pond.fish.insert({r, c});
    for (int day = 0; day <= atoi(argv[2]); ++day) {
        printf("generation %d:\n", day);
        for (int r = 0; r < pond.size; ++r)
            for (int c = 0; c < pond.size; ++c)
                printf("%c%s", pond.fish.count({r, c}) ? '@' : '.', c + 1 == pond.size ? "\n" : " ");
        swim(pond);
    }
}
