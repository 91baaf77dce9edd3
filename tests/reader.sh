#!/bin/sh
# Do what a reader does, with nothing but the files that come with the book and a C compiler.
# The commands, the answers and the promised results are taken from the book's text.

# The text of some sources, with the facts filled in. Chapters 1 and 2 are their files up to the
# first passage.
with_facts() { awk -f "$PROJECT/tests/with-facts.awk" "$BUILT/tex/book-facts.tex" -; }
passage() {
    awk -v line="\\\\passage{$2}" '/^\\passage/ { wanted = $0 == line } wanted' "$PROJECT/$1.nw"
}
part_one() {
    {
        for day in 22 24; do sed '/^\\passage/q' "$PROJECT/day$day.nw"; done &&
            passage day22 choosing
    } | with_facts
}
part_two() { { passage day24 words && passage day22 lists; } | with_facts; }
sessions() {
    sed -n '/^\\begin{session}/,/^\\end{session}/p' |
        tr -d '\n' |
        sed 's/\\begin{session}//g
    s/\\end{session}/\\\\/g; s/\\\$/$/g' |
        awk '{ gsub(/\\\\/, "\n"); print }' |
        grep .
}

in_an_empty_folder() {
    mkdir reader tools
    cp "$PROJECT"/doc/*.c "$PROJECT"/doc/*.txt reader
    for tool in cc as ld sh; do ln -s "$(command -v $tool)" tools; done
    TOOLS=$PWD/tools
    cd reader
}
as_reader() { env -i PATH="$TOOLS" sh -c "$1"; }

run_commands() {
    sed -n 's/^\$ //p' ../printed | while read -r typed; do
        echo "\$ $typed"
        as_reader "$typed" < /dev/null
    done
}

test_every_command_prints_what_the_book_says() {
    in_an_empty_folder
    part_one | sessions > ../printed
    prints 0 16 grep -c '^\$ ' ../printed
    prints 0 "$(cat ../printed)" run_commands
}

# Part II says that its reader has the sources, noweb and the commands, in the folder above.
test_every_command_of_part_two_does_too() {
    in_an_empty_folder
    as_reader 'cc -O2 -o valley valley.c'
    ln -s "$PROJECT"/day2?.nw .. && ln -s "$BUILT" ../build
    TOOLS=$TOOLS:$(dirname "$(command -v notangle)")
    part_two | sessions > ../printed
    prints 0 8 grep -c '^\$ ' ../printed
    prints 0 "$(cat ../printed)" run_commands
}

# The exercise, or else its answer, must promise the result in the words given.
# shellcheck disable=SC2016 # the dollars are awk's
worked() { # LABEL PROMISE
    its_answer='/^\\(answer|passage|addsec)/ { wanted = index($0, "\\answer" label) } wanted'
    its_exercise='/^\\(item|end.exercises)/ { wanted = index($0, "\\label" label) } wanted'
    cat "$PROJECT/day22.nw" "$PROJECT"/doc/book/*-answers.nw |
        awk -v label="{ex:$1}" "$its_answer" > ../answer
    {
        part_one | awk -v label="{ex:$1}" "$its_exercise"
        with_facts < ../answer
    } |
        tr '\n' ' ' | shows 0 . grep -o -F -e "$2"
    awk -f "$PROJECT/tests/apply-answer.awk" ../answer "$program" > copy.c
    as_reader 'cc -O2 -Wall -Wno-unused-function -Werror -o copy copy.c'
    run="./copy $method"
}

test_the_answers_about_the_duel_work_in_the_short_program() {
    in_an_empty_folder
    program=duel.c method='memo < boss.txt'
    worked cut-off '1269, after 476,856 calls' &&
        shows 0 '^Part 1: 1269 .476856 steps.$' as_reader "$run"
    and_then '^Part 2: 1309 '
    worked plan PMRPSRPDM && shows 0 '^PMRPSRPDM$' as_reader "$run"
    and_then '^Part 1: 1269 .14963 '
    sed 's/.hp = 50, .mana = 500/.hp = 10, .mana = 800/' duel.c > frail.c
    program=frail.c
    worked plan SPRSPMSPM && shows 0 '^SPRSPMSPM$' as_reader './copy memo < boss-g.txt'
    program=duel.c
    worked count-plans '10 against our boss, and 31 ' && shows 0 '^Part 1: 10 ' as_reader "$run"
    shows 0 '^Part 1: 31 ' as_reader './copy memo < boss-55-8.txt'
    worked notebook 'stay the same' &&
        prints 0 'Part 1: 1269 (14963 steps)\nPart 2: 1309 (3968 steps)' as_reader "$run"
}

test_the_answers_about_the_valley_work_in_the_short_program() {
    in_an_empty_folder
    program=valley.c method='queue < valley.txt'
    worked negative '(-1,0)' && prints 1 '(-1,0)' as_reader "$run"
    worked no-clock 'there is no route' && shows 0 '^Part 1: no route' as_reader "$run"
    worked diagonal '136 and 422' &&
        shows 0 '^Part 1: 136 ' as_reader './copy queue < valley-120x25.txt'
    and_then '^Part 2: 422 '
    worked route DDWURRDLURWDDRRRDD && shows 0 '^DDWURRDLURWDDRRRDD$' as_reader "$run"
    and_then '^Part 1: 18 '
    worked fares '20 for' && shows 0 '^Part 1: 20$' as_reader './copy < valley.txt'
    shows 0 '^Part 1: no route$' as_reader './copy < shut.txt'
    worked fares '72 for' && sed 's/{2, 1, 1, 1, 1}/{2, 5, 1, 1, 1}/' copy.c > climbing.c
    shows 0 '^Part 1: 72$' as_reader 'cc -o climbing climbing.c && ./climbing < twin-a.txt'
    prints 0 10 sh -c "cat '$PROJECT/day22.nw' '$PROJECT'/doc/book/*-answers.nw |
        awk '/^.answer/ { seen = 0 } /^.change/ { count += !seen++ } END { print count }'"
}

is_said() { part_one | tr '\n' ' ' | shows 0 . grep -o -F -e "$1"; }

test_the_answers_about_dijkstras_algorithm_work_in_its_program() {
    in_an_empty_folder
    program=dijkstra.c method='cheapest < boss-120-5.txt'
    worked heap 'costs 2734' && shows 0 '^Part 1: 2734 ' as_reader "$run"
    shows 0 '^Part 1: 1196 ' \
        as_reader 'cc -O2 -o dijkstra dijkstra.c && ./dijkstra oldest < boss-55-8.txt'
    new_spell='s/RECHARGE, SPELLS }/RECHARGE, PASS, SPELLS }/; s/"MDSPR"/"MDSPRX"/'
    new_rules="$new_spell; s/damage > 1 ? damage : 1/damage > 0 ? damage : 0/"
    sed "$new_rules" dijkstra.c > stalling.c
    sed "$new_rules" duel.c > endless.c
    as_reader 'cc -O2 -o stalling stalling.c && cc -O2 -o endless endless.c'
    is_said 'should then cost 1256' && shows 0 '^Part 1: 1256$' ./stalling < boss.txt
    is_said 'should cost 1342' && shows 0 '^Part 2: 1342 ' ./stalling cheapest < boss-a.txt
    is_said "that win in $(sed -E 's/.*\(([0-9]+)([0-9]{3}) .*/\1,\2/; q' "$NOTES/out") steps"
    { ./endless < boss-a.txt || echo failed; } 2> /dev/null | prints 0 failed cat
}

# Each is a change to a short program, and an input of a worksheet that must show it.
test_the_worksheets_show_the_mistakes_that_the_chapters_describe() {
    in_an_empty_folder
    while IFS='|' read -r program slip input; do
        sed "$slip" "$program.c" > wrong.c
        as_reader "cc -o right $program.c && cc -o wrong wrong.c"
        [ "$program" = duel ] && method=memo || method=queue
        shows 0 '^Part 1: [0-9]' ./right "$method" < "$input"
        right=$(sed 's/ (.*//; q' "$NOTES/out")
        shows 0 '^Part 1: ' ./wrong "$method" < "$input" && but_never "^$right "
    done << 'END'
duel|/key = .*s->shield/d|boss-g.txt
valley|s/remainder < 0 ? remainder + side : remainder/remainder/|valley-a.txt
valley|s/period = weather_period(v->width, v->height)/period = 1/|valley-a.txt
END
}

lines_of() { sed -n "/^[a-z].* \**$1(.*[^;]\$/,/^}/p" duel.c; }

test_what_the_book_counts_in_the_code_is_there() {
    in_an_empty_folder
    is_said 'A function of seventeen lines' && lines_of bare_cost | prints 0 17 grep -c .
    is_said 'four more lines' && lines_of memo_cost | prints 0 21 grep -c .
    is_said 'some forty lines' &&
        for name in find_slot memo_get grow_memo memo_put memo_clear; do lines_of $name; done |
        shows 0 '^(3[5-9]|4[0-5])$' grep -c .
    is_said 'These thirteen numbers' &&
        grep -E '^(static const int32_t price|enum . (MISSILE|SHIELD|POISON|RECHARGE)_)' duel.c |
        grep -o -E '[ {][0-9]+' | prints 0 13 grep -c .
}

answers_to() {
    for file in "$@"; do
        ./"$command" < "$file" | sed -n "s/^Part $part: / \& /p"
    done | tr -d '\n'
}

test_the_inputs_in_the_tables_come_with_the_book() {
    in_an_empty_folder
    as_reader 'cc -O2 -o duel duel.c && cc -O2 -o valley valley.c'
    for part in 1 2; do
        command=duel
        printf '%s\n' '\fact{day22-inputs}' | with_facts |
            shows 0 . grep -F "Part $part$(answers_to boss-?.txt)\\"
        command=valley
        printf '%s\n' '\fact{day24-inputs}' | with_facts |
            shows 0 . grep -F "Part $part$(answers_to valley-?.txt)\\"
    done
    answer_as_cell='s/^Part 1: \([0-9]*\) .*/ \& \1 \& /p'
    for size in 120x25 150x20; do
        is_said "$(./valley queue < valley-$size.txt | sed -n "$answer_as_cell")"
    done
    steps_as_cell='s/^Part 1: .*(\([0-9]*\) steps)/\1\\\\/p'
    add_comma='s/([0-9])([0-9]{3}\\)/\1,\2/'
    for boss in 15-9 30-9 45-9; do
        is_said "$(./duel memo < boss-$boss.txt | sed -n "$steps_as_cell" | sed -E "$add_comma")"
    done
    shows 0 '^Part 1: 953$' ./duel < boss-55-8.txt
}

. "$PROJECT/tests/testing.sh"
