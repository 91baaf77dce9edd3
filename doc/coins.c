#include <stdio.h>

/* Section 1.10: Making change. */
enum { COINS = 3, MOST_OWED = 1000 };
static const int coin[COINS] = {1, 7, 10};
int coins_for[MOST_OWED + 1]; /* the memo */

int fewest_coins(int owed)
{
    if (owed == 0 || coins_for[owed] > 0)
        return coins_for[owed];
    int best = owed; /* all in ones */
    for (int k = 0; k < COINS && coin[k] <= owed; k++) {
        const int rest = fewest_coins(owed - coin[k]);
        if (1 + rest < best)
            best = 1 + rest;
    }
    return coins_for[owed] = best;
}

int first_coin(int owed)
{
    int k = 0;
    while (k < COINS - 1 && 1 + fewest_coins(owed - coin[k]) != fewest_coins(owed))
        k++;
    return coin[k];
}

static long ways_for[MOST_OWED + 1][COINS]; /* the memo */

static long ways_to_pay(int owed, int k)
{
    if (owed < 0)
        return 0;
    if (k == 0)
        return 1;
    if (ways_for[owed][k] == 0)
        ways_for[owed][k] =
            ways_to_pay(owed, k - 1) + ways_to_pay(owed - coin[k], k);
    return ways_for[owed][k];
}

void fill_table(int table[MOST_OWED + 1])
{
    table[0] = 0;
    for (int owed = 1; owed <= MOST_OWED; owed++) {
        table[owed] = owed;
        for (int k = 0; k < COINS && coin[k] <= owed; k++)
            if (1 + table[owed - coin[k]] < table[owed])
                table[owed] = 1 + table[owed - coin[k]];
    }
}

int main(void)
{
    static int table[MOST_OWED + 1];
    fill_table(table);
    for (int owed = 14; owed <= MOST_OWED; owed *= 7)
        printf("%d: %d top-down, %d bottom-up, first a %d, %ld ways\n", owed,
               fewest_coins(owed), table[owed], first_coin(owed),
               ways_to_pay(owed, COINS - 1));
    return 0;
}
