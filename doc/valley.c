/* Appendix: The C library, memory, and a count of work. */
#include <ctype.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int64_t work;
#define count_work(units) (work += (units))
#define release free

static void *allocate(int64_t count, size_t size)
{
    void *block = calloc((size_t)count, size);
    if (block)
        return block;
    fputs("out of memory\n", stderr);
    exit(3);
}

/* Section 2.4: The valley's types. */
typedef struct {
    int width, height;
    int entrance, exit; /* the gates' columns */
    char *map;          /* minute 0, row after row */
} Valley;

typedef struct {
    int x, y;
} Cell;

/* Section 2.7: The valley's types. */
typedef struct {
    Cell cell;
    int64_t t;
} Visit;

#define NO_ANSWER (INT64_MAX / 2)

/* Section 2.8: The valley's types. */
/* The minute at which a leg ends, or NO_ANSWER. */
typedef int64_t LegSearch(const Valley *v, int64_t leg, int64_t begin);

/* Section 4.1: The valley's types. */
typedef struct {
    int32_t period, minutes; /* the minutes since the last note */
    int size;                /* as last noted */
} Watch;

/* Section 2.4: The rules of the valley. */
int wrap(int64_t n, int side)
{
    const int remainder = (int)(n % side);
    return remainder < 0 ? remainder + side : remainder;
}

char map_at(const Valley *v, int x, int y)
{
    return v->map[y * v->width + x];
}

bool is_calm(const Valley *v, Cell c, int64_t t)
{
    return map_at(v, wrap(c.x - t, v->width), c.y) != '>' &&
           map_at(v, wrap(c.x + t, v->width), c.y) != '<' &&
           map_at(v, c.x, wrap(c.y - t, v->height)) != 'v' &&
           map_at(v, c.x, wrap(c.y + t, v->height)) != '^';
}

/* Section 2.6: The rules of the valley. */
int32_t weather_period(int width, int height)
{
    int a = width, b = height;
    while (b > 0) {
        const int remainder = a % b;
        a = b;
        b = remainder;
    }
    return width / a * height;
}

/* Section 2.7: The rules of the valley. */
bool same_cell(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

bool is_inside(const Valley *v, Cell c)
{
    return c.x >= 0 && c.x < v->width && c.y >= 0 && c.y < v->height;
}

int place(const Valley *v, Cell c)
{
    return (c.y + 1) * (v->width + 2) + c.x + 1;
}

Cell start_gate(const Valley *v, int64_t leg)
{
    return leg % 2 == 0 ? (Cell){v->entrance, -1} : (Cell){v->exit, v->height};
}

/* Section 4.1: The rules of the valley. */
Cell doorstep(Cell gate)
{
    return (Cell){gate.x, gate.y < 0 ? 0 : gate.y - 1};
}

/* Section 2.7: The search with a queue. */
int64_t search_states(const Valley *v, Visit start, Cell goal, int64_t period)
{
    const int64_t cells = (int64_t)(v->width + 2) * (v->height + 2);
    bool *visited = allocate(period * cells, sizeof(bool));
    Visit *queue = allocate(period * cells, sizeof(Visit));
    int64_t head = 0, tail = 0;
    queue[tail++] = start;
    visited[start.t % period * cells + place(v, start.cell)] = true;
    while (head < tail && !same_cell(queue[head].cell, goal)) {
        const Visit here = queue[head++];
        /* Section 2.7: Add to the queue each new state that is one minute on from here. */
        static const Cell steps[] = {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}};
        const int64_t t = here.t + 1;
        for (int i = 0; i < 5; i++) {
            const Cell c = {here.cell.x + steps[i].x, here.cell.y + steps[i].y};
            const bool is_gate = same_cell(c, start.cell) || same_cell(c, goal);
            const bool safe = is_inside(v, c) ? is_calm(v, c, t) : is_gate;
            const int64_t layer = t % period, state = layer * cells + place(v, c);
            if (safe && !visited[state]) {
                visited[state] = true;
                queue[tail++] = (Visit){c, t};
            }
        }
    }
    const int64_t arrival = head < tail ? queue[head].t : NO_ANSWER;
    count_work(tail);
    release(visited);
    release(queue);
    return arrival;
}

int64_t queue_leg(const Valley *v, int64_t leg, int64_t begin)
{
    const Visit start = {start_gate(v, leg), begin};
    const int64_t period = weather_period(v->width, v->height);
    return search_states(v, start, start_gate(v, leg + 1), period);
}

/* Section 4.1: The search by frontiers. */
int advance(const Valley *v, const bool *now, bool *next, int64_t t)
{
    const int row = v->width + 2;
    int size = 0;
    for (int y = 0; y < v->height; y++)
        for (int x = 0; x < v->width; x++) {
            const int i = place(v, (Cell){x, y});
            const bool near =
                now[i] || now[i - 1] || now[i + 1] || now[i - row] || now[i + row];
            next[i] = near && is_calm(v, (Cell){x, y}, t);
            size += next[i];
        }
    count_work((int64_t)v->width * v->height);
    return size;
}

bool has_stalled(Watch *watch, int size)
{
    if (++watch->minutes < watch->period)
        return false;
    const bool same = size == watch->size;
    *watch = (Watch){watch->period, 0, size};
    return same;
}

int64_t frontier_leg(const Valley *v, int64_t leg, int64_t begin)
{
    const int cells = (v->width + 2) * (v->height + 2);
    bool *grids = allocate(cells, 2 * sizeof(bool));
    bool *now = grids, *next = grids + cells, stalled = false;
    const int gate = place(v, start_gate(v, leg));
    const int goal = place(v, doorstep(start_gate(v, leg + 1)));
    now[gate] = next[gate] = true;
    Watch watch = {weather_period(v->width, v->height), 0, 0};
    int64_t t = begin;
    while (!now[goal] && !stalled) {
        t++;
        stalled = has_stalled(&watch, advance(v, now, next, t));
        bool *const old = now;
        now = next;
        next = old;
    }
    release(grids);
    return stalled ? NO_ANSWER : t + 1;
}

/* Section 2.8: A trip of several legs. */
int64_t trip(const Valley *v, int64_t legs, LegSearch *search)
{
    int64_t t = 0;
    for (int64_t leg = 0; leg < legs && t != NO_ANSWER; leg++)
        t = search(v, leg, t);
    return t;
}

/* Appendix: Read a map, and solve both parts by the method named. */
/* Appendix: A method is a name and a function. */
typedef struct {
    const char *name, *unit;
    LegSearch *search;
} Method;

static const Method methods[] = {{"queue", "states", queue_leg},
                                 {"frontier", "cells", frontier_leg},
                                 {NULL, NULL, frontier_leg}};

/* Appendix: The main program. */
/* Appendix: Read a map, or say where the input goes wrong. */
enum { LONGEST_SIDE = 4096 };
static char word[LONGEST_SIDE + 8];
static int line = 1;

static int next_word(void)
{
    int c, size = 0;
    while (isspace(c = getchar()))
        line += c == '\n';
    for (; c != EOF && !isspace(c) && size < (int)sizeof word - 1; c = getchar())
        word[size++] = (char)(c ? c : '?');
    ungetc(c, stdin);
    word[size] = '\0';
    return size;
}

static void expect(bool is_there, const char *what)
{
    if (is_there)
        return;
    fprintf(stderr,
            "line %d: expected %s; the full command, day24, reads untidy "
            "files\n",
            line, what);
    exit(2);
}

static int gate_of_wall(int width, const char *what)
{
    const int before = (int)strspn(word, "#");
    expect(before >= 1 && before <= width && word[before] == '.', what);
    expect((int)strspn(word + before + 1, "#") == width + 1 - before, what);
    expect(!word[width + 2 + (int)strspn(word + width + 2, "%\032")], what);
    return before - 1;
}

static Valley read_map(void)
{
    static char map[LONGEST_SIDE * (LONGEST_SIDE + 1)];
    Valley v = {next_word() - 2, 0, 0, 0, map};
    expect(v.width <= LONGEST_SIDE, "at most 4096 columns");
    v.entrance = gate_of_wall(v.width, "a top wall like #.###");
    const size_t width = (size_t)v.width;
    while (next_word() == v.width + 2 && v.height <= LONGEST_SIDE &&
           *word == '#' && strspn(word + 1, ".<>^v") == width &&
           word[width + 1] == '#')
        memcpy(map + width * (size_t)v.height++, word + 1, width);
    if (!*word && width == 1 && v.height > 0 && map[v.height - 1] == '.')
        v.height--;
    else if (v.height <= LONGEST_SIDE)
        v.exit =
            gate_of_wall(v.width, "a row or a bottom wall, as wide as the top");
    expect(v.height >= 1 && v.height <= LONGEST_SIDE, "from 1 to 4096 rows");
    expect(next_word() == 0, "nothing after the bottom wall");
    return v;
}

int main(int argc, char **argv)
{
    const Method *method = methods;
    while (method->name && (argc < 2 || strcmp(method->name, argv[1]) != 0))
        method++;
    if (argc > 2 || (argc > 1 && !method->name)) {
        fputs("the methods are", stderr);
        for (method = methods; method->name; method++)
            fprintf(stderr, " %s%s", method->name, method[1].name ? "," : "\n");
        return 2;
    }
    const Valley v = read_map();
    for (int part = 1; part <= 2; part++) {
        work = 0;
        const int64_t minutes = trip(&v, part == 1 ? 1 : 3, method->search);
        printf("Part %d: ", part);
        printf(minutes == NO_ANSWER ? "no route" : "%" PRId64, minutes);
        printf(method->unit ? " (%" PRId64 " %s)\n" : "\n", work, method->unit);
    }
    if (fflush(stdout) == 0 && !ferror(stdout))
        return 0;
    perror("cannot write");
    return 2;
}
