#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* Section 2.10: The guards. */
int guard_at(int from, int to, int t)
{
    const int lap = 2 * (to - from), gone = t % lap, to_go = lap - gone;
    return from + (gone < to_go ? gone : to_go);
}

bool is_unseen(const char *corridor, int x, int t)
{
    return corridor[x] == 'A' ||
           (abs(x - guard_at(1, 4, t)) > 1 && abs(x - guard_at(6, 10, t)) > 1);
}

int sneak(const char *corridor)
{
    enum { CELLS = 12, PERIOD = 24 };
    struct {
        int x, t;
    } queue[CELLS * PERIOD] = {{0, 0}};
    bool visited[CELLS][PERIOD] = {{true}};
    for (int head = 0, tail = 1; head < tail; head++) {
        const int here = queue[head].x, t = queue[head].t + 1;
        if (here == CELLS - 1)
            return queue[head].t;
        for (int x = here - 1; x <= here + 1 && x < CELLS; x++)
            if (x >= 0 && is_unseen(corridor, x, t) && !visited[x][t % PERIOD]) {
                visited[x][t % PERIOD] = true;
                queue[tail].x = x;
                queue[tail++].t = t;
            }
    }
    return -1; /* there is no way through */
}

int main(void)
{
    printf("%d, then %d\n", sneak("A.A......A.A"), sneak("A.A........A"));
    return 0;
}
