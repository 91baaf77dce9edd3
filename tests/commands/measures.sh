#!/bin/sh
# The benchmark, and the facts: a wrong one would be printed in the book with a straight face.

# We check the benchmark's answers, and in pretended time, where each look at the clock takes a
# millisecond.
test_the_benchmark_solves_what_it_times() {
    pretend_time
    export CLOCK_TICK=0.001
    shows 0 '^1269 1309 [1-9][0-9]?000000$' bench day22 boss.txt
    rows '#.### #.^># #>v.# #<><# ###.#' | shows 0 '^9 none [1-9]' bench day24 -
    complains 2 '^bench: boss.txt: .*day22' bench day24 boss.txt
    complains 2 ^Usage bench day25 boss.txt
    shows 0 '^boss 71/10, player 50 +1824 +1937 ' bench quick
    and_then '^valley 120x25 +249 +756 ' && and_then '^valley 1500x200 +[0-9]+ +[0-9]+ +limit '
    and_then '^40 edge duels.* median [0-9.]+ us' && and_then '^the worst: .* --hp [1-9]'
    and_then '^after hill-climbing: .* --boss-hp [1-9]'
}

# Each line of input is a piece of a fact, worked out by hand or by a program that shares no code
# with ours.
has_facts() {
    mkdir examples && cp ./*.txt examples && "$1" | tr -d '\n' > facts
    while read -r piece; do shows 0 . grep -o -F -e "$piece" facts; done
}

test_the_facts_about_the_duel_are_true() {
    has_facts facts-day22 << 'END'
{boss-part1}{1269}
Part 2: 1309 (3968 steps)
{boss-calls}{975,004,061}
{boss-states}{14,963}
{boss-hopeless}{6,114}
{boss-plans}{10}
{example-cost}{641}
{box-price}{840}
{tally-bits}{62}
1309 & 0 & 3 & 1 & 3 & 2 & none
{8}{SMM}{-6}{294}{-2}{the player is dead}
{SDPMM}{12}{520}{20}{no room}
{boss-rounds}{87}
{twin-state}{14 hit points and 364 mana, and the boss with 40}
{most-mana}{5,040,000}
Part 1 & 14,963 & 20,330 & 35,293
\hit{2}{3}{c}{4}{54}{1}
{short-key-answer}{840}
the last three spells & 55,171
{after-MD}{34\\374\\52}
Poison & 41 & 327 & 52 & 4 & 173 & 
10 & boss & 1 & 0 & 114 & 2 & . & 4 & . & 
\boss{58}{9}{
{timeline-boss}{(0,58)(1,58)(2,55)
A & 2 & 1342 & lets armor stop
{stair-ways}{10,562,230,626,642}
{common-letters}{5}
the queue & 1196 
{few-imps}{59}
{many-imps}{6,713}
{trillion-coins}{100,000,000,001}
END
}

test_the_facts_about_the_valley_are_true() {
    has_facts facts-day24 << 'END'
{example-legs}{18, 23 and 13}
{example-doorstep}{17}
{diagonal-parts}{136 and 422}
{restless-trip}{59}
{other-restless-trip}{32}
\trail{3}{0}
\asked{1}{4}{6}
{trillion-minutes}{18000000000005}
{full-period}{600}
3 & back & 54 & 6 & 23
First twin & 0 & 2 & 3 & 4
Part 1: 48 (99 states)
Part 1: 18 (64 states)
{cover-picture}{\walls{6}{4}{0}{5}
\stormy{0}{0}%\blizzard{0}{0}{1}{0}
$((1-5)\bmod6,\ 0)=(2,0)$ & \nwquote{\char46}
{full-cells}{2,259,000}
{full-words}{90,360}
{full-blizzards}{2,692}
\waiting{0}{-1}%\expedition{0}{0}%}\frameof{2}
\found{1}{4}{3}{6}
{day24-separates}{1}
{guards-session}{31, then -1}
{third-guard}{129}
{third-guard-alcove}{80}
{jug-moves}{14}
END
}

test_a_fact_that_cannot_be_had_stops_the_build() {
    complains 1 'examples have been built' facts-day22
    mkdir examples && echo x > examples/valley.txt
    complains 1 'example can be read' facts-day24
}

. "$PROJECT/tests/testing.sh"
