#include <stdio.h>
#include <string.h>

/* Section 1.11: The edit distance. */
enum { LONGEST_WORD = 100 };
int edits[LONGEST_WORD + 1][LONGEST_WORD + 1];

int edit_distance(const char *from, const char *to)
{
    const int m = (int)strlen(from), n = (int)strlen(to);
    for (int i = m; i >= 0; i--)
        for (int j = n; j >= 0; j--)
            if (i == m || j == n)
                edits[i][j] = (m - i) + (n - j);
            else {
                const int removing = 1 + edits[i + 1][j];
                const int adding = 1 + edits[i][j + 1];
                const int pairing = (from[i] != to[j]) + edits[i + 1][j + 1];
                const int least = removing < adding ? removing : adding;
                edits[i][j] = pairing < least ? pairing : least;
            }
    return edits[0][0];
}

int main(int argc, char **argv)
{
    if (argc != 3 || strlen(argv[1]) > LONGEST_WORD ||
        strlen(argv[2]) > LONGEST_WORD) {
        fprintf(stderr, "give two words, of up to %d letters\n", LONGEST_WORD);
        return 2;
    }
    printf("%d\n", edit_distance(argv[1], argv[2]));
    return 0;
}
