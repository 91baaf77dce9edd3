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
    const bool is_modest = (size_t)count * size <= 512 << 20;
    void *block = is_modest ? calloc((size_t)count, size) : NULL;
    if (block)
        return block;
    fputs("out of memory; the full command, day22, needs far less\n", stderr);
    exit(3);
}
/* Section 1.3: The duel's types. */
typedef struct {
    int32_t hp, mana; /* the player's, at the start */
    int32_t boss_hp, boss_damage;
    bool hard;
} Duel;

typedef struct {
    int32_t hp, mana, boss_hp;
    int32_t shield, poison, recharge; /* timers; 0 when not running */
} State;

typedef enum { FIGHTING, WON, LOST } Outcome;

typedef enum { MISSILE, DRAIN, SHIELD, POISON, RECHARGE, SPELLS } Spell;

static const char initials[] = "MDSPR";
static const int32_t price[SPELLS] = {53, 73, 113, 173, 229};

enum { MISSILE_DAMAGE = 4, DRAIN_HP = 2 };
enum { SHIELD_TURNS = 6, SHIELD_ARMOR = 7 };
enum { POISON_TURNS = 6, POISON_DAMAGE = 3 };
enum { RECHARGE_TURNS = 5, RECHARGE_MANA = 101 };

/* Section 1.4: The duel's types. */
#define NO_ANSWER (INT64_MAX / 2)

/* Section 1.8: The duel's types. */
enum { HP_BITS = 15, BOSS_BITS = 14, MANA_BITS = 23, TIMER_BITS = 4 };
/* Section 1.3: The rules of the duel. */
bool can_cast(const State *s, Spell spell)
{
    const int32_t timer[SPELLS] = {0, 0, s->shield, s->poison, s->recharge};
    return s->mana >= price[spell] && timer[spell] == 0;
}

void cast(State *s, Spell spell)
{
    s->mana -= price[spell];
    switch (spell) {
    case MISSILE: s->boss_hp -= MISSILE_DAMAGE; break;
    case DRAIN:
        s->boss_hp -= DRAIN_HP;
        s->hp += DRAIN_HP;
        break;
    case SHIELD: s->shield = SHIELD_TURNS; break;
    case POISON: s->poison = POISON_TURNS; break;
    case RECHARGE: s->recharge = RECHARGE_TURNS; break;
    case SPELLS: break;
    }
}

void apply_effects(State *s)
{
    if (s->shield > 0)
        s->shield--;
    if (s->poison > 0) {
        s->poison--;
        s->boss_hp -= POISON_DAMAGE;
    }
    if (s->recharge > 0) {
        s->recharge--;
        s->mana += RECHARGE_MANA;
    }
}

int32_t attack_damage(const Duel *duel, bool shielded)
{
    const int32_t damage = duel->boss_damage - (shielded ? SHIELD_ARMOR : 0);
    return damage > 1 ? damage : 1;
}

void boss_attacks(const Duel *duel, State *s)
{
    s->hp -= attack_damage(duel, s->shield > 0);
}

void apply_hard_mode(const Duel *duel, State *s)
{
    if (duel->hard)
        s->hp--;
}

Outcome play_round(const Duel *duel, State *s, Spell spell)
{
    cast(s, spell);
    apply_effects(s);
    if (s->boss_hp <= 0)
        return WON;
    boss_attacks(duel, s);
    apply_hard_mode(duel, s);
    if (s->hp <= 0)
        return LOST;
    apply_effects(s);
    return s->boss_hp <= 0 ? WON : FIGHTING;
}

Outcome begin_duel(const Duel *duel, State *s)
{
    *s = (State){duel->hp, duel->mana, duel->boss_hp, 0, 0, 0};
    apply_hard_mode(duel, s);
    return s->hp > 0 ? FIGHTING : LOST;
}

/* Section 1.8: The rules of the duel. */
uint64_t state_key(const State *s)
{
    uint64_t key = (uint64_t)s->hp;
    key = (key << BOSS_BITS) + (uint64_t)s->boss_hp;
    key = (key << MANA_BITS) + (uint64_t)s->mana;
    key = (key << TIMER_BITS) + (uint64_t)s->shield;
    key = (key << TIMER_BITS) + (uint64_t)s->poison;
    return (key << TIMER_BITS) + (uint64_t)s->recharge;
}
/* Section 1.9: The memo's types. */
typedef struct {
    uint64_t key; /* 0 if the slot is free */
    int64_t value;
} Slot;

typedef struct {
    Slot *slots;  /* NULL until the first entry */
    int bits;     /* there are 2 to the power of bits slots */
    int64_t used; /* never more than half of them */
} Memo;
/* Section 1.9: The memo. */
static Slot *find_slot(const Memo *memo, uint64_t key)
{
    const uint64_t last = (UINT64_C(1) << memo->bits) - 1;
    uint64_t i = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - memo->bits);
    while (memo->slots[i].key != key && memo->slots[i].key != 0)
        i = (i + 1) & last; /* from the last slot, go round to slot 0 */
    return &memo->slots[i];
}

const int64_t *memo_get(const Memo *memo, uint64_t key)
{
    const Slot *slot = memo->slots ? find_slot(memo, key) : NULL;
    return slot && slot->key == key ? &slot->value : NULL;
}

static void grow_memo(Memo *memo)
{
    Memo bigger = {NULL, memo->slots ? memo->bits + 1 : 6, memo->used};
    const int64_t size = INT64_C(1) << bigger.bits;
    bigger.slots = allocate(size, sizeof(Slot));
    for (int64_t i = 0; memo->slots && i < size / 2; i++)
        if (memo->slots[i].key != 0)
            *find_slot(&bigger, memo->slots[i].key) = memo->slots[i];
    release(memo->slots);
    *memo = bigger;
}

void memo_put(Memo *memo, uint64_t key, int64_t value)
{
    if (!memo->slots || 2 * memo->used >= INT64_C(1) << memo->bits)
        grow_memo(memo);
    Slot *slot = find_slot(memo, key);
    if (slot->key == 0)
        memo->used++;
    *slot = (Slot){key, value};
}

void memo_clear(Memo *memo)
{
    release(memo->slots);
    *memo = (Memo){0};
}
/* Section 3.2: Dijkstra's algorithm. */
typedef struct {
    State state;
    Outcome outcome;
    int64_t cost; /* of the plan so far */
} Entry;

static Entry *entries;
static int64_t waiting; /* how many there are */

static void add_entry(Entry entry)
{
    /* Appendix: Make the array longer if it is full. */
    static int64_t room;
    if (waiting == room) {
        room = 2 * room + 64;
        Entry *longer = allocate(room, sizeof(Entry));
        for (int64_t i = 0; i < waiting; i++)
            longer[i] = entries[i];
        release(entries);
        entries = longer;
    }
    entries[waiting++] = entry;
}

static Entry take_cheapest(void)
{
    int64_t best = 0;
    for (int64_t i = 1; i < waiting; i++)
        if (entries[i].cost < entries[best].cost)
            best = i;
    const Entry taken = entries[best];
    entries[best] = entries[--waiting];
    return taken;
}

static int64_t search_duel(const Duel *duel, Entry take(void))
{
    Memo visited = {0};
    Entry here = {.cost = 0};
    here.outcome = begin_duel(duel, &here.state);
    waiting = 0;
    add_entry(here);
    while (waiting > 0 && here.outcome != WON) {
        here = take();
        const uint64_t key = state_key(&here.state);
        if (here.outcome == FIGHTING && !memo_get(&visited, key)) {
            /* Section 3.2: Visit the state of here, and add an entry for each spell. */
            memo_put(&visited, key, here.cost);
            count_work(1);
            for (Spell spell = MISSILE; spell < SPELLS; spell++)
                if (can_cast(&here.state, spell)) {
                    Entry next = here;
                    next.outcome = play_round(duel, &next.state, spell);
                    next.cost += price[spell];
                    add_entry(next);
                }
        }
    }
    memo_clear(&visited);
    return here.outcome == WON ? here.cost : NO_ANSWER;
}
/* Appendix: Take the cheapest entry, or the oldest. */
int64_t dijkstra_duel(const Duel *duel)
{
    return search_duel(duel, take_cheapest);
}

static Entry take_oldest(void)
{
    const Entry taken = entries[0];
    memmove(entries, entries + 1, (size_t)--waiting * sizeof(Entry));
    return taken;
}

int64_t queue_duel(const Duel *duel)
{
    return search_duel(duel, take_oldest);
}
/* Appendix: A method is a name and a function. */
typedef struct {
    const char *name;
    int64_t (*solve)(const Duel *duel);
} Method;
static const Method methods[] = {
    {"cheapest", dijkstra_duel}, {"oldest", queue_duel}, {0}};
/* Appendix: The main program. */
/* Appendix: Read a boss, or say where the input goes wrong. */
static bool read_duel(Duel *duel)
{
    static char text[1 << 16], hp[6], damage[6];
    const int size = (int)fread(text, 1, sizeof text - 1, stdin);
    int at = 0, line = 1;
    sscanf(text, " %nHit Points: %n%5[0-9] %nDamage: %n%5[0-9]%n", &at, &at, hp,
           &at, &at, damage, &at);
    duel->boss_hp = (int32_t)strtol(hp, NULL, 10);
    duel->boss_damage = (int32_t)strtol(damage, NULL, 10);
    at += (int)strspn(text + at, " \t%\032");
    if (*damage && duel->boss_hp > 0 && strchr("\r\n", text[at])) {
        at += (int)strcspn(text + at, "0123456789");
        if (at == size && feof(stdin))
            return true;
    }
    for (at = duel->boss_hp == 0 ? (int)strspn(text, " \t\r\n") : at; at-- > 0;)
        line += text[at] == '\n';
    fprintf(stderr,
            "line %d: expected just 'Hit Points: N' and 'Damage: N'; "
            "the full command, day22, reads untidy files\n",
            line);
    return false;
}

int main(int argc, char **argv)
{
    (void)initials; /* which the exercises need */
    const Method *method = methods;
    while (argc > 1 && method->name && strcmp(method->name, argv[1]) != 0)
        method++;
    if (argc > 2 || !method->name) {
        fputs("the methods are", stderr);
        for (method = methods; method->name; method++)
            fprintf(stderr, " %s%s", method->name, method[1].name ? "," : "\n");
        return 2;
    }
    Duel duel = {.hp = 50, .mana = 500};
    if (!read_duel(&duel))
        return 2;
    for (int part = 1; part <= 2; part++) {
        duel.hard = part == 2;
        work = 0;
        const int64_t cost = method->solve(&duel);
        printf("Part %d: ", part);
        printf(cost == NO_ANSWER ? "no win" : "%" PRId64, cost);
        printf(argc > 1 ? " (%" PRId64 " steps)\n" : "\n", work);
    }
    if (fflush(stdout) == 0 && !ferror(stdout))
        return 0;
    perror("cannot write");
    return 2;
}
