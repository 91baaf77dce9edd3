#!/bin/sh
# Change the duel's rules in a copy of the project. This is part of editing.sh, and uses its
# functions.

# Compile only what holds the rules, and run the suite that must pass under any.
# shellcheck disable=SC2154 # scratch and log are editing.sh's
agrees() {
    for root in duel-rules.h duel-rules.c duel-solvers.h duel-solvers.c; do
        notangle -R$root day22.nw > "$scratch/c/$root"
    done
    (
        cd "$scratch/c" &&
            cc -O1 -o suite duel-rules.c duel-solvers.c duel-replay.c duel-mistakes.c \
                duel-puzzle.c test-any-rules.c testing-duels.c "$OLDPWD/build/obj/testing.o" \
                "$OLDPWD/build/obj/testing-groups.o" "$OLDPWD/build/obj/libmodules.a" -lcmocka &&
            ./suite
    ) > "$log" 2>&1 || fail "the methods disagree after $1"
    says 'PASSED.* 1 test'
    undo
}

echo "Each number of the rules can go up or down."
makes build/test-any-rules
cp -R build/c "$scratch/c"
for change in 53:40 53:80 73:50 73:90 113:80 113:140 173:150 173:200 229:180 229:520; do
    edit day22.nw "/^static const int32_t price/s/\([{ ]\)${change%:*}\([,}]\)/\1${change#*:}\2/"
    agrees "$change"
done
for change in MISSILE_DAMAGE=3 MISSILE_DAMAGE=6 DRAIN_HP=1 DRAIN_HP=4 \
    SHIELD_TURNS=5 SHIELD_TURNS=8 SHIELD_ARMOR=3 SHIELD_ARMOR=9 \
    POISON_TURNS=5 POISON_TURNS=12 POISON_DAMAGE=1 POISON_DAMAGE=5 \
    RECHARGE_TURNS=3 RECHARGE_TURNS=6 RECHARGE_MANA=60 RECHARGE_MANA=130; do
    edit day22.nw "/^enum {/s/${change%=*} = [0-9]*/${change%=*} = ${change#*=}/"
    agrees "$change"
done

echo "There can be a sixth spell."
new_spell='s/RECHARGE, SPELLS }/RECHARGE, FIREBALL, SPELLS }/; s/"MDSPR"/"MDSPRF"/'
edit day22.nw "$new_spell"'; s/173, 229}/173, 229, 110}/
    s/^    case SPELLS: break;/    case FIREBALL: s->boss_hp -= 12; break;\
&/; s/"Recharge"}/"Recharge", "Fireball"}/'
makes programs build/tex/day22-facts.tex
says '^Shopping lists assume that there are five spells'
says 'Fireball & 110 & takes 12 hit points' build/tex/day22-facts.tex
build/day22 --part 1 --plan --boss-hp 12 --boss-damage 9 > "$log"
says '^Fireball$'
agrees "a sixth spell"

echo "The programs and the book follow a new price, and the book says what has become false."
edit day22.nw 's/113, 173, 229}/113, 150, 229}/'
makes programs build/book.pdf
never_says '^Shopping lists assume'
says "^day22.nw:$(line_of 'covers the price of 1269'): warning: .*false"
build/day22 build/examples/boss.txt > "$log"
says '^Part 1: 971$' && says '^Part 2: 1240$'
says 'Part 2: 1240 ' build/tex/book-facts.tex
rm build/book.pdf
STRICT=1 refuses build/book.pdf
says 'warning: .*false'
undo

echo "A long timer costs the fast method, and too long a timer stops the compiler."
edit day22.nw 's/POISON_TURNS = 6/POISON_TURNS = 12/'
makes programs build/book.pdf
says '^Shopping lists assume that every effect lasts three rounds'
build/day22 --replay P --trace build/examples/boss.txt > "$log" || :
says ' \.12 \.'
undo
edit day22.nw 's/POISON_TURNS = 6/POISON_TURNS = 16/'
refuses programs
says 'a timer fits in TIMER_BITS'
undo
